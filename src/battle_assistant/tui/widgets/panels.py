"""Shows panels. It is one widget, so a whole briefing costs little."""

from collections.abc import Sequence
from itertools import zip_longest

from textual.content import Content
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from battle_assistant.tui.widgets.layout import BLANK, Shown, lay_out
from battle_assistant.tui.widgets.strips import cropped, row_strip

_LARGE_SCREEN = Size(72, 38)


class Panels(Widget):
    """`columns=False` keeps to one column. See `lay_out` for `split`.

    It takes no border or padding, as it draws its rows without Textual's help.
    """

    def __init__(
        self,
        panels: Sequence[Shown] = (),
        *,
        split: int | None = None,
        columns: bool = True,
        id: str | None = None,
    ) -> None:
        super().__init__(id=id)
        self._panels = panels
        self._split = split if columns else 0
        self._columns = columns
        self._laid_out: dict[int, list[Content]] = {}

    def show(self, panels: Sequence[Shown], split: int | None = None) -> None:
        """Fewer rows leave a gap, so that no button below moves from under a finger."""
        if not (panels or self._panels):
            return
        width, height = self.size
        before = self._laid_out.get(width)
        self._panels, self._split, self._laid_out = panels, split if self._columns else 0, {}
        if before is None:
            self.refresh(layout=True)
            return
        after = self.rows(width)
        pairs = enumerate(zip_longest(before, after, fillvalue=BLANK))
        if changed := [Region(0, y, width, 1) for y, (old, new) in pairs if not old.is_same(new)]:
            self.refresh(*changed, layout=len(after) > height)

    def rows(self, width: int) -> list[Content]:
        if width not in self._laid_out:
            columns, rows = self.app.size
            high = columns >= _LARGE_SCREEN.width and rows >= _LARGE_SCREEN.height
            self._laid_out[width] = lay_out(self._panels, max(width, 20), self._split, high=high)
        return self._laid_out[width]

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.rows(width))

    def render_lines(self, crop: Region) -> list[Strip]:
        width, style, theme = self.size.width, self.visual_style, self.app.theme
        rows = self.rows(width)
        shown = (rows[y] if y < len(rows) else BLANK for y in crop.line_range)
        strips = [row_strip(row.plain, tuple(row.spans), width, style, theme) for row in shown]
        return cropped(self, strips, crop)
