"""Collecting a round's results at the GM's desk."""

import json

import pytest

from battle_assistant.exchange.outgoing import OutgoingRound
from battle_assistant.exchange.result_essentials import check_code
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.results import CollectResults
from battle_assistant.presenters.desk.sending import SendRound
from battle_assistant.season.edits import changed_round, with_entry
from battle_assistant.season.findings import Spot
from battle_assistant.session.campaign_sources import chronicle_in
from battle_assistant.session.open_campaign import OpenCampaign
from battle_assistant.systems import SYSTEM_IDS
from battle_assistant.systems.mighty_realms.season.decisions import RealmsOutcome
from tests.exchange.table import HELD, TAKEN, campaign_of, chatted, exported, fight
from tests.presenters.desk import ODD, SEASON, campaign_in, create, paste, sent, take_over
from tests.presenters.driver import playing


async def report_of(gm):
    await gm.tap("#report", "#export", "JSON", "#back")
    return json.loads(gm.host.handed_as(".json"))


def code_of(session):
    return check_code(session.result())


async def test_results_by_file_chat_and_paper_count_and_the_reminder_names_the_rest(home, tmp_path):
    async with playing(home) as gm:
        await take_over(gm)
        message = await sent(gm)
        await gm.tap("#results")
        gm.host.files = {"siege.battle.json": exported(fight(tmp_path, campaign_of(), 0, {}))}
        await gm.tap("#add")
        # The group's chat has the round's own message too.
        await paste(gm, f"{message}\n{chatted(fight(tmp_path, campaign_of()))}\n{message}")
        await gm.tap("#remind")
        assert "Salzhügel" in gm.host.clipboard
        assert "Nebelfurt" not in gm.host.clipboard
        await gm.tap("#battle-3", "#winner-1", *["#field-attacker-more"] * 2, "#next")
        assert "Results: 3 of 3" in gm.text
        report = await report_of(gm)
    assert not report["problems"]
    assert [one["status"] for one in report["battles"]] == ["verified", "verified", "entered-by-gm"]
    assert report["players"]["Björn"]["wins"] == 1
    assert [one["points"] for one in report["players"]["Björn"]["payouts"]][-1] == 50
    assert report["territories"][-1]["territory"] == "Salzhügel"


@pytest.mark.parametrize("system", SYSTEM_IDS)
async def test_a_paper_result_is_marked_in_every_export(home, system):
    async with playing(home) as gm:
        await create(gm, system, players=("Ute", ODD))
        await gm.tap("#pair", "Ute", ODD, "#next", "#results")
        await gm.tap("#battle-1", f"{ODD} wins", "#next")
        assert "entered by the GM" in gm.text
        await gm.tap("#report")
        assert "1 battle counts, no problems" in gm.text
        for name in ("Page to print", "Plain text", "Markdown", "Spreadsheet"):
            await gm.tap("#export", name)
        assert [b"entered by the GM" in one for one in gm.host.handed.values()] == [True] * 4
        assert b"<b>" not in gm.host.handed_as(".html")
        await gm.tap("#back")
        assert (await report_of(gm))["players"][ODD]["wins"] == 1
        await gm.tap("#undo")
        assert "Missing" in gm.text


async def test_a_conflict_is_settled_by_accepting_or_by_taking_out(home, tmp_path):
    taken, held = (fight(tmp_path, campaign_of(), 1, answers) for answers in (TAKEN, HELD))
    async with playing(home) as gm:
        await take_over(gm)
        await gm.tap("#results")
        await paste(gm, f"{chatted(taken)}\n{chatted(held)}")
        assert "Results: 0 of 3" in gm.text
        await gm.tap(f"Accept {code_of(held)}")
        assert [one["winner"] for one in (await report_of(gm))["battles"]] == ["defender"]
        await gm.tap("#battle-2", "Accept no longer", f"Take out {code_of(held)}")
        assert [one["winner"] for one in (await report_of(gm))["battles"]] == ["attacker"]
        await gm.tap("Put back")
        assert "has different results" in gm.text
        await gm.tap("#battle-2", "#enter", "Draw", "#next")
        assert "has different results" not in gm.text


async def test_the_gms_entry_holds_against_a_late_result_until_it_is_removed(home, tmp_path):
    async with playing(home) as gm:
        await take_over(gm)
        await gm.tap("#results", "#battle-2", "Draw", "#next")
        await paste(gm, chatted(fight(tmp_path, campaign_of())))
        assert "the GM's entry holds" in gm.text
        assert [one["winner"] for one in (await report_of(gm))["battles"]] == ["draw"]
        await gm.tap("#battle-2", "#remove")
        assert [one["winner"] for one in (await report_of(gm))["battles"]] == ["attacker"]


async def test_a_result_with_other_forces_counts_once_it_is_accepted(home, tmp_path):
    async with playing(home) as gm:
        await take_over(gm)
        await gm.tap("#results")
        await paste(gm, chatted(fight(tmp_path, campaign_of(), attacker={"points": 1111})))
        assert "Results: 0 of 3" in gm.text
        await gm.tap("Accept")
        assert "Results: 1 of 3" in gm.text


async def test_a_cut_code_stays_in_the_box_and_a_damaged_file_can_be_taken_out(home, tmp_path):
    async with playing(home) as gm:
        await take_over(gm)
        await gm.tap("#results")
        await paste(gm, (chat := chatted(fight(tmp_path, campaign_of())))[:-40])
        assert "damaged or cut off" in gm.text
        await paste(gm, chat)
        assert "For you to decide" not in gm.text
        gm.host.files = {"cut.battle.json": "{"}
        await gm.tap("#add", "Take out")
        assert "For you to decide" not in gm.text
        assert "Results: 1 of 3" in gm.text


