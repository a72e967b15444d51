"""Sections 1.2 to 1.6 of the hex campaign, with our rulings."""

import itertools
import random

import pytest

from battle_assistant.season.grid import reachable
from battle_assistant.systems.hex_campaign.season.new_map import GRID, new_map
from tests.systems.hex_campaign.season.field import (
    A,
    L,
    R,
    band,
    campaign,
    course_of,
    kinds,
    move,
    stand,
    state,
    won,
)

CHARGE = (A, A, A, A)


def marching(content, name="Klaue"):
    reckoning = course_of(content).rounds[0]
    return reckoning.ground.marching(reckoning.before, name)


@pytest.mark.parametrize(
    "ute",
    [
        [band("Klaue", "C2", "south")],
        [band("Klaue", "D5", "south")],
        [band("Klaue", "Z1", "south")],
        [band("Klaue", "A1", "south")],
        [band("Klaue", None, None)],
        [band("Klaue", "C1", "south", 1501)],
        [band("Klaue", "C1", "south"), band("Zahn", "C1", "south")],
        [band(f"Rotte {at}", f"{at}1", "south", 1201) for at in "BCDEF"],
        [],
    ],
)
def test_a_bad_deployment_stops_round_1(ute):
    found = state(campaign([move("Gruft", A)], [], ute=ute, cells={"A1": "lake"}))
    assert kinds(found) == ["deployment"]
    assert (found["round"], found["over"], found["winner"]) == (0, False, None)
    assert found["detachments"]["Gruft"]["at"] == "C5"


def test_both_players_cannot_start_at_one_edge():
    content = campaign([], jan=[band("Gruft", "E1", "south")])
    content["players"][1]["edge"] = "north"
    assert kinds(state(content)) == ["deployment"]


def test_a_deployment_can_be_allowed_with_a_reason():
    found = state(campaign([], ute=[band("Klaue", "C2", "south", 2000, allowed="Szenario")]))
    assert (found["round"], kinds(found)) == (1, [])
    assert "Szenario" in found["warnings"][0]["message"]


def test_a_campaign_under_way_has_its_detachments_anywhere_with_their_defeats():
    jan = [band("Gruft", "C3", "north", 500, defeats=1)]
    found = state(campaign([move("Klaue", A, A, battle=won("attacker"))], jan=jan, first=7))
    assert (found["round"], found["winner"], kinds(found)) == (7, "Ute", [])


@pytest.mark.parametrize(
    ("army", "terrain", "cost"),
    [
        ("skaven", [], 1),
        ("skaven", ["plains", "hills"], 1.5),
        ("skaven", ["forest", "river"], 2),
        ("skaven", ["swamp"], 2),
        ("skaven", ["mountains"], 2),
        ("skaven", ["city", "mountains", "sea"], 0.5),
        ("skaven", ["castle"], 1),
        ("skaven", ["castle", "hills"], 1.5),
        ("dwarfs", ["mountains"], 1),
        ("chaos-dwarfs", ["mountains", "hills"], 1.5),
        ("wood-elves", ["forest"], 1),
        ("high-elves", ["forest"], 1.5),
    ],
)
def test_a_hex_costs_the_dearest_terrain_as_the_army_pays_it(army, terrain, cost):
    klaue = marching(campaign([], army=army, cells={"C2": {"terrain": terrain}}))
    way = klaue.way_of([A])
    assert (way.cost, [*klaue.faults(way)]) == (cost, [])


@pytest.mark.parametrize(
    ("armies", "points"),
    [
        ("dwarfs chaos-dwarfs", 3),
        ("bretonnia empire lizardmen orcs-and-goblins chaos undead skaven mercenaries", 4),
        ("high-elves dark-elves wood-elves", 5),
    ],
)
def test_an_army_may_spend_its_movement_points_and_no_more(armies, points):
    for army in armies.split():
        assert not kinds(state(campaign([move("Klaue", *[L] * 2 * points)], army=army)))
        assert kinds(state(campaign([move("Klaue", *[L] * (2 * points + 1))], army=army)))


