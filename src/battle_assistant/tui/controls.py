"""The widgets for cells. Each can be given another cell, which costs far less than a new widget."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, cast

from rich.segment import Segment
from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Region, Size
from textual.reactive import Reactive
from textual.strip import Strip
from textual.widget import Widget

from battle_assistant.presenters.navigator import Navigator
from battle_assistant.presenters.parts import Button, Meter, Page, Panels, Text
from battle_assistant.tui import looks
from battle_assistant.tui.boxes import Cell

_LARGE_SCREEN = Size(72, 38)
_NARROWEST_PANEL = 20


class View(NamedTuple):
    """A page's view. Its `visit` changes whenever the screen turns to another presenter."""

    visit: int = -1
    name: str = ""


class PageHolder(Protocol):
    """The screen, as its widgets know it."""

    page: Page

    @property
    def listener(self) -> Navigator | None: ...

    @property
    def room_for_the_body(self) -> int:
        """In rows."""


def holder_of(widget: Widget) -> PageHolder:
    return cast(PageHolder, widget.screen)


class CellWidget(Widget):
    """Shows one cell, with the key that presses or enters it."""

    cell: Cell
    key = ""
    view = View()

    def show(self, cell: Cell, key: str, view: View) -> None:
        self.cell, self.key, self.view = cell, key, view

    def is_another(self, cell: Cell, view: View) -> bool:
        """Whether the cell is another part than its own, or another presenter's."""
        return (cell.part.id, view.visit) != (self.cell.part.id, self.view.visit)

    def height_at(self, width: int) -> int:
        raise NotImplementedError


class Label(CellWidget):
    """A text, a meter or panels. A part's panels are one text, so a whole briefing costs little.

    Within a view panels do not shrink, so that nothing below moves up from under a finger.
    """

    # It never scrolls, and Textual would lay out and paint the screen twice for a new size.
    virtual_size = Reactive(Size(0, 0), repaint=False)

    def __init__(self, cell: Cell) -> None:
        super().__init__()
        self.cell = cell
        self._drawn: dict[tuple[int, int], list[Content]] = {}
        self._heights: dict[int, int] = {}
        self._painted: Sequence[Content] = ()
        self._painted_for: tuple[Size, str] | None = None
        self._strips: dict[int, Strip] = {}

    def show(self, cell: Cell, key: str, view: View) -> None:
        if (cell.part.id, view) != (self.cell.part.id, self.view):
            self._heights = {}
        # Panels are not translated yet, so equal ones may read differently.
        has_changed = isinstance(cell.part, Panels) or (cell, key) != (self.cell, self.key)
        super().show(cell, key, view)
        if has_changed:
            self._drawn = {}

    def repaint_if_changed(self, size: Size) -> None:
        rows = self.rows(*size)
        if rows is not self._painted and not _are_same(rows, self._painted):
            self._strips = {}
            self.refresh()

    def height_at(self, width: int) -> int:
        height = len(self.rows(width))
        if height and isinstance(self.cell.part, Panels):
            height = self._heights[width] = max(self._heights.get(width, 0), height)
        return height

    def rows(self, width: int, height: int = 0) -> list[Content]:
        """It may fill a `height` that is more than it needs."""
        if height and (isinstance(self.cell.part, Panels) or height == len(self.rows(width))):
            height = 0
        if (width, height) not in self._drawn:
            self._drawn[width, height] = self._draw(width, height)
        return self._drawn[width, height]

    def _draw(self, width: int, height: int) -> list[Content]:
        match part := self.cell.part:
            case Text():
                return looks.text_rows(self.cell, part, width, height)
            case Meter():
                return looks.meter_rows(part, width)
            case Panels() if part.panels:
                # The home screen has no panels, and loads no rules.
                from battle_assistant.tui.panel_rows import in_one_line, lay_out

                columns, rows = self.app.size
                high = columns >= _LARGE_SCREEN.width and rows >= _LARGE_SCREEN.height
                split = part.split if part.columns else 0
                panels = [*map(in_one_line, part.panels)] if self.cell.small_dice else part.panels
                return lay_out(panels, max(width, _NARROWEST_PANEL), split, high=high)
        return []

    def render_lines(self, crop: Region) -> list[Strip]:
        """Its rows are ready, and it has no border or padding for Textual to draw."""
        size = self.outer_size
        if self._painted_for != (size, self.app.theme):
            self._painted_for, self._strips = (size, self.app.theme), {}
        if not self._strips:
            self._painted = self.rows(*size)
        for y in crop.line_range:
            if y not in self._strips:
                self._strips[y] = self._strip(self._painted[y : y + 1], size.width)
        return [self._strips[y].crop(crop.x, crop.right) for y in crop.line_range]

    def _strip(self, row: Sequence[Content], width: int) -> Strip:
        base, parse = self.visual_style, self.app.stylesheet.parse_style
        runs = (run for text in row for run in text.render(base, "", parse))
        strip = Strip([Segment(text, style.rich_style) for text, style in runs])
        return self._filtered(strip.adjust_cell_length(width, base.rich_style))

    def _filtered(self, strip: Strip) -> Strip:
        for line_filter in self.get_line_filters():
            strip = strip.apply_filter(line_filter, self.background_colors[1])
        return strip


def _are_same(one: Sequence[Content], other: Sequence[Content]) -> bool:
    return len(one) == len(other) and all(map(Content.is_same, one, other))


class Tap(Label, can_focus=True):
    """A button. It draws its states itself, as a change of class would have it styled anew."""

    # A tap leaves the keyboard's focus where it is.
    FOCUS_ON_CLICK = False
    BINDINGS = [Binding("enter", "press", id="press-button", show=False)]

    @property
    def part(self) -> Button:
        return cast(Button, self.cell.part)

    def allow_focus(self) -> bool:
        return self.part.enabled

    def watch_has_focus(self, _has_focus: bool) -> None:
        self._drawn, self._strips = {}, {}

    def _draw(self, width: int, height: int) -> list[Content]:
        return looks.button_rows(self.cell, looks.State(self.key, self.has_focus), width, height)

    def on_click(self, event: events.Click) -> None:
        event.stop()
        self.action_press()

    def action_press(self) -> None:
        if app := holder_of(self).listener:
            app.press(self.part.id)
