"""A round: the muster, then the sheets, then the encounters one after another."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field
from typing import TypeAlias

from battle_assistant.battle.partial import SetupKeys
from battle_assistant.frozen import frozen
from battle_assistant.season.battles import BattleId, Fixture, Outcome
from battle_assistant.season.course import Course
from battle_assistant.season.findings import Fault, Findings, Spot
from battle_assistant.season.reckoning import Reckoning, RoundRules, Spoils
from battle_assistant.systems.army_orders.pack import OrdersPack
from battle_assistant.systems.army_orders.season.chronicle import OrdersChronicle, OrdersRound
from battle_assistant.systems.army_orders.season.decisions import Encounter, Order
from battle_assistant.systems.army_orders.season.encounters import ENCOUNTER, Meeting, title_of
from battle_assistant.systems.army_orders.season.figures import tables_of
from battle_assistant.systems.army_orders.season.muster import (
    Muster,
    army_name,
    mustered,
    no_such_army,
)
from battle_assistant.systems.army_orders.season.sheets import orders_that_hold
from battle_assistant.wording import Phrase


@frozen
class World:
    """The realms after a round, and those of its encounters that are settled, by position."""

    muster: Muster
    settled: Mapping[int, Meeting] = field(default_factory=dict)


@frozen(kw_only=True)
class OrdersReckoning(Reckoning[World, OrdersRound]):
    """A round of order sheets, worked out.

    `muster` is the one that the orders are given to. An impossible encounter has no meeting.
    """

    pack: OrdersPack
    muster: Muster
    orders: Mapping[str, Mapping[int, Order]]
    meetings: Mapping[int, Meeting]

    @property
    def battles(self) -> Sequence[Fixture]:
        """None, as battles go out to all players, and who meets whom is the GM's secret."""
        return ()

    @property
    def players(self) -> Mapping[str, SetupKeys]:
        return {player: {} for player in self.muster.armies}

    def record(self, outcomes: Mapping[BattleId, Outcome | None]) -> OrdersRound:
        return self.entries


OrdersCourse: TypeAlias = Course[OrdersChronicle, World, OrdersReckoning]


def reckon(
    rules: RoundRules, chronicle: OrdersChronicle, before: World, entries: OrdersRound
) -> OrdersReckoning:
    (pack, figures), findings = tables_of(rules), Findings()
    left = muster = mustered(chronicle, before.muster, entries, findings)
    orders = orders_that_hold(pack, muster, entries, findings)
    meetings, fallen = dict[int, Meeting](), set[tuple[str, int]]()
    for position, entry in enumerate(entries.encounters):
        spot, title = Spot(entries.round, "encounters", position=position), title_of(entry)
        if not findings.passes(spot, title, _absent(muster, fallen, entry)):
            continue
        given = {side: orders[one.player].get(one.army) for side, one in entry.parties.items()}
        are_allied = muster.are_allied(*(one.player for one in entry.armies))
        meetings[position] = met = Meeting(pack, figures, entry, given, are_allied)
        findings.passes(spot, title, met.faults(), entry.allowed)
        for side, one in entry.parties.items():
            if not met.question and met.fates[side] == "destroyed":
                fallen.add((one.player, one.army))
                left = left.with_armies(one.player, left.armies[one.player] - {one.army})
    return OrdersReckoning(
        entries=entries,
        is_closed=chronicle.is_closed(entries.round),
        before=before,
        after=World(left, {at: one for at, one in meetings.items() if not one.question}),
        spoils=Spoils(),
        findings=findings,
        pack=pack,
        muster=muster,
        orders=orders,
        meetings=meetings,
    )


def _absent(muster: Muster, fallen: set[tuple[str, int]], entry: Encounter) -> Iterator[Fault]:
    yield from muster.strangers(ENCOUNTER, (one.player for one in entry.armies))
    for one in entry.armies:
        if (one.player, one.army) in fallen:
            name = army_name(one.army, one.player)
            message = Phrase("{army} was wiped out in an earlier encounter.", army=name)
            yield Fault(ENCOUNTER, message, can_allow=False)
        elif one.player in muster.armies and not muster.has(one.player, one.army):
            yield no_such_army(ENCOUNTER, one.player, one.army)
