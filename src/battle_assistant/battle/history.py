"""A battle's log. Undo adds a step and erases nothing."""

from collections.abc import Iterable
from dataclasses import dataclass, field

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

    def state(self) -> State:
        return fold(event for step in self.standing for event in step.events)


def own_moves(steps: Iterable[Step]) -> list[Move]:
    """Without those that a correction has only repeated."""
    return [step.move for step in steps if step.kept is None]


def has_dice(steps: Iterable[Step]) -> bool:
    return any(move.source in DICE_SOURCES for move in own_moves(steps))


def has_reveal(steps: Iterable[Step], state: State) -> bool:
    """Whether the steps opened a hidden choice. `state` is the one after them."""
    reveals = state.reveals()
    return any(move.kind == "answer" and move.key in reveals for move in own_moves(steps))
