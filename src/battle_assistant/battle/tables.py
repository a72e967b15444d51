"""Roll tables and rule packs, as far as all rule systems share them."""

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cached_property
from typing import Annotated, Any, Generic, Self, TypeVar

from pydantic import BeforeValidator, model_validator

from battle_assistant.battle.model import Entry, Id, Label, Model, Positive, Text
from battle_assistant.dice import Die, Odds, read_notation, totals
from battle_assistant.spelling import comparable, quoted, unknown
from battle_assistant.wording import Joined, Phrase, Refusal


def _read_dice(raw: object) -> str:
    rolled = read_notation(raw)
    return f"{len(rolled)}{rolled[0].id}"


def _read_span(raw: object) -> str:
    match = re.fullmatch(r"\s*([0-9]{1,3})\s*(?:[-–]\s*([0-9]{1,3})\s*)?", str(raw))
    if not match or int(match[1]) > int(match[2] or match[1]):
        raise Refusal(Phrase("{value} is not a result such as 7 or 4-6.", value=quoted(raw)))
    return "-".join(dict.fromkeys(str(int(end)) for end in match.groups() if end))


Notation = Annotated[str, BeforeValidator(_read_dice)]


class Row(Entry):
    roll: Annotated[str, BeforeValidator(_read_span)]
    # A further table that is rolled on at once.
    then: Id | None = None

    @cached_property
    def results(self) -> range:
        low, _, high = self.roll.partition("-")
        return range(int(low), int(high or low) + 1)


RowT_co = TypeVar("RowT_co", bound=Row, covariant=True)


class Table(Entry, Generic[RowT_co]):
    """Every possible total has exactly one row."""

    dice: Notation
    rows: Mapping[Id, RowT_co]

    @model_validator(mode="after")
    def _has_no_gap_or_overlap(self) -> Self:
        owners: dict[int, str] = {}
        for key, row in self.rows.items():
            for result in row.results:
                if result not in self.odds:
                    reason = Phrase("{dice} cannot roll {total}.", dice=self.dice, total=result)
                    raise Refusal(reason, ("rows", key, "roll"))
                if result in owners:
                    reason = Phrase(
                        "The rows {first} and {second} overlap at {total}.",
                        first=owners[result],
                        second=key,
                        total=result,
                    )
                    raise Refusal(reason, ("rows", key, "roll"))
                owners[result] = key
        if gaps := [result for result in self.odds if result not in owners]:
            raise Refusal(Phrase("No row covers {totals}.", totals=Joined(gaps)), ("rows",))
        return self

    @cached_property
    def rolled(self) -> tuple[Die, ...]:
        return read_notation(self.dice)

    @cached_property
    def odds(self) -> Odds:
        return totals(self.rolled)

    def in_order(self) -> list[tuple[str, RowT_co]]:
        return sorted(self.rows.items(), key=lambda item: item[1].results.start)

    def row_for(self, total: int) -> str:
        return next(key for key, row in self.rows.items() if total in row.results)

    def chance_of(self, key: str) -> Fraction:
        return sum((self.odds[result] for result in self.rows[key].results), Fraction(0))


class Topic(Model):
    """One entry of the rules look-up that is neither a table row nor an item."""

    chapter: Text
    name: Text
    text: Text


class Pack(Model):
    """A rule system's facts. `revision` rises whenever the same dice could give another result."""

    name: Text
    revision: Positive
    credit: Text
    aliases: tuple[Label, ...] = ()
    tables: Mapping[Id, Table[Row]] = {}
    topics: Mapping[Id, Topic] = {}
    # The key in files and stored packs. Code says `readings`.
    rulings: Mapping[Id, Text] = {}

    @property
    def readings(self) -> Mapping[str, Text]:
        """How we read the rules where they are silent."""
        return self.rulings

    @classmethod
    def ready_for_change(
        cls, part: str, entry: Mapping[str, object], change: Mapping[str, object]
    ) -> Mapping[str, object]:
        """A written entry that has several forms, in the one that a house table's change uses."""
        return entry

    def check_playable(self) -> None:
        """Refuses what some battle would fail on.

        This is no validator, as a stored battle must open with the pack that it has.
        """

    def must_keep(self, section: str, *ids: str) -> None:
        """For entries that the procedures look up by id. Without ids, any one will do."""
        place = tuple(section.split("."))
        entries: Any = self
        for key in place:
            entries = entries[key] if isinstance(entries, Mapping) else getattr(entries, key)
        for key in ids:
            if key not in entries:
                reason = Phrase(
                    "The rules rely on {key}. It can be changed, but not removed.", key=quoted(key)
                )
                raise Refusal(reason, (*place, key))
        if not entries:
            raise Refusal(Phrase("This must not be empty."), place)


def must_exist(mentioned: str | None, existing: Mapping[str, object], *place: str | int) -> None:
    """For a pack's own check that the ids it mentions are there."""
    if mentioned is not None and mentioned not in existing:
        raise Refusal(unknown(mentioned, existing), place)


def must_lie_between(value: int, low: int, high: int, *place: str) -> None:
    if not low <= value <= high:
        reason = Phrase("{value} is not between {low} and {high}.", value=value, low=low, high=high)
        raise Refusal(reason, place)


def must_avoid(entries: Iterable[str], meant_otherwise: Iterable[str], *place: str) -> None:
    """For ids that a procedure gives a meaning of its own."""
    for key in entries:
        if comparable(key) in map(comparable, meant_otherwise):
            reason = Phrase(
                "The id {key} has a meaning of its own here. "
                "Give this entry another id; its name may stay.",
                key=quoted(key),
            )
            raise Refusal(reason, (*place, key))
