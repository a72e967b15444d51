"""Where a list breaks the campaign's limits. The GM may allow it, so nothing is refused."""

from collections.abc import Iterator

from battle_assistant.battle.army import ArmyList, Unit
from battle_assistant.systems.mighty_realms.lists.free_points import siege_in
from battle_assistant.systems.mighty_realms.pack import RealmsPack
from battle_assistant.systems.mighty_realms.pack.realm import ArmyLimits, Artefact
from battle_assistant.systems.mighty_realms.setup import MainArmy, RealmsSetup
from battle_assistant.wording import Joined, Phrase, Wording


def may_be_veteran(unit: Unit) -> bool:
    return not (unit.character or unit.general or unit.monster)


def may_bear(unit: Unit, artefact: Artefact | None) -> bool:
    is_able = unit.wizard_level > 0 or not (artefact and artefact.wizards_only)
    return (unit.character or unit.general) and is_able


def _size(army: ArmyList, declared: int, contingent: int) -> Iterator[Wording]:
    if army.points <= declared + contingent:
        return
    if contingent:
        yield Phrase(
            "The list has {total} points, more than the {declared} declared and the contingent's "
            "{contingent}.",
            total=army.points,
            declared=declared,
            contingent=contingent,
        )
    else:
        yield Phrase(
            "The list has {total} points, more than the {declared} declared.",
            total=army.points,
            declared=declared,
        )


def _composition(limits: ArmyLimits, army: ArmyList, points: int) -> Iterator[Wording]:
    most = points * limits.largest_unit_percent // 100
    if large := [f"{name} ({unit.points})" for name, unit in army.named if unit.points > most]:
        yield Phrase(
            "Over {percent}% of the army ({most} points): {units}.",
            percent=limits.largest_unit_percent,
            most=most,
            units=Joined(large),
        )
    for level, each in limits.points_per_wizard.items():
        count = sum(unit.wizard_level == level for unit in army.units)
        if count > points // each:
            yield Phrase(
                "Level {level} wizards: {count}, and {points} points allow {allowed}.",
                level=level,
                count=count,
                points=points,
                allowed=points // each,
            )
    if allied := [name for name, unit in army.named if unit.category == "allies"]:
        yield Phrase("Allied contingents need the GM's leave: {units}.", units=Joined(allied))


def broken_limits(
    limits: ArmyLimits, army: ArmyList, declared: int, contingent: int, *, reserve: bool
) -> list[Wording]:
    # A list that goes beyond the declared points has the contingent in it.
    points = declared + contingent if army.points > declared else declared
    return [
        *_size(army, declared, contingent),
        *_composition(limits, army, points),
        *_general(limits, army, points, reserve),
    ]


def _general(limits: ArmyLimits, army: ArmyList, points: int, reserve: bool) -> Iterator[Wording]:
    highest = limits.reserve_general_level
    least_points, too_many = (limits.points_per_wizard.get(level, 0) for level in (3, 4))
    for name, unit in army.named:
        level = unit.wizard_level if unit.general else 0
        if reserve and level > highest:
            yield Phrase(
                "A reserve army's general is a wizard of level {highest} at most; "
                "{unit} has {level}.",
                highest=highest,
                unit=name,
                level=level,
            )
        elif not reserve and 0 < level < 3 and least_points <= points < too_many:
            yield Phrase(
                "From {least} to {most} points a wizard general is level 3; {unit} has {level}.",
                least=least_points,
                most=too_many - 1,
                unit=name,
                level=level,
            )


def _honours(pack: RealmsPack, force: MainArmy, army: ArmyList) -> Iterator[Wording]:
    units = dict(army.named)
    if force.veteran in units and not may_be_veteran(units[force.veteran]):
        yield Phrase("{unit} cannot be the veteran unit.", unit=force.veteran)
    artefact = pack.artefacts.get(force.carried or "")
    if artefact and force.bearer in units and not may_bear(units[force.bearer], artefact):
        yield Phrase("{unit} cannot carry {artefact}.", unit=force.bearer, artefact=artefact.name)


def list_warnings(pack: RealmsPack, setup: RealmsSetup) -> Iterator[Wording]:
    siege = siege_in(pack, setup.territory.type, setup.switches.village_scenario)
    for path, _, force in setup.armies():
        if not force.army:
            continue
        contingent = siege.contingent if siege and path == "defender" else 0
        found = broken_limits(
            pack.army, force.army, force.points, contingent, reserve=force.is_reserve
        )
        if isinstance(force, MainArmy):
            found += _honours(pack, force, force.army)
        yield from (Joined([force.player, warning], ": ") for warning in found)
