"""One of the GM's encounters: the orders that count, the fight, and who keeps the field."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from battle_assistant.battle.model import SIDES, Side, opponent
from battle_assistant.frozen import frozen
from battle_assistant.season.findings import MISSING, Fault
from battle_assistant.systems.army_orders import meeting
from battle_assistant.systems.army_orders.pack import FIGHT, WITHDRAWAL, OrderPair, OrdersPack
from battle_assistant.systems.army_orders.season.decisions import DRAW, Encounter, Fate, Order
from battle_assistant.systems.army_orders.season.figures import Figures
from battle_assistant.systems.army_orders.season.muster import army_name
from battle_assistant.wording import Joined, Phrase, Wording

ENCOUNTER = "encounter"


def title_of(entry: Encounter) -> Wording:
    one, other = (Joined([party.player, party.army], " ") for party in entry.armies)
    return Joined([Phrase("{one} meets {other}", one=one, other=other), entry.place], " · ")


@frozen
class Meeting:
    """An encounter, as far as the GM's entries take it. What is still open is None or empty.

    `given` has each army's entry on its sheet, if it has one.
    """

    pack: OrdersPack
    figures: Figures
    entry: Encounter
    given: Mapping[Side, Order | None]
    are_allied: bool

    def special_of(self, side: Side) -> Order | None:
        return given if (given := self.given[side]) and given.special else None

    def order_of(self, side: Side) -> str | None:
        """The order that counts. None for a special order that the GM has yet to read."""
        given, party = self.given[side], self.entry.parties[side]
        order, attacks_allies = (given.order, given.attacks_allies) if given else (None, False)
        if self.special_of(side):
            if party.comes_to not in self.pack.orders:
                return None
            order, attacks_allies = party.comes_to, attacks_allies or party.attacks_allies
        spares = self.are_allied and not attacks_allies
        return meeting.order_that_counts(self.pack, order, spares_an_ally=spares)

    @cached_property
    def orders(self) -> Mapping[Side, str]:
        return {side: order for side in SIDES if (order := self.order_of(side))}

    @cached_property
    def _row(self) -> tuple[OrderPair, Side] | None:
        return meeting.row_for(self.pack, self.orders) if len(self.orders) == len(SIDES) else None

    @property
    def avoiding(self) -> list[Side]:
        """The sides that slip away: a retreat meets nobody unless both arrive together."""
        shy = self.figures.avoiding_orders if self.entry.first else ()
        return [side for side, order in self.orders.items() if order in shy]

    @property
    def pursuer(self) -> Side | None:
        """The side that forces a fight if it is the faster."""
        return self._row[1] if self._row and self._row[0].pursuit and not self.avoiding else None

    @cached_property
    def _kind_by_the_rules(self) -> str | None:
        if not self._row or (self.pursuer and not self.entry.faster):
            return None
        if self.avoiding:
            return WITHDRAWAL
        row, first = self._row
        is_faster = self.entry.side_of(self.entry.faster) == first
        return meeting.kind_of_encounter(row, first_is_faster=is_faster)

    @property
    def has_stray_winner(self) -> bool:
        return bool(self.entry.winner) and self._kind_by_the_rules == WITHDRAWAL

    @property
    def kind(self) -> str | None:
        return FIGHT if self.has_stray_winner and self.entry.allowed else self._kind_by_the_rules

    @property
    def is_fight(self) -> bool:
        return self.kind not in (None, WITHDRAWAL)

    @property
    def winner(self) -> str | None:
        return self.entry.winner if self.is_fight else None

    @property
    def is_unseen(self) -> bool:
        """Whether the two learn no more of each other than that somebody was there."""
        rows = [self.pack.pairings.get(key) for key in self.figures.unseen_pairings]
        return not self.is_fight and bool(self.avoiding or (self._row and self._row[0] in rows))

    def _giving_way(self, row: OrderPair, first: Side) -> Sequence[Side]:
        there_first = self.entry.side_of(self.entry.first)
        holds_it = there_first and self.orders[there_first] in self.figures.holding_orders
        if there_first and holds_it and row.both_withdraw and not self.avoiding:
            return [opponent(there_first)]
        return self.avoiding or meeting.giving_way(row, first)

    @cached_property
    def fates_by_the_rules(self) -> Mapping[Side, Fate]:
        if not (self._row and self.kind) or (self.is_fight and not self.winner):
            return {}
        leaving, beaten = self._giving_way(*self._row), list[Side]()
        if self.is_fight:
            leaving, beaten = meeting.after_a_fight(self.kind, self.entry.side_of(self.winner))
        return {
            side: "destroyed" if side in beaten else "withdraws" if side in leaving else "stays"
            for side in SIDES
        }

    @cached_property
    def fates(self) -> Mapping[Side, Fate]:
        is_the_gms = self.winner == DRAW or self.entry.allowed
        return {
            side: (self.entry.parties[side].fate if is_the_gms else None) or fate
            for side, fate in self.fates_by_the_rules.items()
        }

    @property
    def alone(self) -> Side | None:
        return meeting.left_alone([side for side, fate in self.fates.items() if fate != "stays"])

    @property
    def conqueror(self) -> Side | None:
        if not (side := self.alone) or self.entry.unconquerable:
            return None
        takes_it = meeting.conquers(self.pack, self.orders[side], is_owned=self.entry.owned)
        return side if takes_it else None

    def flees(self, side: Side) -> bool:
        party = self.entry.parties[side]
        has_no_way = party.way_back_blocked or party.direction is not None
        return has_no_way and self.fates.get(side) == "withdraws"

    @cached_property
    def question(self) -> Wording | None:
        """What the GM has to say next. None once the encounter is settled."""
        for side, party in self.entry.parties.items():
            name = army_name(party.army, party.player)
            if side not in self.orders:
                return Phrase("Which basic order holds here for {army}?", army=name)
            if self.flees(side) and not party.direction:
                return Phrase("In which direction does {army} flee?", army=name)
        if not self.kind:
            return Phrase("Which army is faster?")
        return None if self.fates else Phrase("Who has won the fight?")

    def faults(self) -> Iterator[Fault]:
        if self.question:
            yield Fault(MISSING, self.question, can_allow=False, is_question=True)
        if self.has_stray_winner:
            yield Fault(ENCOUNTER, Phrase("These orders lead to no fight, so nobody wins one."))
        for side, party in self.entry.parties.items():
            name, usual = army_name(party.army, party.player), self.fates_by_the_rules.get(side)
            if usual and party.fate not in (None, usual) and self.winner != DRAW:
                yield Fault(ENCOUNTER, Phrase("The rules give {army} another fate.", army=name))
            if (party.comes_to or party.attacks_allies) and not self.special_of(side):
                message = Phrase("{army} has no special order, so its sheet holds.", army=name)
                yield Fault(ENCOUNTER, message, can_allow=False, is_warning=True)
