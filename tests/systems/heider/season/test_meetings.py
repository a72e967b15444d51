"""Who fights whom, where the armies go afterwards, and when a round cannot close."""

import pytest

from battle_assistant.wording import Refusal
from tests.systems.heider.season.moor import army, battle, kinds, play

MIA = {"player": "Mia", "faction": "alliance", "at": "D1"}
PIA = {"player": "Pia", "faction": "wardens", "at": "D1"}
FACING = {"Ute": {"at": "C2"}, "Jan": {"at": "E2", "gold": 900}}
BESIDE = {"Ute": {"at": "C2"}, "Jan": {"at": "D2", "gold": 900}}
OWN = {"structure": "farm", "owner": "alliance"}


def pairs(course):
    return [
        (one.id.attacker, one.id.defender, one.id.territory) for one in course.rounds[-1].battles
    ]


def test_the_army_that_stood_defends_and_else_the_first_listed_attacks():
    assert pairs(play({"Jan": "C2"}, armies=BESIDE)) == [("Jan", "Ute", "C2")]
    assert pairs(play({"Jan": "D2", "Ute": "D2"}, armies=FACING)) == [("Ute", "Jan", "D2")]


def test_a_pairing_has_the_square_and_the_hunger_after_supply():
    armies = {"Ute": {"at": "C4", "hunger": 2}, "Jan": {"at": "E4", "hunger": 1, "points": 400}}
    stated = play({"Ute": "D4", "Jan": "D4"}, armies=armies).rounds[0].battles[0].pairing.stated
    assert stated["attacker"] == {"player": "Ute", "points": 250, "hunger": 1}
    assert stated["defender"] == {"player": "Jan", "points": 400, "hunger": 2}
    assert (stated["square"]["ground"], stated["square"]["bridge"]) == ("road", True)


def test_a_round_without_an_outcome_does_not_close_and_later_ones_wait():
    course = play({}, {"Jan": "C2"}, {"Ute": "B2"}, armies=BESIDE)
    assert (course.last_closed, course.open_round.number, kinds(course)) == (
        1,
        2,
        ["missing-outcome"],
    )
    with pytest.raises(Refusal):
        course.round(3)


def test_an_open_round_waits_for_its_outcome_without_a_problem():
    course = play({"Jan": "C2", "closed": False}, armies=BESIDE)
    assert (course.last_closed, course.problems) == (0, [])


@pytest.mark.parametrize("left", [{"Ute": 200}, {"Ute": 200, "Jan": 255}])
def test_an_outcome_needs_what_each_has_left_of_his_points(left):
    entry = {"players": ["Ute", "Jan"], "winner": "Ute", "left": left}
    assert kinds(play({"Jan": "C2", "battles": [entry]}, armies=BESIDE)) == ["missing-outcome"]


def test_an_outcome_for_another_square_has_no_effect():
    course = play({"Jan": "C2", "battles": [battle("Ute", "D2", Ute=200, Jan=200)]}, armies=BESIDE)
    assert sorted(kinds(course)) == ["missing-outcome", "stray-entry"]


@pytest.mark.parametrize("at", ["C2", "D2"])
def test_enemies_that_swap_squares_fight_on_the_one_that_is_rolled(at):
    swap = {"Ute": "D2", "Jan": "C2"}
    course = play({**swap, "battles": [battle("Ute", at, Ute=200, Jan=200)]}, armies=BESIDE)
    assert (army(course).at, army(course, "Jan").at) == (at, "G2")
    unrolled = play({**swap, "battles": [battle("Ute", Ute=200, Jan=200)]}, armies=BESIDE)
    assert kinds(unrolled) == ["missing-outcome"]


def test_friends_swap_and_share_squares_in_peace():
    course = play(
        {"Ute": "D1", "Mia": "C1"}, {"Mia": "D1"}, armies={"Ute": {"at": "C1"}}, more=[MIA]
    )
    assert (army(course).at, army(course, "Mia").at, course.problems) == ("D1", "D1", [])


