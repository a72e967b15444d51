"""Who won, and what is left of the loser."""

from collections import defaultdict
from dataclasses import replace
from fractions import Fraction

from battle_assistant.battle.model import SIDES, Side, opponent
from battle_assistant.battle.panels import Line, Notes, OddsTable, Panel, TableLine, notes
from battle_assistant.battle.questions import Flag, Number
from battle_assistant.battle.scoring import (
    decide_points,
    itemised,
    points_line,
    score_form,
    tracked_score,
)
from battle_assistant.battle.sides import ask_winner
from battle_assistant.dice import Odds
from battle_assistant.systems.hex_campaign.pack import AFTERMATH
from battle_assistant.systems.hex_campaign.setup import HexPlay
from battle_assistant.systems.hex_campaign.summary import BLOCKED, doom_of, figures
from battle_assistant.wording import Joined, Phrase, Wording


def _count_points(play: HexPlay) -> list[Panel]:
    """The campaign names no margin, so the points inform the players and decide nothing."""
    scoring = play.pack.scoring
    score = play.offer(score_form(play, scoring), until=None) or tracked_score(play, scoring)
    parts = {side: itemised(scoring, score, side) for side in SIDES}
    if not any(parts.values()):
        return []
    points = {side: decide_points(play, side, parts[side]) for side in SIDES}
    return notes(None, [replace(points_line(play.setup, points), tone="strong")])


def _left_of(play: HexPlay, loser: Side) -> tuple[int, Wording]:
    detachment, topics = play.setup.detachment(loser), play.pack.topics
    if doom := doom_of(play, loser):
        return 0, topics[doom].name
    label = Phrase("Is the hex behind {player} blocked?", player=detachment.player)
    is_known = detachment.retreat_blocked is not None
    if not is_known and play.ask(Flag(BLOCKED, label, help=topics["blocked"].text)):
        return 0, topics["blocked"].name
    table = play.pack.tables[AFTERMATH]
    fate = table.rows[play.roll_on(table, AFTERMATH, by=detachment.player)]
    return fate.left_of(detachment.points), fate.name


def end(play: HexPlay) -> None:
    counted = _count_points(play)
    winner = ask_winner(play, Phrase("Who has won the battle?"), lambda: counted)
    if winner:
        left, why = _left_of(play, opponent(winner))
        label = Phrase("Points that {player} keeps", player=play.setup.player(opponent(winner)))
        play.decide(Number("loser_points", label, step=10), left, why)
    play.conclude(figures(play))


def defeat_panel(play: HexPlay, side: Side) -> Panel:
    detachment, table = play.setup.detachment(side), play.pack.tables[AFTERMATH]
    title = Phrase("If {player} loses", player=detachment.player)
    if doom := doom_of(play, side):
        return Notes(
            title, [Line(play.pack.topics[doom].text, tone="warning")], icon="destroyed", side=side
        )
    lines = []
    for key, fate in table.in_order():
        left = fate.left_of(detachment.points)
        name = Joined([fate.name, left or None], ": ")
        lines.append(TableLine(fate.roll.replace("-", "–"), name, table.chance_of(key)))
    return OddsTable(title, lines)


def survival_odds(play: HexPlay) -> tuple[dict[str, dict[Side, Odds]], list[Panel]]:
    """The points that each side keeps if it loses with its way back open."""
    table = play.pack.tables[AFTERMATH]
    odds: dict[Side, Odds] = {side: defaultdict(Fraction) for side in SIDES}
    for side in SIDES:
        for key, fate in table.in_order():
            left = 0 if doom_of(play, side) else fate.left_of(play.setup.detachment(side).points)
            odds[side][left] += table.chance_of(key)
    return {"loser_points": odds}, [defeat_panel(play, side) for side in SIDES]
