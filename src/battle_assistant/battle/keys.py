"""Stored keys that hold arguments, such as `move.siege-tower.1.3`.

A form such as `move.{item}.{number}.{round}` both makes a key and reads it.
"""

import re
from collections.abc import Mapping
from dataclasses import Field, fields
from functools import cache
from typing import ClassVar, Self

from battle_assistant.battle.model import SIDES, Side
from battle_assistant.frozen import frozen

_GAP = re.compile(r"\{(\w+)\}")
_SIDE = "|".join(SIDES)
_NUMBER = "[0-9]+"
# An id from a house table may have dots in it.
_ID = ".+"


def pattern_of(form: str, gaps: Mapping[str, str]) -> re.Pattern[str]:
    parts = _GAP.split(form)
    parts[::2] = map(re.escape, parts[::2])
    parts[1::2] = (f"(?P<{gap}>{gaps.get(gap, _ID)})" for gap in parts[1::2])
    return re.compile("".join(parts))


@frozen
class Key:
    """The arguments in a stored key. Each field is a side, an `int` or an id."""

    form: ClassVar[str]

    @property
    def key(self) -> str:
        return self.form.format_map(vars(self))

    @classmethod
    def found_in(cls, key: str) -> Self | None:
        """None if the key has another form."""
        pattern, numbers = _reader(cls.form, fields(cls))
        if not (match := pattern.fullmatch(key)):
            return None
        given = match.groupdict().items()
        return cls(**{name: int(text) if name in numbers else text for name, text in given})

    @classmethod
    def read(cls, key: str) -> Self:
        if (found := cls.found_in(key)) is None:
            raise ValueError(f"{key!r} does not have the form {cls.form}")
        return found


@cache
def _reader(form: str, gaps: tuple[Field[object], ...]) -> tuple[re.Pattern[str], set[str]]:
    numbers = {field.name for field in gaps if field.type is int}
    sides = {field.name: _SIDE for field in gaps if field.type is Side}
    return pattern_of(form, dict.fromkeys(numbers, _NUMBER) | sides), numbers


def procedure_of(call: str) -> str:
    """A call, or the form of one, starts with the name of its procedure."""
    return call.partition(".")[0]


def series_of(call: str) -> str:
    """A call without its number."""
    return call.rpartition(".")[0]
