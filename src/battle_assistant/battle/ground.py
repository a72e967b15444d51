"""Free room on a table's drawing. All is counted in twelfths of the table, and is no distance."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import product
from math import dist
from typing import Self, TypeAlias

from battle_assistant.battle.panels import Area, Box, Edge
from battle_assistant.frozen import frozen

Cell: TypeAlias = tuple[int, int]

PARTS = 12
TABLE: Box = (0, 0, PARTS, PARTS)
# About square, as a twelfth is twice as wide as it is high.
PIECE = (1, 2)
# What it costs to stand in a zone, on its label, and on something else.
_IN_ZONE, _ON_LABEL, _TAKEN = 1, 20, 1000


def cells(box: Box) -> list[Cell]:
    left, top, across, down = box
    return list(product(range(left, left + across), range(top, top + down)))


def uncovered(box: Box, covers: Iterable[Box]) -> list[Box]:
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


def spots(within: Box, across: int, down: int) -> list[Box]:
    """Every box of this size, or as large as fits."""
    left, top, width, height = within
    across, down = min(across, width), min(down, height)
    corners = cells((left, top, width - across + 1, height - down + 1))
    return [(x, y, across, down) for x, y in corners]


def apart(one: Box, other: Box) -> float:
    """The distance between two boxes' middles, as the drawing shows it."""
    return dist(*((2 * x + across, y + down / 2) for x, y, across, down in (one, other)))


def along(box: Box, edge: Edge) -> int:
    """For how long the box lies against this edge of the table."""
    left, top, across, down = box
    touches = {
        "top": top == 0,
        "bottom": top + down == PARTS,
        "left": left == 0,
        "right": left + across == PARTS,
    }
    return touches[edge] * (across if edge in ("top", "bottom") else down)


@frozen
class Ground:
    """The zones that lie on the table, and the boxes that something has `taken`."""

    zones: tuple[tuple[Box, str | None], ...]
    fortresses: tuple[Box, ...] = ()
    taken: tuple[Box, ...] = ()

    @classmethod
    def of(cls, areas: Sequence[Area]) -> Self:
        """The ground of these areas. Labels are left out, so that no language moves a piece."""
        zones = tuple((area.box, area.side) for area in areas if area.box)
        return cls(zones, tuple(area.box for area in areas if area.box and area.is_fortress))

    def zones_of(self, side: str | None) -> list[Box]:
        return [box for box, owner in self.zones if owner == side]

    def holding(self, *boxes: Box) -> Self:
        return replace(self, taken=(*self.taken, *boxes))

    def cost(self, box: Box) -> int:
        costs = _costs(self)
        return sum(costs[cell] for cell in cells(box))

    def best(self, boxes: Iterable[Box], near: Box = TABLE) -> Box:
        """The box that is least in the way, and of those the nearest."""
        return _best(self, tuple(boxes), near)

    def scattered(self, count: int) -> Sequence[Box]:
        """Boxes for pieces, spread over the open ground. Fewer, if the table is full."""
        return _scattered(self, count)


# A turn draws its table again on every tap, and the ground stays the same.
@lru_cache(maxsize=32)
def _costs(ground: Ground) -> dict[Cell, int]:
    costs = dict.fromkeys(cells(TABLE), 0)
    boxes = [box for box, _ in ground.zones]
    for position, box in enumerate(boxes):
        costs |= dict.fromkeys(cells(box), _IN_ZONE)
        for left, top, across, down in uncovered(box, [*boxes[position + 1 :], *ground.taken])[:1]:
            rim, depth = across // 4, min(down, 3)
            label = (left + rim, top + (down - depth) // 2, across - 2 * rim, depth)
            costs |= dict.fromkeys(cells(label), _ON_LABEL)
    for left, top, across, down in ground.fortresses:
        for cell in costs.keys() & cells((left - 1, top - 1, across + 2, down + 2)):
            costs[cell] += _ON_LABEL
    return costs | {cell: _TAKEN for box in ground.taken for cell in cells(box)}


@lru_cache(maxsize=64)
def _best(ground: Ground, boxes: tuple[Box, ...], near: Box) -> Box:
    return min(boxes, key=lambda box: (ground.cost(box), apart(box, near)))


@lru_cache(maxsize=16)
def _scattered(ground: Ground, count: int) -> list[Box]:
    costs = {box: cost for box in spots(TABLE, *PIECE) if (cost := ground.cost(box)) < _TAKEN}
    # How far each is from its nearest neighbour. The table's short edges count as one.
    elbow_room = {box: 4.0 * min(box[0], PARTS - 1 - box[0]) + 2 for box in costs}
    placed: list[Box] = []
    neighbours = [box for box in ground.taken if PARTS not in box[2:]]
    while len(placed) < count and costs:
        for box, other in product(costs, neighbours):
            elbow_room[box] = min(elbow_room[box], apart(box, other))
        chosen = min(costs, key=lambda box: (costs[box], -elbow_room[box], -apart(box, TABLE)))
        costs = {box: cost for box, cost in costs.items() if _around(box, chosen) == [box]}
        placed.append(chosen)
        neighbours = [chosen]
    return placed
