"""What the rules can ask, apart from dice and the siege shop.

A question reads a raw answer, typed or from a file, into its JSON value, or refuses it. The same
kinds describe set-up fields, trackers and the values that a table ruling may override.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY
from typing import Any, Generic, TypeVar

from battle_assistant.battle.model import Entry, Side, Text
from battle_assistant.battle.panels import Line, Panel
from battle_assistant.battle.tables import must_lie_between
from battle_assistant.frozen import frozen
from battle_assistant.spelling import (
    find_id,
    needs_keys,
    quoted,
    read_line,
    read_whole,
    read_yes_no,
)
from battle_assistant.wording import Joined, Phrase, Refusal, Wording

T = TypeVar("T")


@frozen
class Question(Generic[T]):
    """`sealed_until` is the key of the notice before which nobody else may see the answer.

    After a correction, an answer is kept only if it and its question read the same. `subject`
    stands in for a key that is only a running number, and `about` is whatever else the question
    concerns and its label does not say. `doubt` says why an answer cannot be true yet. `side` is
    whose colour it has. `sentence` tells an answer for which label and value would read badly.
    """

    key: str
    label: Wording
    _: KW_ONLY
    help: Wording | None = None
    by: str | None = None
    sealed_until: str | None = None
    context: Callable[[], Sequence[Panel]] | None = None
    side: Side | None = None
    subject: str = ""
    about: object = None
    doubt: Callable[[T], Wording | None] | None = None
    sentence: Callable[[T], Wording | None] | None = None

    def as_sentence(self, value: T) -> Wording | None:
        return self.sentence(value) if self.sentence else None

    def line(self, value: T) -> Line:
        sentence = self.as_sentence(value)
        return Line(sentence) if sentence else Line(self.describe(value), self.label)

    def told(self, value: T) -> Wording:
        return self.as_sentence(value) or Joined([self.label, self.describe(value)], ": ")

    def doubts(self, value: T) -> bool:
        return self.doubt is not None and self.doubt(value) is not None

    def read(self, raw: object) -> T:
        raise NotImplementedError

    def describe(self, value: T) -> Wording:
        raise NotImplementedError

    def fallback(self) -> T:
        """The answer that a screen starts with, and that `play --auto` takes."""
        raise NotImplementedError


@frozen
class Option:
    id: str
    label: Wording
    detail: Wording | None = None
    locked: Wording | None = None
    aliases: Sequence[str] = ()
    icon: str = ""
    side: Side | None = None

    @property
    def spellings(self) -> list[str]:
        names = (self.label.en, self.label.de) if isinstance(self.label, Text) else ()
        return [name for name in (*names, *self.aliases) if name]


def options_of(entries: Mapping[str, Entry], *, detailed: bool = False) -> list[Option]:
    return [
        Option(key, entry.name, entry.text if detailed else None, aliases=entry.aliases, icon=key)
        for key, entry in entries.items()
    ]


def _open_option(raw: object, options: Sequence[Option]) -> str:
    found = find_id(raw, {option.id: option.spellings for option in options})
    option = next(option for option in options if option.id == found)
    if option.locked:
        raise Refusal(Joined([option.label, option.locked], ": "))
    return found


def _label_of(value: str, options: Sequence[Option]) -> Wording:
    return next((option.label for option in options if option.id == value), value)


@frozen
class Choice(Question[str]):
    """Without a default, the first open option is it. A `required` set-up field starts empty."""

    options: Sequence[Option]
    default: str | None = None
    required: bool = False

    def read(self, raw: object) -> str:
        return _open_option(raw, self.options)

    def describe(self, value: str) -> Wording:
        return _label_of(value, self.options)

    def fallback(self) -> str:
        still_open = [option.id for option in self.options if not option.locked]
        return self.default if self.default in still_open else still_open[0]


@frozen
class Several(Question[list[str]]):
    options: Sequence[Option]

    def read(self, raw: object) -> list[str]:
        chosen = raw if isinstance(raw, list | tuple) else [raw]
        return list(dict.fromkeys(_open_option(one, self.options) for one in chosen))

    def describe(self, value: list[str]) -> Wording:
        return Joined(_label_of(one, self.options) for one in value) or Phrase("none")

    def fallback(self) -> list[str]:
        return []


@frozen
class Number(Question[int]):
    low: int = 0
    high: int = 100_000
    default: int | None = None
    step: int = 1
    presets: Sequence[int] = ()

    def read(self, raw: object) -> int:
        number = read_whole(raw)
        must_lie_between(number, self.low, self.high)
        return number

    def describe(self, value: int) -> Wording:
        return value

    def fallback(self) -> int:
        return self.low if self.default is None else self.default


@frozen
class Flag(Question[bool]):
    """The label says what a yes means, and `denial` a no. `locked` says why it cannot be yes."""

    default: bool = False
    locked: Wording | None = None
    denial: Wording | None = None

    def as_sentence(self, value: bool) -> Wording | None:
        return super().as_sentence(value) or (self.label if value else self.denial)

    def read(self, raw: object) -> bool:
        value = read_yes_no(raw)
        if value and self.locked:
            raise Refusal(self.locked)
        return value

    def describe(self, value: bool) -> Wording:
        return Phrase("yes") if value else Phrase("no")

    def fallback(self) -> bool:
        return self.default


@frozen
class Words(Question[str]):
    """A typed text.

    `blank` is what an empty answer means. One that `is_claim` names a place on the map.
    """

    default: str = ""
    longest: int = 80
    blank: Wording | None = None
    is_claim: bool = False

    def read(self, raw: object) -> str:
        return read_line(raw, self.longest)

    def describe(self, value: str) -> Wording:
        return value or Phrase("not named")

    def fallback(self) -> str:
        return self.default


def read_keyed(
    raw: object, readers: Mapping[str, Callable[[object], T]], names: Mapping[str, Sequence[str]]
) -> dict[str, T]:
    """A mapping whose keys may be spelt by `names`, each value read by its key's reader."""
    if not isinstance(raw, Mapping):
        raise Refusal(needs_keys(raw))
    values: dict[str, T] = {}
    for spelling, value in raw.items():
        try:
            key = find_id(spelling, {key: names.get(key, ()) for key in readers})
            if key in values:
                raise Refusal(Phrase("The key {key} is given twice.", key=quoted(key)))
            values[key] = readers[key](value)
        except Refusal as refusal:
            raise refusal.under(str(spelling)) from None
    return values


