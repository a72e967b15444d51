"""What the GM has received stays, and shows in the round that it belongs to."""

from functools import cache

import pytest

from battle_assistant.exchange.round_report.report import make_report
from battle_assistant.session.received import Filing
from battle_assistant.session.round_results import RoundResults
from battle_assistant.spelling import is_same_name
from tests.exchange.table import EXAMPLE, campaign_of, chatted, exported, fight
from tests.storage.folders import put


@cache
def campaign(number=3, name="Grenzlande"):
    line = f"round: {number}" if number else ""
    return campaign_of(EXAMPLE.replace("round: 3", line).replace("Grenzlande", name))


@pytest.fixture(scope="module")
def battles(tmp_path_factory):
    folder = tmp_path_factory.mktemp("players")
    return {number: fight(folder, campaign(number)) for number in (0, 2, 3)}


def opened(home, campaign, **files):
    results = RoundResults(home, Filing(names=[campaign.name] if campaign else ()), campaign)
    list(results.load())
    if files:
        list(results.add([(name, text.encode()) for name, text in files.items()]))
    return results


def rounds(results):
    return [one.id.round for one in make_report(results.inbox()).battles]


def is_empty(results):
    inbox = results.inbox()
    return not (inbox.results or inbox.unreadable or inbox.damaged_codes)


def problems(results):
    return [one.kind for one in make_report(results.inbox()).problems if one.kind != "missing"]


@pytest.mark.parametrize(
    "before", [None, (3, "Grenzland"), (3, "Grenzlamde"), (0, "Grenzlande"), (2, "Grenzlande")]
)
def test_results_are_there_once_the_right_campaign_file_is_open(home, battles, before):
    opened(home, before and campaign(*before), result=exported(battles[3]))
    results = opened(home, campaign())
    assert (rounds(results), problems(results)) == ([3], [])


def test_results_stay_and_count_when_the_name_changes_by_a_letter(home, battles):
    opened(home, campaign(), result=exported(battles[3]))
    assert problems(opened(home, campaign(3, "Grenzlanden"))) == []


@pytest.mark.parametrize("name", ["Ostmark", "Grenzlande 2"])
def test_another_campaign_has_its_own_results(home, battles, name):
    opened(home, campaign(), result=exported(battles[3]))
    results = opened(home, campaign(3, name))
    assert (is_empty(results), results.elsewhere) == (True, 1)


def test_with_the_campaign_put_away_its_results_are_kept_for_it(home, battles):
    opened(home, None, early=exported(battles[2]))
    opened(home, campaign(), result=exported(battles[3]))
    results = opened(home, None)
    assert (rounds(results), problems(results), results.elsewhere) == ([2], [], 1)


@pytest.mark.parametrize("first", [None, 2])
def test_a_chat_of_two_rounds_gives_each_its_own(home, battles, first):
    opened(home, first and campaign(first), old=chatted(battles[2]))
    opened(home, first and campaign(), chat=f"{chatted(battles[2])}\n{chatted(battles[3])}")
    for number in (2, 3):
        results = opened(home, campaign(number))
        assert (rounds(results), problems(results)) == ([number], [])


def test_a_result_of_another_round_that_is_added_here_is_a_problem(home, battles):
    opened(home, campaign(), late=exported(battles[2]))
    assert problems(opened(home, campaign())) == ["other-round"]


def test_a_result_that_names_no_round_counts_in_one_round_only(home, battles):
    opened(home, None, result=exported(battles[0]))
    assert [len(rounds(opened(home, campaign(number)))) for number in (2, 3, 2)] == [1, 0, 1]


def test_emptying_one_rounds_report_leaves_the_other_rounds(home, battles):
    opened(home, None, chat=f"{chatted(battles[2])}\n{chatted(battles[3])}")
    results = opened(home, campaign())
    results.empty()
    assert is_empty(opened(home, campaign()))
    assert rounds(opened(home, campaign(2))) == [2]


def test_a_file_added_before_and_after_the_campaign_is_listed_and_taken_out_once(home, battles):
    opened(home, None, result=exported(battles[3]))
    assert opened(home, campaign(), result=exported(battles[3])).added.new == 0
    results = opened(home, campaign())
    assert rounds(results) == [3]
    results.empty()
    assert is_empty(opened(home, campaign()))


def test_what_is_damaged_stays_listed_until_it_is_taken_out(home, battles):
    cut = {"file": exported(battles[3])[:900], "chat": chatted(battles[3])[:-40]}
    opened(home, None, **cut, talk="See you on Friday!")
    for _ in range(2):
        results = opened(home, campaign())
        assert sorted(problems(results)) == ["damaged-code", "unreadable"]
    assert sorted(path.name for path in home.glob("received/*/*")) == ["chat", "file"]
    results.empty()
    assert is_empty(opened(home, campaign()))


def test_a_text_without_a_code_is_refused_once_and_not_kept(home):
    assert problems(opened(home, campaign(), talk="See you on Friday!")) == ["unreadable"]
    assert is_empty(opened(home, campaign()))


@pytest.mark.parametrize("folder", ["Grenzlande-R3", "no-campaign"])
@pytest.mark.parametrize("index", ["{", "[1]", '{"no-campaign/chat.txt": 7}'])
def test_released_folders_are_read_whatever_the_index_says(home, battles, folder, index):
    put(home, f"received/{folder}/chat.txt", chatted(battles[3]))
    put(home, "received-index.json", index)
    assert rounds(opened(home, campaign())) == [3]


def test_a_disk_that_refuses_is_named_and_the_result_still_counts(home, battles):
    put(home, "received")
    results = opened(home, campaign(), result=exported(battles[3]))
    assert (rounds(results), len(results.added.faults)) == ([3], 1)


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [("Öde", "Oede", True), ("Mark", "Merk", True), ("Ost", "West", False), ("L 1", "L 2", False)],
)
def test_a_slip_of_the_pen_is_the_same_campaign(one, other, same):
    assert is_same_name(one, other) == same
