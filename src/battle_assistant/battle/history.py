"""A battle's log. Undo adds a step and erases nothing."""

from collections import ChainMap
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import Any

from battle_assistant.battle.events import DICE_SOURCES, Move, Step
from battle_assistant.battle.state import State, fold


@dataclass
class History:
    """`standing` are the steps that no undo took back; `undone` holds what each undo took."""

    steps: list[Step] = field(default_factory=list)
    standing: list[Step] = field(default_factory=list)
    undone: list[list[Step]] = field(default_factory=list)

    @classmethod
    def of(cls, steps: Iterable[Step]) -> "History":
        history = cls()
        for step in steps:
            history.add(step)
        return history

    def add(self, step: Step) -> None:
        self.steps.append(step)
        if step.move.kind != "undo":
            self.standing.append(step)
        elif taken := self.last_tap():
            del self.standing[-len(taken) :]
            self.undone.append(taken)

    def last_tap(self) -> list[Step]:
        """The steps that an undo would take back. The first set-up always stays."""
        start = len(self.standing) - 1
        while start > 0 and self.standing[start].joined:
            start -= 1
        return self.standing[start:] if start > 0 else []

    def undone_decision(self, key: str) -> Any:
        """The answer that the last step undid, if any, with the fields of the forms in its tap."""
        if self.steps[-1].move.kind != "undo":
            return None
        first, *others = (step.move for step in self.undone[-1])
        if (first.kind, first.key, first.source) != ("answer", key, "player"):
            return None
        if not isinstance(first.value, dict):
            return first.value
        forms = [move.value for move in others if isinstance(move.value, dict)]
        return dict(ChainMap(first.value, *forms))

    def since_act(self, call: str) -> list[Step]:
        """The steps from the tap that started this action. Empty if no tap did."""
        start, is_found = Move(kind="act", key=call), False
        for at in range(len(self.standing) - 1, 0, -1):
            step = self.standing[at]
            is_found = is_found or (step.move == start and step.kept is None)
            if is_found and not step.joined:
                return self.standing[at:]
        return []

    def reopened(self, reveals: Collection[str | None]) -> dict[str, bool]:
        """The hidden choices that were made more than once, and whether after a reveal."""
        made: set[str] = set()
        again, is_revealed = {}, False
        for step in self.steps:
            for key in sealed_in([step]):
                if key in made:
                    again[key] = is_revealed
                made.add(key)
            is_revealed = is_revealed or (step.move.kind == "answer" and step.move.key in reveals)
        return again

    def state(self) -> State:
        return fold(event for step in self.standing for event in step.events)


def own_moves(steps: Iterable[Step]) -> list[Move]:
    """Without those that a correction has only repeated."""
    return [step.move for step in steps if step.kept is None]


def has_dice(steps: Iterable[Step]) -> bool:
    return any(move.source in DICE_SOURCES for move in own_moves(steps))


def sealed_in(steps: Iterable[Step]) -> list[str]:
    """The keys of the hidden choices that the players made in these steps."""
    events = (event for step in steps if step.kept is None for event in step.events)
    return [event.key for event in events if event.sealed_until]


def has_reveal(steps: Iterable[Step], state: State) -> bool:
    """Whether the steps opened a hidden choice. `state` is the one after them."""
    reveals = state.reveals()
    return any(move.kind == "answer" and move.key in reveals for move in own_moves(steps))
