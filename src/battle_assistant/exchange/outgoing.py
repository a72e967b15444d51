"""One round as a campaign file, in the format that every release can open."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from battle_assistant.exchange.gm_files.campaign_files import read_campaign
from battle_assistant.exchange.gm_files.roster import CampaignFile
from battle_assistant.files.documents import Document
from battle_assistant.season.chronicle import Chronicle
from battle_assistant.season.course import Course, Reckoning
from battle_assistant.spelling import name_key
from battle_assistant.systems.mighty_realms.season.attacks import Attack
from battle_assistant.systems.mighty_realms.season.decisions import Round
from battle_assistant.systems.mighty_realms.season.orders import Army
from battle_assistant.systems.mighty_realms.season.prices import RealmRules, for_battles
from battle_assistant.systems.mighty_realms.season.world import World

Content = dict[str, Any]


def round_file(source: Chronicle | Course, number: int) -> Content:
    """A season's round needs its `Course`. Until its orders are revealed, it has no battles."""
    if isinstance(source, Course):
        return season_round_file(source.chronicle, source.rules, source.round(number))
    return _content(source, source.round(number), [], [])


def season_round_file(chronicle: Chronicle, rules: RealmRules, reckoning: Reckoning) -> Content:
    state, battles = reckoning.before, [] if reckoning.is_secret else reckoning.battles
    armies = [army for one in battles for army in _armies(one)]
    fighting = {army.player for army in armies}
    bare = {army.player for army in armies if not (army.is_reserve or army.order.artefact)}
    players = [
        _player(rules, state, player, is_bare=player in bare)
        for player in state.realms
        if player in fighting or not state.is_out(player)
    ]
    return _content(chronicle, reckoning.entries, players, [*map(_pairing, battles)])


def as_campaign(content: Content) -> CampaignFile:
    """For checking results and starting battles. It refuses what the players' apps would."""
    return read_campaign(Document(content["name"], content))


def gm_campaign(chronicle: Chronicle, content: Content) -> CampaignFile:
    """With the former names, which no file for the players has."""
    players = {name_key(old): new for old, new in chronicle.former_players.items()}
    return replace(
        as_campaign(content), former_names=chronicle.former_names, former_players=players
    )


def _content(
    chronicle: Chronicle, entries: Round, realms: Sequence[Content], battles: Sequence[Content]
) -> Content:
    members = (one for one in chronicle.players if one.plays_in(entries.round))
    players = {
        one.name: {"name": one.name, **entries.forces.get(one.name, one.force)} for one in members
    }
    players |= {one["name"]: one for one in realms}
    optional = {
        **chronicle.setup,
        "rulings": chronicle.rulings,
        "measurements": chronicle.measurements,
        "pairings": [*battles, *entries.pairings],
        "house_tables": for_battles(chronicle.house_tables),
        "accept": list(entries.accept),
    }
    return {
        "name": chronicle.name,
        "system": chronicle.system,
        "round": entries.round,
        "players": list(players.values()),
        **{key: value for key, value in optional.items() if value not in ({}, [])},
    }


def _armies(battle: Attack) -> list[Army]:
    armies = (battle.attacker, battle.defender, battle.attacker_ally, battle.defender_ally)
    return [army for army in armies if army]


def _player(rules: RealmRules, state: World, player: str, *, is_bare: bool) -> Content:
    realm, grounds = state.realms[player], rules.pack.territories
    held = (grounds[one.type] for one in state.held_by(player) if one.type in grounds)
    return {
        "name": player,
        "faction": realm.faction,
        "upgrades": list(realm.upgrades),
        # The players' app would hand a listed artefact to an army whose order names none.
        "artefacts": [] if is_bare else list(realm.artefacts),
        "wizard_tower": any(one.wizard_tower for one in held),
        "capital_lost": state.capital_lost(player),
    }


def _pairing(battle: Attack) -> Content:
    assert battle.defender
    territory, defender = battle.territory, _side(battle.defender, battle.defender_ally)
    return {
        "territory": {"name": territory.name, "type": territory.type, "river": territory.river},
        "attacker": _side(battle.attacker, battle.attacker_ally),
        "defender": {**defender, "reserve": battle.defender.is_reserve},
    }


def _side(army: Army, ally: Army | None) -> Content:
    side: Content = {"player": army.player, "points": army.order.points}
    if army.order.artefact:
        side["artefact"] = army.order.artefact
    if ally:
        side["ally"] = {"player": ally.player, "points": ally.order.points}
    return side
