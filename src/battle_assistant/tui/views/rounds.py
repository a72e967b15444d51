"""The round screen: what is due in this player's turn, and the trackers."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.widget import Widget

from battle_assistant.battle.board import Action, Board
from battle_assistant.battle.events import ENDING
from battle_assistant.battle.panels import Line, Panel, notes
from battle_assistant.battle.questions import Choice, Option
from battle_assistant.text.language import _, say
from battle_assistant.tui.battle.parts import PartPage
from battle_assistant.tui.battle.recap import action_lines
from battle_assistant.tui.page import Body
from battle_assistant.tui.views.actions import Actions, Offer
from battle_assistant.tui.views.base import View
from battle_assistant.tui.widgets.buttons import Tap, caption
from battle_assistant.tui.widgets.fields import Control, control
from battle_assistant.tui.widgets.labels import Heading
from battle_assistant.tui.widgets.layout import Shown, Throw
from battle_assistant.tui.widgets.panels import Panels
from battle_assistant.tui.widgets.pickers import ChoicePage
from battle_assistant.wording import Joined, Plural

if TYPE_CHECKING:
    from battle_assistant.tui.battle.screen import BattleScreen

_SPARE_ROWS = 2


def _caption(action: Action) -> Content:
    detail = f": {say(action.detail)}" if action.detail else ""
    return caption(action.label) + detail


def _shape_of(board: Board) -> list[object]:
    """What cannot change without a new view."""
    trackers = [
        (say(group.title), [(one.key, one.about) for one in group.fields])
        for group in board.trackers
    ]
    return [trackers, _is_over(board)]


def _is_over(board: Board) -> bool:
    return board.decided or board.next_turn is None


class RoundView(View):
    """Updates in place while its buttons stay the same, so that a tap costs little."""

    def __init__(self, screen: "BattleScreen", board: Board) -> None:
        super().__init__()
        self._owner, self._board = screen, board
        self._shape = _shape_of(board)
        # The trackers keep the labels that they were made with, and those name the players.
        self._setup = screen.battle.setup
        self._status_panel = Panels(self._status(), columns=False, id="status")
        self._latest_panel = Panels(self._latest(), columns=False, id="latest")
        offers = self._offers(board)
        self._actions = Actions(len(offers) + _SPARE_ROWS)
        self._actions.show(offers, compact=True)
        self._drawings: dict[int, Panels] = {}
        self._controls: list[Control[Any]] = []

    def body(self) -> Iterable[Widget]:
        now = VerticalGroup(self._status_panel, self._actions, self._latest_panel)
        yield HorizontalGroup(now, VerticalGroup(*self._trackers()), classes="halves")

    def _open_rolls(self, board: Board) -> list[Action]:
        return [one for one in board.due if one.call not in self._owner.battle.state.finished]

    def _offers(self, board: Board) -> list[Offer]:
        owner = self._owner
        due = self._open_rolls(board)
        titles = {len(due): _("When it happens")} | ({0: _("To roll now")} if due else {})
        offers = [
            Offer(
                _caption(action),
                partial(owner.act, action.call, app_dice=True),
                "due" if at < len(due) else "demand",
                str(at + 1) if at < 9 else None,
                titles.get(at, ""),
                partial(owner.act, action.call) if action.has_dice else None,
            )
            for at, action in enumerate([*due, *board.on_demand])
        ]
        if len(due) > 1:
            everything = Offer(caption(_("Roll everything")), owner.roll_everything, "due all", "a")
            offers.insert(len(due), everything)
        return offers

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
                self._drawings[number] = Panels(group.panels, columns=False)
                yield self._drawings[number]
            if group.parts:
                yield Tap(
                    _("Mark a part…"),
                    partial(self._open_part, number),
                    key="s",
                    classes="option",
                    id=f"parts-{number}",
                )
            for field in group.fields:
                mark = partial(self._owner.mark, field.key)
                self._controls.append(control(field, self._owner.battle.marked(field), mark))
                yield self._controls[-1]

    async def _open_part(self, number: int) -> None:
        group = self._board.trackers[number]
        parts = group.parts() if group.parts else ()
        options = [Option(str(at), part.title) for at, part in enumerate(parts)]
        chosen = await self.app.push_screen_wait(
            ChoicePage(Choice("part", group.title, options, context=lambda: group.panels), None)
        )
        if chosen is not None:
            self.app.push_screen(PartPage(self._owner, number, parts[int(chosen)]))

    def bar(self) -> Iterable[Widget]:
        is_over = _is_over(self._board)
        yield Tap(
            _("End the battle…"), partial(self._owner.act, ENDING), key="e", main=is_over, id="end"
        )
        if not is_over:
            yield Tap(self._next_label(), self._next_turn, key="n", main=True, id="next")

    def _next_label(self) -> Content:
        count = len(self._open_rolls(self._board))
        waiting = Plural("({count} roll open)", "({count} rolls open)", count) if count else None
        label = Joined([self._board.next_turn, "▸"], " ")
        if self._owner.has_class("-narrow"):
            return caption(label, waiting)
        return caption(Joined([label, waiting], " "))

    def _next_turn(self) -> None:
        board = self._owner.battle.board
        if board and board.turn and board.next_turn:
            self._owner.mark(board.turn.key, self._owner.battle.marked(board.turn) + 1)

    def on_mount(self) -> None:
        if self._latest():
            self.call_after_refresh(self._bring_latest_into_sight)

    def _bring_latest_into_sight(self) -> None:
        if self._latest_panel.is_attached:
            self._latest_panel.scroll_visible(animate=False)

    def _is_same_turn(self, board: Board) -> bool:
        return say(board.title) == say(self._board.title)

    def place_for(self, board: Board | None) -> float:
        """How far the view that replaces this one is scrolled: a tracker stays under the finger."""
        return self.query_one(Body).scroll_y if board and self._is_same_turn(board) else 0

    def follow(self, board: Board) -> bool:
        """Show the next board in place, if its buttons fit."""
        offers = self._offers(board)
        is_alike = _shape_of(board) == self._shape and self._owner.battle.setup == self._setup
        if len(offers) > len(self._actions.rows) or not is_alike:
            return False
        if not self._is_same_turn(board):
            self.query_one(Body).scroll_y = 0  # What is due stands at the top.
        self._board = board
        self._status_panel.show(self._status())
        self._latest_panel.show(latest := self._latest())
        self._actions.show(offers, compact=bool(latest) or self._owner.has_class("-narrow"))
        if self._owner.focused and not self._owner.focused.can_focus:
            self._owner.focus_main()
        if latest:
            self.call_after_refresh(self._bring_latest_into_sight)
        for number, drawing in self._drawings.items():
            drawing.show(board.trackers[number].panels)
        fields = (field for group in board.trackers for field in group.fields)
        for shown, field in zip(self._controls, fields, strict=True):
            shown.field = field
            shown.show(self._owner.battle.marked(field))
        if not _is_over(board):
            self.query_one("#next", Tap).relabel(self._next_label())
        return True
