"""What a rule procedure talks to.

A procedure is a plain function that reads top to bottom: `ask` for dice and choices, `decide` for
what follows from them. It is run again from the top after every move. Whatever is on record wins
over what the rules would say now, so a run only ever adds to a battle.
"""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Generic, TypedDict, TypeVar

from battle_assistant.battle.events import PREPARATION, SUMMARY, Event
from battle_assistant.battle.panels import Line, Thrown
from battle_assistant.battle.questions import Choice, Question, options_of
from battle_assistant.battle.rolls import Roll
from battle_assistant.battle.state import State
from battle_assistant.battle.tables import Row, Table
from battle_assistant.frozen import frozen
from battle_assistant.wording import Joined, Phrase, Refusal, Wording

T = TypeVar("T")
PackT = TypeVar("PackT")
SetupT = TypeVar("SetupT")


class Summary(TypedDict):
    """What every system's summary has: a side, `draw`, or None if there was no fight."""

    winner: str | None


class Unanswered(Exception):
    """Ends a run at the first question without an answer."""

    def __init__(self, question: Question[Any]) -> None:
        self.question = question


@frozen
class Asked:
    """A question on the way. Only an offer that nobody took up has no value."""

    question: Question[Any]
    value: Any
    open_offer: bool = False


@frozen
class Upshot:
    """An outcome on the way. `question` describes the values that a table ruling may give it."""

    question: Question[Any]
    value: Any
    why: Wording | None = None
    roll: Roll | None = None
    dice: Thrown = ()
    ruled: str | None = None
    on_record: bool = True
    by_the_rules: Any = None

    @property
    def remark(self) -> Wording | None:
        if self.ruled is None:
            return self.why
        return Phrase("table ruling: {reason}", reason=self.ruled)

    def line(self) -> Line:
        line, remark = self.question.line(self.value), self.remark
        # After a number, a dash would read as a minus.
        in_brackets = remark is not None and line.label is not None and isinstance(self.value, int)
        text = (
            Joined([line.text, " (", remark, ")"], "")
            if in_brackets
            else Joined([line.text, remark], " – ")
        )
        return Line(text, line.label, dice=self.dice)


@dataclass
class Play(Generic[PackT, SetupT]):
    """One run of one procedure. `call` is its key, such as `fog.2`."""

    pack: PackT
    setup: SetupT
    state: State
    call: str = PREPARATION
    events: list[Event] = field(default_factory=list)
    trail: list[Asked | Upshot] = field(default_factory=list)
    pending: Question[Any] | None = None
    marks: dict[str, Any] = field(default_factory=dict)

    def record(self, event: Event) -> None:
        self.events.append(event)
        self.state.apply(event)

    def _has_answer(self, question: Question[Any]) -> bool:
        shelved = self.state.shelved.get(question.key)
        if shelved:
            with suppress(Refusal):
                # A form that has gained a field would be filled in unseen, so it is asked again.
                if question.read(shelved.value) == shelved.value:
                    self.record(shelved)
        return question.key in self.state.answers

    def ask(self, question: Question[T]) -> T:
        if not self._has_answer(question):
            raise Unanswered(question)
        value: T = self.state.answers[question.key].value
        self.trail.append(Asked(question, value))
        return value

    def offer(self, question: Question[T], *, until: str | None) -> T | None:
        """A question that does not wait. Screens show it until the key `until` is answered.

        With no `until` they never show it, but a battle file's answer to it is still checked.
        """
        if self._has_answer(question):
            return self.ask(question)
        passed = until in self.state.answers or until in self.state.once_answered
        still_open = until is not None and not passed
        self.trail.append(Asked(question, None, still_open))
        return None

    def decide(
        self,
        question: Question[T],
        value: T,
        why: Wording | None = None,
        *,
        roll: Roll | None = None,
        dice: Thrown | None = None,
    ) -> T:
        """Put an outcome on record and return what stands, which may be a table ruling.

        `roll` is the roll it came from; `dice` are the ones to show, if not all of that roll.
        """
        key, by_the_rules = question.key, value
        if key not in self.state.outcomes:
            reason = ""
            if ruling := self.state.rulings.get(key):
                with suppress(Refusal):
                    value, reason = question.read(ruling.value), ruling.reason
            self.record(
                Event(kind="decided", key=key, value=value, procedure=self.call, reason=reason)
            )
        standing = self.state.outcomes[key]
        if dice is None:
            dice = roll.thrown(self.state.answers[roll.key].value) if roll else ()
        if roll and self.state.answers[roll.key].source == "counted":
            dice = ()
        ruled = standing.reason or None
        self.trail.append(
            Upshot(question, standing.value, why, roll, dice, ruled, by_the_rules=by_the_rules)
        )
        result: T = standing.value
        return result

    def unless_ruled(self, question: Question[T], value: T) -> T:
        """An outcome that others already show. It goes on record only with a table ruling."""
        if question.key in self.state.outcomes or question.key in self.state.rulings:
            return self.decide(question, value)
        self.trail.append(Upshot(question, value, on_record=False))
        return value

    def roll_on(
        self,
        table: Table[Row],
        key: str,
        label: Wording | None = None,
        by: str | None = None,
        about: object = None,
    ) -> str:
        """Roll on a table and return the id of the row."""
        roll = Roll(
            key, label or table.name, table.rolled, table=table, help=table.text, by=by, about=about
        )
        total = sum(self.ask(roll))
        found = table.row_for(total)
        text = table.rows[found].text
        outcome = Choice(key, roll.label, options_of(dict(table.in_order())))
        return self.decide(outcome, found, text and Phrase(text, total=total), roll=roll)

    def mark(self, key: str, value: Any) -> None:
        """Set a tracker when this action finishes."""
        self.marks[key] = value

    def conclude(self, summary: Summary) -> None:
        if SUMMARY not in self.state.outcomes:
            self.record(Event(kind="decided", key=SUMMARY, value=summary, procedure=self.call))

    @property
    def upshots(self) -> list[Upshot]:
        return [entry for entry in self.trail if isinstance(entry, Upshot) and entry.on_record]

    def outcome(self, key: str, otherwise: Any = None) -> Any:
        """What stands under a key, or `otherwise` while that is undecided."""
        return self.state.outcome(key, otherwise)

    def upshot(self, key: str) -> Upshot | None:
        return next((found for found in self.upshots if found.question.key == key), None)

    def lines_of(self, *keys: str) -> list[Line]:
        """The lines of those upshots that the run has come to."""
        return [upshot.line() for upshot in map(self.upshot, keys) if upshot]
