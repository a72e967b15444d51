"""What two players decide in a hex campaign: the map, their detachments, and each move."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, Literal, Self, TypeAlias, get_args

from pydantic import BeforeValidator, Field, model_validator

from battle_assistant.battle.model import (
    Count,
    Few,
    Label,
    Model,
    Name,
    Positive,
    YesNo,
    plain_keys,
    spelt,
)
from battle_assistant.season.battles import Outcome
from battle_assistant.season.chronicle import ENTRIES, MOST_ROUNDS, Chronicle, Round
from battle_assistant.season.grid import GridCell, cell_named
from battle_assistant.season.maps import CampaignMap, CellName
from battle_assistant.season.names import (
    BY_NAME,
    ONE_OR_MORE,
    PlaceName,
    PlayerName,
    Reason,
    from_bare,
    refuse_twins,
)
from battle_assistant.spelling import read_line, read_yes_no
from battle_assistant.systems.hex_campaign.season.costs import Terrain
from battle_assistant.wording import Phrase, Refusal

MOST_DETACHMENTS, MOST_STEPS = 60, 500
# Keys of the battles' shared set-up that the file has at its top.
SWITCHES = ("quick_rule", "siege_rules")

_Compass: TypeAlias = Literal[
    "north", "north-east", "south-east", "south", "south-west", "north-west"
]
# Clockwise, as a grid lists a hex's neighbours.
FACINGS: tuple[_Compass, ...] = get_args(_Compass)
Facing: TypeAlias = Annotated[
    _Compass,
    spelt(
        north="Nord", north_east="Nordost", south_east="Südost",
        south="Süd", south_west="Südwest", north_west="Nordwest",
    ),
]  # fmt: skip
Edge: TypeAlias = Annotated[Literal["north", "south"], spelt(north="Nord", south="Süd")]
Step: TypeAlias = Annotated[
    Literal["ahead", "left", "right"], spelt(ahead="vor", left="links", right="rechts")
]
# The core respells and renames detachments as it does places.
DetachmentName = PlaceName
Hexes: TypeAlias = Mapping[GridCell, tuple[Terrain, ...]]


class Hex(Model):
    """One hex of the map. Files may give just its terrain."""

    terrain: Annotated[tuple[Terrain, ...], Field(max_length=11), ONE_OR_MORE] = ()

    _from_bare = from_bare("terrain", str | list | tuple)


class HexMap(CampaignMap):
    cells: Annotated[dict[CellName, Hex], BY_NAME] = {}

    @model_validator(mode="after")
    def _holds_its_hexes(self) -> Self:
        if self.grid != "hex":
            raise Refusal(Phrase("This campaign is played on hexes."), ("grid",))
        self.refuse_cells_outside(self.cells)
        return self

    @property
    def terrains(self) -> Hexes:
        """The terrains of every hex. A plain may have none."""
        return self._terrains

    @cached_property
    def _terrains(self) -> Hexes:
        """Under a public name, a model would list what it has cached among its keys."""
        listed = {cell_named(name): one.terrain for name, one in self.cells.items()}
        return dict.fromkeys(self.as_grid or (), ()) | listed


class Mustered(Model):
    """A detachment as it enters the campaign. Only in one under way has it had `defeats`."""

    name: DetachmentName
    points: Positive
    at: CellName | None = None
    facing: Facing | None = None
    defeats: Few = 0
    allowed: Reason = ""


class Commander(Model):
    """A player. The `collection` is the points of all the models that he owns."""

    player: PlayerName
    army: Name
    collection: Positive
    edge: Edge
    detachments: Annotated[
        tuple[Mustered, ...], Field(max_length=MOST_DETACHMENTS), ONE_OR_MORE
    ] = ()
    allowed: Reason = ""


def _die_or_row(raw: object) -> int | str:
    text = read_line(raw)
    return int(text) if text.isascii() and text.isdigit() else text


class HexOutcome(Outcome):
    """How a battle between two detachments has ended.

    `aftermath` is the loser's die or, as a result has it, that die's row. It is `against` one
    detachment, and passes to no other. `loser_points` hold in place of the die if the GM has
    entered them, or if the players have `ruled` so at the table.
    """

    against: DetachmentName | None = None
    aftermath: Annotated[int | Label, BeforeValidator(_die_or_row)] | None = None
    loser_points: Count | None = None
    ruled: YesNo = False

    @classmethod
    def _keys_in(cls, summary: Mapping[str, object]) -> dict[str, object]:
        return {key: summary.get(key) for key in ("winner", "aftermath", "loser_points")}

    @property
    def gist(self) -> tuple[object, ...]:
        return self.winner, self.aftermath, self.loser_points


class Move(Model):
    detachment: DetachmentName
    steps: Annotated[tuple[Step, ...], Field(max_length=MOST_STEPS), ONE_OR_MORE] = ()
    battle: HexOutcome | None = None
    allowed: Reason = ""


class HexRound(Round):
    round: Positive
    moves: Annotated[tuple[Move, ...], ENTRIES] = ()
    # The first player has ended his turn. A move of the second's says so too.
    second_turn: YesNo = False

    @property
    def recorded(self) -> list[HexOutcome]:
        return [one.battle for one in self.moves if one.battle]


class HexChronicle(Chronicle[HexRound]):
    # Pairings by hand and a one-round campaign file have `players` too, but never these.
    OWN_KEYS = ("map", "points")

    system: Name = "hex-campaign"
    # Each player's campaign points.
    points: Positive = 6000
    # These are kept in `setup`, so that a later round can change them like any other term.
    quick_rule: YesNo | None = None
    siege_rules: YesNo | None = None
    # The round that is to be its first. After round 1, the campaign is under way.
    starts_in: Annotated[Positive, Field(le=MOST_ROUNDS)] = 1
    map: Annotated[HexMap | None, BeforeValidator(lambda raw: raw or None)] = None
    players: Annotated[tuple[Commander, ...], Field(max_length=2)] = ()

    @model_validator(mode="before")
    @classmethod
    def _with_switches_in_setup(cls, raw: Any) -> Any:
        if not isinstance(raw, Mapping):
            return raw
        keys: dict[str, Any] = plain_keys(raw)
        for key in SWITCHES:
            setup = keys.get("setup") or {}
            if keys.get(key) is not None and isinstance(setup, Mapping):
                try:
                    keys["setup"] = {**setup, key: read_yes_no(keys.pop(key))}
                except Refusal as refusal:
                    raise refusal.under(key) from None
        return keys

    @model_validator(mode="after")
    def _lists_each_name_once(self) -> Self:
        refuse_twins(self.player_names, "players")
        earlier: list[str] = []
        for side, commander in enumerate(self.players):
            for position, one in enumerate(commander.detachments):
                try:
                    refuse_twins(earlier := [*earlier, one.name])
                except Refusal as refusal:
                    raise refusal.under("players", side, "detachments", position) from None
        return self

    @property
    def player_names(self) -> list[str]:
        return [one.player for one in self.players]

    @property
    def place_names(self) -> list[str]:
        return [one.name for commander in self.players for one in commander.detachments]

    @property
    def hexes(self) -> Hexes:
        return self.map.terrains if self.map else {}

    @property
    def cap(self) -> int:
        """The most points that a detachment may have: those of the smaller collection."""
        return min((one.collection for one in self.players), default=self.points)

    @property
    def is_under_way(self) -> bool:
        """Whether it had begun before it was entered, so that its detachments stand anywhere."""
        return (self.first_round or self.starts_in) > 1

    def blank_round(self, number: int) -> HexRound:
        return HexRound(round=number)

    def as_json(self) -> dict[str, Any]:
        content = super().as_json()
        setup = content.pop("setup", {})
        top = {"name": self.name, "system": self.system, "points": self.points}
        top |= {key: setup.pop(key) for key in SWITCHES if key in setup}
        return top | ({"setup": setup} if setup else {}) | content | {"map": content["map"] or {}}
