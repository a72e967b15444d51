"""The round screen: what is due in this player's turn, and the trackers."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from textual.containers import HorizontalGroup, VerticalGroup
from textual.widget import Widget

from battle_assistant.battle.board import Action, Board, Trackers
from battle_assistant.battle.events import ENDING
from battle_assistant.battle.panels import Line, Panel, notes
from battle_assistant.battle.questions import Choice, Option, Question
from battle_assistant.text.language import _, say
from battle_assistant.tui.battle.recap import action_lines
from battle_assistant.tui.page import Body, Page
from battle_assistant.tui.views.base import View
from battle_assistant.tui.widgets.buttons import Tap, caption
from battle_assistant.tui.widgets.fields import Control, control
from battle_assistant.tui.widgets.labels import Heading
from battle_assistant.tui.widgets.layout import Shown, Throw
from battle_assistant.tui.widgets.panels import Panels
from battle_assistant.tui.widgets.pickers import ChoicePage
from battle_assistant.wording import Joined

if TYPE_CHECKING:
    from battle_assistant.tui.battle.screen import BattleScreen


def _tracker(screen: "BattleScreen", field: Question[Any]) -> Control[Any]:
    return control(field, _marked(screen, field), partial(screen.mark, field.key))


def _marked(screen: "BattleScreen", field: Question[Any]) -> Any:
    return screen.battle.state.marks.get(field.key, field.fallback())


class PartPage(Page[None]):
    """The trackers of one of many parts, such as a section of the fortress."""

    def __init__(self, screen: "BattleScreen", part: Trackers) -> None:
        super().__init__(part.title)
        self._owner, self._part = screen, part

    def body(self) -> Iterable[Widget]:
        for field in self._part.fields:
            yield control(field, _marked(self._owner, field), partial(self._set, field.key))

    def bar(self) -> Iterable[Widget]:
        yield Tap(_("Done"), self.leave, key="n", main=True, id="next")

    def _set(self, key: str, value: object) -> None:
        self._owner.mark(key, value)
        for shown in self.query(Control):
            shown.show(_marked(self._owner, shown.field))


class RoundView(View):
    """Updates in place while its buttons stay the same, so that a tap costs little."""

    def __init__(self, screen: "BattleScreen", board: Board) -> None:
        super().__init__()
        self._owner, self._board = screen, board
        self._shape = self._shape_of(board)

    def _open(self, board: Board) -> list[Action]:
        return [one for one in board.due if one.call not in self._owner.battle.state.finished]

    def _shape_of(self, board: Board) -> list[object]:
        return [
            [(action.call, say(action.detail or "")) for action in self._open(board)],
            [say(action.label) for action in board.on_demand],
            [(say(group.title), [field.key for field in group.fields]) for group in board.trackers],
            board.decided or board.next_turn is None,
        ]

    def body(self) -> Iterable[Widget]:
        yield HorizontalGroup(
            VerticalGroup(*self._now()), VerticalGroup(*self._trackers()), classes="halves"
        )

    def _now(self) -> Iterable[Widget]:
        board, due = self._board, self._open(self._board)
        yield Panels(self._status(), columns=False, id="status")
        if due:
            yield Heading(_("To roll now"))
        for number, action in enumerate(due):
            yield self._action(action, partial(str, action.call), "due", number)
        if len(due) > 1:
            yield Tap(
                _("Roll everything"),
                self._owner.roll_everything,
                key="a",
                id="roll-all",
                classes="wide",
            )
        if board.on_demand:
            yield Heading(_("When it happens"))
        for number, action in enumerate(board.on_demand):
            yield self._action(action, partial(self._demand, number), "demand", len(due) + number)
        yield Panels(self._latest(), columns=False, id="latest")

    def _demand(self, number: int) -> str:
        # Each use has a call of its own, so it is looked up at the tap.
        board = self._owner.battle.board or self._board
        return board.on_demand[number].call

    def _action(self, action: Action, call: partial[str], kind: str, number: int) -> Widget:
        own_dice = Tap(_("Own dice"), lambda: self._owner.act(call()), classes="own-dice")
        return HorizontalGroup(
            Tap(
                caption(action.label, action.detail),
                lambda: self._owner.act(call(), app_dice=True),
                key=str(number + 1) if number < 9 else None,
                classes=f"option {kind}",
            ),
            *([own_dice] if action.has_dice else []),
            classes="action",
        )

    def _status(self) -> Sequence[Panel]:
        board, battle = self._board, self._owner.battle
        done = [
            line
            for one in board.due
            if one.call in battle.state.finished
            for line in action_lines(battle, one.call)
        ]
        standing = (
            [Line(board.standing, tone="warning" if board.decided else "strong")]
            if board.standing
            else []
        )
        return notes(
            None,
            [
                *standing,
                *board.conditions,
                *board.reminders,
                *(replace(line, tone="done") for line in done),
            ],
        )

    def _latest(self) -> Sequence[Shown]:
        """The last roll on demand, for as long as nothing else has happened."""
        shown = self._owner.recap(leaving_out=[action.call for action in self._board.due])
        # Without its table, so that the buttons above it stay in sight.
        return [replace(one, table=None) if isinstance(one, Throw) else one for one in shown]

    def _trackers(self) -> Iterable[Widget]:
        for number, group in enumerate(self._board.trackers):
            yield Heading(group.title)
            if group.panels:
                yield Panels(group.panels, columns=False, id=f"drawing-{number}")
            if group.parts:
                yield Tap(
                    _("Mark a part…"),
                    partial(self._open_part, number),
                    key="s",
                    classes="option",
                    id=f"parts-{number}",
                )
            yield from (_tracker(self._owner, field) for field in group.fields)

    async def _open_part(self, number: int) -> None:
        group = self._board.trackers[number]
        options = [Option(str(at), part.title) for at, part in enumerate(group.parts)]
        chosen = await self.app.push_screen_wait(
            ChoicePage(Choice("part", group.title, options), None)
        )
        if chosen is not None:
            self.app.push_screen(PartPage(self._owner, group.parts[int(chosen)]))

    def bar(self) -> Iterable[Widget]:
        board = self._board
        is_over = board.decided or board.next_turn is None
        yield Tap(
            _("End the battle…"), partial(self._owner.act, ENDING), key="e", main=is_over, id="end"
        )
        if not is_over:
            yield Tap(self._next_label(), self._next_turn, key="n", main=True, id="next")

    def _next_label(self) -> Joined:
        return Joined([self._board.next_turn, "▸"], " ")

    def _next_turn(self) -> None:
        board = self._owner.battle.board
        if board and board.turn and board.next_turn:
            self._owner.mark(board.turn.key, _marked(self._owner, board.turn) + 1)

    def on_mount(self) -> None:
        if self._latest():
            self.call_after_refresh(self._bring_latest_into_sight)

    def _bring_latest_into_sight(self) -> None:
        for latest in self.query("#latest"):
            latest.scroll_visible(animate=False)

    def _is_same_turn(self, board: Board) -> bool:
        return say(board.title) == say(self._board.title)

    def place_for(self, board: Board | None) -> float:
        """How far the view that replaces this one is scrolled: a tracker stays under the finger."""
        return self.query_one(Body).scroll_y if board and self._is_same_turn(board) else 0

    def follow(self, board: Board) -> bool:
        """Show the next board in place, if it has the same buttons."""
        if self._shape_of(board) != self._shape:
            return False
        if not self._is_same_turn(board):
            self.query_one(Body).scroll_y = 0  # What is due stands at the top.
        self._board = board
        self.query_one("#status", Panels).show(self._status())
        latest = self._latest()
        self.query_one("#latest", Panels).show(latest)
        if latest:
            self.call_after_refresh(self._bring_latest_into_sight)
        for number, group in enumerate(board.trackers):
            if group.panels:
                self.query_one(f"#drawing-{number}", Panels).show(group.panels)
        for shown in self.walk_children(Control):
            shown.field = board.tracker(shown.field.key) or shown.field
            shown.show(_marked(self._owner, shown.field))
        if not (board.decided or board.next_turn is None):
            self.query_one("#next", Tap).relabel(self._next_label())
        return True
