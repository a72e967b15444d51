"""A builder's JSON, read by the few keys that matter, as builders add keys all the time."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from battle_assistant.spelling import needs_keys, quoted, read_yes_no
from battle_assistant.wording import Phrase, Place, Refusal

_LARGEST = 1_000_000
_LONGEST_TEXT = 1500
_DECIMAL = re.compile(r"-?[0-9]{1,7}(?:\.[0-9]{1,20})?")


@dataclass(slots=True)
class JsonEntry:
    """Whatever bears on the points is refused if it has the wrong type, never passed over."""

    data: Mapping[str, Any]
    place: Place = ()

    def has(self, key: str) -> bool:
        return self.data.get(key) not in (None, "")

    def text(self, key: str) -> str:
        value = self.data.get(key)
        return value[:_LONGEST_TEXT] if isinstance(value, str) else ""

    def texts(self, key: str) -> list[str]:
        """One text, or a list of them."""
        value = self.data.get(key)
        values = value if isinstance(value, list) else [value]
        return [text for text in values if isinstance(text, str) and text]

    def flag(self, key: str) -> bool:
        value = self.data.get(key)
        if not (isinstance(value, str) and value):
            return bool(value)
        try:
            return read_yes_no(value)
        except Refusal as refusal:
            raise refusal.under(*self.place, key) from None

    def number(self, key: str) -> float:
        """Zero where the key is missing."""
        if not self.has(key):
            return 0
        value = self.data[key]
        if isinstance(value, str) and _DECIMAL.fullmatch(value.strip()):
            value = float(value)
        if type(value) not in (int, float) or not abs(value) <= _LARGEST:
            raise self.impossible(key)
        return float(value)

    def count(self, key: str) -> int:
        number = self.number(key)
        if number < 0 or number % 1:
            raise self.impossible(key)
        return int(number)

    def impossible(self, key: str) -> Refusal:
        cause = Phrase("{value} is not possible here.", value=quoted(self.data[key]))
        return Refusal(cause, (*self.place, key))

    def child(self, key: str) -> "JsonEntry":
        value = self.data.get(key)
        return JsonEntry(value if isinstance(value, dict) else {}, (*self.place, key))

    def children(self, key: str) -> Iterator["JsonEntry"]:
        values = self.data.get(key)
        if not values:
            return
        if not isinstance(values, list):
            raise self.impossible(key)
        for at, value in enumerate(values):
            if isinstance(value, dict):
                yield JsonEntry(value, (*self.place, key, at))
            elif value is not None:
                cause = needs_keys(value)
                raise Refusal(cause, (*self.place, key, at))
