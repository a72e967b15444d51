"""Every row of the scenario, weather and winds tables, and the rolls that follow from them."""

import pytest

from battle_assistant.dice import HIT, MISFIRE
from tests.refusals import refused
from tests.systems.mighty_realms.driver import (
    MIA,
    OLE,
    SCENARIO_DICE,
    SIEGES,
    Game,
    faces_for,
    text_of,
)

SCENARIO_BY_TOTAL = {
    3: "will-of-the-gods",
    4: "supply-run",
    5: "patrol",
    6: "open-battle",
    7: "open-battle",
    8: "open-battle",
    9: "ambush",
    10: "rocky-road",
    11: "invasion",
}
WEATHER_BY_TOTAL = {
    2: ("fog", '10+D6" in round 1, 20+D6" in round 2 and 30+D6" in round 3'),
    3: ("mud", '2" shorter, unless flying'),
    4: ("clear", "Clear sky"),
    5: ("clear", "Clear sky"),
    6: ("clear", "Clear sky"),
    7: ("thunderstorm", 'flying move reaches D6" less'),
    8: ("soft-ground", "On 1–3 it cannot fire"),
    9: ("foreboding", "Panic tests at −1"),
    10: ("heavy-rain", "−1 Movement"),
    11: ("frost", 'On 1–3 the move is 3" shorter'),
    12: ("night", "beyond sight"),
}
FACES = range(1, 7)


@pytest.mark.parametrize(("total", "scenario"), SCENARIO_BY_TOTAL.items())
def test_the_scenario_follows_from_two_dice(total, scenario):
    game = Game().answer(faces_for(total))
    assert (game.outcome("scenario"), game.outcome("scenario_picker")) == (scenario, None)


@pytest.mark.parametrize(
    ("total", "attacker", "defender", "picker"),
    [
        (2, {"points": 1999}, {}, "attacker"),
        (2, {}, {"points": 1999}, "defender"),
        (12, {"points": 1999}, {}, "defender"),
        (12, {}, {"points": 1999}, "attacker"),
        (2, {"points": 1600, "ally": OLE}, {}, "defender"),
        (12, {}, {"points": 1600, "ally": MIA}, "defender"),
    ],
)
def test_on_2_the_smaller_side_picks_and_on_12_the_larger(total, attacker, defender, picker):
    game = Game("plains", attacker, defender).answer(faces_for(total))
    assert game.options == list(SCENARIO_DICE)
    game.answer("ambush")
    assert (game.outcome("scenario_picker"), game.outcome("scenario")) == (picker, "ambush")


@pytest.mark.parametrize("total", [2, 12])
def test_equal_sides_roll_off_for_the_pick_without_the_academy(total):
    game = Game(defender={"points": 1500, "ally": MIA}, attacker={"upgrades": ["academy"]})
    game.answer(faces_for(total), [4, 4, 2, 3])
    assert (game.outcome("scenario_picker"), game.question.by) == ("defender", "Jan")


def test_the_one_reroll_stands_and_keeps_the_other_dice():
    game = Game.of("patrol").play({"weather": [4, 4]}, until="briefing")
    game.correct("scenario_reroll", [4, 5])
    assert (game.outcome("scenario"), game.outcome("weather")) == ("ambush", "soft-ground")
    assert game.battle.offers == []


def test_a_reroll_may_lead_to_a_pick():
    game = Game.of("patrol", {"points": 1000}).correct("scenario_reroll", [1, 1])
    assert (game.key, game.question.by) == ("scenario_pick", "Ute")


def test_the_reroll_is_on_offer_until_the_briefing_is_left():
    game = Game.of("patrol").play(until="briefing")
    assert [offer.open_offer for offer in game.battle.offers] == [True]
    assert [offer.open_offer for offer in game.answer(True).battle.offers] == [False]


def test_a_forced_or_picked_scenario_has_no_reroll():
    for game in (Game("village"), Game(attacker={"points": 1000}).answer([1, 1], "patrol")):
        with refused("“scenario_reroll” is not open"):
            game.correct("scenario_reroll", [3, 4])


