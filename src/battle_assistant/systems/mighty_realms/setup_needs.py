"""What a pairing must not leave unsaid of an army, and what is remembered of its player."""

from collections.abc import Mapping, Sequence
from typing import Any

from battle_assistant.battle.army import LIST_KEY
from battle_assistant.battle.model import SIDES
from battle_assistant.battle.questions import Question
from battle_assistant.battle.setup_pages import Draft, Memory, Need
from battle_assistant.systems.mighty_realms.pack import RealmsPack
from battle_assistant.wording import Phrase

USUAL_MAIN_POINTS = 1000
_REALM = ("faction", "upgrades", "wizard_tower", "capital_lost")


def owned_artefacts(draft: Draft, path: str) -> Sequence[str] | None:
    """None where no campaign file keeps count of them."""
    return draft.get(f"{path}.artefacts")


def army_needs(draft: Draft, path: str, fields: Sequence[Question[Any]]) -> list[Need]:
    """The GM keeps the realms' books, so what the file lists for nobody is only asked along."""
    by_name = {field.key.removeprefix(f"{path}."): field for field in fields}
    owned = owned_artefacts(draft, path)
    firm = ["faction", "points", *(["artefact"] if len(owned or ()) > 1 else ()), "veteran"]
    along = ["upgrades", "bearer", "veteran_skill", *(["artefact"] if owned is None else ())]
    needs = [Need.of(by_name[name]) for name in firm if name in by_name]
    if any(name.startswith("war_machines.") for name in by_name):
        needs.append(Need(Phrase("War machines"), [f"{path}.war_machines"]))
    return needs + Need.along(*(by_name[name] for name in along if name in by_name))


def _was_reserve_army(stored: Mapping[str, object]) -> bool:
    """An ally's page left no mark but its few points, and had no artefact."""
    points = stored.get("points")
    was_never_main = "capital_lost" in stored and LIST_KEY in stored and "artefact" not in stored
    is_small = isinstance(points, int) and points < USUAL_MAIN_POINTS
    return bool(stored.get("reserve")) or was_never_main or is_small


def army_memory(pack: RealmsPack, draft: Draft, path: str) -> Memory:
    is_reserve = path not in SIDES or bool(draft.get(f"{path}.reserve"))
    machines = (f"war_machines.{kind}" for kind in pack.machines)
    usual = ["points", LIST_KEY, *machines, "bearer", "veteran", "veteran_skill"]
    lasting = _REALM if is_reserve else (*_REALM, "artefact")
    return Memory(lasting, usual, is_reserve, _was_reserve_army)
