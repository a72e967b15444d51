"""A table row with the effects that the procedures understand."""

from typing import Annotated, Literal

from battle_assistant.battle.model import Count, Id, Model, Text, Whole, YesNo, spelt
from battle_assistant.battle.tables import Notation, Row


class Sight(Model):
    """Inches for the whole battle, or for each of the first rounds, and dice to add."""

    inches: Count = 0
    by_round: tuple[Count, ...] = ()
    plus: Notation | None = None


class Amount(Model):
    dice: Notation
    name: Text


class Condition(Row):
    """`each_round` and `on_demand` name a further table, and say when it is rolled."""

    each_round: Id | None = None
    on_demand: Id | None = None
    sight: Sight | None = None
    # For the lores listed, or for all.
    casting: Whole = 0
    lores: tuple[Id, ...] = ()
    # By faction.
    dispel: dict[Id, Whole] = {}
    vortex: YesNo = False
    amount: Amount | None = None
    picker: Annotated[Literal["smaller", "larger"], spelt("smaller", "larger")] | None = None
    strikes: Annotated[Literal["machine", "section"], spelt("machine", "section")] | None = None
