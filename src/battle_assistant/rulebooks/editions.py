"""The shipped facts of every revision, frozen, so that its results can always be checked.

An edition leaves out topics, readings and layouts, which decide nothing and come from today.
"""

import json
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

from battle_assistant.battle.model import Entry, plain_key
from battle_assistant.battle.system import Rules
from battle_assistant.files.errors import FileFault
from battle_assistant.files.folders import shipped
from battle_assistant.frozen import frozen
from battle_assistant.rulebooks.house import HouseTables, house_rules
from battle_assistant.rulebooks.loading import TEXTS, shipped_content, shipped_rules
from battle_assistant.rulebooks.storing import fingerprint
from battle_assistant.spelling import comparable


@frozen
class Edition:
    fingerprint: Mapping[str, str]
    content: Mapping[str, object]


def edition_path(system_id: str, revision: int) -> Path:
    return shipped("data") / "editions" / system_id / f"{revision}.json"


def todays_edition(system_id: str) -> Edition:
    content = {key: part for key, part in shipped_content(system_id).items() if key not in TEXTS}
    return Edition(fingerprint(shipped_rules(system_id).pack), content)


@cache
def edition(system_id: str, revision: int) -> Edition | None:
    """None for a revision that only a newer app knows."""
    path = edition_path(system_id, revision)
    is_known = path in path.parent.glob("*.json")
    return Edition(**json.loads(path.read_bytes())) if is_known else None


def usual_fingerprint(system_id: str, revision: int) -> dict[str, str]:
    """That of a revision without house tables."""
    return dict((edition(system_id, revision) or todays_edition(system_id)).fingerprint)


def as_of(rules: Rules, revision: int) -> Rules | None:
    """An edition with the house tables of `rules`. None if it is unknown, or they do not fit it."""
    system_id = rules.system.id
    if not (frozen := edition(system_id, revision)):
        return None
    today = shipped_content(system_id)
    content = {**frozen.content, **{key: today[key] for key in TEXTS if key in today}}
    layers = [_without_later_entries(layer, content) for layer in rules.house]
    try:
        return house_rules(system_id, layers, content)
    except FileFault:
        return None


def _without_later_entries(layer: HouseTables, content: Mapping[str, object]) -> HouseTables:
    """A change to an entry that was shipped later has nothing to change in an edition."""
    changes, pack = dict(layer.changes), shipped_rules(layer.system).pack
    for spelling, changed in layer.changes.items():
        part = plain_key(spelling)
        entries, frozen = getattr(pack, part, None), content.get(part)
        if isinstance(entries, Mapping) and isinstance(changed, Mapping):
            later = {
                comparable(name)
                for key, entry in entries.items()
                if isinstance(entry, Entry) and not (isinstance(frozen, Mapping) and key in frozen)
                for name in (key, *entry.spellings)
            }
            changes[spelling] = {
                key: one for key, one in changed.items() if comparable(key) not in later
            }
    return replace(layer, changes=changes)
