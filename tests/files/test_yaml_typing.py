"""YAML as people type it gives what they meant, or a message that names the cause."""

import pytest

from battle_assistant.files.documents import parse_document
from tests.cli.commands import CAMPAIGN, FIELD, run, written
from tests.files.test_documents import fault_in


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("name: Feld #7", {"name": "Feld #7"}),
        ("name: Hügel 🏰 #C4  # im Norden", {"name": "Hügel 🏰 #C4"}),
        ("Name: #3/7", {"Name": "#3/7"}),
        ("players:\n  - Jan #2\n  - Jan", {"players": ["Jan #2", "Jan"]}),
        ("a: {name: Feld #7, type: hills} # x", {"a": {"name": "Feld #7", "type": "hills"}}),
        ("a: {name: Feld #7 Nord}\nb: 5 #1", {"a": {"name": "Feld #7 Nord"}, "b": "5"}),
        ('name: "Feld #7" #8', {"name": "Feld #7"}),
        ("points: 750 #agreed", {"points": "750"}),
        ("points: 750 #2", {"points": "750"}),
        ("faction: dwarfs #1 in the league", {"faction": "dwarfs"}),
        ("name: Aue # 7", {"name": "Aue"}),
        ("name: Aue #by the river", {"name": "Aue"}),
        ("name: Aue #3rd try", {"name": "Aue"}),
        ("name: Aue    #7", {"name": "Aue"}),
        ("#name: Feld #7 Nord\nname: Aue\n#7", {"name": "Aue"}),
        ("attacker: #1\n  player: Ute", {"attacker": {"player": "Ute"}}),
        ("ally: #2 comes later\nround: 1", {"ally": None, "round": "1"}),
        ("a: [1, 2] #3 was [4, 5]", {"a": ["1", "2"]}),
        ("a: {river: , b: 1}\nriver:", {"a": {"river": None, "b": "1"}, "river": None}),
        ("a: {b: 1, river:}", {"a": {"b": "1", "river": None}}),
        ("a: {river, Capital-Lost}", {"a": {"river": "yes", "Capital-Lost": "yes"}}),
        ("players: {Ute, Jan}", {"players": {"Ute": None, "Jan": None}}),
    ],
)
def test_numbers_in_names_stay_and_comments_go(text, read):
    assert parse_document(text, "battle.yaml").data == read


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("name: Feld #7 Nord", "If “#7 Nord” belongs to the text"),
        ("territory: {type: hills, walls}", "“walls” has no value"),
        ("territory: {name: Aue, am Fluss}", "text with a comma"),
        ("territory: {river:yes}", "A colon and a space"),
        ("name: Ostmark: Das Erbe", "second colon after “Ostmark”"),
        ("territory: {name: Aue: Nord, type: hills}", "second colon after “Aue”"),
    ],
)
def test_what_could_be_misread_is_refused_with_its_cause(line, told):
    fault = fault_in(f"round: 1\n{line}\nsystem: heider\n")
    assert fault.startswith("battle.yaml, line 2: ")
    assert told in fault


@pytest.mark.parametrize(
    ("english", "german"),
    [("round", "runde"), ("points", "Punkte"), ("player", "spieler"), ("players", "Spieler")],
)
def test_a_german_key_is_answered_with_the_english_one(tmp_path, english, german):
    text = FIELD if f"{english}:" in FIELD else CAMPAIGN.read_text("utf-8")
    told = run("check", written(tmp_path, text.replace(f"{english}:", f"{german}:"))).stderr
    assert f"Write “{english}” in place of “{german.lower()}”" in told


def test_a_german_answer_is_pointed_out(tmp_path):
    path = written(tmp_path, FIELD.replace("first_turn", "erster_zug"))
    assert "Is “erster_zug” meant" in run("play", path).stderr
