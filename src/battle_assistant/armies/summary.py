"""A list in words, for the player to check."""

from battle_assistant.armies.keywords import keywords
from battle_assistant.battle.army import ArmyList, Guess, MachineKind, Unit
from battle_assistant.battle.model import Text
from battle_assistant.wording import Joined, Phrase, Plural, Wording

GUESSES = Phrase("What ends in ? is a guess, as the list does not say. Please check it.")

_MACHINES: dict[MachineKind, Wording] = {
    "cannon": Phrase("cannon"),
    "stone-thrower": Phrase("stone thrower"),
    "bolt-thrower": Phrase("bolt thrower"),
    "other": Phrase("other war machine"),
}


def heading(army: ArmyList) -> Wording:
    points = (
        Phrase("{points} of {limit} points", points=army.points, limit=army.points_limit)
        if army.points_limit
        else Phrase("{points} points in all", points=army.points)
    )
    units = Plural("{count} unit", "{count} units", len(army.units))
    return Joined([army.name, army.army, points, units], " · ")


def unit_line(unit: Unit) -> Wording:
    name = f"{unit.models} {unit.name}" if unit.models > 1 else unit.name
    nickname = Phrase("“{text}”", text=unit.nickname) if unit.nickname else None
    return Joined([Joined([name, nickname], " "), traits(unit) or None], ": ")


def traits(unit: Unit) -> Joined:
    def marked(field: Guess, trait: Wording | None) -> Wording | None:
        return Joined([trait, "?"], "") if trait and field in unit.guessed else trait

    level = Phrase("level {level} wizard", level=unit.wizard_level) if unit.wizard_level else None
    return Joined(
        [
            Phrase("general") if unit.general else None,
            marked("character", Phrase("character") if unit.character else None),
            marked("wizard_level", level),
            *(lore_name(lore) for lore in (unit.lore, *unit.extra_lores) if lore),
            marked("war_machine", _MACHINES[unit.war_machine] if unit.war_machine else None),
            marked("cavalry", Phrase("cavalry") if unit.cavalry else None),
            marked("monster", Phrase("monster") if unit.monster else None),
            Phrase("mercenaries") if unit.category == "mercenaries" else None,
            Phrase("allied contingent") if unit.category == "allies" else None,
        ]
    )


def lore_name(lore: str) -> Wording:
    names = (keywords().lores | keywords().extra_lores).get(lore)
    return Text(en=names[0], de=names[1]) if names else lore


def total_doubt(army: ArmyList) -> Wording | None:
    if army.stated_points is None:
        return None
    return Phrase(
        "The list states {stated} points, but its units add up to {total}. Please check it.",
        stated=army.stated_points,
        total=army.points,
    )
