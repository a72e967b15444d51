"""Several results for what may be one battle: corrections, edits and second entries."""

import itertools
from dataclasses import replace

import pytest

from battle_assistant.exchange.chat.codes import Extras, chat_code
from battle_assistant.exchange.chat.finding import find_codes
from battle_assistant.exchange.gm_files.battle_files import read_battle_file
from battle_assistant.exchange.result_essentials import check_code
from battle_assistant.exchange.results import Result
from battle_assistant.exchange.round_report.report import make_report
from battle_assistant.files.documents import Document
from battle_assistant.session.unattended import play_file
from tests.exchange.table import (
    EXAMPLE,
    HELD,
    campaign_of,
    edited,
    exported,
    fight,
    inbox_of,
    told,
)

DICE = {"scenario": [3, 4], "weather": [2, 2], "winds": [3], "first_turn": [5, 2]}
ROSTER = "name: Ostmark\nplayers: [Ute, Jan]\n"


def as_file(text):
    return text


def as_code(text):
    return chat_code(Result.model_validate_json(text))


def as_released_code(text):
    """A code may have nothing beside the essentials."""
    (found,) = find_codes(as_code(text), "chat")
    return replace(found, extras=Extras())


def judged(*sent, campaign=None):
    inbox = inbox_of(campaign, *(one for one in sent if isinstance(one, str)))
    codes = (one for one in sent if not isinstance(one, str))
    inbox.results += [inbox.verifier.check_chat(one, "chat") for one in codes]
    report = make_report(inbox)
    problems = [one for one in report.problems if one.kind != "missing"]
    winners = [battle.entry.checked.essentials.summary["winner"] for battle in report.battles]
    return winners, [one.kind for one in problems], told(one.message for one in problems)


def scripted(place="Eschenfurt", holder="attacker", revision=1, kind="plains", **dice):
    battle = {
        "revision": revision,
        "territory": {"name": place, "type": kind},
        "attacker": {"player": "Ute", "faction": "skaven", "points": 1000},
        "defender": {"player": "Jan", "faction": "dwarfs", "points": 1000},
        "answers": {**DICE, **dice, "ending": "played-out", "facts": {"objective": holder}},
    }
    return play_file(read_battle_file(Document("battle", battle))).result.to_json()


def corrected(home, *holders):
    """The exports of a battle that the attacker won, and of each correction after it."""
    session = fight(home, campaign_of())
    exports = [exported(session)]
    for holder in holders:
        session.answer("facts", {"objective": holder})
        exports.append(exported(session))
    return exports


def raised(text):
    return edited(text, lambda result: result.update(revision=9))


ROUTES = list(itertools.product([as_file, as_code, as_released_code], repeat=2))


@pytest.mark.parametrize(("lower", "higher"), ROUTES)
def test_a_true_correction_replaces_its_earlier_export_by_any_route(home, lower, higher):
    first, second, third = corrected(home, "nobody", "defender")
    assert judged(higher(third), lower(first), lower(second))[:2] == (["defender"], [])


@pytest.mark.parametrize(("lower", "higher"), [one for one in ROUTES if one != ROUTES[-1]])
def test_an_old_export_with_a_raised_revision_overturns_no_correction(home, lower, higher):
    first, second = corrected(home, "defender")
    winners, kinds, message = judged(lower(second), higher(raised(first)))
    assert (winners, kinds) == ([], ["conflict"])
    assert "is no correction of revision 2" in message


def test_between_released_codes_an_undo_that_is_gone_shows_the_raised_revision(home):
    first = exported(session := fight(home, campaign_of()))
    session.undo()
    session.answer("facts", HELD["facts"])
    sent = as_released_code(exported(session)), as_released_code(raised(first))
    assert judged(*sent)[:2] == ([], ["conflict"])


@pytest.mark.parametrize("route", [as_file, as_code])
def test_a_correction_back_to_the_first_outcome_stands_against_the_second(home, route):
    exports = corrected(home, "defender", "attacker")
    assert judged(*map(route, exports))[:2] == (["attacker"], [])
    assert judged(route(exports[2]), route(raised(exports[1])))[:2] == ([], ["conflict"])


