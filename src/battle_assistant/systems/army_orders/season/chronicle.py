"""The season file of a campaign with order sheets."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import AfterValidator, BeforeValidator, field_validator, model_validator

from battle_assistant.battle.model import Count, Model, Name, Positive, YesNo
from battle_assistant.battle.tables import must_lie_between
from battle_assistant.season.battles import Outcome
from battle_assistant.season.chronicle import BY_PLAYER, ENTRIES, Chronicle, Round
from battle_assistant.season.names import BY_NAME, PlayerName, refuse_twins
from battle_assistant.spelling import name_key, quoted, read_whole
from battle_assistant.systems.army_orders.season.decisions import WORDS, Armies, Encounter, Sheet
from battle_assistant.wording import Phrase, Refusal

UNLIMITED: Literal["unlimited"] = "unlimited"
HIGHEST_LIMIT = 99


def _limit(raw: object) -> object:
    if name_key(str(raw)) in (UNLIMITED, "unbegrenzt"):
        return UNLIMITED
    must_lie_between(number := read_whole(raw), 0, HIGHEST_LIMIT)
    return number


def _of_several(players: tuple[str, ...]) -> tuple[str, ...]:
    refuse_twins(players)
    if not players[1:]:
        raise Refusal(Phrase("An alliance takes at least two realms."))
    return players


Limit: TypeAlias = Annotated[int | Literal["unlimited"], BeforeValidator(_limit)]
# Each realm of a group is allied with each other one.
Alliances = Annotated[
    tuple[Annotated[tuple[PlayerName, ...], BY_PLAYER, AfterValidator(_of_several)], ...], ENTRIES
]


class Realm(Model):
    """A player's realm. With `unlisted_armies`, any number counts as one of its armies."""

    player: PlayerName
    armies: Armies = ()
    unlisted_armies: YesNo = False
    # The first round that is played without it.
    retired_from: Count | None = None

    def plays_in(self, number: int) -> bool:
        return self.retired_from is None or number < self.retired_from


class OrdersRound(Round):
    round: Positive
    # The GM has not opened the sheets yet. No other player ever sees them.
    secret: YesNo = True

    # These hold from this round on, before its orders.
    special_order_limit: Limit | None = None
    armies_struck: Annotated[dict[PlayerName, Armies], BY_PLAYER, BY_NAME] = {}
    armies_added: Annotated[dict[PlayerName, Armies], BY_PLAYER, BY_NAME] = {}
    alliances_ended: Alliances = ()
    alliances_made: Alliances = ()

    orders: Annotated[dict[PlayerName, Sheet], BY_PLAYER, BY_NAME] = {}
    # In the order in which they happen.
    encounters: Annotated[tuple[Encounter, ...], ENTRIES] = ()

    @property
    def recorded(self) -> Sequence[Outcome]:
        """No fight is played at a table, so none has a result."""
        return ()


class OrdersChronicle(Chronicle[OrdersRound]):
    OWN_KEYS = ("realms", "alliances", "special_order_limit")

    system: Name = "army-orders"
    realms: Annotated[tuple[Realm, ...], BY_PLAYER] = ()
    alliances: Alliances = ()
    # For each realm in one round.
    special_order_limit: Limit = UNLIMITED

    @field_validator("rounds")
    @classmethod
    def _opens_closed_rounds(cls, rounds: tuple[OrdersRound, ...]) -> tuple[OrdersRound, ...]:
        return tuple(
            one.model_copy(update={"secret": False})
            if one.secret and (one.closed or one is not rounds[-1])
            else one
            for one in rounds
        )

    @model_validator(mode="after")
    def _tells_its_realms_apart(self) -> Self:
        refuse_twins(self.player_names, "realms")
        for position, name in enumerate(self.player_names):
            if any(name_key(name) in words for words in WORDS.values()):
                reason = Phrase("{value} is not possible here.", value=quoted(name))
                raise Refusal(reason, ("realms", position, "player"))
        return self

    @property
    def player_names(self) -> list[str]:
        return [one.player for one in self.realms]

    def blank_round(self, number: int) -> OrdersRound:
        return OrdersRound(round=number)
