"""Battle files for places whose names differ only in the gaps between their numbers."""

import hashlib

import pytest

from battle_assistant.exchange.chat.codes import chat_code
from battle_assistant.exchange.gm_files.battle_files import read_battle_file
from battle_assistant.exchange.results import make_result
from battle_assistant.exchange.round_report.report import make_report
from battle_assistant.files.documents import Document
from battle_assistant.session.unattended import play_file
from tests.exchange.table import inbox_of, told

DICE = {"scenario": [3, 4], "weather": [2, 2], "winds": [3], "first_turn": [5, 2]}
ROUTES = [lambda result: result.to_json(), chat_code]


def played(place, holder="attacker", revision=1, dice=DICE):
    battle = {
        "campaign": "Liga 25/26",
        "revision": revision,
        "territory": {"name": place, "type": "plains"},
        "attacker": {"player": "Ute", "faction": "skaven", "points": 1000},
        "defender": {"player": "Jan", "faction": "dwarfs", "points": 1000},
        "answers": {**dice, "ending": "played-out", "facts": {"objective": holder}},
    }
    return play_file(read_battle_file(Document("battle", battle)), auto=not dice, seed=1)


def released_id(place):
    return hashlib.sha256(f'["liga2526", null, "ute", "jan", "{place}"]'.encode()).hexdigest()[:16]


def as_released(one):
    return make_result(one.run.battle, one.run.history, released_id("feld112"), 1)


def counted(*texts):
    report = make_report(inbox_of(None, *texts))
    assert report.problems == []
    checked = [one.entry.checked for one in report.battles]
    return {one.battle_id.territory: one.essentials.summary["winner"] for one in checked}


def test_an_ordinary_name_keeps_its_released_id():
    assert played("Hex #12").result.id == released_id("hex12")


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("result", [lambda one: one.result, as_released])
def test_two_places_are_two_battles(route, result):
    sent = played("Feld 1/12"), played("Feld 11/2", "defender")
    winners = counted(*(route(result(one)) for one in sent))
    assert winners == {"Feld 1/12": "attacker", "Feld 11/2": "defender"}


def test_a_sign_makes_another_place_even_with_the_same_dice():
    assert len(counted(*(played(one).result.to_json() for one in ("Hex 1/2", "Hex -1/2")))) == 2


@pytest.mark.parametrize("route", ROUTES)
def test_a_revision_corrects_the_released_result_of_its_own_place_alone(route):
    sent = [as_released(played("Feld 1/12")), as_released(played("Feld 11/2"))]
    sent.append(played("Feld 1/12", "defender", revision=2).result)
    assert counted(*map(route, sent)) == {"Feld 1/12": "defender", "Feld 11/2": "attacker"}


def test_made_up_dice_show_in_a_released_result():
    (checked,) = inbox_of(None, as_released(played("Feld 1/12", dice={})).to_json()).results
    assert "not rolled at the table" in told(checked.remarks)
