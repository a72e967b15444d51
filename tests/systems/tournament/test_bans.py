"""An imported list against the tournament's rules for lists."""

import pytest

from battle_assistant.rulebooks import system_names
from battle_assistant.text.language import say
from tests.presenters.driver import playing
from tests.systems.scripted import briefing_of, played, warnings_of

ARMY = {"points": 2500, "models": 60}
LIST = """===
Bad Company [2400 pts]
Warhammer: The Old World, Skaven
===

++ Characters [1100 pts] ++

Vermin Lord [1100 pts]
- General

++ Core Units [1300 pts] ++

40 Clanrats [700 pts]

30 Stormvermin [600 pts]
"""


def unit(name, points=100, **more):
    return {"name": name, "points": points, **more}


def game(*units, faction=None, **declared):
    army = {"faction": faction, "units": list(units)}
    return played("tournament", ARMY | declared | {"army": army}, ARMY)


@pytest.mark.parametrize(
    "name", ["Bloodthirster of Khorne", "Verminlord", "Großer Verpester", "Signore del Mutamento"]
)
def test_greater_daemons_and_vermin_lords_are_banned(name):
    assert warnings_of(game(unit(name))) == [
        f"Ute: {name} is banned, like all Greater Daemons and Vermin Lords."
    ]


def test_a_greater_daemons_model_may_stand_in_for_a_daemon_prince():
    assert not warnings_of(game(unit("Daemon Prince", nickname="Bloodthirster")))


def test_stegadons_may_come_singly_but_form_no_unit():
    assert not warnings_of(game(unit("Stegadon"), unit("Stegadon")))
    (warning,) = warnings_of(game(unit("Stegadons", models=2)))
    assert "may not form units" in warning


@pytest.mark.parametrize(
    ("faction", "points", "is_wrong"),
    [("high-elves", 50, True), ("dark-elves", 80, True), ("dark-elves", 200, False)],
)
def test_elven_bolt_throwers_cost_100_each(faction, points, is_wrong):
    battle = game(unit("Reaper", points, war_machine="bolt-thrower"), faction=faction)
    assert bool(warnings_of(battle)) == is_wrong


def test_other_armies_bolt_throwers_keep_their_price():
    assert not warnings_of(game(unit("Spear", 55, war_machine="bolt-thrower"), faction="dwarfs"))


@pytest.mark.parametrize(
    ("faction", "category", "is_banned"),
    [
        ("empire", "allies", True),
        ("chaos-dwarfs", "allies", True),
        ("empire", "mercenaries", False),
        ("warriors-of-chaos", "allies", False),
        ("warriors-of-chaos", "mercenaries", True),
    ],
)
def test_chaos_takes_allies_and_the_others_mercenaries(faction, category, is_banned):
    assert bool(warnings_of(game(unit("Guests", category=category), faction=faction))) == is_banned


def test_the_allies_of_an_unknown_army_are_said_to_be_unchecked():
    battle = game(unit("Guests", category="allies"))
    assert not warnings_of(battle)
    assert "special characters and whether the allies are allowed" in briefing_of(battle)


@pytest.mark.parametrize("declared", [2500, 2600])
def test_a_list_over_2500_points_is_warned_of_once_whatever_was_declared(declared):
    (warning,) = warnings_of(game(unit("Horde", 2600), points=declared))
    assert "2600 points; the limit is 2500" in warning


@pytest.mark.parametrize(("faction", "is_over"), [("empire", True), ("bretonnia", False)])
def test_only_bretonnia_may_spend_1500_points_on_characters(faction, is_over):
    battle = game(unit("Duke", 1500, character=True), faction=faction)
    assert bool(warnings_of(battle)) == is_over


def test_only_an_army_with_a_list_is_told_what_was_not_checked():
    assert briefing_of(game(unit("Spears"))).count("Not checked") == 1


async def test_a_pasted_list_fills_the_set_up_and_shows_what_it_breaks(tmp_path):
    async with playing(tmp_path) as player:
        player.host.clipboard = LIST
        await player.tap("#new", "#system", say(system_names()["tournament"]), "#army", "#paste")
        assert "Vermin Lord is banned" in player.text
        assert "1100 points in characters; the limit is 1000" in player.text
        assert "cannot tell: magic items, level 5 wizards and special characters" in player.text
        await player.tap("#next", "#next", "#next")
        assert "Vermin Lord is banned" in player.dialog
        await player.tap("#yes")
        army = player.battle.setup.attacker
    assert (army.points, army.models, army.character_points) == (2400, 71, 1100)
