"""The season after a correction, an undo, a rename, a restart, a restore or a drop-out."""

from contextlib import asynccontextmanager

from battle_assistant.exchange.gm_files.season_files import read_season
from battle_assistant.files.documents import read_document
from battle_assistant.files.folders import shipped
from battle_assistant.presenters.starting import place_of, return_to
from battle_assistant.season.edits import with_entry
from battle_assistant.season.findings import Spot
from battle_assistant.session.open_campaign import OpenCampaign
from battle_assistant.systems.mighty_realms.season.decisions import RealmsOutcome
from tests.exchange.table import HELD, chatted
from tests.presenters.driver import playing
from tests.presenters.mighty_realms.gm import in_round_1, opened, running
from tests.presenters.mighty_realms.three_rounds import (
    fought,
    orders_of_round_1,
    reactions_of_round_1,
    round_1,
    round_2,
    sent,
)


@asynccontextmanager
async def in_the_battles(home):
    async with in_round_1(home) as gm:
        await orders_of_round_1(gm)
        await reactions_of_round_1(gm)
        gm.round_file = await sent(gm)
        yield gm


async def test_a_corrected_round_lists_what_no_longer_fits_and_leads_there(home):
    async with in_round_1(home) as gm:
        await round_1(gm)
        await round_2(gm)
        await gm.tap("#rounds", "#round-1", "Tannicht", "#defender", "#yes", "#back", "#problems")
        # Jan cannot attack his own forest, and without the raids he cannot pay for the palace.
        assert "Jan, army 1: Tannicht is the realm's own territory." in gm.text
        assert "That takes 600 RP, and Jan has 500." in gm.text
        await gm.row("Jan, Palace")
        assert gm.page.title == "Jan's builds"
        assert gm.page.subtitle.startswith("Round 2")
        await gm.tap("Allow it anyway", "To make up for a mistake", "#yes")
        assert gm.figures("Jan") == (500 - 600, 2000, 1000, 4 + 5 + 5)


async def test_undo_opens_a_closed_round_again(home):
    async with in_round_1(home) as gm:
        await round_1(gm)
        await gm.tap("#next", "#undo")
        assert "no longer in the campaign" in gm.text
        await gm.tap("#back")
        assert gm.page.title == "Round 1 · Builds"


async def test_the_apps_die_is_the_same_after_an_undo(home):
    async with in_the_battles(home) as gm:
        await gm.tap("#deadline", "#yes", "#next")
        faces = set()
        for _ in range(6):
            await gm.tap("#roll")
            faces.add(gm.campaign.chronicle.round(1).expeditions["Ute"])
            await gm.tap("#undo")
        assert len(faces) == 1


async def test_when_time_is_up_the_defended_territories_keep_their_owners(home):
    async with in_the_battles(home) as gm:
        await gm.tap("#deadline", "#yes", "#next", "#face-1")
        await gm.close_round()
        assert [*map(gm.owner, ["Tannicht", "Weiler", "Anger"])] == ["Jan", "Mia", "Rolf"]
        await gm.tap("#next")
        await gm.order(("defend", 500), ("defend", 500))
        assert "sits this round out" in gm.find("#army-2-locked")[0].detail


async def test_renaming_a_player_and_a_territory_changes_no_figure(home):
    async with in_round_1(home) as gm:
        await round_1(gm)
        before = gm.figures("Ute")
        await gm.tap("#realms", "Ute", "#edit")
        await gm.type("#field-player-text", "Uta")
        await gm.type("#field-capital-text", "Nagerfels")
        await gm.tap("#next")
        assert gm.page.title == "Uta · Skaven"
        await gm.tap("#back", "#back", "#territories")
        await gm.row("Tannicht")
        await gm.type("#field-name-text", "Forst")
        await gm.tap("#next")
        assert (gm.figures("Uta"), gm.owner("Forst"), gm.owner("Nagerfels")) == (
            before,
            "Uta",
            "Uta",
        )
        assert not gm.campaign.course.findings()


async def test_a_restart_comes_back_to_the_same_realms_orders(home):
    async with in_round_1(home) as gm:
        await gm.tap("Mia", "#army-0-defend")
        place = place_of(gm.app)
    async with playing(home) as player:
        gm = await opened(player, OpenCampaign(gm.campaign.path))
        await gm.do(lambda: return_to(gm.app, place[1:]))
        assert gm.page.title == "Mia's orders"
        assert "1000 of 2000 points left" in gm.text


