"""A season on a map, as its GM taps through it."""

import pytest

from battle_assistant.presenters.desk.posters import poster
from battle_assistant.season.edits import changed, changed_round
from battle_assistant.session.open_campaign import OpenCampaign
from tests.presenters.driver import playing
from tests.presenters.mighty_realms.gm import FACTIONS, Gm, running
from tests.presenters.mighty_realms.mapped import (
    enter_players,
    example,
    marked,
    on_a_new_map,
    on_a_picture,
    two_rounds,
)


def scene(gm):
    return gm.page.part("map").scene


def at_its_orders(orders=None):
    """The example with the orders of round 2 still secret, and by default not given."""
    return changed_round(
        example(), 2, secret=True, reactions_done=False, outcomes={}, orders=orders or {}
    )


@pytest.mark.parametrize("begin", [on_a_new_map, on_a_picture])
async def test_two_rounds_for_six_leave_no_problem_and_open_again(home, begin):
    async with running(home) as gm:
        await begin(gm)
        await two_rounds(gm)
    course = OpenCampaign(gm.campaign.path).course
    assert (course.last_closed, course.misfits) == (2, [])
    assert course.chronicle == gm.campaign.chronicle


async def test_six_players_reach_round_0_in_25_taps(home):
    async with playing(home) as player:
        await player.tap("#desk")
        before = player.taps
        await player.tap("#new")
        await player.type("#name", "Westmark")
        await player.tap("#next")
        await on_a_new_map(Gm(player, None))
        assert player.app.stack[-1].chronicle.open_round.round == 0
        assert player.taps - before <= 25


async def test_another_one_gives_other_land_and_undo_the_first_again(home):
    async with running(home) as gm:
        await gm.tap("#players-4")
        first = gm.campaign.chronicle.territories
        await gm.tap("#another")
        assert gm.campaign.chronicle.territories != first
        await gm.tap("#undo")
        assert gm.campaign.chronicle.territories == first


async def test_the_highest_roll_picks_first_and_a_tie_is_rolled_again(home):
    async with running(home) as gm:
        await gm.tap("#players-6")
        await enter_players(gm)
        await gm.tap("#next")
        await gm.dice(1, 1, 4, 4, 6, 6, 3, 5, 2, 3, 1, 2)
        assert "A tie" in gm.text
        await gm.dice(1, 1, 1, 2)
        order = []
        for _ in FACTIONS:
            order.append(gm.page.view)
            await gm.touch(marked(gm)[0])
    assert order == ["Mia", "Olaf", "Jan", "Pia", "Rolf", "Ute"]
    assert {len(gm.campaign.course.opening.held_by(one)) for one in FACTIONS} == {7}


async def test_a_start_that_is_taken_or_no_capital_says_why_not(home):
    async with running(home) as gm:
        await gm.tap("#players-6")
        await enter_players(gm)
        await gm.tap("#next", "#roll-all")
        first, capital = gm.page.view, marked(gm)[0]
        await gm.touch(capital, capital)
        assert f"{capital} belongs to {first}." in gm.text
        await gm.touch(next(name for name, one in gm.places.items() if one.kind == "ruins"))
        assert "A realm starts on a free capital." in gm.text
        assert (len(gm.campaign.chronicle.realms), len(marked(gm))) == (1, 5)


async def test_a_name_that_is_used_twice_is_refused_and_stays_in_its_field(home):
    async with running(home) as gm:
        await gm.tap("#players-3", "#next")
        for name in ("Jörg", "joerg"):
            await gm.type("#name", name)
            await gm.tap("#faction-dwarfs")
        assert "Jörg" in gm.notice
        assert (len(gm.campaign.chronicle.settlers), gm.page.part("name").value) == (1, "joerg")


