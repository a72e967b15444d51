"""Real dice: what a battle costs in taps, and the ways to enter many dice at once."""

import json

from battle_assistant import verify
from battle_assistant.session.players import Players
from tests.battles import example, finish, go_on, start
from tests.exchange.table import chatted, checked, exported
from tests.presenters.driver import playing
from tests.presenters.test_army import LIST


def remember(player, **forces):
    Players(player.app.preferences, "mighty-realms").remember(forces)


async def test_a_field_battle_in_fog_and_flux_takes_38_taps_from_launch_to_export(home):
    async with playing(home) as player:
        remember(
            player,
            Ute={"faction": "skaven", "points": 1000},
            Jan={"faction": "dwarfs", "points": 1000},
        )
        await player.tap("#new", "Plains", "#next", "Ute", "#next", "Jan", "#next")
        await player.dice(3, 4, 1, 1, 1)  # An open battle, in fog and flux.
        await player.tap("#next", "#all-set")
        await player.dice(5, 2)
        for number in range(1, 7):
            await player.dice(*[4, 2] if number <= 3 else [2])
            await player.tap(*["#next"] * (2 if number < 6 else 1))
        await player.tap("#finish", "#export")
        (result,) = map(json.loads, player.host.handed.values())
    assert [roll["source"] for roll in result["rolls"]] == ["real"] * (4 + 3 + 6)
    assert (result["summary"]["weather"], result["summary"]["ending"]) == ("fog", "played-out")
    assert player.taps <= 38


async def test_an_allied_siege_with_a_list_takes_50_taps_to_round_1(home):
    async with playing(home) as player:
        workshop = {"points": 2000, "upgrades": ["workshop"]}
        remember(
            player,
            Ute={"faction": "empire", **workshop},
            Jan={"faction": "dwarfs", "war_machines.cannon": 1, **workshop},
            Mia={"faction": "cathay", "points": 500},
        )
        regiments = "\n30 Spears [375 pts]\n" * 4
        player.host.clipboard = LIST.replace("[500", "[2000").replace("[400", "[1900") + regiments
        await player.tap("#new", "Fortress", "#next", "Ute", "#army", "#paste", "#next", "#next")
        await player.tap("Jan", "#field-defender.ally", "#next", "Mia", "#next")
        await player.dice(3)
        await player.tap("#next", "#ware-battering-ram-more", "#ware-miners-more")
        await player.tap("#ware-shields-more", "#next")
        await player.tap("#next", "#ware-reinforced-gate-more", "#ware-reinforced-tower-more")
        await player.tap("#section-tower-2", "#ware-boiling-oil-more", "#section-wall-2", "#next")
        await player.tap("#next", "Mia", "#next", "#all-set", "#section-tower-2", "#next")
        await player.tap("#count-none")  # Jan's cannon misses.
        await player.tap("#die-1", "#die-3", "#count-none")  # Sixes for Ute's cannon and miners.
        await player.dice(5, 4)
        await player.tap("#section-wall-3", "#section-gate")
        await player.dice(2)  # The gate fails its save.
        await player.tap("10", "#count-4", "5", "#count-3", "#next")
        assert player.battle.board
        assert player.battle.state.outcome("breaches") == 2
    assert player.taps <= 50


async def test_a_counted_pool_shows_no_faces_and_its_result_verifies(home, tmp_path):
    async with playing(home) as player:
        await player.resume(example(home, "siege", "occupants.wall-3.hits"))
        assert "How many dice show 4+?" in player.text
        await player.tap("#count-2")
        assert player.battle.state.outcome("occupants.wall-3.hits") == 2
        assert "2 of 5 with 4+" in player.text
        await player.tap("#menu", "#log")
        assert "[6][6][1]" not in player.text
        session = finish(go_on(player.session))
        result, message = json.loads(exported(session)), chatted(session)
    assert result["format_version"] == 2
    assert "occupants.wall-3.hits" not in [roll["key"] for roll in result["rolls"]]
    (tmp_path / "result.json").write_text(json.dumps(result))
    assert [one["status"] for one in verify(tmp_path / "result.json")] == ["verified"]
    assert checked(None, message).status == "verified"


async def test_a_large_pool_is_counted_on_the_number_pad(home):
    async with playing(home) as player:
        await player.resume(example(home, "siege", "occupants.wall-3"))
        await player.number("occupants.wall-3", 30)
        await player.tap("#next", "#count", "3", "1", "#next")
        assert "31 is not between 0 and 30" in player.notice
        await player.tap("#erase", "#erase", "1", "7", "#next")
        assert player.battle.state.outcome("occupants.wall-3.hits") == 17


async def test_counting_goes_by_machine_and_outlasts_a_restart(home):
    async with playing(home) as player:
        await player.resume(example(home, "siege", "attacker_fire"))
        await player.tap("#die-3", "#die-4")
    async with playing(home) as player:
        await player.tap("#resume-1")
        assert "[?][?][6][6][?][?]" in player.text
        await player.tap("No more sixes")
        assert len(player.battle.question.dice) == 2
        assert "Next die: Bolt thrower" in player.text


async def test_the_app_finishes_a_pool_with_the_dice_that_it_would_have_rolled(home):
    async with playing(home) as player:
        await player.resume(example(home, "siege", "attacker_fire"))
        await player.tap("#roll")
        whole = player.battle.state.answers["attacker_fire"].value
        await player.tap("#undo", "#yes")
        await player.dice(1, 2)
        await player.tap("Roll the rest")
        given = player.battle.state.answers["attacker_fire"]
        assert (given.value, given.source) == ([1, 2, *whole[2:]], "real")


async def test_a_tie_says_that_it_is_one(home):
    async with playing(home) as player:
        await player.resume(go_on(start(home), "first_turn", scenario=[3, 4]))
        await player.dice(4)
        assert "A tie" not in player.text
        await player.dice(4)
        assert "A tie. Both roll again." in player.text


async def test_a_roll_on_demand_is_one_tap_away_from_one_that_is_due(home):
    async with playing(home) as player:
        await player.resume(go_on(start(home), scenario=[3, 4], weather=[5, 6], winds=[1]))
        await player.tap("#action-1", "#face-2")
        assert '3" shorter' in player.text
        assert player.app.press_key("6")
        assert "To cast, everybody: −2" in player.text


async def test_a_siege_that_the_trackers_have_decided_is_finished_in_one_tap(home):
    async with playing(home) as player:
        await player.resume(example(home, "siege"))
        assert not player.find("#finish")
        await player.tap("#field-walls_cleared", "#finish")
        assert player.battle.state.outcome("winner") == "attacker"
        await player.tap("#undo")
        assert player.battle.board
