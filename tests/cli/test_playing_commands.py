"""`play`, `roll` and `odds`."""

import json

from tests.cli.commands import CAMPAIGN, FIELD, HOUSE, lines, run, written

SIEGE = """\
territory: capital
attacker: {player: Ute, faction: skaven, points: 1000, war_machines: {cannon: 1}}
defender: {player: Jan, faction: dwarfs, points: 1000, war_machines: {cannon: 1}}
"""


def test_each_file_gives_one_line_in_order_whatever_becomes_of_it(tmp_path):
    texts = [FIELD, FIELD.replace("  winds: [3]\n", ""), FIELD.replace("[3]", "[7]")]
    paths = [written(tmp_path, text, f"{number}.yaml") for number, text in enumerate(texts)]
    result = run("play", *paths, tmp_path / "none.yaml", "--json", "--out", tmp_path / "out")
    finished, waiting, refused, absent = lines(result)
    assert result.exit_code == 1
    assert (finished["status"], finished["scenario"]) == ("finished", "open-battle")
    assert (finished["winner"], finished["territory"]) == ("attacker", "conquered")
    assert (waiting["status"], waiting["waiting_for"]) == ("waiting", "winds")
    assert (refused["status"], absent["status"]) == ("refused", "refused")
    assert "line 9" in refused["message"]
    (file,) = (tmp_path / "out").iterdir()
    assert json.loads(file.read_bytes())["summary"].items() <= finished.items()


def test_a_seed_repeats_the_dice_in_any_language(tmp_path):
    arguments = ("play", written(tmp_path, SIEGE), "--auto", "--json", "--seed")
    assert run(*arguments, 1).stdout == run("--lang", "de", *arguments, 1).stdout
    assert len({run(*arguments, seed).stdout for seed in range(3)}) > 1


def test_an_answer_that_is_never_asked_for_is_a_warning(tmp_path):
    result = run("play", written(tmp_path, FIELD + "  butchery: [1, 1, 1, 1]\n"))
    assert result.exit_code == 0
    assert "line 13: answers.butchery: This battle never asks for it" in result.stderr


def test_a_campaign_file_fills_in_a_battle_file_and_the_result_verifies(tmp_path):
    path = written(tmp_path, "attacker: mia\ndefender: Björn\nanswers: {ending: defender-absent}")
    (line,) = lines(run("play", path, "--campaign", CAMPAIGN, "--json", "--out", tmp_path / "out"))
    assert line["resource_points"] == {"attacker": 150, "defender": 0}
    assert line["result_file"].endswith("Grenzlande-R3-Mia-Björn-Nebelfurt.battle.json")
    result = run("verify", line["result_file"], "--campaign", CAMPAIGN)
    assert (result.exit_code, line["check_code"] in result.stdout) == (0, True)


def test_roll_reads_real_dice_and_german_names():
    (line,) = lines(run("roll", "Wetter", "--dice", "3,4", "--json"))
    assert (line["total"], line["row"]) == (7, "thunderstorm")
    impossible, misspelt = run("roll", "weather", "--dice", "3,7"), run("roll", "wether")
    assert (impossible.exit_code, "no face “7”" in impossible.stderr) == (1, True)
    assert (misspelt.exit_code, "“wether”" in misspelt.stderr) == (2, True)


def test_odds_are_exact_fractions(tmp_path):
    (odds,) = lines(run("odds", written(tmp_path, SIEGE), "--json"))
    # Two dice that each breach with 1/6 x 1/2.
    assert odds["breaches"] == {"0": "121/144", "1": "11/72", "2": "1/144"}
    assert odds["defender_kills"]["0"] == "25/36"


def test_play_roll_and_odds_use_the_users_house_tables(home, tmp_path):
    written(home / "house-tables", HOUSE.read_text(encoding="utf-8"), "ours.yaml")
    path = written(tmp_path, FIELD.replace("[2, 2]", "[3, 3]"))
    assert lines(run("play", path, "--json"))[0]["weather"] == "hail"
    assert lines(run("roll", "weather", "--dice", "3,3", "--json"))[0]["row"] == "hail"
    assert lines(run("odds", path, "--json"))[0]["tables"]["weather"]["hail"] == "5/36"


def test_broken_house_tables_are_refused_and_never_skipped(home, tmp_path):
    path = written(tmp_path, FIELD)
    run("play", path, "--out", tmp_path / "out")
    written(home / "house-tables", "forfeit_payout: lots", "ours.yaml")
    for arguments in (("play", path), ("roll", "winds"), ("report", tmp_path / "out")):
        result = run(*arguments)
        assert (result.exit_code, result.stdout) == (1, "")
        assert "ours.yaml, line 1" in result.stderr


def test_a_roll_tells_the_effects_that_its_rows_text_leaves_out():
    assert "20 + 1D6" in run("roll", "weather", "--dice", "5,5").stdout
    assert "Favoured lores (+1)" in run("roll", "winds", "--dice", "2").stdout