async def test_the_first_screen_shows_attacks_and_battles_and_steps_back(home):
    async with running(home, example()) as gm:
        assert len(scene(gm).arrows) == 3
        assert {name for name, one in gm.places.items() if one.has_battle} == {
            "Eichdorf",
            "Wolfszeche",
        }
        await gm.tap("#earlier")
        taken = {"Kieszeche", "Altkamm", "Stillwall", "Eichdorf", "Wolfszeche"}
        assert {name for name, one in gm.places.items() if one.has_changed} == taken
        assert gm.places["Eichdorf"].owner.name == "Tom"
        await gm.tap("#earlier", "#earlier")
        assert "At the start" in gm.text
        assert (gm.places["Eichdorf"].owner, gm.find("#earlier")[0].enabled) == (None, False)


async def test_a_tap_tells_what_a_territory_yields_and_what_happened_there(home):
    async with running(home, example()) as gm:
        await gm.touch("Kieszeche")
        for words in ("Mine · Ute", "+100 RP a round", "Ute takes Kieszeche unopposed."):
            assert words in gm.text
        await gm.touch("Kieszeche")
        assert "unopposed" not in gm.text


async def test_secret_orders_change_nothing_on_the_map_its_cards_or_its_picture(tmp_path):
    seen = []
    for name, orders in (("none", None), ("given", example().round(2).orders)):
        async with running(tmp_path / name, at_its_orders(orders)) as gm:
            cards = []
            for place in ("Moorwarte", "Eichdorf"):
                await gm.touch(place)
                cards.append(gm.page.part("about"))
            shown = scene(gm)
            seen.append((shown.places, shown.arrows, cards, poster(gm.app.stack[-1], 2).svg))
    assert seen[0] == seen[1]


async def test_the_targets_are_the_bordering_territories_and_the_others_say_why_not(home):
    async with running(home, at_its_orders()) as gm:
        await gm.tap("#orders-0", "#army-0-attack")
        assert set(marked(gm)) == {
            *("Mondbusch", "Ritterwald", "Birkau", "Elchkamm", "Ulmenmal", "Sandgruft"),
            *("Feuerheide", "Moorwarte", "Stillwall", "Kronweiler"),
        }
        await gm.touch("Blutwarte")
        assert "does not border" in gm.text
        assert not gm.orders("Ute")
        await gm.touch("Moorwarte")
        assert [one.target for one in gm.orders("Ute")] == ["Moorwarte"]


async def test_a_latecomer_starts_on_free_land_with_what_is_free_around_it(home):
    async with running(home, at_its_orders()) as gm:
        await gm.tap("#realms", "New realm")
        await gm.type("#field-player-text", "Pia")
        await gm.tap("#faction-lizardmen", "#start")
        assert "Kieszeche" not in marked(gm)
        await gm.touch("Mondbusch")
        await gm.tap("#next")
        assert "Mondbusch: Capital instead of Forest" in gm.dialog
        await gm.tap("#yes")
    own = {one.name: one.type for one in gm.campaign.chronicle.territories if one.owner == "Pia"}
    assert own == {"Mondbusch": "capital", "Ritterwald": "forest"}


async def test_a_new_season_takes_an_earlier_map_as_it_began_and_without_owners(home):
    OpenCampaign.create(home, earlier := example())
    async with running(home) as gm:
        await gm.tap("#earlier-map", "Nebelmark")
    new = gm.campaign.chronicle
    assert (new.map, new.realms) == (earlier.map, ())
    assert [(one.name, one.type, one.at) for one in new.territories] == [
        (one.name, one.type, one.at) for one in earlier.territories
    ]
    assert not any(one.owner or one.artefact for one in new.territories)


async def test_the_map_goes_out_as_a_picture_as_a_page_and_in_the_bulletin(home):
    async with running(home, changed(example(), name="Nebel/mark")) as gm:
        await gm.tap("#share-map")
        assert [*gm.host.handed] == ["Nebel-mark-Round-2.png"]
        printed = await gm.take_file("#print-map")
        await gm.tap("#bulletin")
        for page in (printed, await gm.take_file("#share")):
            assert all(
                f">{words}</text>" in page for words in ("Eichdorf", "Abandoned mine", "Tom")
            )
