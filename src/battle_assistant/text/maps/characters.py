"""A scene in characters, for the terminal and the `map` command.

A cell takes two rows: its owner's letter with its signs, and the beginning of its name. On a
board, the second has its armies or its note.
"""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from battle_assistant.season.grid import Grid, Point
from battle_assistant.text.language import _
from battle_assistant.text.maps.looks import LOOKS, pictured
from battle_assistant.text.maps.scene import SEA, Place, Scene

# In characters, with one edge.
LEGIBLE, _WIDEST_CELL, _PIN = 5, 12, 8
_RIVER, _BATTLE, _CHANGED, _ATTACKED = "≈", "×", "*", "!"
_TRAIL, _FACINGS = "•", "↑↗↘↓↙↖"
_MARKS = {"open": "[]", "flawed": "??"}

# What the lines between cells belong to.
EDGE = Place("", (0, 0), "other", "", takes_taps=False)

# A run of characters, and the place that it shows.
Run: TypeAlias = tuple[str, Place | None]


class Corner(NamedTuple):
    column: int
    row: int
    width: int


@dataclass(eq=False)
class Lettering:
    """A map's characters. `spots` has the top left corner of each place, by its key."""

    width: int
    height: int
    spots: dict[str, Corner] = field(default_factory=dict)
    # By row: each text with its column and its place. A later one covers an earlier.
    written: dict[int, list[tuple[int, str, Place | None]]] = field(default_factory=dict)

    def write(self, column: int, row: int, text: str, place: Place | None = None) -> None:
        self.written.setdefault(row, []).append((column, text, place))

    def place_at(self, column: int, row: int) -> Place | None:
        return self.runs(row, range(column, column + 1))[0][1]

    def in_percent(self, column: int, row: int) -> Point:
        """Where a character lies on a picture. The last row is kept for names."""
        return 100 * column / max(self.width - 1, 1), 100 * row / max(self.height - 2, 1)

    def runs(self, row: int, columns: range) -> list[Run]:
        characters = {
            at: (character, place)
            for start, text, place in self.written.get(row, ())
            for at, character in enumerate(text, start)
        }
        runs = groupby((characters.get(at, (" ", None)) for at in columns), key=itemgetter(1))
        return [("".join(character for character, _place in run), place) for place, run in runs]


@lru_cache(maxsize=4)
def lettering(scene: Scene, width: int, height: int, narrowest: int = LEGIBLE) -> Lettering:
    """A scene in characters. It outgrows the room if a cell would be below the `narrowest`."""
    if scene.grid:
        return _cells(scene, scene.grid, width, narrowest)
    return _pins(scene, width, height, narrowest)


def _narrow(text: str) -> str:
    """A text in which each character takes exactly one column."""
    letters = (one for one in text if unicodedata.category(one) not in ("Mn", "Me", "Cf"))
    return "".join("?" if unicodedata.east_asian_width(one) in "WF" else one for one in letters)


def _signs(place: Place) -> str:
    letter = _narrow(place.owner.letter) if place.owner else ""
    return letter + LOOKS[pictured(place.kind)].character


@lru_cache(maxsize=8192)
def _rows_of(place: Place, room: int, is_attacked: bool) -> tuple[str, str]:
    """A place's two rows. Signs without room in the first take the name's, except a river."""
    if not place.name:
        return _signs(place) * min(room - 1, 3) if place.cell else _signs(place), ""
    fight = _BATTLE if place.has_battle else _ATTACKED * is_attacked
    marks, events = _MARKS.get(place.mark, ""), fight + _CHANGED * place.has_changed
    if len(_signs(place) + events + marks) > room:
        return _signs(place)[:room], (marks + events)[:room] or _narrow(place.name)[:room]
    signs = (_signs(place) + events + _RIVER * place.has_river)[: room - len(marks)]
    return marks[:1] + signs + marks[1:], _narrow(place.name)[:room]


