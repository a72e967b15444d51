"""Single shapes of a map in SVG. Users' text is escaped here, and nowhere else.

They are written as strings, as a map has thousands. All looks are attributes: the tablet's policy
forbids inline styles, and programs that draw an SVG file know little CSS.
"""

import math
import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from html import escape
from itertools import pairwise
from pathlib import Path

from battle_assistant.season.grid import Grid, Point
from battle_assistant.text.maps.looks import INK, PAPER, pictured
from battle_assistant.text.maps.scene import Arrow, Banner

# The SVG's units from one cell's centre to the next.
UNIT = 88
# A pin's radius, in cells.
PIN = 0.34
CELLS_REMEMBERED = 8192
# What every drawing starts from.
PEN = (
    f'fill="none" stroke="{INK}" stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round" '
    'font-family="Atkinson, Arial, Liberation Sans, DejaVu Sans, sans-serif" font-weight="700"'
)

_HALO = f'fill="{INK}" stroke="{PAPER}" stroke-width="3" paint-order="stroke" text-anchor="middle"'
_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
# Letters' widths, as shares of the type size.
_LETTER, _LETTERS = 0.59, dict.fromkeys("ijlI .,'·", 0.3) | dict.fromkeys("frt-", 0.4)
_LETTERS |= dict.fromkeys("mwMW", 0.88) | dict.fromkeys("ABCDGHKNOQRU", 0.72)
_NAME_SIZE, _SMALLEST_IN_ONE_LINE, _LONGEST_LINE = 18, 13, 14


@cache
def symbols() -> str:
    return f"<defs>{Path(__file__).with_name('symbols.svg').read_text(encoding='utf-8')}</defs>"


def plain(text: str) -> str:
    return escape(_NOT_IN_XML.sub(" ", text))


def scaled(point: Point) -> tuple[int, int]:
    return round(point[0] * UNIT), round(point[1] * UNIT)


def towards(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _spot(point: Point) -> str:
    return "{} {}".format(*scaled(point))


def line(points: Iterable[Point]) -> str:
    return "M" + "L".join(map(_spot, points))


def corners(grid: Grid, at: Point, share: float = 1) -> list[Point]:
    return [(at[0] + x * share, at[1] + y * share) for x, y in grid.corners]


@lru_cache(maxsize=CELLS_REMEMBERED)
def outline(grid: Grid | None, at: Point, share: float = 1) -> str:
    """The path around a cell, or around a pin."""
    if grid:
        return line(corners(grid, at, share)) + "z"
    (x, y), radius = scaled(at), round((PIN + 0.1) * share * UNIT)
    half = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius} {y}{half} {2 * radius} 0{half} {-2 * radius} 0"


def curve(points: Sequence[Point]) -> str:
    """A path from the first point to the last, which bends towards those between."""
    middles = [towards(*pair, 0.5) for pair in pairwise(points)]
    bends = (f"Q{_spot(at)} {_spot(to)}" for at, to in zip(points[1:], middles[1:], strict=False))
    return f"{line([points[0], middles[0]])}{''.join(bends)}L{_spot(points[-1])}"


def path(data: Iterable[str], looks: str) -> str:
    return f'<path d="{joined}" {looks}/>' if (joined := "".join(data)) else ""


def use(word: str, x: float, y: float) -> str:
    return f'<use href="#map-{word}" x="{x}" y="{y}"/>'


def symbol(kind: str, x: float, y: float) -> str:
    return use(pictured(kind), x, y)


def text(
    words: str, x: float, y: float, size: float, looks: str = f'fill="{INK}" stroke="none"'
) -> str:
    return f'<text x="{x}" y="{y}" font-size="{size:.3g}" {looks}>{plain(words)}</text>'


def fitting_size(words: str, width: float, largest: float) -> float:
    return min(largest, width / (sum(_LETTERS.get(one, _LETTER) for one in words) or 1))


def badge(banner: Banner, x: float, y: float, radius: float) -> str:
    size = radius * (1.35 if len(banner.letter) == 1 else 1.05)
    white = 'fill="#fff" stroke="none" text-anchor="middle"'
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{banner.colour}" stroke="#fff"/>' + text(
        banner.letter, x, round(y + size * 0.35, 1), size, white
    )


def place_name(name: str, x: int, y: int, width: int) -> str:
    """A name in one line or two, cut short only where even the smallest type has no room."""
    lines = [name]
    if fitting_size(name, width, _NAME_SIZE) < _SMALLEST_IN_ONE_LINE:
        gaps = [found.end() for found in re.finditer(r"[ -](?=.)", name)]
        if gaps or len(name) > _LONGEST_LINE:
            at = min(gaps or [len(name) // 2], key=lambda one: abs(2 * one - len(name)))
            lines = [name[:at].rstrip() + ("" if gaps else "-"), name[at:]]
    lines = [o if len(o) <= _LONGEST_LINE else f"{o[: _LONGEST_LINE - 1]}…" for o in lines]
    size = fitting_size(max(lines, key=len), width, _NAME_SIZE - 4 * (len(lines) - 1))
    top = y - 4 * (len(lines) - 1)
    return "".join(
        text(one, x, round(top + at * size), size, _HALO) for at, one in enumerate(lines)
    )


def arrow(one: Arrow, clear: float) -> str:
    """An arrow that keeps so far `clear` of both places' centres."""
    length = math.dist(one.start, one.end) or 1
    start, tip = (
        towards(one.start, one.end, clear / length),
        towards(one.end, one.start, clear / length),
    )
    angle = math.degrees(math.atan2(one.end[1] - one.start[1], one.end[0] - one.start[0]))
    shaft = max(round(math.dist(start, tip) * UNIT) - 24, 8)
    return (
        f'<path transform="translate({_spot(tip)}) rotate({angle:.0f})" '
        f'd="M0 0l-24-19v11h-{shaft}v16h{shaft}v11z" fill="{one.side.colour}" stroke="#fff" '
        'stroke-width="3.5"/>'
    )
