from fractions import Fraction

import pytest

from battle_assistant.session.drafts import SetupDraft
from tests.refusals import refused
from tests.systems.scripted import after, played, warnings_of

WON = {"winner": "attacker", "attacker_left": 300, "defender_left": 200}


def battle(square=(), answers=WON, attacker=(), defender=(), **more):
    return played(
        "heider",
        {"faction": "horde", "points": 500, **dict(attacker)},
        {"faction": "alliance", "points": 500, **dict(defender)},
        answers,
        square=dict(square),
        **more,
    )


@pytest.mark.parametrize(
    ("square", "scenario"),
    [
        ({"ground": "Offenes Feld"}, "hold-the-line"),
        ({"ground": "Straße"}, "hold-the-line"),
        ({"ground": "Wald"}, "opportunity-knocks"),
        ({"structure": "Dorf"}, "a-solid-defence"),
        ({"hill": True}, "wrack-and-run"),
        ({"structure": "Wachturm"}, "defend-the-idol"),
        ({"wall": True}, "siege-b"),
        ({"structure": "Farm"}, "the-pilestock"),
        ({"structure": "Monolit"}, "protect-and-raze"),
        ({"structure": "Stadt"}, "desperate-stand"),
        ({"structure": "Ritualstätte"}, "the-darkest-delvers"),
        ({"bridge": True}, "in-deep-water"),
    ],
)
def test_each_kind_of_square_has_its_scenario(square, scenario):
    assert battle(square, {}).state.outcome("scenario") == scenario


@pytest.mark.parametrize(
    ("square", "scenario"),
    [
        ({"wall": True, "structure": "city", "bridge": True}, "siege-b"),
        ({"structure": "farm", "bridge": True, "hill": True}, "the-pilestock"),
        ({"bridge": True, "hill": True, "ground": "forest"}, "in-deep-water"),
        ({"hill": True, "ground": "forest"}, "wrack-and-run"),
        ({"structure": "ruins", "ground": "forest"}, "opportunity-knocks"),
    ],
)
def test_the_first_feature_sets_the_scenario_and_ruins_are_none(square, scenario):
    assert battle(square, {}).state.outcome("scenario") == scenario


@pytest.mark.parametrize(("face", "scenario"), [(3, "hold-the-line"), (4, "opportunity-knocks")])
def test_armies_crossing_one_edge_roll_for_the_square(face, scenario):
    fought = battle({}, {"square": [face], **WON}, other_square={"ground": "forest"})
    assert fought.summary["scenario"] == scenario


def test_each_unit_takes_a_die_for_each_hunger_marker():
    hungry = {"hunger": 2, "units": ["Ax", "Trolls"]}
    fought = battle({}, {"attacker_hunger": [1, 2, 6, 5], **WON}, hungry, {"units": "A, B, C"})
    assert fought.summary["hunger_damage"] == {"attacker": [3, 11], "defender": [0, 0, 0]}


def test_units_may_be_counted_instead_of_named():
    hungry = {"hunger": 1, "units": ["Ax"], "unit_count": 3}
    assert len(battle({}, {}, hungry).question.dice) == 3


def test_a_changed_set_up_keeps_the_units_names():
    begun = battle({}, {}, {"hunger": 1, "units": ["Ax", "Trolls"]})
    again = begun.rules.read_setup(SetupDraft(begun.rules, {}, begun.state.setup).setup())
    assert again.attacker.units == ("Ax", "Trolls")


def test_hunger_added_after_the_ending_is_rolled_before_the_result_stands():
    ended = battle({}, WON, {"units": ["Ax"]})
    setup = {**ended.state.setup, "attacker": {**ended.state.setup["attacker"], "hunger": 1}}
    reopened = after(ended, "set-up", value=setup)
    assert (reopened.summary, reopened.question.key) == (None, "attacker_hunger")


@pytest.mark.parametrize(
    ("attacker", "answers", "words"),
    [
        ({"hunger": 5}, {}, "more than 4 hunger markers"),
        ({"hunger": 2, "units": ["Ax"]}, {"attacker_hunger": [1]}, "takes 2 faces, not 1"),
        ({"hunger": 1, "units": ["Ax"]}, {"attacker_hunger": [7]}, "no face “7”"),
        ({}, {**WON, "attacker_left": 501}, "501 is not between"),
        ({}, {**WON, "defender_left": -1}, "-1 is not between"),
    ],
)
def test_what_cannot_be_is_refused(attacker, answers, words):
    with refused(words):
        battle({}, answers, attacker)


