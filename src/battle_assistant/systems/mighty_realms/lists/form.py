"""A list in the set-up: the fields that it fills, and the units that it offers to choose from."""

from collections.abc import Callable
from functools import partial
from typing import Any

from battle_assistant.battle.army import LIST_KEY, ArmyList, Unit, stored_list
from battle_assistant.battle.model import SIDES
from battle_assistant.battle.questions import Choice, Option, Question, Words
from battle_assistant.battle.setup_pages import Draft, ListUse
from battle_assistant.systems.mighty_realms.lists.limits import broken_limits, contingent_in
from battle_assistant.systems.mighty_realms.pack import RealmsPack
from battle_assistant.wording import Phrase, Wording

MOST_MACHINES = 30
MOST_POINTS = 100_000
POINTS_STEP = 50


def _fills(pack: RealmsPack, draft: Draft, path: str, army: ArmyList) -> dict[str, Any]:
    # Without a limit, a list of 1997 points was written for 2000.
    points = army.points_limit or -(-army.points // POINTS_STEP) * POINTS_STEP
    values: dict[str, Any] = {"faction": army.faction} if army.faction in pack.factions else {}
    values["points"] = min(max(points, 1), MOST_POINTS)
    for kind in pack.machines:
        values[f"war_machines.{kind}"] = min(len(army.machines(kind)), MOST_MACHINES)
    if earlier := stored_list(draft.get(f"{path}.{LIST_KEY}")):
        gone = [name for name in earlier.labels if name not in army.labels]
        values |= {key: "" for key in ("bearer", "veteran") if draft.get(f"{path}.{key}") in gone}
    return {f"{path}.{key}": value for key, value in values.items()}


def list_use(pack: RealmsPack, draft: Draft, path: str) -> ListUse:
    contingent = contingent_in(pack, draft.get("territory.type", "")) if path == "defender" else 0
    reserve = path not in SIDES or bool(draft.get(f"{path}.reserve"))

    def check(army: ArmyList, values: Draft) -> list[Wording]:
        return broken_limits(pack.army, army, values[f"{path}.points"], contingent, reserve=reserve)

    hint = Phrase(
        "The list may include your contingent of {points} points. Declare the points without it.",
        points=contingent,
    )
    return ListUse(partial(_fills, pack, draft, path), check, hint if contingent else None)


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
