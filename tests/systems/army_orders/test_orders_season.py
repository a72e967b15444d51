"""The campaign with order sheets. Expected values are read off the rule document."""

import json
from itertools import product

import pytest

from battle_assistant.exchange.gm_files.season_files import read_season, season_text
from battle_assistant.files.documents import parse_document
from battle_assistant.systems.army_orders.season.reports import report_for
from battle_assistant.text.language import say
from battle_assistant.wording import Refusal

OPENING = """\
name: Nebelmeer
system: army-orders
realms:
  - {player: Ute, armies: [101, 102, 103]}
  - {player: Jan, armies: [301, 302]}
  - {player: Mia, armies: [511]}
"""
PAIR = [{"player": "Ute", "army": 101}, {"player": "Jan", "army": 301}]


def course_of(text):
    chronicle, rulebook = read_season(parse_document(text, "season.yaml"))
    return rulebook.work_out(chronicle)


def played(*rounds, opening=""):
    entries = [{"round": at, "closed": True, **one} for at, one in enumerate(rounds, 1)]
    return course_of(f"{OPENING}{opening}\nrounds: {json.dumps(entries)}")


def special(number, *armies, **more):
    return {"special": number, "armies": armies, "text": "Wait and see", **more}


def meeting(ute, jan, *, opening="", of_ute=(), **keys):
    """Each order is a letter, a whole entry, or None."""
    orders = {
        player: [{"army": army, "order": one} if isinstance(one, str) else one]
        for player, army, one in (("Ute", 101, ute), ("Jan", 301, jan))
        if one
    }
    armies = [{**PAIR[0], **dict(of_ute)}, PAIR[1]]
    return played({"orders": orders, "encounters": [{"armies": armies, **keys}]}, opening=opening)


def fields(course, number=None):
    return course.season.fields(course, course.world(number))


def upshot(course):
    (one,) = fields(course)["encounters"]
    return one["encounter"], *(army["fate"] for army in one["armies"]), one["takes_field"]


def kinds(course):
    return [one.fault.kind for one in course.problems]


TABLE = {
    "nn": ("fight-to-the-end", "stays", "destroyed", "Ute"),
    "na": ("fight-to-the-end", "stays", "destroyed", "Ute"),
    "nv": ("fight-to-the-end", "stays", "destroyed", "Ute"),
    "nr": ("fight", "stays", "withdraws", "Ute"),
    "aa": ("fight", "stays", "withdraws", "Ute"),
    "av": ("fight", "stays", "withdraws", "Ute"),
    "ar": ("withdrawal", "stays", "withdraws", "Ute"),
    "vv": ("withdrawal", "withdraws", "withdraws", None),
    "vr": ("withdrawal", "stays", "withdraws", "Ute"),
    "rr": ("withdrawal", "withdraws", "withdraws", None),
}


@pytest.mark.parametrize("orders", TABLE)
def test_armies_that_arrive_together_follow_the_table_either_way_round(orders):
    kind, own, other, taker = TABLE[orders]
    fights = kind != "withdrawal"
    course = meeting(*orders, faster="Ute", winner="Ute" if fights else None)
    assert (upshot(course), kinds(course)) == (TABLE[orders], [])
    course = meeting(*orders[::-1], faster="Jan", winner="Jan" if fights else None)
    assert upshot(course) == (kind, other, own, taker and "Jan")


@pytest.mark.parametrize("faster", ["Jan", "neither", "Keiner"])
def test_only_a_faster_pursuer_forces_a_fight(faster):
    assert upshot(meeting("n", "r", faster=faster)) == ("withdrawal", "stays", "withdraws", "Ute")


@pytest.mark.parametrize(("order", "first"), [*product("nav", ["Ute", "Jan"])])
def test_a_retreating_army_avoids_one_that_does_not_arrive_with_it(order, first):
    course = meeting(order, "r", first=first, faster="Ute")
    assert upshot(course) == ("withdrawal", "stays", "withdraws", "Ute")
    assert [report_for(course, one, 1).learnt[0].realm for one in ("Ute", "Jan")] == [None, None]


def test_of_two_defenders_the_one_that_was_there_first_keeps_the_field():
    assert upshot(meeting("v", None, first="Jan")) == ("withdrawal", "withdraws", "stays", "Jan")
    assert upshot(meeting("v", "v", first="Ute", owned=True))[1:] == ("stays", "withdraws", None)


def test_an_attacker_fights_whoever_was_there_first():
    assert upshot(meeting("a", None, first="Jan", winner="Jan"))[:3] == (
        "fight",
        "withdraws",
        "stays",
    )


