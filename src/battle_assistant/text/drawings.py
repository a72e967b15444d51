"""The fortress and the schematics, drawn with characters."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from battle_assistant.battle.panels import Area, Schematic, Section
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Wording

# A run of characters, and its role: a side, `breached`, `section`, `frame` or nothing.
Span: TypeAlias = tuple[str, str]
Row: TypeAlias = list[Span]

_FORTRESS_WIDTH = 36
_TABLE_WIDTH = 48
_TABLE_HEIGHT = 12


@dataclass(frozen=True)
class Ring:
    """The sections in the order of a drawing. The rules give no plan, so this one is ours.

    The front is drawn at the top, as the siege's schematic has the fortress at the lower edge.
    """

    front: list[Section]
    flanks: list[tuple[Section, Section]]
    back: list[Section]


def ring(sections: Sequence[Section]) -> Ring:
    walls, gate, towers = (
        [s for s in sections if s.kind == kind] for kind in ("wall", "gate", "tower")
    )
    front, rest = walls[:2], walls[2:]
    at_back = min(max(len(rest) - 2, len(rest) % 2), 2 + len(rest) % 2)
    sides, back = rest[: len(rest) - at_back], rest[len(rest) - at_back :]
    return Ring(
        [towers[0], *front[:1], *gate, *front[1:], towers[1]],
        list(zip(sides[::2], sides[1::2], strict=True)),
        [towers[2], *back, towers[3]],
    )


class Mark(NamedTuple):
    sign: Wording
    meaning: Wording


# A held section's sign is the first letter of the side's name.
MARKS = {
    "reinforced": Mark("▣", Phrase("reinforced")),
    "oil": Mark("●", Phrase("oil")),
    "wizard": Mark("★", Phrase("wizard tower")),
    "machine": Mark("▲", Phrase("war machine")),
    "breached": Mark("✕", Phrase("breached")),
    "attacker": Mark("a", Phrase("held by the attacker")),
    "defender": Mark(Phrase("d"), Phrase("held by the defender")),
}


def marks_of(section: Section) -> list[str]:
    return [key for key in MARKS if getattr(section, key, False) or section.held_by == key]


def short_name(section: Section) -> Wording:
    return {
        "wall": Phrase("W{number}", number=section.number),
        "tower": Phrase("T{number}", number=section.number),
        "gate": Phrase("Gate"),
    }[section.kind]


def section_label(section: Section) -> str:
    return say(Joined([short_name(section), *(MARKS[key].sign for key in marks_of(section))], ""))


def legend(sections: Sequence[Section]) -> list[str]:
    used = {key for section in sections for key in marks_of(section)}
    return [say(Joined(entry, " ")) for key, entry in MARKS.items() if key in used]


def fortress_rows(sections: Sequence[Section], room: int) -> list[Row]:
    plan = ring(sections)
    needed = sum(len(section_label(section)) + 3 for section in plan.front) - 1
    frame = "[{}]" if needed <= room else "{}"
    width = min(room, max(needed, _FORTRESS_WIDTH))

    def cell(section: Section) -> Span:
        role = "breached" if section.breached else section.held_by or "section"
        return frame.format(section_label(section)), role

    def rampart(line: list[Section]) -> Row:
        cells = [cell(section) for section in line]
        gap, extra = divmod(width - sum(len(text) for text, _role in cells), len(cells) - 1)
        row = [cells[0]]
        for position, following in enumerate(cells[1:]):
            row += [("═" * (gap + (position < extra)), "frame"), following]
        return row

    def between(left: Span, right: Span, label: str = "") -> Row:
        return [left, (label.center(width - len(left[0]) - len(right[0])), ""), right]

    posts = (" ║", "frame"), ("║ ", "frame")
    middle = [(cell(left), cell(right)) for left, right in plan.flanks] or [posts]
    yard = [
        between(*pair, _("Courtyard") if position == (len(middle) - 1) // 2 else "")
        for position, pair in enumerate(middle)
    ]
    return [rampart(plan.front), between(*posts), *yard, between(*posts), rampart(plan.back)]


class _Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.cells = [[(" ", "")] * width for _row in range(height)]

    def write(self, x: int, y: int, text: str, role: str) -> None:
        self.cells[y][x : x + len(text)] = [(character, role) for character in text]

    def box(
        self, x: int, y: int, width: int, height: int, role: str, edges: str = "┌┐└┘─│"
    ) -> None:
        inner = width - 2
        self.write(x, y, edges[0] + edges[4] * inner + edges[1], role)
        for row in range(y + 1, y + height - 1):
            self.write(x, row, edges[5] + " " * inner + edges[5], role)
        self.write(x, y + height - 1, edges[2] + edges[4] * inner + edges[3], role)

    def area(
        self, area: Area, x: int, y: int, width: int, height: int, *, low: bool = False
    ) -> None:
        role = area.side or "section"
        width, height = max(width, 3), max(height, 3)
        x, y = min(x, len(self.cells[0]) - width), min(y, len(self.cells) - height)
        self.box(x, y, width, height, role)
        lines = textwrap.wrap(say(area.label), width - 2, max_lines=height - 2, placeholder="…")
        spare = height - 2 - len(lines)
        for row, line in enumerate(lines, y + 1 + (spare if low else spare // 2)):
            self.write(x + 1, row, line.center(width - 2), role)


def is_covered(area: Area, later: Sequence[Area]) -> bool:
    """Whether another area lies on this one, so that its label must move out of the way."""
    x, y, width, height = area.box or (0, 0, 0, 0)
    boxes = (other.box for other in later if other.box)
    return any(x <= box[0] < x + width and y <= box[1] < y + height for box in boxes)


def table_rows(schematic: Schematic, room: int) -> list[Row]:
    placed = [area for area in schematic.areas if area.box]
    if not placed:
        return []
    width = min(room, _TABLE_WIDTH + 2) - 2
    canvas = _Canvas(width + 2, _TABLE_HEIGHT + 2)
    canvas.box(0, 0, width + 2, _TABLE_HEIGHT + 2, "frame", "╔╗╚╝═║")
    for position, area in enumerate(placed):
        left, top, across, down = area.box or (0, 0, 0, 0)
        start, end = (round(part * width / 12) for part in (left, left + across))
        low = is_covered(area, placed[position + 1 :])
        canvas.area(area, 1 + start, 1 + top, end - start, down, low=low)
    return canvas.cells


def unplaced_rows(schematic: Schematic, room: int) -> list[Row]:
    rows: list[Row] = []
    width = min(room, _TABLE_WIDTH + 2)
    for area in (area for area in schematic.areas if not area.box):
        height = len(textwrap.wrap(say(area.label), width - 2)) + 2
        canvas = _Canvas(width, max(height, 3))
        canvas.area(area, 0, 0, width, height)
        rows += canvas.cells
    return rows