@pytest.mark.parametrize(
    "steps",
    [(A,), (L, L, L, A), (L, A), (R, A, L, A, A, A, A)],
    ids=["impassable", "off the map", "onto a friend", "too far"],
)
def test_an_illegal_move_has_no_effect(steps):
    ute = [band("Klaue", "C1", "south"), band("Zahn", "D1", "south")]
    found = state(campaign([move("Klaue", *steps)], ute=ute, cells={"C2": ["castle", "cliff"]}))
    assert (kinds(found), found["round"]) == (["move"], 1)
    assert stand(found, "Klaue") == ("C1", "south", 1500, 0)


def test_a_detachment_passes_through_its_own_side():
    ute = [band("Klaue", "C1", "south-east"), band("Zahn", "D1", "south")]
    assert stand(state(campaign([move("Klaue", A, A)], ute=ute)), "Klaue")[0] == "E2"


def test_meeting_the_enemy_is_the_last_step():
    found = state(campaign([move("Klaue", *CHARGE, L, battle=won("draw"))], army="high-elves"))
    assert (kinds(found), found["battles"]) == (["move"], [])


@pytest.mark.parametrize("first", ["Gruft", "Klaue"])
def test_nobody_moves_out_of_turn_or_twice(first):
    found = state(campaign([move(first, L), move("Klaue", A)]))
    assert (kinds(found), stand(found, "Klaue")[0]) == (["move"], "C1")


def test_a_void_move_neither_ends_a_turn_nor_uses_a_move_up():
    found = state(campaign([move("Gruft", *[L] * 9), move("Klaue", *[L] * 9), move("Klaue", A)]))
    assert (kinds(found), stand(found, "Klaue")[0]) == (["move", "move"], "C2")


def test_a_move_can_be_allowed_with_a_reason():
    found = state(campaign([move("Klaue", A, A, allowed="Boote")], cells={"C2": "lake"}))
    assert (kinds(found), stand(found, "Klaue")[0]) == ([], "C3")


def attacked(facing, battle=None, *, others=(), **more):
    """Klaue comes from C2 onto Gruft on C3."""
    jan = [band("Gruft", "C3", facing, 1005), band("Nachhut", "F5", "north"), *others]
    attack = move("Klaue", A, A, battle=battle or won("draw"))
    return state(campaign([attack], jan=jan, first=2, **more))


@pytest.mark.parametrize(
    ("facing", "approach", "fielded"),
    [
        ("north", "front", 1005),
        ("north-east", "front-flank", 904),
        ("north-west", "front-flank", 904),
        ("south-east", "rear-flank", 904),
        ("south-west", "rear-flank", 904),
        ("south", "rear", 804),
    ],
)
def test_the_side_that_is_crossed_gives_the_approach(facing, approach, fielded):
    [battle] = attacked(facing)["battles"]
    assert battle["approach"] == approach
    assert battle["fielded_points"] == {"attacker": 1500, "defender": fielded}


@pytest.mark.parametrize("site", ["city", "castle"])
@pytest.mark.parametrize(("siege_rules", "fielded"), [("no", 1005), ("yes", 502)])
def test_a_city_or_castle_is_attacked_from_the_front(site, siege_rules, fielded):
    [battle] = attacked("south", cells={"C3": site}, siege_rules=siege_rules)["battles"]
    assert (battle["approach"], battle["fielded_points"]["defender"]) == ("front", fielded)


@pytest.mark.parametrize(("die", "at", "left"), [(4, None, 0), (5, "C2", 335), (6, "C2", 502)])
def test_the_loser_regroups_behind_itself_with_a_share_of_its_full_points(die, at, left):
    found = attacked("south", won("attacker", die))
    assert stand(found, "Gruft") == (at, at and "south", left, 1)
    assert stand(found, "Klaue") == ("C3", "south", 1500, 0)


def test_a_beaten_attacker_falls_back_by_its_own_facing():
    found = attacked("south-east", won("defender", 6))
    assert stand(found, "Klaue") == ("C2", "south", 750, 1)
    assert stand(found, "Gruft") == ("C3", "south-east", 1005, 0)


