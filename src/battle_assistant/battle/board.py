"""What is open to the players between the first turn and the ending, in any order."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from battle_assistant.battle.model import Side
from battle_assistant.battle.panels import Line, Panel
from battle_assistant.battle.questions import Question
from battle_assistant.wording import Wording


@dataclass(frozen=True)
class Action:
    """Starts a procedure. The call `fog.2` runs the system's procedure `fog`."""

    call: str
    label: Wording
    detail: Wording | None = None
    has_dice: bool = True


@dataclass(frozen=True)
class Trackers:
    """Values that the players set directly. A field's default holds until they do.

    `parts` are too many to show at once: the players choose one to see its fields. A part's
    `section` is its place on the fortress among the panels, and its `rules` say what applies there.
    """

    title: Wording
    fields: Sequence[Question[Any]]
    panels: Sequence[Panel] = ()
    parts: Callable[[], Sequence["Trackers"]] | None = None
    section: str = ""
    rules: Callable[[], Sequence[Panel]] | None = None


@dataclass(frozen=True)
class Clock:
    round: int
    rounds: int
    side: Side


@dataclass(frozen=True)
class Board:
    """`turn` is the tracker that the main button raises by one, while `next_turn` labels it.

    `due` stays listed once it is done, to show its result. `decided` is true when the trackers
    already end the battle. `clock` is None where nobody counts the rounds. `rules` are those
    that any turn may need. Once the battle is over, the trackers answer the ending's questions
    with the keys in `closing`.
    """

    title: Wording
    conditions: Sequence[Line] = ()
    reminders: Sequence[Line] = ()
    due: Sequence[Action] = ()
    on_demand: Sequence[Action] = ()
    trackers: Sequence[Trackers] = ()
    standing: Wording | None = None
    decided: bool = False
    turn: Question[int] | None = None
    next_turn: Wording | None = None
    clock: Clock | None = None
    rules: Sequence[Panel] = ()
    # One tap away, and worked out only then.
    all_rules: Callable[[], Sequence[Panel]] | None = field(default=None, kw_only=True)
    closing: Sequence[str] = ()

    def action(self, call: str) -> Action | None:
        return next((one for one in (*self.due, *self.on_demand) if one.call == call), None)

    def tracker(self, key: str) -> Question[Any] | None:
        return next((one for one in self.all_trackers() if one.key == key), None)

    def all_trackers(self) -> Iterator[Question[Any]]:
        yield from [self.turn] if self.turn else ()
        for group in self.trackers:
            yield from group.fields
        for group in self.trackers:
            for part in group.parts() if group.parts else ():
                yield from part.fields