@frozen
class Form(Question[dict[str, Any]]):
    """Several fields answered together. `check` refuses values that cannot all be true.

    One that `may_stay` as it is is left so by players who skip the setting up of the table.
    """

    fields: Sequence[Question[Any]]
    check: Callable[[Mapping[str, Any]], None] | None = None
    preview: Callable[[Mapping[str, Any]], Sequence[Panel]] | None = None
    may_stay: bool = False

    def read(self, raw: object) -> dict[str, Any]:
        values = self.fallback() | read_keyed(raw, {f.key: f.read for f in self.fields}, {})
        if self.check:
            self.check(values)
        return values

    def describe(self, value: dict[str, Any]) -> Wording:
        given = (f for f in self.fields if f.key in value)
        return Joined((f.told(value[f.key]) for f in given), "; ")

    def fallback(self) -> dict[str, Any]:
        return {field.key: field.fallback() for field in self.fields}


@frozen
class Notice(Question[bool]):
    """Something to read or do before going on. It decides nothing, so scripts pass over it.

    Players who know what to do may pass all the notices of a `series` at once. One that is read
    `in_passing` takes no tap: the page of the next question shows it.
    """

    button: Wording
    series: str = ""
    in_passing: bool = False

    def read(self, raw: object) -> bool:
        return True

    def describe(self, value: bool) -> Wording:
        return ""

    def fallback(self) -> bool:
        return True


@frozen
class Briefing(Notice):
    """The notice that shows the system's briefing. Players may stop here for days."""
