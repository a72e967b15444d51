"""The gaming table with a scenario's zones, its terrain and the troops that arrive."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from htpy import Node, circle, div, g, li, ol, p, rect, svg, text, ul
from markupsafe import Markup

from battle_assistant.battle.ground import uncovered
from battle_assistant.battle.panels import Area, Arrow, Box, Edge, Feature, Schematic
from battle_assistant.text.language import language, say
from battle_assistant.text.pictures.terrain import arrow_svg, feature_svg, terrain_key
from battle_assistant.wording import Phrase

# A unit is a CSS pixel on a phone. Boxes count in twelfths of the table.
_ACROSS, _DOWN, _RIM = 30, 16, 6
_WIDTH, _HEIGHT = 12 * _ACROSS + 2 * _RIM, 12 * _DOWN + 2 * _RIM
_FONT, _LINE = 15, 16
_PADDING = 4
# Room for a label outside the rim.
_MARGIN = 20
_TOWER, _GATE = 20, 44
_MOST_LETTERS = 40


def table_svg(schematic: Schematic) -> Markup:
    """The drawing, then as HTML its key and the areas that have no place."""
    features, arrows = tuple(schematic.features), tuple(schematic.arrows)
    return _table(tuple(schematic.areas), features, arrows, schematic.is_small, language())


def _labels(
    placed: Sequence[tuple[Area, Box]], things: Sequence[Box], *, may_cut: bool
) -> tuple[list[Node], list[Area]]:
    """The zones' labels, each clear of all else, and the zones that only get a number."""
    labels: list[Node] = []
    numbered: list[Area] = []
    covers = list(things)
    for position, (zone, box) in enumerate(placed):
        rooms = uncovered(box, [*(later for _zone, later in placed[position + 1 :]), *covers])
        forms = _shortened(say(zone.label)) if may_cut else [say(zone.label)]
        label = next(filter(None, (_label(words, room) for words in forms for room in rooms)), None)
        if label is None and not may_cut:
            numbered.append(zone)
            spot = rooms[0] if rooms else (*[*uncovered(box, covers), box][0][:2], 1, 1)
            label = _number(len(numbered), spot)
            covers.append(spot)
        labels.append(g(class_=["label", zone.side])[label])
    return labels, numbered


def _shortened(words: str) -> list[str]:
    """A label whole, and then ever shorter, for a table that has no key."""
    ends = range(min(len(words) - 1, _MOST_LETTERS), 1, -1)
    return [words, *(f"{words[:end].rstrip()}…" for end in ends)]


@lru_cache(maxsize=16)
def _table(
    zones: tuple[Area, ...],
    features: tuple[Feature, ...],
    arrows: tuple[Arrow, ...],
    is_small: bool,
    code: str,
) -> Markup:
    placed = [(zone, zone.box) for zone in zones if zone.box]
    edges = {zone.edge: say(zone.label) for zone in zones if zone.edge}
    unplaced = [zone for zone in zones if not (zone.box or zone.edge)]
    things: list[Feature | Arrow] = [*features, *arrows]
    labels, numbered = _labels(placed, [thing.box for thing in things], may_cut=is_small)
    is_upright = any(one.picture == "river" and one.box[3] > 1 for one in features)
    left, top, right, bottom = (
        _MARGIN * (edge in edges) for edge in ("left", "top", "right", "bottom")
    )
    view = f"{-left} {-top} {left + _WIDTH + right} {top + _HEIGHT + bottom}"
    shown = [zone.label for zone in zones if zone not in unplaced]
    names = "; ".join(dict.fromkeys(map(say, [*shown, *(thing.name for thing in things)])))
    spoken = say(Phrase("The table, with these areas: {areas}", areas=names), code)
    drawing = svg(class_="table", viewBox=view, role="img", aria_label=spoken)[
        rect(class_="rim", x=1, y=1, width=_WIDTH - 2, height=_HEIGHT - 2, rx=8),
        rect(class_="ground", x=_RIM - 2, y=_RIM - 2, width=_WIDTH - 8, height=_HEIGHT - 8, rx=4),
        [
            [_outline(box, zone.side), _ramparts(box, code) if zone.is_fortress else None]
            for zone, box in placed
        ],
        [
            feature_svg(one.picture, _in_units(one.box, 0), is_upright=is_upright)
            for one in features
        ],
        [arrow_svg(arrow, _in_units(arrow.box, 0)) for arrow in arrows],
        labels,
        [_edge_label(edge, words) for edge, words in edges.items()],
    ]
    key = ol(class_="table-key")[(li[say(zone.label)] for zone in numbered)]
    beside = div(class_="table-unplaced")[
        p[say(Phrase("The rules' text gives no place for:"), code)],
        ul[(li(class_=zone.side)[say(zone.label)] for zone in unplaced)],
    ]
    parts = (
        (drawing, placed or edges or things),
        (key, numbered),
        (terrain_key(features, arrows), things and not is_small),
        (beside, unplaced),
    )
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
    """A label, level or else along a narrow zone. None where the words fit neither way."""
    width, height = room[2] * _ACROSS, room[3] * _DOWN
    x, y = _middle(room)
    for length, depth, turn in ((width, height, None), (height, width, f"rotate(-90 {x} {y})")):
        if lines := _wrapped(words, length - 2 * _PADDING, depth // _LINE):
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
    return [circle(cx=x, cy=y, r=8), text(class_="number", x=x, y=y + 5)[number]]


def _width(line: str) -> float:
    """A generous guess at a line's width: SVG cannot wrap text, and the page picks the font."""
    return _FONT * sum(map(_ems, line))


def _ems(character: str) -> float:
    if character in " ijlI.,:;'!|()-ftr":
        return 0.45
    if character in "mwMW%@ÆŒæœ—" or unicodedata.east_asian_width(character) in ("W", "F"):
        return 1.15
    return 0.85 if character.isupper() or not character.isalnum() else 0.7
