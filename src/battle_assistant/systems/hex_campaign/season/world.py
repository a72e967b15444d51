"""How a hex campaign stands at one moment: where each detachment is, and what is left of it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple, Self

from battle_assistant.frozen import frozen
from battle_assistant.season.grid import Grid, GridCell
from battle_assistant.systems.hex_campaign.season.costs import ArmyKind
from battle_assistant.wording import Phrase, Wording

FACING_NAMES: Sequence[Wording] = (
    *(Phrase("north"), Phrase("north-east"), Phrase("south-east")),
    *(Phrase("south"), Phrase("south-west"), Phrase("north-west")),
)
_HEXES = Grid("hex", 0, 0)


class Stand(NamedTuple):
    """A hex, and the side of it that is faced, counted clockwise from the north."""

    at: GridCell
    facing: int

    @property
    def ahead(self) -> "Stand":
        return Stand(_HEXES.around(self.at)[self.facing], self.facing)

    @property
    def behind(self) -> "Stand":
        return Stand(_HEXES.around(self.at)[self.facing - 3], self.facing)

    def turned(self, sides: int) -> "Stand":
        return Stand(self.at, (self.facing + sides) % 6)

    def told(self) -> Wording:
        return Phrase("{cell}, facing {way}", cell=self.at.name, way=FACING_NAMES[self.facing])


@frozen
class Detachment:
    """A part of a player's army, with its place on the map.

    `side` is its player's place in the chronicle, and `number` its own among his, both from 0.
    Without a `stand` it is destroyed or, before the campaign, not deployed yet.
    """

    name: str
    side: int
    number: int
    points: int
    stand: Stand | None
    defeats: int = 0

    def told(self) -> Wording:
        if not self.points:
            return Phrase("destroyed")
        where = self.stand.told() if self.stand else Phrase("not deployed")
        return Phrase("{points} points · {where}", points=self.points, where=where)


@frozen
class World:
    """All detachments and both players' `armies`. No round begins until it `is_deployed`."""

    detachments: Mapping[str, Detachment]
    armies: Sequence[tuple[str, ArmyKind]]
    is_deployed: bool
    # The round that has led to it.
    round: int = 0

    @cached_property
    def on_map(self) -> Mapping[GridCell, Detachment]:
        return {one.stand.at: one for one in self.detachments.values() if one.stand}

    def of_side(self, side: int) -> list[Detachment]:
        return [one for one in self.detachments.values() if one.side == side]

    @property
    def winner(self) -> int | None:
        """The side that alone has detachments left."""
        left = {one.side for one in self.on_map.values()}
        return left.pop() if self.is_deployed and len(left) == 1 else None

    def with_(self, *changed: Detachment) -> Self:
        return replace(self, detachments={**self.detachments, **{one.name: one for one in changed}})
