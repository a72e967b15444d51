"""Buttons for a finger, each with its key."""

from collections.abc import Callable
from inspect import iscoroutine
from typing import TYPE_CHECKING, cast

from textual.binding import Binding
from textual.color import Color
from textual.containers import HorizontalGroup, ItemGrid
from textual.content import Content
from textual.geometry import Size
from textual.style import Style
from textual.widget import Widget

from battle_assistant.text.language import say
from battle_assistant.tui.widgets.drawn import Drawn
from battle_assistant.tui.widgets.strips import Look, wrapped
from battle_assistant.wording import Refusal, Wording

if TYPE_CHECKING:
    from battle_assistant.tui.app import BattleAssistant

_KEY_SYMBOLS = {"escape": "esc", "backspace": "⌫"}


def assistant(widget: Widget) -> "BattleAssistant":
    return cast("BattleAssistant", widget.app)


def perform(widget: Widget, action: Callable[[], object]) -> None:
    """Carry out a tap. The app does it, as it outlives a widget that its own action removes."""
    widget.app.call_later(perform_now, widget.screen, action)


def perform_now(screen: Widget, action: Callable[[], object]) -> None:
    """Only for what the app itself is handling."""
    app = assistant(screen)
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
    if app.page is screen:
        app.page.paint_now()


def caption(label: Wording, detail: Wording | None = None, mark: str = "") -> Content:
    """A button's text, with a quieter second line."""
    title = Content.styled(f"{mark} {say(label)}" if mark else say(label), "bold")
    return title if detail is None else Content.assemble(title, "\n", say(detail))


class Tap(Drawn, can_focus=True):
    """Calls `then`, which may be async. A Refusal from it shows on the page.

    Its `key` stands in its frame. Every button can also be reached with Tab or the arrows.
    A double tap counts once, unless it `repeats`.
    """

    # A tap leaves the keyboard's focus on the main button, and saves restyling two buttons.
    FOCUS_ON_CLICK = False
    BINDINGS = [Binding("enter", "press", id="press-button", show=False)]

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
        repeats: bool = False,
    ) -> None:
        super().__init__(id=id, classes=f"{classes} main" if main else classes, disabled=disabled)
        self.label = label if isinstance(label, Content) else caption(label)
        self.then = then
        self.key = key
        self.repeats = repeats
        # Changes when the same button comes to do something else.
        self.purpose = ""

    def choose(self, chosen: bool) -> None:
        if chosen != self.has_class("chosen"):
            self.set_class(chosen, "chosen", update=False).redraw()

    def look(self) -> Look:
        """The classes `chosen` and `due` are drawn here, as applying the style sheet is slow."""
        look, theme = super().look(), self.app.theme_variables
        if self.has_class("due"):
            look = look._replace(frame_colour=Color.parse(theme["primary"]))
        if self.has_class("chosen"):
            look = look._replace(style=look.style + Style(Color.parse(theme["chosen"])))
            if look.frame == "round":
                look = look._replace(frame_colour=Color.parse(theme["secondary"]))
        if self.key and assistant(self).platform.shows_keys:
            key = _KEY_SYMBOLS.get(self.key, self.key)
            look = look._replace(key=key, key_colour=self.styles.border_subtitle_color)
        return look

    def render(self) -> Content:
        return self.label

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return max(line.cell_length for line in self.label.split(allow_blank=True))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        if not isinstance(self.parent, Bar):
            return super().get_content_height(container, viewport, width)
        # As high as the highest beside it, so that all have one frame line.
        row, frame = self.parent.displayed_children, self.styles.gutter.width
        share = max((container.width + frame) // len(row) - frame, 1)
        return max(len(wrapped(one.label, share)) for one in row if isinstance(one, Tap))

    def relabel(self, label: Wording | Content) -> None:
        text = label if isinstance(label, Content) else caption(label)
        if not text.is_same(self.label):
            self.label = text
            self.redraw()
            if self._layout_required and isinstance(self.parent, Bar):
                for button in self.parent.children:
                    button.refresh(layout=True)

    def on_click(self) -> None:
        """For Textual's Pilot, whose clicks do not pass `Fingers`."""
        self.action_press()

    def action_press(self) -> None:
        if not self.disabled and self.display:
            perform(self, self.then)


class Bar(HorizontalGroup):
    """Buttons side by side, sharing the width."""


class Tiles(ItemGrid):
    """Buttons in as many columns as fit."""

    def __init__(self, *buttons: Widget, width: int = 20, id: str | None = None) -> None:
        super().__init__(*buttons, min_column_width=width, id=id)
