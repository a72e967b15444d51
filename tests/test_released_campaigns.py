"""The campaigns in `old_files/2` open with the figures that their GM saw."""

import json
import shutil
from collections import Counter
from pathlib import Path

import pytest

import battle_assistant
from battle_assistant.exchange.outgoing import OutgoingRound
from battle_assistant.exchange.round_report.fields import report_fields
from battle_assistant.exchange.standing import Standing, season_fields
from battle_assistant.files.documents import Document
from battle_assistant.season.edits import changed
from battle_assistant.session.campaign_sources import chronicle_in
from battle_assistant.session.open_campaign import OpenCampaign
from battle_assistant.session.round_desk import RoundDesk
from battle_assistant.storage.backup import RECEIVED_INDEX, restore_backup
from tests.storage.folders import put

VERSION_2 = Path(__file__).parent / "old_files" / "2"
FOLDERS = {
    "Sturmmark": "season",
    "Grenzlande": "by-hand",
    "Herbstturnier": "by-hand",
    "Probelauf": "by-hand",
}
# What `figures.json` lacks, as its reports left out what the season did without a result.
UNFOUGHT = {
    1: [("Sternwarte", None, "Jan"), ("Furt", None, "Mia")],
    2: [("Kuppe", "Olaf", "Rüdiger")],
}
FORFEIT = {2: {"Jan": 200}}  # As its house tables say.
# It announced this conquest after a forfeit, and the season never made it.
NEVER_MADE = ("Tannicht", "Ute", "Jan")


def figures(name):
    return json.loads((VERSION_2 / FOLDERS[name] / "figures.json").read_bytes())[name]


def opened(home, name):
    return OpenCampaign(home / "campaigns" / figures(name)["file"])


def copied(home, name):
    return opened(shutil.copytree(VERSION_2 / FOLDERS[name], home), name)


def collected(home, campaign, number):
    return RoundDesk(home, campaign.filing, number).collected(campaign.course)


def pairings(campaign, number):
    file = OutgoingRound(campaign.chronicle, campaign.course.round(number)).file
    setups = (file.setup_for(one.stated) for one in file.pairings)
    return [
        {k: one[k] for k in ("territory", "attacker", "defender") if k in one} for one in setups
    ]


def moves(transfers):
    return Counter((one["territory"], one["from"], one["to"]) for one in transfers)


def check_report(report, then, number, is_season):
    keys = ("attacker", "defender", "winner", "check_code", "status", "revision", "replaces")
    battles = [
        {"territory": one["territory_name"], **{key: one[key] for key in (*keys, "accepted")}}
        for one in report["battles"]
    ]
    assert sorted(battles, key=lambda one: one["attacker"]) == sorted(
        then["battles"], key=lambda one: one["attacker"]
    )
    scores = {
        player: {key: one[key] for key in ("wins", "draws", "losses")}
        for player, one in report["players"].items()
    }
    assert scores == then["players"]
    assert [one["kind"] for one in report["problems"]] == then["problems"]
    points, conquests = then["resource_points"], moves(then["territories"])
    if is_season:
        points = points | FORFEIT.get(number, {})
        conquests += Counter(UNFOUGHT.get(number, ()))
        del conquests[NEVER_MADE]
    assert report["resource_points"] == points
    # A claim that the GM has confirmed is listed among the territories.
    assert moves([*report["territories"], *report["claims"]]) == conquests + moves(then["claims"])


def released_fields(now, then):
    """Further fields may have come since."""
    return {key: now[key] for key in then}


def check_standings(campaign):
    for number, then in figures("Sturmmark")["standings"].items():
        findings = campaign.course.findings(int(number))
        standing = Standing(Document("", {}), campaign.course, int(number), findings)
        assert released_fields(season_fields(standing), then) == then


