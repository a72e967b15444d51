"""The orders, and what each pairing of them leads to."""

from itertools import combinations_with_replacement
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import model_validator

from battle_assistant.battle.model import Entry, Id, Model, Text, YesNo, spelt
from battle_assistant.battle.tables import Pack, must_exist
from battle_assistant.wording import Joined, Phrase, Refusal

FIGHT = "fight"
WITHDRAWAL = "withdrawal"

Reach: TypeAlias = Literal["any", "unowned", "none"]


class Order(Entry):
    """`conquers` says which fields an army takes under it; `among_allies` replaces it there."""

    conquers: Annotated[Reach, spelt("any", "unowned", "none")]
    among_allies: Id | None = None


class OrderPair(Model):
    """In a withdrawal the `second` order's army leaves, and with `both_withdraw` the first too.

    With `pursuit`, a faster first army turns the withdrawal into a fight.
    """

    first: Id
    second: Id
    encounter: Id
    both_withdraw: YesNo = False
    pursuit: YesNo = False
    text: Text | None = None


class OrdersPack(Pack):
    default_order: Id
    orders: dict[Id, Order]
    encounters: dict[Id, Entry]
    pairings: dict[Id, OrderPair]

    @model_validator(mode="after")
    def _covers_every_pairing(self) -> Self:
        must_exist(self.default_order, self.orders, "default_order")
        for key, order in self.orders.items():
            must_exist(order.among_allies, self.orders, "orders", key, "among_allies")
        for key, pairing in self.pairings.items():
            must_exist(pairing.first, self.orders, "pairings", key, "first")
            must_exist(pairing.second, self.orders, "pairings", key, "second")
            must_exist(pairing.encounter, self.encounters, "pairings", key, "encounter")
        for one, other in combinations_with_replacement(self.orders, 2):
            if not any({row.first, row.second} == {one, other} for row in self.pairings.values()):
                reason = Phrase("No row covers {totals}.", totals=Joined([one, other], " + "))
                raise Refusal(reason, ("pairings",))
        return self

    def check_playable(self) -> None:
        if any(pairing.pursuit for pairing in self.pairings.values()):
            self.must_keep("encounters", FIGHT)

    def pairing(self, one: str, other: str) -> OrderPair:
        rows = self.pairings.values()
        return next(row for row in rows if {row.first, row.second} == {one, other})
