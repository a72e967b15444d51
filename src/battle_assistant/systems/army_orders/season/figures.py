"""The campaign's own figures, from `data/season/army-orders.yaml`."""

from typing import Annotated

from pydantic import Field

from battle_assistant.battle.model import Count, Id, Model, known
from battle_assistant.season.names import ONE_OR_MORE
from battle_assistant.season.reckoning import RoundRules
from battle_assistant.systems.army_orders.pack import OrdersPack

_Orders = Annotated[tuple[Annotated[str, known("orders")], ...], ONE_OR_MORE]


class Room(Model):
    """The bytes that every sealed sheet of a round is filled up to."""

    armies: Count
    special_order: Count
    most: Annotated[Count, Field(le=2700)]

    def at(self, limit: int | None) -> int:
        wanted = self.most if limit is None else self.armies + limit * self.special_order
        return min(wanted, self.most)


class Figures(Model):
    avoiding_orders: _Orders
    holding_orders: _Orders
    unseen_pairings: Annotated[tuple[Id, ...], ONE_OR_MORE]
    room: Room


def tables_of(rules: RoundRules) -> tuple[OrdersPack, Figures]:
    pack, figures = rules.battle.pack, rules.figures
    assert isinstance(pack, OrdersPack)
    assert isinstance(figures, Figures)
    return pack, figures
