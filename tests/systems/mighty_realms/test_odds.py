"""The exact odds, against every throw of the dice played through the real procedure."""

from collections import Counter
from copy import copy
from fractions import Fraction
from itertools import product
from math import comb

import pytest

from battle_assistant.battle.history import History
from tests.systems.mighty_realms.driver import PACK, SYSTEM, Game, text_of

FACES = range(1, 7)
WORKSHOP = {"upgrades": ["workshop"]}


def every_throw(game, keys, chance=Fraction(1)):
    """Each battle that the rolls with these keys can lead to, with its chance."""
    if game.key not in keys:
        yield game, chance
        return
    count = len(game.question.dice)
    for faces in product(FACES, repeat=count):
        branch = copy(game)
        branch.history, branch.asked = History(), []
        yield from every_throw(branch.answer(list(faces)), keys, chance / 6**count)


def spread(results, outcome):
    odds = Counter()
    for game, chance in results:
        odds[game.outcome(outcome)] += chance
    return dict(odds)


@pytest.mark.parametrize("switch", ["sixes-hit", "every-die"])
@pytest.mark.parametrize("firer", ["cannon", "bolt-thrower", "miners"])
def test_the_attackers_odds_match_all_throws(firer, switch):
    mining = firer == "miners"
    attacker = WORKSHOP | {"war_machines": {} if mining else {firer: 1}}
    game = Game(
        "city", attacker, {"war_machines": {"other": 2}}, rulings={"attacker_artillery": switch}
    )
    game.play({"attacker_purchases": {"miners": int(mining)}}, until="attacker_fire")
    odds = SYSTEM.odds(game.preparation)[0]
    results = list(every_throw(game, {"attacker_fire", "attacker_effects"}))
    assert odds["attacker_kills"] == spread(results, "attacker_hits.machines")
    assert odds["breaches"] == spread(results, "attacker_hits.sections")


def test_the_defenders_odds_match_all_throws():
    game = Game("city", {}, {"war_machines": {"stone-thrower": 1, "bolt-thrower": 1}})
    odds = SYSTEM.odds(game.play(until="defender_fire").preparation)[0]
    assert odds["defender_kills"] == spread(every_throw(game, {"defender_fire"}), "defender_hits")


@pytest.mark.parametrize(("switch", "chance"), [("sixes-hit", 23), ("every-die", 95)])
def test_one_cannon_breaches_23_or_95_times_in_144(switch, chance):
    game = Game("city", {"war_machines": {"cannon": 1}}, rulings={"attacker_artillery": switch})
    assert 1 - SYSTEM.odds(game.preparation)[0]["breaches"][0] == Fraction(chance, 144)


def test_a_mixed_battery_is_binomial_in_the_dice_that_can_do_the_harm():
    machines = {"cannon": 2, "stone-thrower": 1, "bolt-thrower": 1, "other": 3}
    game = Game("city", WORKSHOP | {"war_machines": machines})
    odds = SYSTEM.odds(
        game.play({"attacker_purchases": {"miners": 2}}, until="briefing").preparation
    )[0]
    for figure, dice in {"breaches": 10, "attacker_kills": 8}.items():
        assert odds[figure] == {
            hits: Fraction(comb(dice, hits) * 11 ** (dice - hits), 12**dice)
            for hits in range(dice + 1)
        }


def test_the_relief_forces_odds_match_all_throws():
    game = Game("city").play({"relief_force": "own"})
    arrived_by, still_away = {}, Fraction(1)
    for number in range(2, 7):
        call = f"relief.{number}"
        game.go_to(number, "defender").act(call)
        still_away *= spread(every_throw(game, {call}), call)[False]
        arrived_by[number] = 1 - still_away
        game.answer([1, 1])
    assert SYSTEM.odds(game.preparation)[0]["relief_by_round"] == arrived_by
    assert arrived_by[2] == Fraction(15, 36)


@pytest.mark.parametrize("table", PACK.tables)
def test_a_rows_chance_is_its_share_of_all_throws(table):
    table = PACK.tables[table]
    throws = list(product(FACES, repeat=len(table.rolled)))
    counted = Counter(table.row_for(sum(faces)) for faces in throws)
    for row in table.rows:
        assert table.chance_of(row) == Fraction(counted[row], len(throws))


def test_the_shop_says_what_a_purchase_changes():
    game = Game("city", WORKSHOP | {"war_machines": {"cannon": 1}}, WORKSHOP).answer([3])
    attackers = text_of(game.question.preview({"miners": 1}))
    # Four dice, or six, each missing 11 times in 12.
    assert "29%; 41% with one more purchase of Miners" in attackers
    assert "Ram: each try breaks a wall 17%, the gate 33%, a reinforced gate 22%" in attackers
    defenders = text_of(game.answer({}).question.preview({"reinforced-gate": 1}))
    assert "Battering ram breaks it 33% of the time, not 50%" in defenders
    assert "Reinforced tower: stops 33% of artillery hits" in defenders


def test_a_field_battle_has_no_siege_odds():
    assert SYSTEM.odds(Game().play().preparation) == ({}, [])
