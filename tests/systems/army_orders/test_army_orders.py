import pytest

from tests.refusals import refused
from tests.systems.scripted import after, briefing_of, played


def meeting(attacker, defender, answers=(), **more):
    sides = [one if isinstance(one, dict) else {"order": one} for one in (attacker, defender)]
    return played("army-orders", *({"speed": 3, **one} for one in sides), answers, **more)


# The first order, the second, the encounter, who withdraws, and who takes a field of no realm.
PAIRINGS = [
    ("n", "n", "fight-to-the-end", None, None),
    ("n", "a", "fight-to-the-end", None, None),
    ("n", "v", "fight-to-the-end", None, None),
    ("n", "r", "withdrawal", "second", "first"),
    ("a", "a", "fight", None, None),
    ("a", "v", "fight", None, None),
    ("a", "r", "withdrawal", "second", "first"),
    ("v", "v", "withdrawal", "both", None),
    ("v", "r", "withdrawal", "second", "first"),
    ("r", "r", "withdrawal", "both", None),
]


@pytest.mark.parametrize("swapped", [False, True])
@pytest.mark.parametrize(("first", "second", "encounter", "leaves", "takes"), PAIRINGS)
def test_all_ten_pairings_hold_either_way_round(first, second, encounter, leaves, takes, swapped):
    one, other = ("defender", "attacker") if swapped else ("attacker", "defender")
    summary = meeting(*((second, first) if swapped else (first, second)), auto=True).summary
    assert summary["encounter"] == encounter
    assert summary["withdraws"] == {"second": [other], "both": ["attacker", "defender"]}.get(
        leaves, []
    )
    assert summary["takes_field"] == (one if takes else None)


def test_a_withdrawal_needs_no_answer_and_has_no_winner():
    assert meeting("a", "r").summary["winner"] is None


def test_an_army_without_an_order_defends():
    assert meeting({}, "Angriffsbefehl", auto=True).summary["orders"] == {
        "attacker": "v",
        "defender": "a",
    }


@pytest.mark.parametrize(("order", "taker"), [("v", None), ("a", "attacker"), ("n", "attacker")])
def test_only_attack_and_pursue_conquer_a_realms_field(order, taker):
    assert meeting(order, "r", field={"owned": True}).summary["takes_field"] == taker


@pytest.mark.parametrize(
    ("speed", "encounter"), [(2, "withdrawal"), (3, "withdrawal"), (4, "fight")]
)
def test_only_a_strictly_faster_pursuer_catches_up(speed, encounter):
    met = meeting("r", {"order": "n", "speed": speed}, auto=True)
    assert met.summary["encounter"] == encounter


def test_a_missing_speed_is_asked_for_only_in_a_pursuit():
    assert meeting({"order": "n", "speed": None}, "r").question.key == "attacker_speed"
    assert meeting({"order": "a", "speed": None}, "r").summary


def test_the_loser_of_a_fight_withdraws_and_the_winner_takes_the_field():
    summary = meeting("a", "v", {"winner": "attacker"}).summary
    assert (summary["withdraws"], summary["takes_field"]) == (["defender"], "attacker")
    assert summary["retreat"] == {"attacker": None, "defender": "back"}


def test_nobody_withdraws_from_a_fight_to_the_end():
    summary = meeting("n", "v", {"winner": "defender"}, field={"owned": True}).summary
    assert (summary["withdraws"], summary["takes_field"]) == ([], None)
    assert summary["destroyed"] == {"attacker": True, "defender": False}


def test_a_blocked_way_back_means_flight_in_a_rolled_direction():
    blocked = {"order": "r", "way_back_blocked": True}
    assert meeting("a", blocked).question.key == "defender_direction"
    assert (
        meeting("a", blocked, {"defender_direction": [3]}).summary["retreat"]["defender"] == "east"
    )


@pytest.mark.parametrize(("expressly", "encounter"), [(False, "withdrawal"), (True, "fight")])
def test_allies_are_attacked_only_by_express_order(expressly, encounter):
    met = meeting({"order": "a", "attacks_allies": expressly}, "a", allied=True, auto=True)
    assert met.summary["encounter"] == encounter


def test_a_special_order_is_text_beside_its_basic_order():
    assert "only by night" in briefing_of(meeting({"order": "a", "special": "only by night"}, "v"))
    with refused("Write a special order as text") as caught:
        meeting("s", "v")
    assert caught.value.place == ("attacker", "order")


def test_secret_orders_stay_hidden_until_the_reveal():
    met = meeting({}, {}, secret_orders=True)
    untold = briefing_of(met)
    assert met.question.fallback()["order"] == "v"
    met = after(met, "answer", "attacker_orders", {"order": "n", "special": "no mercy"})
    met = after(met, "answer", "defender_orders", {"order": "a"})
    assert briefing_of(met) == untold
    assert not met.state.outcomes
    met = after(met, "answer", "reveal", True)
    assert "no mercy" in briefing_of(met)
    assert met.state.outcome("encounter") == "fight-to-the-end"


def test_an_encounter_cannot_end_before_the_orders_are_given():
    with refused("“ending” is not open"):
        after(meeting({}, {}, secret_orders=True), "act", "ending")
