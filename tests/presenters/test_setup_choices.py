"""What the set-up puts in sight, folds away, and insists on."""

import json

import pytest

from battle_assistant.rulebooks import system_names
from battle_assistant.session.players import Players
from battle_assistant.storage.preferences import Preferences
from battle_assistant.text.language import say
from tests.presenters.driver import playing

WORKSHOP = "#field-attacker.upgrades-workshop"
UNITS_WANTED = "Please choose: Number of units"


async def test_new_players_set_up_a_siege_with_workshops_in_nine_taps(home):
    async with playing(home) as player:
        await player.tap("New battle", "City", "#next")
        await player.tap("Skaven", "Workshop", "#next", "Empire", "Workshop", "#next")
        setup = player.battle.setup
        assert (setup.attacker.faction, setup.attacker.upgrades) == ("skaven", ("workshop",))
        assert (setup.defender.faction, setup.defender.upgrades) == ("empire", ("workshop",))


async def test_the_workshops_switch_and_the_list_of_upgrades_say_the_same(home):
    async with playing(home) as player:
        await player.tap(
            "#new", "City", "#next", "Skaven", "Upgrades", "Temple", "Workshop", "Done"
        )
        assert player.find(WORKSHOP)[0].checked
        await player.tap(WORKSHOP)
        assert player.find("Upgrades")[0].value == "Temple"
        await player.tap("#previous", "Plains", "#next")
        assert not player.find(WORKSHOP)


async def test_other_factions_upgrades_are_folded_away_and_the_gm_may_allow_one(home):
    async with playing(home) as player:
        await player.tap("#new", "#next", "Dwarfs", "Upgrades")
        assert player.find("Engineers' Hall")
        assert not player.find("Graveyard")
        await player.tap("Other factions' upgrades", "Graveyard", "Done", "Upgrades")
        assert player.find("Graveyard")[0].chosen
        assert not player.find("Cannon Towers")
        await player.tap("Done", "#next", "Empire", "#next")
        assert "Graveyard belongs to another faction" in player.dialog
        await player.tap("#yes")
        assert player.battle.setup.attacker.upgrades == ("graveyard",)


async def go_hungry(player, who="Horde"):
    await player.tap("#new", "#system", say(system_names()["heider"]), "#next", who)
    await player.tap("#field-attacker.hunger-more", "#next")


async def test_a_hungry_army_must_say_how_many_units_it_has(home):
    async with playing(home) as player:
        await go_hungry(player)
        assert player.notice == UNITS_WANTED
        await player.tap("#field-attacker.unit_count-preset-4", "#next", "Legion", "#next")
        assert len(player.battle.setup.attacker.roster) == 4


async def test_the_names_of_a_hungry_armys_units_say_it_too(home):
    async with playing(home) as player:
        await go_hungry(player)
        await player.type("#field-attacker.units-text", "Wolves, Bows")
        await player.tap("#next", "Legion", "#next")
        assert player.battle.setup.attacker.roster == ["Wolves", "Bows"]


@pytest.mark.parametrize(
    ("known", "told"), [({"unit_count": 1}, "Number of units: 1"), ({"units": "Ax, Bo"}, "Ax, Bo")]
)
async def test_remembered_units_are_confirmed_before_they_go_hungry(home, known, told):
    Players(Preferences(home), "heider").remember({"Ida": {"faction": "horde", **known}})
    async with playing(home) as player:
        await go_hungry(player, "Ida")
        assert told in player.dialog


async def test_hunger_that_is_added_to_a_battle_under_way_asks_for_the_units(home):
    async with playing(home) as player:
        await go_hungry(player)
        await player.tap("#field-attacker.hunger-less", "#next", "Legion", "#next")
        await player.tap("#menu", "#setup", "#next", "#field-attacker.hunger-more", "#next")
        assert player.notice == UNITS_WANTED


@pytest.mark.parametrize(
    ("stated", "taps"), [({"points": 250, "hunger": 1}, []), ({}, ["#field-attacker.hunger-more"])]
)
async def test_a_pairing_asks_for_a_hungry_armys_units(home, stated, taps):
    sides = {"attacker": {"player": "Ida", **stated}, "defender": {"player": "Olaf", "points": 250}}
    players = [{"name": "Ida", "faction": "horde"}, {"name": "Olaf", "faction": "legion"}]
    pairings = [{"square": {"ground": "open"}, **sides}]
    campaign = {"name": "Moor", "system": "heider", "players": players, "pairings": pairings}
    async with playing(home) as player:
        player.host.files = {"moor.json": json.dumps(campaign)}
        await player.tap("#campaign", "#open")
        await player.row("Ida")
        await player.tap("#next", *taps, "#next")
        assert player.notice == UNITS_WANTED
        await player.tap("#field-attacker.unit_count-preset-3", "#next")
        while player.dialog:
            await player.tap("#yes")
        assert len(player.battle.setup.attacker.roster) == 3
