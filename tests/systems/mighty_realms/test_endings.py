"""Every way in which each scenario can end."""

from contextlib import suppress
from itertools import product

import pytest

from battle_assistant.wording import Refusal
from tests.refusals import refused
from tests.systems.mighty_realms.driver import SCENARIOS, SIEGES, SYSTEM, Game, text_of

# `open` stands for a case in which the rules name no winner, `complete` for the defender's best.
PLAYED_OUT = [
    ("will-of-the-gods", {"objective": "attacker"}, "attacker", 0, 0),
    ("will-of-the-gods", {"objective": "defender"}, "defender", 0, 0),
    ("will-of-the-gods", {"objective": "nobody"}, "open", 0, 0),
    ("supply-run", {}, "open", 0, 0),
    ("supply-run", {"wagons_lost": 1, "plunder_tokens": 3}, "open", 150, 0),
    ("supply-run", {"wagons_lost": 2}, "attacker", 0, 0),
    ("supply-run", {"wagons_lost": 2, "plunder_tokens": 4}, "attacker", 200, 0),
    ("supply-run", {"wagons_escaped": 1}, "defender", 0, 0),
    (
        "supply-run",
        {"wagons_escaped": 1, "wagons_lost": 1, "plunder_tokens": 2},
        "defender",
        100,
        0,
    ),
    ("supply-run", {"wagons_escaped": 2, "plunder_tokens": 1}, "complete", 50, 0),
    ("patrol", {}, "defender", 0, 0),
    ("patrol", {"attacker_through": True}, "attacker", 0, 0),
    ("patrol", {"defender_through": True}, "defender", 0, 0),
    ("patrol", {"attacker_through": True, "defender_through": True}, "defender", 0, 0),
    *(
        (scenario, {"objective": holder}, holder.replace("nobody", "draw"), 0, 0)
        for scenario in ("open-battle", "village")
        for holder in ("attacker", "defender", "nobody")
    ),
    ("ambush", {}, "defender", 0, 0),
    ("ambush", {"attacker_through": True}, "attacker", 0, 0),
    ("rocky-road", {}, "defender", 0, 0),
    ("rocky-road", {"attacker_through": True}, "attacker", 0, 0),
    ("rocky-road", {"defender_through": True}, "defender", 0, 100),
    ("rocky-road", {"attacker_through": True, "defender_through": True}, "attacker", 0, 0),
    ("invasion", {"markers": 0}, "complete", 0, 0),
    ("invasion", {"markers": 1}, "open", 100, 0),
    ("invasion", {"markers": 2}, "attacker", 0, 0),
    *(
        (siege, facts, winner, 0, 0)
        for siege in SIEGES
        for facts, winner in [
            ({"attacker_in_yard": 10, "defender_in_yard": 9}, "attacker"),
            ({"attacker_in_yard": 9, "defender_in_yard": 9}, "defender"),
            ({}, "defender"),
            ({"walls_cleared": True, "defender_in_yard": 40}, "attacker"),
            ({"relief_entered": True, "attacker_in_yard": 40}, "defender"),
        ]
    ),
]
GIVEN_UP = [
    ("supply-run", "attacker-conceded", {"plunder_tokens": 2}, "defender", 100, 0),
    ("supply-run", "attacker-destroyed", {"wagons_escaped": 2}, "complete", 0, 0),
    ("supply-run", "defender-conceded", {"plunder_tokens": 1}, "attacker", 50, 0),
    ("rocky-road", "attacker-conceded", {"defender_through": True}, "defender", 0, 100),
    ("rocky-road", "attacker-destroyed", {"defender_through": True}, "complete", 0, 100),
    ("rocky-road", "defender-conceded", {"defender_through": True}, "attacker", 0, 0),
    ("invasion", "attacker-conceded", {"markers": 1}, "defender", 100, 0),
    ("invasion", "attacker-conceded", {"markers": 2}, "defender", 0, 0),
    ("invasion", "attacker-destroyed", {"markers": 1}, "complete", 100, 0),
    ("invasion", "defender-destroyed", {"markers": 1}, "attacker", 0, 0),
]
BUTCHER = {"faction": "ogres", "upgrades": ["butchery"]}


def verdict(summary):
    """Who won, and both sides' resource points."""
    assert summary["territory"] == ("conquered" if summary["winner"] == "attacker" else "held")
    assert summary["winner"] == "defender" or not summary["complete_victory"]
    paid = summary["resource_points"]
    winner = "complete" if summary["complete_victory"] else summary["winner"]
    return winner, paid["attacker"], paid["defender"]


@pytest.mark.parametrize(("switch", "if_open"), [("draw", "draw"), ("defender-wins", "defender")])
@pytest.mark.parametrize(("scenario", "facts", "winner", "attacker", "defender"), PLAYED_OUT)
def test_the_facts_decide(scenario, facts, winner, attacker, defender, switch, if_open):
    summary = Game.of(scenario, rulings={"undecided": switch}).end(facts=facts)
    assert verdict(summary) == (if_open if winner == "open" else winner, attacker, defender)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_side_that_concedes_or_is_destroyed_loses(scenario):
    def ended(ending):
        return verdict(Game.of(scenario).end(ending))

    no_rout = scenario in (*SIEGES, "supply-run")
    assert ended("defender-conceded") == ended("defender-destroyed") == ("attacker", 0, 0)
    assert ended("attacker-destroyed") == ("defender" if no_rout else "complete", 0, 0)
    assert ended("attacker-conceded") == (
        "complete" if scenario == "invasion" else "defender",
        0,
        0,
    )


