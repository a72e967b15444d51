import json
import subprocess
import sys

import pytest
import yaml

import battle_assistant
from battle_assistant.exchange.gm_files.season_files import read_season, season_text
from battle_assistant.files.documents import parse_document
from battle_assistant.files.folders import shipped
from tests.cli.commands import lines, run, written
from tests.systems.mighty_realms.season.realms import (
    attack,
    battle,
    chronicle,
    content,
    defend,
    land,
    outgoing,
    season,
)

EXAMPLE = shipped("examples") / "season.yaml"
TEXT = EXAMPLE.read_text(encoding="utf-8")
BLADE = "griffon-blade"
DICE = {"scenario": [3, 4], "weather": [2, 2], "winds": [3], "first_turn": [5, 2]}


def saved(folder, *rounds, **more):
    return written(folder, json.dumps(content(*rounds, **more)), "season.json")


def test_the_example_stands_as_the_rules_say():
    done = run("season", EXAMPLE, "--json")
    (standing,) = lines(done)
    assert (done.exit_code, standing["round"], standing["problems"]) == (0, 1, [])
    assert standing["realms"]["Ute"] == {
        "resource_points": 200 - 25 + 100 + 25 + 50,
        "army_pool": 2000,
        "army_limit": 1025,
        "victory_points": 4 + 5 + 5,
        "capital_lost": False,
        "territories": ["Moorhof", "Rattenfels", "Tannicht", "Wolfsgrube"],
        "upgrades": [],
        "artefacts": ["talisman-of-ulric"],
        "faction": "skaven",
        "place": 1,
        "out": False,
    }
    assert standing["territories"]["Wolfsgrube"] == {"type": "hills", "owner": "Ute"}
    assert battle_assistant.season_standing(EXAMPLE) == standing
    assert (
        battle_assistant.season_standing(EXAMPLE, after_round=0)["realms"]["Ute"]["resource_points"]
        == 175
    )


def test_a_standing_alone_loads_nothing_that_reads_results():
    script = f"""
import sys
from battle_assistant.cli import commands
commands(["season", {str(EXAMPLE)!r}], standalone_mode=False)
sys.exit("battle_assistant.exchange.results" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=False)
    assert (done.returncode, b"Westmark" in done.stdout) == (0, True)


def test_a_problem_names_its_line_in_the_users_language_and_sets_the_exit_status(tmp_path):
    file = written(tmp_path, TEXT.replace("points: 1100", "points: 1101"))
    line = TEXT[: TEXT.index("points: 1100")].count("\n") + 1
    done = run("season", file, "--lang", "de")
    assert done.exit_code == 1
    assert f"Runde 2, Zeile {line}: Jan, Armee 1: Diese Armee darf höchstens 1100" in done.stdout
    assert run("season", file, "--round", 1).exit_code == 0
    assert (run("check", file).exit_code, run("check", EXAMPLE).exit_code) == (1, 0)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("type: village", "type: vilage", "Did you mean “village”?"),
        ("type: village, owner: Mia", "type: village, owner: Miah", "Did you mean “Mia”?"),
        ("capital: Auerstadt", "capital: Weiler", "not listed as a capital"),
        ("name: Sternwarte", "name: weiler", "listed twice"),
        ("round: 2 ", "round: 3 ", "Round 2 must come here"),
        ("{Ute: 6}", "{Ute: 7}", "more than 6"),
        ("from: Mia", "form: Mia", "Did you mean “from”?"),
        ("last_round: 7", "house_tables: {season: {start: {rp: 1}}}", "not known here"),
        ("last_round: 7", "rulings: {undecided: maybe}", "not known here"),
    ],
)
def test_a_faulty_file_is_refused_with_its_line(tmp_path, old, new, cause):
    with pytest.raises(battle_assistant.InputError) as caught:
        battle_assistant.season_standing(written(tmp_path, TEXT.replace(old, new)))
    assert cause in str(caught.value)
    assert caught.value.line == TEXT[: TEXT.index(old)].count("\n") + 1


@pytest.mark.parametrize(("number", "cause"), [(2, "not closed yet"), (9, "no round 9")])
def test_only_a_closed_round_has_a_standing(number, cause):
    done = run("season", EXAMPLE, "--round", number)
    assert (done.exit_code, cause in done.stderr) == (1, True)


def test_an_exported_season_reads_the_same_whatever_its_names():
    names = ["Hex #12", "No", "007", "„Aue“", "a: b", "null", "Süd, Ost"]
    entries = {"builds": {"Ute": {"territories": [{"name": "007", "allowed": "Ja: klar"}, "No"]}}}
    original = chronicle(entries, lands=[land(name, neighbours=names[:2]) for name in names])
    assert read_season(parse_document(season_text(original), "export"))[0] == original


def test_the_pairings_carry_all_that_the_season_knows():
    orders = {
        "Ute": [attack("Berg Jan", 900, artefact=BLADE), attack("Berg Mia", 600), defend()],
        "Jan": [defend("Berg Jan", 2000)],
        "Mia": [attack("Berg Ute"), defend(), defend("Berg Mia")],
    }
    lands = [land("Burg Jan", "capital", "Mia"), land("Turm", "wizard-tower", "Ute")]
    realms = {"Ute": {"artefacts": [BLADE], "upgrades": ["temple"]}}
    course = season({"orders": orders, "closed": False}, lands=lands, realms=realms)
    campaign = outgoing(course, 1).file
    first, second = (
        campaign.rules.read_setup(campaign.setup_for(p.stated)) for p in campaign.pairings
    )
    ute = first.attacker
    assert (ute.points, ute.artefact, ute.upgrades, ute.wizard_tower) == (
        900,
        BLADE,
        ("temple",),
        True,
    )
    assert (first.defender.capital_lost, first.defender.reserve) == (True, False)
    assert (second.attacker.artefact, second.defender.reserve) == (None, True)


def test_secret_orders_leave_no_trace_in_the_rounds_file():
    more = {"realms": {"Ute": {"artefacts": [BLADE]}}}
    secret = season(battle(None, closed=False, secret=True), **more)
    assert outgoing(secret, 1).text == outgoing(season({"closed": False}, **more), 1).text


def test_pairings_replace_their_earlier_version_and_nothing_else(tmp_path):
    file, out = written(tmp_path, TEXT), tmp_path / "round.yaml"
    assert [run("season", file, "--pairings", out).exit_code for _ in range(2)] == [0, 0]
    attacker = yaml.safe_load(out.read_bytes())["pairings"][0]["attacker"]
    assert ([*attacker], attacker["ally"]["points"]) == (["player", "points", "ally"], 525)
    assert run("season", file, "--pairings", file).exit_code == 1
    assert file.read_text(encoding="utf-8") == TEXT


def fight(folder, earlier, place, answers, **attacker):
    """Writes the result of Ute's attack in the round after the `earlier` ones."""
    file = saved(
        folder, *earlier, battle(None, place, closed=False), lands=[land("Au", owner="Jan")]
    )
    (folder / "round.yaml").unlink(missing_ok=True)
    run("season", file, "--results", folder / "results", "--pairings", folder / "round.yaml")
    given = {"attacker": {"player": "Ute", **attacker}, "defender": "Jan", "answers": answers}
    options = ["--campaign", folder / "round.yaml", "--out", folder / "results", "--json"]
    return lines(run("play", written(folder, json.dumps(given)), *options))[0]


