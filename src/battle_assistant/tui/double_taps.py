"""The screen changes faster than a finger bounces, so a double tap would press two buttons."""

from dataclasses import dataclass

from textual.events import MouseUp
from textual.widget import Widget

from battle_assistant.tui.widgets.buttons import Tap

SECONDS = 0.25
# How far the second half may land from the first, in columns and rows.
_REACH = (5, 2)


@dataclass
class DoubleTaps:
    _last: MouseUp | None = None
    _last_repeats: bool = False

    def is_second_half(self, lifted: MouseUp, touched: Widget) -> bool:
        """Buttons that are made to be tapped again and again take every tap."""
        last, repeats = self._last, isinstance(touched, Tap) and touched.repeats
        if (
            last
            and lifted.time - last.time < SECONDS
            and abs(lifted.screen_x - last.screen_x) <= _REACH[0]
            and abs(lifted.screen_y - last.screen_y) <= _REACH[1]
            and not (repeats and self._last_repeats)
        ):
            return True
        self._last, self._last_repeats = lifted, repeats
        return False
