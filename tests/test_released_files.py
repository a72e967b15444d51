"""The battles and the round's message in `old_files/2` open whole in every later release."""

import json
import shutil
from pathlib import Path

import pytest

import battle_assistant
from battle_assistant.session.open_battle import OpenBattle
from tests.battles import finish, go_on
from tests.cli.commands import run, written

VERSION_2 = Path(__file__).parent / "old_files" / "2"
MESSAGE = VERSION_2 / "round-message.txt"
# The question that each waits for, and the check code that its players saw.
BATTLES = {
    "restart": ("briefing", "75HU-UYNO"),
    "ruled-breach": ("occupants.wall-2", "BOA7-DQ7W"),
    "house-upgrade": ("attacker_fire", "2PKP-YHGL"),
}


@pytest.fixture(params=BATTLES)
def old(request, tmp_path):
    return shutil.copytree(VERSION_2 / request.param, tmp_path / request.param)


def result_in(folder):
    return json.loads((folder / "result.battle.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("sent", ["result.battle.json", "chat.txt"])
def test_a_result_verifies_and_counts_under_the_code_that_its_players_saw(old, sent):
    report = battle_assistant.report(old / sent, campaign=old / "campaign.yaml")
    (battle,) = report["battles"]
    assert (battle["status"], battle["check_code"]) == ("verified", BATTLES[old.name][1])
    assert (battle["summary"], report["problems"]) == (result_in(old)["summary"], [])


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("restart", "Open Battle"),
        ("ruled-breach", "We hit the wrong wall"),
        ("house-upgrade", "Oil Cellar"),
    ],
)
def test_a_results_sheet_tells_what_was_special(name, words, tmp_path):
    sheet = tmp_path / "report.html"
    assert run("sheet", VERSION_2 / name / "result.battle.json", "--out", sheet).exit_code == 0
    assert words in sheet.read_text(encoding="utf-8")


def test_a_save_under_way_resumes_at_its_question_and_gives_a_result_that_verifies(old):
    session = OpenBattle.resume(old / "under-way.battle.sqlite")
    assert session.battle.question.key == BATTLES[old.name][0]
    sent = written(old, finish(go_on(session)).result().to_json(), "finished-today.json")
    (checked,) = battle_assistant.verify(sent, campaign=old / "campaign.yaml")
    assert checked["status"] == "verified"


def test_a_finished_save_gives_the_file_that_was_exported(old):
    session = OpenBattle.resume(old / "finished.battle.sqlite")
    assert json.loads(session.result().to_json()) == result_in(old) | {"format_version": 2}


def test_a_rounds_message_opens_with_its_battles_and_house_tables():
    assert run("check", MESSAGE).exit_code == 0
    chat = VERSION_2 / "season" / "received" / "Sturmmark-R3" / "chat-2.txt"
    report = battle_assistant.report(chat, campaign=MESSAGE)
    assert (report["campaign"], report["round"]) == ("Sturmmark", 3)
    assert [(one["territory_name"], one["status"]) for one in report["battles"]] == [
        ("Furt", "verified")
    ]
    assert [one["kind"] for one in report["problems"]] == ["missing", "missing"]
