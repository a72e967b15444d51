"""What cannot have happened yet is questioned, and players who insist are believed."""

import pytest

from battle_assistant.text.language import say
from tests.systems.mighty_realms.driver import OLE, Game


def doubt(game, key, value):
    return say(game.battle.doubt_about(key, value) or "", "en")


def besieged():
    return Game("city").play({"relief_force": "own"})


def test_a_relief_force_cannot_enter_the_gate_before_it_has_arrived():
    game = besieged()
    assert "cannot arrive before round 2, and this is round 1" in doubt(
        game, "relief_entered", True
    )
    assert "before round 2" in doubt(game, "arrived.relief", True)
    assert "has not arrived yet" in doubt(game.go_to(2, "defender"), "relief_entered", True)
    assert doubt(game, "arrived.relief", True) == ""
    assert doubt(game.act("relief.2", [6, 6], [1]), "relief_entered", True) == ""


def test_the_same_is_asked_when_the_ending_says_so():
    game = besieged().act("ending", "played-out")
    assert "before round 2" in doubt(game, "facts", {"relief_entered": True})
    assert doubt(game, "facts", {"walls_cleared": True}) == ""


@pytest.mark.parametrize(("scenario", "last"), [("city-siege", 6), ("ambush", 5)])
def test_a_battle_is_played_to_its_end_only_in_its_last_round(scenario, last):
    early = Game.of(scenario).play().go_to(last - 1, "attacker").act("ending")
    assert f"round {last - 1} of {last}" in doubt(early, "ending", "played-out")
    assert doubt(early, "ending", "attacker-conceded") == ""
    in_time = Game.of(scenario).play().go_to(last, "attacker").act("ending")
    assert doubt(in_time, "ending", "played-out") == ""


def test_an_objective_that_ends_the_battle_at_once_may_do_so_early():
    assert doubt(besieged().mark("walls_cleared").act("ending"), "ending", "played-out") == ""


def test_a_battle_that_has_seen_rounds_was_played():
    game = Game().play()
    assert doubt(Game().act("ending"), "ending", "defender-absent") == ""
    assert "up to round 3" in doubt(game.go_to(3, "attacker").act("ending"), "ending", "not-played")


def test_a_wagon_is_either_plundered_twice_or_escapes():
    game = Game.of("supply-run").play().mark("tokens.1", 2).mark("wagon.2", "escaped")
    assert "Wagon 1 was destroyed" in doubt(game, "wagon.1", "escaped")
    assert "Wagon 2 has escaped" in doubt(game, "tokens.2", 2)
    assert "more tokens than have been taken" in doubt(game, "tokens_lost", 3)
    assert [doubt(game, "tokens.2", 1), doubt(game, "tokens_lost", 2)] == ["", ""]


def test_an_ally_in_reserve_cannot_have_arrived_in_round_one():
    game = Game.of("invasion", {"ally": OLE}).play()
    assert "before round 2" in doubt(game, "arrived.attacker", True)


def test_a_tick_does_not_vouch_for_itself_but_for_the_facts():
    game = besieged().mark("relief_entered")
    assert "before round 2" in doubt(game, "relief_entered", True)
    assert doubt(game.act("ending", "played-out"), "facts", {"relief_entered": True}) == ""


def test_facts_that_take_back_the_reason_for_an_early_end():
    game = besieged().mark("walls_cleared").act("ending", "played-out")
    assert "round 1 of 6" in doubt(game, "facts", {"walls_cleared": False})
    assert doubt(game, "facts", {"walls_cleared": True}) == ""
    late = besieged().go_to(6, "attacker").mark("walls_cleared").act("ending", "played-out")
    assert doubt(late, "facts", {"walls_cleared": False}) == ""


def relieved():
    game = besieged().go_to(2, "defender").act("relief.2", [6, 6], [1])
    return game.mark("relief_entered")


TAKING_THE_RELIEF_AWAY = {
    "dice": lambda game: game.correct("relief.2", [1, 1]),
    "ruling": lambda game: game.rule("relief.2", False),
    "choice": lambda game: game.correct("relief_force", "none").play(until="ending"),
}


@pytest.mark.parametrize("route", ["dice", "ruling"])
def test_a_relief_force_that_never_arrived_has_not_entered(route):
    game = TAKING_THE_RELIEF_AWAY[route](relieved())
    assert "relief_entered" not in game.battle.state.marks
    assert not game.board.decided


@pytest.mark.parametrize("route", TAKING_THE_RELIEF_AWAY)
def test_an_early_end_is_asked_again_when_its_reason_is_gone(route):
    game = relieved()
    game.end()
    assert TAKING_THE_RELIEF_AWAY[route](game).key == "ending"
    assert game.answer("played-out").key == "facts"


def test_the_end_is_asked_again_when_the_scenario_got_longer():
    game = Game.of("ambush").play().go_to(5, "defender")
    game.end("attacker-conceded")
    game.correct("ending", "played-out").play()
    assert game.rule("rounds", 6).key == "ending"


def test_what_the_players_insisted_on_outlasts_every_correction():
    game = besieged().mark("arrived.relief").mark("arrived.relief", False).mark("relief_entered")
    for winds in ([2], [4]):
        assert game.correct("winds", winds).play().battle.state.marks["relief_entered"]
    early = Game.of("ambush").play()
    early.end()
    assert early.rule("rounds", 6).battle.summary["ending"] == "played-out"


def test_a_counter_that_was_insisted_on_and_then_lowered_is_kept():
    game = Game.of("supply-run").play().mark("tokens_lost", 2).mark("tokens_lost", 1)
    assert game.move("restart", value=game.battle.state.setup).battle.state.marks == {
        "tokens_lost": 1
    }


def test_a_doubted_ending_can_be_put_in_by_a_correction():
    game = Game().play()
    game.end("attacker-conceded")
    assert game.correct("ending", "played-out").key == "facts"


def test_a_tick_waits_for_the_roll_that_has_moved_into_its_turn():
    game = besieged().rule("first_turn", "defender").play()
    game.mark("turn", 2).act("relief.2", [6, 6], [1]).mark("turn", 3).mark("relief_entered")
    assert game.rule("first_turn", "attacker").play().battle.state.marks["relief_entered"]
