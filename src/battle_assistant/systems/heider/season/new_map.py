"""A fair new map. One quarter is made up, and turned four times around the middle.

The capitals lie north, east, south and west of it, so each is equally far from all others.
"""

from collections.abc import Sequence
from typing import Any, TypeAlias

from battle_assistant.season.grid import GridCell
from battle_assistant.season.maps import Chance
from battle_assistant.systems.heider.season.chronicle import CAPITAL, HeiderMap

MOST_FACTIONS = 4

# East and north of the middle.
_Spot: TypeAlias = tuple[int, int]
_Quarter: TypeAlias = dict[_Spot, dict[str, Any]]


def _beside(spot: _Spot) -> list[_Spot]:
    east, north = spot
    return [(east + 1, north), (east - 1, north), (east, north + 1), (east, north - 1)]


def _ring_road(reach: int, chance: Chance) -> list[_Spot]:
    """The road from the northern capital to the eastern one, clear of those to the middle."""
    turns = [(1, 0), (0, -1)] * (reach - 2)
    chance.shuffle(turns)
    road = [(1, reach)]
    for east, north in [(1, 0), *turns, (0, -1)]:
        road.append((road[-1][0] + east, road[-1][1] + north))
    return road


def _grow(
    quarter: _Quarter, room: Sequence[_Spot], size: int, ground: str, chance: Chance
) -> list[_Spot]:
    """One connected stretch, from the first square of the room that is free."""
    free = [one for one in room if one not in quarter]
    stretch = free[:1]
    while len(stretch) < size:
        onward = [o for o in free if o not in stretch and any(at in stretch for at in _beside(o))]
        if not onward:
            break
        stretch.append(chance.choice(onward))
    quarter |= {one: {"ground": ground} for one in stretch}
    return stretch


def _quarter(reach: int, chance: Chance) -> _Quarter:
    """One quarter of the map, with the road to the northern capital but not the eastern."""
    ring, edge = _ring_road(reach, chance), reach + 1
    roads = [*((0, north) for north in range(1, reach + 1)), *ring]
    quarter: _Quarter = {one: {"ground": "road"} for one in roads}
    # Every second square from the capitals on.
    sites = [one for one in roads if (sum(one) - reach) % 2 == 0 and one != (0, reach)]
    kinds = (["village-square", "tower-square"] * len(sites))[: len(sites)]
    chance.shuffle(kinds)
    for spot, kind in zip(sites, kinds, strict=True):
        quarter[spot]["site"] = kind

    # A river runs from the map's edge to a bridge, if the road leaves it a way.
    rivers = [
        [
            (east + across * step, north + up * step)
            for step in range(edge + 1 - (east if across else north))
        ]
        for east, north in ring[1:-1]
        for across, up in ((1, 0), (0, 1))
        if (east, north) not in sites and (east + across, north + up) not in quarter
    ]
    river = chance.choice(rivers or [[(edge, edge)]])
    quarter |= {one: {"ground": "water", "bridge": one in ring} for one in river}

    # It begins at a wall square, so that the Wardens can leave their city.
    inner = [(east, north) for east in range(1, reach) for north in range(reach - 1, 0, -1)]
    wood = _grow(quarter, inner, max(len(inner) * 3 // 5, 3), "forest", chance)
    quarter[wood[len(wood) // 2]]["site"] = "forest-centre"
    _grow(quarter, [(edge, north) for north in range(1, edge + 1)], reach, "forest", chance)
    bare = [(e, n) for e in range(1, edge + 1) for n in range(1, edge + 1) if (e, n) not in quarter]
    chance.shuffle(bare)
    quarter |= {one: {"hill": True} for one in bare[: reach - 2]}
    return quarter


def new_map(factions: Sequence[str], players: int, chance: Chance) -> HeiderMap:
    """A new map. Two factions face each other, and a third leaves a village square free."""
    reach = 3 + (players > 6) + (players > 9)
    edge, quarter = reach + 1, _quarter(reach, chance)
    seats = [factions[0], None, factions[1], None] if len(factions) == 2 else [*factions, None]
    cells: _Quarter = {(0, 0): {"ground": "road", "site": None if reach % 2 else "tower-square"}}
    capitals, seat = dict[_Spot, str | None](), (0, reach)
    for faction in seats[:MOST_FACTIONS]:
        cells |= quarter
        capitals[seat], seat = faction, (seat[1], -seat[0])
        quarter = {(north, -east): keys for (east, north), keys in quarter.items()}
    for seat, faction in capitals.items():
        cells[seat] = {"ground": "road", "site": CAPITAL if faction else "village-square"}
        for one in (seat, *_beside(seat)) if faction else ():
            cells[one] = {"site": "wall-square", **cells.get(one, {}), "faction": faction}
    named = {GridCell(edge + e, edge - n): keys for (e, n), keys in cells.items()}
    return HeiderMap.read(
        {
            "grid": "square",
            "size": [2 * edge + 1] * 2,
            "cells": {cell.name: named[cell] for cell in sorted(named)},
        }
    )
