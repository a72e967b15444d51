"""What is written down in a round: the players' orders, and the GM's encounters."""

import re
from collections.abc import Mapping
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import BeforeValidator, Field, model_validator

from battle_assistant.battle.model import SIDES, Label, Model, Name, Positive, Side, YesNo, spelt
from battle_assistant.season.chronicle import ENTRIES
from battle_assistant.season.names import ONE_OR_MORE, PlayerName, Reason, id_in
from battle_assistant.spelling import is_same_name, name_key, read_line, unknown
from battle_assistant.systems.army_orders.setup import LONGEST_SPECIAL_ORDER
from battle_assistant.wording import Phrase, Refusal

DRAW, NEITHER = "draw", "neither"
# They stand where a player's name could, so no player may have them.
WORDS = {DRAW: ("draw", "unentschieden"), NEITHER: ("neither", "keiner")}

Fate: TypeAlias = Annotated[
    Literal["stays", "withdraws", "destroyed"],
    spelt(stays="bleibt", withdraws="weicht", destroyed="aufgerieben"),
]
Direction: TypeAlias = Annotated[
    Literal["north", "north-east", "east", "south-east"]
    | Literal["south", "south-west", "west", "north-west"],
    spelt(
        north="Norden",
        north_east="Nordosten",
        east="Osten",
        south_east="Südosten",
        south="Süden",
        south_west="Südwesten",
        west="Westen",
        north_west="Nordwesten",
    ),
]


def _basic(raw: object) -> object:
    if isinstance(raw, str) and re.fullmatch(r"s\s*\d*", raw.strip(), re.IGNORECASE):
        raise Refusal(
            Phrase(
                "A basic order is needed here. A special order is an entry of its own, "
                "with “special”, “armies” and “text”."
            )
        )
    return raw


def _or_word(word: str) -> BeforeValidator:
    return BeforeValidator(lambda raw: word if name_key(str(raw)) in WORDS[word] else raw)


Basic = Annotated[Name, id_in("orders"), BeforeValidator(_basic)]
FreeText = Annotated[str, BeforeValidator(lambda raw: read_line(raw, LONGEST_SPECIAL_ORDER))]
Armies = Annotated[
    tuple[Positive, ...],
    ENTRIES,
    BeforeValidator(lambda raw: [raw] if isinstance(raw, str | int) else raw),
]


class Order(Model):
    """One `army` and its `order`, or the `special` order with this number, `armies` and `text`."""

    army: Positive | None = None
    order: Basic | None = None
    special: Positive | None = None
    armies: Armies = ()
    text: FreeText = ""
    attacks_allies: YesNo = False
    allowed: Reason = ""

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        is_basic = self.army and not (self.special or self.armies or self.text)
        if not (is_basic or (self.special and self.text and not (self.army or self.order))):
            raise Refusal(
                Phrase("An entry has “army” and “order”, or else “special”, “armies” and “text”.")
            )
        return self

    @property
    def concerns(self) -> tuple[int, ...]:
        return (self.army,) if self.army else self.armies


Sheet = Annotated[tuple[Order, ...], ENTRIES, ONE_OR_MORE]


class Participant(Model):
    """One army in an encounter. The `note` goes into its own player's report."""

    player: PlayerName
    army: Positive
    # How the GM reads its special order here.
    comes_to: Basic | None = None
    attacks_allies: YesNo = False
    # The GM's word after a draw. Otherwise it overrules the rules.
    fate: Fate | None = None
    way_back_blocked: YesNo = False
    direction: Direction | None = None
    note: FreeText = ""


class Encounter(Model):
    """Two armies on one field. They arrive together, unless one player's was there `first`."""

    armies: Annotated[tuple[Participant, ...], Field(max_length=2)]
    place: Label = ""
    first: PlayerName | None = None
    owned: YesNo = False
    # The terrain or the army's strength forbids a conquest.
    unconquerable: YesNo = False
    faster: Annotated[PlayerName, _or_word(NEITHER)] | None = None
    winner: Annotated[PlayerName, _or_word(DRAW)] | None = None
    # What else both players are told of a fight, such as the losses.
    outcome: FreeText = ""
    allowed: Reason = ""

    @model_validator(mode="after")
    def _names_its_own_players(self) -> Self:
        players = [one.player for one in self.armies]
        if len({*map(name_key, players)}) < len(SIDES):
            raise Refusal(Phrase("An encounter takes two armies of two realms."), ("armies",))
        for key, words in {"first": [], "faster": [NEITHER], "winner": [DRAW]}.items():
            if (name := getattr(self, key)) and name not in words and not self.side_of(name):
                raise Refusal(unknown(name, [*players, *words]), (key,))
        return self

    @property
    def parties(self) -> Mapping[Side, Participant]:
        """The two armies by side, which only tells them apart. Their orders say who attacks."""
        return dict(zip(SIDES, self.armies, strict=True))

    def side_of(self, player: str | None) -> Side | None:
        own = (side for side, one in self.parties.items() if is_same_name(one.player, player or ""))
        return next(own, None)
