"""A turn in a terminal: what is in sight, what is mounted, and what a double click does."""

from dataclasses import replace

import pytest
from textual.geometry import Size

from battle_assistant.presenters.parts import Group, Page, Text
from tests.battles import example
from tests.presenters.driver import playing as without_a_screen
from tests.tablet.gallery_turns import turns
from tests.tui.driver import playing
from tests.tui.test_parts import showing
from tests.tui.test_touch import tap_after

FOG_AND_FLUX = {"scenario": [1, 3], "weather": [1, 1], "winds": [1]}


class Collector:
    def __init__(self, player):
        self.player, self.pages = player, {}

    async def look(self, name, *taps):
        await self.player.tap(*taps)
        self.pages[name] = self.player.page


def essentials(page):
    """The ids of what is due, what is in force, the goal and the trackers."""
    groups = [one for one in page.parts() if isinstance(one, Group) and not one.vacant]
    cards = [one for one in groups if one.layout in ("due", "ledger")]
    return {"in-force", *(one.id for one in Page("", body=cards).parts())}


@pytest.mark.parametrize("size", [(80, 24), (106, 40)])
async def test_every_turns_essentials_are_in_sight_without_scrolling(home, size):
    async with without_a_screen(home / "played", "de") as played:
        await turns(tour := Collector(played))
    hidden = {}
    async with playing(home, size, "de") as player:
        screen = player.app.screen
        top, body, bar = (player.find(name)[0] for name in ("#top", "#body", "#bar"))
        for name, page in tour.pages.items():
            # Hundreds of turns, so they are placed and not painted.
            await screen.show(screen.presenter, replace(page, view=name))
            frame = (
                one.get_content_height(screen.size, screen.size, one.size.width)
                for one in (top, bar)
            )
            room, wanted = Size(body.size.width - 1, size[1] - sum(frame)), essentials(page)
            places = {one.cell.part.id: region for one, region in body.place(room).items()}
            assert "standing" in wanted & places.keys()
            if below := [at for at in wanted & places.keys() if places[at].bottom > room.height]:
                hidden[name] = below
    assert hidden == {}


async def test_on_a_short_screen_header_bar_and_trackers_are_one_row_high(home):
    async with playing(home, (80, 24), "de") as player:
        await player.resume(example(home, "siege"))
        for name in ("#top", "#bar", "#field-walls_cleared", "#field-attacker_in_yard-more"):
            assert player.find(name)[0].region.height == 1, name
        await player.pilot.resize_terminal(106, 40)
        await player.settle()
        assert player.find("#next")[0].region.height == 3


@pytest.mark.parametrize("layout", ["stack", "section", "due", "ledger", "row", "tiles", "halves"])
async def test_an_empty_group_shows_nothing_and_takes_no_row(home, layout):
    async with playing(home, (80, 24)) as player:
        await showing(
            player, lambda on: [Text("a", "A"), Group("none", [], layout), Text("b", "B")]
        )
        assert player.text.split("Back")[1].split() == ["A", "B"]
        assert player.find("#b")[0].region.y - player.find("#a")[0].region.y == 1


TAPS = {
    "a die of a pool": ("siege", "attacker_fire", {}, ["#face-4", "#face-2", "#undo"]),
    "a purchase": (
        "siege",
        "defender_purchases",
        {},
        ["#next", "#ware-boiling-oil-more", "#ware-reinforced-gate-more", "#ware-boiling-oil-less"],
    ),
    "a tracker": ("siege", None, {}, ["#field-attacker_in_yard-more", "#field-walls_cleared"]),
    "turns in the field": ("field-battle", None, FOG_AND_FLUX, ["#face-3", *["#next"] * 10]),
    "turns in a siege": ("siege", None, {}, ["#face-3", *["#next"] * 10]),
}


@pytest.mark.parametrize(("name", "until", "answers", "taps"), TAPS.values(), ids=TAPS)
async def test_a_tap_within_a_screen_mounts_nothing(home, name, until, answers, taps):
    async with playing(home) as player:
        await player.resume(example(home, name, until, **answers))
        if player.app.navigator.page().part("curtain"):
            await player.tap(taps[0])
            taps = taps[1:]
        widgets = set(player.app.screen.walk_children())
        for tap in taps:
            before = player.text
            await player.tap(tap)
            assert player.text != before
            assert set(player.app.screen.walk_children()) == widgets, tap


async def test_the_second_half_of_a_double_click_does_not_answer_the_next_roll(home):
    async with playing(home) as player:
        await player.resume(example(home, "field-battle", **FOG_AND_FLUX))
        done = len(player.battle.state.finished)
        await tap_after(player, "#face-4", 1, 0.1)
        assert len(player.battle.state.finished) == done + 1
        await tap_after(player, "#face-4", 0.5)
        assert len(player.battle.state.finished) == done + 2


async def test_fast_clicks_on_the_dice_of_one_roll_all_count_and_none_spills_over(home):
    async with playing(home) as player:
        await player.resume(example(home, "field-battle", "scenario"))
        await tap_after(player, "#face-3", 1, 0.1, 0.1)
        assert player.battle.state.outcome("scenario") == "open-battle"
        assert (player.asked, player.session.draft("river")) == ("river", None)


async def test_dice_that_were_only_counted_show_a_dash_and_those_to_come_a_question_mark(home):
    async with playing(home, (80, 24)) as player:
        await player.resume(example(home, "siege", "attacker_fire"))
        assert player.words.count("? ? ?") == 2
        await player.keys("A", "0")
        assert "– – –" in player.words
