"""A list in the set-up: the fields that it fills, and the units that it offers to choose from."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from battle_assistant.battle.army import LIST_KEY, ArmyList, Unit, stored_list
from battle_assistant.battle.model import SIDES
from battle_assistant.battle.questions import Choice, Option, Question, Words
from battle_assistant.battle.setup_pages import Draft, ListUse
from battle_assistant.systems.mighty_realms.lists.free_points import contingent_of, giving_for_free
from battle_assistant.systems.mighty_realms.lists.limits import broken_limits
from battle_assistant.systems.mighty_realms.pack import RealmsPack
from battle_assistant.systems.mighty_realms.pack.upgrade import Upgrade
from battle_assistant.wording import Joined, Phrase, Wording

MOST_MACHINES = 30
MOST_POINTS = 100_000
POINTS_STEP = 50
# What one upgrade's free troops or machines may cost in a list. The rules price only some.
_MOST_FOR_FREE = 300
# By how much a list may miss the points that it was written for.
_SLACK = 100


def _declared(pack: RealmsPack, army: ArmyList, contingent: int) -> int:
    # Without a limit, a list of 1997 points was written for 2000.
    written_for = army.points_limit or -(-army.points // POINTS_STEP) * POINTS_STEP
    # The contingent is then what goes beyond the limit, or is not in so small a list at all.
    if army.points > written_for + POINTS_STEP or written_for - contingent < pack.army.least_points:
        return written_for
    return written_for - contingent


def _is_worked_out(pack: RealmsPack, army: ArmyList, points: int) -> bool:
    """Whether these are the points that the list gives in some battle."""
    contingents = {0, *(one.siege.contingent for one in pack.scenarios.values() if one.siege)}
    return any(_declared(pack, army, contingent) == points for contingent in contingents)


def _fills(pack: RealmsPack, draft: Draft, path: str, army: ArmyList) -> dict[str, str | int]:
    points = _declared(pack, army, contingent_of(pack, draft, path))
    values: dict[str, str | int] = (
        {"faction": army.faction} if army.faction in pack.factions else {}
    )
    values["points"] = min(max(points, 1), MOST_POINTS)
    for kind in pack.machines:
        values[f"war_machines.{kind}"] = min(len(army.machines(kind)), MOST_MACHINES)
    if earlier := stored_list(draft.get(f"{path}.{LIST_KEY}")):
        gone = [name for name in earlier.labels if name not in army.labels]
        values |= {key: "" for key in ("bearer", "veteran") if draft.get(f"{path}.{key}") in gone}
    return {f"{path}.{key}": value for key, value in values.items()}


def _hint(contingent: int, free: Sequence[Upgrade]) -> Wording | None:
    with_contingent = Phrase(
        "A list is taken to include your contingent of {points} points. "
        "Declare your army's points without it.",
        points=contingent,
    )
    without_gifts = Phrase(
        "What you get for free ({upgrades}) counts neither as points nor as war machines here. "
        "If the list includes it, take it off.",
        upgrades=Joined(upgrade.name for upgrade in free),
    )
    parts = [with_contingent if contingent else None, without_gifts if free else None]
    return Joined(parts, " ") or None


def list_use(pack: RealmsPack, draft: Draft, path: str) -> ListUse:
    contingent, free = contingent_of(pack, draft, path), giving_for_free(pack, draft, path)
    beyond = contingent + _MOST_FOR_FREE * len(free)
    reserve = path not in SIDES or bool(draft.get(f"{path}.reserve"))
    points = f"{path}.points"

    def check(army: ArmyList, values: Draft) -> list[Wording]:
        return broken_limits(pack.army, army, values[points], contingent, reserve=reserve)

    def leaves(army: ArmyList, key: str, value: Any, is_declared: bool) -> bool:
        if key != points or not beyond or not isinstance(value, int):
            return False
        left_out = army.points - value
        if is_declared:
            return left_out <= beyond
        # Points from another battle hold only where they plainly leave out what is free here.
        fits = max(contingent - _SLACK, 0) < left_out <= beyond
        return fits and not _is_worked_out(pack, army, value)

    def is_stale(army: ArmyList, key: str, value: Any) -> bool:
        if key != points or not isinstance(value, int):
            return False
        return not leaves(army, key, value, False) if beyond else army.points - value >= _SLACK

    fills, guesses = partial(_fills, pack, draft, path), [points] if beyond else []
    return ListUse(fills, check, leaves, _hint(contingent, free), guesses, is_stale)


def unit_field(
    draft: Draft, key: str, label: Wording, fits: Callable[[Unit], bool]
) -> Question[Any]:
    """A choice among the force's units, or a name to type where it has no list."""
    army = stored_list(draft.get(f"{key.rpartition('.')[0]}.{LIST_KEY}"))
    options = [
        Option(name, name, Phrase("{points} points", points=unit.points))
        for name, unit in (army.named if army else ())
        if fits(unit)
    ]
    if not options:
        return Words(key, label)
    # A name that was typed before the list came is not lost.
    chosen = draft.get(key)
    if chosen and isinstance(chosen, str) and all(option.id != chosen for option in options):
        options.append(Option(chosen, chosen))
    nothing = Phrase("Nobody") if key.endswith(".bearer") else Phrase("none")
    return Choice(key, label, [Option("", nothing), *options])
