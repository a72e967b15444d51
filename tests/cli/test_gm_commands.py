"""`verify`, `report` and `check`."""

import json
from pathlib import Path

import pytest

from tests.cli.commands import CAMPAIGN, FIELD, HOUSE, lines, run, written


@pytest.fixture
def played(tmp_path):
    return lines(run("play", written(tmp_path, FIELD), "--json", "--out", tmp_path / "out"))[0]


def test_verify_answers_for_every_file_and_fails_if_one_does(played, tmp_path):
    good = Path(played["result_file"])
    text = good.read_text(encoding="utf-8")
    forged = written(tmp_path, text.replace('"winner": "attacker"', '"winner": "draw"', 1), "a")
    cut = written(tmp_path, text[:500], "b")
    chat = written(tmp_path, played["chat_code"], "c")
    assert run("verify", good, chat).exit_code == 0
    result = run("verify", forged, cut, good, "--json")
    assert result.exit_code == 1
    assert [line["status"] for line in lines(result)] == ["differs", "refused", "verified"]


def test_verify_does_not_pass_an_empty_folder(tmp_path):
    result = run("verify", tmp_path)
    assert (result.exit_code, result.stderr) == (1, "No result was found.\n")


def test_verify_and_report_mention_a_defaulted_ending(tmp_path):
    path = written(tmp_path, FIELD.partition("  ending")[0])
    (line,) = lines(run("play", path, "--auto", "--json", "--out", tmp_path / "out"))
    chat = written(tmp_path, line["chat_code"], "chat.txt")
    for arguments in (("verify", tmp_path / "out"), ("report", tmp_path / "out"), ("verify", chat)):
        assert "Nobody entered the ending" in run(*arguments).stdout


@pytest.mark.parametrize("form", ["text", "markdown", "csv", "html", "json"])
def test_every_format_repeats_the_check_code(played, tmp_path, form):
    result = run("report", tmp_path / "out", "--format", form)
    assert (result.exit_code, result.stderr) == (0, "")
    assert played["check_code"] in result.stdout


def test_report_reads_a_chat_from_standard_input_and_fails_on_a_problem(played):
    code = played["chat_code"]
    result = run("report", "-", "--format", "json", stdin=f"{code[:90]}\n{code}")
    report = json.loads(result.stdout)
    assert (result.exit_code, len(report["battles"])) == (1, 1)
    assert [problem["kind"] for problem in report["problems"]] == ["damaged-code"]


def test_a_report_written_among_the_results_is_not_read_as_one(played, tmp_path):
    out = tmp_path / "out" / "report.txt"
    texts = []
    for _ in range(2):
        assert run("report", tmp_path / "out", "--out", out, "--lang", "de").exit_code == 0
        texts.append(out.read_text(encoding="utf-8"))
    assert texts[0] == texts[1]
    assert texts[0].startswith("Rundenbericht")


def test_check_tells_the_kinds_apart_and_prints_the_odds(tmp_path):
    result = run("check", CAMPAIGN, HOUSE, written(tmp_path, FIELD))
    assert result.exit_code == 0
    for words in ("campaign file is in", "battle file is in", "6  14%  Hail", "Björn: Points"):
        assert words in result.stdout


def test_check_goes_on_after_a_fault(tmp_path):
    written(tmp_path, FIELD.replace("skaven", "skavn"), "a.yaml")
    written(tmp_path, "equipment:\n  ram: {price: -1}", "b.yaml")
    written(tmp_path, FIELD, "c.yaml")
    result = run("check", tmp_path)
    assert result.exit_code == 1
    assert "a.yaml, line 4" in result.stderr
    assert "b.yaml, line 2" in result.stderr
    assert "c.yaml: The battle file is in order" in result.stdout


def test_check_warns_of_house_tables_that_the_players_will_not_get(home):
    written(home / "house-tables", "forfeit_payout: 200", "ours.yaml")
    assert "the players lack them" in run("check", CAMPAIGN).stdout


def test_a_rounds_message_does_as_well_as_its_campaign_file(tmp_path):
    message = Path(__file__).parent.parent / "old_files" / "round-1" / "message.txt"
    assert "The campaign file is in order." in run("check", message).stdout
    battle = written(tmp_path, "attacker: Mia\ndefender: Björn")
    (result,) = lines(run("play", battle, "--campaign", message, "--auto", "--json"))
    chat = written(tmp_path, result["chat_code"], "chat.txt")
    report = json.loads(run("report", chat, "--campaign", message, "--format", "json").stdout)
    assert [one["territory_name"] for one in report["battles"]] == ["Nebelfurt"]
