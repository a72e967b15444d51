"""The GM's forms for a pairing and a player."""

import json

import pytest

from battle_assistant.systems import SYSTEM_IDS
from tests.presenters.desk import campaign_in, create, sent, take_over
from tests.presenters.driver import playing
from tests.systems.mighty_realms.made_up_lists import HOST

JANS_REALM = {"faction": "dwarfs", "upgrades": ["workshop"], "wizard_tower": True}
JANS_ARMY = {"artefact": "griffon-blade", "bearer": "Thane", "war_machines": {"cannon": 1}}
# By system: what a pairing says of the battle, of the defender's part in it, and of Jan.
PAIRINGS = {
    "mighty-realms": (
        {"territory": {"name": "Karak Dron", "type": "capital"}},
        {"points": 1500, "reserve": False, "ally": {"player": "Ida", "faction": "ogres"}},
        JANS_REALM | JANS_ARMY,
    ),
    "heider": (
        {"square": {"hill": True}},
        {"points": 500},
        {"faction": "horde", "hunger": 1, "units": ["Wolves", "Bows"]},
    ),
    "army-orders": (
        {"allied": True},
        {"way_back_blocked": True},
        {"order": "n", "special": "Feint", "speed": 5},
    ),
    "hex-campaign": ({"approach": "front"}, {"points": 900}, {"name": "Van", "defeats": 1}),
    "tournament": (
        {},
        {"points": 2000},
        {"faction": "dwarfs", "models": 81, "big_guys": 2, "character_points": 700},
    ),
}


def file_with(defender, system="mighty-realms", battle=(), mia=()):
    pairing = {**dict(battle), "attacker": {"player": "Ute"}, "defender": defender}
    players = ["Ute", "Jan", "Ida", {"name": "Mia", **dict(mia)}]
    return json.dumps({"name": "X", "system": system, "players": players, "pairings": [pairing]})


async def after(home, text, *taps):
    """The campaign that is sent after these taps in its first pairing."""
    async with playing(home) as gm:
        await take_over(gm, text)
        await gm.tap("#pairing-1", *taps, "#next")
        is_new_player = any(one.endswith(".player") for one in taps)
        assert gm.notice == "The players have changed, so send the round again." * is_new_player
        return campaign_in(await sent(gm))


@pytest.mark.parametrize("system", SYSTEM_IDS)
async def test_a_new_player_gets_the_battle_and_nothing_of_the_player_before(home, system):
    battle, part, own = PAIRINGS[system]
    text = file_with({"player": "Jan", **part, **own}, system, battle)
    campaign = await after(home, text, "#field-defender.player", "Mia")
    sides = {"attacker": {"player": "Ute"}, "defender": {"player": "Mia", **part}}
    assert campaign.pairings[0].stated == battle | sides


@pytest.mark.parametrize("system", SYSTEM_IDS)
async def test_choosing_the_same_player_again_is_no_step(home, system):
    battle, part, own = PAIRINGS[system]
    async with playing(home) as gm:
        await take_over(gm, file_with({"player": "Jan", **part, **own}, system, battle))
        await gm.tap("#pairing-1", "#field-defender.player", "Jan", "#next")
        assert not gm.notice
        assert not gm.find("#undo")[0].enabled


async def test_a_new_player_brings_their_own_realm(home):
    realm = {"faction": "empire", "upgrades": ["academy"]}
    mia = realm | {"artefacts": ["talisman-of-ulric"]}
    text = file_with({"player": "Jan", **JANS_REALM, **JANS_ARMY}, mia=mia)
    campaign = await after(home, text, "#field-defender.player", "Mia")
    defender = campaign.setup_for(campaign.pairings[0].stated)["defender"]
    assert defender == {"player": "Mia", **realm, "artefact": "talisman-of-ulric"}


async def test_a_new_ally_keeps_only_the_points_and_leaves_the_main_army_alone(home):
    main = {"player": "Jan", **JANS_REALM}
    ally = {"player": "Ida", "points": 500, "faction": "ogres", "war_machines": {}}
    text = file_with(main | {"ally": ally})
    campaign = await after(home, text, "#field-defender.ally.player", "Mia")
    ally = {"player": "Mia", "points": 500}
    assert campaign.pairings[0].stated["defender"] == main | {"ally": ally}


@pytest.mark.parametrize("system", ["mighty-realms", "tournament"])
async def test_the_points_of_an_army_list_go_with_its_player(home, system):
    text = file_with({"player": "Jan", "points": 1750, "army": HOST}, system)
    campaign = await after(home, text, "#field-defender.player", "Mia")
    assert campaign.pairings[0].stated["defender"] == {"player": "Mia"}


async def test_an_open_number_is_stated_by_a_step_even_as_zero(home):
    text = file_with({"player": "Jan", "war_machines": {}}, battle={"territory": "capital"})
    taps = ("#field-attacker.war_machines.cannon-less", "#field-defender.war_machines.cannon-more")
    stated = (await after(home, text, *taps)).pairings[0].stated
    assert stated["attacker"]["war_machines"] == {"cannon": 0}
    assert stated["defender"]["war_machines"] == {"cannon": 1}


async def test_looking_into_a_list_of_options_states_nothing(home):
    async with playing(home) as gm:
        await create(gm)
        await gm.tap("#players", "Jan", "#field-attacker.upgrades", "#next")
        await gm.tap("#field-attacker.artefacts", "#next", "#next", "#undo")
        assert gm.notice == "Undone: Mia added"
