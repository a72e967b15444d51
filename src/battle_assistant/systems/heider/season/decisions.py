"""What is decided in one round: orders, the battles' outcomes, loot, and the GM's adjustments."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from battle_assistant.battle.model import SIDES, Count, Label, Model, Side, Whole, YesNo
from battle_assistant.season.battles import BattleId, Outcome
from battle_assistant.season.chronicle import BY_PLAYER, ENTRIES, Round
from battle_assistant.season.maps import CellName
from battle_assistant.season.names import BY_NAME, PlayerName, Reason
from battle_assistant.spelling import comparable, name_key, unknown
from battle_assistant.wording import Joined, Phrase, Refusal, Wording

DRAW = "draw"
WORDS_FOR_A_DRAW = (DRAW, "unentschieden")
_WORDS_FOR_STAYING = ("stay", "stays", "none", "bleiben", "bleibt", "keine")


class Order(Model):
    """One action. With none, the army stays."""

    move: CellName | None = None
    teleport: CellName | None = None
    recruit: Count = 0
    allowed: Reason = ""

    @model_validator(mode="before")
    @classmethod
    def _from_a_bare_word(cls, raw: Any) -> Any:
        if isinstance(raw, str) and comparable(raw) not in _WORDS_FOR_STAYING:
            raise Refusal(Phrase("An order such as “move: C2” is needed here."))
        return {} if isinstance(raw, str) else raw

    @model_validator(mode="after")
    def _is_one_action(self) -> Self:
        if len([*filter(None, (self.move, self.teleport, self.recruit))]) > 1:
            raise Refusal(Phrase("An army has one action in a round."))
        return self

    @property
    def target(self) -> str | None:
        return self.move or self.teleport


class Haul(Model):
    gold: Count = 0
    supplies: Count = 0


class Battle(Model):
    """One without a `winner` only says that these two fight next.

    `loot` is what the players have rolled in the result that has this `check_code`.
    """

    players: Annotated[tuple[PlayerName, ...], Field(max_length=2)]
    at: CellName | None = None
    winner: PlayerName | None = None
    left: Annotated[dict[PlayerName, Count], BY_PLAYER, BY_NAME] = {}
    to: Annotated[dict[PlayerName, CellName], BY_PLAYER, BY_NAME] = {}
    loot: Haul | None = None
    check_code: Label = ""
    allowed: Reason = ""

    @model_validator(mode="after")
    def _names_only_its_two_players(self) -> Self:
        if len(known := {*map(name_key, self.players)}) != 2:
            raise Refusal(Phrase("A battle has two different players."), ("players",))
        if self.winner and not (self.is_drawn or name_key(self.winner) in known):
            raise Refusal(unknown(self.winner, [*self.players, DRAW]), ("winner",))
        for part, names in (("left", self.left), ("to", self.to)):
            for name in (one for one in names if name_key(one) not in known):
                raise Refusal(unknown(name, self.players), (part, name))
        return self

    @property
    def is_drawn(self) -> bool:
        return (self.winner or "").casefold() in WORDS_FOR_A_DRAW


class Survivors(Model):
    attacker: Count
    defender: Count


class HeiderOutcome(Outcome):
    """A battle's outcome. After a crossing, `is_on_other` says which square was rolled."""

    left: Survivors | None = None
    is_on_other: YesNo = False
    loot: Haul | None = None

    @classmethod
    def _keys_in(cls, summary: Mapping[str, object]) -> dict[str, object]:
        return {
            "winner": summary.get("winner"),
            "left": summary.get("points_left"),
            "is_on_other": summary.get("square") == "other",
            "loot": summary.get("loot"),
        }

    def left_of(self, side: Side) -> int:
        return getattr(self.left, side, 0)

    @property
    def gist(self) -> tuple[object, ...]:
        return self.winner, self.left, self.is_on_other, self.loot

    def told(self, battle: BattleId) -> Wording:
        left = Joined(f"{battle.player(side)} {self.left_of(side)}" for side in SIDES)
        return Joined([super().told(battle), Phrase("Points left: {points}.", points=left)], ". ")


class Adjustment(Model):
    """What the GM adds to a player's figures at the round's end, or takes from them."""

    player: PlayerName
    points: Whole = 0
    gold: Whole = 0
    hunger: Whole = 0
    supplies: Whole = 0
    reason: Reason = ""


class HeiderRound(Round):
    orders: Annotated[dict[PlayerName, Order], BY_PLAYER, BY_NAME] = {}
    battles: Annotated[tuple[Battle, ...], ENTRIES] = ()
    # The faces for gold, and then those for supply markers.
    loot: Annotated[
        dict[PlayerName, Annotated[tuple[Count, ...], ENTRIES]], BY_PLAYER, BY_NAME
    ] = {}
    adjustments: Annotated[tuple[Adjustment, ...], ENTRIES] = ()

    # Each of these holds from this round on.
    horde_upkeep: Count | None = None
    all_shed_hunger: YesNo | None = None
    cities_hold_out: YesNo | None = None

    @property
    def recorded(self) -> Iterator[Outcome]:
        return (Outcome(check_code=one.check_code) for one in self.battles if one.check_code)
