"""Repaints only the widgets that changed. This leans on private parts of the pinned Textual."""

from collections.abc import Iterable

from textual._compositor import ChopsUpdate, Compositor, LayoutUpdate, ReflowResult
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget


def is_see_through(widget: Widget) -> bool:
    """Whether it only arranges other widgets, so that its own size and place never show."""
    return widget.is_container and not (widget.styles.background.a or widget.styles.border)


class ThriftyCompositor(Compositor):
    """Textual renders every widget of a scrolling body when one changes: most of a tap's time."""

    def __init__(self) -> None:
        super().__init__()
        self._changed: tuple[Region, ...] = ()
        # From the front, each widget that draws, with its region and the part of it in sight.
        self._placed: list[tuple[Widget, Region, Region]] = []

    def reflow(self, parent: Widget, size: Size) -> ReflowResult:
        waiting = set(self._dirty_regions)
        result = super().reflow(parent, size)
        self._dirty_regions = waiting | self._moved()
        return result

    def reflow_visible(self, parent: Widget, size: Size) -> set[Widget]:
        waiting = set(self._dirty_regions)
        exposed = super().reflow_visible(parent, size)
        self._dirty_regions = waiting | self._moved()
        return exposed

    def _moved(self) -> set[Region]:
        before = set(self._placed)
        self._placed = [
            (widget, region, region.intersection(clip))
            for widget, (region, clip) in self.visible_widgets.items()
            if not is_see_through(widget)
        ]
        return {shown for _, _, shown in before.symmetric_difference(self._placed) if shown}

    def update_widgets(self, widgets: set[Widget]) -> None:
        # For one that is out of sight, Textual would lay out the whole screen again.
        super().update_widgets(widgets & self.visible_widgets.keys())

    def render_partial_update(self) -> ChopsUpdate | None:
        self._changed = tuple(self._dirty_regions)
        try:
            return super().render_partial_update()
        finally:
            self._changed = ()

    def render_full_update(self, simplify: bool = False) -> LayoutUpdate:
        self._changed = (self.size.region,)
        try:
            return super().render_full_update(simplify)
        finally:
            self._changed = ()

    def _get_renders(
        self, crop: Region | None = None
    ) -> Iterable[tuple[Region, Region, list[Strip]]]:
        if not self._changed:
            yield from super()._get_renders(crop)
            return
        uncovered = list(self._changed)
        # From front to back: what a widget covers wholly, those behind it need not render.
        for widget, region, shown in self._placed:
            if not (touched := list(filter(shown.overlaps, uncovered))):
                continue
            for top, bottom in _rows_of(touched):
                # Whole rows, as Textual cuts each line at the widgets' edges.
                rows = shown.intersection(Region(shown.x, top, shown.width, bottom - top))
                yield region, rows, widget.render_lines(rows.translate(-region.offset))
            uncovered = [changed for changed in uncovered if not shown.contains_region(changed)]
            if not uncovered:
                return


def _rows_of(regions: Iterable[Region]) -> list[list[int]]:
    """The rows that the regions touch, as spans that do not overlap."""
    spans: list[list[int]] = []
    for top, bottom in sorted(region.line_span for region in regions):
        if spans and top <= spans[-1][1]:
            spans[-1][1] = max(spans[-1][1], bottom)
        else:
            spans.append([top, bottom])
    return spans
