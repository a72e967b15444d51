"""A campaign's battles: who fights where, and how it ended."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import ConfigDict, SerializerFunctionWrapHandler, model_serializer, model_validator

from battle_assistant.battle.model import Label, Model, Side, Whole, spelt
from battle_assistant.battle.partial import SetupKeys, keys_given
from battle_assistant.frozen import frozen
from battle_assistant.season.names import PlayerName, Reason, from_bare
from battle_assistant.spelling import name_key
from battle_assistant.wording import Joined, Phrase, Refusal, Wording, battle_title

Winner: TypeAlias = Annotated[
    Literal["attacker", "defender", "draw"],
    spelt(attacker="Angreifer", defender="Verteidiger", draw="Unentschieden"),
]
# Tells the battles of one round apart, however their names are typed.
BattleKey: TypeAlias = tuple[str, str, str]


def battle_key(attacker: str, defender: str, territory: str) -> BattleKey:
    return name_key(attacker), name_key(defender), name_key(territory)


@frozen
class BattleId:
    """What a battle is known by. A result may leave out all but the players."""

    campaign: str
    round: int | None
    attacker: str
    defender: str
    territory: str

    @property
    def key(self) -> BattleKey:
        return battle_key(self.attacker, self.defender, self.territory)

    @property
    def title(self) -> Wording:
        return battle_title(self.attacker, self.defender, self.territory)

    def player(self, side: Side) -> str:
        return self.attacker if side == "attacker" else self.defender

    def who_won(self, winner: object) -> Wording | None:
        """Says a result's `winner` in words. None if that is neither a side nor a draw."""
        match winner:
            case "attacker" | "defender" as side:
                return Phrase("{player} wins", player=self.player(side))
            case "draw":
                return Phrase("Draw")
        return None


class _PartOfASetup(Model):
    """Keeps the keys that it does not know, which are the rule system's to check."""

    model_config = ConfigDict(extra="allow")

    @model_validator(mode="before")
    @classmethod
    def _read_keys(cls, raw: Any) -> Any:
        return keys_given(raw) if isinstance(raw, Mapping) else raw


class Party(_PartOfASetup):
    """One side of a pairing, or its ally. Files may give just the player's name."""

    player: PlayerName
    ally: "Party | None" = None

    _from_bare = from_bare("player")

    @model_serializer(mode="wrap")
    def _with_its_army_first(self, dump: SerializerFunctionWrapHandler) -> Any:
        """A file tells of the player's own army, then of its ally and its role."""
        return dict(sorted(dump(self).items(), key=lambda item: item[0] in ("ally", "reserve")))


class Site(_PartOfASetup):
    name: Label | None = None


class Pairing(_PartOfASetup):
    """Who fights whom, with as much of the battle's set-up as the GM states."""

    territory: Site | None = None
    attacker: Party
    defender: Party

    @property
    def stated(self) -> SetupKeys:
        return self.model_dump(exclude_none=True)

    @property
    def place(self) -> str:
        return (self.territory and self.territory.name) or ""

    @property
    def players(self) -> list[str]:
        """Everybody at the table, allies too."""
        parties = (self.attacker, self.defender, self.attacker.ally, self.defender.ally)
        return [party.player for party in parties if party]

    @property
    def key(self) -> BattleKey:
        return battle_key(self.attacker.player, self.defender.player, self.place)

    @property
    def opponents(self) -> tuple[str, str]:
        """Attacker and defender, however their names are typed."""
        return self.key[:2]

    @property
    def title(self) -> Wording:
        return battle_title(self.attacker.player, self.defender.player, self.place)

    @property
    def who_helps(self) -> list[Wording]:
        return [
            Phrase("{ally} helps {player}", ally=party.ally.player, player=party.player)
            for party in (self.attacker, self.defender)
            if party.ally
        ]

    @property
    def title_with_allies(self) -> Wording:
        return Joined([self.title, *self.who_helps], " · ")

    def id_in(self, campaign: str, number: int | None) -> BattleId:
        return BattleId(campaign, number, self.attacker.player, self.defender.player, self.place)


class Loot(Model):
    """The resource points that a battle brings each side."""

    attacker: Whole | None = None
    defender: Whole | None = None

    def of(self, side: Side) -> int:
        return (self.attacker if side == "attacker" else self.defender) or 0


class Outcome(Model):
    """How one battle ended, as the chronicle records it. A campaign adds what its rules need.

    It names both players, so that it never passes to another battle. `check_code` is that of the
    result that it was taken from, and is empty if the GM has entered it.
    """

    attacker: PlayerName | None = None
    defender: PlayerName | None = None
    winner: Winner | None = None
    resource_points: Loot = Loot()
    remark: Reason = ""
    check_code: Label = ""

    @classmethod
    def of_result(cls, summary: Mapping[str, object], check_code: str) -> Self:
        # A result that the GM has accepted unchecked may hold anything.
        for keys in (cls._keys_in(summary), {"winner": summary.get("winner")}):
            try:
                return cls.read({**keys, "check_code": check_code})
            except Refusal:
                continue
        return cls(check_code=check_code)

    @classmethod
    def _keys_in(cls, summary: Mapping[str, object]) -> dict[str, object]:
        return {key: summary.get(key) for key in ("winner", "resource_points")}

    @property
    def gist(self) -> tuple[object, ...]:
        """What two outcomes have in common if they come to the same for the campaign."""
        return self.winner, self.resource_points.of("attacker"), self.resource_points.of("defender")

    def told(self, battle: BattleId) -> Wording:
        return battle.who_won(self.winner) or Phrase("Not played")


@frozen
class Fixture:
    """One battle of a round. One that `is_called_off` needs no outcome.

    One that is not `is_paired` was fought without a pairing, and only its result tells of it.
    """

    id: BattleId
    pairing: Pairing
    outcome: Outcome | None
    is_called_off: bool = False
    is_paired: bool = True

    @property
    def is_awaited(self) -> bool:
        return self.outcome is None and not self.is_called_off
