"""The gaming table with its zones, terrain and arrivals, drawn with characters."""

import textwrap
from collections.abc import Sequence
from itertools import product

from battle_assistant.battle.ground import PARTS, cells, uncovered
from battle_assistant.battle.panels import Area, Arrow, Box, Edge, Feature, Picture, Schematic
from battle_assistant.text.drawings import Row
from battle_assistant.text.language import _, say

# Columns and rows, with the frame.
_FULL, _SMALL = (50, 14), (38, 9)
_FRAME = 3
_SIGNS: dict[Picture, str] = {
    "wood": "♣", "hill": "∩", "field": "≡", "building": "⌂", "tower": "Π", "ruin": "¤",
    "entrance": "Ω", "monument": "†", "objective": "★", "other": "◆", "choice": "?", "river": "≈",
    "crossing": "#",
}  # fmt: skip
_ARROWS: dict[Edge, str] = {"top": "↓", "bottom": "↑", "left": "→", "right": "←"}
_TOWARDS: dict[Edge, str] = {"top": "▲", "bottom": "▼", "left": "◄", "right": "►"}


def _sign(thing: Feature | Arrow) -> str:
    if isinstance(thing, Feature):
        return _SIGNS[thing.picture]
    return f"({_ARROWS[thing.edge]})" if thing.is_open else _ARROWS[thing.edge] * 3


