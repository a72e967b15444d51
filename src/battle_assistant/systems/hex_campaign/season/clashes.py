"""When detachments meet (section 1.5): the battle that follows, and what it leaves of them."""

from dataclasses import replace
from functools import cached_property

from battle_assistant.battle.model import SIDES, Side, find_entry, opponent
from battle_assistant.battle.partial import SetupKeys
from battle_assistant.frozen import frozen
from battle_assistant.season.battles import Pairing
from battle_assistant.systems.hex_campaign import setup as battle
from battle_assistant.systems.hex_campaign.pack import AFTERMATH, Attack, Fate, HexPack
from battle_assistant.systems.hex_campaign.preparation import attack_in
from battle_assistant.systems.hex_campaign.season.chronicle import SWITCHES, HexOutcome
from battle_assistant.systems.hex_campaign.season.movement import Marching
from battle_assistant.systems.hex_campaign.season.world import Detachment, Stand, World
from battle_assistant.systems.hex_campaign.summary import doom_in
from battle_assistant.wording import Joined, Phrase, Refusal, Wording

# By the side of the defender's hex that the attacker crosses, clockwise from its front.
_APPROACHES = ("front", "front-flank", "rear-flank", "rear", "rear-flank", "front-flank")


@frozen
class Clash:
    """A detachment has entered an enemy's hex, and `arrives` there with its facing.

    `shared` is the part of the set-up that all of the round's battles have.
    """

    pack: HexPack
    shared: SetupKeys
    players: list[str]
    marching: Marching
    arrives: Stand

    def detachment(self, side: Side) -> Detachment:
        marching = self.marching
        return marching.detachment if side == "attacker" else marching.world.on_map[self.arrives.at]

    def stand(self, side: Side) -> Stand:
        return (side == "defender" and self.detachment(side).stand) or self.arrives

    def is_blocked(self, side: Side) -> bool:
        """Whether it has no way back. The hex that the attacker has left is free."""
        behind, marching = self.stand(side).behind, self.marching
        is_taken = marching.enemy_at(behind) or marching.friend_at(behind)
        return bool(is_taken) or not marching.can_enter(behind)

    @cached_property
    def setup(self) -> battle.HexSetup:
        """The battle's set-up. Its own rules say what follows, so the two never disagree."""
        pack, terrains = self.pack, self.marching.hexes[self.arrives.at]
        # House tables may have dropped sites and approaches.
        sites = [*(one for one in ("city", "castle") if one in terrains), "open", *pack.sites]
        site = next(one for one in sites if one in pack.sites)
        approach = _APPROACHES[(self.arrives.facing + 3 - self.stand("defender").facing) % 6]
        if pack.sites[site].fortified or approach not in pack.approaches:
            approach = pack.fortified_approach
        switches = {key: self.shared.get(key, False) for key in SWITCHES}
        forces: SetupKeys = {side: self._force(side) for side in SIDES}
        return battle.HexSetup.read({"site": site, "approach": approach, **switches, **forces})

    def _force(self, side: Side) -> SetupKeys:
        one = self.detachment(side)
        known = {"name": one.name, "points": one.points, "defeats": one.defeats}
        return {"player": self.players[one.side], **known, "retreat_blocked": self.is_blocked(side)}

    def pairing(self, place: str) -> Pairing:
        stated = self.setup.model_dump(exclude={"campaign", "round"})
        return Pairing.read({**stated, "territory": {"name": place}})

    @property
    def attack(self) -> Attack:
        return attack_in(self.pack, self.setup)

    def fielded(self, side: Side) -> int:
        percent = self.attack.defender_percent if side == "defender" else 100
        return self.detachment(side).points * percent // 100

    def doom(self, side: Side) -> str | None:
        return doom_in(self.pack, self.setup, side)

    def is_settled_by(self, outcome: HexOutcome) -> bool:
        """Whether an outcome is this battle's. A correction may have led the move to another."""
        setup = self.setup
        named = (outcome.attacker, outcome.defender, outcome.against)
        own = (setup.attacker.player, setup.defender.player, setup.defender.name)
        return all(name in (None, right) for name, right in zip(named, own, strict=True))

    def _fate(self, die: int | str | None) -> Fate:
        table = self.pack.tables[AFTERMATH]
        if die is None:
            raise Refusal(Phrase("The loser's die is missing."))
        if isinstance(die, str):
            return table.rows[find_entry(die, table.rows)]
        if die not in table.odds:
            raise Refusal(Phrase("{dice} cannot roll {total}.", dice=table.dice, total=die))
        return table.rows[table.row_for(die)]

    def left_of(self, loser: Side, outcome: HexOutcome) -> tuple[int, Wording]:
        """The points that the loser keeps, and why. Refuses an outcome that does not say."""
        points, is_agreed = self.detachment(loser).points, outcome.ruled or not outcome.check_code
        if outcome.loser_points is not None and is_agreed and not self.is_blocked(loser):
            return outcome.loser_points, outcome.remark or Phrase("Agreed by the players")
        if doom := self.doom(loser):
            return 0, self.pack.topics[doom].name
        fate = self._fate(outcome.aftermath)
        return fate.left_of(points), fate.name

    def after(self, outcome: HexOutcome) -> World:
        """Refuses an outcome that is not whole."""
        world = self.marching.world
        if not outcome.winner:
            raise Refusal(Phrase("The battle has no outcome yet."))
        if outcome.winner == "draw":
            return world
        winner, loser = outcome.winner, opponent(outcome.winner)
        beaten, left = self.detachment(loser), self.left_of(loser, outcome)[0]
        back = self.stand(loser).behind if left else None
        return world.with_(
            replace(self.detachment(winner), stand=self.stand(winner)),
            replace(beaten, stand=back, points=left, defeats=beaten.defeats + 1),
        )

    def told(self, outcome: HexOutcome) -> Wording:
        """What a whole outcome means on the map."""
        if outcome.winner not in SIDES:
            back = Phrase("The attacker is back where and as it began its move.")
            return Joined([Phrase("Draw"), back], ". ")
        winner, loser = self.detachment(outcome.winner), opponent(outcome.winner)
        name, (left, why) = self.detachment(loser).name, self.left_of(loser, outcome)
        holds = Phrase("{name} holds {cell}.", name=winner.name, cell=self.arrives.at.name)
        if not left:
            is_rolled = self.doom(loser) is None and outcome.loser_points in (None, 0)
            lost = Phrase("{name} is destroyed.", name=name)
            return Joined([holds, lost, None if is_rolled else Joined(["(", why, ")"], "")], " ")
        regroups = Phrase(
            "{name} regroups on {cell} with {left} of {points} points.",
            name=name,
            cell=self.stand(loser).behind.at.name,
            left=left,
            points=self.detachment(loser).points,
        )
        return Joined([holds, regroups], " ")
