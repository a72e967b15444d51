"""Changes to the map that a season opens with. Each gives a new chronicle."""

import math
from collections.abc import Iterable, Sequence, Set
from typing import TypeAlias

from battle_assistant.season.edits import changed
from battle_assistant.season.grid import GridCell, Point, cell_named
from battle_assistant.season.maps import LONGEST_SIDE
from battle_assistant.systems.mighty_realms.season.borders import Borders
from battle_assistant.systems.mighty_realms.season.chronicle import (
    Barrier,
    Impassable,
    MapTerritory,
    RealmsChronicle,
    RealmsMap,
)
from battle_assistant.systems.mighty_realms.season.founding import (
    with_territories,
    without_territory,
)
from battle_assistant.systems.mighty_realms.season.pins import Pair, pair_of, proposed_borders
from battle_assistant.systems.mighty_realms.season.prices import DUNGEON
from battle_assistant.wording import Phrase, Refusal

# A cell's name, or a pin.
Position: TypeAlias = str | Point

# A blank grid has so many cells for each territory, and is at least this large.
_ROOM, _SMALLEST = 2.2, (11, 8)


def with_map(
    chronicle: RealmsChronicle, new: RealmsMap | None, territories: Sequence[MapTerritory]
) -> RealmsChronicle:
    """Begins anew on a map without owners. The players stay, and pick their starts again."""
    founders = ({"player": one.player, "faction": one.faction} for one in chronicle.realms)
    settlers = [*founders, *chronicle.settlers]
    return changed(
        chronicle, map=new, territories=territories, realms=(), settlers=settlers, former_places={}
    )


def with_map_of(chronicle: RealmsChronicle, earlier: RealmsChronicle) -> RealmsChronicle:
    """Begins anew on another season's map, as that was before round 0, and without its owners."""
    bare = {"owner": None, "artefact": None}
    drawn = earlier.map and earlier.map.model_copy(update={"since": 0, "seed": ""})
    return with_map(chronicle, drawn, [one.model_copy(update=bare) for one in earlier.territories])


def with_blank_map(chronicle: RealmsChronicle, blank: RealmsMap | None) -> RealmsChronicle:
    """Keeps the territories, which have to be placed anew. Orders already revealed stand."""
    since = chronicle.latest_round + (not (chronicle.open_round and chronicle.open_round.secret))
    if blank and any(one.orders for one in chronicle.rounds if one.round < since):
        blank = blank.model_copy(update={"since": since})
    lifted = [one.model_copy(update={"at": None, "pin": None}) for one in chronicle.territories]
    return changed(chronicle, map=blank, territories=lifted)


def blank_grid(territories: int) -> RealmsMap:
    scale = max(math.sqrt(_ROOM * territories / math.prod(_SMALLEST)), 1)
    columns, rows = (min(round(side * scale), LONGEST_SIDE) for side in _SMALLEST)
    return RealmsMap(grid="hex", size=(columns, rows))


def with_table(chronicle: RealmsChronicle, territories: Iterable[MapTerritory]) -> RealmsChronicle:
    """Takes a table's territories in. If it names cells, a season without a map gets hexes."""
    taken = list(territories)
    cells = [cell_named(one.at) for one in taken if one.at]
    if cells and not chronicle.drawn_map:
        size = tuple(min(max(along) + 1, LONGEST_SIDE) for along in zip(*cells, strict=True))
        chronicle = with_blank_map(chronicle, RealmsMap.read({"grid": "hex", "size": size}))
    return with_territories(chronicle, taken)


def changed_map(chronicle: RealmsChronicle, **fields: object) -> RealmsChronicle:
    return changed(chronicle, map={**dict(chronicle.drawn_map or {}), **fields})


def with_more_room(chronicle: RealmsChronicle) -> RealmsChronicle:
    """Adds sea all around: two columns on each side, or the hexes would shift, and one row."""
    old = chronicle.map
    assert old and old.size
    size = (old.size[0] + 4, old.size[1] + 2)
    if max(size) > LONGEST_SIDE:
        raise Refusal(Phrase("A map has at most {limit} columns and rows.", limit=LONGEST_SIDE))

    def moved(name: str) -> str:
        cell = cell_named(name)
        return GridCell(cell.column + 2, cell.row + 1).name

    cells = {moved(name): one for name, one in old.cells.items()}
    territories = [
        one.model_copy(update={"at": one.at and moved(one.at)}) for one in chronicle.territories
    ]
    new = old.model_copy(update={"size": size, "cells": cells})
    return changed(chronicle, map=new, territories=territories)


