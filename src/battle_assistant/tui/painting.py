"""Repaints only the widgets that changed. This leans on private parts of the pinned Textual."""

from collections.abc import Iterable

from textual._compositor import ChopsUpdate, Compositor
from textual.geometry import Region
from textual.strip import Strip


class ThriftyCompositor(Compositor):
    """Textual renders every widget of a scrolling body when one changes: most of a tap's time."""

    _changed: tuple[Region, ...] = ()

    def render_partial_update(self) -> ChopsUpdate | None:
        self._changed = tuple(self._dirty_regions)
        try:
            return super().render_partial_update()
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
        for widget, (region, clip) in self.visible_widgets.items():
            shown = region.intersection(clip)
            for changed in filter(shown.overlaps, uncovered):
                # Whole rows, as Textual cuts each line at the widgets' edges.
                rows = shown.intersection(Region(shown.x, changed.y, shown.width, changed.height))
                yield region, rows, widget.render_lines(rows.translate(-region.offset))
            uncovered = [changed for changed in uncovered if not shown.contains_region(changed)]
            if not uncovered:
                return
