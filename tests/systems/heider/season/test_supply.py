"""Who is supplied, who pays, and who starves."""

import pytest

from tests.systems.heider.season.moor import army, play

FARM = {"structure": "farm", "owner": "alliance"}


def hunger(at, faction="alliance", cells=None, jan_at=None, top=None, **ute):
    armies = {"Ute": {"at": at, **ute}, "Jan": {"at": jan_at, "gold": 1000}}
    enemy = "wardens" if faction == "horde" else "horde"
    return army(play({}, ute=faction, jan=enemy, armies=armies, cells=cells, **(top or {})))


@pytest.mark.parametrize(
    ("at", "cells", "jan_at", "markers"),
    [
        ("B2", {}, None, 1),
        ("E4", {}, None, 1),  # over the bridge
        ("E2", {}, None, 1),  # through a neutral village
        ("E2", {"D2": {"structure": "ruins"}}, None, 1),
        ("C3", {}, None, 3),  # beside the road is not on it
        ("E4", {}, "C4", 3),
        ("E4", {"B4": {"structure": "watchtower", "owner": "horde"}}, None, 3),
        ("E4", {"F4": FARM}, "C4", 1),  # a farm needs no link of its own
        ("F2", {"F2": {"wall": True}}, None, 3),  # the own square is an end of the link
    ],
)
def test_the_alliance_sheds_a_marker_with_a_link_and_gains_one_without(at, cells, jan_at, markers):
    assert hunger(at, cells=cells, jan_at=jan_at, hunger=2).hunger == markers


def test_an_army_on_its_farm_takes_the_stored_markers_and_a_farm_stores_three():
    course = play(
        {}, {}, {}, {}, {"Ute": "B4"}, {}, cells={"B4": FARM}, armies={"Ute": {"at": "B3"}}
    )
    assert army(course).supplies == 3
    assert course.world().structures["B4"].supplies == 1


@pytest.mark.parametrize(("supplies", "left", "markers"), [(0, 0, 3), (1, 0, 2), (3, 1, 1)])
def test_each_supply_marker_keeps_off_one_of_the_legions_two(supplies, left, markers):
    after = hunger("E5", "legion", supplies=supplies, hunger=1)
    assert (after.supplies, after.hunger) == (left, markers)


@pytest.mark.parametrize(
    ("at", "jan_at", "markers"),
    [("A1", None, 0), ("G5", None, 0), ("G5", "C4", 2), ("D4", None, 2), ("E5", None, 0)],
)
def test_the_legion_is_supplied_around_its_city_and_a_linked_monolith(at, jan_at, markers):
    monolith = {"F4": {"structure": "monolith", "owner": "legion"}}
    assert hunger(at, "legion", monolith, jan_at).hunger == markers


@pytest.mark.parametrize(("at", "markers"), [("A1", 1), ("B2", 1), ("C2", 2)])
def test_wardens_need_forest_or_a_city_and_never_shed(at, markers):
    assert hunger(at, "wardens", hunger=1).hunger == markers


@pytest.mark.parametrize(
    ("gold", "supplies", "after"),
    [(500, 1, (520, 0, 1)), (100, 0, (20, 0, 1)), (99, 0, (119, 0, 2))],
)
def test_the_horde_pays_a_marker_else_gold_else_goes_hungry(gold, supplies, after):
    horde = hunger("B2", "horde", gold=gold, supplies=supplies, hunger=1)
    assert (horde.gold, horde.supplies, horde.hunger) == after


def test_the_fifth_marker_destroys_an_army_which_can_be_raised_in_the_same_round():
    starving = {"Ute": {"at": "A5", "hunger": 4, "gold": 150}}
    assert army(play({}, armies=starving))[3:8] == (None, 0, 170, 0, 0)
    assert army(play({"Ute": {"recruit": 100}}, armies=starving))[3:8] == ("B2", 100, 70, 0, 0)


def test_an_army_that_starves_now_still_breaks_this_rounds_links():
    armies = {"Ute": {"at": "E4"}, "Jan": {"at": "C4", "hunger": 4}}
    course = play({}, armies=armies)
    assert (army(course).hunger, army(course, "Jan").at) == (1, None)


def test_the_switches_change_the_upkeep_and_let_everybody_shed():
    switches = {"horde_upkeep": 20, "all_shed_hunger": True}
    horde = hunger("B2", "horde", top=switches, gold=30, hunger=2)
    assert (horde.gold, horde.hunger) == (30, 1)
    assert hunger("A1", "wardens", top=switches, hunger=2).hunger == 1


def test_a_switch_holds_from_its_round_on():
    course = play({}, {"horde_upkeep": 10}, {}, starting_gold=200)
    assert [course.world(one).armies["Jan"].gold for one in (1, 2, 3)] == [120, 130, 140]


def test_house_tables_change_prices_and_income():
    figures = {"gold_per_point": 2, "structures": {"city": {"income": 7}}, "starting_points": 300}
    course = play({"Ute": {"recruit": 20}}, starting_gold=50, house_tables={"season": figures})
    assert (army(course).points, army(course).gold) == (320, 17)
