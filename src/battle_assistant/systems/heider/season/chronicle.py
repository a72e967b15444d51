"""The chronicle of a Heider campaign: its map and its armies, as it opens with them."""

from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import BeforeValidator, model_validator

from battle_assistant.battle.model import Count, Few, Model, Name, Positive, YesNo, spelt
from battle_assistant.season.chronicle import BY_PLAYER, Chronicle
from battle_assistant.season.grid import Grid
from battle_assistant.season.maps import CampaignMap, CellName, refuse_cell_outside
from battle_assistant.season.names import BY_NAME, PlayerName, from_bare, id_in, refuse_twins
from battle_assistant.spelling import comparable, quoted
from battle_assistant.systems.heider.season.decisions import WORDS_FOR_A_DRAW, HeiderRound
from battle_assistant.wording import Phrase, Refusal

CAPITAL, CITY = "capital", "city"

Ground = Literal["open", "road", "forest", "water"]
Site = Literal["capital", "wall-square", "village-square", "tower-square", "forest-centre"]
FactionId = Annotated[Name, id_in("factions")]
_SITES = spelt(
    capital="Hauptstadt",
    wall_square="Mauerfeld",
    village_square="Dorffeld",
    tower_square="Turmfeld",
    forest_centre="Waldmittelfeld",
)


def _none_is_no(raw: Any) -> Any:
    """A structure may be given as `none`, where the rules would put one."""
    is_none = isinstance(raw, dict) and comparable(str(raw.get("structure"))) in ("none", "keine")
    return {**raw, "structure": None, "empty": True} if is_none and raw.get("structure") else raw


class Cell(Model):
    """One square. Files may give just its ground. `faction` is that of a capital or wall square.

    The other keys are for a campaign under way. An `empty` square has lost its village or city,
    and `supplies` are the markers in a farm.
    """

    ground: Annotated[Ground, spelt(open="offen", road="Straße", forest="Wald", water="Wasser")] = (
        "open"
    )
    hill: YesNo = False
    bridge: YesNo = False
    site: Annotated[Site, _SITES] | None = None
    faction: FactionId | None = None

    structure: Annotated[Name, id_in("structures")] | None = None
    owner: FactionId | None = None
    supplies: Few = 0
    wall: YesNo = False
    empty: YesNo = False

    _from_bare = from_bare("ground")

    @model_validator(mode="after")
    def _says_whose_it_is(self) -> Self:
        is_owned = self.site in (CAPITAL, "wall-square")
        if is_owned and not self.faction:
            raise Refusal(Phrase("This is missing."), ("faction",))
        if self.faction and not is_owned:
            reason = Phrase(
                "Only a capital or a wall square has a faction. A structure has an owner."
            )
            raise Refusal(reason, ("faction",))
        if self.wall and self.site != "wall-square":
            raise Refusal(Phrase("A wall stands only on a wall square."), ("wall",))
        if self.structure and (self.structure == CITY) != (self.site == CAPITAL):
            raise Refusal(
                Phrase("A city stands on each capital, and nowhere else."), ("structure",)
            )
        return self

    @property
    def is_road(self) -> bool:
        return self.bridge or self.ground == "road"

    @property
    def can_be_entered(self) -> bool:
        return self.bridge or self.ground != "water"


OPEN_GROUND = Cell()


class HeiderMap(CampaignMap):
    cells: Annotated[dict[CellName, Annotated[Cell, BeforeValidator(_none_is_no)]], BY_NAME] = {}

    @model_validator(mode="after")
    def _holds_its_squares(self) -> Self:
        if self.grid != "square":
            raise Refusal(Phrase("This campaign is played on squares."), ("grid",))
        self.refuse_cells_outside(self.cells)
        return self


class Entrant(Model):
    """A player with his army. The keys after `people` are for a campaign under way."""

    player: PlayerName
    faction: FactionId
    people: Annotated[Name, id_in("peoples")] | None = None
    # His first round, if that is not the campaign's.
    joins: Positive | None = None
    at: CellName | None = None
    # With 0, he has no army.
    points: Count | None = None
    gold: Count | None = None
    hunger: Few = 0
    supplies: Count = 0
    # He has won a battle in the round before.
    won: YesNo = False


class SeasonSwitches(NamedTuple):
    horde_upkeep: int | None
    all_shed_hunger: bool
    cities_hold_out: bool


class HeiderChronicle(Chronicle[HeiderRound]):
    OWN_KEYS = ("armies",)

    system: Name = "heider"
    starting_gold: Count = 0
    horde_upkeep: Count | None = None
    all_shed_hunger: YesNo = False
    cities_hold_out: YesNo = False
    map: HeiderMap | None = None
    armies: Annotated[tuple[Entrant, ...], BY_PLAYER] = ()

    @model_validator(mode="after")
    def _has_each_army_once_and_on_the_map(self) -> Self:
        refuse_twins(self.player_names, "armies")
        for position, one in enumerate(self.armies):
            if one.player.casefold() in WORDS_FOR_A_DRAW:
                reason = Phrase("{name} would read as a battle's outcome.", name=quoted(one.player))
                raise Refusal(reason, ("armies", position, "player"))
            if one.at:
                refuse_cell_outside(self.grid, one.at, ("armies", position, "at"))
        return self

    @property
    def grid(self) -> Grid | None:
        return self.map.as_grid if self.map else None

    @property
    def player_names(self) -> list[str]:
        return [one.player for one in self.armies]

    @property
    def factions(self) -> list[str]:
        return [*dict.fromkeys(one.faction for one in self.armies)]

    def switches(self, number: int) -> SeasonSwitches:
        return SeasonSwitches(*(self.term(part, number)[0] for part in SeasonSwitches._fields))

    def blank_round(self, number: int) -> HeiderRound:
        return HeiderRound(round=number, secret=True)
