"""What is decided in one round. `allowed` is the GM's reason for overruling an entry's checks."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import (
    ConfigDict,
    Field,
    SerializerFunctionWrapHandler,
    WrapSerializer,
    model_serializer,
    model_validator,
)

from battle_assistant.battle.model import Count, Model, Name, Whole, YesNo, plain_keys, spelt
from battle_assistant.season.battles import BattleId, Outcome
from battle_assistant.season.chronicle import BY_PLAYER, ENTRIES, Round
from battle_assistant.season.names import (
    BY_NAME,
    ONE_OR_MORE,
    PlaceName,
    PlayerName,
    Reason,
    from_bare,
    id_in,
)
from battle_assistant.spelling import name_key, refuse_unknown_keys
from battle_assistant.wording import Phrase, Refusal, Wording

MOST_ARMIES = 10
MOST_BUILDS = 100

TypeId = Annotated[Name, id_in("territories")]
FactionId = Annotated[Name, id_in("factions")]
UpgradeId = Annotated[Name, id_in("upgrades")]
ArtefactId = Annotated[Name, id_in("artefacts")]

Action: TypeAlias = Literal["attack", "defend", "support", "expedition"]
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


class RealmsOutcome(Outcome):
    """One of a territory's entries under `outcomes`. Most are a battle's outcome.

    One that names two attackers of the territory pairs them against each other. One with `owner`
    is the GM's word on who holds it. Where there is one battle, a file need not name its players.
    """

    ending: Unplayed | None = None
    complete_victory: YesNo = False
    claim: PlaceName | None = None
    # What the players' result claims, until the GM confirms it as `claim` or drops it.
    proposed_claim: PlaceName | None = None
    owner: PlayerName | None = None
    allowed: Reason = ""

    @model_validator(mode="after")
    def _is_played_or_not(self) -> Self:
        if self.winner and self.ending:
            raise Refusal(Phrase("A battle that was not played has no winner."), ("winner",))
        return self

    @classmethod
    def _keys_in(cls, summary: Mapping[str, object]) -> dict[str, object]:
        # A table ruling may have named a winner of a battle that was not played.
        is_unplayed = summary.get("ending") in UNPLAYED and not summary.get("winner")
        return {
            **super()._keys_in(summary),
            "ending": summary["ending"] if is_unplayed else None,
            "complete_victory": summary.get("complete_victory"),
            "proposed_claim": summary.get("claim") or None,
        }

    @property
    def is_decided(self) -> bool:
        return bool(self.winner or self.ending)

    @property
    def open_claim(self) -> str | None:
        """What the players claim, if the GM has yet to answer."""
        return self.proposed_claim if self.proposed_claim != self.claim else None

    @property
    def gist(self) -> tuple[object, ...]:
        claimed = name_key(self.proposed_claim or self.claim or "")
        return *super().gist, self.ending, self.complete_victory, claimed

    def told(self, battle: BattleId) -> Wording:
        if self.ending == "defender-absent":
            return Phrase("{player} had no time to play", player=battle.defender)
        if self.winner == "defender" and self.complete_victory:
            return Phrase("Complete victory for {player}", player=battle.defender)
        return super().told(battle)


class Trade(Model):
    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    giver: PlayerName = Field(alias="from")
    to: PlayerName
    resource_points: Count = 0
    territory: PlaceName | None = None
    artefact: ArtefactId | None = None
    allowed: Reason = ""
    # It has come in the giver's sealed code, so his next one replaces it. The GM's own stay.
    by_code: YesNo = False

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
    """Something built. Files give the bare name, unless the GM has to allow it."""

    allowed: Reason = ""

    _from_bare = from_bare("name", str | int)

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
    """A player who leaves. Without a `successor`, his `territories` are neutral or removed."""

    player: PlayerName
    successor: PlayerName | None = None
    faction: FactionId | None = None
    territories: Annotated[Literal["neutral", "removed"], spelt("neutral", removed="entfernt")] = (
        "neutral"
    )


def _alone_without_its_list(entries: Any, dump: SerializerFunctionWrapHandler) -> Any:
    dumped = dump(entries)
    return dumped[0] if len(dumped) == 1 else dumped


Orders = Annotated[tuple[Order, ...], Field(max_length=MOST_ARMIES), ONE_OR_MORE]
Outcomes = Annotated[
    tuple[RealmsOutcome, ...], ENTRIES, ONE_OR_MORE, WrapSerializer(_alone_without_its_list)
]


class RealmsRound(Round):
    orders: Annotated[dict[PlayerName, Orders], BY_PLAYER, BY_NAME] = {}
    # The GM has heard every defender and supporter. It changes no figure.
    reactions_done: YesNo = False
    outcomes: Annotated[dict[PlaceName, Outcomes], ENTRIES, BY_NAME] = {}
    expeditions: Annotated[dict[PlayerName, Face], BY_PLAYER, BY_NAME] = {}
    trades: Annotated[tuple[Trade, ...], ENTRIES] = ()
    adjustments: Annotated[tuple[Adjustment, ...], ENTRIES] = ()
    builds: Annotated[dict[PlayerName, Builds], BY_PLAYER, BY_NAME] = {}
    drop_outs: Annotated[tuple[DropOut, ...], BY_PLAYER] = ()

    @property
    def recorded(self) -> list[RealmsOutcome]:
        return [one for listed in self.outcomes.values() for one in listed]
