"""A tap goes to what the player saw under the finger, even if the screen has changed since.

On a slow tablet, an impatient second tap would otherwise press the next screen's button.
"""

from collections import deque
from collections.abc import Mapping

from textual.geometry import Offset, Region
from textual.widget import Widget

# Each widget's region and the part of the screen that it may draw in, the topmost first.
Layout = Mapping[Widget, tuple[Region, Region]]

_FRAMES_KEPT = 64


def _widget_at(layout: Layout, point: Offset) -> Widget | None:
    under = (one for one, areas in layout.items() if all(a.contains(*point) for a in areas))
    return next(under, None)


def _purpose(widget: Widget) -> object:
    return getattr(widget, "purpose", "")


def _looks(widget: Widget | None) -> tuple[type, str]:
    return type(widget), str(getattr(widget, "text", ""))


class Frames:
    """The layouts of the latest frames. The page counts frames in the same way, from 1."""

    def __init__(self) -> None:
        self._layouts: deque[tuple[Layout, dict[Widget, object]]] = deque(maxlen=_FRAMES_KEPT)
        self._count = 0

    def add(self, layout: Layout) -> None:
        self._layouts.append((layout, {widget: _purpose(widget) for widget in layout}))
        self._count += 1

    def aim(self, point: Offset, seen: int, now: Layout) -> Offset | None:
        """Where a tap on frame number `seen` belongs now. None if its target is gone."""
        age = self._count - seen
        if not 0 <= age < len(self._layouts):
            return point
        then, purposes = self._layouts[-1 - age]
        meant, found = _widget_at(then, point), _widget_at(now, point)
        if meant and purposes[meant] != _purpose(meant):
            return None
        if meant is None or meant is found:
            return point
        if meant in now and meant.can_focus:
            region, clip = now[meant]
            x, y = region.intersection(clip).center
            return Offset(int(x), int(y))
        return point if _looks(meant) == _looks(found) else None
