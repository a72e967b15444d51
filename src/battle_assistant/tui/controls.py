"""The widgets for the parts that hold no others. Each can be given its part anew."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol, cast

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Size
from textual.visual import VisualType
from textual.widget import Widget
from textual.widgets import Static

from battle_assistant.presenters.navigator import Navigator
from battle_assistant.presenters.parts import Button, Meter, Page, Panels, Text

if TYPE_CHECKING:
    from battle_assistant.dice import Die

_KEY_SYMBOLS = {"escape": "esc", "backspace": "⌫"}
_ARROWS = {"": ("", ""), "on": ("", " ▸"), "back": ("◂ ", ""), "down": ("", " ▾")}
_LARGE_SCREEN = Size(72, 38)
_NARROWEST_PANEL = 20


class PageHolder(Protocol):
    """The screen, as its widgets know it."""

    page: Page

    @property
    def listener(self) -> Navigator | None: ...


def holder_of(widget: Widget) -> PageHolder:
    return cast(PageHolder, widget.screen)


def widget_id(part_id: str) -> str:
    """Textual allows few characters in an id, and a house table's may have any."""
    spelt = re.sub(r"[^\x00-\x7f]", lambda sign: f"u{ord(sign[0])}", part_id)
    return re.sub(r"[^A-Za-z0-9-]", "-", spelt)


class Label(Static):
    """Static, with text that is never markup, and a layout only when its size may change."""

    def __init__(self, text: Content, part_id: str, classes: str = "") -> None:
        super().__init__(text, markup=False, id=widget_id(part_id), classes=classes)
        self.text = text

    def rewrite(self, text: Content) -> None:
        if text.is_same(self.text):
            return
        before, self.text, width = self.text, text, self.content_size.width
        is_as_wide = before.cell_length == text.cell_length or not self.styles.is_auto_width
        is_as_high = width > 0 and before.get_height({}, width) == text.get_height({}, width)
        self.update(text, layout=not (is_as_wide and is_as_high))


class Words(Label):
    def __init__(self, part: Text, classes: str = "") -> None:
        super().__init__(Content(part.text), part.id, f"{part.kind} {classes}")
        self.part = part

    def show(self, part: Text) -> None:
        if part.kind != self.part.kind:
            self.remove_class(self.part.kind).add_class(part.kind)
        self.part = part
        self.rewrite(Content(part.text))


def _caption(button: Button) -> Content:
    before, after = _ARROWS[button.arrow]
    if button.value:
        return Content.assemble(f"{button.label}: ", (button.value + after, "bold"))
    marks = {True: "[✓] ", False: "[ ] ", None: "✓ " if button.chosen else ""}
    title = Content.styled(marks[button.checked] + before + button.label + after, "bold")
    return Content.assemble(title, "\n", button.detail) if button.detail else title


def _states(button: Button) -> set[str]:
    chosen = "chosen" if button.chosen or button.checked else ""
    due, first = "due" if button.needs_attention else "", "first" if button.first else ""
    return {button.kind, chosen, due, first} - {""}


class Tap(Label, can_focus=True):
    """A button for a finger. Its key stands in its frame."""

    # A tap leaves the keyboard's focus on the main button.
    FOCUS_ON_CLICK = False
    BINDINGS = [Binding("enter", "press", id="press-button", show=False)]

    def __init__(self, part: Button, classes: str = "") -> None:
        super().__init__(_caption(part), part.id, " ".join([*_states(part), classes]))
        self.part = part
        self.disabled = not part.enabled

    def on_mount(self) -> None:
        self._frame()

    def show(self, part: Button) -> None:
        before, self.part = self.part, part
        if part == before:
            return
        if (states := _states(part)) != (earlier := _states(before)):
            self.set_classes((self.classes - earlier) | states)
        self.disabled = not part.enabled
        if part.key != before.key:
            self._frame()
        self.rewrite(_caption(part))

    def _frame(self) -> None:
        key = self.part.key
        self.border_subtitle = Content(_KEY_SYMBOLS.get(key, key)) if key else None

    def on_click(self, event: events.Click) -> None:
        event.stop()
        self.action_press()

    def action_press(self) -> None:
        if app := holder_of(self).listener:
            app.press(self.part.id)


class Face(Tap):
    """One face of a real die."""

    def __init__(self, part: Button, die: "Die", face: int) -> None:
        super().__init__(part)
        self.shows = die, face

    def render(self) -> VisualType:
        from battle_assistant.tui.dice_faces import face_lines

        return Content("\n".join(face_lines(*self.shows, self.size.width)))


class Gauge(Widget):
    def __init__(self, part: Meter) -> None:
        super().__init__(id=widget_id(part.id))
        self.part = part

    def show(self, part: Meter) -> None:
        if part != self.part:
            self.part = part
            self.refresh()

    def render(self) -> Content:
        meter = self.part
        room = max(self.size.width - len(meter.text) - 1, 0)
        filled = round(room * meter.used / meter.total) if meter.total else 0
        bar = ("█" * filled, "$primary"), ("░" * (room - filled), "$frame")
        return Content.assemble(*bar, (f" {meter.text}", "bold"))


class PanelText(Widget):
    """All of a part's panels are one text, so that a whole briefing costs little.

    Within a view it does not shrink, so that nothing below moves up from under a finger.
    """

    def __init__(self, part: Panels, classes: str = "") -> None:
        super().__init__(id=widget_id(part.id), classes=classes)
        self.part = part
        self.set_class(not part.panels, "empty")
        self._laid_out: dict[int, list[Content]] = {}
        self._view, self._heights = "", dict[int, int]()

    def on_mount(self) -> None:
        self._view = holder_of(self).page.view

    def show(self, part: Panels) -> None:
        earlier, self.part, self._laid_out = self._laid_out, part, {}
        heights, view = dict(self._heights), holder_of(self).page.view
        if view != self._view:
            self._view, self._heights = view, {}
        self.set_class(not part.panels, "empty")
        for width, before in earlier.items():
            is_as_high = self._height(width) == heights.get(width)
            if not (is_as_high and _are_same(before, self.rows(width))):
                self.refresh(layout=not is_as_high)

    def _height(self, width: int) -> int:
        self._heights[width] = max(self._heights.get(width, 0), len(self.rows(width)))
        return self._heights[width]

    def rows(self, width: int) -> list[Content]:
        if width not in self._laid_out:
            # The home screen has no panels, and loads no rules.
            from battle_assistant.tui.panel_rows import lay_out

            columns, rows = self.app.size
            high = columns >= _LARGE_SCREEN.width and rows >= _LARGE_SCREEN.height
            split = self.part.split if self.part.columns else 0
            room = max(width, _NARROWEST_PANEL)
            self._laid_out[width] = lay_out(self.part.panels, room, split, high=high)
        return self._laid_out[width]

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self._height(width)

    def render(self) -> Content:
        return Content("\n").join(self.rows(self.size.width))


def _are_same(one: Sequence[Content], other: Sequence[Content]) -> bool:
    return len(one) == len(other) and all(map(Content.is_same, one, other))
