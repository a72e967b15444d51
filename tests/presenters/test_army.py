"""Importing an army list in the set-up."""

from battle_assistant.storage.preferences import Preferences
from tests.armies.test_rosters import ROS, zipped
from tests.presenters.driver import playing

LIST = """===
Marsh [b]Watch [500 pts]
Warhammer: The Old World, Empire of Man
===

++ Characters [100 pts] ++

Seer [100 pts]
- General
- Level 2 Wizard
- Illusion

++ Core Units [400 pts] ++

10 Marsh Riders [120 pts]

20 Spears [120 pts]

Marsh Cannon [80 pts]

Thumper [80 pts]
"""


def offer(player, text):
    player.host.clipboard, player.host.files = text, {"list.txt": text.encode("utf-16")}


async def test_a_besieged_defender_confirms_the_points_left_without_the_contingent(tmp_path):
    draft = {"territory.type": "fortress", "attacker.faction": "ogres", "page": 2}
    preferences = Preferences(tmp_path)
    preferences.set("draft.mighty-realms", draft)
    preferences.set("players.mighty-realms", {"Jan": {"faction": "dwarfs", "points": 2000}})
    async with playing(tmp_path) as player:
        offer(player, LIST.replace("[500", "[1000").replace("Spears [120", "Spears [620"))
        await player.tap("#new", "#army", "#paste", "#next", "Jan", "#next")
        assert "Points: 750" in player.dialog
        await player.tap("#yes", "#yes")
        defender = player.battle.setup.defender
    assert (defender.player, defender.points, defender.army.points) == ("Jan", 750, 1000)


async def test_a_guess_loses_its_question_mark_only_when_it_is_confirmed(tmp_path):
    Preferences(tmp_path).set("draft.mighty-realms", {"territory.type": "city", "page": 1})
    async with playing(tmp_path) as player:
        offer(player, LIST)
        await player.tap("#new", "#army", "#paste", "#unit-4", "#back")
        assert "1 × cannon?" in player.text
        await player.tap("#unit-4", "That is right")
        assert "cannon?" not in player.text
        assert "cavalry?" in player.text


async def test_a_line_that_was_not_taken_is_shown_until_the_list_is_replaced(tmp_path):
    Preferences(tmp_path).set("draft.mighty-realms", {"territory.type": "city", "page": 1})
    async with playing(tmp_path) as player:
        offer(player, LIST.replace("20 Spears [120 pts]", "20 Spears"))
        await player.tap("#new", "#army", "#paste")
        assert "Line 17 was not taken as a unit: “20 Spears”" in player.text
        player.host.files = {"list.rosz": zipped(ros=ROS)}
        await player.tap("#replace", "#open")
        assert "Späher & Co" in player.text
        assert "not taken" not in player.text


async def test_a_list_is_imported_corrected_kept_and_removed(tmp_path):
    draft = {"territory.type": "city", "attacker.player": "Ute", "page": 1}
    Preferences(tmp_path).set("draft.mighty-realms", draft)
    async with playing(tmp_path) as player:
        offer(player, "Hello")
        await player.tap("#new", "#army", "#paste")
        assert "This is not an army list" in player.text
        offer(player, LIST)
        await player.tap("#back", "#open")
        assert "Marsh [b]Watch" in player.text
        assert "1 × cannon?" in player.text
        await player.tap("#unit-5", "#field-war_machine", "stone thrower", "#next", "#next")
        assert "Army list: Marsh [b]Watch" in player.text

    async with playing(tmp_path) as player:
        await player.tap("#new")
        setup = player.draft.setup
        attacker = setup()["attacker"]
        assert (attacker["faction"], attacker["points"]) == ("empire", 500)
        assert attacker["war_machines"]["cannon"] == attacker["war_machines"]["stone-thrower"] == 1
        assert not any("guessed" in unit for unit in attacker["army"]["units"])
        await player.tap("#army", "#remove", "#yes")
        assert setup()["attacker"] == {k: v for k, v in attacker.items() if k != "army"}
