"""What leads the briefing, and that nothing is said twice."""

import pytest

from tests.systems.mighty_realms.driver import MIA, OLE, SCENARIOS, Game


def test_it_opens_with_scenario_goal_both_sides_weather_and_winds():
    game = Game.of("open-battle", {"ally": OLE}, {"ally": MIA})
    lines = game.play({"weather": [5, 5], "sight": [4], "winds": [5]}).at_a_glance.splitlines()
    starts = [
        "Scenario: Open Battle",
        "Whoever controls the objective after round 6 wins.",
        "Attacker: Ute – Beastmen, 2000 points",
        "With Ole: Skaven, 500 points",
        "Defender: Jan – Dwarfs, 2000 points",
        "With Mia: ",
        "Weather: Heavy rain",
        "Sight in inches: 24",
        "Winds of magic: Dark magic",
        "Favoured lores (+1): ",
    ]
    assert [line[: len(start)] for line, start in zip(lines, starts, strict=True)] == starts


def test_before_the_scenario_is_rolled_it_has_both_sides():
    assert [line.split(" – ")[0] for line in Game().briefing().splitlines()] == [
        "Attacker: Ute",
        "Defender: Jan",
    ]


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_no_line_of_the_first_screen_is_repeated_below(scenario):
    game = Game.of(scenario, {"ally": OLE}, {"ally": MIA}).play({"winds": [2]})
    every = game.briefing().splitlines()
    assert {every.count(line) for line in game.at_a_glance.splitlines()} == {1}
