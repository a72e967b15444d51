"""The one account of a round. Report, bulletin and standings are all drawn from it."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Generic, TypeVar

from battle_assistant.battle.model import SIDES, Model
from battle_assistant.battle.partial import SetupKeys
from battle_assistant.battle.system import Rules
from battle_assistant.frozen import frozen
from battle_assistant.season.battles import BattleId, Fixture, Outcome
from battle_assistant.season.chronicle import RoundT
from battle_assistant.season.findings import MISSING, Finding, Spot
from battle_assistant.spelling import name_key
from battle_assistant.wording import Joined, Plural, Wording

T = TypeVar("T")
WorldT = TypeVar("WorldT")


@frozen
class RoundRules:
    """What one round is played by: the battles' rules, and the campaign's own figures, if any."""

    battle: Rules
    figures: Model | None = None


@frozen
class Transfer:
    """A territory that changes hands, or is claimed. `loser` is None for a neutral one."""

    territory: str
    loser: str | None
    gainer: str
    battle: BattleId | None = None


@frozen
class Payment:
    """Resource points from a battle. `reason` is an id, and `words` say it."""

    player: str
    points: int
    battle: BattleId
    words: Wording = ""
    reason: str = ""
    capital_lost: bool = False


@frozen
class Spoils:
    """What a round's battles have brought. The `claims` wait for the GM."""

    transfers: Sequence[Transfer] = ()
    claims: Sequence[Transfer] = ()
    payments: Sequence[Payment] = ()


@frozen
class Tally:
    """One player's battles, added up."""

    player: str
    wins: int = 0
    draws: int = 0
    losses: int = 0
    resource_points: int = 0

    @property
    def merit(self) -> tuple[int, int, int]:
        """A key that sorts the best first."""
        return -self.wins, -self.draws, self.losses

    def told(self) -> Wording:
        points = Plural("{count} resource point", "{count} resource points", self.resource_points)
        return Joined(
            [
                Plural("{count} win", "{count} wins", self.wins),
                Plural("{count} draw", "{count} draws", self.draws),
                Plural("{count} loss", "{count} losses", self.losses),
                points if self.resource_points else None,
            ]
        )


def with_places(ranked: Iterable[T], merit: Callable[[T], Hashable]) -> list[tuple[int, T]]:
    """Numbers a ranking that has the best first. Equal merit shares a place."""
    places: dict[Hashable, int] = {}
    return [(places.setdefault(merit(one), at), one) for at, one in enumerate(ranked, start=1)]


def tallied(
    so_far: Iterable[Tally], battles: Iterable[Fixture], payments: Iterable[Payment]
) -> list[Tally]:
    """Adds battles to the players' tallies, and gives the best first. Allies score nothing."""
    tallies = {name_key(one.player): one for one in so_far}
    for battle in battles:
        for side in SIDES if battle.outcome else ():
            player, winner = battle.id.player(side), battle.outcome and battle.outcome.winner
            one = tallies.get(name_key(player), Tally(player))
            tallies[name_key(player)] = replace(
                one,
                wins=one.wins + (winner == side),
                draws=one.draws + (winner == "draw"),
                losses=one.losses + (winner in SIDES and winner != side),
            )
    for paid in payments:
        one = tallies[key := name_key(paid.player)]
        tallies[key] = replace(one, resource_points=one.resource_points + paid.points)
    return sorted(tallies.values(), key=lambda one: (one.merit, name_key(one.player)))


@frozen(kw_only=True)
class Reckoning(Generic[WorldT, RoundT]):
    """One round, worked out. Each kind of campaign has a subclass, and a world of its own.

    While the round is open, all but `before` shows what closing it now would bring. That tells of
    the orders, so nothing but `before` is for the players while it `is_secret`.
    """

    entries: RoundT
    is_closed: bool
    before: WorldT
    after: WorldT
    spoils: Spoils
    findings: Sequence[Finding]

    @property
    def battles(self) -> Sequence[Fixture]:
        raise NotImplementedError

    @property
    def players(self) -> Mapping[str, SetupKeys]:
        """Who takes part, each with the other keys of a player in a campaign file."""
        raise NotImplementedError

    def record(self, outcomes: Mapping[BattleId, Outcome | None]) -> RoundT:
        """The round's entries with these outcomes. None takes one out."""
        raise NotImplementedError

    @property
    def number(self) -> int:
        return self.entries.round

    @property
    def outcomes(self) -> dict[BattleId, Outcome]:
        return {one.id: one.outcome for one in self.battles if one.outcome}

    @property
    def awaited(self) -> list[BattleId]:
        return [one.id for one in self.battles if one.is_awaited]

    @property
    def is_cut_short(self) -> bool:
        """Whether entries wait for an outcome, and may bring further battles about."""
        return False

    @property
    def is_secret(self) -> bool:
        return self.entries.secret and not self.is_closed

    @property
    def missing(self) -> list[Finding]:
        """The outcomes and dice that the round still waits for."""
        return [one for one in self.findings if one.fault.kind == MISSING and not one.allowed]

    @property
    def listed(self) -> list[Finding]:
        """The findings that are told. An open round may still wait for outcomes."""
        return [one for one in self.findings if self.is_closed or one.fault.kind != MISSING]

    @property
    def questions(self) -> list[Finding]:
        return [one for one in self.findings if one.is_problem and one.fault.is_question]

    def findings_at(self, spot: Spot) -> list[Finding]:
        return [one for one in self.findings if one.spot == spot]


AnyReckoning = Reckoning[Any, Any]
