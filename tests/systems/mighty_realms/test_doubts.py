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
