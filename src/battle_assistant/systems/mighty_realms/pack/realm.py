"""Territories, factions, upgrades, artefacts and the limits on an army."""

from typing import Annotated, Literal, TypeAlias

from battle_assistant.battle.model import (
    Count,
    Entry,
    Few,
    Id,
    Model,
    Positive,
    Text,
    Whole,
    YesNo,
    spelt,
)
from battle_assistant.battle.tables import Notation

Stronghold: TypeAlias = Annotated[
    Literal["city", "capital", "fortress"],
    spelt(city="Stadt", capital="Hauptstadt", fortress="Festung"),
]


class Piece(Model):
    name: Text
    count: Few = 1
    dice: Notation | None = None


class TerritoryType(Entry):
    """`scenario` is forced; `centre` is a piece that stands in the middle of the table."""

    scenario: Id | None = None
    pieces: tuple[Piece, ...] = ()
    centre: Text | None = None
    wizard_tower: YesNo = False
    contact_dispel: Whole = 0

    @property
    def rolls_for_pieces(self) -> bool:
        return any(piece.dice for piece in self.pieces)


class Faction(Entry):
    alliance: Id


class FreeMachines(Model):
    """Without a kind, the defender chooses."""

    kind: Id | None = None
    count: dict[Stronghold, Few]


class Reward(Model):
    dice: Notation
    times: Positive


class Upgrade(Entry):
    """With `defending`, it acts only for the defender of such a place."""

    factions: tuple[Id, ...] = ()
    defending: tuple[Stronghold, ...] = ()
    sieges_only: YesNo = False
    helps_ally: YesNo = False
    once: YesNo = False
    veterans: YesNo = False
    first_turn_bonus: Whole = 0
    free_troops: YesNo = False
    free_machines: FreeMachines | None = None
    sabotage_on: Positive | None = None
    reward: Reward | None = None


class Artefact(Entry):
    enemy_casting: Whole = 0
    wizards_only: YesNo = False
    each_round: YesNo = False


class ArmyLimits(Model):
    least_points: Count
    most_points: Count
    most_without_capital: Count = 2000
    largest_unit_percent: Positive
    points_per_wizard: dict[Positive, Positive]
    reserve_general_level: Count


class Magic(Model):
    wizard_tower_casting: Whole
