"""A new map on which no start is better than another.

Each capital has the same six territories around it, with a river through three of them, and the
same types two steps away. Capitals lie four steps apart, so those further territories are shared
with the neighbours. What is left over becomes sea, lakes and mountains.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from battle_assistant.season.grid import Grid, GridCell, reachable, stretches
from battle_assistant.season.maps import LONGEST_SIDE, Chance
from battle_assistant.systems.mighty_realms.season.chronicle import (
    Barrier,
    Impassable,
    MapTerritory,
    RealmsMap,
)
from battle_assistant.systems.mighty_realms.season.place_names import Namer
from battle_assistant.systems.mighty_realms.season.prices import CAPITAL

FEWEST_PLAYERS, MOST_PLAYERS = 2, 12

# The land is laid out in the middle of this, and then cut out.
_CANVAS = Grid("hex", LONGEST_SIDE, LONGEST_SIDE)
_MIDDLE = GridCell(LONGEST_SIDE // 2, LONGEST_SIDE // 2)
_CAPITALS_APART = 4
# The land comes out this much wider than high, as screens are.
_WIDER = 1.5
# In cells: how far chance may move a capital from the most compact place.
_RAGGED = 2
# Of so many ways to set the capitals, the one that fills a screen best is taken.
_TRIES = 6


@dataclass
class _Land:
    """A map while it is laid out. `outskirts` are the cells two steps from each capital."""

    outskirts: dict[GridCell, list[GridCell]]
    types: dict[GridCell, str] = field(default_factory=dict)
    rivers: set[GridCell] = field(default_factory=set)
    inland: dict[GridCell, Barrier] = field(default_factory=dict)

    def sharing(self, cell: GridCell) -> list[GridCell]:
        """The capitals two steps from a cell."""
        return [capital for capital, cells in self.outskirts.items() if cell in cells]


def new_map(
    players: int, recipe: Mapping[str, Any], chance: Chance, namer: Namer
) -> tuple[RealmsMap, list[MapTerritory]]:
    """A new map. The `recipe` lists its types, as in `data/season/mighty-realms-maps.yaml`."""
    while True:
        capitals = min((_capitals(players, chance) for _ in range(_TRIES)), key=_sprawl)
        land = _Land({one: _ring(one, 2) for one in capitals})
        if all(_deal(land, kind, chance) for kind in recipe["outskirts"]) and _is_open(land):
            break
    for capital in land.outskirts:
        land.types |= dict.fromkeys([capital, *_CANVAS.around(capital)], CAPITAL)
    land.inland = dict.fromkeys(_enclosed(land), "mountains")
    for capital in land.outskirts:
        _settle(land, capital, recipe, chance)
    return _cut_out(land, namer)


@cache
def _ring(centre: GridCell, steps: int) -> list[GridCell]:
    near = range(-steps, steps + 1)
    box = (GridCell(centre.column + across, centre.row + down) for across in near for down in near)
    return [one for one in box if _CANVAS.steps_between(centre, one) == steps]


def _capitals(players: int, chance: Chance) -> list[GridCell]:
    """The capitals' cells. Each lies as close as it may to two others, and near the middle."""
    capitals, touching, too_near = [_MIDDLE], dict[GridCell, int](), set[GridCell]()
    while len(capitals) < players:
        too_near.update(*(_ring(capitals[-1], steps) for steps in range(_CAPITALS_APART)))
        for cell in _ring(capitals[-1], _CAPITALS_APART):
            touching[cell] = touching.get(cell, 0) + 1
        centres = [*map(_CANVAS.centre, capitals)]
        middle = [sum(values) / len(centres) for values in zip(*centres, strict=True)]
        costs = {
            cell: math.hypot((x - middle[0]) / _WIDER, y - middle[1]) + _RAGGED * chance.random()
            for cell, count in touching.items()
            if cell not in too_near and count >= min(len(capitals), 2)
            for x, y in [_CANVAS.centre(cell)]
        }
        capitals.append(min(costs, key=costs.__getitem__))
    return capitals


def _sprawl(capitals: Sequence[GridCell]) -> float:
    across, down = (max(at) - min(at) for at in zip(*map(_CANVAS.centre, capitals), strict=True))
    return float(max(across / _WIDER, down))


