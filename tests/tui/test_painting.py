"""The quick ways to paint must show what Textual's own would."""

import pytest
from textual.widget import Widget

from battle_assistant.tui.widgets.buttons import Tap
from tests.battles import example
from tests.tui.driver import playing
from tests.tui.terminal import cells

SIZES = [(106, 40), (80, 24), (43, 40)]


@pytest.mark.parametrize("size", SIZES)
async def test_nothing_stale_is_left_by_turns_scrolling_messages_or_dialogs(home, size):
    async with playing(home, size, "de") as player:
        await player.resume(example(home, "siege"))
        await player.tap("#next", "#next", ".all")
        for key in ("pagedown", "n", "pagedown", "pagedown", "pageup", "tab", "n", "1"):
            await player.pilot.press(key)
            await player.settle()
            assert await player.stale_rows() == []
        player.app.page.complain("Something long enough to wrap on a phone, and then some more.")
        await player.tap("#undo", "#yes", "#next", "#field-attacker-in-yard .more")
        await player.pilot.resize_terminal(90, 30)
        player.app.theme = "table-light"
        await player.settle()
        assert await player.stale_rows() == []


async def test_the_driver_notices_a_change_that_was_never_painted(home):
    async with playing(home) as player:
        button = player.find("#new")[0]
        button.label += "!"
        assert player.terminal.differences() == [button.region.y + 1]


@pytest.mark.parametrize("size", SIZES)
async def test_a_button_is_drawn_as_textual_would_draw_it(home, size):
    async with playing(home, size, "de") as player:
        await player.resume(example(home, "siege", "defender_purchases"))
        await player.tap("#next")
        buttons = list(player.app.screen.query(Tap))
        assert len(buttons) > 10
        for button in buttons:
            button.border_subtitle = button.key
            whole = button.outer_size.region
            ours, theirs = button.render_lines(whole), Widget.render_lines(button, whole)
            # In the narrowest buttons, Textual would leave out the key.
            rows = slice(None if whole.width > 6 else -1)
            assert [row.text for row in ours[rows]] == [row.text for row in theirs[rows]]
            assert cells(ours[1]) == cells(theirs[1])


async def test_a_turn_with_fewer_rolls_leaves_empty_rows_that_do_nothing(home):
    async with playing(home) as player:
        await player.resume(example(home, "siege"))
        last = player.find(".demand")[-1]
        last.focus()
        await player.tap("#next")
        # The defender has no engine to move, so the five rows have become two.
        assert (len(player.find(".due")), len(player.find(".demand"))) == (0, 2)
        assert player.app.focused.id == "next"
        before = player.battle
        await player.touch(*last.region.offset)
        await player.pilot.press("4")
        await player.settle()
        assert player.battle is before


async def test_no_colour_is_sent_to_a_terminal_that_asks_for_none(home, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with playing(home) as player:
        await player.resume(example(home, "siege"))
        styles = [
            style for row in player.app.screen._compositor.render_strips() for _, style, _ in row
        ]
        colours = {one.get_truecolor() for s in styles for one in (s.color, s.bgcolor) if one}
        assert len(colours) > 3
        assert all(red == green == blue for red, green, blue in colours)
