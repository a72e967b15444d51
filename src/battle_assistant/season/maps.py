"""What the maps in all chronicles share: a grid with its size, and the names of its cells."""

import re
from collections.abc import Iterable, MutableSequence, Sequence
from typing import Annotated, Any, Protocol, Self, TypeVar

from pydantic import BeforeValidator, Field, model_validator

from battle_assistant.battle.model import Label, Model, Positive, spelt
from battle_assistant.season.grid import Grid, GridKind, cell_named
from battle_assistant.spelling import quoted, read_line
from battle_assistant.wording import Phrase, Place, Refusal

# Columns or rows.
LONGEST_SIDE = 60
_T = TypeVar("_T")


def _two_values(raw: Any) -> Any:
    values = re.split(r"\s*[x×,;]\s*", raw.strip(), maxsplit=2) if isinstance(raw, str) else raw
    if not isinstance(values, list | tuple) or len(values) != 2:
        raise Refusal(
            Phrase("Two numbers such as [8, 6] are needed, not {value}.", value=quoted(raw))
        )
    return values


PAIR = BeforeValidator(_two_values)
CellName = Annotated[str, BeforeValidator(lambda raw: cell_named(read_line(raw)).name)]
_Side = Annotated[Positive, Field(le=LONGEST_SIDE)]


class Chance(Protocol):
    """What a new map is made with, as the rules roll no dice themselves."""

    def random(self) -> float: ...

    def shuffle(self, x: MutableSequence[Any], /) -> None: ...

    def choice(self, seq: Sequence[_T], /) -> _T: ...


class CampaignMap(Model):
    """A map's grid, size and seed. Each kind of campaign adds what its `cells` hold."""

    grid: Annotated[GridKind, spelt(hex="Hexfelder", square="Quadrate")] | None = None
    size: Annotated[tuple[_Side, _Side], PAIR] | None = None
    # What a new map was made from.
    seed: Label = ""

    @model_validator(mode="after")
    def _has_grid_and_size_or_neither(self) -> Self:
        if bool(self.grid) != bool(self.size):
            raise Refusal(Phrase("This is missing."), ("size" if self.grid else "grid",))
        return self

    @property
    def as_grid(self) -> Grid | None:
        return Grid(self.grid, *self.size) if self.grid and self.size else None

    def refuse_cells_outside(self, names: Iterable[str]) -> None:
        grid = self.as_grid
        for name in names:
            refuse_cell_outside(grid, name, ("cells", name))


def refuse_cell_outside(grid: Grid | None, name: str, place: Place) -> None:
    if not grid:
        raise Refusal(Phrase("A cell needs a map with a grid and a size."), place)
    if cell_named(name) not in grid:
        last = max(grid).name
        reason = Phrase("{cell} lies outside the map, which ends at {last}.", cell=name, last=last)
        raise Refusal(reason, place)
