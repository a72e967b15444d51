"""What a player may put right in a list that has been read."""

from typing import Any

from battle_assistant.armies.keywords import keywords
from battle_assistant.armies.summary import MACHINES, lore_name
from battle_assistant.battle.army import HIGHEST_WIZARD_LEVEL, MOST_MODELS, ArmyList, Unit
from battle_assistant.battle.questions import Choice, Flag, Number, Option, Question, Several
from battle_assistant.wording import Phrase

# A unit is one of these at most.
_TROOP_TYPES = ("war_machine", "cavalry", "monster")
_ALLIED = "allied"


def _lore_options(*lores: str | None) -> list[Option]:
    return [Option(lore, lore_name(lore)) for lore in dict.fromkeys(lores) if lore]


def unit_fields(unit: Unit) -> list[Question[Any]]:
    none, words = Option("", Phrase("none")), keywords()
    kinds = [Option(kind, name) for kind, name in MACHINES.items()]
    further = _lore_options(*words.extra_lores, *unit.extra_lores)
    lores: list[Question[Any]] = [
        Choice("lore", Phrase("Lore"), [none, *_lore_options(*words.lores, unit.lore)]),
        Several("extra_lores", Phrase("Further lores"), further),
    ]
    return [
        Flag("cavalry", Phrase("Cavalry")),
        Flag("monster", Phrase("Lone monster, ridden or not")),
        Choice("war_machine", Phrase("War machine"), [none, *kinds]),
        Flag("character", Phrase("Character")),
        Flag("general", Phrase("General")),
        Number("wizard_level", Phrase("Wizard level"), high=HIGHEST_WIZARD_LEVEL),
        *(lores if unit.wizard_level else ()),
        Number("models", Phrase("Models in the unit"), 1, MOST_MODELS),
        Number("points", Phrase("Points")),
        Flag(_ALLIED, Phrase("Allied contingent")),
    ]


def unit_value(unit: Unit, key: str) -> Any:
    value = unit.category == "allies" if key == _ALLIED else getattr(unit, key)
    return "" if value is None else value


def corrected(unit: Unit, key: str, value: Any) -> Unit:
    changes = {key: None if value == "" else value}
    if key == _ALLIED:
        changes = {"category": "allies" if value else None}
    elif key in _TROOP_TYPES and value:
        changes = dict.fromkeys(_TROOP_TYPES) | changes
    elif key == "general" and value:
        changes["character"] = True
    elif key == "character" and not value:
        changes["general"] = False
    changes["guessed"] = [field for field in unit.guessed if field not in changes]
    return Unit.read(unit.model_dump() | changes)


def with_unit(army: ArmyList, position: int, unit: Unit) -> ArmyList:
    """A new general takes the place of the old one."""
    promoted = unit.general and not army.units[position].general
    units = [corrected(other, "general", False) if promoted else other for other in army.units]
    units[position] = unit
    adds_up = sum(one.points for one in units) == army.stated_points
    stated = None if adds_up else army.stated_points
    return ArmyList.read(army.stored() | {"units": units, "stated_points": stated})


def confirmed_unit(unit: Unit) -> Unit:
    return Unit.read(unit.model_dump(exclude={"guessed"}))


def confirmed(army: ArmyList) -> ArmyList:
    return ArmyList.read(army.stored() | {"units": list(map(confirmed_unit, army.units))})
