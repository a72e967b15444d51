"""A hex campaign at one device: preparing it, moving, and correcting."""

import pytest

from tests.presenters.driver import playing
from tests.presenters.hex_campaign.table import (
    EXAMPLE,
    NORTH,
    SOUTH,
    SOUTH_EAST,
    SOUTH_WEST,
    at_the_map,
    costs,
    enter_players,
    fight,
    found,
    pieces,
)
from tests.systems.hex_campaign.season.field import A, band, campaign, move, won


async def prepared(two):
    """On empty plains, up to the deployment, with one detachment each."""
    await found(two)
    await two.tap("#grid", "#next", "#next")
    await enter_players(two)
    await two.number("points", 1500)


@pytest.mark.parametrize("language", ["en", "de"])
async def test_a_campaign_from_the_first_screen_to_its_end(home, language):
    async with playing(home, language) as two:
        await prepared(two)
        await two.tap("#next", "#next", "#divide-0", "#add-1")
        await two.type("#field-name-text", "<b>Gruft[/]")
        await two.tap("#next", "#next", "#next")
        assert [*costs(two)] == [f"{column}1" for column in "ABCDEFGHIJKL"]
        await two.touch("C1")
        await two.tap(SOUTH)
        await two.touch("C10")
        await two.tap(NORTH, "#next", "#next")
        await two.touch("C1", "C5")
        await two.tap(SOUTH, "#next")
        await two.touch("C10", "C6")
        await two.tap("#next", "#next")
        assert pieces(two) == {"Ute 1": ("C5", 3, 1500), "<b>Gruft[/]": ("C6", 0, 1500)}
        await two.touch("C5", "C6")
        await two.tap("#next")
        await fight(two, 2, 4)
        await two.tap("#next", "#next")
        assert {"en": "Jan has won", "de": "Jan hat die Kampagne"}[language] in two.text
        assert pieces(two) == {"<b>Gruft[/]": ("C6", 0, 1500)}


async def test_a_campaign_under_way_is_entered_on_screen(home):
    async with playing(home) as two:
        await prepared(two)
        await two.number("starts_in", 5)
        await two.tap("#field-siege_rules", "#next", "#next", "#divide-0", "#add-1")
        await two.tap("#field-defeats-more", "#next", "#next", "#next")
        await two.touch("E4")
        await two.tap("#next")
        await two.touch("E5")
        await two.tap("#next", "Begin round 5")
        await two.touch("E4", "E5")
        assert "A defeat destroys Jan 1: Second defeat" in two.text
        assert two.app.stack[-1].chronicle.as_json()["siege_rules"] is True


async def test_too_many_points_and_a_hex_off_the_edge_need_a_reason(home):
    async with playing(home) as two:
        await prepared(two)
        await two.tap("#next", "#next", "#divide-1", "#add-0")
        await two.number("points", 1600)
        await two.tap("#next")
        assert "the smaller collection allows 1500" in two.text
        await two.tap("#back")
        await two.number("points", 1000)
        await two.type("#field-name-text", "jan 1")
        await two.tap("#next")
        assert "listed twice" in two.notice
        await two.type("#field-name-text", "Klaue")
        await two.tap("#next", "#next", "#next")
        await two.touch("C2")
        assert "C2 is not at its player's edge." in two.text
        await two.tap("House rule")
        assert pieces(two) == {"Klaue": ("C2", 3, 1000)}


async def test_a_bad_deployment_in_a_file_is_mended_on_screen(home):
    async with at_the_map(home, campaign([], ute=[band("Klaue", "C2", "south")])) as two:
        assert "C2 is not at its player's edge." in two.text
        await two.tap("Mend it")
        await two.touch("D1")
        await two.tap("#next")
        assert two.page.title == "Round 1 · Ute's turn"


async def test_the_brushes_put_features_on_the_ground(home):
    async with playing(home) as two:
        await found(two)
        await two.tap("#grid")
        for brush in ("river", "forest", "city", "hills", "city"):
            await two.tap(f"#brush-{brush}")
            await two.touch("B2")
        assert two.places["B2"].told == "B2 · Hills, River"


