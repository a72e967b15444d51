import pytest

from battle_assistant.season.findings import Spot
from battle_assistant.systems.mighty_realms.season.offers import ArmyOffers, offered
from battle_assistant.text.language import say
from tests.systems.mighty_realms.season.realms import (
    attack,
    battle,
    defend,
    kinds,
    land,
    owner,
    reserve,
    rules_of,
    season,
)

BLADE = "griffon-blade"
# In a row: Burg Ute, Berg Ute, Berg Jan, Burg Jan, Berg Mia, Burg Mia
ROW = [
    land("Burg Ute", "capital", "Ute", neighbours=["Berg Ute"]),
    land("Berg Ute", owner="Ute", neighbours=["Berg Jan"]),
    land("Berg Jan", owner="Jan", neighbours=["Burg Jan"]),
    land("Burg Jan", "capital", "Jan", neighbours=["Berg Mia"]),
    land("Berg Mia", owner="Mia", neighbours=["Burg Mia"]),
]


def ordered(*orders, **more):
    return season({"orders": {"Ute": list(orders)}}, **more)


@pytest.mark.parametrize(
    ("orders", "kind"),
    [
        ([defend(points=499)], "army-points"),
        ([defend(points=1001)], "army-points"),
        (reserve("defend", points=501), "army-points"),
        ([defend(points=1000), defend(points=501), defend()], "army-points"),
        (reserve("attack", "Berg Jan"), "army-action"),
        ([{"points": 500, "action": "support", "ally": "Jan"}], "army-action"),
        ([defend()] * 4, "army-action"),
        ([attack(None)], "army-action"),
        ([attack("Berg Ute")], "army-action"),
        ([attack("Nirgendwo")], "army-action"),
        ([defend("Berg Jan")], "army-action"),
        (reserve("support", ally="Ute"), "army-action"),
        (reserve("support"), "army-action"),
        (reserve("expedition", "Berg Ute"), "army-action"),
        ([defend("Berg Ute"), defend("Berg Ute")], "same-target"),
        ([defend(artefact=BLADE)], "artefact"),
    ],
)
def test_an_illegal_order_is_one_problem(orders, kind):
    course = ordered(*orders)
    assert kinds(course) == [kind]
    assert course.problems[0].spot == Spot(1, "orders", "Ute", len(orders) - 1)


def test_a_void_order_takes_no_territory_and_nothing_from_the_pool():
    course = ordered(attack("Berg Jan", 1001), attack("Berg Mia", 1000), defend())
    assert (owner(course, "Berg Jan"), owner(course, "Berg Mia")) == ("Jan", "Ute")
    assert len(course.problems) == 1


def test_the_reserve_has_half_the_limit_rounded_up():
    lands = [land("Hof", "farmland", "Ute")]
    assert kinds(ordered(*reserve("defend", points=513), lands=lands, first=2)) == []
    assert kinds(ordered(*reserve("defend", points=514), lands=lands, first=2)) == ["army-points"]


def test_the_gm_overrules_a_check_with_a_reason_that_stays_on_record():
    course = ordered(attack("Berg Jan", 1500, allowed="Newcomer's bonus"))
    assert (kinds(course), owner(course, "Berg Jan")) == ([], "Ute")
    assert "Newcomer's bonus" in say(course.findings()[0].message)


def test_no_reason_makes_sense_of_an_attack_on_nothing():
    assert kinds(ordered(attack("Nirgendwo", allowed="Why not"))) == ["army-action"]


def test_one_main_army_carries_an_artefact_that_its_realm_owns():
    realms = {"Ute": {"artefacts": [BLADE]}}
    assert kinds(ordered(defend(artefact=BLADE), realms=realms)) == []
    assert kinds(ordered(*[defend(artefact=BLADE)] * 2, realms=realms)) == ["artefact"]
    assert kinds(ordered(*reserve("defend", artefact=BLADE), realms=realms)) == ["artefact"]


def test_an_attack_needs_a_border_which_either_side_may_list():
    assert kinds(ordered(attack("Berg Jan"), lands=ROW)) == []
    assert kinds(season({"orders": {"Jan": [attack("Berg Ute")]}}, lands=ROW)) == []
    assert kinds(ordered(attack("Burg Jan"), lands=ROW)) == ["not-adjacent"]
    assert kinds(ordered(attack("Burg Mia"), lands=ROW)) == ["not-adjacent"]


def test_a_territory_whose_neighbours_nobody_gave_is_not_checked():
    lands = [land("Berg Mia", owner="Mia", neighbours=["Berg Jan"])]
    assert kinds(ordered(attack("Berg Jan"), lands=lands)) == []
    assert kinds(ordered(attack("Berg Mia"), lands=lands)) == ["not-adjacent"]


def test_a_realm_without_its_capital_has_one_army_of_2000_that_attacks_anywhere():
    lands = [*ROW[1:], land("Burg Ute", "capital", "Jan", neighbours=["Berg Ute"])]
    course = ordered(attack("Burg Mia", 2000), lands=lands)
    assert (kinds(course), owner(course, "Burg Mia")) == ([], "Ute")
    assert kinds(ordered(defend(), defend(), lands=lands)) == ["army-action"]


def supporting(ally, **more):
    orders = {"Mia": reserve("support", "Berg Jan", ally=ally)}
    return season(battle({"winner": "draw"}, orders=orders), **more)


def test_a_supporter_joins_its_ally_by_way_of_the_allys_realm():
    course = supporting("Jan", lands=ROW)
    fought = course.round(1).attacks[0]
    assert (course.findings(), fought.defender_ally.player, fought.attacker_ally) == (
        [],
        "Mia",
        None,
    )


def test_a_supporter_without_a_route_stays_at_home():
    course = supporting("Ute", lands=ROW)
    assert (kinds(course), course.round(1).attacks[0].attacker_ally) == (["not-adjacent"], None)


def test_support_across_the_alliance_groups_is_only_a_warning():
    course = supporting("Ute")
    assert (kinds(course), [one.fault.kind for one in course.findings()]) == ([], ["alliance"])
    assert course.round(1).attacks[0].attacker_ally.player == "Mia"


def test_support_needs_the_allys_army_there():
    course = season({"orders": {"Mia": reserve("support", "Berg Jan", ally="Jan")}})
    assert kinds(course) == ["army-action"]


def test_an_army_is_offered_what_the_earlier_ones_leave_and_told_why_not():
    orders = [attack("Berg Jan", 1000), defend(points=700)]
    course = season({"orders": {"Ute": orders}, "closed": False}, lands=ROW)
    second, third = (ArmyOffers(rules_of(course), course.open_round, "Ute", at) for at in (1, 2))
    assert (second.most_points, second.faults) == (1000, [])
    assert [one.id for one in second.actions() if one.is_open] == ["attack", "defend"]
    assert {one.id: say(one.why_not) for one in offered(second.targets("attack"))} == {
        "Burg Jan": "The realm does not border on Burg Jan.",
        "Berg Mia": "The realm does not border on Berg Mia.",
        "Burg Mia": "The realm does not border on Burg Mia.",
    }
    assert "Only 300 of the pool's 2000" in say(third.faults[0].message)
    assert [one.id for one in third.actions() if one.is_open] == ["defend", "support"]
    assert [one.id for one in third.allies()] == ["Jan", "Mia"]
