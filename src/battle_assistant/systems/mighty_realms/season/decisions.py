"""What is decided in one round. `allowed` is the GM's reason for overruling an entry's checks."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import (
    BeforeValidator,
    ConfigDict,
    Field,
    SerializerFunctionWrapHandler,
    model_serializer,
    model_validator,
)

from battle_assistant.battle.model import (
    Count,
    Label,
    Model,
    Whole,
    YesNo,
    plain_keys,
    spelt,
)
from battle_assistant.exchange.gm_files.campaign_files import MOST_PAIRINGS, MOST_PLAYERS
from battle_assistant.exchange.result_essentials import read_check_code
from battle_assistant.season.names import (
    BY_NAME,
    ONE_OR_MORE,
    ArtefactId,
    FactionId,
    PlaceName,
    PlayerName,
    Reason,
    UpgradeId,
)
from battle_assistant.spelling import refuse_unknown_keys
from battle_assistant.wording import Phrase, Refusal

MOST_ARMIES = 10
MOST_BUILDS = 100
MOST_ENTRIES = 1000

Action: TypeAlias = Literal["attack", "defend", "support", "expedition"]
Winner: TypeAlias = Annotated[
    Literal["attacker", "defender", "draw"],
    spelt(attacker="Angreifer", defender="Verteidiger", draw="Unentschieden"),
]
UNPLAYED = ("defender-absent", "not-played")
Unplayed: TypeAlias = Annotated[Literal["defender-absent", "not-played"], spelt(*UNPLAYED)]
Face = Annotated[Count, Field(ge=1, le=6)]


class Order(Model):
    points: Count
    action: Annotated[
        Action,
        spelt("expedition", attack="Angriff", defend="Verteidigung", support="Unterstützung"),
    ]
    target: PlaceName | None = None
    ally: PlayerName | None = None
    artefact: ArtefactId | None = None
    allowed: Reason = ""


class Loot(Model):
    attacker: Whole | None = None
    defender: Whole | None = None


class Outcome(Model):
    """Without a `check_code`, the GM has entered it. `owner` is the GM's word on who holds it."""

    winner: Winner | None = None
    ending: Unplayed | None = None
    complete_victory: YesNo = False
    claim: PlaceName | None = None
    # What the players' result claims, until the GM confirms it as `claim` or drops it.
    proposed_claim: PlaceName | None = None
    resource_points: Loot = Loot()
    owner: PlayerName | None = None
    check_code: Label = ""
    allowed: Reason = ""

    @model_validator(mode="after")
    def _is_played_or_not(self) -> Self:
        if self.winner and self.ending:
            raise Refusal(Phrase("A battle that was not played has no winner."), ("winner",))
        return self

    @property
    def is_decided(self) -> bool:
        return bool(self.winner or self.ending)


class Trade(Model):
    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    giver: PlayerName = Field(alias="from")
    to: PlayerName
    resource_points: Count = 0
    territory: PlaceName | None = None
    artefact: ArtefactId | None = None
    allowed: Reason = ""

    @model_validator(mode="before")
    @classmethod
    def _read_keys(cls, raw: Any) -> Any:
        """Files say `from`, which no Python name can."""
        if not isinstance(raw, Mapping):
            return raw
        keys = plain_keys(raw)
        refuse_unknown_keys(keys, ["from", *cls.model_fields])
        return {key: value for key, value in keys.items() if value is not None}


class Adjustment(Model):
    player: PlayerName
    resource_points: Whole
    reason: Reason = ""


class Purchase(Model):
    """Files give the bare name, unless the GM has to allow it."""

    allowed: Reason = ""

    @model_validator(mode="before")
    @classmethod
    def _from_bare_name(cls, raw: Any) -> Any:
        return {"name": raw} if isinstance(raw, str | int) else raw

    @model_serializer(mode="wrap")
    def _as_bare_name(self, dump: SerializerFunctionWrapHandler) -> Any:
        keys = dump(self)
        return keys if self.allowed else keys["name"]


class UpgradePurchase(Purchase):
    name: UpgradeId


class TerritoryStep(Purchase):
    name: PlaceName


class Builds(Model):
    upgrades: Annotated[
        tuple[UpgradePurchase, ...], Field(max_length=MOST_BUILDS), ONE_OR_MORE
    ] = ()
    territories: Annotated[
        tuple[TerritoryStep, ...], Field(max_length=MOST_BUILDS), ONE_OR_MORE
    ] = ()


class DropOut(Model):
    """The realm goes to the `successor`. Without one, its `territories` are neutral or removed."""

    player: PlayerName
    successor: PlayerName | None = None
    faction: FactionId | None = None
    territories: Annotated[Literal["neutral", "removed"], spelt("neutral", removed="entfernt")] = (
        "neutral"
    )


class PaperResult(Model):
    """The GM's entry for one of a round's `pairings`. No winner means that it was not played."""

    attacker: PlayerName
    defender: PlayerName
    territory: Label = ""
    winner: Winner | None = None
    remark: Reason = ""
    # Where the rule system has them.
    conquered: YesNo = False
    claim: Label = ""
    resource_points: Loot = Loot()


_BY_PLAYER = Field(max_length=MOST_PLAYERS)
_ENTRIES = Field(max_length=MOST_ENTRIES)
Orders = Annotated[tuple[Order, ...], Field(max_length=MOST_ARMIES), ONE_OR_MORE]


class Round(Model):
    round: Count
    deadline: Label = ""
    closed: YesNo = False
    # As in a campaign file. A season's pairings follow from its orders, and are not stored.
    pairings: tuple[dict[str, Any], ...] = Field(default=(), max_length=MOST_PAIRINGS)
    accept: Annotated[tuple[Annotated[str, BeforeValidator(read_check_code)], ...], _ENTRIES] = ()
    paper_results: Annotated[tuple[PaperResult, ...], _ENTRIES] = ()
    # The marks of results and damaged files that the GM has taken out of the report.
    taken_out: Annotated[tuple[Label, ...], _ENTRIES] = ()
    # What was known of the players in this round, where it has changed since.
    forces: Annotated[dict[PlayerName, dict[str, Any]], _BY_PLAYER, BY_NAME] = {}

    # The orders are not revealed yet.
    secret: YesNo = False
    orders: Annotated[dict[PlayerName, Orders], _BY_PLAYER, BY_NAME] = {}
    # The GM has heard every defender and supporter. It changes no figure.
    reactions_done: YesNo = False
    outcomes: Annotated[dict[PlaceName, Outcome], _ENTRIES, BY_NAME] = {}
    expeditions: Annotated[dict[PlayerName, Face], _BY_PLAYER, BY_NAME] = {}
    trades: Annotated[tuple[Trade, ...], _ENTRIES] = ()
    adjustments: Annotated[tuple[Adjustment, ...], _ENTRIES] = ()
    builds: Annotated[dict[PlayerName, Builds], _BY_PLAYER, BY_NAME] = {}
    drop_outs: Annotated[tuple[DropOut, ...], _BY_PLAYER] = ()