def test_a_realms_land_falls_only_to_attack_or_pursue_and_only_where_possible():
    assert upshot(meeting("v", "r", owned=True))[3] is None
    assert upshot(meeting("a", "r", owned=True))[3] == "Ute"
    assert upshot(meeting("a", "r", unconquerable=True))[3] is None
    assert upshot(meeting("n", "r", faster="Ute", winner="Jan"))[1:] == ("withdraws", "stays", None)


def test_allies_are_attacked_only_expressly():
    allied = "alliances: [[Jan, Mia, Ute]]"
    assert upshot(meeting("n", "a", opening=allied)) == TABLE["vv"]
    expressly = {"army": 101, "order": "a", "attacks_allies": True}
    assert upshot(meeting(expressly, "n", opening=allied, winner="Ute")) == TABLE["av"]
    read = {"comes_to": "n", "attacks_allies": True}
    course = meeting(special(1, 101), "v", opening=allied, of_ute=read, winner="Ute")
    assert upshot(course) == TABLE["nv"]


def test_an_alliance_holds_from_its_round_until_it_is_ended():
    pair = [["Ute", "Jan"]]
    course = played({}, {"alliances_made": pair}, {}, {"alliances_ended": pair})
    allies = [fields(course, at)["realms"]["Jan"]["allies"] for at in (1, 2, 3, 4)]
    assert allies == [[], ["Ute"], ["Ute"], []]


@pytest.mark.parametrize(
    ("ute", "jan", "keys", "asked"),
    [
        (special(1, 101), "v", {}, "Which basic order"),
        ("n", "r", {}, "faster"),
        ("a", "v", {}, "Who has won"),
        ("r", "v", {"of_ute": {"way_back_blocked": True}}, "direction"),
    ],
)
def test_an_encounter_that_lacks_the_gms_word_has_no_effect(ute, jan, keys, asked):
    course = meeting(ute, jan, **keys)
    assert kinds(course) == ["missing-outcome"]
    assert asked in say(course.problems[0].message, "en")
    assert fields(course)["encounters"] == []
    assert report_for(course, "Jan", 1).learnt == ()


def test_only_the_fleeing_army_learns_its_direction():
    course = meeting("r", "a", of_ute={"way_back_blocked": True, "direction": "Südwesten"})
    directions = [report_for(course, one, 1).learnt[0].direction for one in ("Ute", "Jan")]
    assert directions == ["south-west", None]


def test_after_a_draw_the_gm_says_who_stays():
    assert upshot(meeting("a", "a", winner="draw")) == ("fight", "stays", "stays", None)
    course = meeting("a", "a", winner="Unentschieden", of_ute={"fate": "withdraws"})
    assert (upshot(course), kinds(course)) == (("fight", "withdraws", "stays", "Jan"), [])


def test_another_fate_or_a_fight_against_the_table_needs_the_gms_reason():
    keys = {"winner": "Jan", "of_ute": {"fate": "destroyed"}}
    course = meeting("a", "a", **keys)
    assert (upshot(course)[1], kinds(course)) == ("withdraws", ["encounter"])
    course = meeting("a", "a", **keys, allowed="My table")
    assert (fields(course)["realms"]["Ute"]["armies"], kinds(course)) == ([102, 103], [])
    course = meeting("v", "v", winner="Ute")
    assert (upshot(course), kinds(course)) == (TABLE["vv"], ["encounter"])
    assert upshot(meeting("v", "v", winner="Ute", allowed="Ambush")) == TABLE["av"]


def test_a_wiped_out_army_meets_nobody_and_takes_no_order():
    again = {"armies": [{"player": "Mia", "army": 511}, PAIR[1]]}
    first = {
        "orders": {"Ute": [{"army": 101, "order": "n"}]},
        "encounters": [{"armies": PAIR, "winner": "Ute"}, again],
    }
    course = played(first, {"orders": {"Jan": [{"army": 301, "order": "a"}]}})
    assert kinds(course) == ["encounter", "order"]
    assert fields(course)["realms"]["Jan"]["armies"] == [302]


def test_armies_are_added_and_struck_before_a_rounds_orders():
    changes = {"armies_added": {"Mia": [512, 511]}, "armies_struck": {"Ute": [103, 999]}}
    course = played({}, {**changes, "orders": {"Mia": [{"army": 512, "order": "a"}]}})
    armies = {name: one["armies"] for name, one in fields(course)["realms"].items()}
    assert armies == {"Ute": [101, 102], "Jan": [301, 302], "Mia": [511, 512]}
    assert kinds(course) == ["army", "army"]
    assert report_for(course, "Mia", 1).armies == (511, 512)