def test_a_switch_names_the_scenario_for_a_village():
    assert Game("village").outcome("scenario") == "village"
    assert Game("village", rulings={"village_scenario": "patrol"}).outcome("scenario") == "patrol"


@pytest.mark.parametrize("total", WEATHER_BY_TOTAL)
def test_the_weather_follows_from_two_dice(total):
    weather, rule = WEATHER_BY_TOTAL[total]
    game = Game().play({"weather": faces_for(total)}, until="briefing")
    assert game.outcome("weather") == weather
    assert rule in game.briefing("Weather and magic")


@pytest.mark.parametrize("siege", SIEGES)
def test_a_siege_has_a_clear_sky_and_rolls_only_the_winds(siege):
    game = Game.of(siege)
    assert (game.outcome("weather"), game.key) == ("clear", "winds")


@pytest.mark.parametrize("face", FACES)
def test_rain_limits_sight_to_20_plus_one_die_for_the_whole_battle(face):
    game = Game().play({"weather": [5, 5], "sight": [face]}).go_to(6, "defender")
    assert f'Sight, Heavy rain: {20 + face}"' in game.conditions
    assert game.due == []


@pytest.mark.parametrize("face", FACES)
def test_night_gives_25_inches_by_moonlight_and_18_with_a_penalty_under_clouds(face):
    conditions = Game().play({"weather": [6, 6], "night": [face]}).conditions
    assert ('Sight, Moonlight: 25"' if face <= 3 else 'Sight, Clouds: 18"') in conditions
    assert ("−1 to hit" in conditions) == (face >= 4)


def test_the_winds_follow_from_one_die():
    winds = [Game().play({"winds": [face]}).outcome("winds") for face in FACES]
    assert winds == ["flux", "light", "calm", "calm", "dark", "vortex"]


@pytest.mark.parametrize(
    ("faces", "start"), [([3, 8], '→ 8"'), ([HIT, 8], '0"'), ([5, MISFIRE], "↓ ?")]
)
def test_the_vortex_scatters_from_the_centre(faces, start):
    assert Game().play({"winds": [6], "vortex": faces}).outcome("vortex") == start


def test_a_table_ruling_on_the_weather_brings_its_rolls_and_its_rule():
    game = Game().play(until="briefing").rule("weather", "heavy-rain")
    assert game.key == "sight"
    assert "−1 Movement" in game.answer([2]).briefing("Weather and magic")


@pytest.mark.parametrize(
    ("total", "table", "rows"),
    [
        (8, "soft-ground", ["slipped"] * 3 + ["steady"] * 3),
        (11, "frost", ["slipped"] * 3 + ["steady"] * 3),
    ],
)
def test_soft_ground_and_frost_strike_on_1_to_3(total, table, rows):
    game = Game().play({"weather": faces_for(total)})
    for face, row in zip(FACES, rows, strict=True):
        call = f"on-demand.{table}.{face}"
        assert game.on_demand == [call]
        assert game.act(call, [face]).outcome(call) == row


def test_a_thunderstorm_shortens_each_flight_by_its_die():
    game = Game().play({"weather": [3, 4]}).act("on-demand.thunderstorm.1", [5])
    [found] = game.battle.look_back("on-demand.thunderstorm.1").upshots
    assert '5" shorter' in text_of([found.line()])


@pytest.mark.parametrize("hazard", ["cliff", "mountain"])
def test_a_danger_zone_costs_a_d6_on_1_and_a_d3_on_2_or_3(hazard):
    game = Game.of("rocky-road").play()
    for face, die in zip(FACES, ["D6", "D3", "D3", None, None, None], strict=True):
        call = f"on-demand.{hazard}.{face}"
        game.act(call, [face])
        assert (game.question and game.question.dice[0].id) == die
        assert game.play().outcome(f"{call}.amount") == (3 if die else None)
