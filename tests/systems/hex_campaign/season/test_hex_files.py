"""A hex campaign's file: telling it from other kinds, its faults, and the `map` command."""

import pytest

from battle_assistant.exchange.checking import kind_of
from battle_assistant.exchange.gm_files.season_files import read_season, season_text
from battle_assistant.files.documents import parse_document
from battle_assistant.files.yaml_writer import file_text
from battle_assistant.rulebooks.campaigns import season_of
from battle_assistant.season.by_hand.chronicle import PairedChronicle
from battle_assistant.session.campaign_sources import chronicle_in
from battle_assistant.session.open_campaign import OpenCampaign
from battle_assistant.systems.hex_campaign.season.chronicle import HexChronicle
from tests.cli.commands import lines, run, written
from tests.presenters.hex_campaign.table import EXAMPLE
from tests.systems.hex_campaign.season.field import A, campaign, move

NEW = ("map", "--new", "hex-campaign", "--players")


@pytest.mark.parametrize(
    ("chronicle", "kind"),
    [
        (HexChronicle(name="Leer"), "hex-campaign"),
        (
            PairedChronicle(name="Leer", system="hex-campaign", setup={"quick_rule": True}),
            "by-hand",
        ),
    ],
)
def test_an_empty_campaign_keeps_its_kind(home, chronicle, kind):
    assert season_of(OpenCampaign.create(home, chronicle).chronicle).id == kind
    text = season_text(chronicle) + "rounds: []\n" * (kind == "by-hand")
    assert season_of(chronicle_in(text, "export.yaml")).id == kind


def test_a_campaign_file_of_one_round_is_no_season():
    text = "name: Liga\nsystem: hex-campaign\nquick_rule: yes\nplayers: [Ute, Jan]\n"
    assert kind_of(parse_document(text, "round.yaml")) == "campaign"
    assert kind_of(parse_document(EXAMPLE.partition("rounds:")[0], "typed.yaml")) == "season"


def test_an_export_reads_back_with_its_switches_at_the_top():
    chronicle = chronicle_in(EXAMPLE.replace("siege_rules: no", "siege_rules: ja"), "typed.yaml")
    exported = parse_document(season_text(chronicle), "export.yaml")
    assert read_season(exported)[0] == chronicle
    assert (chronicle.as_json()["siege_rules"], "setup" in exported.mapping) == (True, False)


def test_taking_a_campaign_over_keeps_the_rounds_that_wait_for_an_outcome():
    content = campaign([move("Klaue", A, A, A, A)], [move("Gruft", A)])
    assert len(chronicle_in(file_text(content), "typed.yaml").round(2).moves) == 1


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("grid: hex", "grid: square", "played on hexes"),
        ("A3: {terrain: lake}", "Z3: {terrain: lake}", "outside the map"),
        ("terrain: swamp", "terrain: swmp", "swamp"),
        ("army: undead", "army: undaed", "undead"),
        ("edge: south", "edge: west", "north"),
        ("name: Knochen", "name: klaue", "listed twice"),
        ("facing: south-west", "facing: west", "west"),
        ("quick_rule: no", "quick_rule: perhaps", "perhaps"),
        ("[ahead, left, ahead, ahead]", "[ahead, back]", "back"),
        ("winner: attacker", "winner: Jan", "attacker"),
        ("points: 4000", "points: viele", "viele"),
    ],
)
def test_a_fault_is_told_with_its_line(tmp_path, right, wrong, cause):
    line = EXAMPLE[: EXAMPLE.index(right)].count("\n") + 1
    done = run("season", written(tmp_path, EXAMPLE.replace(right, wrong)))
    assert (done.exit_code, f"line {line}" in done.stderr, cause in done.stderr) == (1, True, True)


def test_a_new_map_is_ready_for_round_1_and_follows_from_its_seed(tmp_path):
    files = [tmp_path / folder / "new.yaml" for folder in "abc"]
    for file, seed in zip(files, "112", strict=True):
        file.parent.mkdir()
        assert run(*NEW, 2, "--seed", seed, "--out", file).exit_code == 0
    first, same, other = (file.read_text(encoding="utf-8") for file in files)
    assert first == same != other
    [found] = lines(run("season", files[0], "--json"))
    assert (found["round"], found["problems"], len(found["detachments"])) == (0, [], 8)
    assert "two players" in run(*NEW, 3, "--out", tmp_path / "three.yaml").stderr


def test_a_new_season_starts_on_an_earlier_map(tmp_path):
    earlier, new = written(tmp_path, EXAMPLE), tmp_path / "new.yaml"
    assert run("map", "--from", earlier, "--out", new).exit_code == 0
    assert chronicle_in(new.read_text("utf-8"), "").map == chronicle_in(EXAMPLE, "").map
    assert run("season", new).exit_code == 0


def test_the_map_shows_each_detachment_with_its_facing(tmp_path):
    file = written(tmp_path, EXAMPLE)
    assert "J1↑" in run("map", file, "--round", 1).stdout
    assert "J1↗" in run("map", file).stdout
