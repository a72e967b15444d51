"""A screen that paints a change at once. This leans on private parts of the pinned Textual.

Textual waits for a timer, and paints after each of its layouts.
"""

from typing import TypeVar

from textual import messages
from textual._time import get_time
from textual.geometry import Size
from textual.screen import Screen
from textual.widget import Widget

from battle_assistant.tui.compositor import ThriftyCompositor, is_see_through

T = TypeVar("T")

# A scrollbar that comes or goes needs one more.
_MOST_LAYOUTS = 3


def _family(root: Widget) -> list[Widget]:
    widgets = [root]
    for widget in widgets:
        widgets += widget._nodes._nodes
    return widgets


class PromptScreen(Screen[T]):
    def __init__(self) -> None:
        super().__init__()
        self._compositor = ThriftyCompositor()
        self._holds_paint = False
        self._laid_out_at = 0.0

    def on_layout(self, message: messages.Layout) -> None:
        if message.time < self._laid_out_at:
            message.stop().prevent_default()

    def paint_now(self) -> None:
        """Show what has changed, without waiting for the widgets to report it."""
        if not self.is_active or self.app._batch_count or not self._compositor.root:
            return
        if self._take_layout_requests():
            self._refresh_layout()
        else:
            self._paint_changes()

    def _take_layout_requests(self) -> bool:
        waiting = [one for one in _family(self) if one._layout_required]
        for widget in waiting:
            widget._layout_required = False
            for ancestor in widget.ancestors:
                if isinstance(ancestor, Widget):
                    ancestor._clear_arrangement_cache()
                    ancestor._layout_updates += 1
                    if not ancestor.styles.auto_dimensions:
                        break
        return bool(waiting)

    def _paint_changes(self) -> None:
        for widget in self._compositor.visible_widgets:
            if widget._repaint_required or widget._repaint_regions:
                widget._repaint_required = False
                self._dirty_widgets.add(widget)
        self._compositor.update_widgets(self._dirty_widgets)
        if self.app._batch_count:
            self.call_later(self._compositor_refresh)
        elif self.is_current:
            self._compositor_refresh()

    def _refresh_layout(self, size: Size | None = None, scroll: bool = False) -> None:
        self._holds_paint = True
        try:
            only_scroll = not self._take_layout_requests() and scroll
            for _ in range(_MOST_LAYOUTS):
                self._lay_out(size, only_scroll)
                if not self._take_layout_requests():
                    break
                only_scroll = False
        finally:
            self._holds_paint = False
        self._paint_changes()

    def _lay_out(self, size: Size | None, only_scroll: bool) -> None:
        widgets = _family(self)[1:]
        scrollbars = [widget.scrollbars_enabled for widget in widgets]
        if not only_scroll:
            self._laid_out_at = get_time()
        super()._refresh_layout(size, only_scroll)
        for widget, before in zip(widgets, scrollbars, strict=True):
            # A widget that learns its new size asks for a layout, which would change nothing.
            if widget._layout_required and widget.scrollbars_enabled == before:
                widget._layout_required = False
                if is_see_through(widget):
                    widget._repaint_required = False
                    widget._repaint_regions.clear()

    def _compositor_refresh(self) -> None:
        if not self._holds_paint:
            super()._compositor_refresh()
