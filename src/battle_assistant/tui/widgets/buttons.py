"""Buttons for a finger, each with its key."""

from collections.abc import Callable
from inspect import iscoroutine
from typing import TYPE_CHECKING, cast

from textual.containers import HorizontalGroup, ItemGrid
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget
from textual.widgets import Button

from battle_assistant.text.language import say
from battle_assistant.tui.widgets.labels import keeps_its_size
from battle_assistant.wording import Refusal, Wording

if TYPE_CHECKING:
    from battle_assistant.tui.app import BattleAssistant

_KEY_SYMBOLS = {"escape": "esc", "backspace": "⌫"}


def assistant(widget: Widget) -> "BattleAssistant":
    return cast("BattleAssistant", widget.app)


def perform(widget: Widget, action: Callable[[], object]) -> None:
    """Carry out a tap. The app does it, as it outlives a widget that its own action removes."""
    app, screen = assistant(widget), widget.screen

    def act() -> None:
        if app.screen is not screen:
            return  # The second half of a double tap, after the first has left the page.
        app.page.hush()
        try:
            outcome = action()
        except Refusal as refusal:
            app.page.complain(refusal.reason)
        else:
            if iscoroutine(outcome):
                app.launch(outcome)

    app.call_later(act)


def caption(label: Wording, detail: Wording | None = None, mark: str = "") -> Content:
    """A button's text, with a quieter second line."""
    title = Content.styled(f"{mark} {say(label)}" if mark else say(label), "bold")
    return title if detail is None else Content.assemble(title, "\n", say(detail))


class Tap(Button, inherit_css=False):
    """Calls `then`, which may be async. A Refusal from it shows on the page.

    Its `key` stands in its frame. Every button can also be reached with Tab or the arrows.
    """

    # A tap leaves the keyboard's focus on the main button, and saves restyling two buttons.
    FOCUS_ON_CLICK = False

    def __init__(
        self,
        label: Wording | Content,
        then: Callable[[], object],
        *,
        key: str | None = None,
        main: bool = False,
        id: str | None = None,
        classes: str = "",
        disabled: bool = False,
    ) -> None:
        text = label if isinstance(label, Content) else caption(label)
        super().__init__(
            text, id=id, classes=f"{classes} main" if main else classes, disabled=disabled
        )
        # Textual drops taps that come during the press effect.
        self.active_effect_duration = 0
        self.then = then
        self.key = key

    def on_mount(self) -> None:
        if self.key and assistant(self).platform.shows_keys:
            self.border_subtitle = Content(_KEY_SYMBOLS.get(self.key, self.key))

    def get_content_width(self, container: Size, viewport: Size) -> int:
        # Textual adds two cells, which four German buttons cannot spare on a phone.
        return super().get_content_width(container, viewport) - 2

    def relabel(self, label: Wording | Content) -> None:
        text = label if isinstance(label, Content) else caption(label)
        if not text.is_same(cast(Content, self.label)):
            self.label = text
            # Laying out the screen costs far more than painting one button.
            if not keeps_its_size(self, text):
                self.refresh(layout=True)

    def press(self) -> "Tap":
        if not self.disabled and self.display:
            perform(self, self.then)
        return self


class Bar(HorizontalGroup):
    """Buttons side by side, sharing the width."""


class Tiles(ItemGrid):
    """Buttons in as many columns as fit."""

    def __init__(self, *buttons: Widget, width: int = 20, id: str | None = None) -> None:
        super().__init__(*buttons, min_column_width=width, id=id)
