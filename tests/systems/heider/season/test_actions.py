"""Moves, recruiting and teleports: what is legal, and what an illegal one comes to."""

import pytest

from tests.systems.heider.season.moor import army, battle, kinds, play, problems

SITE = {"structure": "ritual-site", "owner": "legion"}


@pytest.mark.parametrize(
    ("at", "order", "cause"),
    [
        ("C2", "D1", "does not border"),
        ("D2", "D3", "water without a bridge"),
        ("A1", "H1", "not on the map"),
        ("F2", "G2", "wall bars the way"),
        ("C2", {"recruit": 10}, "nothing on C2 to recruit at"),
        ("B2", {"recruit": 755}, "at most 1000 points"),
        ("B2", {"teleport": "D2"}, "cannot teleport"),
    ],
)
def test_an_illegal_order_is_a_problem_and_the_army_stays(at, order, cause):
    walls = {"F2": {"wall": True}, "C2": {"wall": True}}
    course = play({"Ute": order}, armies={"Ute": {"at": at, "gold": 900}}, cells=walls)
    assert kinds(course) == ["order"] and cause in problems(course)[0][1]
    assert (army(course).at, army(course).points) == (at, 250)


def test_the_gm_can_allow_an_illegal_order():
    course = play({"Ute": {"move": "E5", "allowed": "A ferry"}})
    assert (army(course).at, course.problems) == ("E5", [])


def test_a_wall_bars_only_enemies_and_only_towards_the_capital():
    walls = {"F2": {"wall": True}, "C2": {"wall": True}}
    armies = {"Ute": {"at": "F2"}, "Jan": {"at": "G1"}}
    assert army(play({"Ute": "F1"}, armies=armies, cells=walls)).at == "F1"
    assert army(play({"Ute": "B2"}, armies={"Ute": {"at": "C2"}}, cells=walls)).at == "B2"


def test_recruits_are_paid_from_what_the_upkeep_has_left():
    assert army(play({"Jan": {"recruit": 50}}, starting_gold=150), "Jan").points == 300
    assert kinds(play({"Jan": {"recruit": 51}}, starting_gold=150)) == ["order"]


@pytest.mark.parametrize(("faction", "points"), [("alliance", 260), ("legion", 250)])
def test_only_the_alliance_recruits_at_any_structure(faction, points):
    armies = {"Ute": {"at": "D2", "gold": 10}}
    cells = {"D2": {"structure": "village" if points > 250 else "monolith", "owner": faction}}
    assert (
        army(play({"Ute": {"recruit": 10}}, ute=faction, armies=armies, cells=cells)).points
        == points
    )


def test_the_horde_recruits_anywhere_for_one_round_after_a_win():
    armies = {"Ute": {"at": "C1"}, "Jan": {"at": "D1", "gold": 1000}}
    won = {"Jan": "C1", "battles": [battle("Jan", Ute=200, Jan=200)]}
    course = play(won, {"Jan": {"recruit": 30}}, {"Jan": {"recruit": 30}}, armies=armies)
    assert army(course, "Jan").points == 230
    assert [one.spot.round for one in course.problems] == [3]


def test_a_new_army_needs_a_hundred_points():
    assert kinds(play({"Ute": {"recruit": 99}}, armies={"Ute": {"points": 0, "gold": 99}})) == [
        "order"
    ]


@pytest.mark.parametrize(
    ("faction", "jan_at", "to", "at"),
    [
        ("legion", None, "E2", "E2"),
        ("legion", "D2", "E2", "B2"),
        ("legion", None, "E3", "E3"),  # its own structure is a link, beside the one on E2
        ("wardens", "D2", "E3", "E3"),
        ("wardens", None, "G2", "B2"),
    ],
)
def test_a_teleport_needs_own_ends_and_the_legions_a_link(faction, jan_at, to, at):
    cells = {name: {**SITE, "owner": faction} for name in ("E2", to) if name != "G2"}
    course = play(
        {"Ute": {"teleport": to}}, ute=faction, cells=cells, armies={"Jan": {"at": jan_at}}
    )
    assert army(course).at == at


def test_a_latecomer_starts_in_the_capital_in_his_round():
    late = {"player": "Mia", "faction": "alliance", "joins": 3}
    course = play({}, {"Mia": "C2"}, {"Mia": "C2"}, more=[late], starting_gold=500)
    assert [one.spot.round for one in course.problems] == [2]
    assert army(course, "Mia")[3:6] == ("C2", 250, 520)


def test_an_adjustment_comes_last_and_takes_no_more_than_there_is():
    adjustments = [{"player": "Ute", "gold": -50, "points": 30}, {"player": "Jan", "points": -999}]
    course = play({"adjustments": adjustments})
    assert army(course)[3:6] == ("B2", 280, 0)
    assert army(course, "Jan")[3:7] == (None, 0, 20, 0)
