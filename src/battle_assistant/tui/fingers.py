"""Takes a tap straight to its button. Textual would hand it from queue to queue."""

from typing import Any

from textual.app import App
from textual.errors import NoWidget
from textual.events import MouseDown, MouseUp
from textual.widget import Widget

from battle_assistant.tui.widgets.buttons import Tap, perform_now

# The screen changes faster than a finger bounces, so a double tap would press two buttons.
DOUBLE_TAP = 0.25
# How far its second half may land from the first, in columns and rows.
_REACH = (5, 2)


class Fingers:
    def __init__(self, app: App[Any]) -> None:
        self._app = app
        self._pressed: Widget | None = None
        self._last: MouseUp | None = None
        self._last_repeats = False

    def take(self, event: MouseDown | MouseUp) -> bool:
        """Gives whether the event has been dealt with."""
        app = self._app
        try:
            touched = app.get_widget_at(event.x, event.y)[0]
        except NoWidget:
            return False
        if app.mouse_captured:
            # A drag in a text field or on a scrollbar must be told of its end.
            self._pressed = None
            return False
        if isinstance(event, MouseDown):
            self._pressed, app.app_focus = touched, True
            return isinstance(touched, Tap)
        pressed, self._pressed = self._pressed, None
        if touched is not pressed:
            return isinstance(pressed, Tap)
        if self._is_second_half(event, touched):
            return True
        if isinstance(touched, Tap) and not touched.disabled:
            perform_now(touched.screen, touched.then)
        return isinstance(touched, Tap)

    def _is_second_half(self, lifted: MouseUp, touched: Widget) -> bool:
        """Buttons that are made to be tapped again and again take every tap."""
        last, repeats = self._last, isinstance(touched, Tap) and touched.repeats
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
