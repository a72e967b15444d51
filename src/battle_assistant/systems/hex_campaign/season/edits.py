"""Changes to a hex campaign's opening: painting a hex, and dividing a player's points."""

from collections.abc import Sequence
from itertools import count

from battle_assistant.season.edits import changed, with_entry
from battle_assistant.season.grid import GridCell, cell_named
from battle_assistant.spelling import name_key
from battle_assistant.systems.hex_campaign.season.chronicle import (
    MOST_DETACHMENTS,
    Edge,
    HexChronicle,
    Mustered,
)
from battle_assistant.systems.hex_campaign.season.costs import Terrain
from battle_assistant.systems.hex_campaign.season.deployment import PlayersSpot

# These lie on other ground, and come and go without changing it.
FEATURES: Sequence[Terrain] = ("river", "city", "castle")


def with_hex_painted(chronicle: HexChronicle, cell: str, brush: Terrain) -> HexChronicle:
    """Paints a hex. Ground takes the place of the old, and plains clear it."""
    assert chronicle.map
    old = chronicle.hexes[cell_named(cell)]
    new = [brush, *(one for one in old if one in FEATURES)] if brush != "plains" else []
    if brush in FEATURES:
        new = [one for one in old if one != brush] if brush in old else [*old, brush]
    cells = {**chronicle.map.cells, cell: new or None}
    return changed(chronicle, map={**dict(chronicle.map), "cells": cells})


def points_left(chronicle: HexChronicle, side: int) -> int:
    return chronicle.points - sum(one.points for one in chronicle.players[side].detachments)


def free_name(chronicle: HexChronicle, side: int) -> str:
    taken, player = {*map(name_key, chronicle.place_names)}, chronicle.players[side].player
    names = (f"{player[:70]} {number}" for number in count(1))
    return next(one for one in names if name_key(one) not in taken)


def with_rest_divided(chronicle: HexChronicle, side: int) -> HexChronicle:
    """Puts the points that are left into as few detachments as the cap allows."""
    while (left := points_left(chronicle, side)) > 0 and (
        position := len(chronicle.players[side].detachments)
    ) < MOST_DETACHMENTS:
        one = Mustered(name=free_name(chronicle, side), points=min(left, chronicle.cap))
        chronicle = with_entry(chronicle, PlayersSpot(side=side, position=position), one)
    return chronicle


def placed(one: Mustered, cell: GridCell, edge: Edge) -> Mustered:
    """A detachment deployed on a hex. Until it is turned, it faces the other edge."""
    facing = one.facing or ("south" if edge == "north" else "north")
    return one.model_copy(update={"at": cell.name, "facing": facing})
