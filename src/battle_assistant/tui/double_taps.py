"""The screen changes faster than a finger bounces, so a double tap would press two buttons."""

from typing import Any

from textual.app import App
from textual.errors import NoWidget
from textual.events import MouseUp

from battle_assistant.tui.controls import Tap

DOUBLE_TAP = 0.25
# How far its second half may land from the first, in columns and rows.
_REACH = (5, 2)


class DoubleTapFilter:
    def __init__(self, app: App[Any]) -> None:
        self._app = app
        self._last: MouseUp | None = None
        self._last_repeats = False

    def drops(self, lifted: MouseUp) -> bool:
        """Buttons that are made to be tapped again and again take every tap."""
        # A drag in a text field or on a scrollbar must be told of its end.
        if self._app.mouse_captured:
            return False
        try:
            touched = self._app.get_widget_at(lifted.x, lifted.y)[0]
        except NoWidget:
            return False
        last, repeats = self._last, isinstance(touched, Tap) and touched.part.repeats
        if (
            last
            and lifted.time - last.time < DOUBLE_TAP
            and abs(lifted.screen_x - last.screen_x) <= _REACH[0]
            and abs(lifted.screen_y - last.screen_y) <= _REACH[1]
            and not (repeats and self._last_repeats)
        ):
            return True
        self._last, self._last_repeats = lifted, repeats
        return False
