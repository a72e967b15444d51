"""`--out` destroys nothing, and a report leaves nothing out in silence."""

import json
import os
from pathlib import Path

import pytest

from tests.cli.commands import CAMPAIGN, FIELD, HOUSE, lines, run, written


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A round's files, with the results in `in`."""
    monkeypatch.chdir(tmp_path)
    (line,) = lines(run("play", written(tmp_path, FIELD), "--json", "--out", "in"))
    Path(line["result_file"]).rename("in/a.battle.json")
    for name in ("in/chat.txt", "elsewhere.txt"):
        written(tmp_path, line["chat_code"], name)
    written(tmp_path, "Bring dice.", "in/notes.txt")
    for name in ("campaign.yaml", "campaign.txt"):
        written(tmp_path, CAMPAIGN.read_text("utf-8"), name)
    written(tmp_path, HOUSE.read_text("utf-8"), "house.yaml")
    return tmp_path


def refused(out, *command):
    before = Path(out).read_bytes()
    result = run(*command, "--out", out)
    assert (result.exit_code, Path(out).read_bytes()) == (1, before)
    return result.stderr


@pytest.mark.parametrize(
    "out", ["in/a.battle.json", "in/../in/chat.txt", "in/notes.txt", "campaign.yaml"]
)
def test_a_report_overwrites_none_of_its_inputs(folder, out):
    assert "made from" in refused(out, "report", "in", "--campaign", "campaign.yaml")


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege")
@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_an_input_is_known_through_a_link(folder, link):
    link("in/notes.txt", "report.txt")
    assert "made from" in refused("report.txt", "report", "in")
    link("battle.yaml", "page.html")
    assert "made from" in refused("page.html", "sheet", "battle.yaml")


@pytest.mark.parametrize("command", [("report", "in/chat.txt"), ("sheet", "battle.yaml")])
@pytest.mark.parametrize("out", ["in/a.battle.json", "elsewhere.txt", "campaign.txt", "house.yaml"])
def test_results_and_campaign_files_stay_even_if_they_are_not_read(folder, command, out):
    assert "may hold results" in refused(out, *command)


def test_play_does_not_take_a_file_for_its_folder(folder):
    assert "A file is in the way" in refused("in/a.battle.json", "play", "battle.yaml")


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize("form", ["text", "markdown", "csv", "html", "json"])
def test_a_report_replaces_the_earlier_one(folder, form, language):
    assert run("report", "in", "--out", "in/r", "--format", form, "--lang", language).exit_code == 0
    assert run("report", *Path("in").glob("[acr]*"), "--out", "in/r", "--lang", "en").exit_code == 0
    assert Path("in/r").read_text("utf-8").startswith("Round report")


def test_a_report_into_which_a_code_was_pasted_stays(folder):
    run("report", "in", "--out", "in/r")
    written(folder, Path("in/r").read_text("utf-8") + Path("elsewhere.txt").read_text(), "in/r")
    assert "made from" in refused("in/r", "report", "in")


def test_a_sheet_replaces_the_earlier_one(folder):
    for source in ("in/a.battle.json", "battle.yaml", "in/a.battle.json"):
        assert run("sheet", source, "--out", "page.html").exit_code == 0


def test_hidden_files_are_listed_and_a_hidden_result_is_a_problem(folder):
    written(folder / "in" / ".trash", "old", "b.battle.json")
    written(folder / "in", "a placeholder", ".c.battle.json.icloud")
    report = json.loads(run("report", "in", "--format", "json").stdout)
    assert [Path(name).name for name in report["skipped"]] == [".trash", "notes.txt"]
    (problem,) = report["problems"]
    assert ".c.battle.json.icloud: This file is hidden or not downloaded" in problem["message"]
    assert "notes.txt holds no result" in run("verify", "in").stderr


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege")
def test_a_linked_folder_is_read_and_a_dead_link_is_named(folder):
    (folder / "round").mkdir()
    for name, target in {"sent": "in", "loop": "round", "gone": "nowhere"}.items():
        (folder / "round" / name).symlink_to(folder / target)
    report = json.loads(run("report", "round", "--format", "json").stdout)
    assert len(report["battles"]) == 1
    (problem,) = report["problems"]
    assert "gone: There is no such file" in problem["message"]
