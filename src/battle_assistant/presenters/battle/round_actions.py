"""What is due in a turn: its rolls, one at a time on one pad, and what happens without a roll."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from battle_assistant.battle.board import Action, Board
from battle_assistant.battle.events import Move
from battle_assistant.battle.panels import Line, notes
from battle_assistant.battle.rolls import Roll
from battle_assistant.dice import D6
from battle_assistant.presenters.battle.dice_entry import DiceEntry
from battle_assistant.presenters.battle.moves import Moves
from battle_assistant.presenters.parts import Button, Group, Panels, Part, Text
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Wording

# Its pad keeps the place while no roll is due.
_NO_ROLL = Roll("", "", [D6])


def _task(action: Action) -> Wording:
    return Joined([action.label, action.detail], ": ")


def _slot(button: Button, is_needed: object) -> Group:
    return Group(f"{button.id}-slot", [button], vacant=not is_needed)


class Due:
    """Its parts are the same in every turn, so that a terminal makes no new widgets."""

    def __init__(self, moves: Moves, board: Board) -> None:
        self._moves, self._board = moves, board
        self.open = [one for one in board.due if one.call not in moves.battle.state.finished]
        self._entry = self._new_entry()

    def card(self) -> Group:
        lines = [*self._rolls(), *self._latest(), *self._board.reminders]
        parts: list[Part] = [
            Text("due-now", _("Now"), "heading"),
            self._next_roll(),
            Panels("due-lines", notes(None, lines, folds="lines"), columns=False),
            self._other_ways(),
        ]
        return Group("due", parts, "due", vacant=not (lines or self.open))

    def _new_entry(self) -> DiceEntry | None:
        """None if the next roll asks something before its dice, or has dice too large for here."""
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
        entry = self._entry or DiceEntry(_NO_ROLL, print, None, print)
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

    def _rolls(self) -> Iterator[Line]:
        """All but the one on the pad: those that wait, and the results of the others."""
        if self.open and not self._entry:
            yield Line(_task(self.open[0]), tone="next")
        if waiting := Joined(action.label for action in self.open[1:]):
            yield Line(_("Then: {rolls}", rolls=waiting), tone="open")
        for action in (one for one in self._board.due if one not in self.open):
            yield from self._results(action)

    def _results(self, action: Action) -> Iterator[Line]:
        for upshot in self._moves.battle.look_back(action.call).upshots:
            if action.sets_a_condition and not upshot.ruled:
                yield Line(action.label, tone="done", dice=upshot.dice)
            else:
                yield replace(upshot.line(), tone="done")

    def _latest(self) -> Iterator[Line]:
        """The turn's last roll on demand. It stays for the turn, so that nothing moves up."""
        board, finished = self._board, self._moves.battle.state.finished
        for step in reversed(self._moves.session.history.standing):
            move = step.move
            if move.kind == "restart" or (board.turn and move.key == board.turn.key):
                return
            if move.kind == "act" and move.key in finished and not board.action(move.key):
                yield from self._results(Action(move.key, ""))
                return
