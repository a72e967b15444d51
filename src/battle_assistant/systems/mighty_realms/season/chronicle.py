"""The chronicle of a Mighty Realms season: its realms and territories, as it opens with them."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from battle_assistant.battle.model import Model, Name, Positive, Whole, YesNo
from battle_assistant.season.chronicle import BY_PLAYER, Chronicle
from battle_assistant.season.names import ONE_OR_MORE, PlaceName, PlayerName, refuse_twins
from battle_assistant.systems.mighty_realms.season.decisions import (
    MOST_ARMIES,
    MOST_BUILDS,
    ArtefactId,
    FactionId,
    RealmsRound,
    TypeId,
    UpgradeId,
)

MOST_TERRITORIES = 5000
MOST_NEIGHBOURS = 50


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


class Territory(Model):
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


class RealmsChronicle(Chronicle[RealmsRound]):
    OWN_KEYS = ("realms", "territories")

    system: Name = "mighty-realms"
    realms: Annotated[tuple[Founding, ...], BY_PLAYER] = ()
    territories: tuple[Territory, ...] = Field(default=(), max_length=MOST_TERRITORIES)

    @model_validator(mode="after")
    def _lists_each_name_once(self) -> Self:
        refuse_twins((one.player for one in self.realms), "realms")
        refuse_twins(self.place_names, "territories")
        return self

    @property
    def player_names(self) -> list[str]:
        successors = (one.successor for entries in self.rounds for one in entries.drop_outs)
        return [*(one.player for one in self.realms), *filter(None, successors)]

    @property
    def place_names(self) -> list[str]:
        return [one.name for one in self.territories]

    def blank_round(self, number: int) -> RealmsRound:
        """Round 0 is for the opening purchases. Every later one begins with secret orders."""
        return RealmsRound(round=number, secret=number > 0)
