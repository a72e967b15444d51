from fractions import Fraction

import pytest

from battle_assistant.battle.engine import Battle
from battle_assistant.rulebooks import shipped_rules
from battle_assistant.text.language import say
from tests.refusals import refused
from tests.systems.scripted import after, marked, played

LOST = {"winner": "attacker", "retreat_blocked": False}


def battle(answers=(), defender=(), **more):
    return played(
        "hex-campaign", {"points": 1500}, {"points": 1333, **dict(defender)}, answers, **more
    )


def under_way():
    sides = {
        "attacker": {"player": "Ute", "points": 1500},
        "defender": {"player": "Jan", "points": 1500},
    }
    return after(Battle.begin(shipped_rules("hex-campaign"), sides)[0], "answer", "briefing", True)


@pytest.mark.parametrize(
    ("setup", "scenario", "fielded"),
    [
        ({"approach": "front"}, "pitched-battle", 1333),
        ({"approach": "front-flank"}, "pitched-battle", 1199),
        ({"approach": "Hintere Flanke"}, "ambush", 1199),
        ({"approach": "rear"}, "ambush", 1066),
        ({"approach": "rear", "site": "Stadt"}, "pitched-battle", 1333),
        ({"approach": "rear", "site": "castle"}, "pitched-battle", 1333),
        ({"approach": "rear", "site": "Burg", "siege_rules": True}, "final-assault", 666),
        ({"approach": "rear", "siege_rules": True}, "ambush", 1066),
    ],
)
def test_approach_and_site_set_the_scenario_and_the_defenders_points(setup, scenario, fielded):
    summary = battle(auto=True, **setup).summary
    assert summary["scenario"] == scenario
    assert summary["fielded_points"] == {"attacker": 1500, "defender": fielded}


@pytest.mark.parametrize(("face", "left"), [(1, 0), (4, 0), (5, 444), (6, 666)])
def test_the_loser_keeps_a_share_of_its_full_points(face, left):
    assert battle({**LOST, "aftermath": [face]}, approach="rear").summary["loser_points"] == left


def test_a_beaten_attacker_rolls_too():
    lost = {**LOST, "winner": "defender", "aftermath": [5]}
    assert battle(lost, {"defeats": 1}).summary["loser_points"] == 500


def test_a_second_defeat_a_blocked_retreat_and_the_quick_rule_destroy_without_a_roll():
    for fought in (
        battle({"winner": "attacker"}, {"defeats": 1}),
        battle({**LOST, "retreat_blocked": True}),
        battle({"winner": "attacker"}, quick_rule=True),
    ):
        assert (fought.summary["loser_points"], fought.summary["aftermath"]) == (0, None)


def test_the_default_is_a_draw_which_has_no_loser():
    summary = battle(auto=True).summary
    assert (summary["winner"], summary["loser_points"]) == ("draw", None)


def test_a_loser_is_destroyed_two_times_in_three():
    begun = battle()
    odds = begun.rules.system.odds(begun.preparation)[0]["loser_points"]["attacker"]
    assert odds == {0: Fraction(2, 3), 500: Fraction(1, 6), 750: Fraction(1, 6)}


def test_units_score_their_points_and_the_army_standard_200():
    score = {
        "attacker_units": 325,
        "attacker_army_standard": True,
        "defender_standards": 2,
        "defender_quarters": 1,
        "defender_general": True,
    }
    summary = battle({"score": score, "winner": "draw"}).summary
    assert summary["victory_points"] == {"attacker": 525, "defender": 400}


def test_the_table_has_only_four_quarters():
    with refused("4 at most"):
        battle({"score": {"attacker_quarters": 3, "defender_quarters": 2}})
    with refused("2 is not between 0 and 1"):
        marked(under_way(), {"attacker_quarters": 3, "defender_quarters": 2})


def test_units_marked_during_the_game_add_up_and_reach_the_result():
    game = marked(under_way(), {"attacker_unit.1": 325, "attacker_unit.2": 180})
    assert say(game.board.standing, "en") == "Ute 505 : Jan 0"
    ended = after(after(game, "act", "ending"), "answer", "winner", "draw")
    assert ended.summary["victory_points"] == {"attacker": 505, "defender": 0}


def shot_at(attacker, defender, hits=0):
    models = dict(zip(("attacker_small", "attacker_large"), attacker, strict=True))
    models |= dict(zip(("defender_small", "defender_large"), defender, strict=True))
    game = after(under_way(), "act", "stray-shots.1")
    return after(game, "answer", "stray-shots.1.models", {**models, "hits": hits})


def test_forty_infantry_against_five_large_models_are_hit_on_three_or_more():
    game = after(shot_at((40, 0), (0, 5), 6), "answer", "stray-shots.1.hits", [1, 2, 3, 4, 5, 6])
    assert game.state.outcome("stray-shots.1") == 3
    hits = [game.state.outcome(f"stray-shots.1.hits.{side}") for side in ("attacker", "defender")]
    assert hits == [4, 2]


@pytest.mark.parametrize(
    ("more", "hit_on"), [(10, 4), (19, 4), (20, 3), (39, 3), (40, 2), (400, 2)]
)
def test_the_ratio_in_a_combat_is_rounded_down(more, hit_on):
    assert shot_at((10, 0), (more, 0)).state.outcome("stray-shots.1") == hit_on


def test_the_round_screen_repeats_the_last_answer_of_the_calculator():
    assert say(shot_at((0, 5), (40, 0)).board.on_demand[0].detail, "en") == "last time: Jan on 3+"


def test_a_combat_needs_two_sides():
    with refused("Each side needs a model"):
        shot_at((10, 0), (0, 0))
