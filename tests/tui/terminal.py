"""What a terminal would show after all the partial repaints that the app has sent it."""

from textual._compositor import ChopsUpdate, LayoutUpdate
from textual.strip import Strip


def cells(strip):
    """Each character with its colours. A space has no colour of its own."""
    return [
        (character, style.bgcolor, character != " " and (style.color, bool(style.bold)))
        for text, style, _ in strip
        for character in text
    ]


class Terminal:
    def __init__(self, app):
        self._app = app
        self._rows = dict(enumerate(app.screen._compositor.render_strips()))
        display = app._display

        def show(screen, update):
            if not app._batch_count:
                self._take(update)
            display(screen, update)

        app._display = show

    def _take(self, update):
        if isinstance(update, LayoutUpdate):
            self._rows = {y: Strip.join(strips) for y, strips in enumerate(update.strips)}
        elif isinstance(update, ChopsUpdate):
            for y, start, end in update.spans:
                for x, strip in update.chops[y].items():
                    if strip and x < end and x + strip.cell_length > start:
                        self._write(x, y, strip.crop(0, end - x))

    def _write(self, x, y, strip):
        row = self._rows.get(y, Strip([])).extend_cell_length(x)
        self._rows[y] = Strip.join([row.crop(0, x), strip, row.crop(x + strip.cell_length)])

    def differences(self):
        if self._app.screen.is_modal:
            return []
        wanted = self._app.screen._compositor.render_strips()
        return [y for y, row in enumerate(wanted) if cells(row) != cells(self._rows[y])]
