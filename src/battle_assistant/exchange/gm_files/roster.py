"""A campaign in one round: who plays, by which rules, and against whom."""

from collections.abc import Mapping
from dataclasses import field

from battle_assistant.battle.model import SIDES, Model
from battle_assistant.battle.partial import SetupKeys, inner_model, laid_over
from battle_assistant.battle.system import Force, Rules
from battle_assistant.frozen import frozen
from battle_assistant.season.battles import BattleId, Pairing, battle_key
from battle_assistant.spelling import before_its_number, is_same_name, name_key
from battle_assistant.wording import Joined, Phrase, Wording

# A realm may own several, of which an army carries one.
OWNED, CARRIED = "artefacts", "artefact"
ALLY = "ally"


@frozen
class Player:
    """A player of a campaign file. `realm` is what the GM keeps of them, such as their faction."""

    name: str
    realm: SetupKeys
    artefacts: tuple[str, ...] | None = None


@frozen
class CampaignFile:
    """One round as its players get it. `shared` is the part of the set-up that all battles have.

    Only on the GM's device does it know former names, those of players and places by `name_key`.
    Results that were played before a change of name then still count.
    """

    name: str
    round: int | None
    rules: Rules
    shared: SetupKeys
    players: Mapping[str, Player]
    pairings: tuple[Pairing, ...] = ()
    accepted: frozenset[str] = frozenset()
    has_house_tables: bool = False
    former_names: tuple[str, ...] = ()
    former_players: Mapping[str, str] = field(default_factory=dict)
    former_places: Mapping[str, str] = field(default_factory=dict)

    @property
    def title(self) -> Wording:
        return round_title(self.name, self.round)

    def player(self, name: str) -> Player | None:
        return self.players.get(name_key(name))

    def is_called(self, name: str) -> bool:
        return any(is_same_name(name, one) for one in (self.name, *self.former_names))

    def current_player(self, name: str) -> str:
        return name if self.player(name) else self.former_players.get(name_key(name), name)

    def current_place(self, name: str) -> str:
        is_current = any(name_key(one.place) == name_key(name) for one in self.pairings)
        return name if is_current else self.former_places.get(name_key(name), name)

    def pairing_of(self, battle: BattleId) -> Pairing | None:
        return self.pairing_for(battle.attacker, battle.defender, battle.territory)

    def pairing_for(self, attacker: str, defender: str, territory: str) -> Pairing | None:
        """The pairing of two players. The territory matters only if they meet more than once."""
        *sides, wanted = battle_key(attacker, defender, territory)
        theirs = [one for one in self.pairings if [*one.opponents] == sides]
        if len(theirs) != 1:
            cut = [one for one in theirs if name_key(before_its_number(one.place)) == wanted]
            whole = [one for one in theirs if name_key(one.place) == wanted]
            theirs = whole or (cut if len(cut) == 1 else [])
        return theirs[0] if theirs else None

    def setup_for(self, stated: SetupKeys, *, carrying: bool = True) -> SetupKeys:
        """A part of a set-up, filled in with all that the campaign knows of it."""
        setup = laid_over({"campaign": self.name, "round": self.round, **self.shared}, stated)
        for side in SIDES:
            if side in setup:
                model = force_model(self.rules, side)
                setup[side] = self._force(model, setup[side], carrying)
        return {key: value for key, value in setup.items() if value is not None}

    def _force(self, model: type[Model], stated: SetupKeys, carrying: bool) -> SetupKeys:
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
