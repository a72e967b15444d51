"""The units, characters and mounts in `data/armies/troop-types.tsv`, by name."""

import re
from collections import defaultdict
from functools import cache, lru_cache
from typing import NamedTuple

from battle_assistant.files.folders import shipped
from battle_assistant.frozen import frozen
from battle_assistant.spelling import comparable

# Builders disagree on these words and on the plural, as in `Orc Mob`, `Orc Mobs` and `Orcs`.
_FILLER = re.compile(r"\b(?:the|(?:mob|herd|pack|herde)[sn]?)\b", re.IGNORECASE)
_PLURAL = re.compile(r"(?<=\w{3})s\b|(?<=m)[ae]n\b", re.IGNORECASE)
_IN_BRACKETS = re.compile(r"[()\[\]]")
_WORD = re.compile(r"[^\W\d_]+")
_LONGEST_NAME = 5
# A larger number before a name counts a regiment's models.
MOST_ALIKE = 6


class _Row(NamedTuple):
    troop_type: str
    role: str
    faction: str


@frozen
class Known:
    """One that `is_sure` has the same troop type wherever the table has its name."""

    troop_type: str
    role: str
    is_sure: bool = True


def _key(name: str, is_loose: bool) -> str:
    return comparable(_PLURAL.sub("", _FILLER.sub("", name)) if is_loose else name)


@cache
def _table(*, is_loose: bool) -> dict[str, list[_Row]]:
    rows = defaultdict(list)
    for line in (shipped("data") / "armies" / "troop-types.tsv").read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            troop_type, role, faction, *names = line.split("\t")
            for name in names:
                rows[_key(name, is_loose)].append(_Row(troop_type, role, faction))
    return dict(rows)


def _rows(name: str) -> list[_Row]:
    exact = _table(is_loose=False).get(_key(name, False))
    loose, key = _table(is_loose=True), _key(name, True)
    # The German plurals, as in `Großkanonen` and `Katapulte`.
    singular = key[:-1] if key.endswith(("n", "e")) else key
    return exact or loose.get(key) or [row for row in loose.get(singular, ()) if _is_alone(row)]


def _is_alone(row: _Row | Known) -> bool:
    return row.role == "character" or row.troop_type in ("war-machine", "monster")


@lru_cache(maxsize=512)
def known_unit(name: str, faction: str | None = None) -> Known | None:
    """Also beside a remark or a nickname in brackets. Some mounts fight on their own too."""
    rows = next(filter(None, map(_rows, [name, *_IN_BRACKETS.split(name)[:2]])), [])
    rows = [row for row in rows if row.faction == faction] or rows
    rows = [row for row in rows if row.role != "mount"] or rows
    if not rows:
        return None
    is_sure = len({row.troop_type for row in rows}) == 1 and rows[0].role != "mount"
    return Known(rows[0].troop_type, rows[0].role, is_sure)


def is_unit_name(name: str) -> bool:
    """False for a mount, which stands among a character's options."""
    known = known_unit(name[:100])
    return known is not None and known.role != "mount"


def stands_alone(name: str) -> bool:
    """Whether each model of this name is a unit: a war machine, a monster or a character."""
    known = known_unit(name[:100])
    return known is not None and _is_alone(known)


def has_cavalry_in(name: str) -> bool:
    """For a name that the table has only in part, such as that of a regiment's chieftain."""
    words = _WORD.findall(name)
    spans = ((at, size) for size in range(_LONGEST_NAME, 0, -1) for at in range(len(words)))
    parts = (" ".join(words[at : at + size]) for at, size in spans if at + size <= len(words))
    return any(row.troop_type == "cavalry" for row in next(filter(None, map(_rows, parts)), []))


def is_whole_name(name: str) -> bool:
    return comparable(name[:100]) in _table(is_loose=False)


def mount_type(*options: str) -> str | None:
    """The troop type of the first mount among the options."""
    rows = (row for option in options for row in _table(is_loose=False).get(comparable(option), ()))
    return next((row.troop_type for row in rows if row.role == "mount"), None)
