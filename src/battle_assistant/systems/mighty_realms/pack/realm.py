"""Territories, factions, upgrades, artefacts and the limits on an army."""

from typing import Annotated, Literal, TypeAlias

from battle_assistant.battle.model import (
    Count,
    Countable,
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
PiecePicture: TypeAlias = Annotated[
    Literal["wood", "hill", "field", "building", "tower", "ruin", "entrance", "monument", "other"],
    spelt(
        "other",
        wood="Wald",
        hill="Hügel",
        field="Feld",
        building="Gebäude",
        tower="Turm",
        ruin="Ruine",
        entrance="Eingang",
        monument="Denkmal",
    ),
]


class Piece(Countable):
    count: Few = 1
    dice: Notation | None = None
    drawn_as: PiecePicture = "other"


class TerritoryType(Entry):
    """`scenario` is forced; `centre` is a piece that stands in the middle of the table."""

    scenario: Id | None = None
    pieces: tuple[Piece, ...] = ()
    centre: Text | None = None
    drawn_centre: PiecePicture = "other"
    wizard_tower: YesNo = False
    contact_dispel: Whole = 0

    @property
    def rolls_for_pieces(self) -> bool:
        return any(piece.dice for piece in self.pieces)


class Faction(Entry):
    alliance: Id


class Building(Entry):
    """What an upgrade has besides its rules. Without `factions`, every realm can build it."""

    factions: tuple[Id, ...] = ()

    def as_building(self) -> dict[str, object]:
        """These keys alone, as far as they were given."""
        given = Building.model_fields.keys() & self.model_fields_set
        return {key: getattr(self, key) for key in given}


class When(Model):
    """All that is given must hold. An upgrade with any condition does nothing for an ally."""

    siege: YesNo = False
    defending: tuple[Stronghold, ...] = ()
    defending_with_ally: YesNo = False
    main_army: YesNo = False
    smaller_at_roll_off: YesNo = False

    @property
    def is_always(self) -> bool:
        return not any(value for _, value in self)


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