async def test_a_round_goes_on_after_a_restore_on_another_device(home, tmp_path):
    async with in_the_battles(home) as gm:
        gm.app.go_home()
        await gm.tap("#settings")
        await gm.tap("Back up")
        backup, round_file = gm.host.handed_as(".zip"), gm.round_file
    async with playing(tmp_path / "other") as player:
        player.host.files = {"backup.zip": backup}
        await player.tap("#settings", "Restore")
        player.app.go_home()
        await player.tap("#desk", "Grenzlande")
        assert "3 results are missing" in player.text
        player.host.clipboard = fought(round_file, "Anger", HELD, chatted)
        await player.tap("Collect results", "#paste", "#back")
        assert "2 results are missing" in player.text


async def test_an_imported_season_goes_on_where_its_file_stands(home):
    example = read_season(read_document(shipped("examples") / "season.yaml"))[0]
    async with running(home, example) as gm:
        assert gm.page.title == "Round 2 of 7 · Reactions"
        await gm.tap("#next", "#next", "#back", "Tannicht", "#attacker", "#next")
        await gm.close_round()
        assert gm.owner("Tannicht") == "Jan"


async def test_a_player_who_drops_out_leaves_no_result_missing(home):
    async with in_the_battles(home) as gm:
        await gm.tap("#realms", "Rolf", "#leave", "Its territories become neutral", "#next")
        await gm.tap("#back", "#back")
        assert "2 results are missing" in gm.text
        await gm.tap("#deadline", "#yes", "#next", "#face-2")
        await gm.close_round()
        assert gm.owner("Anger") is None
        assert "Orders from 5 players are missing" in gm.text


async def test_the_gm_names_the_owner_where_two_attack(home):
    async with in_round_1(home) as gm:
        for way in ("#orders-0", "#next"):
            await gm.tap(way)
            await gm.order(("attack", "Furt"))
        await gm.tap("#back", "#reveal", "#yes", "#next", "Decide on Furt", "Jan", "#next")
        await gm.close_round()
        assert gm.owner("Furt") == "Jan"


async def test_a_trade_that_the_giver_cannot_pay_needs_a_reason(home):
    async with running(home) as gm:
        await gm.set_up()
        await gm.tap("#dealings", "#trade", "#field-giver-option-1", "#field-to-option-1")
        await gm.number("points", 250)
        await gm.tap("#next")
        assert "That takes 250 RP, and Ute has 200." in gm.text
        await gm.tap("#back", "#field-points-preset-100", "#territory", "Moorhof", "#next", "#next")
        await gm.close_round()
        assert (gm.figures("Jan")[0], gm.owner("Moorhof")) == (300, "Jan")


async def test_a_build_that_is_not_possible_says_why(home):
    async with running(home) as gm:
        await gm.set_up()
        await gm.tap("Ute", "#upgrades-locked")
        assert "Rattenfels has neither a river nor a coast." in gm.text


async def test_a_claim_in_a_result_waits_for_the_gm(home):
    async with in_the_battles(home) as gm:
        claimed = RealmsOutcome(winner="defender", complete_victory=True, proposed_claim="Hain")
        gm.campaign.change(
            with_entry(gm.campaign.chronicle, Spot(1, "outcomes", "Anger", 0), claimed), ""
        )
        await gm.do(gm.app.changed)
        await gm.tap("#deadline", "#yes", "Decide on Anger", "Confirm Hain", "#next")
        await gm.tap("#next", "#face-2")
        await gm.close_round()
        assert gm.owner("Hain") == "Rolf"


async def test_a_successors_name_is_corrected_but_not_to_another_players(home):
    async with in_round_1(home) as gm:
        await gm.tap("#realms", "Rolf", "#leave", "A successor takes over")
        await gm.type("#field-successor-text", "Swen")
        await gm.tap("#next", "#back", "#back", "#reveal", "#yes", "#next")
        await gm.close_round()
        await gm.tap("#realms", "Swen", "#edit")
        await gm.type("#text", "Pia", enter=True)
        assert "listed twice" in gm.notice
        await gm.type("#text", "Sven", enter=True)
        assert (gm.page.title, gm.owner("Anger")) == ("Sven · Vampire Counts", "Sven")
