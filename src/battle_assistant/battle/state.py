"""A battle's state: a fold over its events that reads no rule."""

from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import dataclass, field
from typing import Any

from battle_assistant.battle.events import PREPARATION, SUMMARY, Event
from battle_assistant.battle.keys import Key, series_of


@dataclass
class State:
    setup: Any = None
    answers: dict[str, Event] = field(default_factory=dict)
    shelved: dict[str, Event] = field(default_factory=dict)
    outcomes: dict[str, Event] = field(default_factory=dict)
    rulings: dict[str, Event] = field(default_factory=dict)
    marks: dict[str, Any] = field(default_factory=dict)
    running: list[str] = field(default_factory=list)
    finished: dict[str, None] = field(default_factory=dict)
    # The choices that a tracker has stood at, and the keys that were answered before a restart.
    once_marked: frozenset[tuple[str, str]] = frozenset()
    once_answered: frozenset[str] = frozenset()

    def apply(self, event: Event) -> None:
        key = event.key
        match event.kind:
            case "set-up":
                self.setup = event.value
            case "answered":
                self.answers[key] = event
                self.shelved.pop(key, None)
            case "shelved" if key in self.answers:
                self.shelved[key] = self.answers.pop(key)
            case "decided":
                self.outcomes[key] = event
            case "withdrawn":
                self.outcomes.pop(key, None)
            case "ruled":
                self.rulings[key] = event
            case "marked":
                self._mark(key, event.value)
            case "restarted":
                fresh = State(self.setup, once_answered=self.once_answered.union(self.answers))
                vars(self).update(vars(fresh))
            case "began":
                self.running = [*(other for other in self.running if other != key), key]
                self.finished.pop(key, None)
            case "finished":
                self.running = [other for other in self.running if other != key]
                if key != PREPARATION:
                    self.finished[key] = None

    def _mark(self, key: str, value: object) -> None:
        self.marks[key] = value
        if isinstance(value, str):
            self.once_marked |= {(key, value)}

    def copy(self) -> "State":
        return State(**{name: copy(part) for name, part in vars(self).items()})

    def outcome(self, key: str, otherwise: Any = None) -> Any:
        """What stands under a key from a log. Rules use `Play.outcome`, which tests check."""
        return self.outcomes[key].value if key in self.outcomes else otherwise

    def answer(self, key: str, otherwise: Any = None) -> Any:
        """An answer that everybody may see."""
        visible = key in self.answers and not self.is_sealed(key)
        return self.answers[key].value if visible else otherwise

    def reveals(self) -> set[str | None]:
        """The keys of the notices that open hidden answers."""
        return {answer.sealed_until for answer in self.answers.values()}

    def is_sealed(self, key: str) -> bool:
        reveal = self.answers[key].sealed_until if key in self.answers else None
        return reveal is not None and reveal not in self.answers

    def next_call(self, call_for: Callable[[int], Key]) -> str:
        """The next use of a procedure that can be used again and again."""
        series = series_of(call_for(1).key)
        return call_for(sum(key.startswith(f"{series}.") for key in self.finished) + 1).key

    @property
    def summary(self) -> dict[str, Any] | None:
        """The result, once the battle has ended."""
        summary: dict[str, Any] | None = self.outcome(SUMMARY)
        return summary


def fold(events: Iterable[Event]) -> State:
    state = State()
    for event in events:
        state.apply(event)
    return state
