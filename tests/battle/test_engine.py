"""Moves, corrections, table rulings and undo, on Mighty Realms battles."""

from dataclasses import replace

import pytest

from battle_assistant.battle.engine import Battle
from battle_assistant.battle.events import Move, Step
from battle_assistant.battle.history import History, has_dice, has_reveal
from tests.refusals import refused
from tests.systems.mighty_realms.driver import RULES, SYSTEM, Game, setup_of

FOG, RAIN, MUD = [1, 1], [5, 5], [1, 2]
UNDO = Step(move=Move(kind="undo"))


def test_a_move_leaves_the_earlier_battle_as_it_was():
    before = Game().battle
    after, _ = before.after(Move(kind="answer", key="scenario", value=[3, 4]))
    assert (before.question.key, before.state.answers) == ("scenario", {})
    assert after.question.key == "weather"


@pytest.mark.parametrize(
    ("move", "words"),
    [
        (Move(kind="answer", key="scenario", value=[3, 7]), "no face “7”"),
        (Move(kind="answer", key="winds", value=[3]), "“winds” is not open"),
        (Move(kind="act", key="sight.1"), "“sight.1” is not open"),
        (Move(kind="mark", key="turn", value=1), "“turn” is not open"),
        (Move(kind="rule", key="weather", value="fog", reason="agreed"), "“weather” is not open"),
        (Move(kind="set-up", value={"territory": "forest"}), "This is missing"),
        (Move(kind="undo"), "nothing to undo"),
    ],
)
def test_a_move_that_is_not_open_is_refused(move, words):
    with refused(words):
        Game().battle.after(move)


def test_a_due_roll_and_the_ending_begin_only_once():
    game = Game().play({"weather": FOG}).act("sight.1", [2])
    with refused("“sight.1” is not open"):
        game.act("sight.1")
    game.end()
    with refused("“ending” is not open"):
        game.act("ending")


def test_the_ending_drops_a_half_done_action():
    game = Game().play({"weather": FOG}).act("sight.1")
    game.end()
    assert (game.question, game.board) == (None, None)


def test_the_events_alone_give_the_same_battle():
    game = Game().play({"weather": FOG}).act("sight.1", [2]).mark("objective", "attacker")
    game.correct("winds", [6]).play().rule("first_turn", "defender").end()
    stored = [Step.model_validate_json(step.model_dump_json()) for step in game.history.steps]
    reopened = Battle(RULES, History.of(stored).state())
    assert reopened.state == game.battle.state
    assert reopened.derived == []


def test_an_outcome_on_record_wins_over_changed_rules():
    game = Game.of("ambush").play()
    longer = RULES.pack.scenarios["ambush"].model_copy(update={"rounds": 9})
    pack = RULES.pack.model_copy(update={"scenarios": RULES.pack.scenarios | {"ambush": longer}})
    reopened = Battle(replace(RULES, pack=pack), game.history.state())
    assert reopened.state.outcome("rounds") == 5


def test_a_correction_keeps_the_later_answers():
    game = Game().play({"winds": [5], "first_turn": [1, 6]}).correct("weather", MUD)
    outcomes = [game.outcome(key) for key in ("weather", "winds", "first_turn")]
    assert (outcomes, game.question) == (["mud", "dark", "defender"], None)


def test_a_correction_asks_only_what_is_new():
    game = Game().play().correct("weather", RAIN)
    assert (game.key, game.board) == ("sight", None)
    assert game.answer([4]).question is None


def test_correcting_back_and_forth_is_no_free_reroll():
    game = Game().play({"weather": RAIN, "sight": [1]})
    assert game.correct("weather", MUD).outcome("sight") is None
    assert game.correct("weather", RAIN).outcome("sight") == 21


def test_a_correction_after_the_ending_changes_the_result():
    game = Game().play()
    game.end(facts={"objective": "attacker"})
    assert game.correct("weather", MUD).battle.summary["weather"] == "mud"
    assert game.correct("facts", {"objective": "defender"}).battle.summary["winner"] == "defender"


def test_a_question_that_a_late_correction_opens_comes_before_the_result():
    game = Game().play()
    summary = game.end()
    assert (game.correct("weather", RAIN).key, game.battle.summary) == ("sight", None)
    assert game.correct("weather", [6, 6]).key == "night"
    assert game.answer([1]).battle.summary == summary | {"weather": "night"}
    assert list(game.battle.state.finished) == ["ending"]


