"""The tournament's bans, as far as an imported list can tell."""

from collections.abc import Iterable, Iterator

from battle_assistant.battle.army import ArmyList, Unit
from battle_assistant.spelling import comparable
from battle_assistant.wording import Joined, Phrase, Wording, listed

_REPEATER_POINTS = 100
# A list says nothing of a unit's kind but its name, in English, German or Italian.
_GREATER_DAEMONS = (
    *("Greater Daemon", "Greater Demon", "Großer Dämon", "Demone Maggiore"),
    *("Bloodthirster", "Blutdämon", "Assetato di Sangue"),
    *("Lord of Change", "Herrscher des Wandels", "Signore del Mutamento"),
    *("Great Unclean One", "Großer Verpester", "Grande Immondo"),
    *("Keeper of Secrets", "Hüter der Geheimnisse", "Custode dei Segreti"),
    *("Vermin Lord", "Rattendämon"),
)
_STEGADON = ("Stegadon",)
_REPEATERS = ("Repeater Bolt Thrower", "Repetier-Speerschleuder", "Multibalist")
_ELVES = ("high-elves", "dark-elves")
_CHAOS = ("chaos", "warriors-of-chaos", "daemons-of-chaos", "beastmen")


def _is_called(unit: Unit, names: Iterable[str]) -> bool:
    """Not by its nickname: a Greater Daemon's model may stand in for another character."""
    return any(comparable(name) in comparable(unit.name) for name in names)


def _is_of_chaos(army: ArmyList, faction: str | None) -> bool | None:
    """None where neither the list nor the set-up names the army."""
    known = army.faction or faction
    return known in _CHAOS if known else None


def _of_category(army: ArmyList, category: str) -> list[str]:
    return [label for label, unit in army.named if unit.category == category]


def _banned_unit(label: str, unit: Unit, faction: str | None) -> Wording | None:
    if _is_called(unit, _GREATER_DAEMONS):
        return Phrase("{unit} is banned, like all Greater Daemons and Vermin Lords.", unit=label)
    if _is_called(unit, _STEGADON) and unit.models > 1 and not (unit.monster or unit.character):
        return Phrase(
            "{unit} has {models} models, but Stegadons may not form units.",
            unit=label,
            models=unit.models,
        )
    is_repeater = _is_called(unit, _REPEATERS) or (
        faction in _ELVES and unit.war_machine == "bolt-thrower"
    )
    # One entry may be several machines, and its models may be their crew.
    if is_repeater and (not unit.points or unit.points % _REPEATER_POINTS):
        return Phrase(
            "{unit} costs {points} points, but each repeater bolt thrower must cost {price}.",
            unit=label,
            points=unit.points,
            price=_REPEATER_POINTS,
        )
    return None


def broken_bans(army: ArmyList, faction: str | None) -> Iterator[Wording]:
    """`faction` is the set-up's, for a list that names none."""
    for label, unit in army.named:
        if ban := _banned_unit(label, unit, army.faction or faction):
            yield ban
    is_of_chaos = _is_of_chaos(army, faction)
    if is_of_chaos is False and (allies := _of_category(army, "allies")):
        yield Phrase("Only Chaos may take allies, but the list has {units}.", units=listed(allies))
    if is_of_chaos and (hired := _of_category(army, "mercenaries")):
        yield Phrase(
            "Chaos may take no mercenaries, but the list has {units}.", units=listed(hired)
        )


def not_checked(army: ArmyList | None, faction: str | None) -> Wording:
    """Before a list has come, what holds for every list."""
    things = [
        Phrase("magic items"),
        Phrase("level 5 wizards"),
        Phrase("special characters"),
    ]
    if army and _of_category(army, "allies") and _is_of_chaos(army, faction) is not False:
        things.append(Phrase("whether the allies are allowed"))
    if army and _of_category(army, "mercenaries"):
        things.append(Phrase("the limits on mercenaries"))
    untold = Phrase("Not checked, as the list cannot tell: {things}.", things=listed(things))
    by_name = Phrase("Banned units are known only by their usual names.")
    return Joined([untold, by_name], " ")
