"""Season files: bad input, new maps, and what a message holds."""

import json
import random

import pytest

from battle_assistant.exchange.gm_files.season_files import read_season, season_text
from battle_assistant.files.documents import parse_document
from battle_assistant.files.errors import FileFault
from battle_assistant.season.edits import changed, with_player_renamed
from battle_assistant.season.grid import reachable, stretches
from battle_assistant.systems.heider.season.chronicle import HeiderChronicle
from battle_assistant.systems.heider.season.new_map import new_map
from battle_assistant.systems.heider.season.outlook import journeys, outlook, recruits
from battle_assistant.systems.heider.season.public_view import public_view
from battle_assistant.systems.heider.season.world import Land
from battle_assistant.text.language import say
from tests.presenters.heider.heath import EXAMPLE
from tests.systems.heider.season.marching import FACTIONS, random_campaign
from tests.systems.heider.season.moor import campaign, play, problems, read


def from_text(text):
    return read_season(parse_document(text, "heide.yaml"))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("D1: {hill: true}", "K1: {hill: true}", "lies outside the map"),
        ("D4: {ground: water}", "D4: {ground: swamp}", "swamp"),
        ("D4: {ground: water}", "D4: {site: capital}", "missing"),
        ("D4: {ground: water}", "D4: {wall: yes}", "only on a wall square"),
        ("grid: square", "grid: hex", "played on squares"),
        ("faction: horde, people: ogres", "faction: hord, people: ogres", "hord"),
        ("player: Tom", "player: JAN", "listed twice"),
        ("player: Tom", "player: Draw", "battle's outcome"),
        ("Tom: {recruit: 200}", "Tom: {recruit: 200, move: F3}", "one action"),
        ("Tom: {recruit: 200}", "Tom: F3", "move: C2"),
        ("winner: Ute", "winner: Mia", "Mia"),
        ("players: [Ute, Jan]", "players: [Ute, ute]", "two different players"),
    ],
)
def test_bad_input_gets_its_line_and_cause(old, new, cause):
    with pytest.raises(FileFault) as caught:
        from_text(EXAMPLE.replace(old, new))
    assert cause in say(caught.value.cause, "en")
    assert caught.value.line == EXAMPLE[: EXAMPLE.index(old)].count("\n") + 1


def test_german_names_and_any_letter_case_read_like_the_ids():
    typed = EXAMPLE
    for old, new in {
        "alliance": "Allianz",
        "dwarfs": "Zwerge",
        "ground: road": "ground: Straße",
        "site: capital": "site: Hauptstadt",
        "winner: Ute": "winner: UTE",
        "move: D2": "move: d2",
    }.items():
        typed = typed.replace(old, new)
    assert from_text(typed)[0] == from_text(EXAMPLE)[0]


def test_an_export_reads_back_the_same_also_an_order_to_stay():
    chronicle = read(
        campaign({"Ute": {}, "Jan": {"recruit": 5}}, cells={"D2": {"structure": "none"}})
    )[0]
    assert "Ute" in chronicle.rounds[0].orders
    assert from_text(season_text(chronicle))[0].as_json() == chronicle.as_json()


def test_a_new_name_reaches_every_round():
    chronicle, rulebook = from_text(EXAMPLE)
    course = rulebook.work_out(with_player_renamed(chronicle, "Ute", "Uta"))
    assert (course.problems, course.world().armies["Uta"].points) == ([], 300)


@pytest.mark.parametrize(
    ("opening", "cause"),
    [
        ({"jan": "alliance"}, "at least two factions"),
        ({"cells": {"G2": {"site": None, "faction": None}}}, "capital of the Horde is missing"),
        ({"cells": {"A5": {"site": "wall-square", "faction": "horde"}}}, "borders its faction's"),
        ({"armies": {"Ute": {"at": "D3"}}}, "water"),
        ({"armies": {"Ute": {"points": 1001}}}, "100 to 1000"),
    ],
)
def test_a_faulty_opening_is_a_problem(opening, cause):
    assert any(cause in message for _kind, message in problems(play(**opening)))


@pytest.mark.parametrize("players", [2, 3, 4, 8, 12])
def test_a_new_map_joins_the_capitals_by_roads_with_sites_and_has_connected_forest(players):
    for seed in range(20):
        land = Land(new_map(FACTIONS[:players], players, random.Random(seed)))
        beside, capitals = land.neighbours, [*land.capitals.values()]
        by_road = reachable(capitals[:1], lambda one: {*beside[one]} & land.roads)  # noqa: B023
        assert by_road.keys() == land.roads >= {*capitals}
        bare = {one for one in land.roads if land[one].site in (None, "wall-square")}
        assert not any(bare.intersection(beside[one]) for one in bare)
        woods = stretches({one for one in beside if land[one].ground == "forest"}, beside.get)
        assert len(woods[0]) >= 3
        assert {"village-square", "tower-square", "forest-centre"} <= {land[o].site for o in beside}
        distances = {land.steps(one, other) for one in capitals for other in capitals}
        assert len(distances - {0}) == 1


@pytest.mark.parametrize("seed", range(4))
def test_a_players_view_comes_to_the_same_as_the_whole_campaign(seed):
    chronicle, rulebook = random_campaign(random.Random(seed), players=8, rounds=12)
    for count in range(1, len(chronicle.rounds) + 1):
        whole = rulebook.work_out(changed(chronicle, rounds=chronicle.rounds[:count]))
        sent = json.loads(json.dumps(public_view(whole).as_json()))
        own, true = (
            rulebook.work_out(HeiderChronicle.read(sent)).rounds[-1].after,
            whole.rounds[-1].after,
        )
        assert (own.armies, own.structures, own.walls) == (true.armies, true.structures, true.walls)


def test_a_view_has_no_secret_order_and_no_reason():
    course = play(
        {"Ute": {"move": "E5", "allowed": "Bribed me"}},
        {"Jan": "G1", "secret": True, "closed": False},
    )
    sent = json.dumps(public_view(course).as_json())
    assert "E5" in sent and "Bribed" not in sent and "G1" not in sent


@pytest.mark.parametrize("seed", range(3))
def test_the_outlook_of_a_lone_order_is_what_then_happens(seed):
    chronicle, rulebook = random_campaign(random.Random(seed), players=4, rounds=7)
    *past, last = chronicle.rounds
    now, compared = rulebook.work_out(chronicle).rounds[-1], 0
    for player in now.supplied.players:
        recruiting = [{"recruit": one} for one in recruits(now, player)[-1:]]
        for order in (*journeys(now, player), *recruiting):
            rounds = [
                *past,
                {"round": last.round, "orders": {player: order}},
                {"round": last.round + 1},
            ]
            course = rulebook.work_out(changed(chronicle, rounds=rounds))
            if not course.is_held_up:
                ahead = outlook(now, player, course.chronicle.rounds[-2].orders[player])
                assert course.rounds[-1].supplies[player].is_supplied == ahead.supply.is_supplied
                compared += 1
    assert compared