def test_a_code_corrects_an_export_that_lies_further_back_than_it_can_name(home):
    first, *_, last = corrected(home, *["nobody", "defender"] * 5)
    assert judged(as_code(first), as_code(last))[:2] == (["defender"], [])


@pytest.mark.parametrize("route", [as_file, as_code])
def test_a_battle_file_corrects_by_its_revision_alone(route):
    sent = scripted(), scripted(holder="defender", revision=2)
    assert judged(*map(route, sent))[:2] == (["defender"], [])


def test_an_apps_result_does_not_pass_for_a_battle_files_without_its_times(home):
    def timeless(result):
        for entry in (*result["log"], *result["undos"]):
            entry["at"] = ""

    first, second = corrected(home, "defender")
    assert judged(second, raised(edited(first, timeless)))[:2] == ([], ["conflict"])


def _in_the_summary(result):
    result["summary"].update(winner="defender", territory="held")


def _in_the_log_too(result):
    _in_the_summary(result)
    for event in result["log"][-1]["events"]:
        changed = {"winner": "defender", "territory": "held", "summary": result["summary"]}
        event["value"] = changed.get(event["key"], event.get("value"))


@pytest.mark.parametrize("route", [as_file, as_code])
@pytest.mark.parametrize("forge", [_in_the_summary, _in_the_log_too])
@pytest.mark.parametrize("cover", ["", "revision", "fingerprint", "revision fingerprint"])
@pytest.mark.parametrize("revision", [1, 2])
def test_an_edited_winner_is_named_and_the_honest_result_counts(route, forge, cover, revision):
    def change(result):
        forge(result)
        result["revision"] = revision
        result["rules"]["revision"] += 5 * ("revision" in cover)
        if "fingerprint" in cover:
            result["rules"]["fingerprint"]["scenarios"] = "0badcafe"

    honest = scripted()
    winners, kinds, message = judged(route(edited(honest, change)), honest)
    assert (winners, len(kinds)) == (["attacker"], 1)
    assert "says “Jan wins”, but its own dice and entries give “Ute wins”" in message
    assert "nobody's fault" not in message
    assert kinds == ["differs"] or (route is as_code and "fingerprint" in cover)


@pytest.mark.parametrize("place", ["", "Eschenfuhrt", "Die Eschenfurt"])
@pytest.mark.parametrize(
    "campaign", [None, ROSTER, ROSTER + "pairings: [{attacker: Ute, defender: Jan}]"]
)
def test_probably_one_battle_counts_once_or_not_at_all(place, campaign):
    named, known = scripted(), campaign and campaign_of(campaign)
    problem = ["probably-one-battle"]
    assert judged(scripted(place), named, campaign=known)[:2] == (["attacker"], problem)
    assert judged(as_code(scripted(place, "defender")), named, campaign=known)[:2] == ([], problem)


def test_accepting_settles_which_it_was_or_that_there_were_two():
    sent = scripted(), scripted("", "defender", weather=[1, 1])
    codes = [check_code(Result.model_validate_json(text)) for text in sent]
    one, both = (campaign_of(f"{ROSTER}accept: {accepted}") for accepted in (codes[1:], codes))
    assert judged(*sent)[:2] == ([], ["probably-one-battle"])
    assert judged(*sent, campaign=one)[:2] == (["defender"], [])
    assert judged(*sent, campaign=both)[:2] == (["attacker", "defender"], [])


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({}, {"place": "Moorgrund"}),
        ({}, {"place": "Eschenfuhrt", "weather": [1, 1]}),
        ({"place": "Hex 12"}, {"place": "Hex 13"}),
        ({}, {"place": "", "kind": "hills", "weather": [1, 1]}),
    ],
)
def test_two_attacks_by_the_same_pair_stay_two(first, second):
    assert judged(scripted(**first), scripted(**second))[:2] == (["attacker"] * 2, [])


def test_naming_the_territory_later_is_a_correction(home):
    session = fight(home, campaign_of(EXAMPLE), territory={"name": ""})
    first, setup = exported(session), session.battle.state.setup
    session.change_setup({**setup, "territory": {**setup["territory"], "name": "Aue"}})
    assert judged(as_code(first), as_code(exported(session)))[:2] == (["attacker"], [])