def test_of_three_armies_the_gm_picks_the_first_pair_and_the_winner_fights_on():
    orders = dict.fromkeys(("Ute", "Jan", "Mia"), "D2")
    asked = play(orders, armies=FACING, more=[MIA])
    assert (pairs(asked), len(asked.open_round.questions)) == ([], 1)
    first = battle("Jan", Mia=150, Jan=180)
    second = play({**orders, "battles": [first]}, armies=FACING, more=[MIA])
    assert pairs(second) == [("Jan", "Mia", "D2"), ("Ute", "Jan", "D2")]
    assert second.open_round.battles[1].pairing.stated["defender"]["points"] == 180
    whole = play(
        {**orders, "battles": [first, battle("Ute", Ute=110, Jan=90)]}, armies=FACING, more=[MIA]
    )
    assert [army(whole, one).at for one in orders] == ["D2", None, "B2"]


def test_after_a_draw_of_two_the_third_holds_the_square():
    orders = dict.fromkeys(("Ute", "Jan", "Pia"), "D2")
    course = play(
        {**orders, "battles": [battle("draw", Ute=200, Jan=200)]}, armies=FACING, more=[PIA]
    )
    assert [army(course, one).at for one in orders] == ["C2", "E2", "D2"]


def test_an_army_on_the_rolled_square_meets_those_that_cross():
    swap = {"Ute": "D2", "Jan": "C2", "battles": [battle("Jan", "C2", Ute=200, Jan=200)]}
    course = play(swap, armies=BESIDE, more=[{**MIA, "at": "C2"}])
    assert pairs(course) == [("Ute", "Jan", "C2/D2"), ("Jan", "Mia", "C2")]


def test_a_winner_under_a_hundred_points_is_destroyed_and_keeps_his_gold():
    armies = {**BESIDE, "Ute": {"at": "C2", "gold": 5, "supplies": 2}}
    course = play({"Jan": "C2", "battles": [battle("Ute", Ute=99, Jan=100)]}, armies=armies)
    assert army(course)[3:8] == (None, 0, 25, 0, 0)
    assert army(course, "Jan")[3:5] == ("G2", 100)


def lost_on_d2(to=None, **opening):
    entry = battle("Jan", to=to and {"Ute": to}, Ute=200, Jan=200)
    return play({"Ute": "D2", "Jan": "D2", "battles": [entry]}, armies=FACING, **opening)


def test_a_loser_with_two_nearest_structures_must_choose_one():
    cells = {"D4": OWN}
    assert kinds(lost_on_d2(cells=cells)) == ["missing-outcome"]
    assert army(lost_on_d2("D4", cells=cells)).at == "D4"
    assert sorted(kinds(lost_on_d2("C2", cells=cells))) == ["missing-outcome", "order"]


def test_without_a_free_structure_the_gm_names_a_square():
    besieged = {"more": [{"player": "Tom", "faction": "horde", "at": "B2", "gold": 900}]}
    besieged["cities_hold_out"] = True
    assert kinds(lost_on_d2(**besieged)) == ["missing-outcome"]
    assert "order" in kinds(lost_on_d2("D3", **besieged))
    assert lost_on_d2("A5", **besieged).rounds[0].retreats[0].to == "A5"


def test_a_draw_on_the_own_capital_leaves_no_square_nearer_to_it():
    armies = {"Jan": {"at": "C2", "gold": 900}}
    course = play({"Jan": "B2", "battles": [battle("draw", Ute=200, Jan=200)]}, armies=armies)
    assert [(one.player, one.choices) for one in course.rounds[0].retreats] == [("Ute", [])]


def test_after_a_draw_the_first_of_the_players_can_bar_the_others_way():
    """Both capitals lie north of A5, and only B5 and A4 border it."""
    armies = {"Ute": {"at": "A5"}, "Jan": {"at": "B5", "gold": 900}}
    entry = battle("draw", to={"Ute": "B5"}, Ute=200, Jan=200)
    course = play({"Jan": "A5", "battles": [entry]}, armies=armies)
    assert (army(course).at, army(course, "Jan").at) == ("B5", "A4")
