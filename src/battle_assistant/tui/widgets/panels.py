"""Shows panels. It is one widget, so a whole briefing costs little."""

from collections.abc import Sequence

from textual.content import Content
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.visual import Visual
from textual.widget import Widget

from battle_assistant.tui.widgets.layout import Shown, lay_out


class Panels(Widget):
    """`columns=False` keeps to one column. See `lay_out` for `split`."""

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
        if list(panels) == list(self._panels):
            return
        width = self.size.width
        before = self._laid_out.get(width)
        self._panels, self._split, self._laid_out = panels, split if self._columns else 0, {}
        if before is None:
            self.refresh(layout=True)
            return
        after = self.rows(width)
        if len(after) != len(before):
            self.refresh(layout=True)
        elif changed := [y for y, row in enumerate(after) if not row.is_same(before[y])]:
            self.refresh(Region(0, changed[0], width, changed[-1] - changed[0] + 1))

    def rows(self, width: int) -> list[Content]:
        if width not in self._laid_out:
            self._laid_out[width] = lay_out(self._panels, max(width, 20), self._split)
        return self._laid_out[width]

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.rows(width))

    def render_line(self, y: int) -> Strip:
        """Row by row, so that only what is in sight and has changed is rendered."""
        width = self.size.width
        rows = self.rows(width)
        row = rows[y] if y < len(rows) and rows[y] else Content(" ")
        return Visual.to_strips(self, row, width, 1, self.visual_style, pad=True)[0]
