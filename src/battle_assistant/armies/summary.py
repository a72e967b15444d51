"""A list in words, for the player to check."""

from collections import Counter

from battle_assistant.armies.keywords import keywords
from battle_assistant.battle.army import ArmyList, Guess, MachineKind, Unit
from battle_assistant.battle.model import Text
from battle_assistant.battle.panels import Line
from battle_assistant.wording import Joined, Phrase, Plural, Wording

GUESSES = Phrase("What ends in ? is a guess, as the list does not say. Please check it.")

MACHINES: dict[MachineKind, Wording] = {
    "cannon": Phrase("cannon"),
    "stone-thrower": Phrase("stone thrower"),
    "bolt-thrower": Phrase("bolt thrower"),
    "other": Phrase("other war machine"),
}


def heading(army: ArmyList, *, with_army: bool = True) -> Wording:
    points = (
        Phrase("{points} of {limit} points", points=army.points, limit=army.points_limit)
        if army.points_limit
        else Phrase("{points} points in all", points=army.points)
    )
    units = Plural("{count} unit", "{count} units", len(army.units))
    return Joined([army.name, army.army if with_army else None, points, units], " · ")


def overview(army: ArmyList) -> list[Line]:
    """What a battle asks of a list. "None" shows where a reader may have missed something."""

    def counted(guess: Guess, units: list[Unit], text: Wording) -> Wording:
        doubt = "?" if any(guess in unit.guessed for unit in units) else None
        return Joined([text, doubt], "") if units else Phrase("none")

    wizards = [unit for unit in army.units if unit.wizard_level]
    levels = Counter(sorted((unit.wizard_level for unit in wizards), reverse=True))
    by_level = (
        Phrase("{count} × level {level}", count=count, level=level)
        for level, count in levels.items()
    )
    machines = [unit for unit in army.units if unit.war_machine]
    by_kind = (
        Joined([count, name], " × ")
        for kind, name in MACHINES.items()
        if (count := len(army.machines(kind)))
    )
    riders = [unit for unit in army.units if unit.cavalry]
    cost = Phrase("{points} points", points=sum(unit.points for unit in riders))
    mounted = Joined([Plural("{count} unit", "{count} units", len(riders)), cost])
    generals = Joined(label for label, unit in army.named if unit.general)
    return [
        Line(generals or "–", Phrase("General")),
        Line(counted("wizard_level", wizards, Joined(by_level)), Phrase("Wizards")),
        Line(counted("war_machine", machines, Joined(by_kind)), Phrase("War machines")),
        Line(counted("cavalry", riders, mounted), Phrase("Cavalry")),
    ]


def unit_line(unit: Unit) -> Wording:
    name = f"{unit.models} {unit.name}" if unit.models > 1 else unit.name
    nickname = Phrase("“{text}”", text=unit.nickname) if unit.nickname else None
    return Joined([Joined([name, nickname], " "), traits(unit) or None], ": ")


def traits(unit: Unit) -> Joined:
    def marked(field: Guess, trait: Wording | None) -> Wording | None:
        return Joined([trait, "?"], "") if trait and field in unit.guessed else trait

    level = Phrase("level {level} wizard", level=unit.wizard_level) if unit.wizard_level else None
    lores = (unit.lore, *unit.extra_lores) if unit.wizard_level else ()
    return Joined(
        [
            Phrase("general") if unit.general else None,
            marked("character", Phrase("character") if unit.character else None),
            marked("wizard_level", level),
            *(lore_name(lore) for lore in lores if lore),
            marked("war_machine", MACHINES[unit.war_machine] if unit.war_machine else None),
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