def test_a_question_that_a_correction_opens_comes_before_a_running_action():
    game = Game().play({"weather": FOG}).act("sight.1").correct("winds", [6])
    assert game.key == "vortex"
    assert game.answer([1, 2]).key == "sight.1"


def test_correcting_an_unplayed_battle_asks_for_no_dice():
    game = Game()
    game.end("defender-absent")
    game.move("set-up", value=setup_of("forest"))
    assert (game.question, game.battle.summary["ending"]) == (None, "defender-absent")


def test_a_roll_of_the_rounds_can_be_corrected_after_the_ending():
    game = Game().play({"weather": FOG}).act("sight.1", [2])
    summary = game.end()
    assert game.correct("sight.1", [5]).outcome("sight.1") == 15
    assert game.battle.summary == summary


def test_a_table_ruling_replaces_an_outcome_and_what_follows_from_it():
    game = Game().play().rule("scenario", "ambush").play()
    assert (game.outcome("rounds"), game.outcome("first_turn")) == (5, "defender")
    assert game.preparation.upshot("scenario").ruled == "agreed"
    assert game.battle.state.answer("scenario") == [3, 3]


@pytest.mark.parametrize(
    ("value", "reason", "words"),
    [
        ("fog", " ", "needs a reason"),
        ("hail", "agreed", "“hail” is not known"),
        ("fog", "x" * 201, "longer than 200"),
    ],
)
def test_a_table_ruling_needs_a_possible_value_and_a_short_reason(value, reason, words):
    with refused(words):
        Game().play().move("rule", "weather", value, reason=reason)


def test_a_table_ruling_outlasts_corrections_and_yields_to_a_later_one():
    game = Game().play().rule("winds", "dark").correct("weather", MUD)
    assert game.outcome("winds") == "dark"
    assert game.rule("winds", "light").outcome("winds") == "light"


def test_a_changed_set_up_keeps_the_dice_that_still_fit():
    game = Game().play({"weather": MUD, "first_turn": [4, 3]})
    game.move("set-up", value=setup_of("ruins", defender={"points": 900, "upgrades": ["academy"]}))
    assert game.key == "ruins"
    assert game.answer([2]).key == "terrain"
    # With the Academy, 4 against 3 has become a tie.
    assert (game.answer(True).key, game.outcome("weather")) == ("first_turn", "mud")


def test_a_smaller_budget_reopens_a_shop():
    workshop = {"upgrades": ["workshop"]}
    game = Game("city", workshop).play({"attacker_purchases": {"siege-tower": 2}})
    game.move("set-up", value=setup_of("city", workshop | {"points": 1500}))
    assert game.key == "attacker_purchases"
    assert SYSTEM.figures(game.preparation)["siege_points"]["attacker"] == 1500


def test_undo_adds_a_step_and_erases_nothing():
    game = Game().answer([3, 4], MUD)
    game.history.add(UNDO)
    assert len(game.history.steps) == 4
    assert [[step.move.key for step in taken] for taken in game.history.undone] == [["weather"]]
    assert Battle(RULES, game.history.state()).question.key == "weather"


def test_undo_takes_back_a_whole_tap_but_never_the_set_up():
    first, scenario, weather, winds = Game().answer([3, 4], MUD, [3]).history.steps
    history = History.of(
        [first, scenario, weather, winds.model_copy(update={"joined": True}), UNDO]
    )
    assert history.standing == [first, scenario]
    for _ in range(3):
        history.add(UNDO)
    assert (history.standing, history.last_tap()) == ([first], [])


def test_undo_can_tell_dice_and_reveals_from_other_steps():
    game = Game("city", {"upgrades": ["workshop"]})

    def last_tap():
        taken = game.history.last_tap()
        return has_dice(taken), has_reveal(taken, game.battle.state)

    game.move("answer", "winds", [3], source="real")
    assert last_tap() == (True, False)
    game.answer({"ram": 1})
    assert (last_tap(), game.battle.state.answer("attacker_purchases")) == ((False, False), None)
    game.answer(True)
    assert last_tap() == (False, True)
    game.history.add(UNDO)
    assert game.history.state().is_sealed("attacker_purchases")