class _Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.cells = [[(" ", "")] * width for _row in range(height)]
        # What a label must keep clear of.
        self.written: list[Box] = []

    def write(self, x: int, y: int, text: str, role: str) -> None:
        self.cells[y][x : x + len(text)] = [(character, role) for character in text]

    def put(self, x: int, y: int, text: str, role: str) -> None:
        self.write(x, y, text, role)
        self.written.append((x, y, len(text), 1))

    def frame(self, box: Box, role: str, edges: str = "┌┐└┘─│") -> None:
        x, y, width, height = box
        inner = width - 2
        self.write(x, y, edges[0] + edges[4] * inner + edges[1], role)
        for row in range(y + 1, y + height - 1):
            self.write(x, row, edges[5] + " " * inner + edges[5], role)
        self.write(x, y + height - 1, edges[2] + edges[4] * inner + edges[3], role)

    def in_letters(self, box: Box, least: int = 1) -> Box:
        """A box in characters, within the table's frame and at `least` this wide and high."""

        def scaled(start: int, length: int, room: int) -> tuple[int, int]:
            first, last = (round(part * room / PARTS) for part in (start, start + length))
            size = max(last - first, least)
            return 1 + min(first, room - size), size

        x, width = scaled(box[0], box[2], self.width - 2)
        y, height = scaled(box[1], box[3], self.height - 2)
        return x, y, width, height

    def zone(self, area: Area, box: Box, *, is_framed: bool) -> Box:
        """Draws it, and gives the room for its label. Without rows for a frame, it is shaded."""
        role, (x, y, width, height) = area.side or "section", box
        if not (is_framed or (area.is_fortress and min(width, height) >= _FRAME)):
            # Two zones of one side must not melt into one.
            shade = "▒" if self.cells[y - 1][x] == ("░", role) else "░"
            for row in range(y, y + height):
                self.write(x, row, (shade if area.side else "·") * width, area.side or "")
            return box
        self.frame(box, role, "■■■■═║" if area.is_fortress else "┌┐└┘─│")
        if area.is_fortress and len(gate := f"[{_('Gate')}]") <= width - 2:
            self.put(x + (width - len(gate)) // 2, y, gate, "section")
        return x + 1, y + 1, width - 2, height - 2

    def river(self, river: Feature) -> None:
        x, y, width, height = self.in_letters(river.box)
        course = (x, y, width, 1) if width > height else (x + width // 2, y, 1, height)
        for column, row in cells(course):
            self.write(column, row, _sign(river), "")
        self.written.append(course)

    def thing(self, thing: Feature | Arrow) -> None:
        """Draws a sign in the middle of its box or, where that has no room, beside it."""
        sign, (x, y, width, height) = _sign(thing), self.in_letters(thing.box)
        x, y = x + (width - len(sign) + 1) // 2, y + (height - 1) // 2
        if isinstance(thing, Arrow):
            x = {"left": 1, "right": self.width}.get(thing.edge, x)
            y = {"top": 1, "bottom": self.height - 2}.get(thing.edge, y)
            x = max(1, min(x, self.width - 1 - len(sign)))
        elif thing.picture == "monument" and height == 1:
            # Its zone's label needs the rest of the only row.
            x -= width // 2
        elif thing.picture != "crossing":
            taken = {cell for box in self.written for cell in cells(box)}
            nearby = [(x + right, y + down) for right, down in product((0, 1, -1), repeat=2)]
            inner = cells((1, 1, self.width - 2, self.height - 2))
            x, y = next((at for at in nearby if at in inner and at not in taken), (x, y))
        self.put(x, y, sign, "section")

    def label(self, words: str, rooms: Sequence[Box], role: str, *, may_cut: bool) -> bool:
        """Writes a label whole in the first room that holds it, or cut short in the widest."""
        whole = (room for room in rooms if _fits(words, room))
        widest = max(rooms, key=lambda room: room[2], default=None) if may_cut else None
        if (room := next(whole, widest)) is None:
            return False
        x, y, width, height = room
        lines = textwrap.wrap(words, width)
        if len(lines) > height:
            lines[height - 1 :] = [" ".join(lines[height - 1 :])[: width - 1] + "…"]
        for row, line in enumerate(lines, y + (height - len(lines)) // 2):
            padded = f" {line} " if len(line) + 2 <= width else line
            self.put(x + (width - len(padded)) // 2, row, padded, role)
        return True

    def edge(self, area: Area) -> str | None:
        """Writes a label into the table's frame. Gives the words back if they do not fit."""
        is_level = area.edge in ("top", "bottom")
        length, words = self.width if is_level else self.height, say(area.label)
        if len(words) > length - 2:
            return words
        words = f" {words} " if len(words) <= length - 4 else words
        for at, letter in enumerate(words, (length - len(words)) // 2):
            if is_level:
                self.write(at, 0 if area.edge == "top" else self.height - 1, letter, "section")
            else:
                self.write(0 if area.edge == "left" else self.width - 1, at, letter, "section")
        return None


def _fits(words: str, room: Box) -> bool:
    lines = textwrap.wrap(words, room[2], break_long_words=False)
    return len(lines) <= room[3] and all(len(line) <= room[2] for line in lines)


def _key_rows(entries: Sequence[str], width: int) -> list[Row]:
    lines: list[str] = []
    for entry in entries:
        if lines and len(lines[-1]) + 2 + len(entry) <= width:
            lines[-1] += f"  {entry}"
        else:
            lines += textwrap.wrap(entry, width, subsequent_indent="  ")
    return [[(line, "")] for line in lines]


def _key(things: Sequence[Feature | Arrow]) -> list[str]:
    signs: dict[str, dict[str, None]] = {}
    for thing in things:
        signs.setdefault(say(thing.name), {})[_sign(thing)] = None
    return [f"{''.join(own)} {name}" for name, own in signs.items()]


def table_rows(schematic: Schematic, room: int) -> list[Row]:
    """The table, and below it the key, with any label that has found no room in it."""
    is_small = schematic.is_small
    things: list[Feature | Arrow] = [*schematic.features, *schematic.arrows]
    if not (things or any(area.box or area.edge for area in schematic.areas)):
        return []
    width, height = _SMALL if is_small else _FULL
    canvas = _Canvas(min(room, width), height)
    canvas.frame((0, 0, canvas.width, height), "frame", "╔╗╚╝═║")
    least = 1 if is_small else _FRAME
    placed = [(area, canvas.in_letters(area.box, least)) for area in schematic.areas if area.box]
    inners = [canvas.zone(area, box, is_framed=not is_small) for area, box in placed]
    for thing in things:
        if isinstance(thing, Feature) and thing.picture == "river":
            canvas.river(thing)
        else:
            canvas.thing(thing)
    key: list[str] = []
    for position, ((area, _box), inner) in enumerate(zip(placed, inners, strict=True)):
        later = [box for _area, box in placed[position + 1 :]]
        rooms, role = uncovered(inner, [*later, *canvas.written]), area.side or "section"
        if not canvas.label(say(area.label), rooms, role, may_cut=is_small) and not is_small:
            number = str(len(key) + 1)
            canvas.label(number, [*rooms, *uncovered(inner, canvas.written)], role, may_cut=False)
            key.append(f"{number} {say(area.label)}")
    for area in schematic.areas:
        if area.edge and (words := canvas.edge(area)):
            key.append(f"{_TOWARDS[area.edge]} {words}")
    return canvas.cells + ([] if is_small else _key_rows([*key, *_key(things)], canvas.width))


def unplaced_rows(schematic: Schematic, room: int) -> list[Row]:
    rows: list[Row] = []
    width = min(room, _FULL[0])
    for area in (area for area in schematic.areas if not (area.box or area.edge)):
        words = say(area.label)
        canvas = _Canvas(width, max(len(textwrap.wrap(words, width - 2)) + 2, _FRAME))
        inner = canvas.zone(area, (0, 0, width, canvas.height), is_framed=True)
        canvas.label(words, [inner], area.side or "section", may_cut=True)
        rows += canvas.cells
    return rows
