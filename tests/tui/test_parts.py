"""Each kind of part, on a page made for the purpose."""

from functools import partial
from typing import get_args

import pytest

from battle_assistant.presenters import parts
from battle_assistant.presenters.dialogs import Confirmation
from battle_assistant.presenters.parts import Button, Text
from battle_assistant.wording import Refusal
from tests.presenters.samples import MARKUP, SAMPLES, Showing
from tests.tui.driver import cut_off, playing


async def showing(player, make):
    presenter = Showing(player.app.navigator, make)
    await player.open(presenter)
    return presenter


@pytest.mark.parametrize("size", [(106, 40), (40, 20)])
async def test_every_kind_of_part_shows_its_words_as_text_and_follows_a_change(home, size):
    async with playing(home, size) as player:
        # A terminal's title says what a strip does, and what a QR code is.
        for kind in set(get_args(parts.Part)) - {parts.Strip, parts.QrCode}:
            presenter = await showing(
                player, lambda on, kind=kind: [SAMPLES[kind](on, on.text or f"a{MARKUP}")]
            )
            assert player.text.count(f"a{MARKUP}") == 1, kind
            player.app.navigator.carry_out(partial(presenter.type, "afterwards"))
            await player.settle()
            assert (player.text.count("afterwards"), player.text.count(f"a{MARKUP}")) == (1, 0)


async def test_a_button_answers_a_tap_its_key_and_enter_unless_it_is_disabled(home):
    async with playing(home) as player:
        presenter = await showing(
            player,
            lambda on: [
                on.button("tapped"),
                on.button("keyed", key="k"),
                on.button("main", kind="main"),
                on.button("locked", key="l", enabled=False),
            ],
        )
        await player.touch(*(await player.wait_for("#locked")).region.offset)
        await player.tap("#tapped")
        await player.keys("k", "enter", "l", "up", "enter")
        assert presenter.done == ["tapped", "keyed", "main", "keyed"]


async def test_a_label_that_grows_gets_more_rows(home):
    async with playing(home, (40, 20)) as player:
        presenter = await showing(player, lambda on: [on.button("grows", on.text)])
        player.app.navigator.carry_out(partial(presenter.type, "many words " * 9))
        await player.settle()
        assert (player.text.count("many"), cut_off(player.app.screen)) == (9, [])


async def test_parts_that_come_go_and_change_places_are_drawn_in_order(home):
    async with playing(home) as player:
        presenter = await showing(player, lambda on: [Text(one, one * 9) for one in on.text])
        for order in ("abc", "adbec", "cab", "b", "fbg"):
            player.app.navigator.carry_out(partial(presenter.type, order))
            await player.settle()
            assert [word[0] for word in player.words.split() if word == word[0] * 9] == list(order)


async def test_typing_reaches_the_presenter_and_presses_no_button(home):
    async with playing(home) as player:
        presenter = await showing(
            player,
            lambda on: [parts.TextField("name", on.text, on.type), on.button("keyed", key="n")],
        )
        await player.type("#name", "Jan van Rijn")
        assert (presenter.text, presenter.done) == ("Jan van Rijn", [])
        await player.keys("enter", "enter")
        assert presenter.done == ["keyed"]


async def test_a_row_of_a_long_list_is_picked(home):
    def make(on):
        rows = [parts.Row(f"Row {at}", "", partial(on.done.append, at)) for at in range(500)]
        return [parts.Rows("rows", rows)]

    async with playing(home) as player:
        presenter = await showing(player, make)
        await player.row("Row 377")
        assert presenter.done == [377]


async def test_a_refusal_shows_without_moving_a_button_and_a_tap_closes_it(home):
    def refuse():
        raise Refusal(f"Not {MARKUP}")

    async with playing(home) as player:
        await showing(player, lambda on: [Button("refuse", "Refuse", refuse)])
        place = (await player.wait_for("#refuse")).region
        await player.tap("#refuse")
        assert f"Not {MARKUP}" in player.text
        assert (await player.wait_for("#refuse")).region == place
        await player.tap("#message")
        assert "Not " not in player.text


@pytest.mark.parametrize(("key", "answer"), [("y", True), ("enter", True), ("escape", False)])
async def test_a_dialog_takes_the_keys_from_the_page_below(home, key, answer):
    async with playing(home) as player:
        below = await showing(player, lambda on: [on.button("keyed", key="k")])
        given = await player.open(Confirmation(player.app.navigator, "Sure?", ["Why"], "Yes", "No"))
        await player.keys("k", key)
        assert (given, below.done, player.app.navigator.stack[-1]) == ([answer], [], below)


async def test_what_is_told_shows_on_a_dialog_that_opens_next(home):
    async with playing(home) as player:
        navigator = player.app.navigator
        navigator.tell("Mind the gate")
        navigator.open(Confirmation(navigator, "Sure?", [], "Yes", "No"))
        await player.settle()
        assert "Mind the gate" in player.text
        await player.tap("#yes")
        assert "Mind the gate" not in player.text


async def test_a_page_without_buttons_scrolls_with_the_arrows_and_by_the_page(home):
    async with playing(home, (80, 24)) as player:
        await showing(player, lambda on: [Text(f"line-{at}", f"Line {at}.") for at in range(60)])
        await player.keys("down")
        assert "Line 0." not in player.text
        await player.keys("pagedown", "pagedown", "pagedown")
        assert "Line 59." in player.text
