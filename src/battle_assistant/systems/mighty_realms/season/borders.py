"""Which territories touch each other, and which touch the sea."""

from collections import defaultdict
from collections.abc import Collection, Set
from functools import cached_property

from battle_assistant.season.grid import GridCell, cell_named
from battle_assistant.systems.mighty_realms.season.chronicle import RealmsChronicle


def land_of(chronicle: RealmsChronicle) -> dict[GridCell, str]:
    """The territory on each cell that has one."""
    return {cell_named(one.at): one.name for one in chronicle.territories if one.at}


def on_the_coast(chronicle: RealmsChronicle) -> set[str]:
    """The territories beside a cell of sea. A lake is no sea, nor is the map's edge."""
    if not (chronicle.map and (grid := chronicle.grid)):
        return set()
    land, barrier_at = land_of(chronicle), chronicle.map.barrier_at
    sea = (cell for cell in grid if cell not in land and barrier_at(cell.name) == "sea")
    return {land[one] for cell in sea for one in grid.around(cell) if one in land}


class Borders:
    """Which territories border: where their cells do, or one lists the other as a neighbour."""

    def __init__(self, chronicle: RealmsChronicle) -> None:
        self._territories, self._map = chronicle.territories, chronicle.drawn_map
        self._cells = {name: cell for cell, name in land_of(chronicle).items()}
        self._listed: dict[str, set[str]] = defaultdict(set)
        for one in self._territories:
            for other in one.neighbours:
                self._listed[one.name].add(other)
                self._listed[other].add(one.name)

    @cached_property
    def _land(self) -> dict[GridCell, str]:
        return {cell: name for name, cell in self._cells.items()}

    def listed_beside(self, name: str) -> Set[str]:
        return self._listed.get(name, frozenset())

    def next_to(self, name: str) -> Set[str]:
        grid, cell = self._map and self._map.as_grid, self._cells.get(name)
        around = grid.around(cell) if grid and cell else ()
        return {self._land[one] for one in around if one in self._land} | self.listed_beside(name)

    @cached_property
    def _placed(self) -> set[str]:
        return {one.name for one in self._territories if one.is_placed}

    @cached_property
    def _fully_listed(self) -> set[str]:
        """Without a map, those whose neighbours are all known."""
        is_whole = all(one.name in self._listed for one in self._territories)
        return {one.name for one in self._territories if is_whole or one.neighbours}

    def are_apart(self, these: Collection[str], those: Collection[str], number: int) -> bool:
        """Whether it is certain, in the round of this number, that none of these touches those."""
        if self._map:
            is_checked = number >= self._map.since and self._placed.issuperset([*these, *those])
            return is_checked and all(self.next_to(name).isdisjoint(those) for name in these)
        if not (self._fully_listed.issuperset(these) or self._fully_listed.issuperset(those)):
            return False
        return all(self.listed_beside(name).isdisjoint(those) for name in these)
