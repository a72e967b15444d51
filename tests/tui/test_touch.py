"""Taps on the battle's screens, and what stays in sight."""

from dataclasses import replace

import pytest
from textual import events

from tests.battles import example, go_on, start
from tests.tui.driver import playing
from tests.tui.test_parts import showing

OPEN_BATTLE = {"scenario": [3, 4], "weather": [2, 3], "winds": [3]}


async def test_taps_that_come_faster_than_they_are_drawn_all_count(home):
    async with playing(home) as player:
        await player.resume(example(home, "siege"))
        button = await player.wait_for("#field-attacker-in-yard-more")
        for _ in range(10):
            button.action_press()
        await player.settle()
        assert player.find("#field-attacker-in-yard-number")[0].part.label == "10"


async def test_a_tap_on_a_question_that_has_gone_does_not_answer_the_next(home):
    async with playing(home) as player:
        await player.resume(go_on(start(home), "briefing", **OPEN_BATTLE))
        button = await player.wait_for("#next")
        button.action_press()
        button.action_press()
        await player.settle()
        assert player.asked == "terrain"


async def test_a_finger_that_slides_off_presses_nothing(home):
    async with playing(home) as player:
        x, y = player.find("#new")[0].region.offset
        player.app.post_message(events.MouseDown(None, x, y, 0, 0, 1, False, False, False))
        player.app.post_message(events.MouseUp(None, x, y - 5, 0, 0, 1, False, False, False))
        await player.settle()
        assert len(player.app.navigator.stack) == 1


async def tap_after(player, selector, *pauses):
    x, y = map(int, (await player.wait_for(selector)).region.center)
    for seconds in pauses:
        await player.touch(x, y, after=seconds)
        await player.settle()


async def test_a_double_tap_counts_once_except_on_a_stepper(home):
    async with playing(home) as player:
        await player.resume(example(home, "siege"))
        await tap_after(player, "#next", 1, 0.15)
        assert player.battle.state.marks["turn"] == 1
        await tap_after(player, "#next", 0.45, 0.4)
        assert player.battle.state.marks["turn"] == 3
        await tap_after(player, "#field-attacker-in-yard-more", 0.1, 0.05, 0.05)
        assert player.battle.state.marks["attacker_in_yard"] == 3


async def test_a_tracker_stays_in_sight_and_a_new_turn_starts_at_the_top(home):
    async with playing(home, (80, 24)) as player:
        await player.resume(go_on(start(home, "fortress"), winds=[3]))
        await player.tap("#field-walls-cleared")
        assert "[✓] Walls and towers cleared" in player.text
        await player.tap("#field-walls-cleared", "#field-defender-in-yard-more", "#next")
        assert "As it stands" in player.text


async def test_a_players_button_bears_the_new_name_after_the_sides_are_swapped(home):
    async with playing(home) as player:
        await player.resume(example(home, "siege"))
        await player.tap("A section's rules", "Gate")
        setup = player.battle.state.setup
        names = {"attacker": "Jan", "defender": "Ute"}
        swapped = {**setup, **{side: {**setup[side], "player": names[side]} for side in names}}
        player.app.navigator.carry_out(lambda: player.session.change_setup(swapped))
        go_on(player.session)
        player.app.navigator.changed()
        await player.settle()
        (button,) = (one.part for one in player.find("Jan") if "gate_control" in one.part.id)
        await player.tap(f"#{button.id}")
        assert player.battle.state.marks["gate_control"] == "attacker"


async def test_the_focus_goes_to_the_main_button_when_its_own_has_gone(home):
    async with playing(home) as player:
        await player.resume(example(home, "siege"))
        (await player.wait_for("#later")).focus()
        await player.tap("#roll-all")
        assert player.app.focused.part.id == "next"
        before = player.battle
        await player.keys("l")
        assert player.battle is before


@pytest.mark.parametrize("size", [(106, 40), (43, 40)])
async def test_dice_are_three_rows_high_and_a_bars_buttons_equally_high(home, size):
    async with playing(home, size, "de") as player:
        await player.resume(start(home))
        for _roll in range(2):
            assert {player.find(f"#face-{face}")[0].region.height for face in range(1, 7)} == {3}
            await player.dice(3, 4)
        await player.resume(example(home, "siege"))
        for _turn in range(3):
            assert len({one.region.height for one in player.find("#bar")[0].shown}) == 1
            await player.tap("#next")


async def test_a_slow_double_click_that_removes_an_entry_spares_the_next(home):
    def make(on):
        return [replace(on.button("remove"), removes=True)]

    async with playing(home) as player:
        presenter = await showing(player, make)
        await tap_after(player, "#remove", 1, 0.7)
        assert presenter.done == ["remove"]
        await tap_after(player, "#remove", 0.5)
        assert presenter.done == ["remove"] * 2
