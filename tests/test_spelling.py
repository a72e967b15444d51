"""Which names are one player or place, and which are two."""

import pytest

from battle_assistant.battle.system import Setup
from battle_assistant.files.documents import parse_document
from battle_assistant.session.players import Players
from battle_assistant.spelling import name_key
from battle_assistant.storage.preferences import Preferences
from tests.exchange.table import campaign_of
from tests.refusals import refused


@pytest.mark.parametrize(
    "spellings",
    [
        ("Hex #12", "Hex 12", "hex12", "HEX-12", "Hex - 12", "Hex–12"),
        ("Feld 1/12", "feld 1-12", "Feld1 / 12", "Feld (1, 12)", "Feld 1.12"),
        ("Feld -1/2", "Feld (−1, 2)"),
        ("Grüne Aue", "gruene aue", "GrüneAue", "Gru\u0308ne  Aue"),
        ("Rene", "René"),
        ("Otto II", "OttoII"),
    ],
)
def test_the_ways_to_type_one_name_are_one(spellings):
    assert len({*map(name_key, spellings)}) == 1


@pytest.mark.parametrize(
    "names",
    [
        ("Feld 1/12", "Feld 11/2", "Feld 112", "Feld 1/1/2"),
        ("2 3", "23"),
        ("(1,2)", "(-1,2)", "(1,-2)", "(-1,-2)"),
        ("Feld I/II", "Feld II/I", "Feld III"),
        ("?", "!"),
    ],
)
def test_numbers_keep_their_gaps_and_signs(names):
    assert len({*map(name_key, names)}) == len(names)


def battle_of(attacker, defender):
    return Setup.read({"attacker": {"player": attacker}, "defender": {"player": defender}})


def test_players_whose_numbers_differ_may_meet_and_are_remembered_apart(tmp_path):
    assert battle_of("Team 1/12", "Team 11/2").defender.player == "Team 11/2"
    players = Players(Preferences(tmp_path), "heider")
    players.remember({"Team 1/12": {"points": 500}})
    players.remember({"Team 11/2": {}})
    assert players.all() == {"Team 11/2": {}, "Team 1/12": {"points": 500}}


def test_places_whose_numbers_differ_are_two_keys_of_a_file_each_with_its_line():
    document = parse_document("Feld 1/12: a\nFeld 11/2: b\n", "map.yaml")
    assert [document.locate((key,))[1] for key in document.mapping] == [1, 2]


@pytest.mark.parametrize(
    "read",
    [
        lambda: battle_of("Zoe", "Zoé"),
        lambda: campaign_of("name: Mark\nplayers: [Zoe, Zoé]"),
        lambda: parse_document("Zoe: a\nZoé: b\n", "orders.yaml"),
    ],
)
def test_two_spellings_of_one_name_are_both_named(read):
    with refused("“Zoe” and “Zoé” count as one name"):
        read()
