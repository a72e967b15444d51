import pytest

from battle_assistant.systems.mighty_realms.season.offers import (
    claim_offers,
    offered,
    step_offers,
    upgrade_offers,
)
from battle_assistant.text.language import say
from tests.systems.mighty_realms.season.realms import (
    armies,
    attack,
    battle,
    defend,
    kinds,
    land,
    owner,
    reserve,
    rules_of,
    season,
    sheet_of,
    stock,
)

BLADE = "griffon-blade"
CRYPT = [land("Gruft", "dungeon", "Ute", artefact=BLADE)]
ROUT = {"winner": "defender", "complete_victory": True}
RICH = {"Ute": {"resource_points": 5000}}


@pytest.mark.parametrize(
    ("outcome", "holder", "points"),
    [
        ({"winner": "attacker", "resource_points": {"attacker": 50}}, "Ute", 350),
        ({"winner": "draw"}, "Jan", 300),
        ({"ending": "not-played"}, "Jan", 300),
        ({"ending": "defender-absent"}, "Jan", 450),
        ({"ending": "defender-absent", "resource_points": {"attacker": 150}}, "Jan", 450),
    ],
)
def test_an_outcome_settles_territory_and_loot(outcome, holder, points):
    course = season(battle(outcome))
    assert (kinds(course), owner(course, "Berg Jan"), stock(course, "Ute")) == ([], holder, points)


def test_a_missing_outcome_is_a_problem_only_once_the_round_is_closed():
    assert kinds(season(battle(None))) == ["missing-outcome"]
    waiting = season(battle(None, closed=False))
    assert (kinds(waiting), len(waiting.open_round.missing)) == ([], 1)


def test_an_outcome_for_an_undefended_attack_is_listed():
    course = season(battle({"winner": "defender"}, orders={"Jan": [defend()]}))
    assert (kinds(course), owner(course, "Berg Jan")) == (["stray-entry"], "Ute")


def test_two_attackers_take_nothing_until_the_gm_names_the_owner():
    orders = {"Ute": [attack("Berg Jan")], "Mia": [attack("Berg Jan")]}
    course = season({"orders": orders})
    assert (kinds(course), owner(course, "Berg Jan")) == (["two-attackers"], "Jan")
    course = season({"orders": orders, "outcomes": {"Berg Jan": {"owner": "Mia"}}})
    assert (kinds(course), owner(course, "Berg Jan")) == ([], "Mia")


def test_a_claim_takes_the_attackers_territory_before_income():
    course = season(battle({**ROUT, "claim": "Erz"}), lands=[land("Erz", "mine", "Ute")])
    assert (kinds(course), stock(course, "Jan"), stock(course, "Ute")) == ([], 400, 300)


@pytest.mark.parametrize(
    ("entries", "claimed"),
    [
        (battle({**ROUT, "claim": "Ziel"}), land("Ziel", "city", "Ute")),
        (battle({**ROUT, "claim": "Ziel"}), land("Ziel", "capital", "Ute")),
        (battle({**ROUT, "claim": "Ziel"}), land("Ziel", "fortress", "Ute")),
        (battle({**ROUT, "claim": "Ziel"}), land("Ziel", owner="Mia")),
        (battle({**ROUT, "claim": "Ziel"}), land("Ziel", owner="Ute", neighbours=["Burg Ute"])),
        (battle({"winner": "defender", "claim": "Ziel"}), land("Ziel", owner="Ute")),
        (battle({**ROUT, "claim": "Ziel"}, "Burg Jan"), land("Ziel", owner="Ute")),
        (battle({**ROUT, "proposed_claim": "Ziel"}), land("Ziel", owner="Ute")),
        (
            battle({**ROUT, "claim": "Ziel"}, orders={"Ute": [attack("Berg Jan"), attack("Ziel")]}),
            land("Ziel"),
        ),
    ],
)
def test_a_bad_claim_has_no_effect(entries, claimed):
    course = season(entries, lands=[claimed])
    assert kinds(course) == ["claim"]
    assert owner(course, "Ziel") != "Jan"


def test_a_claim_is_offered_on_what_the_attacker_keeps():
    course = season(battle(ROUT, orders={"Mia": [attack("Gruft")]}), lands=CRYPT)
    offers = offered(claim_offers(rules_of(course), course.round(1), course.round(1).attacks[0]))
    assert [(one.id, one.is_open) for one in offers] == [("Berg Ute", True), ("Burg Ute", False)]


def exploring(face, *later, **orders):
    first = {"orders": {"Ute": reserve("expedition", "Gruft"), **orders}}
    return season(first | {"expeditions": {"Ute": face}}, *later, lands=CRYPT)


@pytest.mark.parametrize(("face", "points"), [(1, 300), (2, 400), (4, 400), (5, 300), (6, 300)])
def test_the_expeditions_die(face, points):
    course = exploring(face)
    assert stock(course, "Ute") == points
    assert sheet_of(course, "Ute").realm.artefacts == ((BLADE,) if face >= 5 else ())
    assert course.world().territories["Gruft"].type == ("hills" if face >= 5 else "dungeon")


def test_after_a_1_the_reserve_misses_exactly_one_round():
    fielded = {"orders": {"Ute": reserve("defend")}}
    assert [one.spot.round for one in exploring(1, fielded, fielded).problems] == [2]


def test_the_die_is_due_unless_the_dungeon_is_lost():
    assert kinds(exploring(None)) == ["missing-outcome"]
    for face in (None, 6):
        course = exploring(face, Jan=[attack("Gruft")])
        assert (kinds(course), course.world().territories["Gruft"].artefact) == ([], BLADE)