def test_results_of_several_rounds_are_checked_against_their_own_pairings(tmp_path):
    fight(tmp_path, [], "Berg Jan", {**DICE, "ending": "defender-conceded"})
    second = fight(tmp_path, [battle(None)], "Au", {"ending": "defender-absent"})
    file = saved(tmp_path, battle(None), battle(None, "Au"), lands=[land("Au", owner="Jan")])
    chat = written(tmp_path, second["chat_code"], "chat.txt")
    done = run("season", file, "--results", *(tmp_path / "results").iterdir(), chat, "--json")
    ute = lines(done)[0]["realms"]["Ute"]
    assert (done.exit_code, ute["resource_points"]) == (0, 200 + 100 + 100 + 150)
    assert ute["territories"] == ["Berg Jan", "Berg Ute", "Burg Ute"]


def test_a_result_with_other_points_than_ordered_does_not_count(tmp_path):
    fight(tmp_path, [], "Berg Jan", {**DICE, "ending": "defender-conceded"}, points=900)
    standing = battle_assistant.season_standing(
        saved(tmp_path, battle(None)), results=tmp_path / "results"
    )
    assert {one["kind"] for one in standing["problems"]} == {"missing-outcome", "result"}
    assert standing["territories"]["Berg Jan"]["owner"] == "Jan"


def test_a_results_claim_waits_for_the_gm(tmp_path):
    fight(tmp_path, [], "Berg Jan", {**DICE, "ending": "attacker-destroyed", "claim": "berg ute"})
    for outcome, kinds, holder in ((None, ["claim"], "Ute"), ({"claim": "Berg Ute"}, [], "Jan")):
        found = battle_assistant.season_standing(
            saved(tmp_path, battle(outcome)), results=tmp_path / "results"
        )
        assert [one["kind"] for one in found["problems"]] == kinds
        assert found["territories"]["Berg Ute"]["owner"] == holder


def test_an_attack_takes_no_place_whose_numbers_only_run_together_alike(tmp_path):
    text = """
name: Raster
realms: [{player: Kai, faction: empire, capital: Nord}]
territories: [{name: Nord, type: capital}, {name: Hex 21/3, type: plains}]
rounds: [{round: 1, closed: yes, orders: {Kai: [{points: 1000, action: attack, target: Hex 2/13}]}}]
"""
    done = run("season", written(tmp_path, text))
    assert (done.exit_code, "There is no territory “Hex 2/13”" in done.stdout) == (1, True)
