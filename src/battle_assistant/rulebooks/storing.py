"""A pack as JSON, and a fingerprint of its facts."""

import hashlib
import json
from collections.abc import Mapping
from typing import Any

from battle_assistant.battle.tables import Pack

_WORDING_ONLY = ("aliases", "topics", "rulings")
_DRAWINGS = {"layouts", "zones"}
_MOST_REMEMBERED = 16


def stored_pack(pack: Pack) -> dict[str, object]:
    """Without our suggested layouts: a battle always shows today's."""
    return pack.model_dump(mode="json", exclude={"layouts"}, exclude_unset=True, round_trip=True)


def _decides(key: str) -> bool:
    """A key that begins with `drawn_` only guides the table's drawing."""
    return key not in _WORDING_ONLY and not key.startswith("drawn_")


def _facts(value: Any) -> Any:
    """Without text, which may be reworded or translated and leave the rules the same."""
    if isinstance(value, dict):
        if value.keys() <= {"en", "de"}:
            return None
        kept = {key: _facts(part) for key, part in value.items() if _decides(key)}
        return {key: part for key, part in kept.items() if part is not None}
    if isinstance(value, list):
        return [part for part in map(_facts, value) if part is not None] or None
    return value


def facts_of(pack: Pack, *, with_defaults: bool = True) -> dict[str, Any]:
    """All that is not text, in the pack's own order."""
    dumped = pack.model_dump(mode="json", exclude=_DRAWINGS, exclude_defaults=not with_defaults)
    facts: dict[str, object] = _facts(dumped)
    del facts["revision"]
    return facts


# By `id`, as a pack has no hash. Holding the pack keeps its id from being used again.
_fingerprints: dict[int, tuple[Pack, dict[str, str]]] = {}


def fingerprint(pack: Pack) -> dict[str, str]:
    """A short hash for each part of the pack, so that a difference can be named."""
    if id(pack) not in _fingerprints:
        if len(_fingerprints) >= _MOST_REMEMBERED:
            _fingerprints.clear()
        _fingerprints[id(pack)] = (pack, _hashed_parts(pack))
    return dict(_fingerprints[id(pack)][1])


def _hashed_parts(pack: Pack) -> dict[str, str]:
    parts = facts_of(pack, with_defaults=False)
    parts |= {f"tables.{key}": table for key, table in parts.pop("tables", {}).items()}
    return {
        name: hashlib.sha256(json.dumps(part, sort_keys=True).encode()).hexdigest()[:8]
        for name, part in sorted(parts.items())
    }


def differing_parts(one: Mapping[str, str], other: Mapping[str, str]) -> list[str]:
    """The parts in which two fingerprints differ."""
    return sorted(part for part in one.keys() | other.keys() if one.get(part) != other.get(part))
