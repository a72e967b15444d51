"""A battle's outcome: as fields for programs, and as lines for people."""

from typing import Any

from battle_assistant.battle.conclusion import Conclusion
from battle_assistant.battle.findings import WINNER, as_side, pair, ruling, who_won
from battle_assistant.battle.model import SIDES, Side, opponent
from battle_assistant.battle.panels import Line
from battle_assistant.battle.scoring import tally
from battle_assistant.systems.hex_campaign.pack import AFTERMATH
from battle_assistant.systems.hex_campaign.setup import Day
from battle_assistant.wording import Phrase, Wording

BLOCKED = "retreat_blocked"


def doom_of(day: Day, side: Side) -> str | None:
    """The topic by which a defeat destroys this side without a roll."""
    if day.setup.quick_rule:
        return "quick-rule"
    is_last = day.setup.detachment(side).defeats + 1 >= day.pack.defeats.fatal
    return "second-defeat" if is_last else None


def figures(day: Day) -> dict[str, Any]:
    """Null stands for what has not been decided. A draw has no loser."""
    outcome = day.state.outcome
    return {
        "scenario": outcome("scenario"),
        "fielded_points": pair(day, "fielded_points"),
        "victory_points": pair(day, "victory_points") or dict.fromkeys(SIDES, 0),
        "winner": outcome(WINNER),
        "aftermath": outcome(AFTERMATH),
        "loser_points": outcome("loser_points"),
    }


def headline(day: Day) -> Wording:
    return day.pack.scenarios[day.state.outcome("scenario")].name


def _loser_lines(day: Day, summary: dict[str, Any], loser: Side) -> list[Line]:
    detachment = day.setup.detachment(loser)
    if left := summary["loser_points"]:
        regroups = Phrase(
            "{player} regroups one hex back with {left} of {points} points.",
            player=detachment.player,
            left=left,
            points=detachment.points,
        )
        return [Line(regroups), ruling(day.pack, "loser-share")]
    lines = [Line(Phrase("{player}'s detachment is destroyed.", player=detachment.player))]
    cause = doom_of(day, loser) or ("blocked" if day.state.answer(BLOCKED) else None)
    return [*lines, *([Line(day.pack.topics[cause].text, tone="aside")] if cause else [])]


def result(day: Day) -> Conclusion:
    summary = day.state.summary or {}
    lines = []
    if any(summary["victory_points"].values()):
        lines.append(Line(tally(day.setup, summary["victory_points"]), Phrase("Victory points")))
    if winner := as_side(summary[WINNER]):
        lines.append(Line(Phrase("{player} holds the hex.", player=day.setup.player(winner))))
        lines += _loser_lines(day, summary, opponent(winner))
    else:
        lines.append(ruling(day.pack, "draw"))
    return Conclusion(who_won(day.setup, summary[WINNER]), lines)
