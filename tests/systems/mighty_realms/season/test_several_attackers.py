"""Ute and Mia both attack Jan's hills."""

import pytest

from tests.systems.mighty_realms.season.realms import (
    attack,
    defend,
    kinds,
    land,
    outgoing,
    owner,
    season,
    stock,
)

PLACE = "Berg Jan"
UNDEFENDED = {"Ute": [attack(PLACE)], "Mia": [attack(PLACE)]}
DEFENDED = {**UNDEFENDED, "Jan": [defend(PLACE)]}


def fought(attacker, winner=None, defender=None, **more):
    return {"attacker": attacker, "defender": defender, "winner": winner, **more}


def front(orders, *outcomes, **more):
    return season({"orders": orders, "outcomes": {PLACE: list(outcomes)}, **more})


def settled(course, place=PLACE):
    return kinds(course), owner(course, place)


BOTH_WIN = fought("Ute", "attacker"), fought("Mia", "attacker")


def test_each_attack_on_a_defended_territory_is_a_battle_of_its_own():
    pairings = outgoing(front(DEFENDED, closed=False), 1).file.pairings
    assert [one.players for one in pairings] == [["Ute", "Jan"], ["Mia", "Jan"]]
    assert settled(front(DEFENDED)) == (["missing-outcome"] * 2, "Jan")


@pytest.mark.parametrize(
    ("utes", "mias", "expected"),
    [
        ("attacker", "defender", ([], "Ute")),
        ("draw", "attacker", ([], "Mia")),
        ("defender", "draw", ([], "Jan")),
        ("attacker", "attacker", (["two-attackers"], "Jan")),
    ],
)
def test_the_only_attacker_who_wins_takes_it(utes, mias, expected):
    assert settled(front(DEFENDED, fought("Mia", mias), fought("Ute", utes))) == expected


def test_each_battle_has_its_loot_and_its_claim():
    routs = [
        fought(one, "defender", complete_victory=True, claim=f"Berg {one}", resource_points=loot)
        for one, loot in (("Ute", {"defender": 10}), ("Mia", {"attacker": 5, "defender": 20}))
    ]
    course = front(DEFENDED, *routs)
    assert [stock(course, one) for one in ("Ute", "Mia", "Jan")] == [300, 305, 330]
    assert (settled(course, "Berg Ute"), owner(course, "Berg Mia")) == (([], "Jan"), "Jan")


def test_several_winners_are_a_question_to_the_gm_and_no_mistake():
    course = front(DEFENDED, *BOTH_WIN, closed=False)
    assert (len(course.open_round.questions), course.misfits) == (1, [])


@pytest.mark.parametrize("outcomes", [(), BOTH_WIN, (BOTH_WIN[0], fought("Mia", "defender"))])
@pytest.mark.parametrize("named", ["Mia", "Jan"])
def test_an_owner_that_the_gm_has_named_holds(outcomes, named):
    assert settled(front(DEFENDED, *outcomes, {"owner": named})) == ([], named)


@pytest.mark.parametrize(("orders", "before"), [(DEFENDED, BOTH_WIN), (UNDEFENDED, ())])
@pytest.mark.parametrize(
    ("winner", "expected"),
    [
        ("attacker", ([], "Mia")),
        ("defender", ([], "Ute")),
        ("draw", ([], "Jan")),
        (None, (["missing-outcome"], "Jan")),
    ],
)
def test_the_attackers_fight_each_other_as_the_gm_pairs_them(orders, before, winner, expected):
    course = front(orders, *before, fought("Mia", winner, "Ute"))
    assert settled(course) == expected
    assert outgoing(course, 1).file.pairings[-1].players == ["Mia", "Ute"]


def test_an_attacker_who_has_lost_has_no_deciding_battle():
    outcomes = BOTH_WIN[0], fought("Mia", "defender"), fought("Mia", "attacker", "Ute")
    assert settled(front(DEFENDED, *outcomes)) == (["stray-entry"], "Ute")


@pytest.mark.parametrize(
    ("outcomes", "expected"),
    [
        ([fought("Ute", "attacker", "Mia")], (["two-attackers"], None)),
        ([fought("Ute", "attacker", "Mia"), fought("Jan", "attacker", "Ute")], ([], "Jan")),
        ([fought("Ute", "attacker", "Mia"), fought("Jan", "draw", "Ute")], ([], None)),
        ([fought("Ute", "draw", "Mia")], (["two-attackers"], None)),
        (
            [fought("Ute", "draw", "Mia"), fought("Jan", "attacker", "Ute")],
            (["two-attackers"], None),
        ),
    ],
)
def test_of_three_attackers_each_must_have_had_a_battle(outcomes, expected):
    orders = {player: [attack("Heide")] for player in ("Ute", "Jan", "Mia")}
    course = season({"orders": orders, "outcomes": {"Heide": outcomes}}, lands=[land("Heide")])
    assert settled(course, "Heide") == expected


def test_an_outcome_that_names_no_attacker_goes_to_neither():
    course = front(DEFENDED, {"winner": "attacker"})
    assert settled(course) == (["two-attackers", "missing-outcome", "missing-outcome"], "Jan")


def test_a_second_outcome_for_one_battle_is_listed_and_pays_nothing():
    looted = fought("Ute", "attacker", resource_points={"attacker": 50})
    course = front(DEFENDED, looted, looted, fought("Mia", "draw"))
    assert (settled(course), stock(course, "Ute")) == ((["stray-entry"], "Ute"), 350)
