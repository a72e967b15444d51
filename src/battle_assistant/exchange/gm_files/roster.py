"""A campaign in one round: who plays, by which rules, and against whom."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from battle_assistant.battle.model import SIDES, Model
from battle_assistant.battle.partial import inner_model, laid_over
from battle_assistant.battle.system import Force, Rules
from battle_assistant.spelling import before_its_number, is_same_name, name_key
from battle_assistant.wording import Joined, Phrase, Wording

# A realm may own several, of which an army carries one.
OWNED, CARRIED = "artefacts", "artefact"
ALLY = "ally"


@dataclass(frozen=True)
class Player:
    """`realm` holds the fields of a force that the GM keeps, such as faction and upgrades."""

    name: str
    realm: Mapping[str, Any]
    artefacts: tuple[str, ...] | None = None


@dataclass(frozen=True)
class Pairing:
    """`stated` is as much of a set-up as the pairing itself gives."""

    stated: Mapping[str, Any]

    @property
    def attacker(self) -> str:
        return str(self.stated["attacker"]["player"])

    @property
    def defender(self) -> str:
        return str(self.stated["defender"]["player"])

    @property
    def territory(self) -> str:
        return str(self.stated.get("territory", {}).get("name", ""))

    @property
    def who_helps(self) -> list[Wording]:
        return [
            Phrase("{ally} helps {player}", ally=force[ALLY]["player"], player=force["player"])
            for force in (self.stated["attacker"], self.stated["defender"])
            if ALLY in force
        ]


@dataclass(frozen=True)
class CampaignFile:
    """`shared` is the part of the set-up that all battles have, such as the rulings.

    Only on the GM's device does it know `former_names` of its own, and by `name_key` those of
    its players. Results that were played before a change of name then still count.
    """

    name: str
    round: int | None
    rules: Rules
    shared: Mapping[str, Any]
    players: Mapping[str, Player]
    pairings: tuple[Pairing, ...] = ()
    accepted: frozenset[str] = frozenset()
    has_house_tables: bool = False
    former_names: tuple[str, ...] = ()
    former_players: Mapping[str, str] = field(default_factory=dict)

    @property
    def title(self) -> Wording:
        return round_title(self.name, self.round)

    def player(self, name: str) -> Player | None:
        return self.players.get(name_key(name))

    def is_called(self, name: str) -> bool:
        return any(is_same_name(name, one) for one in (self.name, *self.former_names))

    def current_name(self, player: str) -> str:
        return player if self.player(player) else self.former_players.get(name_key(player), player)

    def pairing_for(self, attacker: str, defender: str, territory: str) -> Pairing | None:
        """The territory's name matters only when these two meet more than once."""
        sides = (name_key(attacker), name_key(defender))
        theirs = [p for p in self.pairings if (name_key(p.attacker), name_key(p.defender)) == sides]
        if len(theirs) != 1:
            wanted = name_key(territory)
            cut = [one for one in theirs if name_key(before_its_number(one.territory)) == wanted]
            whole = [one for one in theirs if name_key(one.territory) == wanted]
            theirs = whole or (cut if len(cut) == 1 else [])
        return theirs[0] if theirs else None

    def setup_for(self, stated: Mapping[str, Any], *, carrying: bool = True) -> dict[str, Any]:
        """A part of a set-up, filled in with all that the campaign knows of it."""
        setup = laid_over({"campaign": self.name, "round": self.round, **self.shared}, stated)
        for side in SIDES:
            if side in setup:
                model = force_model(self.rules, side)
                setup[side] = self._force(model, setup[side], carrying)
        return {key: value for key, value in setup.items() if value is not None}

    def _force(self, model: type[Model], stated: Mapping[str, Any], carrying: bool) -> Any:
        player = self.player(stated.get("player", ""))
        realm = dict(player.realm) if player else {}
        if carrying and player and len(player.artefacts or ()) == 1 and not stated.get("reserve"):
            realm[CARRIED] = next(iter(player.artefacts or ()))
        force = {key: value for key, value in realm.items() if key in model.model_fields}
        force |= stated
        if (ally := inner_model(model, ALLY)) and force.get(ALLY):
            force[ALLY] = self._force(ally, force[ALLY], carrying)
        return force


def round_title(name: str, number: int | None) -> Wording:
    counted = None if number is None else Phrase("campaign round {round}", round=number)
    return Joined([name, counted], " · ")


def force_model(rules: Rules, side: str) -> type[Model]:
    return inner_model(rules.system.setup_model, side) or Force
