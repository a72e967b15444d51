"""Razing, building, walls, loot, income and the fall of a capital."""

import pytest

from tests.systems.heider.season.moor import army, battle, built, kinds, play

RICH = {"gold": 1000}
FARM = {"structure": "farm", "owner": "alliance"}


@pytest.mark.parametrize(
    ("faction", "square", "standing", "after"),
    [
        ("alliance", "D2", None, ("village", "alliance")),
        ("alliance", "E2", "ruins", ("farm", "alliance")),
        ("alliance", "E3", None, None),
        ("legion", "D2", None, ("monolith", "legion")),
        ("legion", "E2", None, ("ritual-site", "legion")),
        ("wardens", "D2", None, ("ruins", None)),
        ("wardens", "D2", "none", None),
        ("wardens", "E2", None, None),
        ("wardens", "E2", "farm", ("ruins", None)),
        ("wardens", "E3", None, ("ritual-site", "wardens")),
        ("horde", "D2", None, ("ruins", None)),
        ("horde", "E2", "farm", ("watchtower", "horde")),
        ("horde", "E3", "ritual-site", None),
    ],
)
def test_an_army_that_merely_stands_razes_and_builds(faction, square, standing, after):
    enemy = "legion" if faction == "horde" else "horde"
    cells, armies = {square: {"structure": standing}}, {"Ute": {"at": square, **RICH}}
    course = play({}, ute=faction, jan=enemy, cells=cells, armies=armies)
    assert (built(course, square), course.problems) == (after, [])


def test_an_army_that_has_gone_back_razes_nothing():
    armies = {"Ute": {"at": "F2"}, "Jan": {"at": "E2", **RICH}}
    course = play({"Ute": "E2", "battles": [battle("draw", Ute=200, Jan=200)]}, armies=armies)
    assert (army(course).at, built(course, "D2"), course.world().walls) == (
        "D2",
        ("village", None),
        {},
    )


def test_a_wall_falls_to_a_whole_rounds_stay_or_a_won_battle():
    opening = {"cells": {"F2": {"wall": True}}, "armies": {"Ute": {"at": "E2"}, "Jan": RICH}}
    assert play({"Ute": "F2"}, **opening).world().walls == {"F2": "horde"}
    assert play({"Ute": "F2"}, {}, **opening).world().walls == {}
    stormed = {"Ute": "F2", "Jan": "F2", "battles": [battle("Ute", Ute=200, Jan=200)]}
    assert play(stormed, **opening).world().walls == {}


def raided(loot, **more):
    armies = {"Jan": {"at": "F2", "gold": 100}}
    return play({"Jan": "E2", "loot": loot, **more}, cells={"E2": FARM}, armies=armies)


def test_the_horde_loots_an_enemys_structure_but_no_neutral_one():
    assert army(raided({"Jan": [7, 2]}), "Jan")[5:8] == (90, 0, 2)
    assert kinds(play({"loot": {"Jan": [7, 2]}}, armies={"Jan": {"at": "D2"}})) == ["stray-entry"]


@pytest.mark.parametrize("loot", [{}, {"Jan": [7]}, {"Jan": [7, 4]}])
def test_a_round_waits_for_the_loot_dice(loot):
    course = raided(loot)
    assert (course.last_closed, kinds(course)) == (0, ["missing-outcome"])


def test_only_the_first_of_two_armies_loots_a_square():
    tom = {"player": "Tom", "faction": "horde", "at": "E2", **RICH}
    armies = {"Jan": {"at": "F2", **RICH}}
    course = play(
        {"Jan": "E2", "loot": {"Jan": [1, 1]}}, cells={"E2": FARM}, armies=armies, more=[tom]
    )
    assert [army(course, one).gold for one in ("Jan", "Tom")] == [930, 920]


def test_income_counts_what_stands_at_the_rounds_end_also_without_an_army():
    cells = {"B4": {"structure": "ritual-site", "owner": "legion"}, "B3": {"wall": True}}
    mia = {"player": "Mia", "faction": "legion", "points": 0}
    course = play({"Ute": "C2"}, ute="legion", cells=cells, more=[mia])
    assert army(course, "Mia").gold == 20 + 15 + 2 * 3


AT_THE_GATES = {"Ute": {"at": "F2"}, "Jan": {"at": "C2", **RICH}}


def test_a_faction_whose_city_is_razed_is_out_and_the_last_one_wins():
    cells = {"E2": {"structure": "watchtower", "owner": "horde"}, "F2": {"wall": True}}
    armies = {"Ute": {"at": "G1"}, "Jan": {"at": "A5", **RICH}}
    course = play({"Ute": "G2"}, {"Ute": "G1"}, cells=cells, armies=armies)
    world = course.world(1)
    assert (course.is_over_after(1), world.winner, world.walls) == (True, "alliance", {})
    assert (built(course, "G2"), built(course, "E2")) == (None, ("ruins", None))
    assert (army(course, "Jan").at, army(course, "Jan").gold) == (None, 900)
    assert (kinds(course), army(course).gold) == (["order"], 20)


def test_if_the_last_cities_fall_together_nobody_wins():
    course = play({"Ute": "G2", "Jan": "B2", "loot": {"Jan": [1, 1]}}, armies=AT_THE_GATES)
    assert (course.is_over_after(1), course.world().winner) == (True, None)


def test_with_a_third_faction_the_campaign_goes_on():
    pia = {"player": "Pia", "faction": "wardens"}
    course = play({"Ute": "G2"}, armies=AT_THE_GATES, more=[pia])
    assert (course.is_over_after(1), course.world().players) == (False, ["Ute", "Pia"])


def test_a_city_that_holds_out_falls_only_as_a_wall_does():
    opening = {
        "armies": {"Ute": {"at": "F2"}, "Jan": {"at": "A5", **RICH}},
        "cities_hold_out": True,
    }
    assert built(play({"Ute": "G2"}, **opening), "G2") == ("city", "horde")
    assert play({"Ute": "G2"}, {}, **opening).world().winner == "alliance"
