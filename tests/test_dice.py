from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

import pytest

from battle_assistant import dice
from battle_assistant.dice import D3, D6, D10
from tests.refusals import refused


@pytest.mark.parametrize(
    ("written", "meant"),
    [("2D6", (D6, D6)), (" 2 w 6 ", (D6, D6)), ("W3", (D3,)), ("10d10", (D10,) * 10)],
)
def test_notation_is_read_in_english_and_german(written, meant):
    assert dice.read_notation(written) == meant


@pytest.mark.parametrize("written", ["", "6", "0D6", "11D6", "D7", "2D6+1", "-1D6", None])
def test_other_notation_is_refused(written):
    with refused("D6"):
        dice.read_notation(written)


@pytest.mark.parametrize("sides", [(), (6,), (6, 6), (6, 6, 6, 6), (3, 10)])
def test_totals_match_counting_every_throw(sides):
    counted = Counter(map(sum, product(*(range(1, count + 1) for count in sides))))
    thrown = [dice.read_notation(f"D{count}")[0] for count in sides]
    assert dice.totals(thrown) == {total: Fraction(n, prod(sides)) for total, n in counted.items()}


def test_successes_match_counting_every_throw():
    needs = (6, 5, 2, 1)
    throws = list(product(range(1, 7), repeat=len(needs)))
    counted = Counter(sum(map(int.__ge__, faces, needs)) for faces in throws)
    odds = dice.successes(D6.at_least(needed) for needed in needs)
    assert odds == {count: Fraction(n, len(throws)) for count, n in counted.items()}


def test_at_least_includes_the_number_itself():
    two_dice = dice.totals([D6, D6])
    assert [dice.at_least(two_dice, needed) for needed in (2, 8, 13)] == [1, Fraction(15, 36), 0]


def test_a_scatter_die_hits_one_time_in_three_and_an_artillery_die_misfires_one_in_six():
    assert dice.SCATTER.chance([dice.HIT]) == Fraction(1, 3)
    assert dice.ARTILLERY.chance([dice.MISFIRE]) == Fraction(1, 6)
    assert [dice.ARTILLERY.symbol(face) for face in dice.ARTILLERY.faces] == [
        *("2", "4", "6", "8", "10", "✕")
    ]


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        ("0", "0%"),
        ("1/201", "<1%"),
        ("1/200", "1%"),
        ("1/8", "13%"),
        ("199/200", ">99%"),
        ("1", "100%"),
    ],
)
def test_a_percentage_never_rounds_to_a_certainty_that_is_none(chance, shown):
    assert dice.percent(Fraction(chance)) == shown