def test_an_army_over_1000_points_or_of_a_foreign_people_is_a_warning():
    assert not warnings_of(battle(attacker={"points": 1000, "people": "Oger"}))
    assert len(warnings_of(battle(attacker={"points": 1001, "people": "Elfen"}))) == 2


@pytest.mark.parametrize(
    ("winner", "left", "fates"),
    [
        ("attacker", (100, 100), ("stays", "falls-back")),
        ("Verteidiger", (100, 100), ("falls-back", "stays")),
        ("unentschieden", (100, 100), ("steps-back", "steps-back")),
        ("attacker", (99, 100), ("destroyed", "falls-back")),
        ("draw", (100, 99), ("steps-back", "destroyed")),
    ],
)
def test_the_winner_stays_and_an_army_under_100_points_is_destroyed(winner, left, fates):
    answers = {"winner": winner, "attacker_left": left[0], "defender_left": left[1]}
    assert tuple(battle({}, answers).summary["fate"].values()) == fates


@pytest.mark.parametrize(
    ("faction", "square", "razed", "built"),
    [
        ("Allianz", {"structure": "monolith"}, ["monolith"], "village"),
        ("Allianz", {"structure": "watchtower"}, ["watchtower"], "farm"),
        ("Allianz", {"structure": "ruins", "site": "Dorffeld"}, [], "village"),
        ("Allianz", {"structure": "ritual-site", "ground": "forest"}, ["ritual-site"], None),
        ("Legion", {"structure": "village"}, ["village"], "monolith"),
        ("Legion", {"site": "Turmfeld"}, [], "ritual-site"),
        ("Wächter", {"structure": "village"}, ["village"], "ruins"),
        ("Wächter", {"structure": "farm"}, ["farm"], "ruins"),
        ("Wächter", {"site": "Dorffeld"}, [], None),
        ("Wächter", {"ground": "forest", "site": "Waldmittelfeld"}, [], "ritual-site"),
        ("Wächter", {"ground": "forest"}, [], None),
        ("Horde", {"structure": "village"}, ["village"], "ruins"),
        ("Horde", {"structure": "farm"}, ["farm"], "watchtower"),
        ("Horde", {"structure": "watchtower", "owner": "attacker"}, [], None),
        ("Legion", {"site": "Mauerfeld", "owner": "attacker"}, [], "wall"),
        ("Legion", {"site": "Mauerfeld"}, [], None),
        ("Legion", {"wall": True}, ["wall"], None),
    ],
)
def test_the_winners_faction_razes_and_builds_by_the_kind_of_square(faction, square, razed, built):
    loser = {"faction": "legion" if faction == "Allianz" else "alliance"}
    summary = battle(
        {"owner": "other", **square}, WON, {"faction": faction}, loser, auto=True
    ).summary
    assert (summary["razed"], summary["built"]) == (razed, built)


def test_nothing_is_razed_after_a_draw_or_by_a_destroyed_winner():
    for change in ({"winner": "draw"}, {"attacker_left": 50}):
        summary = battle({"structure": "farm"}, WON | change).summary
        assert (summary["razed"], summary["built"], summary["loot"]) == ([], None, None)


def test_the_horde_loots_an_enemy_structure_for_d10_times_ten_gold_and_d3_supplies():
    fought = battle({"structure": "village"}, {**WON, "loot": [10], "supplies": [3]})
    assert fought.summary["loot"] == {"gold": 100, "supplies": 3}


def test_a_village_is_neutral_unless_its_builders_defend_it_and_then_gives_no_loot():
    summary = battle({"structure": "village"}, defender={"faction": "legion"}).summary
    assert (summary["built"], summary["loot"]) == ("ruins", None)


@pytest.mark.parametrize(
    ("faction", "square", "room"),
    [
        ("horde", {}, 700),
        ("legion", {}, None),
        ("legion", {"site": "tower-square"}, 700),
        ("legion", {"site": "village-square"}, None),
        ("alliance", {"site": "village-square"}, 700),
    ],
)
def test_recruiting_fills_an_army_up_to_1000_points(faction, square, room):
    fought = battle(square, WON, {"faction": faction}, {"faction": "wardens"})
    assert fought.summary["recruits"] == room


def test_the_default_is_a_draw_without_losses():
    summary = battle({}, {}, auto=True).summary
    assert summary["winner"] == "draw"
    assert summary["points_left"] == {"attacker": 500, "defender": 500}


def test_two_markers_deal_seven_damage_one_time_in_six():
    begun = battle({}, {}, {"hunger": 2, "units": ["Ax"]})
    odds, _ = begun.rules.system.odds(begun.preparation)
    assert odds["hunger_damage"]["attacker"][7] == Fraction(1, 6)
