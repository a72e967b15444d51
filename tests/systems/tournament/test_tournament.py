from fractions import Fraction

import pytest

from battle_assistant.battle.engine import Battle
from battle_assistant.battle.rolls import RollOff
from battle_assistant.rulebooks import shipped_rules
from battle_assistant.text.language import say
from tests.refusals import refused
from tests.systems.scripted import after, marked, played, warnings_of

ARMY = {"points": 2500, "models": 60}


def game(answers=(), attacker=(), defender=(), auto=True):
    return played("tournament", ARMY | dict(attacker), ARMY | dict(defender), answers, auto=auto)


def under_way(**attacker):
    sides = {
        "attacker": {"player": "Ute", **ARMY, **attacker},
        "defender": {"player": "Jan", **ARMY},
    }
    battle = Battle.begin(shipped_rules("tournament"), sides)[0]
    while question := battle.question:
        value = [6, 1] if isinstance(question, RollOff) else question.fallback()
        battle = after(battle, "answer", question.key, value)
    return battle


def test_65_models_break_at_16_and_60_at_15():
    assert game(attacker={"models": 65}).summary["break_point"] == {"attacker": 16, "defender": 15}


def test_summoned_undead_must_be_killed_too_and_leave_the_break_point_alone():
    battle = marked(under_way(), {"attacker_summoned": 10, "attacker_lost": 54})
    assert not battle.board.decided
    battle = marked(battle, {"attacker_lost": 55})
    assert battle.board.decided
    ended = after(after(battle, "act", "ending"), "answer", "ending", "played-out")
    assert (ended.summary["ending"], ended.summary["winner"]) == ("attacker-broken", "defender")


def test_a_pink_horror_that_splits_leaves_eleven_models_above_a_break_point_of_nine():
    casualties = {"attacker_lost": 27, "attacker_summoned": 2}
    summary = game({"casualties": casualties}, {"models": 36}).summary
    assert (summary["break_point"]["attacker"], summary["models_left"]["attacker"]) == (9, 11)
    assert summary["ending"] == "played-out"


def test_a_broken_army_loses_whatever_the_points():
    answers = {"casualties": {"attacker_lost": 45}, "score": {"attacker_units": 2000}}
    summary = game(answers).summary
    assert (summary["winner"], summary["victory_points"]["attacker"]) == ("defender", 2000)


@pytest.mark.parametrize(("big_guys", "vetoes"), [(0, 2), (1, 1), (2, 0), (5, 0)])
def test_each_own_big_guy_costs_a_veto(big_guys, vetoes):
    summary = game(attacker={"big_guys": big_guys}).summary
    assert summary["vetoes"] == {"attacker": vetoes, "defender": 2}


def test_a_vetoed_card_scores_100_and_its_cost_for_its_owner():
    summary = game({"attacker_vetoes": 2, "attacker_veto_1": 75, "attacker_veto_2": 25}).summary
    assert summary["victory_points"] == {"attacker": 0, "defender": 300}


@pytest.mark.parametrize(("units", "winner"), [(799, "draw"), (800, "attacker")])
def test_a_win_takes_a_lead_of_500(units, winner):
    others = {"defender_general": True, "defender_standards": 1, "defender_quarters": 1}
    assert game({"score": {"attacker_units": units, **others}}).summary["winner"] == winner


def test_the_default_is_a_draw_without_points():
    summary = game().summary
    assert (summary["winner"], summary["victory_points"]) == (
        "draw",
        {"attacker": 0, "defender": 0},
    )


def test_terrain_is_placed_in_turns_until_all_six_pieces_stand():
    terrain = game({"terrain_roll": [2, 5], "terrain_1": "Gebäude"}).summary["terrain"]
    assert terrain == {
        "defender": ["building", "hill", "wood"],
        "attacker": ["hill", "wood", "building"],
    }


def test_after_a_pass_the_opponent_places_one_last_piece_and_wood_elves_add_a_wood():
    pieces = {"terrain_1": "wood", "terrain_2": "wood", "terrain_3": "pass", "terrain_4": "hill"}
    terrain = game({**pieces, "attacker_extra_terrain": True}, {"faction": "Waldelfen"}).summary[
        "terrain"
    ]
    assert terrain == {"attacker": ["wood", "wood"], "defender": ["wood", "hill"]}


