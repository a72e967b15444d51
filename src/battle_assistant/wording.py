"""Text that is put into the reader's language only when it is shown.

The lower layers build these values and never know the language; `text.language.say` renders them.
"""

from collections.abc import Iterable
from typing import Protocol, TypeAlias


class Bilingual(Protocol):
    """Rule text that carries its own translations."""

    def in_language(self, language: str) -> str: ...


class _ByValue:
    """Equal when all their slots are, so that a renderer can tell what has not changed."""

    __slots__: tuple[str, ...] = ()

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and all(
            getattr(self, name) == getattr(other, name) for name in self.__slots__
        )

    def __hash__(self) -> int:
        return hash(
            tuple(one for name in self.__slots__ if type(one := getattr(self, name)) is str)
        )


class Phrase(_ByValue):
    """A template with `{name}` gaps: an English catalogue entry, or rule text."""

    __slots__ = ("template", "values")

    def __init__(self, template: str | Bilingual, /, **values: "Wording") -> None:
        self.template = template
        self.values = values

    def __repr__(self) -> str:
        return f"Phrase({self.template!r}, {self.values!r})"


class Plural(_ByValue):
    """A catalogue entry whose form depends on a number, which fills the gap `{count}`."""

    __slots__ = ("count", "many", "one", "values")

    def __init__(self, one: str, many: str, count: int, /, **values: "Wording") -> None:
        self.one = one
        self.many = many
        self.count = count
        self.values = values


class Joined(_ByValue):
    """Several wordings in a row. Parts that are None are left out."""

    __slots__ = ("parts", "separator")

    def __init__(self, parts: Iterable["Wording | None"], separator: str = ", ") -> None:
        self.parts = tuple(part for part in parts if part is not None and part != "")
        self.separator = separator

    def __bool__(self) -> bool:
        return bool(self.parts)


# A plain string is the user's own text, and is never translated or searched for gaps.
Wording: TypeAlias = str | int | Phrase | Plural | Joined | Bilingual

Place: TypeAlias = tuple[str | int, ...]


class Refusal(ValueError):
    """Input that cannot be accepted, with the reason and, for nested input, the keys down to it."""

    def __init__(self, reason: Wording, place: Place = ()) -> None:
        super().__init__(reason)
        self.reason = reason
        self.place = place

    def under(self, *keys: str | int) -> "Refusal":
        return Refusal(self.reason, (*keys, *self.place))


def listed(parts: Iterable[Wording]) -> Wording:
    """As in a sentence: "a, b and c"."""
    every = list(parts)
    if len(every) < 2:
        return Joined(every)
    return Phrase("{others} and {last}", others=Joined(every[:-1]), last=every[-1])


def battle_title(attacker: str, defender: str, territory: str = "") -> Wording:
    pairing = Phrase("{attacker} against {defender}", attacker=attacker, defender=defender)
    return Joined([pairing, territory], " · ")


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"
