import json
from fractions import Fraction

import pytest

import battle_assistant
from battle_assistant.armies.list_fields import ArmyFields, UnitFields

SIEGE = """\
territory: {name: Karak Dron, type: city}
attacker: {player: Ute, faction: skaven, points: 2000, war_machines: {cannon: 1}}
defender: {player: Jan, faction: dwarfs, points: 1500}
"""


def written(folder, text):
    (folder / "battle.yaml").write_text(text, encoding="utf-8")
    return str(folder / "battle.yaml")


def test_the_public_names_stay():
    offered = {"InputError", "Outcome", "odds", "play", "read_army", "report", "verify"}
    assert all(callable(getattr(battle_assistant, name)) for name in offered)
    assert set(battle_assistant.__all__) >= offered


def test_a_battle_without_answers_waits_for_its_first_roll(tmp_path):
    outcome = battle_assistant.play(written(tmp_path, SIEGE), out=tmp_path)
    assert (outcome.waiting_for, outcome.result_file) == ("winds", None)
    assert outcome.summary["scenario"] == "city-siege"


def test_a_played_battle_verifies_and_is_reported(tmp_path):
    file = written(tmp_path, SIEGE + "answers: {ending: defender-absent}")
    outcome = battle_assistant.play(file, out=tmp_path / "results")
    assert [one["status"] for one in battle_assistant.verify(outcome.result_file)] == ["verified"]
    assert battle_assistant.report(tmp_path / "results")["resource_points"]["Ute"] == 150


def test_a_report_is_plain_data(tmp_path):
    file = written(tmp_path, SIEGE + "answers: {ending: defender-absent}")
    report = battle_assistant.report(battle_assistant.play(file, out=tmp_path / "out").result_file)
    assert report == json.loads(json.dumps(report))


def test_an_army_has_the_fields_that_its_type_declares(tmp_path):
    army = battle_assistant.read_army(written(tmp_path, "++ Core [90 pts] ++\n10 Levy [90 pts]"))
    assert list(army) == list(ArmyFields.__annotations__)
    assert list(army["units"][0]) == list(UnitFields.__annotations__)


def test_odds_are_fractions(tmp_path):
    assert battle_assistant.odds(written(tmp_path, SIEGE))["breaches"][0] == Fraction(121, 144)


def test_a_refused_file_names_its_line(tmp_path):
    file = written(tmp_path, SIEGE + "answers:\n  winds: [7]\n")
    with pytest.raises(battle_assistant.InputError, match="no face “7”") as refused:
        battle_assistant.play(file)
    assert (refused.value.file, refused.value.line) == (file, 5)


@pytest.mark.parametrize("function", ["verify", "read_army", "odds"])
def test_a_missing_file_is_an_input_error(tmp_path, function):
    with pytest.raises(battle_assistant.InputError, match="no such file"):
        getattr(battle_assistant, function)(tmp_path / "missing.json")
