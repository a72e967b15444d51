"""How a finished battle is shown, and how battles leave the list and come back."""

from dataclasses import replace

import pytest

from battle_assistant.presenters.listings import icon_of
from battle_assistant.storage.shelf import Shelf
from tests.battles import example, finish, start
from tests.presenters.device import Device
from tests.presenters.driver import playing

ENDINGS = {
    "won": lambda home: finish(example(home, "field-battle"), ending="attacker-conceded"),
    "draw": lambda home: example(home, "army-orders", winner="draw"),
    "not-played": lambda home: finish(example(home, "field-battle"), ending="not-played"),
}


@pytest.mark.parametrize("icon", ENDINGS)
async def test_only_a_battle_that_somebody_has_won_gets_the_trophy(home, icon):
    session = ENDINGS[icon](home)
    async with playing(home) as player:
        assert player.find("#resume-1")[0].icon == icon
        await player.tap("#all")
        assert player.page.part("rows").rows[0].icon == icon
        await player.resume(session)
        assert player.page.part("winner").icon == icon


def test_a_card_that_does_not_say_how_its_battle_ended_gets_no_trophy(home):
    ENDINGS["draw"](home)
    (listing,) = Shelf(home).listings()
    assert icon_of(replace(listing, card=replace(listing.card, verdict=None))) == "end"


async def test_after_an_unsure_copy_the_players_word_is_in_the_bar(home):
    async with playing(home, host=Device(copies_surely=False)) as player:
        await player.resume(ENDINGS["won"](home))
        await player.tap("#copy")
        assert "I have sent it" in [button.label for button in player.page.bar]


async def tap_twice(player, position):
    for _ in range(2):
        player.app.pick_row("rows", position)
        await player.settle()


async def test_a_slow_double_tap_deletes_or_restores_one_battle_and_opens_none(home):
    for name in ("Ida", "Olaf", "Pia"):
        start(home, attacker=name)
    shelf = Shelf(home)
    async with playing(home) as player:
        await player.tap("#all", "#delete")
        archive = player.app.stack[-1]
        await tap_twice(player, 0)
        assert (len(shelf.listings()), player.app.stack[-1]) == (2, archive)
        assert "Deleted. You find it under" in player.text
        await tap_twice(player, 1)
        assert len(shelf.listings()) == 1

        await player.tap("#restore")
        await tap_twice(player, 0)
        assert (len(shelf.listings()), player.app.stack[-1]) == (2, archive)
        await player.tap("#open")
        assert len(player.page.part("rows").rows) == 2
