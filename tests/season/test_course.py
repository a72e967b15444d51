"""A change works out only the rounds that it can bear on."""

from battle_assistant.files.documents import Document
from battle_assistant.rulebooks.campaigns import Rulebook
from tests.systems.mighty_realms.season.realms import battle, chronicle, land, owner

WON, LOST = battle({"winner": "attacker"}), battle({"winner": "defender"})
OPEN = {"closed": False}


def one_after_the_other(*chronicles):
    rulebook = Rulebook(Document("season", {}))
    return [rulebook.work_out(one) for one in chronicles]


def test_the_rounds_before_a_change_are_kept():
    before, after = one_after_the_other(chronicle(LOST, LOST), chronicle(LOST, WON))
    assert after.rounds[0] is before.rounds[0]
    assert (owner(before, "Berg Jan"), owner(after, "Berg Jan")) == ("Jan", "Ute")


def test_an_unchanged_round_after_a_change_is_worked_out_again():
    _, after = one_after_the_other(chronicle(LOST, {}), chronicle(WON, {}))
    assert owner(after, "Berg Jan") == "Ute"


def test_a_round_that_the_next_one_closes_is_worked_out_again():
    before, after = one_after_the_other(chronicle(WON | OPEN), chronicle(WON | OPEN, OPEN))
    assert (owner(before, "Berg Jan"), owner(after, "Berg Jan")) == ("Jan", "Ute")


def test_another_opening_keeps_no_round():
    wider = chronicle(WON, lands=[land("Au", "plains", "Mia")])
    _, after = one_after_the_other(chronicle(WON), wider)
    assert owner(after, "Au") == "Mia"