def _deal(land: _Land, kind: str, chance: Chance) -> bool:
    """Gives every capital exactly one more of this type in its outskirts, if that can be done."""

    def cover(waiting: Sequence[GridCell]) -> list[GridCell] | None:
        if not waiting:
            return []
        choices = (
            [one for one in free[capital] if sharing[one] <= {*waiting}] for capital in waiting
        )
        for cell in min(choices, key=len):
            if (rest := cover([one for one in waiting if one not in sharing[cell]])) is not None:
                return [cell, *rest]
        return None

    free = {
        capital: [one for one in cells if one not in land.types]
        for capital, cells in land.outskirts.items()
    }
    sharing: dict[GridCell, set[GridCell]] = {}
    for capital, cells in free.items():
        for cell in cells:
            sharing.setdefault(cell, set()).add(capital)
    for cells in free.values():
        # Shared cells tend to come first, so that realms meet on land and the gaps are bays.
        cells.sort(key=lambda one: chance.random() - (len(sharing[one]) > 1) / 4)
    chosen = cover([*free])
    land.types |= dict.fromkeys(chosen or (), kind)
    return chosen is not None


def _is_open(land: _Land) -> bool:
    """Whether each realm shares land with two rivals, and so all land hangs together."""

    def rivals(capital: GridCell) -> set[GridCell]:
        own = (one for one in land.outskirts[capital] if one in land.types)
        return {other for cell in own for other in land.sharing(cell)} - {capital}

    capitals = land.outskirts.keys()
    has_rivals = all(len(rivals(one)) >= min(len(capitals) - 1, 2) for one in capitals)
    return has_rivals and len(stretches(capitals, rivals)) == 1


def _enclosed(land: _Land) -> list[GridCell]:
    """The cells without land that the sea does not reach."""
    columns, rows = (range(min(at) - 1, max(at) + 2) for at in zip(*land.types, strict=True))
    gaps = {GridCell(column, row) for column in columns for row in rows} - land.types.keys()
    rim = (
        one
        for one in gaps
        if one.column in (columns[0], columns[-1]) or one.row in (rows[0], rows[-1])
    )
    sea = reachable(rim, lambda cell: filter(gaps.__contains__, _CANVAS.around(cell)))
    return sorted(gaps - sea.keys())


def _settle(land: _Land, capital: GridCell, recipe: Mapping[str, Any], chance: Chance) -> None:
    """Lays out a realm's own cells. Its river runs into the sea, or else into a new lake."""
    ring = _CANVAS.around(capital)
    outlets = [
        (at, water)
        for at, cell in enumerate(ring)
        for water in _CANVAS.around(cell)
        if water not in land.types
    ]
    chance.shuffle(outlets)
    at, water = min(outlets, key=lambda one: land.inland.get(one[1]) == "mountains")
    if water in land.inland:
        land.inland[water] = "lake"
    mouth, source = ring[at], ring[(at + 2 + int(3 * chance.random())) % len(ring)]
    land.rivers |= {source, capital, mouth}
    dry = [*recipe["dry"]]
    chance.shuffle(dry)
    land.types |= {source: recipe["source"], mouth: recipe["mouth"]}
    land.types |= zip((one for one in ring if one not in (source, mouth)), dry, strict=True)


def _cut_out(land: _Land, namer: Namer) -> tuple[RealmsMap, list[MapTerritory]]:
    """Cuts the land out, with sea around. It begins at an even column, or hexes would shift."""
    columns, rows = zip(*land.types, strict=True)
    left, top = (min(columns) - 1) // 2 * 2, min(rows) - 1

    def name_of(cell: GridCell) -> str:
        return GridCell(cell.column - left, cell.row - top).name

    cells = {name_of(cell): Impassable(terrain=terrain) for cell, terrain in land.inland.items()}
    territories = [
        MapTerritory(name=namer.name(kind), type=kind, river=cell in land.rivers, at=name_of(cell))
        for cell, kind in sorted(land.types.items())
    ]
    size = (max(columns) + 2 - left, max(rows) + 2 - top)
    return RealmsMap(grid="hex", size=size, cells=cells), territories
