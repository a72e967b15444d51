"""The chronicle of a Mighty Realms season: its realms and territories, as it opens with them."""

from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import BeforeValidator, Field, model_validator

from battle_assistant.battle.model import Count, Label, Model, Name, Positive, Whole, YesNo, spelt
from battle_assistant.season.chronicle import BY_PLAYER, Chronicle
from battle_assistant.season.grid import Grid
from battle_assistant.season.maps import PAIR, CampaignMap, CellName, refuse_cell_outside
from battle_assistant.season.names import (
    BY_NAME,
    ONE_OR_MORE,
    PlaceName,
    PlayerName,
    from_bare,
    refuse_twins,
)
from battle_assistant.spelling import quoted
from battle_assistant.systems.mighty_realms.season.decisions import (
    MOST_ARMIES,
    MOST_BUILDS,
    ArtefactId,
    FactionId,
    RealmsRound,
    TypeId,
    UpgradeId,
)
from battle_assistant.wording import Phrase, Refusal

MOST_TERRITORIES = 5000
MOST_NEIGHBOURS = 50
MOST_PINS = 500

Barrier: TypeAlias = Literal["sea", "lake", "mountains"]


def _percent(raw: Any) -> float:
    try:
        value = float(str(raw).replace(",", ".").rstrip("% "))
    except ValueError:
        value = -1
    if not 0 <= value <= 100:
        raise Refusal(Phrase("{value} is not a percentage from 0 to 100.", value=quoted(raw)))
    return round(value, 2)


_Percent = Annotated[float, BeforeValidator(_percent)]


class Impassable(Model):
    """A cell without a territory. Files may give just its terrain."""

    terrain: Annotated[Barrier, spelt(sea="Meer", lake="See", mountains="Gebirge")]

    _from_bare = from_bare("terrain")


class RealmsMap(CampaignMap):
    """A grid, or else the club's own picture, on which territories have pins."""

    cells: Annotated[dict[CellName, Impassable], BY_NAME] = {}
    # The picture's file, and its width and height, by which a device without it draws the pins.
    picture: Label = ""
    picture_size: Annotated[tuple[Positive, Positive], PAIR] | None = None
    # The first round that it checks, if the season was played without it before.
    since: Count = 0

    @model_validator(mode="after")
    def _holds_its_cells(self) -> Self:
        if self.grid and self.picture:
            raise Refusal(Phrase("A map has a grid or a picture, not both."), ("picture",))
        self.refuse_cells_outside(self.cells)
        return self

    def barrier_at(self, cell: str) -> Barrier:
        """What a cell is if it has no territory."""
        return self.cells[cell].terrain if cell in self.cells else "sea"


class Settler(Model):
    """A player who has yet to pick a start. `rolls` are the totals of 2D6, one more for a tie."""

    player: PlayerName
    faction: FactionId
    rolls: Annotated[tuple[Count, ...], Field(max_length=MOST_BUILDS), ONE_OR_MORE] = ()


class Founding(Model):
    """A realm as it enters the season. A campaign under way gives what it has by then."""

    player: PlayerName
    faction: FactionId
    capital: PlaceName
    generals: Annotated[tuple[Name, ...], Field(max_length=MOST_ARMIES), ONE_OR_MORE] = ()
    # Its first round, if that is not the season's.
    joins: Positive | None = None
    resource_points: Whole | None = None
    upgrades: Annotated[tuple[UpgradeId, ...], Field(max_length=MOST_BUILDS), ONE_OR_MORE] = ()
    artefacts: Annotated[tuple[ArtefactId, ...], Field(max_length=MOST_BUILDS), ONE_OR_MORE] = ()
    without_reserve: YesNo = False
    # A capital that names no owner is then neutral.
    capital_lost: YesNo = False


class MapTerritory(Model):
    name: PlaceName
    type: TypeId
    owner: PlayerName | None = None
    river: YesNo = False
    coast: YesNo = False
    fully_wooded: YesNo = True
    artefact: ArtefactId | None = None
    neighbours: Annotated[
        tuple[PlaceName, ...], Field(max_length=MOST_NEIGHBOURS), ONE_OR_MORE
    ] = ()
    at: CellName | None = None
    # In percent of the picture's width and height.
    pin: Annotated[tuple[_Percent, _Percent], PAIR] | None = None
    # It has left the game with its player, and only its place on the map is left.
    removed: YesNo = False

    @property
    def is_placed(self) -> bool:
        return bool(self.at or self.pin)


class RealmsChronicle(Chronicle[RealmsRound]):
    OWN_KEYS = ("realms", "territories")

    system: Name = "mighty-realms"
    map: RealmsMap | None = None
    realms: Annotated[tuple[Founding, ...], BY_PLAYER] = ()
    settlers: Annotated[tuple[Settler, ...], BY_PLAYER] = ()
    territories: tuple[MapTerritory, ...] = Field(default=(), max_length=MOST_TERRITORIES)

    @model_validator(mode="after")
    def _lists_each_name_once(self) -> Self:
        refuse_twins((one.player for one in self.realms), "realms")
        refuse_twins(self._founders)
        refuse_twins(self.place_names, "territories")
        return self

    @model_validator(mode="after")
    def _gives_each_territory_its_own_place(self) -> Self:
        grid, taken, pins = self.grid, dict[str, str](), 0
        for position, one in enumerate(self.territories):
            pins += bool(one.pin)
            if one.pin and (grid or pins > MOST_PINS):
                too_many = Phrase("A picture takes at most {limit} pins.", limit=MOST_PINS)
                reason = Phrase("A map with a grid takes no pins.") if grid else too_many
                raise Refusal(reason, ("territories", position, "pin"))
            if not one.at:
                continue
            refuse_cell_outside(grid, one.at, place := ("territories", position, "at"))
            if self.map and one.at in self.map.cells:
                raise Refusal(Phrase("The map lists {cell} as impassable.", cell=one.at), place)
            if (other := taken.setdefault(one.at, one.name)) != one.name:
                reason = Phrase("{place} lies on {cell} already.", place=other, cell=one.at)
                raise Refusal(reason, place)
        return self

    @property
    def grid(self) -> Grid | None:
        return self.map.as_grid if self.map else None

    @property
    def drawn_map(self) -> RealmsMap | None:
        """The season's map, if it has one. Pins make a map even where a file names no picture."""
        return self.map or (RealmsMap() if any(one.pin for one in self.territories) else None)

    @property
    def _founders(self) -> list[str]:
        return [*(one.player for one in self.realms), *(one.player for one in self.settlers)]

    @property
    def player_names(self) -> list[str]:
        successors = (one.successor for entries in self.rounds for one in entries.drop_outs)
        return [*self._founders, *filter(None, successors)]

    @property
    def place_names(self) -> list[str]:
        return [one.name for one in self.territories]

    def blank_round(self, number: int) -> RealmsRound:
        """Round 0 is for the opening purchases. Every later one begins with secret orders."""
        return RealmsRound(round=number, secret=number > 0)