def test_special_orders_beyond_the_limit_are_void_unless_allowed():
    sheet = [special(1, 101), special(2, 102), special(3, 103, allowed="Once")]
    rounds = [{"orders": {"Ute": sheet, "Jan": [special(1, 301)]}} for _ in range(4)]
    rounds[1]["special_order_limit"], rounds[3]["special_order_limit"] = 0, "unlimited"
    course = played(*rounds, opening="special_order_limit: 1")
    held = [sorted({*one.orders["Ute"], *one.orders["Jan"]}) for one in course.rounds]
    assert held == [[101, 103, 301], [103], [103], [101, 102, 103, 301]]


@pytest.mark.parametrize(
    ("later", "kind"),
    [
        ({"army": 101, "order": "r"}, "order"),
        ({"army": 301, "order": "r"}, "order"),
        (special(2, 101, 102), "order"),
        (special(1, 102), "special-order"),
        (special(2), "special-order"),
    ],
)
def test_the_later_of_two_clashing_entries_is_void(later, kind):
    course = played({"orders": {"Ute": [special(1, 101), later]}})
    assert (kinds(course), [*course.rounds[0].orders["Ute"]]) == ([kind], [101])


@pytest.mark.parametrize("orders", ["vv", "vr", "ar", "rr"])
def test_only_two_retreating_armies_learn_nothing_of_each_other(orders):
    course = meeting(*orders, outcome="Losses")
    (ute,), (jan,) = (report_for(course, one, 1).learnt for one in ("Ute", "Jan"))
    assert (ute.realm, jan.realm) == ((None, None) if orders == "rr" else ("Jan", "Ute"))
    assert (ute.outcome, report_for(course, "Mia", 1).learnt) == ("", ())


def test_a_fights_outcome_goes_to_both_and_a_note_to_one():
    course = meeting("a", "v", winner="Jan", outcome="Heavy losses", of_ute={"note": "Spies"})
    learnt = [report_for(course, one, 1).learnt[0] for one in ("Ute", "Jan")]
    assert [(one.fight, one.outcome, one.note) for one in learnt] == [
        ("lost", "Heavy losses", "Spies"),
        ("won", "Heavy losses", ""),
    ]


def test_orders_that_come_to_the_same_for_a_player_give_him_the_same_report():
    read = {"of_ute": {"comes_to": "n"}, "faster": "neither"}
    courses = [meeting("v", "r"), meeting("a", "r"), meeting(special(1, 101), "r", **read)]
    assert len({report_for(one, "Jan", 1) for one in courses}) == 1


def test_house_tables_change_who_avoids_an_encounter():
    tables = "house_tables: {season: {avoiding_orders: [Rückzug, v]}}"
    assert upshot(meeting("a", "v", first="Jan", opening=tables)) == TABLE["ar"]


def test_a_campaign_under_way_begins_with_any_round_and_its_export_reads_the_same():
    course = course_of(OPENING + "rounds: [{round: 17, secret: no, orders: {Ute: []}}]")
    assert (course.last_closed, course.open_round.is_secret) == (16, False)
    assert course_of(season_text(course.chronicle)).chronicle == course.chronicle


@pytest.mark.parametrize(
    ("keys", "kind"),
    [("realms: []", "army-orders"), ("players: []\nrounds: [{round: 1}]", "by-hand")],
)
def test_an_empty_campaign_keeps_its_kind(keys, kind):
    exported = season_text(course_of(f"name: Leer\nsystem: army-orders\n{keys}").chronicle)
    assert course_of(exported).season.id == kind


ROUND = "rounds:\n  - round: 1\n    "
ENCOUNTER = ROUND + "encounters:\n      - armies: [{player: Ute, army: 101}, "


@pytest.mark.parametrize(
    ("rest", "line", "cause"),
    [
        ("  - {player: ute}", 7, "twice"),
        ("  - {player: Draw}", 7, "not possible"),
        ("  - {player: Tom, armies: [7, 7]}", 7, "has an army 7 already"),
        ("alliances: [[Ute, Tom]]", 7, "Tom"),
        ("alliances: [[Ute]]", 7, "at least two"),
        ("special_order_limit: some", 7, "whole number"),
        (ROUND + "orders: {Ute: [{army: 101, order: x}]}", 9, "x"),
        (ROUND + "orders: {Ute: [{army: 101, order: S1}]}", 9, "entry of its own"),
        (ROUND + "orders: {Ute: [{special: 1, armies: [101]}]}", 9, "“text”"),
        (ENCOUNTER + "{player: Ute, army: 102}]", 10, "two realms"),
        (ENCOUNTER + "{player: Jan, army: 301}]\n        winner: Mia", 11, "Mia"),
    ],
)
def test_a_bad_file_gets_its_line_and_cause(rest, line, cause):
    with pytest.raises(Refusal) as refusal:
        course_of(OPENING + rest)
    assert refusal.value.line == line
    assert cause in say(refusal.value.reason, "en")
