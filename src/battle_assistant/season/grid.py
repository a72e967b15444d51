"""A grid of hexes or squares: how its cells are named, which ones border, and where they lie."""

import math
import re
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from battle_assistant.frozen import frozen
from battle_assistant.spelling import quoted
from battle_assistant.wording import Phrase, Refusal

GridKind: TypeAlias = Literal["hex", "square"]
# Across and down. The centres of two bordering cells are 1 apart.
Point: TypeAlias = tuple[float, float]
_Node = TypeVar("_Node", bound=Hashable)

_NAME = re.compile(r"([A-Z]{1,2}) ?0*([1-9]\d{0,2})", re.ASCII)
_LETTERS = 26
_HEX_RADIUS = 1 / math.sqrt(3)
_HEX_PITCH = 1.5 * _HEX_RADIUS
# Both clockwise. The edge between corners n and n + 1 leads to neighbour n, the first one north.
_SQUARE_CORNERS = ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))
_HEX_CORNERS = tuple(
    (_HEX_RADIUS * math.cos(angle), _HEX_RADIUS * math.sin(angle))
    for angle in map(math.radians, range(-120, 240, 60))
)
_SQUARE_STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
# For the columns A, C, E…, and for B, D, F…, which sit half a hex lower.
_HEX_STEPS = (
    ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 0), (-1, -1)),
    ((0, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)),
)


class GridCell(NamedTuple):
    """A cell's column and row, counted from 0, so A1 is (0, 0), in the north-west."""

    column: int
    row: int

    @property
    def name(self) -> str:
        first, last = divmod(self.column, _LETTERS)
        return f"{chr(ord('@') + first) if first else ''}{chr(ord('A') + last)}{self.row + 1}"


@lru_cache(maxsize=4096)
def cell_named(name: str) -> GridCell:
    if not (found := _NAME.fullmatch(name.strip().upper())):
        raise Refusal(Phrase("{value} is not a cell such as C4.", value=quoted(name)))
    column = 0
    for letter in found[1]:
        column = column * _LETTERS + ord(letter) - ord("@")
    return GridCell(column - 1, int(found[2]) - 1)


@lru_cache(maxsize=8192)
def _around(kind: GridKind, cell: GridCell) -> tuple[GridCell, ...]:
    steps = _HEX_STEPS[cell.column % 2] if kind == "hex" else _SQUARE_STEPS
    return tuple(GridCell(cell.column + across, cell.row + down) for across, down in steps)


@frozen
class Grid:
    """A map's cells. Hexes have a flat top, and squares border across their four edges."""

    kind: GridKind
    columns: int
    rows: int

    def __iter__(self) -> Iterator[GridCell]:
        """The cells in reading order."""
        return (GridCell(column, row) for row in range(self.rows) for column in range(self.columns))

    def __contains__(self, cell: GridCell) -> bool:
        return 0 <= cell.column < self.columns and 0 <= cell.row < self.rows

    def around(self, cell: GridCell) -> Sequence[GridCell]:
        """The cell beyond each edge, clockwise from the north, also where the map has ended."""
        return _around(self.kind, cell)

    def neighbours(self, cell: GridCell) -> list[GridCell]:
        return [one for one in self.around(cell) if one in self]

    def steps_between(self, one: GridCell, other: GridCell) -> int:
        across, down = other.column - one.column, other.row - one.row
        if self.kind == "square":
            return abs(across) + abs(down)
        slanting = down - (other.column // 2 - one.column // 2)
        return max(abs(across), abs(slanting), abs(across + slanting))

    def centre(self, cell: GridCell) -> Point:
        if self.kind == "square":
            return cell.column + 0.5, cell.row + 0.5
        return _HEX_RADIUS + cell.column * _HEX_PITCH, cell.row + 0.5 + cell.column % 2 / 2

    @property
    def corners(self) -> tuple[Point, ...]:
        """The corners of a cell, from its centre."""
        return _HEX_CORNERS if self.kind == "hex" else _SQUARE_CORNERS


def reachable(
    starts: Iterable[_Node], onward: Callable[[_Node], Iterable[_Node]]
) -> dict[_Node, _Node | None]:
    """All that the starts lead to, the nearest first, each with where it is reached from."""
    reached: dict[_Node, _Node | None] = dict.fromkeys(starts)
    waiting = [*reached]
    for here in waiting:
        for there in onward(here):
            if there not in reached:
                reached[there] = here
                waiting.append(there)
    return reached


def stretches(
    nodes: Collection[_Node], next_to: Callable[[_Node], Iterable[_Node]]
) -> list[list[_Node]]:
    """The nodes in groups that hang together, the largest first."""
    groups, left = [], set(nodes)
    for node in nodes:
        if node in left:
            groups.append([*reachable([node], lambda one: filter(left.__contains__, next_to(one)))])
            left.difference_update(groups[-1])
    return sorted(groups, key=len, reverse=True)
