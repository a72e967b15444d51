"""What is due in a turn: its rolls, one at a time on one pad, and what happens without a roll."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from battle_assistant.battle.board import Action, Board
from battle_assistant.battle.events import PREPARATION, Move
from battle_assistant.battle.panels import Line, Throw, notes
from battle_assistant.battle.play import Asked, Upshot
from battle_assistant.battle.rolls import Roll
from battle_assistant.dice import D6
from battle_assistant.presenters.battle.corrections import correct, dice_to_mend, mend_button
from battle_assistant.presenters.battle.dice_entry import DiceEntry
from battle_assistant.presenters.battle.moves import Moves
from battle_assistant.presenters.parts import Button, Group, Panels, Part, Text
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Wording

# Its pad keeps the place while no roll is due.
_NO_ROLL = Roll("", "", [D6])


def _nothing(*_given: object) -> None:
    """The intent of a part that only keeps its place."""


def _task(action: Action) -> Wording:
    return Joined([action.label, action.detail], ": ")


def _slot(button: Button, is_needed: object) -> Group:
    return Group(f"{button.id}-slot", [button], vacant=not is_needed)


class _Rolled(NamedTuple):
    call: str
    asked: Asked
    roll: Roll
    is_real: bool


def _last_roll(moves: Moves, board: Board) -> _Rolled | None:
    """This turn's last roll, or the one that has led to the first turn."""
    battle = moves.battle
    for step in reversed(moves.session.history.standing):
        key, answer = step.move.key, battle.state.answers.get(step.move.key)
        if board.turn and key == board.turn.key:
            break
        if step.move.kind != "answer" or answer is None:
            continue
        for asked in battle.look_back(answer.procedure).trail:
            roll = asked.question
            if isinstance(asked, Asked) and isinstance(roll, Roll) and roll.key == key:
                return _Rolled(answer.procedure, asked, roll, answer.source == "real")
        if answer.procedure == PREPARATION:
            break
    return None


class Due:
    """The card of what is due. Its parts never change, so that a terminal makes no new widgets."""

    def __init__(self, moves: Moves, board: Board) -> None:
        self._moves, self._board = moves, board
        self.open = [one for one in board.due if one.call not in moves.battle.state.finished]
        self._entry, self._last = self._new_entry(), _last_roll(moves, board)

    def card(self) -> Group:
        lines = [*self._waiting(), *self._results(), *self._board.reminders]
        parts: list[Part] = [
            Text("due-now", _("Now"), "heading"),
            self._next_roll(),
            *self._real_dice(),
            Panels("due-lines", notes(None, lines, folds="lines"), columns=False),
            self._other_ways(),
        ]
        return Group("due", parts, "due", vacant=not (lines or self.open or self._last))

    def _new_entry(self) -> DiceEntry | None:
        """The next roll's entry. None if it asks something first, or has dice other than D6."""
        if not self.open:
            return None
        moves, call = self._moves, self.open[0].call
        roll = moves.battle.after(Move(kind="act", key=call))[0].question
        if not (isinstance(roll, Roll) and set(roll.dice) == {D6}):
            return None
        return DiceEntry(
            roll,
            lambda faces: moves.act(call, faces=faces),
            moves.session.draft(roll.key),
            partial(moves.session.keep_draft, roll.key),
            lambda faces: moves.act(call, faces=moves.session.finished(roll, faces)),
        )

    def _next_roll(self) -> Group:
        entry = self._entry or DiceEntry(_NO_ROLL, _nothing, None, _nothing)
        action = self.open[0] if self.open else Action("", "")
        line = Line(_task(action), tone="strong", dice=[(D6, x) for x in entry.faces if x])
        told = Panels("next-roll", notes(None, [line]), columns=False)
        return Group(
            "rolling",
            [told, entry.pad([self._app_roll("roll", action)])],
            vacant=self._entry is None,
        )

    def _app_roll(self, name: str, action: Action) -> Button:
        by_app = partial(self._moves.act, action.call, app_dice=True)
        return Button(name, _("Roll for us"), by_app, key="w", rolls=True)

    def _other_ways(self) -> Group:
        moves, action = self._moves, self.open[0] if self.open else Action("", "")
        spare, has_no_pad = action.spared_by, self.open and not self._entry
        mark = partial(moves.mark, spare.key if spare else "", True)
        label, everything = _("Roll everything"), moves.roll_everything
        slots = [
            _slot(self._app_roll("start", action), has_no_pad),
            _slot(
                Button("own-dice", _("Own dice"), partial(moves.act, action.call), key="d"),
                has_no_pad,
            ),
            _slot(Button("spare", say(spare.label if spare else ""), mark, key="f"), spare),
            _slot(Button("later", _("Later"), self._put_off, key="l"), self.open[1:]),
            _slot(Button("roll-all", label, everything, key="a", rolls=True), self.open[1:]),
        ]
        return Group("other-ways", slots, "row", vacant=all(one.vacant for one in slots))

    def _put_off(self) -> None:
        self.open.append(self.open.pop(0))
        self._entry = self._new_entry()

    def _waiting(self) -> Iterator[Line]:
        if self.open and not self._entry:
            yield Line(_task(self.open[0]), tone="next")
        if waiting := Joined(action.label for action in self.open[1:]):
            yield Line(_("Then: {rolls}", rolls=waiting), tone="open")

    def _made(self) -> Iterator[tuple[Upshot, Line]]:
        """This turn's results. The last roll on demand stays too, so that nothing moves up."""
        made, last = [one for one in self._board.due if one not in self.open], self._last
        if last and not self._board.action(last.call):
            made.append(Action(last.call, ""))
        for action in made:
            upshots = self._moves.battle.look_back(action.call).upshots
            for upshot in upshots[-1:] if action.call == PREPARATION else upshots:
                is_told = action.sets_a_condition and not upshot.ruled
                yield upshot, Line(action.label, dice=upshot.dice) if is_told else upshot.line()

    def _is_beside_its_dice(self, upshot: Upshot) -> bool:
        last = self._last
        return bool(last and last.is_real and upshot.roll and upshot.roll.key == last.roll.key)

    def _results(self) -> Iterator[Line]:
        made = self._made()
        return (
            replace(line, tone="done") for one, line in made if not self._is_beside_its_dice(one)
        )

    def _real_dice(self) -> Iterator[Part]:
        """The real dice that were entered last. A tap on one of them mends it."""
        throws, dice, mend = [], {}, None
        if (last := self._last) and last.is_real:
            roll, mend = last.roll, partial(correct, self._moves, last.asked)
            lines = [
                replace(x, dice=()) for one, x in self._made() if self._is_beside_its_dice(one)
            ]
            throws = [Throw(None, roll.thrown(last.asked.value), lines, roll=roll.key)]
            dice = {roll.key: dice_to_mend(self._moves, last.asked, roll)}
        yield Panels("real-dice", throws, columns=False, dice=dice)
        yield Group("mending", [mend_button(mend or _nothing)], text_only=True, vacant=not mend)
