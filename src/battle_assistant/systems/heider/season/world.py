"""How the campaign stands: the land, what is built on it, and the armies."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple, Self

from battle_assistant.season.grid import Grid, cell_named, reachable
from battle_assistant.systems.heider.season.chronicle import (
    CAPITAL,
    CITY,
    OPEN_GROUND,
    Cell,
    HeiderMap,
)


@lru_cache(maxsize=4)
def _neighbours_on(grid: Grid) -> dict[str, list[str]]:
    return {cell.name: [one.name for one in grid.neighbours(cell)] for cell in grid}


class Land:
    """The map's squares, which no round changes. Each is known by its name."""

    def __init__(self, drawn: HeiderMap | None) -> None:
        self.grid = (drawn and drawn.as_grid) or Grid("square", 1, 1)
        self.cells: Mapping[str, Cell] = drawn.cells if drawn else {}
        self.neighbours = _neighbours_on(self.grid)
        self.roads = {name for name, one in self.cells.items() if one.is_road}
        self.capitals = {o.faction: name for name, o in self.cells.items() if o.site == CAPITAL}

    def __getitem__(self, square: str) -> Cell:
        return self.cells.get(square, OPEN_GROUND)

    def steps(self, one: str, other: str) -> int:
        return self.grid.steps_between(cell_named(one), cell_named(other))


class MapArmy(NamedTuple):
    """A player's army. It is `at` no square once it is destroyed, and he keeps his gold."""

    player: str
    faction: str
    people: str | None
    at: str | None
    points: int
    gold: int
    hunger: int = 0
    supplies: int = 0
    has_won: bool = False


class Structure(NamedTuple):
    """What is built on a square. Ruins are listed too, although they count as no structure."""

    type: str
    owner: str | None = None
    supplies: int = 0


@dataclass
class World:
    """The land with its armies, structures and walls.

    Only a round's books change one, and they work on a copy. `walls` have their faction.
    """

    land: Land
    armies: dict[str, MapArmy]
    structures: dict[str, Structure]
    walls: dict[str, str]
    round: int | None = None

    def copy(self) -> Self:
        return replace(
            self, armies={**self.armies}, structures={**self.structures}, walls={**self.walls}
        )

    @property
    def factions(self) -> list[str]:
        """The factions whose city stands."""
        return [one for one in self._all_factions if self.has_city(one)]

    @property
    def _all_factions(self) -> list[str]:
        return [*dict.fromkeys(one.faction for one in self.armies.values())]

    def has_city(self, faction: str) -> bool:
        return self.structures.get(self.land.capitals.get(faction, ""), ("",))[0] == CITY

    @property
    def is_over(self) -> bool:
        return len(self._all_factions) > 1 and len(self.factions) <= 1

    @property
    def winner(self) -> str | None:
        return next(iter(self.factions), None) if self.is_over else None

    @property
    def players(self) -> list[str]:
        """The players who give orders."""
        factions = () if self.is_over else self.factions
        return [one.player for one in self.armies.values() if one.faction in factions]

    def held_by(self, faction: str) -> dict[str, Structure]:
        return {at: one for at, one in self.structures.items() if one.owner == faction}

    def enemies_on(self, square: str, faction: str) -> list[MapArmy]:
        return [one for one in self.armies.values() if one.at == square and one.faction != faction]

    def wall_bars(self, faction: str, square: str, onward: str) -> bool:
        """Whether a wall bars a step. It stands on its square's edge towards the capital."""
        owner = self.walls.get(square, faction)
        return owner != faction and self.land.capitals.get(owner) == onward

    def links(self, faction: str, ends: list[str]) -> dict[str, str | None]:
        """Each square that has a link to one of the ends, with the next square on the way there."""
        ways = {*self.land.roads}
        for square, one in self.structures.items():
            if one.owner == faction:
                ways.add(square)
            elif one.owner:
                ways.discard(square)
        ways -= {square for square, owner in self.walls.items() if owner != faction}
        ways -= {one.at for one in self.armies.values() if one.faction != faction}
        beside = self.land.neighbours
        return reachable(
            filter(ways.__contains__, ends), lambda one: filter(ways.__contains__, beside[one])
        )
