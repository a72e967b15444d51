"""How each kind of question reads an answer."""

import pytest

from battle_assistant.battle.model import Text
from battle_assistant.battle.questions import Choice, Flag, Form, Number, Option, Several, Words
from battle_assistant.battle.rolls import Roll, RollOff
from battle_assistant.battle.shop import Purchase, Ware
from battle_assistant.dice import D3, D6
from tests.refusals import refused

OPTIONS = [
    Option("moat", "Moat", locked="too dry"),
    Option("oil", Text(en="Boiling oil", de="Siedendes Öl")),
    Option("ram", "Ram", aliases=["Ramme"]),
]
CHOICE = Choice("choice", "", OPTIONS)
SEVERAL = Several("several", "", OPTIONS)
NUMBER = Number("number", "", 1, 2500)
FLAG = Flag("flag", "")
LOCKED = Flag("locked", "", locked="not now")
WORDS = Words("words", "", longest=10)
FORM = Form("form", "", [NUMBER, FLAG])
ROLL = Roll("roll", "", [D6, D3])
ROLL_OFF = RollOff("roll-off", "", [D6, D6], (0, 1))
SHOP = Purchase("shop", "", [Ware(option, 100, str) for option in OPTIONS], 300, "")


def named(value):
    return getattr(value, "key", None)


@pytest.mark.parametrize(
    ("question", "raw", "value"),
    [
        (CHOICE, "SIEDENDES OEL", "oil"),
        (CHOICE, "ramme", "ram"),
        (SEVERAL, ["Ramme", "oil", "ram"], ["ram", "oil"]),
        (SEVERAL, "oil", ["oil"]),
        (NUMBER, "2.500 Punkte", 2500),
        (FLAG, "Ja", True),
        (LOCKED, "no", False),
        (WORDS, " Karak\nDron ", "Karak Dron"),
        (FORM, {"Flag": True}, {"number": 1, "flag": True}),
        (ROLL, "6, 3", [6, 3]),
        (ROLL_OFF, [4, 3, 4, 4], [4, 3, 4, 4]),
        (SHOP, {"Ramme": 3, "moat": 0}, {"ram": 3}),
    ],
    ids=named,
)
def test_an_answer_is_read_the_way_people_write_it(question, raw, value):
    assert question.read(raw) == value


@pytest.mark.parametrize(
    ("question", "raw", "words"),
    [
        (CHOICE, "moat", "too dry"),
        (CHOICE, None, "an empty value is not known"),
        (SEVERAL, ["oil", "moat"], "too dry"),
        (NUMBER, 0, "not between 1 and 2500"),
        (NUMBER, 2501, "not between 1 and 2500"),
        (NUMBER, True, "A whole number is needed"),
        (NUMBER, 1.5, "A whole number is needed"),
        (FLAG, "perhaps", "Yes or no is needed"),
        (LOCKED, True, "not now"),
        (WORDS, "Karak Eight Peaks", "longer than 10 characters"),
        (FORM, {"colour": 1}, "“colour” is not known"),
        (FORM, {"flag": True, "Flag": False}, "given twice"),
        (FORM, [1, True], "Keys with values are needed"),
        (ROLL, [6], "takes 2 faces, not 1"),
        (ROLL, [6, 4], "no face “4”"),
        (ROLL, [0, 1], "no face “0”"),
        (ROLL_OFF, [], "takes pairs of faces"),
        (ROLL_OFF, [4, 3], "The last pair is a tie"),
        (ROLL_OFF, [4, 3, 2], "takes pairs of faces"),
        (ROLL_OFF, [4, 4, 6, 1], "has already decided"),
        (SHOP, {"moat": 1}, "too dry"),
        (SHOP, {"ram": 2, "oil": 2}, "costs 400 points"),
        (SHOP, {"ram": -1}, "not between 0 and 999"),
    ],
    ids=named,
)
def test_an_impossible_answer_is_refused(question, raw, words):
    with refused(words):
        question.read(raw)


def test_a_locked_default_gives_way_to_the_first_open_option():
    assert Choice("choice", "", OPTIONS, "moat").fallback() == "oil"
    assert Choice("choice", "", OPTIONS, "ram").fallback() == "ram"


def test_a_roll_off_goes_on_while_it_ties_with_its_bonus():
    wanted = [ROLL_OFF.next_die(faces) for faces in ([], [4], [4, 3], [4, 4])]
    assert wanted == [D6, D6, D6, None]
    assert (ROLL_OFF.winner([4, 4]), ROLL_OFF.winner([4, 3, 5, 3])) == ("defender", "attacker")
