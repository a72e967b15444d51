import random
from itertools import combinations

import pytest

from battle_assistant.season.by_hand.edits import with_player_retired
from battle_assistant.season.by_hand.next_round import paired_by_standing
from tests.refusals import refused
from tests.season.league import PLAYERS, chronicle, league, played
from tests.systems.mighty_realms.season.realms import work_out

FIRST = played(("Ada", "Ben", "attacker"), ("Cem", "Dia", "defender"))


def following(course):
    return [tuple(one.players) for one in paired_by_standing(course)]


def names(count):
    return [f"Player {number:03}" for number in range(count)]


def tournament(players, length, seed):
    """Each round's pairs, with winners by chance."""
    chance, rounds = random.Random(seed), [{}]
    for _ in range(length):
        yield (pairs := following(league(*rounds, players=players)))
        rounds.append(played(*((*one, chance.choice(["attacker", "defender"])) for one in pairs)))


def test_winners_meet_winners_and_whoever_has_attacked_less_attacks():
    assert following(league(FIRST)) == [("Dia", "Ada"), ("Ben", "Cem")]


def test_the_nearest_opponent_is_passed_over_if_that_would_leave_a_rematch():
    first = played(("Cem", "Dia", "draw"))
    second = played(("Ada", "Dia", "attacker"), ("Ben", "Cem", "attacker"))
    assert [{*one} for one in following(league(first, second))] == [{"Ada", "Cem"}, {"Ben", "Dia"}]


def test_a_battle_that_was_not_played_is_no_meeting_but_one_still_awaited_is():
    assert following(league(played(("Ada", "Ben", None)), players=PLAYERS[:2])) == [("Ada", "Ben")]
    with refused("no round without a rematch"):
        following(league(played(("Ada", "Ben")), players=PLAYERS[:2]))


def test_of_an_odd_number_the_last_rests_and_a_retired_player_is_left_out():
    course = work_out(with_player_retired(chronicle(FIRST), "Ben", 2))
    assert following(course) == [("Dia", "Ada")]


@pytest.mark.parametrize("seed", range(3))
def test_nobody_rests_twice_before_all_have_rested(seed):
    players = names(7)
    resting = [{*players}.difference(*pairs) for pairs in tournament(players, 4, seed)]
    assert ([len(one) for one in resting], len(set().union(*resting))) == ([1] * 4, 4)


def test_once_all_have_met_the_gm_pairs_by_hand():
    rounds = [played((*pair, "draw")) for pair in combinations(PLAYERS, 2)]
    with refused("no round without a rematch"):
        following(league(*rounds))


def test_the_search_ends_where_only_two_groups_of_odd_size_are_left():
    players = names(42)
    pairs = [(one, other, "draw") for one in players[:21] for other in players[21:]]
    with refused("no round without a rematch"):
        following(league(played(*pairs), players=players))


def test_an_opponent_is_found_for_the_last_who_has_met_all_but_the_first():
    first, *others, last = players = names(60)
    won = played((first, others[0], "attacker"), (first, others[1], "attacker"))
    course = league(won, played(*((one, last, "attacker") for one in others)), players=players)
    assert {*following(course)[0]} == {first, last}


@pytest.mark.parametrize("count", [128, 201])
def test_a_large_field_plays_eight_rounds_without_a_rematch(count):
    rounds = [*tournament(names(count), 8, seed=count)]
    assert {len(set().union(*pairs)) for pairs in rounds} == {count - count % 2}
    assert len({frozenset(one) for pairs in rounds for one in pairs}) == 8 * (count // 2)
