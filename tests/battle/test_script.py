"""Playing from a list of answers."""

import pytest

from battle_assistant.battle.script import Run, Script
from tests.refusals import refused
from tests.systems.mighty_realms.driver import RULES, setup_of

PREPARED = {"scenario": [1, 2], "weather": [2, 3], "winds": [3]}


def run(answers, territory="plains", **more):
    return Run(RULES, Script(setup_of(territory), answers, **more))


def threes(roll):
    return [3] * len(roll.dice)


def test_a_script_stops_at_the_first_missing_answer_and_skips_the_rounds():
    assert run({"scenario": [1, 2], "winds": [3]}).battle.question.key == "weather"
    assert run(PREPARED).battle.question.key == "ending"


def test_an_answer_that_is_never_asked_for_is_left_over():
    played = run(PREPARED | {"First Turn": [6, 1], "ending": "attacker-conceded"})
    assert (played.battle.summary["winner"], played.unused) == ("defender", ["First Turn"])


def test_an_unplayed_battle_needs_no_other_answer():
    assert run({"ending": "nicht gespielt"}).battle.summary["ending"] == "not-played"


def test_missing_answers_are_marked_as_the_apps_or_as_defaults():
    answers = run({"scenario": [1, 2]}, roll=threes).battle.state.answers
    sources = [answers[key].source for key in ("scenario", "weather", "ending")]
    assert sources == ["real", "app", "default"]


def test_a_script_can_stop_at_the_briefing():
    played = run(PREPARED | {"ending": "not-played"}, stop_at_briefing=True)
    assert played.battle.question.key == "briefing"


def test_a_script_takes_up_an_offer():
    assert run(PREPARED | {"scenario_reroll": [4, 5]}).battle.state.outcome("scenario") == "ambush"


def test_a_script_applies_table_rulings():
    played = run(PREPARED, table_rulings={"weather": ("Nebel", "we like it")})
    assert (played.battle.state.outcome("weather"), played.unused) == ("fog", [])


def test_facts_that_change_nothing_are_still_recorded():
    facts = {"objective": "attacker"}
    played = run(PREPARED | {"ending": "attacker-conceded", "facts": facts})
    summary = played.battle.summary
    assert (summary["winner"], summary["facts"], played.unused) == ("defender", facts, [])


@pytest.mark.parametrize(
    ("answers", "place", "words"),
    [
        ({"winds": [3, 4]}, ("winds",), "takes 1 face, not 2"),
        (
            {"attacker_purchases": {"ram": 1}},
            ("attacker_purchases", "ram"),
            "needs the upgrade Workshop",
        ),
        (
            {"ending": "defender-conceded", "facts": {"markers": 1}},
            ("facts", "markers"),
            "“markers” is not known",
        ),
    ],
)
def test_an_impossible_answer_is_refused_at_its_place(answers, place, words):
    with refused(words) as caught:
        run(answers, "city", roll=threes)
    assert caught.value.place == ("answers", *place)
