"""How the game stands: models against break points, and victory points against the margin."""

from collections.abc import Mapping
from typing import TypeAlias

from battle_assistant.battle.model import SIDES, Side, opponent
from battle_assistant.battle.scoring import Score, itemised, tally
from battle_assistant.battle.sides import DRAW, as_side
from battle_assistant.systems.tournament.setup import TournamentPlay
from battle_assistant.wording import Joined, Phrase, Wording

# Models by keys such as `attacker_lost` and `defender_summoned`.
Casualties: TypeAlias = Mapping[str, int]


def tracked_casualties(play: TournamentPlay) -> dict[str, int]:
    counts = {}
    for side in SIDES:
        summoned = counts[f"{side}_summoned"] = play.state.marks.get(f"{side}_summoned", 0)
        # A corrected set-up may have fewer models than were marked as lost.
        fielded = play.setup.army(side).models + summoned
        counts[f"{side}_lost"] = min(play.state.marks.get(f"{side}_lost", 0), fielded)
    return counts


def models_left(play: TournamentPlay, casualties: Casualties, side: Side) -> int:
    change = casualties[f"{side}_summoned"] - casualties[f"{side}_lost"]
    return play.setup.army(side).models + change


def losses_to_break(play: TournamentPlay, casualties: Casualties, side: Side) -> int:
    """Summoned models must be killed too, as the break point stays where it began."""
    break_point: int = play.outcome(f"break_point.{side}")
    return max(models_left(play, casualties, side) - break_point, 0)


def broken(play: TournamentPlay, casualties: Casualties) -> list[Side]:
    return [side for side in SIDES if not losses_to_break(play, casualties, side)]


def scored(play: TournamentPlay, score: Score, side: Side) -> list[tuple[Wording, int]]:
    vetoed = (Phrase("Vetoed cards"), play.outcome(f"veto_points.{side}", 0))
    return [*itemised(play.pack.scoring, score, side), vetoed]


def winner_on_points(play: TournamentPlay, points: Mapping[Side, int]) -> str:
    leader = max(SIDES, key=points.__getitem__)
    lead = points[leader] - points[opponent(leader)]
    return leader if lead >= play.pack.game.winning_margin else DRAW


def outlook(play: TournamentPlay, score: Score) -> Wording:
    points = {side: sum(part for _, part in scored(play, score, side)) for side in SIDES}
    verdict = Phrase(
        "a draw (a win takes a lead of {margin})", margin=play.pack.game.winning_margin
    )
    if winner := as_side(winner_on_points(play, points)):
        verdict = Phrase("{player} wins", player=play.setup.player(winner))
    return Joined([tally(play.setup, points), verdict], " – ")