@pytest.mark.parametrize(("scenario", "ending", "facts", "winner", "ute", "jan"), GIVEN_UP)
def test_facts_still_pay_after_a_concession(scenario, ending, facts, winner, ute, jan):
    assert verdict(Game.of(scenario).end(ending, facts)) == (winner, ute, jan)


@pytest.mark.parametrize("territory", ["forest", "capital"])
def test_an_unplayed_battle_needs_no_dice_and_a_forfeit_pays_150(territory):
    assert verdict(Game(territory, {}, BUTCHER).end("defender-absent")) == (None, 150, 0)
    assert verdict(Game(territory, {}, BUTCHER).end("not-played")) == (None, 0, 0)


def test_nothing_is_played_out_before_there_is_a_scenario():
    endings = Game().act("ending").options
    assert endings == ["attacker-conceded", "defender-conceded", "defender-absent", "not-played"]


def test_only_wagon_facts_that_can_happen_are_accepted():
    fates = list(product(["on table", "escaped", "destroyed"], range(3)))
    wagons = [("destroyed" if taken == 2 else fate, taken) for fate, taken in fates]
    possible = {
        ([one, two].count("destroyed"), [one, two].count("escaped"), kept)
        for (one, first), (two, second) in product(wagons, repeat=2)
        for kept in range(first + second + 1)
    }
    form = Game.of("supply-run").act("ending", "played-out").question
    accepted = set()
    for facts in product(range(4), range(4), range(6)):
        with suppress(Refusal):
            form.read(dict(zip(form.fallback(), facts, strict=True)))
            accepted.add(facts)
    assert accepted == possible


@pytest.mark.parametrize(
    ("scenario", "facts", "words"),
    [
        ("invasion", {"markers": 3}, "not between 0 and 2"),
        ("ambush", {"defender_through": True}, "“defender_through” is not known"),
        ("open-battle", {"objective": "both"}, "“both” is not known"),
        ("city-siege", {"relief_entered": True, "walls_cleared": True}, "Which came first?"),
    ],
)
def test_facts_that_cannot_be_are_refused(scenario, facts, words):
    with refused(words):
        Game.of(scenario).end(facts=facts)


def test_a_relief_force_that_was_declined_cannot_enter():
    game = Game("city").play({"relief_force": "none"}).act("ending", "played-out")
    with refused("There is no relief force"):
        game.answer({"relief_entered": True})


@pytest.mark.parametrize(
    ("territory", "in_capital", "paid"),
    [
        ("city", False, 140),
        ("fortress", False, 140),
        ("capital", True, 140),
        ("capital", False, 0),
        ("village", True, 0),
    ],
)
def test_the_butchery_pays_ten_times_four_dice(territory, in_capital, paid):
    game = Game(territory, {}, BUTCHER, rulings={"butchery_in_capital": in_capital})
    dice = {"butchery": [6, 5, 2, 1]} if paid else {}
    assert verdict(game.end("attacker-conceded", **dice)) == ("defender", 0, paid)


def test_the_butchery_pays_neither_a_loser_nor_an_attacker():
    assert verdict(Game("city", BUTCHER, BUTCHER).end("defender-conceded")) == ("attacker", 0, 0)


def test_only_a_complete_victory_claims_a_territory():
    game = Game.of("patrol")
    assert game.end("attacker-destroyed", claim="Westmark")["claim"] == "Westmark"
    assert "Jan claims Westmark" in text_of(SYSTEM.result(game.preparation).with_verdict())
    assert game.correct("ending", "attacker-conceded").battle.summary["claim"] is None


def test_points_won_without_a_capital_are_flagged():
    summary = Game.of("invasion", {"capital_lost": True}).end(facts={"markers": 1})
    assert summary["payouts"] == [
        {"side": "attacker", "reason": "looting", "points": 100, "capital_lost": True}
    ]


def test_a_table_ruling_on_the_winner_carries_through_to_territory_and_points():
    game = Game.of("invasion")
    game.end(facts={"markers": 1})
    assert verdict(game.rule("winner", "attacker").battle.summary) == ("attacker", 0, 0)


def test_a_table_ruling_on_resource_points_is_itemised():
    game = Game.of("invasion")
    game.end(facts={"markers": 1})
    payouts = game.rule("resource_points.attacker", 70).battle.summary["payouts"]
    assert [(one["reason"], one["points"]) for one in payouts] == [
        ("looting", 100),
        ("table-ruling", -30),
    ]


def test_a_side_that_has_won_at_once_can_no_longer_lose():
    game = Game.of("city-siege").play()
    game.mark("walls_cleared")
    game.move("act", "ending")
    locked = {option.id for option in game.question.options if option.locked}
    assert locked == {"attacker-conceded", "attacker-destroyed"}


def test_the_result_warns_of_a_concession_after_both_wagons_were_lost():
    for lost, warns in ((1, False), (2, True)):
        game = Game.of("supply-run").play()
        game.end("attacker-conceded", {"wagons_lost": lost})
        assert (
            "Ute had already won" in text_of(SYSTEM.result(game.preparation).with_verdict())
        ) == warns


def test_the_vortex_is_placed_after_deployment():
    game = Game.of("open-battle").play({"winds": [6]}, until="vortex")
    assert game.key == "vortex"
    assert "deployment.1" in game.battle.state.answers


def test_the_result_names_the_facts_that_decided_it():
    game = Game.of("city-siege").play()
    game.end(facts={"attacker_in_yard": 12, "defender_in_yard": 9})
    told = text_of(SYSTEM.result(game.preparation).with_verdict())
    assert "Ute's models in the courtyard: 12" in told
    assert "Jan's models in the courtyard: 9" in told
    assert "relief" not in told