@lru_cache(maxsize=8192)
def _board_rows_of(place: Place, room: int, passing: str) -> tuple[str, str]:
    """A board cell's two rows, what matters most first. `passing` has signs of what passes."""
    kinds = [*filter(None, [place.structure]), *reversed(place.features), place.kind]
    signs = "".join(LOOKS[pictured(one)].character for one in kinds if one != "plains")
    signs = (_narrow(place.owner.letter) if place.owner else "") + signs
    marks = _MARKS.get(place.mark, "")[: room // 2 * 2 - 2 or 1]
    signs = (_BATTLE * place.has_battle + passing + signs)[: room - len(marks)]
    armies = "".join(
        _narrow(one.side.letter) + ("" if one.facing is None else _FACINGS[one.facing])
        for one in place.pieces
    )
    return marks[:1] + (signs or " ") + marks[1:], (armies or place.note)[:room]


def _rows_on(scene: Scene, place: Place, room: int) -> tuple[str, str]:
    is_attacked = place.at in scene.attacked
    if not scene.is_board:
        return _rows_of(place, room, is_attacked)
    return _board_rows_of(
        place, room, _ATTACKED if is_attacked else _TRAIL * (place.at in scene.trail)
    )


def _cells(scene: Scene, grid: Grid, width: int, narrowest: int) -> Lettering:
    shown = {o.cell: o for o in scene.places if o.cell and (o.kind != SEA or o.takes_taps)}
    if not shown:
        return Lettering(0, 0)
    is_hex = grid.kind == "hex"
    tops = {cell: 2 * cell.row + is_hex * (cell.column % 2) for cell in shown}
    left, top = min(cell.column for cell in shown), min(tops.values())
    columns = max(cell.column for cell in shown) - left + 1
    # A board's rows and columns have their names.
    margin, top = (2, -1) if scene.is_board else (0, top)
    pitch = min(max((width - 1 - margin) // columns, narrowest), _WIDEST_CELL)
    drawn, inner = Lettering(columns * pitch + 1 + margin, max(tops.values()) - top + 2), pitch - 1
    # The sea comes first, so that the land's edges are drawn over its own.
    for cell, place in sorted(shown.items(), key=lambda one: one[1].kind != SEA):
        edge = None if place.kind == SEA else EDGE
        x, y = (cell.column - left) * pitch + margin, tops[cell] - top
        signs, name = _rows_on(scene, place, inner)
        if scene.is_board and not cell.row:
            drawn.write(x, 0, f" {cell.name[:-1]:^{inner}} ", EDGE)
        if scene.is_board and not cell.column:
            drawn.write(0, y, f"{cell.row + 1:2}", EDGE)
        for row, edges in enumerate(("/\\", "\\/") if is_hex else ("||", "||"), start=y):
            drawn.write(x, row, edges[0], edge)
            drawn.write(x + pitch, row, edges[1], edge)
        drawn.write(x + 1, y, signs.center(inner), place)
        drawn.write(x + 1, y + 1, name.center(inner, "_"), place)
        drawn.spots[place.key] = Corner(x + 1, y, inner)
    return drawn


def _pins(scene: Scene, width: int, height: int, narrowest: int) -> Lettering:
    across, down = scene.size
    drawn = Lettering(
        max(width, round(across * narrowest)), max(height, round(down * narrowest * 0.4))
    )

    def spot(point: Point) -> tuple[int, int]:
        return round(point[0] / across * (drawn.width - 1)), round(
            point[1] / down * (drawn.height - 2)
        )

    for link in scene.links:
        (x, y), (to_x, to_y) = map(spot, link)
        steps = max(abs(to_x - x) // 2, abs(to_y - y), 1)
        for at in range(steps):
            drawn.write(x + round((to_x - x) * at / steps), y + round((to_y - y) * at / steps), ".")
    # Names first, so that none covers another pin's signs.
    for row in (1, 0):
        for place in scene.places:
            text, (x, y) = _rows_of(place, _PIN, place.at in scene.attacked)[row], spot(place.at)
            x = min(max(x - len(text) // 2, 0), drawn.width - len(text))
            drawn.write(x, y + row, text, place)
            drawn.spots[place.key] = Corner(x, y, len(text))
    return drawn


def markings(scene: Scene) -> dict[str, str]:
    """The names of what a legend explains besides the kinds of place, if it is on this map."""
    places = scene.places
    every = [
        ("river", _("River"), any(one.has_river for one in places)),
        ("border", _("Border"), bool(scene.links)),
        ("arrow", _("March") if scene.is_board else _("Attack"), bool(scene.arrows)),
        ("battle", _("Battle"), any(one.has_battle for one in places)),
        ("changed", _("New owner or new building"), any(one.has_changed for one in places)),
    ]
    return {word: name for word, name, is_there in every if is_there}


def legend(scene: Scene) -> Iterator[str]:
    """The signs that are on this map."""
    for kind, name in scene.signs.items():
        if not (scene.is_board and kind == "plains"):
            yield f"{LOOKS[pictured(kind)].character} {name}"
    signs = {"river": _RIVER, "arrow": _ATTACKED, "battle": _BATTLE, "changed": _CHANGED}
    yield from (f"{signs[word]} {name}" for word, name in markings(scene).items() if word in signs)


def map_text(scene: Scene, width: int) -> str:
    """The map with its realms and its legend, without colour."""
    drawn = lettering(scene, width, round(width / 2 * scene.box[3] / scene.box[2]))
    runs = (drawn.runs(row, range(drawn.width)) for row in range(drawn.height))
    rows = ["".join(text for text, _place in row).rstrip() for row in runs]
    realms = [" · ".join(filter(None, [f"{o.letter} {o.name}", o.remark])) for o in scene.banners]
    signs = [""]
    for sign in legend(scene):
        if len(signs[-1]) + len(sign) > width:
            signs.append("")
        signs[-1] += f"{sign}   "
    return "\n\n".join(
        "\n".join(part) for part in (rows, realms, [*map(str.rstrip, signs)]) if part
    )