@pytest.mark.parametrize(
    ("faces", "moves", "first"),
    [
        ([3, 3], "first", "defender"),
        ([3, 3], "second", "attacker"),
        ([4, 3, 6, 1], "first", "attacker"),
    ],
)
def test_who_deployed_first_adds_one_and_the_higher_chooses(faces, moves, first):
    answers = {"deployed_first": "defender", "first_turn": faces, "moves": moves}
    assert game(answers).summary["first_turn"] == first


def test_deploying_first_wins_21_of_the_31_roll_offs_that_are_no_tie():
    battle = game()
    odds, _ = battle.rules.system.odds(battle.preparation)
    assert odds == {"deployed_first_chooses": Fraction(21, 31)}


@pytest.mark.parametrize(
    ("answers", "attacker", "words"),
    [
        ({"terrain_2": "pass"}, {}, "places one piece first"),
        (
            {"terrain_1": "hill", "terrain_2": "hill", "terrain_3": "hill"},
            {},
            "All of them are on the table",
        ),
        ({"attacker_vetoes": 2}, {"big_guys": 1}, "not between 0 and 1"),
        ({"casualties": {"attacker_lost": 61}}, {}, "never had that many models"),
        (
            {"casualties": {"attacker_lost": 45}, "ending": "defender-broken"},
            {},
            "Ute's army has broken",
        ),
        (
            {"casualties": {"attacker_lost": 45, "defender_lost": 45}, "ending": "played-out"},
            {},
            "Both armies are at their break point",
        ),
        ({"score": {"attacker_quarters": 4, "defender_quarters": 1}}, {}, "4 at most"),
        ({"score": {"attacker_army_standard": True}}, {}, "“attacker_army_standard” is not known"),
    ],
)
def test_what_cannot_be_is_refused(answers, attacker, words):
    with refused(words):
        game(answers, attacker)


def test_the_game_lasts_five_rounds():
    board = marked(under_way(), {"turn": 9}).board
    assert (say(board.title, "en"), board.next_turn) == ("Round 5 of 5 · Jan's turn", None)


def test_lucky_seven_is_kept_for_each_side():
    battle = after(marked(under_way(), {"defender_lucky_seven": True}), "act", "ending")
    summary = after(battle, "answer", "ending", "attacker-conceded").summary
    assert summary["lucky_seven"] == {"attacker": False, "defender": True}


def test_a_game_not_played_needs_no_dice_and_has_no_winner():
    assert game({"ending": "not-played"}, auto=False).summary["winner"] is None


@pytest.mark.parametrize(
    ("army", "is_over"),
    [
        ({"points": 2501}, True),
        ({"character_points": 1000}, False),
        ({"character_points": 1001}, True),
        ({"character_points": 1500, "faction": "bretonnia"}, False),
        ({"character_points": 1501, "faction": "bretonnia"}, True),
        ({"characters": [{"rank": "battle-standard", "items": 1, "item_points": 900}]}, False),
        ({"characters": [{"rank": "battle-standard", "items": 2}]}, True),
    ],
)
def test_a_list_over_a_limit_is_a_warning(army, is_over):
    assert bool(warnings_of(game(attacker=army))) == is_over


@pytest.mark.parametrize(
    ("rank", "items", "points"),
    [
        ("champion", 1, 25),
        ("Assassin", 1, 25),
        ("hero", 2, 75),
        ("lord", 3, 125),
        ("Runesmith", 3, 125),
        ("wizard", 1, 50),
        ("wizard-champion", 2, 75),
        ("master-wizard", 3, 100),
        ("wizard-lord", 4, 150),
        ("unit-standard", 1, 50),
    ],
)
def test_magic_items_are_limited_by_rank(rank, items, points):
    characters = {
        "Within": {"rank": rank, "items": items, "item_points": points},
        "Many": {"rank": rank, "items": items + 1},
        "Dear": {"rank": rank, "items": 1, "item_points": points + 1},
    }
    many, dear = warnings_of(game(attacker={"characters": characters}))
    assert "Many" in many and "Dear" in dear