def test_an_army_may_defend_the_dungeon_that_the_reserve_explores():
    orders = [defend("Gruft"), *reserve("expedition")[1:]]
    course = season({"orders": {"Ute": orders}, "expeditions": {"Ute": 3}}, lands=CRYPT)
    assert (kinds(course), stock(course, "Ute")) == ([], 400)


def test_without_its_capital_a_realm_gains_and_spends_nothing_but_gifts_reach_it():
    entries = battle(
        {"winner": "attacker", "resource_points": {"defender": 100}},
        "Burg Jan",
        trades=[
            {"from": "Mia", "to": "Jan", "resource_points": 30},
            {"from": "Jan", "to": "Mia", "resource_points": 10},
        ],
        adjustments=[{"player": "Jan", "resource_points": 5, "reason": "Painted"}],
        builds={"Jan": {"upgrades": ["bowyer"]}},
    )
    back = {"orders": {"Jan": [attack("Burg Jan", 2000)]}}
    more = {
        "lands": [land("Erz", "mine", "Jan")],
        "realms": {"Jan": {"upgrades": ["marketplace", "palace", "barracks"]}},
    }
    lost = season(entries, **more)
    assert (kinds(lost), stock(lost, "Jan"), stock(lost, "Ute")) == (["trade", "build"], 235, 400)
    assert (armies(lost, "Jan"), sheet_of(lost, "Jan").victory_points.total) == ((2000, 2000), 2)
    again = season(entries, back, **more)
    assert (stock(again, "Jan"), armies(again, "Jan")) == (235 + 100 + 100 + 150, (2400, 1250))
    assert sheet_of(again, "Jan").victory_points.total == 3 + 5 + 5


def gift(giver, to, territory):
    return {"from": giver, "to": to, "territory": territory}


def test_a_realm_gives_one_territory_and_receives_one_a_round():
    swap = [gift("Ute", "Jan", "Berg Ute"), gift("Jan", "Ute", "Berg Jan")]
    assert kinds(season({"trades": swap})) == []
    for third in (gift("Ute", "Mia", "Gruft"), gift("Mia", "Ute", "Berg Mia")):
        course = season({"trades": [*swap, third]}, lands=CRYPT)
        assert [(one.fault.kind, one.spot.position) for one in course.problems] == [("trade", 2)]


def test_trades_and_adjustments_come_before_builds_which_pay_from_the_next_round():
    entries = {
        "trades": [{"from": "Jan", "to": "Ute", "resource_points": 300}],
        "adjustments": [{"player": "Ute", "resource_points": -50}],
        "builds": {"Ute": {"upgrades": ["marketplace", "temple"]}},
    }
    assert (stock(season(entries), "Ute"), stock(season(entries, {}), "Ute")) == (0, 250)


@pytest.mark.parametrize(
    ("builds", "site"),
    [
        ({"upgrades": ["harbour"]}, land("Ort", owner="Ute", river=True)),
        ({"upgrades": ["butchery"]}, land("Ort")),
        ({"territories": ["Ort"]}, land("Ort", "plains", "Ute", river=True)),
        ({"territories": ["Ort"]}, land("Ort", "forest", "Ute", fully_wooded=False)),
        ({"territories": ["Ort"]}, land("Ort", "forest", "Jan")),
        ({"territories": ["Ort"]}, land("Ort", "hills", "Ute")),
    ],
)
def test_an_illegal_build_costs_nothing(builds, site):
    course = season({"builds": {"Ute": builds}}, lands=[site], realms=RICH)
    assert (kinds(course), stock(course, "Ute")) == (["build"], 5100)


def test_a_harbour_may_stand_at_the_coast():
    lands = [land("Burg Ute", "capital", "Ute", coast=True)]
    course = season({"builds": {"Ute": {"upgrades": ["Hafen"]}}}, {}, lands=lands, realms=RICH)
    assert stock(course, "Ute") == 5000 + 100 - 400 + 300


def test_each_step_counts_towards_three_except_in_round_0():
    more = {"lands": [land(name, "ruins", "Ute") for name in "AB"], "realms": RICH}
    entries = {"builds": {"Ute": {"territories": ["A", "A", "B", "B"]}}}
    later, opening = season(entries, **more), season(entries, first=0, **more)
    assert (kinds(later), stock(later, "Ute")) == (["build"], 5100 - 250 - 500 - 250)
    assert (kinds(opening), stock(opening, "Ute")) == ([], 5000 - 1500)


def test_upgrades_are_paid_first_and_the_offers_say_what_is_left():
    entries = {"builds": {"Ute": {"territories": ["Erz"], "upgrades": ["marketplace"]}}}
    lands = [land("Erz", "abandoned-mine", "Ute"), land("Tann", "forest", "Ute")]
    course = season(entries, lands=lands)
    assert [one.spot.listing for one in course.problems] == ["territories"]
    steps = step_offers(rules_of(course), course.round(1), "Ute")
    assert [(one.id, one.price, say(one.why_not)) for one in steps] == [
        ("Tann", 50, ""),
        ("Erz", 200, "That takes 200 RP, and Ute has 50."),
    ]
    upgrades = upgrade_offers(rules_of(course), course.round(1), "Jan")
    affordable = {"temple", "weaponsmith", "stables", "marketplace", "armoury", "bowyer", "brewery"}
    assert {one.id for one in upgrades if one.is_open} == affordable
