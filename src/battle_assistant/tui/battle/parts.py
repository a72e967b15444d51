"""Trackers that are too many for the round screen."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from textual.widget import Widget

from battle_assistant.battle.board import Trackers
from battle_assistant.battle.panels import Panel
from battle_assistant.text.language import _
from battle_assistant.tui.page import Page
from battle_assistant.tui.widgets.buttons import Tap
from battle_assistant.tui.widgets.fields import Control, control
from battle_assistant.tui.widgets.panels import Panels

if TYPE_CHECKING:
    from battle_assistant.tui.battle.screen import BattleScreen


class PartPage(Page[None]):
    """The trackers of one of many parts, such as a section of the fortress."""

    def __init__(self, screen: "BattleScreen", group: int, part: Trackers) -> None:
        super().__init__(part.title)
        self._owner, self._group, self._part = screen, group, part

    def _whole(self) -> Sequence[Panel]:
        board = self._owner.battle.board
        return board.trackers[self._group].panels if board else ()

    def body(self) -> Iterable[Widget]:
        for field in self._part.fields:
            yield control(field, self._owner.battle.marked(field), partial(self._set, field.key))
        yield Panels(self._whole()).add_class("spaced")

    def bar(self) -> Iterable[Widget]:
        yield Tap(_("Done"), self.leave, key="n", main=True, id="next")

    def _set(self, key: str, value: object) -> None:
        self._owner.mark(key, value)
        for shown in self.query(Control):
            shown.show(self._owner.battle.marked(shown.field))
        self.query_one(Panels).show(self._whole())
