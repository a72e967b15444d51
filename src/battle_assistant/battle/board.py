"""What is open to the players between the first turn and the ending, in any order."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, field
from typing import Any, Literal

from battle_assistant.battle.model import Side
from battle_assistant.battle.panels import Figure, Line, Panel
from battle_assistant.battle.questions import Flag, Question
from battle_assistant.frozen import frozen
from battle_assistant.wording import Joined, Phrase, Wording


@frozen
class Action:
    """Starts a procedure. The call `fog.2` runs the system's procedure `fog`.

    The result of one that `sets_a_condition` shows among the board's conditions, and nowhere else.
    `spared_by` is a tracker that makes it needless, for the players to set in its place.
    """

    call: str
    label: Wording
    detail: Wording | None = None
    has_dice: bool = True
    _: KW_ONLY
    sets_a_condition: bool = False
    spared_by: Flag | None = None


@frozen
class Trackers:
    """Values that the players set directly. A field's default holds until they do.

    `parts` are too many to show at once: the players choose one to see its fields. A part's
    `section` is its place on the fortress among the panels, and its `rules` say what applies there.
    A turn has those `in-sight` on its screen, and the others one tap `away`. Each flag of those
    `at-hand` is a button, if there is room.
    """

    title: Wording
    fields: Sequence[Question[Any]]
    panels: Sequence[Panel] = ()
    parts: Callable[[], Sequence["Trackers"]] | None = None
    section: str = ""
    rules: Callable[[], Sequence[Panel]] | None = None
    kept: Literal["in-sight", "at-hand", "away"] = field(default="in-sight", kw_only=True)


@frozen
class Clock:
    round: int
    rounds: int
    side: Side


@frozen
class Board:
    """What the screen of a turn shows.

    `turn` is the tracker that the main button raises by one, while `next_turn` labels it.
    `due` stays listed once it is done, to show its result, and `reminders` are due without a roll.
    `conditions` are in force. `decided` is true when the trackers already end the battle. `clock`
    is None where nobody counts the rounds. `rules` fill a turn in which little happens. Once the
    battle is over, the trackers answer the ending's questions with the keys in `closing`.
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
    goal: Wording = ""
    table: Sequence[Panel] = ()
    # By key, the trackers whose value follows from others, whatever they were set to.
    settled: Mapping[str, object] = field(default_factory=dict)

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


def once_flag(
    key: str, player: str, ability: Wording, side: Side, rule: Wording | None = None
) -> Flag:
    """A tracker for what a player may do once a battle, with words for used and unused."""
    used = Phrase("{player}: {ability} used", player=player, ability=ability)
    unused = Phrase("{player}: use {ability}", player=player, ability=ability)
    return Flag(key, used, denial=unused, help=rule, side=side)


def figure_line(figure: Figure) -> Line:
    """A condition as a figure, with the line that stands for it where there is no large type."""
    return Line(Joined([figure.value, figure.remark], " – "), figure.label, figures=[figure])
