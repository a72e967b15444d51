"""A list includes the contingent: 250 points in a fortress, 500 in a capital, otherwise none."""

import json

import pytest

from battle_assistant.session.players import Players
from battle_assistant.storage.preferences import Preferences
from tests.presenters.driver import playing
from tests.systems.mighty_realms.made_up_lists import army, unit

LIST = """Hold Watch [1997 pts]
Warhammer: The Old World, Dwarfen Mountain Holds

++ Core Units [1997 pts] ++

40 Warriors [997 pts]

40 Quarrellers [1000 pts]
"""
DECLARED = {"Plains": 2000, "City": 2000, "Fortress": 1750, "Capital": 1500}


def remember(home, **jan):
    forces = {"Ute": {"faction": "skaven", "points": 2000}, "Jan": {"faction": "dwarfs", **jan}}
    Players(Preferences(home), "mighty-realms").remember(forces)


async def begin(player):
    await player.tap("#next")
    while player.dialog:
        await player.tap("#yes")
    return player.battle.setup.defender.points


async def defend(player, territory):
    await player.tap("#new", territory, "#next", "Ute", "#next", "Jan")


async def defend_with_the_list(player, territory):
    player.host.clipboard = LIST
    await defend(player, territory)
    await player.tap("#army", "#paste", "#next")


@pytest.mark.parametrize("upgrades", [[], ["engineers-hall"]])
@pytest.mark.parametrize("now", DECLARED)
@pytest.mark.parametrize("before", ["Plains", "Fortress", "Capital"])
async def test_a_remembered_defender_leaves_the_old_contingent_behind(home, before, now, upgrades):
    remember(home, upgrades=upgrades)
    async with playing(home) as player:
        await defend_with_the_list(player, before)
        assert await begin(player) == DECLARED[before]
        await player.tap("#menu", "#home")
        await defend(player, now)
        assert await begin(player) == DECLARED[now]


async def test_the_fortress_defender_has_2000_siege_points_in_a_capital(home):
    remember(home, points=1750, army=army(unit("A", 1997)), upgrades=["workshop"])
    async with playing(home) as player:
        await defend(player, "Capital")
        assert await begin(player) == 1500
        await player.dice(3)
        await player.tap("I am Jan")
        assert player.page.part("purse").total == 2000


async def test_the_fortress_defender_attacks_with_the_whole_list(home):
    remember(home, points=1750, army=army(unit("A", 1997)))
    async with playing(home) as player:
        await player.tap("#new", "Plains", "#next", "Jan", "#next", "Ute")
        await begin(player)
        assert player.battle.setup.attacker.points == 2000


@pytest.mark.parametrize("total", [1850, 2010])
async def test_declared_points_that_held_no_contingent_stay_in_the_field(home, total):
    remember(home, points=2000, army=army(unit("A", total)))
    async with playing(home) as player:
        await defend(player, "Plains")
        assert await begin(player) == 2000


async def test_the_same_list_read_again_does_not_uphold_the_old_points(home):
    remember(home, points=1750)
    async with playing(home) as player:
        await defend_with_the_list(player, "Capital")
        assert await begin(player) == 1500


async def test_confirmed_points_follow_a_corrected_territory_and_are_confirmed_again(home):
    remember(home)
    async with playing(home) as player:
        await defend_with_the_list(player, "Fortress")
        await player.tap("An ally joins in", "#next", "#yes")
        await player.tap("#previous", "An ally joins in", "#previous", "#previous")
        await player.tap("Capital", "#next", "#next", "#next")
        assert "Points: 1500" in player.dialog


@pytest.mark.parametrize(("stated", "points"), [({}, 1500), ({"points": 1750}, 1750)])
async def test_in_a_pairing_only_the_gm_can_uphold_the_old_points(home, stated, points):
    remember(home, points=1750, army=army(unit("A", 1997)))
    attacker = {"player": "Ute", "points": 2000, "war_machines": {}}
    pairing = {
        "territory": "capital",
        "attacker": attacker,
        "defender": {"player": "Jan", **stated},
    }
    realms = [{"name": "Ute", "faction": "skaven"}, {"name": "Jan", "faction": "dwarfs"}]
    campaign = {"name": "Moor", "round": 2, "players": realms, "pairings": [pairing]}
    async with playing(home) as player:
        player.host.files = {"moor.json": json.dumps(campaign)}
        await player.tap("#campaign", "#open")
        await player.row("Ute")
        await player.tap("#next", "#last-army")
        assert await begin(player) == points
