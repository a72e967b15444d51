"""The battle phase: the battles that are fought for each territory, each with its outcome.

Each attack on a defended territory is a battle of its own. Where several attackers are left after
that, or nobody defends, they fight each other as the GM pairs them.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from battle_assistant.frozen import frozen
from battle_assistant.season.battles import BattleId, Outcome
from battle_assistant.season.names import Spellings, by_key
from battle_assistant.systems.mighty_realms.season.attacks import Attack
from battle_assistant.systems.mighty_realms.season.decisions import RealmsOutcome, RealmsRound
from battle_assistant.systems.mighty_realms.season.world import World


@frozen
class Engagement:
    """One battle. `entry` is its entry among the territory's outcomes, and stands at `position`.

    In one that `is_deciding`, the defender is another attacker of the territory.
    """

    id: BattleId
    attack: Attack
    entry: RealmsOutcome | None
    position: int | None
    is_deciding: bool = False

    @property
    def outcome(self) -> RealmsOutcome | None:
        return self.entry if self.entry and self.entry.is_decided else None

    def entry_for(self, outcome: Outcome | None, world: World) -> RealmsOutcome | None:
        """The entry that records an outcome, and keeps what the GM has decided beside it."""
        players = {"attacker": self.id.attacker, "defender": self.id.defender}
        if outcome is None:
            # The entry of a deciding battle is also its pairing.
            return RealmsOutcome.read(players) if self.is_deciding else None
        keys, old = {**dict(outcome), **players}, self.entry or RealmsOutcome()
        if outcome.check_code in ("", old.check_code):
            return RealmsOutcome.read(keys)
        if keys["complete_victory"] or not old.is_decided:
            keys |= {"claim": old.claim, "owner": old.owner, "allowed": old.allowed}
        elif old.owner:
            keys |= {"owner": old.owner, "allowed": old.allowed}
        if old.claim and not old.is_decided:
            # The GM has answered the players' claim in advance.
            keys["proposed_claim"] = None
        return RealmsOutcome.read(keys, Spellings(places=by_key(world.territories)))


@dataclass
class Front:
    """All that happens at one territory. `contenders` are the attackers who could take it."""

    place: str
    attacks: Sequence[Attack]
    entries: Sequence[RealmsOutcome]
    battles: list[Engagement] = field(default_factory=list)
    contenders: list[str] = field(default_factory=list)

    @property
    def is_contested(self) -> bool:
        return len(self.attacks) > 1

    @property
    def others(self) -> dict[int, RealmsOutcome]:
        """The entries that belong to none of its battles, by their position."""
        taken = {one.position for one in self.battles}
        return {at: one for at, one in enumerate(self.entries) if at not in taken}

    def is_word_on_owner(self, entry: RealmsOutcome) -> bool:
        """Whether the GM names the owner with this entry, or says that the owner stays."""
        return bool(entry.owner or (self.is_contested and entry.allowed and not entry.attacker))


def fronts_of(campaign: str, entries: RealmsRound, attacks: Sequence[Attack]) -> list[Front]:
    """One for each territory that is attacked, or has an entry under `outcomes`."""
    by_place: dict[str, list[Attack]] = defaultdict(list)
    for attack in attacks:
        by_place[attack.territory.name].append(attack)
    fronts = [
        Front(place, by_place.get(place, ()), entries.outcomes.get(place, ()))
        for place in dict.fromkeys([*by_place, *entries.outcomes])
    ]
    for front in fronts:
        _meet_the_defender(front, campaign, entries.round)
        _meet_each_other(front, campaign, entries.round)
    return fronts


def _meet_the_defender(front: Front, campaign: str, number: int) -> None:
    for attack in front.attacks:
        attacker = attack.attacker.player
        if attack.defender:
            battle = BattleId(campaign, number, attacker, attack.defender.player, front.place)
            its_own = (at for at, one in front.others.items() if _is_for(one, battle, front))
            at = next(its_own, None)
            entry = None if at is None else front.entries[at]
            front.battles.append(Engagement(battle, attack, entry, at))
            if not (entry and entry.winner == "attacker"):
                continue
        front.contenders.append(attacker)


def _is_for(entry: RealmsOutcome, battle: BattleId, front: Front) -> bool:
    attacker = entry.attacker or (None if front.is_contested else battle.attacker)
    return attacker == battle.attacker and entry.defender in (None, battle.defender)


def _meet_each_other(front: Front, campaign: str, number: int) -> None:
    """Adds the battles between attackers. The loser gives up, and a draw changes nothing."""
    attacks = {one.attacker.player: one for one in front.attacks}
    for at, entry in front.others.items():
        attacker, defender = entry.attacker or "", entry.defender or ""
        battle = BattleId(campaign, number, attacker, defender, front.place)
        is_new = all(one.id != battle for one in front.battles)
        if not (is_new and attacker != defender and {attacker, defender} <= {*front.contenders}):
            continue
        rival = attacks[defender]
        attack = replace(
            attacks[attacker], defender=rival.attacker, defender_ally=rival.attacker_ally
        )
        front.battles.append(Engagement(battle, attack, entry, at, is_deciding=True))
        if entry.winner in ("attacker", "defender"):
            front.contenders.remove(defender if entry.winner == "attacker" else attacker)
