"""Siege equipment and the numbers that all sieges share."""

from typing import Annotated, Literal, TypeAlias

from battle_assistant.battle.model import (
    Count,
    Countable,
    Entry,
    Few,
    Id,
    Model,
    Positive,
    SideId,
    Text,
    Whole,
    YesNo,
    spelt,
)
from battle_assistant.battle.tables import Notation
from battle_assistant.systems.mighty_realms.pack.scenario import Zone

MOST_WALLS = 16

SectionKind: TypeAlias = Annotated[
    Literal["wall", "gate", "tower"], spelt(wall="Mauer", gate="Tor", tower="Turm")
]
Feature: TypeAlias = Annotated[
    Literal["reinforced", "oil", "wizard"], spelt("reinforced", "oil", "wizard")
]


class Movement(Model):
    dice: Notation
    plus: Whole = 0


class Equipment(Entry, Countable):
    side: SideId
    price: Count
    needs: Id | None = None
    at_most: Positive | None = None
    # Part of the fortress.
    feature: Feature | None = None
    stands_on: tuple[SectionKind, ...] = ()
    save: Positive | None = None
    # Brought against it.
    artillery_dice: Few = 0
    breaches_on: dict[SectionKind, Positive] = {}
    moves_by: Id | None = None
    movement: Movement | None = None
    can_be_sabotaged: YesNo = False
    covers_models: Positive | None = None
    # The fewest models that can move it.
    pushed_by: Positive = 1


class Relief(Model):
    least_percent: Count
    most_percent: Count
    from_round: Positive
    dice: Notation
    needs: Positive


class SiegeRules(Model):
    walls: Few
    dice_per_machine: Few
    hit_on: Positive
    defender_fires: tuple[Id, ...]
    attacker_fires: tuple[Id, ...]
    can_breach: tuple[Id, ...]
    occupants_hit_on: Positive
    relief: Relief
    terrain: tuple[Text, ...]
    drawn_pieces: Few = 0
    packing: tuple[Text, ...]
    manning: Text
    # Only stored packs of the first revision have it. The pack's `layouts` are drawn instead.
    schematic: tuple[Zone, ...] = ()
