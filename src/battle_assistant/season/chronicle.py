"""The chronicle: all that a GM has decided in one campaign, in any rule system.

With realms and territories it is a Mighty Realms season, and as a file it is the season file.
It holds decisions alone. `course.work_out` derives the rest.
"""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from battle_assistant.battle.model import Count, Model, Name, Positive, Whole, YesNo
from battle_assistant.exchange.gm_files.campaign_files import MOST_PLAYERS
from battle_assistant.rulebooks import find_system
from battle_assistant.rulebooks.seasons import SEASON_SYSTEM as SEASON_SYSTEM
from battle_assistant.season.names import (
    ONE_OR_MORE,
    ArtefactId,
    FactionId,
    PlaceName,
    PlayerName,
    TypeId,
    UpgradeId,
)
from battle_assistant.spelling import name_key, quoted
from battle_assistant.systems.mighty_realms.season.decisions import MOST_ARMIES, MOST_BUILDS, Round
from battle_assistant.wording import Phrase, Refusal

MOST_TERRITORIES = 5000
MOST_NEIGHBOURS = 50
MOST_ROUNDS = 200
MOST_FORMER_NAMES = 1000


class Member(Model):
    """A player without a realm. `force` has the keys of a player in a campaign file."""

    name: PlayerName
    force: dict[str, Any] = {}
    # The first round that is played without them.
    retired_from: Count | None = None

    def plays_in(self, number: int) -> bool:
        return self.retired_from is None or number < self.retired_from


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


class Chronicle(Model):
    name: Name
    system: Annotated[Name, BeforeValidator(find_system)] = SEASON_SYSTEM
    players: tuple[Member, ...] = Field(default=(), max_length=MOST_PLAYERS)
    rulings: dict[str, Any] = {}
    measurements: dict[str, Any] = {}
    # Any other keys of the system's set-up that all battles share.
    setup: dict[str, Any] = {}
    # As in a campaign file. Under `season` they change prices and yields.
    house_tables: dict[str, Any] = {}
    realms: tuple[Founding, ...] = Field(default=(), max_length=MOST_PLAYERS)
    territories: tuple[Territory, ...] = Field(default=(), max_length=MOST_TERRITORIES)
    last_round: Positive | None = None
    # So that results from before a change of name still count.
    former_names: tuple[Name, ...] = Field(default=(), max_length=MOST_FORMER_NAMES)
    former_players: dict[Name, PlayerName] = Field(default={}, max_length=MOST_FORMER_NAMES)
    rounds: tuple[Round, ...] = Field(default=(), max_length=MOST_ROUNDS)

    @model_validator(mode="after")
    def _lists_each_name_once(self) -> Self:
        listed = {
            "players": [one.name for one in self.players],
            "realms": [one.player for one in self.realms],
            "territories": [one.name for one in self.territories],
        }
        for part, names in listed.items():
            seen: dict[str, int] = {}
            for position, name in enumerate(names):
                if seen.setdefault(name_key(name), position) != position:
                    reason = Phrase("{name} is listed twice.", name=quoted(name))
                    raise Refusal(reason, (part, position))
        return self

    @model_validator(mode="after")
    def _skips_no_round(self) -> Self:
        for position, one in enumerate(self.rounds):
            if one.round != (expected := self.first_round + position):
                reason = Phrase(
                    "Round {expected} must come here, not round {given}.",
                    expected=expected,
                    given=one.round,
                )
                raise Refusal(reason, ("rounds", position, "round"))
        return self

    @model_validator(mode="after")
    def _has_realms_only_in_mighty_realms(self) -> Self:
        if self.system != SEASON_SYSTEM and (self.realms or self.territories):
            raise no_season()
        return self

    @property
    def has_season(self) -> bool:
        return bool(self.realms)

    @property
    def first_round(self) -> int:
        return self.rounds[0].round if self.rounds else 0

    @property
    def latest_round(self) -> int:
        """So far, whereas `last_round` is the one that is to end the season."""
        return self.rounds[-1].round if self.rounds else 0

    def round(self, number: int) -> Round:
        if not 0 <= number - self.first_round < len(self.rounds):
            raise Refusal(Phrase("There is no round {round}.", round=number))
        return self.rounds[number - self.first_round]

    def is_closed(self, number: int) -> bool:
        return self.round(number).closed or number < self.latest_round

    @property
    def open_round(self) -> Round | None:
        return self.rounds[-1] if self.rounds and not self.rounds[-1].closed else None

    def as_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)


def no_season() -> Refusal:
    return Refusal(Phrase("Only Mighty Realms has a season with realms."), ("system",))
