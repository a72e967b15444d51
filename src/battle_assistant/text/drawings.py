"""The fortress and the schematics, drawn with characters."""

import textwrap
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from battle_assistant.battle.panels import Area, Box, Schematic, Section
from battle_assistant.battle.ramparts import ring
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Wording

# A run of characters, and its role: a side, `breached`, `section`, `frame` or nothing.
Span: TypeAlias = tuple[str, str]
Row: TypeAlias = list[Span]

_FORTRESS_WIDTH = 36
_TABLE_WIDTH = 48
_TABLE_HEIGHT = 12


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

    def label(self, words: str, x: int, y: int, width: int, height: int, role: str) -> None:
        if width < 3 or height < 1:
            return
        lines = textwrap.wrap(words, width, max_lines=height, placeholder="…")
        for row, line in enumerate(lines, y + (height - len(lines)) // 2):
            self.write(x, row, line.center(width), role)

    def area(self, area: Area, box: Box, covers: Sequence[Box] = ()) -> None:
        """Its label keeps clear of the boxes that will cover it."""
        role, (x, y, width, height) = area.side or "section", box
        self.box(x, y, width, height, role, "■■■■═║" if area.is_fortress else "┌┐└┘─│")
        if area.is_fortress and len(gate := f"[{_('Gate')}]") <= width - 2:
            self.write(x + (width - len(gate)) // 2, y, gate, "section")
        inner = (x + 1, y + 1, width - 2, height - 2)
        self.label(say(area.label), *next(iter(uncovered(inner, covers)), inner), role)

    def edge(self, area: Area) -> None:
        """Written into the table's frame."""
        width, height = len(self.cells[0]), len(self.cells)
        is_level = area.edge in ("top", "bottom")
        length = width if is_level else height
        words = f" {say(area.label)} "[: length - 2]
        for at, letter in enumerate(words, (length - len(words)) // 2):
            if is_level:
                self.write(at, 0 if area.edge == "top" else height - 1, letter, "section")
            else:
                self.write(0 if area.edge == "left" else width - 1, at, letter, "section")


def uncovered(box: Box, covers: Sequence[Box]) -> list[Box]:
    """The rectangles within the box on which no other lies, the largest first."""
    rooms = {box}
    for cover in covers:
        rooms = {part for room in rooms for part in _around(room, cover)}
    return sorted(rooms, key=lambda room: (-room[2] * room[3], room))


def _around(room: Box, cover: Box) -> list[Box]:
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


def _in_letters(box: Box, width: int) -> Box:
    """At least large enough for a frame, and within the table's."""
    left, top, across, down = box
    start, end = (round(part * width / 12) for part in (left, left + across))
    across, down = max(end - start, 3), max(down, 3)
    return 1 + min(start, width - across), 1 + min(top, _TABLE_HEIGHT - down), across, down


def table_rows(schematic: Schematic, room: int) -> list[Row]:
    width = min(room, _TABLE_WIDTH + 2) - 2
    placed = [(area, _in_letters(area.box, width)) for area in schematic.areas if area.box]
    edges = [area for area in schematic.areas if area.edge]
    if not (placed or edges):
        return []
    canvas = _Canvas(width + 2, _TABLE_HEIGHT + 2)
    canvas.box(0, 0, width + 2, _TABLE_HEIGHT + 2, "frame", "╔╗╚╝═║")
    for position, (area, box) in enumerate(placed):
        canvas.area(area, box, [later for _area, later in placed[position + 1 :]])
    for area in edges:
        canvas.edge(area)
    return canvas.cells


def unplaced_rows(schematic: Schematic, room: int) -> list[Row]:
    rows: list[Row] = []
    width = min(room, _TABLE_WIDTH + 2)
    for area in (area for area in schematic.areas if not (area.box or area.edge)):
        height = len(textwrap.wrap(say(area.label), width - 2)) + 2
        canvas = _Canvas(width, max(height, 3))
        canvas.area(area, (0, 0, width, max(height, 3)))
        rows += canvas.cells
    return rows
