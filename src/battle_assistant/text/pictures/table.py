"""The gaming table with a scenario's zones."""

import re
import unicodedata
from functools import lru_cache

from htpy import Node, circle, div, g, li, ol, p, rect, svg, text, ul
from markupsafe import Markup

from battle_assistant.battle.panels import Area, Box, Edge, Schematic
from battle_assistant.text.drawings import uncovered
from battle_assistant.text.language import language, say
from battle_assistant.wording import Phrase

# A unit is a CSS pixel on a phone. Boxes count in twelfths of the table.
_ACROSS, _DOWN, _RIM = 27, 18, 8
_WIDTH, _HEIGHT = 12 * _ACROSS + 2 * _RIM, 12 * _DOWN + 2 * _RIM
_FONT, _LINE = 14, 16
_PADDING = 4
# Room for a label outside the rim.
_MARGIN = 20
_TOWER, _GATE = 20, 44


def table_svg(schematic: Schematic) -> Markup:
    """The drawing, then as HTML the key to its numbers and the areas that have no place."""
    return _table(tuple(schematic.areas), language())


@lru_cache(maxsize=16)
def _table(zones: tuple[Area, ...], code: str) -> Markup:
    placed = [(zone, zone.box) for zone in zones if zone.box]
    edges = {zone.edge: say(zone.label) for zone in zones if zone.edge}
    unplaced = [zone for zone in zones if not (zone.box or zone.edge)]
    labels: list[Node] = []
    numbered: list[Area] = []
    for position, (zone, box) in enumerate(placed):
        rooms = uncovered(box, [later for _zone, later in placed[position + 1 :]])
        label = next(filter(None, (_label(say(zone.label), room) for room in rooms)), None)
        if label is None:
            numbered.append(zone)
            label = _number(len(numbered), rooms[0] if rooms else (box[0], box[1], 1, 1))
        labels.append(g(class_=["label", zone.side])[label])

    left, top, right, bottom = (
        _MARGIN * (edge in edges) for edge in ("left", "top", "right", "bottom")
    )
    view = f"{-left} {-top} {left + _WIDTH + right} {top + _HEIGHT + bottom}"
    names = "; ".join(say(zone.label) for zone in zones if zone not in unplaced)
    spoken = say(Phrase("The table, with these areas: {areas}", areas=names), code)
    drawing = svg(class_="table", viewBox=view, role="img", aria_label=spoken)[
        rect(class_="rim", x=1, y=1, width=_WIDTH - 2, height=_HEIGHT - 2, rx=8),
        rect(class_="ground", x=_RIM - 2, y=_RIM - 2, width=_WIDTH - 12, height=_HEIGHT - 12, rx=4),
        [
            [_outline(box, zone.side), _ramparts(box, code) if zone.is_fortress else None]
            for zone, box in placed
        ],
        labels,
        [_edge_label(edge, words) for edge, words in edges.items()],
    ]
    key = ol(class_="table-key")[(li[say(zone.label)] for zone in numbered)]
    beside = div(class_="table-unplaced")[
        p[say(Phrase("The rules' text gives no place for:"), code)],
        ul[(li(class_=zone.side)[say(zone.label)] for zone in unplaced)],
    ]
    parts = ((drawing, placed or edges), (key, numbered), (beside, unplaced))
    return Markup().join(part for part, content in parts if content)


def _in_units(box: Box, inset: int) -> Box:
    left, top, across, down = box
    x, y = _RIM + left * _ACROSS, _RIM + top * _DOWN
    return x + inset, y + inset, across * _ACROSS - 2 * inset, down * _DOWN - 2 * inset


def _outline(box: Box, side: str | None) -> Node:
    x, y, width, height = _in_units(box, 1)
    return rect(class_=["zone", side], x=x, y=y, width=width, height=height, rx=4)


def _ramparts(box: Box, code: str) -> Node:
    """Walls and four towers, with the gate at the top as in the fortress's own drawing."""
    x, y, width, height = _in_units(box, 6)
    half, middle = _TOWER // 2, x + width // 2
    return g(class_="ramparts")[
        rect(class_="walls", x=x, y=y, width=width, height=height),
        [
            rect(class_="tower", x=across - half, y=down - half, width=_TOWER, height=_TOWER, rx=2)
            for across in (x, x + width)
            for down in (y, y + height)
        ],
        rect(class_="gate", x=middle - _GATE // 2, y=y - half, width=_GATE, height=_TOWER, rx=2),
        text(x=middle, y=y + 5)[say(Phrase("Gate"), code)],
    ]


def _edge_label(edge: Edge, words: str) -> Node:
    x, y, turn = {
        "top": (_WIDTH // 2, -5, 0),
        "bottom": (_WIDTH // 2, _HEIGHT + 15, 0),
        "left": (-5, _HEIGHT // 2, -90),
        "right": (_WIDTH + 5, _HEIGHT // 2, 90),
    }[edge]
    return text(x=x, y=y, transform=f"rotate({turn} {x} {y})")[words]


def _middle(room: Box) -> tuple[int, int]:
    left, top, across, down = room
    return _RIM + (2 * left + across) * _ACROSS // 2, _RIM + (2 * top + down) * _DOWN // 2


def _label(words: str, room: Box) -> Node:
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
    # A line may also end at a hyphen.
    for word in re.findall(r"\s*(?:[^\s-]+-*|-+)", words):
        if lines and _width(lines[-1] + word) <= width:
            lines[-1] += word
        else:
            lines.append(word.lstrip())
    fits = len(lines) <= most_lines and all(_width(line) <= width for line in lines)
    return lines if fits else []


def _number(number: int, room: Box) -> Node:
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
