"""Cancelling what was started, the claim, and the short way to round 1."""

import pytest

from tests.battles import example, go_on, start
from tests.presenters.driver import playing


async def by_back(player):
    await player.do(player.app.go_back)


async def by_escape(player):
    assert player.app.press_key("escape")
    await player.settle()


@pytest.mark.parametrize("leave", [by_back, by_escape])
@pytest.mark.parametrize("started", ["#end", "Battering ram"])
async def test_what_was_started_is_cancelled_back_to_the_turn(home, started, leave):
    async with playing(home) as player:
        await player.resume(example(home, "siege"))
        turn, depth = player.page.title, player.app.stack[-1].depth
        await player.tap(started)
        assert player.find("Cancel") and player.app.stack[-1].depth == depth + 1
        await leave(player)
        assert player.page.title == turn and not player.find("Cancel")


async def test_cancel_leaves_the_ending_from_its_second_question(home):
    async with playing(home) as player:
        await player.resume(example(home, "siege"))
        await player.tap("#field-walls_cleared", "#end", "Played to the end")
        assert player.asked == "facts"
        await player.tap("Cancel")
        assert player.battle.board and player.battle.state.marks["walls_cleared"]


async def test_cancel_asks_before_it_takes_back_dice(home):
    async with playing(home) as player:
        await player.resume(example(home, "siege"))
        await player.tap("Battering ram", "#section-wall-1", "#face-6", "Cancel")
        assert "the GM sees every undo" in player.dialog
        await player.tap("#yes")
        assert player.battle.board


async def test_the_preparation_has_nothing_to_cancel(home):
    async with playing(home) as player:
        await player.resume(example(home, "siege", "attacker_target.1"))
        assert not player.find("Cancel")


def at_the_claim(home):
    session = go_on(start(home), scenario=[3, 4])
    session.act("ending")
    return go_on(session, "claim", ending="attacker-destroyed")


async def test_a_claim_outlasts_a_restart_and_can_be_left_out_with_a_button(home):
    async with playing(home) as player:
        await player.resume(at_the_claim(home))
        await player.type("#field-claim-text", "Eichen")
    async with playing(home) as player:
        await player.tap("#resume-1")
        assert player.page.part("field-claim-text").value == "Eichen"
        await player.tap("#blank")
        assert player.battle.summary["claim"] is None


async def test_the_tables_steps_say_which_button_goes_on_and_which_skips(home):
    async with playing(home, "de") as player:
        await player.resume(example(home, "siege", "terrain"))
        assert [one.label for one in player.page.bar] == ["Alles steht", "Nächster Schritt"]


async def test_the_briefing_skips_the_table_and_the_machines_can_still_be_moved(home):
    async with playing(home) as player:
        await player.resume(example(home, "siege", "briefing", defender_purchases={}))
        await player.tap("Already set up")
        assert player.asked == "defender_fire"
        await player.tap("#move", "#piece-cannon.1", "#section-courtyard", "#next")
        assert player.asked == "defender_fire"
        assert player.battle.state.answer("machine_sections")["cannon.1"] == "courtyard"


async def test_who_has_a_reinforced_tower_is_asked_where_the_machines_stand(home):
    async with playing(home) as player:
        await player.resume(example(home, "siege", "briefing"))
        await player.tap("Already set up")
        assert player.asked == "machine_sections"
