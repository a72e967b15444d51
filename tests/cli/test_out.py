"""`--out` destroys nothing, and a report leaves nothing out in silence."""

import json
import os
from functools import partial
from pathlib import Path

import pytest

from tests.cli.commands import CAMPAIGN, FIELD, HOUSE, lines, run, written

NOT_OURS = "Only the app's own, unchanged output"
FORMS = ["text", "markdown", "csv", "html", "json"]
LATER = FIELD.replace("round: 3", "round: 4")
SEASON = """\
name: Ostmark
realms:
  - {player: Ute, faction: skaven, capital: Bau}
  - {player: Jan, faction: dwarfs, capital: Halle}
territories:
  - {name: Bau, type: capital, owner: Ute}
  - {name: Halle, type: capital, owner: Jan}
  - {name: Aue, type: plains, owner: Jan}
rounds:
  - round: 1
    orders:
      Ute: [{points: 925, action: attack, target: Aue}]
      Jan: [{points: 1000, action: defend, target: Aue}]
"""
CLOSED = "  - round: 1\n  - round: 2"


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


def refused(out, *command, option="--out"):
    before = Path(out).read_bytes()
    result = run(*command, option, out, "--lang", "en")
    assert (result.exit_code, Path(out).read_bytes()) == (1, before)
    return result.stderr


@pytest.mark.parametrize(
    "out", ["in/a.battle.json", "in/../in/chat.txt", "in/notes.txt", "campaign.yaml"]
)
def test_a_report_overwrites_none_of_its_inputs(folder, out):
    assert NOT_OURS in refused(out, "report", "in", "--campaign", "campaign.yaml")


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege")
@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_an_input_is_known_through_a_link(folder, link):
    link("in/notes.txt", "report.txt")
    assert NOT_OURS in refused("report.txt", "report", "in")
    link("battle.yaml", "page.html")
    assert NOT_OURS in refused("page.html", "sheet", "battle.yaml")


@pytest.mark.parametrize("command", [("report", "in/chat.txt"), ("sheet", "battle.yaml")])
@pytest.mark.parametrize(
    "out", ["in/a.battle.json", "elsewhere.txt", "campaign.txt", "house.yaml", "in/notes.txt"]
)
def test_the_users_files_stay_even_if_they_are_not_read(folder, command, out):
    assert NOT_OURS in refused(out, *command)


def test_play_does_not_take_a_file_for_its_folder(folder):
    assert "A file is in the way" in refused("in/a.battle.json", "play", "battle.yaml")


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize("form", FORMS)
def test_a_report_replaces_the_earlier_one(folder, form, language):
    assert run("report", "in", "--out", "in/r", "--format", form, "--lang", language).exit_code == 0
    assert run("report", *Path("in").glob("[acr]*"), "--out", "in/r", "--lang", "en").exit_code == 0
    assert Path("in/r").read_text("utf-8").startswith("Round report")


def test_a_report_into_which_a_code_was_pasted_stays(folder):
    run("report", "in", "--out", "in/r")
    written(folder, Path("in/r").read_text("utf-8") + Path("elsewhere.txt").read_text(), "in/r")
    assert NOT_OURS in refused("in/r", "report", "in")


def test_a_sheet_replaces_the_earlier_one(folder):
    for source in ("in/a.battle.json", "battle.yaml", "in/a.battle.json"):
        assert run("sheet", source, "--out", "page.html").exit_code == 0


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize("form", FORMS)
def test_a_report_stays_for_another_round_another_kind_and_added_notes(folder, form, language):
    run("play", written(folder, LATER, "later.yaml"), "--out", "later")
    run("report", "in", "--out", "r", "--format", form, "--lang", language)
    assert NOT_OURS in refused("r", "report", "later")
    assert NOT_OURS in refused("r", "sheet", "battle.yaml")
    with Path("r").open("a", encoding="utf-8") as report:
        report.write("\nJan owes Ute a beer.\n")
    assert NOT_OURS in refused("r", "report", "in")


@pytest.mark.parametrize("form", FORMS)
def test_a_report_without_results_gives_way_to_one_with_them(folder, form):
    Path("none").mkdir()
    for source in ("none", "in"):
        assert run("report", source, "--out", "r", "--format", form).exit_code == 0
    assert "Ute" in Path("r").read_text("utf-8")


def test_notes_that_begin_like_a_report_stay(folder):
    written(folder, "Round report\n- ask Jan for his\n", "r")
    assert NOT_OURS in refused("r", "report", "in")


@pytest.mark.parametrize("language", ["de", "en"])
def test_a_sheet_stays_for_another_round_and_for_a_report(folder, language):
    run("sheet", "battle.yaml", "--out", "page.html", "--lang", language)
    assert NOT_OURS in refused("page.html", "sheet", written(folder, LATER, "later.yaml"))
    assert NOT_OURS in refused("page.html", "report", "in", "--format", "html")


def pairings(folder, season=SEASON):
    run("season", written(folder, season, "season.yaml"), "--pairings", "round.yaml")
    return Path("round.yaml").read_text("utf-8")


def test_pairings_follow_the_seasons_entries(folder):
    assert "925" in pairings(folder)
    assert "925" not in pairings(folder, SEASON.replace("925", "950"))


def test_pairings_too_large_for_yaml_are_replaced_too(folder, monkeypatch):
    monkeypatch.setattr(
        "battle_assistant.exchange.outgoing.file_text", partial(json.dumps, indent=1)
    )
    assert "925" in pairings(folder)
    assert "925" not in pairings(folder, SEASON.replace("925", "950"))
    assert run("check", "round.yaml").exit_code == 0


def test_pairings_without_a_checksum_are_replaced_if_nothing_is_lost(folder):
    whole = pairings(folder)
    written(folder, whole.partition("\n")[2], "round.yaml")
    assert pairings(folder) == whole


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: text + "accept: [ABCD-EFGH]\n",
        lambda text: text.replace("925", "950"),
        lambda text: text.replace("925", "950").partition("\n")[2],
        lambda text: text.partition("pairings:")[0],
        lambda _: "name: Ostmark\nround: 1\nplayers: [{name: Ute}, {name: Jan}]\n",
        lambda _: "name: Ostmark\nround: 1\nplayers:\n- name: Ute\n- name: Jan\n",
    ],
)
def test_a_campaign_file_that_the_gm_wrote_or_edited_stays(folder, edit):
    written(folder, edit(pairings(folder)), "round.yaml")
    assert NOT_OURS in refused("round.yaml", "season", "season.yaml", option="--pairings")


@pytest.mark.parametrize("other", [("Ostmark", "Südmark"), ("  - round: 1", CLOSED)])
def test_the_pairings_of_another_season_or_round_stay(folder, other):
    pairings(folder)
    written(folder, SEASON.replace(*other), "season.yaml")
    assert NOT_OURS in refused("round.yaml", "season", "season.yaml", option="--pairings")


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
