"""One form makes a stored key and reads it."""

import pytest

from battle_assistant.systems.mighty_realms import keys
from tests.outcome_keys import is_declared
from tests.systems.mighty_realms.driver import PACK


@pytest.mark.parametrize(
    ("arguments", "stored"),
    [
        (keys.MoveCall("siege-tower", 1, 3), "move.siege-tower.1.3"),
        (keys.MoveCall("mk.2", 1, 3), "move.mk.2.1.3"),
        (keys.EachRoundCall("st.-elmo", 2), "each-round.st.-elmo.2"),
        (keys.ArrivalCall("defender", 0), "arrival.defender.0"),
        (keys.Destroyed("attacker", "cannon.2"), "destroyed.attacker.cannon.2"),
        (keys.BreachedByAction("breach.1", "gate"), "breach.1.breach.gate"),
        (keys.Piece("7", 1), "7.1"),
    ],
)
def test_a_key_reads_back_as_its_arguments(arguments, stored):
    assert (arguments.key, type(arguments).read(stored)) == (stored, arguments)


@pytest.mark.parametrize("stored", ["arrival.defender", "arrival.nobody.0", "arrival.defender.x"])
def test_a_key_of_another_form_is_not_read(stored):
    assert keys.ArrivalCall.found_in(stored) is None
    with pytest.raises(ValueError, match="does not have the form"):
        keys.ArrivalCall.read(stored)


@pytest.mark.parametrize(
    ("right", "misspelt"),
    [
        ("siege_points.attacker", "siege_points.atacker"),
        ("sabotage.siege-tower", "sabotage.siege_tower"),
        ("each-round.flux.2", "each-round.flux"),
        ("butchery", "butchary"),
    ],
)
def test_the_arguments_of_an_outcome_key_are_checked_too(right, misspelt):
    assert (is_declared(right, PACK), is_declared(misspelt, PACK)) == (True, False)
