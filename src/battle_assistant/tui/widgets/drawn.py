"""Text and buttons that draw themselves. This leans on private parts of the pinned Textual."""

from typing import cast

from textual.content import Content
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from battle_assistant.tui.widgets.strips import Look, cropped, text_strips, wrapped


class Drawn(Widget):
    """Draws the Content that `render` gives. Of its styles, it knows those in `Look`."""

    def look(self) -> Look:
        styles = self.styles
        frame, colour = styles.border_top
        return Look(
            self.outer_size,
            self.visual_style,
            frame,
            colour,
            (styles.padding.left, styles.padding.right),
            styles.text_align == "center",
            styles.content_align_vertical == "middle",
        )

    def render_lines(self, crop: Region) -> list[Strip]:
        text = cast(Content, self.render())
        strips = text_strips(text.plain, tuple(text.spans), self.look(), self.app.theme)
        return cropped(self, strips[crop.y : crop.bottom], crop)

    def redraw(self) -> None:
        """A shorter text leaves the height as it is, so that no button moves under a finger."""
        styles, size = self.styles, self.outer_size
        width, height = size - styles.gutter.totals
        is_set = self._running and size and not (styles.width and styles.width.is_auto)
        if is_set and len(wrapped(cast(Content, self.render()), max(width, 1))) <= height:
            # Laying out the screen costs far more than painting one widget.
            self._layout_cache.clear()
            self.clear_cached_dimensions()
            self._repaint_regions.add(size.region)
            if not (screen := self.screen)._dirty_widgets:
                screen.check_idle()
            screen._dirty_widgets.add(self)
        else:
            self.refresh(layout=True)