def check_figures(home, campaign):
    then = figures(campaign.chronicle.name)
    assert (campaign.chronicle.system, campaign.is_deleted) == (then["system"], then["deleted"])
    assert [str(one.number) for one in campaign.course.rounds if one.number] == [*then["rounds"]]
    for number, shown in then["rounds"].items():
        results = collected(home, campaign, int(number))
        assert pairings(campaign, int(number)) == shown["pairings"]
        assert results.entries() == campaign.chronicle.round(int(number))
        report = report_fields(results.report)
        check_report(report, shown["report"], int(number), "standings" in then)
    if "standings" in then:
        check_standings(campaign)


def contents(home):
    """Without the index of received files, which only saves time."""
    files = (one for one in home.rglob("*") if one.is_file() and one.name != RECEIVED_INDEX)
    return {one: one.read_bytes() for one in files}


@pytest.mark.parametrize("name", FOLDERS)
def test_a_stored_campaign_shows_its_figures_and_looking_writes_nothing(home, name):
    shutil.copytree(VERSION_2 / FOLDERS[name], home)
    put(home, "received/no-campaign/cut.battle.json", '{"format": ')
    before = contents(home)
    check_figures(home, opened(home, name))
    assert contents(home) == before


@pytest.mark.parametrize("name", FOLDERS)
def test_the_figures_outlast_the_first_step_and_its_undo(home, name):
    campaign = copied(home, name)
    campaign.change(changed(campaign.chronicle, last_round=9), "Last round")
    check_figures(home, again := opened(home, name))
    again.undo()
    check_figures(home, opened(home, name))


def test_the_backup_brings_every_campaign_back_with_its_figures(home):
    assert restore_backup(home, (VERSION_2 / "backup.zip").read_bytes(), "backup.zip").faults == []
    for name in FOLDERS:
        check_figures(home, opened(home, name))


@pytest.mark.parametrize("is_hidden", [True, False])
def test_a_file_that_was_hidden_from_a_round_stays_out_of_it(home, is_hidden):
    hidden = shutil.ignore_patterns(*(() if is_hidden else [".taken-out-*"]))
    shutil.copytree(VERSION_2 / "by-hand", home, ignore=hidden)
    battles = opened(home, "Grenzlande").course.round(2).battles
    assert [one.is_awaited for one in battles if one.id.territory == "Rabenfeld"] == [is_hidden]


@pytest.mark.parametrize("name", ["Grenzlande", "Herbstturnier"])
def test_the_standings_by_hand_are_the_sum_of_the_rounds_reports(home, name):
    reports = [one["report"] for one in figures(name)["rounds"].values()]
    tallies = copied(home, name).course.rounds[-1].after
    assert {one.player for one in tallies} == reports[0]["players"].keys()
    for one in tallies:
        played = [report for report in reports if one.player in report["players"]]
        for key in ("wins", "draws", "losses"):
            assert getattr(one, key) == sum(it["players"][one.player][key] for it in played)
        assert one.resource_points == sum(it["resource_points"][one.player] for it in played)


def test_the_exported_season_gives_its_standings_on_the_command_line():
    for number, then in figures("Sturmmark")["standings"].items():
        file = VERSION_2 / "season-export.yaml"
        standing = battle_assistant.season_standing(file, after_round=int(number))
        assert released_fields(standing, then) == then


@pytest.mark.parametrize("name", ["Sturmmark", "Grenzlande"])
def test_an_export_is_taken_over_with_its_pairings_and_outcomes(home, name):
    text = (VERSION_2 / f"{FOLDERS[name]}-export.yaml").read_text(encoding="utf-8")
    campaign = OpenCampaign.create(home, chronicle_in(text, "export"))
    for number, shown in figures(name)["rounds"].items():
        assert pairings(campaign, int(number)) == shown["pairings"]
    if name == "Sturmmark":
        check_standings(campaign)
    else:
        # Its results were files beside it, so it has only the outcomes from paper.
        points = {one.player: one.resource_points for one in campaign.course.world() if one.wins}
        assert points == {"Björn": 50, "Mia": 75}
