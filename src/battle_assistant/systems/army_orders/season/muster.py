"""The muster: each realm's armies and allies, and the limit on special orders."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from battle_assistant.frozen import frozen
from battle_assistant.season.findings import Fault, Findings, Spot
from battle_assistant.spelling import unknown
from battle_assistant.systems.army_orders.season.chronicle import (
    UNLIMITED,
    OrdersChronicle,
    OrdersRound,
)
from battle_assistant.wording import Joined, Phrase, Wording

ARMY, ALLIANCE = "army", "alliance"


def army_name(army: int, player: str = "") -> Wording:
    if player:
        return Phrase("{player}'s army {army}", player=player, army=army)
    return Phrase("Army {army}", army=army)


@frozen
class Muster:
    """The realms in play with their `armies`. One that is `unlisted` may have further ones."""

    armies: Mapping[str, frozenset[int]]
    unlisted: Collection[str]
    alliances: frozenset[frozenset[str]]
    limit: int | None

    def has(self, player: str, army: int) -> bool:
        return player in self.armies and (army in self.armies[player] or player in self.unlisted)

    def are_allied(self, one: str, other: str) -> bool:
        return frozenset((one, other)) in self.alliances

    def allies_of(self, player: str) -> list[str]:
        return [one for one in self.armies if self.are_allied(player, one)]

    def with_armies(self, player: str, armies: Iterable[int]) -> "Muster":
        return replace(self, armies={**self.armies, player: frozenset(armies)})

    def strangers(self, kind: str, players: Iterable[str]) -> Iterator[Fault]:
        for one in players:
            if one not in self.armies:
                yield Fault(kind, unknown(one, self.armies), can_allow=False)


def no_such_army(kind: str, player: str, army: int, *, can_allow: bool = False) -> Fault:
    message = Phrase("{player} has no army {army}.", player=player, army=army)
    return Fault(kind, message, can_allow)


def pairs_in(groups: Iterable[Sequence[str]]) -> frozenset[frozenset[str]]:
    return frozenset(frozenset(pair) for group in groups for pair in combinations(group, 2))


def opening_muster(chronicle: OrdersChronicle) -> Muster:
    limit = chronicle.special_order_limit
    return Muster(
        {one.player: frozenset(one.armies) for one in chronicle.realms},
        {one.player for one in chronicle.realms if one.unlisted_armies},
        pairs_in(chronicle.alliances),
        None if limit == UNLIMITED else limit,
    )


def opening_findings(chronicle: OrdersChronicle) -> Findings:
    findings, muster = Findings(), opening_muster(chronicle)
    for position, realm in enumerate(chronicle.realms):
        twice = {one for at, one in enumerate(realm.armies) if one in realm.armies[:at]}
        faults = [_has_it_already(realm.player, one) for one in sorted(twice)]
        findings.passes(Spot(None, "realms", position=position), realm.player, faults)
    for position, group in enumerate(chronicle.alliances):
        spot = Spot(None, "alliances", position=position)
        findings.passes(spot, Joined(group), muster.strangers(ALLIANCE, group))
    return findings


def _has_it_already(player: str, army: int) -> Fault:
    message = Phrase("{player} has an army {army} already.", player=player, army=army)
    return Fault(ARMY, message, can_allow=False)


def mustered(
    chronicle: OrdersChronicle, before: Muster, entries: OrdersRound, findings: Findings
) -> Muster:
    """The muster as it stands when the round's orders are given."""
    retired = {one.player for one in chronicle.realms if not one.plays_in(entries.round)}
    muster = replace(before, armies={k: v for k, v in before.armies.items() if k not in retired})
    if (limit := entries.special_order_limit) is not None:
        muster = replace(muster, limit=None if limit == UNLIMITED else limit)
    for part, adds in (("armies_struck", False), ("armies_added", True)):
        for player, armies in getattr(entries, part).items():
            for position, army in enumerate(armies):
                faults = [*muster.strangers(ARMY, [player])] or _misfit(muster, player, army, adds)
                spot = Spot(entries.round, part, player, position)
                if findings.passes(spot, army_name(army, player), faults):
                    own = muster.armies[player]
                    muster = muster.with_armies(player, own | {army} if adds else own - {army})
    for part, adds in (("alliances_ended", False), ("alliances_made", True)):
        for position, group in enumerate(getattr(entries, part)):
            spot = Spot(entries.round, part, position=position)
            if findings.passes(spot, Joined(group), muster.strangers(ALLIANCE, group)):
                known, pairs = muster.alliances, pairs_in([group])
                muster = replace(muster, alliances=known | pairs if adds else known - pairs)
    return muster


def _misfit(muster: Muster, player: str, army: int, adds: bool) -> list[Fault]:
    if adds:
        return [_has_it_already(player, army)] if army in muster.armies[player] else []
    return [] if muster.has(player, army) else [no_such_army(ARMY, player, army)]
