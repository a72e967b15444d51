"""Rows of text, with or without a frame, ready for the terminal.

Textual's own way allows for every style there is, and is too slow for a tap.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from textual.color import Color
from textual.content import Content, Span
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.style import Style
from textual.widget import Widget

# The corners from the top left, then the lines across and down.
_FRAMES = {"round": "╭╮╰╯─│", "heavy": "┏┓┗┛━┃", "dashed": "┏┓┗┛╍╏", "double": "╔╗╚╝═║"}


class Look(NamedTuple):
    """A widget apart from its text. `frame` is a kind of border, which may bear title and key."""

    size: Size
    style: Style
    frame: str
    frame_colour: Color
    padding: tuple[int, int]
    centred: bool
    in_the_middle: bool
    key: str = ""
    key_colour: Color | None = None
    title: str = ""
    title_colour: Color | None = None


# Most rows stay the same from tap to tap, or only move. The theme gives spans their colours.
@lru_cache(maxsize=512)
def row_strip(text: str, spans: tuple[Span, ...], width: int, style: Style, theme: str) -> Strip:
    segments = Content(text, list(spans)).render_segments(style)
    return Strip(segments).adjust_cell_length(width, style.rich_style)


@lru_cache(maxsize=128)
def text_strips(text: str, spans: tuple[Span, ...], look: Look, theme: str) -> list[Strip]:
    edge = bool(look.frame)
    width, height = look.size.width - 2 * edge, look.size.height - 2 * edge
    room = max(width - sum(look.padding), 1)
    lines = wrapped(Content(text, list(spans)), room)[:height]
    rows = [
        " " * (look.padding[0] + ((room - line.cell_length) // 2 if look.centred else 0)) + line
        for line in lines
    ]
    above = (height - len(rows)) // 2 if look.in_the_middle else 0
    rows = [Content("")] * above + rows + [Content("")] * (height - len(rows) - above)
    strips = [row_strip(row.plain, tuple(row.spans), width, look.style, theme) for row in rows]
    return _framed(strips, look) if edge else strips


def wrapped(text: Content, width: int) -> list[Content]:
    return [text] if text.cell_length <= width and "\n" not in text.plain else text.wrap(width)


def _framed(strips: Sequence[Strip], look: Look) -> list[Strip]:
    top, side, bottom = _frame(look)
    return [top, *(Strip.join([side, strip, side]) for strip in strips), bottom]


@lru_cache(maxsize=64)
def _frame(look: Look) -> tuple[Strip, Strip, Strip]:
    top_left, top_right, bottom_left, bottom_right, across, down = tuple(_FRAMES[look.frame])
    width, background = look.size.width - 2, look.style.background
    key = f" {look.key} " if look.key and len(look.key) + 3 <= width else ""
    end = across * bool(key)
    bottom = Content.assemble(
        bottom_left + across * (width - len(key) - len(end)),
        (key, Style(background, look.key_colour)),
        end + bottom_right,
    )
    title = f" {look.title} "[: width - 1] if look.title else ""
    start = across * bool(title)
    heading = Content.assemble(
        top_left + start,
        (title, Style(bold=True, foreground=look.title_colour)),
        across * (width - len(title) - len(start)) + top_right,
    )
    parts = (heading, Content(down), bottom)
    style = Style(background, look.frame_colour)
    top, side, below = (Strip(part.render_segments(style)) for part in parts)
    return top, side, below


def cropped(widget: Widget, strips: Sequence[Strip], crop: Region) -> list[Strip]:
    """The columns of `crop`, without colour if the terminal asks for that."""
    for line_filter in widget.get_line_filters() if widget.app.no_color else ():
        strips = [strip.apply_filter(line_filter, widget.background_colors[1]) for strip in strips]
    return [strip.crop(*crop.column_span) for strip in strips]
