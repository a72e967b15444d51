"""How the game stands: models against break points, and victory points against the margin."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from battle_assistant.battle.findings import DRAW, as_side
from battle_assistant.battle.model import SIDES, Side, opponent
from battle_assistant.battle.scoring import Score, itemised, tally
from battle_assistant.systems.tournament.setup import Day
from battle_assistant.wording import Joined, Phrase, Wording

# Models by keys such as `attacker_lost` and `defender_summoned`.
Casualties: TypeAlias = Mapping[str, Any]


def tracked_casualties(day: Day) -> dict[str, int]:
    counts = {}
    for side in SIDES:
        summoned = counts[f"{side}_summoned"] = day.state.marks.get(f"{side}_summoned", 0)
        # A corrected set-up may have fewer models than were marked as lost.
        fielded = day.setup.army(side).models + summoned
        counts[f"{side}_lost"] = min(day.state.marks.get(f"{side}_lost", 0), fielded)
    return counts


def models_left(day: Day, casualties: Casualties, side: Side) -> int:
    change: int = casualties[f"{side}_summoned"] - casualties[f"{side}_lost"]
    return day.setup.army(side).models + change


def losses_to_break(day: Day, casualties: Casualties, side: Side) -> int:
    """Summoned models must be killed too, as the break point stays where it began."""
    break_point: int = day.state.outcome(f"break_point.{side}")
    return max(models_left(day, casualties, side) - break_point, 0)


def broken(day: Day, casualties: Casualties) -> list[Side]:
    return [side for side in SIDES if not losses_to_break(day, casualties, side)]


def scored(day: Day, score: Score, side: Side) -> list[tuple[Wording, int]]:
    vetoed = (Phrase("Vetoed cards"), day.state.outcome(f"veto_points.{side}", 0))
    return [*itemised(day.pack.scoring, score, side), vetoed]


def totals(day: Day, score: Score) -> dict[Side, int]:
    return {side: sum(points for _, points in scored(day, score, side)) for side in SIDES}


def winner_on_points(day: Day, points: Mapping[Side, int]) -> str:
    leader = max(SIDES, key=points.__getitem__)
    lead = points[leader] - points[opponent(leader)]
    return leader if lead >= day.pack.game.winning_margin else DRAW


def outlook(day: Day, score: Score) -> Wording:
    points = totals(day, score)
    verdict = Phrase("a draw (a win takes a lead of {margin})", margin=day.pack.game.winning_margin)
    if winner := as_side(winner_on_points(day, points)):
        verdict = Phrase("{player} wins", player=day.setup.player(winner))
    return Joined([tally(day.setup, points), verdict], " – ")


def has_broken(day: Day, side: Side) -> Wording:
    return Phrase("{player}'s army has broken", player=day.setup.player(side))