def with_barrier(chronicle: RealmsChronicle, cell: str, barrier: Barrier) -> RealmsChronicle:
    assert chronicle.map
    cells = {name: one for name, one in chronicle.map.cells.items() if name != cell}
    if barrier != "sea":
        cells = {**chronicle.map.cells, cell: Impassable(terrain=barrier)}
    return changed_map(chronicle, cells=cells)


def with_type(chronicle: RealmsChronicle, territory: MapTerritory, type_id: str) -> RealmsChronicle:
    if type_id != territory.type:
        _refuse_seat(chronicle, territory)
    artefact = territory.artefact if type_id == DUNGEON else None
    return with_change(chronicle, territory, type=type_id, artefact=artefact)


def with_owner(
    chronicle: RealmsChronicle, territory: MapTerritory, owner: str | None
) -> RealmsChronicle:
    if owner is None:
        _refuse_seat(chronicle, territory)
    return with_change(chronicle, territory, owner=owner)


def with_change(chronicle: RealmsChronicle, old: MapTerritory, **fields: object) -> RealmsChronicle:
    return with_territories(chronicle, [MapTerritory.read({**dict(old), **fields})])


def _refuse_seat(chronicle: RealmsChronicle, territory: MapTerritory) -> None:
    for realm in chronicle.realms:
        if realm.capital == territory.name:
            names = {"place": territory.name, "player": realm.player}
            raise Refusal(Phrase("{place} is {player}'s capital.", **names))


def with_placed(
    chronicle: RealmsChronicle, territory: MapTerritory, position: Position
) -> RealmsChronicle:
    """Puts a territory, known or new, on a cell or under a pin.

    A first pin brings the proposed borders, unless a table has given the territory its own.
    """
    if isinstance(position, str):
        return with_change(with_barrier(chronicle, position, "sea"), territory, at=position)
    placed = with_change(chronicle, territory, pin=position)
    if territory.pin or Borders(chronicle).listed_beside(territory.name):
        return placed
    return _following_the_proposal(chronicle, placed)


def with_erased(chronicle: RealmsChronicle, territory: MapTerritory) -> RealmsChronicle:
    _refuse_seat(chronicle, territory)
    return _following_the_proposal(chronicle, without_territory(chronicle, territory.name))


def _following_the_proposal(before: RealmsChronicle, after: RealmsChronicle) -> RealmsChronicle:
    """Changes only the borders whose proposal has changed, so that the GM's own word stays."""
    old, new = proposed_borders(before), proposed_borders(after)
    return _with_borders(after, new - old, old - new)


def with_proposed_borders(chronicle: RealmsChronicle) -> RealmsChronicle:
    proposed = proposed_borders(chronicle)
    return _with_borders(chronicle, proposed, listed_borders(chronicle) - proposed)


def listed_borders(chronicle: RealmsChronicle) -> set[Pair]:
    """The borders that are listed between placed territories."""
    placed = {one.name for one in chronicle.territories if one.is_placed}
    pairs = (pair_of(one.name, other) for one in chronicle.territories for other in one.neighbours)
    return {pair for pair in pairs if placed.issuperset(pair) and pair[0] != pair[1]}


def with_border_toggled(chronicle: RealmsChronicle, one: str, other: str) -> RealmsChronicle:
    borders, pair = Borders(chronicle), {pair_of(one, other)}
    if other in borders.listed_beside(one):
        return _with_borders(chronicle, set(), pair)
    if other in borders.next_to(one):
        raise Refusal(Phrase("Cells that touch always border. Put impassable ground between them."))
    return _with_borders(chronicle, pair, set())


def _with_borders(chronicle: RealmsChronicle, on: Set[Pair], off: Set[Pair]) -> RealmsChronicle:
    """Switches borders on and off. Each is listed by only one of its two territories."""
    added, touched = sorted(on - listed_borders(chronicle)), {o for pair in on | off for o in pair}

    def revised(one: MapTerritory) -> MapTerritory:
        kept = (other for other in one.neighbours if pair_of(one.name, other) not in off)
        new = (other for name, other in added if name == one.name)
        return MapTerritory.read({**dict(one), "neighbours": [*kept, *new]})

    own = (one for one in chronicle.territories if one.name in touched)
    return with_territories(chronicle, map(revised, own))