async def test_results_still_count_after_new_names_and_a_later_change_of_force(home, tmp_path):
    async with playing(home) as gm:
        await take_over(gm)
        await gm.tap("#results")
        await paste(gm, chatted(fight(tmp_path, campaign_of())))
        await gm.tap("#battle-3", "Draw", "#next", "#back", "#following", "#option-1", "#players")
        for old, new in (("Mia", "Maria"), ("Maria", ODD), ("Björn", "Bear")):
            await gm.tap(old, "#field-attacker.wizard_tower", "#field-attacker.faction", "Skaven")
            await gm.type("#name", new)
            await gm.tap("#next")
        await gm.tap("#next", "#options", "#name")
        await gm.type("#text", "Westmark", enter=True)
        await gm.tap("#next", "#rounds", "Round 3", "#results")
        await paste(gm, chatted(fight(tmp_path, campaign_of(), 0, {})))
        await gm.tap("#yes")
        report = await report_of(gm)
    assert (len(report["battles"]), report["problems"]) == (3, [])
    assert report["players"][ODD]["wins"] == 1
    assert "Mia" not in report["players"]


def round_1_of(editing):
    return OutgoingRound(editing.chronicle, editing.campaign.course.round(1)).file


async def season_desk(gm, tmp_path, answers=TAKEN):
    campaign = OpenCampaign.create(gm.app.home, chronicle_in(SEASON, "season.yaml"))
    editing = Editing(gm.app, campaign)
    await gm.do(lambda: gm.app.open(CollectResults(editing, 1)))
    return editing, fight(tmp_path, round_1_of(editing), 0, answers)


async def test_a_checked_result_flows_into_the_season_and_out_again(home, tmp_path):
    async with playing(home) as gm:
        editing, battle = await season_desk(gm, tmp_path)
        await paste(gm, chatted(battle))
        (outcome,) = editing.chronicle.round(1).outcomes["Nebelfurt"]
        assert (outcome.winner, outcome.check_code) == ("attacker", code_of(battle))
        await gm.tap("#undo")
        assert not editing.chronicle.round(1).outcomes
        await gm.tap("#take-in", "#battle-1", "#take-out")
        assert not editing.chronicle.round(1).outcomes
        await gm.tap("Put back")
        assert editing.chronicle.round(1).outcomes["Nebelfurt"] == (outcome,)


async def test_a_recorded_result_holds_against_a_rival_until_that_is_accepted(home, tmp_path):
    async with playing(home) as gm:
        editing, taken = await season_desk(gm, tmp_path)
        held = fight(tmp_path, round_1_of(editing), 0, HELD)
        await paste(gm, chatted(taken))
        await paste(gm, chatted(held))
        assert editing.chronicle.round(1).outcomes["Nebelfurt"][0].winner == "attacker"
        assert "The recorded one holds: Ute wins" in gm.text
        await gm.tap(f"Accept {code_of(held)}")
        assert editing.chronicle.round(1).outcomes["Nebelfurt"][0].winner == "defender"


@pytest.mark.parametrize(
    ("code", "status"), [("", "entered-by-gm"), ("K7QD-M2XA", "taken-earlier")]
)
async def test_a_seasons_outcome_without_a_result_here_counts_and_says_so(
    home, tmp_path, code, status
):
    async with playing(home) as gm:
        editing, _ = await season_desk(gm, tmp_path)
        outcome = RealmsOutcome(winner="attacker", check_code=code)
        changed = with_entry(editing.chronicle, Spot(1, "outcomes", "Nebelfurt", 0), outcome)
        await gm.do(lambda: editing.change(changed, "entered"))
        assert not gm.find("#take-in")
        report = await report_of(gm)
    assert [one["status"] for one in report["battles"]] == [status]
    assert report["territories"][0]["to"] == "Ute"


async def test_a_restored_backup_has_the_results_and_the_gms_word_on_them(home, tmp_path):
    taken, held = (fight(tmp_path, campaign_of(), 1, answers) for answers in (TAKEN, HELD))
    async with playing(home) as gm:
        await take_over(gm)
        await gm.tap("#results")
        await paste(gm, f"{chatted(taken)}\n{chatted(held)}")
        await gm.tap(f"Take out {code_of(held)}", "#battle-3", "Draw", "#next")
        before = await report_of(gm)
        await gm.tap("#back", "#back", "#back", "#settings", "#backup")
    async with playing(tmp_path / "other-device") as other:
        other.host.files = {"backup.zip": gm.host.handed_as(".zip")}
        await other.tap("#settings", "#restore")
        other.app.go_home()
        await other.tap("#desk", "#campaign-1", "#results")
        assert await report_of(other) == before
        await other.tap("#undo", "#undo")
        assert "has different results" in other.text


async def test_a_season_sends_its_battles_only_once_revealed_and_takes_paper_results_itself(home):
    async with playing(home) as gm:
        await take_over(gm, SEASON.replace("- round: 1", "- round: 1\n    secret: yes"))
        editing = gm.app.stack[-1].editing
        await gm.do(lambda: gm.app.open(SendRound(editing, 1)))
        assert "stay sealed" in gm.text
        assert "Nebelfurt" not in gm.text
        await gm.do(lambda: editing.change(changed_round(editing.chronicle, 1, secret=False), "-"))
        await gm.tap("#next")
        assert campaign_in(gm.host.clipboard).pairings[0].place == "Nebelfurt"
        await gm.do(lambda: gm.app.open(CollectResults(editing, 1)))
        await gm.tap("#battle-1", "Jan wins", "#next")
        assert "Jan wins · entered by the GM" in gm.text
