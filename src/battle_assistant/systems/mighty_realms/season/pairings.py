"""What the season knows of its battles and realms, as a campaign file states it."""

from collections.abc import Iterable

from battle_assistant.battle.partial import SetupKeys
from battle_assistant.season.battles import Pairing
from battle_assistant.systems.mighty_realms.season.attacks import Attack
from battle_assistant.systems.mighty_realms.season.orders import Army
from battle_assistant.systems.mighty_realms.season.prices import RealmRules
from battle_assistant.systems.mighty_realms.season.world import World


def players_of(rules: RealmRules, world: World, battles: Iterable[Attack]) -> dict[str, SetupKeys]:
    armies = [army for one in battles for army in one.armies]
    fighting = {army.player for army in armies}
    bare = {army.player for army in armies if not (army.is_reserve or army.order.artefact)}
    return {
        player: _player(rules, world, player, is_bare=player in bare)
        for player in world.realms
        if player in fighting or not world.is_out(player)
    }


def _player(rules: RealmRules, world: World, player: str, *, is_bare: bool) -> SetupKeys:
    realm, grounds = world.realms[player], rules.pack.territories
    held = (grounds[one.type] for one in world.held_by(player) if one.type in grounds)
    return {
        "faction": realm.faction,
        "upgrades": list(realm.upgrades),
        # The players' app would hand a listed artefact to an army whose order names none.
        "artefacts": [] if is_bare else list(realm.artefacts),
        "wizard_tower": any(one.wizard_tower for one in held),
        "capital_lost": world.capital_lost(player),
    }


def pairing_of(battle: Attack) -> Pairing:
    assert battle.defender
    territory, defender = battle.territory, _side(battle.defender, battle.defender_ally)
    stated = {
        "territory": {"name": territory.name, "type": territory.type, "river": territory.river},
        "attacker": _side(battle.attacker, battle.attacker_ally),
        "defender": {**defender, "reserve": battle.defender.is_reserve},
    }
    return Pairing.read(stated)


def _side(army: Army, ally: Army | None) -> SetupKeys:
    side: SetupKeys = {"player": army.player, "points": army.order.points}
    if army.order.artefact:
        side["artefact"] = army.order.artefact
    if ally:
        side["ally"] = {"player": ally.player, "points": ally.order.points}
    return side