async def test_the_reach_shows_the_cheapest_cost_of_each_hex_and_facing(home):
    cells = {"C2": "mountains", "D1": "lake", "B1": "forest", "C3": "swamp"}
    async with at_the_map(home, campaign([], army="empire", cells=cells)) as two:
        await two.touch("C1")
        shown = costs(two)
        assert [shown.get(one) for one in ("C2", "B1", "C3", "D2", "D1", "C4")] == [
            *("2", "2", "4", "3½", None, None)
        ]
        await two.touch("D2")
        assert "C2 Mountains (2), 1 turning (½), D2 Plains (1)" in two.text
        facings = [one.label for one in two.page.buttons() if "facing" in one.id and one.enabled]
        assert facings == ["↗ NE 4", "↓ S 4", "↘ SE 3½"]
        await two.tap(SOUTH)
        assert pieces(two)["Klaue"] == ("D2", 3, 1500)
        await two.touch("D2")
        assert not costs(two)
        await two.tap("#undo")
        await two.touch("C1", "C1")
        await two.tap(NORTH)
        assert pieces(two)["Klaue"] == ("C1", 0, 1500)


async def test_a_hex_out_of_reach_needs_a_reason(home):
    async with at_the_map(home, campaign([], army="dwarfs")) as two:
        await two.touch("C1", "D4")
        await two.tap("Allow it anyway")
        assert "costs 4½ of its 3 movement points" in two.text
        await two.tap("House rule")
        assert pieces(two)["Klaue"][0] == "D4"


async def test_a_key_that_comes_twice_counts_once(home):
    async with at_the_map(home, campaign([])) as two:
        await two.touch("C1", "C2")
        for _step in ("the move", "Ute's turn", "Jan's turn"):
            two.app.press("next")
            two.app.press("next")
            await two.settle()
        assert two.page.title == "Round 2 · Ute's turn"
        assert not two.find("#problems")


async def test_a_corrected_move_flows_into_later_rounds(home):
    async with at_the_map(home, campaign([move("Klaue", A)], [move("Klaue", A)], [])) as two:
        await two.tap("#rounds", "#round-1", "#move-0")
        await two.touch("C2")
        await two.tap(SOUTH_EAST)
        assert "D2, facing south-east instead of" in two.dialog
        await two.tap("#yes", "#add", "Gruft")
        await two.touch("C5")
        await two.tap(SOUTH_WEST, "#yes", "#next", "#next")
        assert pieces(two) == {"Klaue": ("D2", 2, 1500), "Gruft": ("C5", 4, 1500)}


async def test_a_correction_that_brings_a_battle_about_holds_the_later_rounds_up(home):
    rounds = [move("Klaue", A), move("Gruft", A)], [move("Klaue", A)], []
    async with at_the_map(home, campaign(*rounds)) as two:
        await two.tap("#rounds", "#round-1", "#move-1")
        await two.touch("C3")
        await two.tap(NORTH, "#yes", "#next", "#next")
        assert "The battle for C3" in two.text
        await two.tap("#enter", "Draw", "#next")
        assert two.page.title == "Round 3 · Ute's turn"


async def test_renaming_keeps_moves_and_outcomes(home):
    async with at_the_map(home, EXAMPLE) as two:
        await two.tap("#detachments", "Seuche")
        await two.type("#field-name-text", "Pest")
        await two.tap("#next", "#next", "#players")
        await two.type("#field-player-1-text", "Johann")
        await two.tap("#next")
        assert pieces(two)["Pest"] == ("E3", 3, 750)
        assert "Johann" in two.text
        assert not two.find("#problems")


async def test_a_detachments_points_show_their_items(home):
    rounds = [move("Klaue", A, A, A, A, battle=won("defender", 5))], []
    async with at_the_map(home, campaign(*rounds)) as two:
        await two.tap("#side-0")
        assert "Defeat on C5 in round 1 · Regroups with a third" in two.text
        assert "Klaue: 500" in two.text
