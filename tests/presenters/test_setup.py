from battle_assistant.session import open_battle
from battle_assistant.session.players import Players
from battle_assistant.storage.preferences import Preferences
from tests.presenters.driver import playing


def remember_two(home):
    forces = {
        "Ute": {"faction": "skaven", "points": 1500, "upgrades": ["temple"]},
        "Jan": {"faction": "dwarfs", "points": 1000},
    }
    Players(Preferences(home), "mighty-realms").remember(forces)


async def test_remembered_players_reach_the_briefing_in_ten_taps_without_typing(home, monkeypatch):
    remember_two(home)
    monkeypatch.setattr(open_battle, "throw", lambda _seed, roll, _kept: [3] * len(roll.dice))
    async with playing(home) as player:
        await player.tap("New battle", "Forest", "#next", "Ute", "#next", "Jan", "#next")
        await player.tap("Roll everything")
        assert player.asked == "briefing"
        assert player.taps <= 10
        attacker = player.battle.setup.attacker
        assert (attacker.faction, attacker.points, attacker.upgrades) == (
            "skaven",
            1500,
            ("temple",),
        )


async def test_a_half_finished_setup_comes_back_after_a_restart(home):
    async with playing(home) as player:
        await player.tap("#new", "Ruins", "#next")
        await player.type("#field-attacker.player-text", "Ute")
    async with playing(home) as player:
        await player.tap("#new")
        assert "2/3 Attacker" in player.text
        assert "Ute" in player.text


async def test_a_battle_needs_no_keyboard_even_for_new_players(home):
    async with playing(home) as player:
        await player.tap("#new", "#next", "#next")
        assert "Please choose: Faction" in player.text
        await player.tap("Ogres")
        await player.number("attacker.points", 775)
        await player.tap("#next", "Empire", "#next")
        setup = player.battle.setup
        assert (setup.attacker.player, setup.attacker.points) == ("Attacker", 775)


async def test_an_alliance_across_groups_is_a_warning_that_the_players_can_accept(home):
    remember_two(home)
    async with playing(home) as player:
        await player.tap("#new", "#next", "Ute", "An ally joins in", "#next")
        await player.type("#field-attacker.ally.player-text", "Mia")
        await player.tap("Empire", "#next", "Jan", "#next")
        assert "different alliance groups" in player.dialog
        await player.tap("#yes")
        assert player.battle.setup.attacker.ally.player == "Mia"


async def test_a_forgotten_workshop_can_be_added_and_the_rolls_stay(home):
    remember_two(home)
    async with playing(home) as player:
        await player.tap("#new", "City", "#next", "Ute", "#next", "Jan", "#next")
        await player.dice(5)
        assert player.asked == "relief_force"
        await player.tap(
            "#menu", "#setup", "#next", "Upgrades", "Workshop", "#next", "#next", "#next"
        )
        assert player.asked == "attacker_purchases"
        assert player.battle.state.outcome("winds") == "dark"


async def test_after_a_tap_on_a_known_player_the_step_is_read_anew(home):
    """So that Enter then goes on, and does not take the player again."""
    remember_two(home)
    async with playing(home) as player:
        await player.tap("#new", "#next")
        view = player.page.view
        await player.tap("Ute")
        assert player.page.view != view


async def test_a_second_press_before_the_page_has_changed_starts_no_second_battle(home):
    remember_two(home)
    async with playing(home) as player:
        await player.tap("#new", "#next", "Ute", "#next", "Jan")
        player.app.press("next")
        await player.tap("#next")
        assert len(player.app.shelf.listings()) == 1
