"""Who won, and what is left of the loser."""

from collections import defaultdict
from fractions import Fraction
from typing import Any

from battle_assistant.battle.findings import ask_winner
from battle_assistant.battle.model import SIDES, Side, opponent
from battle_assistant.battle.panels import Line, Notes, OddsTable, Panel, TableLine, notes
from battle_assistant.battle.questions import Flag, Number
from battle_assistant.battle.scoring import (
    decide_points,
    itemised,
    score_form,
    tally,
    tracked_score,
)
from battle_assistant.systems.hex_campaign.pack import AFTERMATH
from battle_assistant.systems.hex_campaign.setup import Day
from battle_assistant.systems.hex_campaign.summary import BLOCKED, doom_of, figures
from battle_assistant.wording import Joined, Phrase, Wording


def _count_points(day: Day) -> list[Panel]:
    """The campaign names no margin, so the points inform the players and decide nothing."""
    scoring = day.pack.scoring
    score = day.offer(score_form(day, scoring), until=None) or tracked_score(day, scoring)
    parts = {side: itemised(scoring, score, side) for side in SIDES}
    if not any(parts.values()):
        return []
    points = {side: decide_points(day, side, parts[side]) for side in SIDES}
    return notes(None, [Line(tally(day.setup, points), Phrase("Victory points"), "strong")])


def _left_of(day: Day, loser: Side) -> tuple[int, Wording]:
    detachment, topics = day.setup.detachment(loser), day.pack.topics
    if doom := doom_of(day, loser):
        return 0, topics[doom].name
    label = Phrase("Is the hex behind {player} blocked?", player=detachment.player)
    if day.ask(Flag(BLOCKED, label, help=topics["blocked"].text)):
        return 0, topics["blocked"].name
    table = day.pack.tables[AFTERMATH]
    fate = table.rows[day.roll_on(table, AFTERMATH, by=detachment.player)]
    return fate.left_of(detachment.points), fate.name


def end(day: Day) -> None:
    counted = _count_points(day)
    winner = ask_winner(day, Phrase("Who has won the battle?"), lambda: counted)
    if winner:
        left, why = _left_of(day, opponent(winner))
        label = Phrase("Points that {player} keeps", player=day.setup.player(opponent(winner)))
        day.decide(Number("loser_points", label, step=10), left, why)
    day.conclude(figures(day))


def defeat_panel(day: Day, side: Side) -> Panel:
    detachment, table = day.setup.detachment(side), day.pack.tables[AFTERMATH]
    title = Phrase("If {player} loses", player=detachment.player)
    if doom := doom_of(day, side):
        return Notes(title, [Line(day.pack.topics[doom].text, tone="warning")])
    lines = []
    for key, fate in table.in_order():
        left = fate.left_of(detachment.points)
        name = Joined([fate.name, left or None], ": ")
        lines.append(TableLine(fate.roll.replace("-", "–"), name, table.chance_of(key)))
    return OddsTable(title, lines)


def survival_odds(day: Day) -> tuple[dict[str, Any], list[Panel]]:
    """The points that each side keeps if it loses with its way back open."""
    table = day.pack.tables[AFTERMATH]
    odds: dict[str, dict[int, Fraction]] = {side: defaultdict(Fraction) for side in SIDES}
    for side in SIDES:
        for key, fate in table.in_order():
            left = 0 if doom_of(day, side) else fate.left_of(day.setup.detachment(side).points)
            odds[side][left] += table.chance_of(key)
    return {"loser_points": odds}, [defeat_panel(day, side) for side in SIDES]
