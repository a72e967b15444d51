"""The screen changes faster than a finger bounces, so a double tap would press two buttons."""

from typing import Any, NamedTuple

from textual.app import App
from textual.errors import NoWidget
from textual.events import MouseUp

from battle_assistant.presenters.navigator import Navigator
from battle_assistant.presenters.parts import Button
from battle_assistant.tui.controls import Tap

# In seconds. Nobody throws the next roll, or aims at the row that has moved up, so fast.
DOUBLE_TAP, _AFTER_A_DIE, _AFTER_REMOVING = 0.25, 0.45, 0.9
# How far its second half may land from the first, in columns and rows.
_REACH = (5, 2)


class _Repeatable(NamedTuple):
    """A button that is made to be tapped again and again, and where it was."""

    presenter: object
    view: str
    id: str
    about: str


def _how_long_after(button: Button | None) -> float:
    if button and button.removes:
        return _AFTER_REMOVING
    return _AFTER_A_DIE if button and button.about else DOUBLE_TAP


class DoubleTapFilter:
    def __init__(self, app: App[Any], navigator: Navigator) -> None:
        self._app, self._navigator = app, navigator
        self._last: MouseUp | None = None
        self._lasts = DOUBLE_TAP
        self._repeatable: _Repeatable | None = None

    def drops(self, lifted: MouseUp) -> bool:
        """Whether a tap is a bounce. Dice and steppers take all, while they mean the same."""
        # A drag in a text field or on a scrollbar must be told of its end.
        if self._app.mouse_captured:
            return False
        try:
            touched = self._app.get_widget_at(lifted.x, lifted.y)[0]
        except NoWidget:
            return False
        last, button = self._last, touched.part if isinstance(touched, Tap) else None
        repeats = button if button and button.repeats else None
        if (
            last
            and lifted.time - last.time < self._lasts
            and abs(lifted.screen_x - last.screen_x) <= _REACH[0]
            and abs(lifted.screen_y - last.screen_y) <= _REACH[1]
            and not (repeats and self._goes_on())
        ):
            return True
        self._last, self._repeatable = lifted, self._here(repeats) if repeats else None
        self._lasts = _how_long_after(button)
        return False

    def _here(self, button: Button) -> _Repeatable:
        return _Repeatable(
            self._navigator.stack[-1], self._navigator.page().view, button.id, button.about
        )

    def _goes_on(self) -> bool:
        """Whether the last tap's button is still there. If not, its roll is over."""
        last = self._repeatable
        button = self._navigator.page().part(last.id) if last else None
        return isinstance(button, Button) and last == self._here(button)
