"""What users stored with a release opens whole in every later one."""

import json
import shutil
from pathlib import Path

import pytest

import battle_assistant
from battle_assistant.exchange.results import write_result
from battle_assistant.session.open_battle import OpenBattle
from battle_assistant.storage.backup import restore_backup
from battle_assistant.storage.shelf import Shelf
from battle_assistant.text.sheet import sheet_html
from tests.battles import finish, go_on
from tests.cli.commands import run

VERSION_1 = Path(__file__).parent / "old_files" / "1"
WAITING_FOR = {
    "mighty-realms": "reveal",
    "heider": "winner",
    "army-orders": "winner",
    "hex-campaign": "briefing",
    "tournament": "first_turn",
}


@pytest.fixture(params=WAITING_FOR)
def old(request, tmp_path):
    return shutil.copytree(VERSION_1 / request.param, tmp_path / request.param)


def result_in(folder):
    return json.loads((folder / "result.battle.json").read_text(encoding="utf-8"))


def test_a_battle_under_way_resumes_at_its_question_and_can_be_finished(old):
    session = OpenBattle.resume(old / "under-way.battle.sqlite")
    assert session.battle.question.key == WAITING_FOR[old.name]
    if go_on(session).battle.summary is None:
        finish(session)
    assert session.result().system == old.name


def test_a_finished_save_still_gives_the_result_that_was_exported(old):
    session = OpenBattle.resume(old / "finished.battle.sqlite")
    again, exported = json.loads(session.result().to_json()), result_in(old)
    for part in ("id", "revision", "summary", "setup", "rolls", "undos", "table_rulings", "log"):
        assert again[part] == exported[part]
    assert "Ute" in sheet_html(session.battle)


def test_a_result_and_its_chat_code_verify_against_their_campaign_as_one_battle(old):
    sent = [old / "result.battle.json", old / "chat.txt"]
    report = battle_assistant.report(sent, campaign=old / "campaign.yaml")
    (battle,) = report["battles"]
    assert (battle["status"], len(battle["sources"])) == ("verified", 2)
    assert battle["summary"] == result_in(old)["summary"]
    assert run("sheet", sent[0], "--out", old / "report.html").exit_code == 0


def test_a_battle_file_still_plays_to_its_end(old):
    outcome = battle_assistant.play(old / "battle.yaml")
    assert (outcome.waiting_for, outcome.warnings) == (None, [])
    assert outcome.summary["winner"] == result_in(old)["summary"]["winner"]


def test_house_tables_still_pass_the_check():
    assert run("check", VERSION_1 / "house-tables.yaml").exit_code == 0


def test_a_backup_restores_all_its_battles(home):
    restored = restore_backup(home, (VERSION_1 / "backup.zip").read_bytes(), "backup.zip")
    assert (restored.added, restored.faults) == (5, [])
    assert {listing.card.system for listing in Shelf(home).listings()} == WAITING_FOR.keys()


# The question that each waits for, if any, and the check code that its players saw.
FURTHER_BATTLES = {
    "vortex": (None, "KWBG-373Y"),
    "artillery": ("attacker_target.3", "JB45-ZQWW"),
    "corrections": ("attacker_effects", "4LOW-IDIV"),
    "changed-scenario": (None, "VZOW-P6M6"),
    "house-tables": ("winds", "MPNS-S3HR"),
}


@pytest.fixture(params=FURTHER_BATTLES)
def further(request, tmp_path):
    return shutil.copytree(VERSION_1 / request.param, tmp_path / request.param)


@pytest.mark.parametrize("sent", ["result.battle.json", "chat.txt"])
def test_further_results_verify_and_count_under_the_code_that_their_players_saw(further, sent):
    report = battle_assistant.report(further / sent, campaign=further / "campaign.yaml")
    (battle,) = report["battles"]
    assert (battle["status"], battle["check_code"]) == (
        "verified",
        FURTHER_BATTLES[further.name][1],
    )
    assert (battle["summary"], report["problems"]) == (result_in(further)["summary"], [])


@pytest.mark.parametrize("first", ["first-export.battle.json", "first-chat.txt"])
@pytest.mark.parametrize("second", ["result.battle.json", "chat.txt"])
def test_a_second_export_still_replaces_the_first(first, second):
    folder = VERSION_1 / "corrections"
    report = battle_assistant.report([folder / first, folder / second])
    assert [(one["revision"], one["replaces"]) for one in report["battles"]] == [(2, ["IHN2-S77D"])]


def test_further_saves_resume_and_give_a_result_that_verifies(further):
    session = OpenBattle.resume(further / "under-way.battle.sqlite")
    question = session.battle.question
    assert (question and question.key) == FURTHER_BATTLES[further.name][0]
    sent = further / "finished-today.json"
    sent.write_text(finish(go_on(session)).result().to_json(), encoding="utf-8")
    (checked,) = battle_assistant.verify(sent, campaign=further / "campaign.yaml")
    assert checked["status"] == "verified"


def test_further_finished_saves_give_the_file_that_was_exported(further):
    session = OpenBattle.resume(further / "finished.battle.sqlite")
    assert json.loads(session.result().to_json()) == result_in(further) | {"format_version": 2}


def test_exporting_a_finished_save_again_replaces_its_file_of_format_1(further):
    result = OpenBattle.resume(further / "finished.battle.sqlite").result()
    assert write_result(result, "result", further) == further / "result.battle.json"
