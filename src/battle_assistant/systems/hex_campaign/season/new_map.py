"""A new map that is the same from both edges, and on which every open hex can be reached."""

from collections.abc import Sequence

from battle_assistant.season.grid import Grid, GridCell, reachable
from battle_assistant.season.maps import Chance
from battle_assistant.systems.hex_campaign.season.chronicle import HexMap
from battle_assistant.systems.hex_campaign.season.costs import Terrain

# Turned by half, a grid with an even number of columns lies on itself.
GRID = Grid("hex", 12, 10)
# Each stretch of one half of the map, with its hexes.
_STRETCHES: Sequence[tuple[Terrain, int]] = (
    *(("lake", 2), ("cliff", 1), ("city", 1), ("city", 1), ("castle", 1), ("mountains", 4)),
    *(("forest", 5), ("forest", 4), ("hills", 3), ("hills", 2), ("swamp", 2)),
)


def _opposite(cell: GridCell) -> GridCell:
    return GridCell(GRID.columns - 1 - cell.column, GRID.rows - 1 - cell.row)


def new_map(chance: Chance) -> HexMap:
    while True:
        land = _land(chance)
        open_ = [cell for cell in GRID if land.get(cell) not in ("lake", "cliff")]
        reached = reachable(open_[:1], lambda one: {*GRID.neighbours(one)} & {*open_})  # noqa: B023
        if len(reached) == len(open_):
            cells = {cell.name: land[cell] for cell in GRID if cell in land}
            return HexMap.read({"grid": "hex", "size": (GRID.columns, GRID.rows), "cells": cells})


def _land(chance: Chance) -> dict[GridCell, Terrain]:
    """The terrain of a new map. The rows in which the players deploy stay plain."""
    land: dict[GridCell, Terrain] = {}

    def free(cells: Sequence[GridCell]) -> list[GridCell]:
        return [one for one in cells if one not in land and 0 < one.row < GRID.rows - 1]

    # A river runs from the middle to either side.
    river = GridCell(GRID.columns // 2 - 1, GRID.rows // 2 - 1)
    for _hex in range(chance.choice((3, 4, 6))):
        land[river] = land[_opposite(river)] = "river"
        river = chance.choice(GRID.around(river)[4:])
    for terrain, size in _STRETCHES:
        stretch: list[GridCell] = []
        onward = free([*GRID])
        while onward and len(stretch) < size:
            stretch.append(cell := chance.choice(onward))
            land[cell] = land[_opposite(cell)] = terrain
            onward = free([near for one in stretch for near in GRID.neighbours(one)])
    return land
