"""Buttons for a finger, each with its key."""

from collections.abc import Callable
from inspect import iscoroutine
from typing import TYPE_CHECKING, cast

from textual.color import Color
from textual.containers import HorizontalGroup, ItemGrid
from textual.content import Content
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.style import Style
from textual.widget import Widget
from textual.widgets import Button

from battle_assistant.text.language import say
from battle_assistant.tui.widgets.labels import has_room
from battle_assistant.tui.widgets.strips import Look, button_strips, cropped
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
                return
        app.page.paint_now()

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
        # Changes when the same button comes to do something else.
        self.purpose = ""

    def choose(self, chosen: bool) -> None:
        if chosen != self.has_class("chosen"):
            self.set_class(chosen, "chosen", update=False).refresh()

    def _look(self) -> Look:
        """The classes `chosen` and `due` are drawn here, as applying the style sheet is slow."""
        styles, style, theme = self.styles, self.visual_style, self.app.theme_variables
        frame, colour = styles.border_top
        if self.has_class("due"):
            colour = Color.parse(theme["primary"])
        if self.has_class("chosen"):
            style += Style(background=Color.parse(theme["chosen"]))
            colour = Color.parse(theme["secondary"]) if frame == "round" else colour
        key = self.key if self.key and assistant(self).platform.shows_keys else ""
        return Look(
            self.outer_size,
            style,
            frame,
            colour,
            _KEY_SYMBOLS.get(key, key),
            styles.border_subtitle_color,
            styles.padding.left,
            styles.text_align == "center",
        )

    def render_lines(self, crop: Region) -> list[Strip]:
        text = cast(Content, self.render())
        strips = button_strips(text.plain, tuple(text.spans), self._look(), self.app.theme)
        return cropped(self, strips[crop.y : crop.bottom], crop)

    def get_content_width(self, container: Size, viewport: Size) -> int:
        # Textual adds two cells, which four German buttons cannot spare on a phone.
        return super().get_content_width(container, viewport) - 2

    def relabel(self, label: Wording | Content) -> None:
        text = label if isinstance(label, Content) else caption(label)
        if not text.is_same(cast(Content, self.label)):
            self.set_reactive(Button.label, text)
            # Laying out the screen costs far more than painting one button.
            self.refresh(layout=not has_room(self, text))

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
