"""Writes battles' outcomes into a round, and keeps what the GM has decided beside them."""

from collections.abc import Iterable, Mapping

from battle_assistant.season.battles import BattleId, Outcome
from battle_assistant.season.names import Spellings, by_key
from battle_assistant.systems.mighty_realms.season.decisions import RealmsOutcome, RealmsRound
from battle_assistant.systems.mighty_realms.season.fronts import Engagement
from battle_assistant.systems.mighty_realms.season.world import World


def with_outcomes(
    entries: RealmsRound,
    world: World,
    battles: Iterable[Engagement],
    outcomes: Mapping[BattleId, Outcome | None],
) -> RealmsRound:
    by_place: dict[str, list[RealmsOutcome | None]] = {
        place: [*listed] for place, listed in entries.outcomes.items()
    }
    for battle in (one for one in battles if one.id in outcomes):
        entry = _entry(battle, outcomes[battle.id], world)
        listed = by_place.setdefault(battle.id.territory, [])
        if battle.position is None:
            listed.append(entry)
        else:
            listed[battle.position] = entry
    kept = {place: tuple(filter(None, listed)) for place, listed in by_place.items() if any(listed)}
    return entries.model_copy(update={"outcomes": kept})


def _entry(battle: Engagement, outcome: Outcome | None, world: World) -> RealmsOutcome | None:
    players = {"attacker": battle.id.attacker, "defender": battle.id.defender}
    if outcome is None:
        # The entry of a deciding battle is also its pairing.
        return RealmsOutcome.read(players) if battle.is_deciding else None
    keys, old = {**dict(outcome), **players}, battle.entry or RealmsOutcome()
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
