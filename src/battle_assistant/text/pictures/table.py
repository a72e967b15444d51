"""The gaming table with a scenario's zones."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from htpy import Node, circle, div, g, li, ol, p, rect, svg, text, ul
from markupsafe import Markup

from battle_assistant.battle.panels import Schematic
from battle_assistant.text.language import language, say
from battle_assistant.wording import Phrase

# A unit is a CSS pixel on a phone. Boxes count in twelfths of the table.
_ACROSS, _DOWN, _RIM = 27, 18, 8
_FONT, _LINE = 14, 16
_PADDING = 4

_Box: TypeAlias = tuple[int, int, int, int]


class _Zone(NamedTuple):
    label: str
    box: _Box | None
    side: str | None


def table_svg(schematic: Schematic) -> Markup:
    """The drawing, then as HTML the key to its numbers and the areas that have no place."""
    zones = tuple(_Zone(say(area.label), area.box, area.side) for area in schematic.areas)
    return _table(zones, language())


@lru_cache(maxsize=16)
def _table(zones: tuple[_Zone, ...], code: str) -> Markup:
    placed = [(zone, zone.box) for zone in zones if zone.box]
    unplaced = [zone for zone in zones if not zone.box]
    labels: list[Node] = []
    numbered: list[_Zone] = []
    for position, (zone, box) in enumerate(placed):
        rooms = _uncovered(box, [later for _zone, later in placed[position + 1 :]])
        label = next(filter(None, (_label(zone.label, room) for room in rooms)), None)
        if label is None:
            numbered.append(zone)
            label = _number(len(numbered), rooms[0] if rooms else (box[0], box[1], 1, 1))
        labels.append(g(class_=["label", zone.side])[label])

    width, height = 12 * _ACROSS + 2 * _RIM, 12 * _DOWN + 2 * _RIM
    names = "; ".join(zone.label for zone, _box in placed)
    spoken = say(Phrase("The table, with these areas: {areas}", areas=names), code)
    drawing = svg(class_="table", viewBox=f"0 0 {width} {height}", role="img", aria_label=spoken)[
        rect(class_="rim", x=1, y=1, width=width - 2, height=height - 2, rx=8),
        rect(class_="ground", x=_RIM - 2, y=_RIM - 2, width=width - 12, height=height - 12, rx=4),
        [_outline(box, zone.side) for zone, box in placed],
        labels,
    ]
    key = ol(class_="table-key")[(li[zone.label] for zone in numbered)]
    beside = div(class_="table-unplaced")[
        p[say(Phrase("The rules' text gives no place for:"), code)],
        ul[(li(class_=zone.side)[zone.label] for zone in unplaced)],
    ]
    parts = ((drawing, placed), (key, numbered), (beside, unplaced))
    return Markup().join(part for part, content in parts if content)


def _outline(box: _Box, side: str | None) -> Node:
    left, top, across, down = box
    return rect(
        class_=["zone", side],
        x=_RIM + left * _ACROSS + 1,
        y=_RIM + top * _DOWN + 1,
        width=across * _ACROSS - 2,
        height=down * _DOWN - 2,
        rx=4,
    )


def _uncovered(box: _Box, covers: Sequence[_Box]) -> list[_Box]:
    """The rectangles within the box on which no other lies, the largest first."""
    rooms = {box}
    for cover in covers:
        rooms = {part for room in rooms for part in _around(room, cover)}
    return sorted(rooms, key=lambda room: (-room[2] * room[3], room))


def _around(room: _Box, cover: _Box) -> list[_Box]:
    x, y, width, height = room
    left, top, right, bottom = cover[0], cover[1], cover[0] + cover[2], cover[1] + cover[3]
    if left >= x + width or right <= x or top >= y + height or bottom <= y:
        return [room]
    strips = [
        (x, y, width, top - y),
        (x, bottom, width, y + height - bottom),
        (x, y, left - x, height),
        (right, y, x + width - right, height),
    ]
    return [strip for strip in strips if strip[2] > 0 and strip[3] > 0]


def _middle(room: _Box) -> tuple[int, int]:
    left, top, across, down = room
    return _RIM + (2 * left + across) * _ACROSS // 2, _RIM + (2 * top + down) * _DOWN // 2


def _label(words: str, room: _Box) -> Node:
    """Level, or else along a narrow zone. None where the words fit neither way."""
    width, height = room[2] * _ACROSS, room[3] * _DOWN
    x, y = _middle(room)
    for length, depth, turn in ((width, height, None), (height, width, f"rotate(-90 {x} {y})")):
        if lines := _wrapped(words, length - 2 * _PADDING, (depth - 2) // _LINE):
            top = y - (len(lines) - 1) * _LINE // 2 + 5
            return [
                text(x=x, y=top + row * _LINE, transform=turn)[line]
                for row, line in enumerate(lines)
            ]
    return None


def _wrapped(words: str, width: int, most_lines: int) -> list[str]:
    lines: list[str] = []
    for word in words.split():
        if lines and _width(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    fits = len(lines) <= most_lines and all(_width(line) <= width for line in lines)
    return lines if fits else []


def _number(number: int, room: _Box) -> Node:
    x, y = _middle(room)
    return [circle(cx=x, cy=y, r=10), text(class_="number", x=x, y=y + 5)[number]]


def _width(line: str) -> float:
    """A generous guess: SVG cannot wrap text, and the page chooses the font."""
    return _FONT * sum(map(_ems, line))


def _ems(character: str) -> float:
    if character in " ijlI.,:;'!|()-ftr":
        return 0.45
    if character in "mwMW%@ÆŒæœ—" or unicodedata.east_asian_width(character) in ("W", "F"):
        return 1.15
    return 0.85 if character.isupper() or not character.isalnum() else 0.7