@pytest.mark.parametrize(
    "doom",
    [{"cells": {"C4": "sea"}}, {"others": [band("Zweite", "C4", "north")]}, {"quick_rule": True}],
)
@pytest.mark.parametrize("die", [None, 6])
def test_no_die_saves_a_loser_that_is_destroyed_anyway(doom, die):
    found = attacked("north", won("attacker", die), **doom)
    assert (kinds(found), stand(found, "Gruft")) == ([], (None, None, 0, 1))


def test_the_maps_edge_blocks_the_way_back_and_the_last_loss_ends_the_campaign():
    found = state(campaign([move("Klaue", *CHARGE, battle=won("attacker", 6))], [move("Klaue", L)]))
    assert (found["over"], found["winner"], kinds(found)) == (True, "Ute", ["move"])


def test_after_a_draw_the_attacker_is_back_where_and_as_it_began():
    ute = [band("Klaue", "C1", "south-east")]
    moves = [move("Klaue", R, *CHARGE, battle=won("draw"))]
    found = state(campaign(moves, ute=ute, army="high-elves"))
    assert (stand(found, "Klaue"), len(found["battles"])) == (("C1", "south-east", 1500, 0), 1)


@pytest.mark.parametrize("battle", [None, {}, won("defender"), won("defender", 7)])
def test_a_round_that_lacks_an_outcome_does_not_close(battle):
    rounds = [move("Klaue", A)], [move("Klaue", A, A, A, battle=battle), move("Nobody", A)], []
    found = state(campaign(*rounds))
    assert (found["round"], kinds(found), found["battles"]) == (1, ["missing-outcome"], [])
    assert stand(found, "Klaue")[0] == "C2"


def test_an_open_round_may_wait_for_its_battle():
    content = campaign([move("Klaue", *CHARGE)])
    content["rounds"][0]["closed"] = False
    assert (state(content)["round"], kinds(state(content))) == (0, [])


def test_an_outcome_passes_to_no_other_battle():
    found = attacked("north", {"winner": "draw", "against": "Nachhut"})
    assert kinds(found) == ["move", "missing-outcome"]


def test_house_tables_change_costs_and_add_armies():
    armies = {"ogres": {"name": "Oger", "movement": "1,5"}}
    tables = {"season": {"turn": 0, "terrains": {"swamp": {"cost": 1.5}}, "armies": armies}}
    moves = [move("Klaue", A, L, L)]
    found = state(campaign(moves, army="Oger", cells={"C2": "swamp"}, house_tables=tables))
    assert (kinds(found), stand(found, "Klaue")[:2]) == ([], ("C2", "north-east"))


@pytest.mark.parametrize("seed", range(3))
def test_the_reach_is_the_cheapest_of_all_legal_ways(seed):
    chance, grounds = random.Random(seed), ["plains", "forest", "lake", "mountains", "river"]
    cells = {f"{column}{row}": chance.choice(grounds) for column in "BCDE" for row in (2, 3)}
    ute = [band("Klaue", "C1", "south"), band("Zahn", "D1", "south")]
    jan = [band("Gruft", "B1", "north")]
    klaue = marching(campaign([], ute=ute, jan=jan, cells=cells, army="dwarfs", first=2))
    cheapest = {}
    # No step costs less than a half, and dwarfs have three points.
    for steps in (one for n in range(1, 7) for one in itertools.product((A, L, R), repeat=n)):
        if (way := klaue.way_of(steps)).end != klaue.start and not [*klaue.faults(way)]:
            cheapest[way.end] = min(cheapest.get(way.end, 9), way.cost)
    assert {end: way.cost for end, way in klaue.reach().items()} == cheapest


@pytest.mark.parametrize("seed", range(20))
def test_a_new_map_is_the_same_from_both_edges_and_hangs_together(seed):
    hexes = new_map(random.Random(seed)).terrains
    assert [*hexes.values()] == [*hexes.values()][::-1]
    passable = {cell for cell, own in hexes.items() if not {"sea", "lake", "cliff"} & {*own}}
    assert passable >= {cell for cell in hexes if cell.row == 0}
    assert {*reachable([min(passable)], lambda one: passable & {*GRID.around(one)})} == passable
