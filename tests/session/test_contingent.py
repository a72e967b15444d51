"""What a besieged defender gets for free is not counted among his declared points too."""

import pytest

from battle_assistant.battle.army import ArmyList
from battle_assistant.session.drafts import SetupDraft
from battle_assistant.session.list_choice import ListChoice
from tests.exchange.table import told
from tests.systems.mighty_realms.driver import RULES
from tests.systems.mighty_realms.made_up_lists import army, unit


def defending(territory, **entries):
    draft = SetupDraft(RULES, {"territory.type": territory})
    for key, value in entries.items():
        draft.enter(f"defender.{key}", value)
    return draft


def importing(draft, total, **keys):
    page = draft.pages[2]
    ListChoice(draft, page, page.lists, ArmyList.read(army(unit("A", total), **keys))).accept()
    return declared(draft)


def declared(draft):
    return draft.setup()["defender"]["points"]


@pytest.mark.parametrize(
    ("territory", "total", "points"),
    [
        ("capital", 1747, 1250),
        ("capital", 1247, 1250),
        ("fortress", 1495, 1250),
        ("fortress", 1747, 1500),
        ("city", 1495, 1500),
    ],
)
def test_declared_points_stay_if_the_list_fits_them_and_the_contingent(territory, total, points):
    assert importing(defending(territory, points=1250), total) == points


@pytest.mark.parametrize(
    ("territory", "total", "limit", "points"),
    [
        ("capital", 1747, None, 1250),
        ("capital", 1700, 1750, 1250),
        ("capital", 1747, 1250, 1250),
        ("fortress", 1747, None, 1500),
        # No army has fewer than 500 points.
        ("capital", 747, None, 750),
    ],
)
def test_without_declared_points_the_contingent_is_taken_off(territory, total, limit, points):
    assert importing(defending(territory), total, points_limit=limit) == points


def test_the_player_confirms_points_that_were_only_worked_out():
    importing(draft := defending("capital"), 1747)
    assert "Points: 1250 A list is taken to include" in told(draft.assumptions(draft.pages[2]))
    draft.settle(draft.pages[2])
    assert not draft.assumptions(draft.pages[2])
    assert importing(draft, 1747) == 1250


def test_the_lists_points_follow_the_territory_and_declared_ones_do_not():
    draft, by_hand = defending("plains"), defending("plains", points=1750)
    assert importing(draft, 1747) == importing(by_hand, 1747) == 1750
    for territory, points in (("capital", 1250), ("fortress", 1500), ("hills", 1750)):
        draft.enter("territory.type", territory)
        by_hand.enter("territory.type", territory)
        assert (declared(draft), declared(by_hand)) == (points, 1750)


@pytest.mark.parametrize(
    ("entries", "remembered", "points"),
    [({}, 1750, 1250), ({}, 1300, 1300), ({"points": 1400}, 1750, 1400)],
)
def test_a_remembered_list_does_not_bring_the_contingent_twice(entries, remembered, points):
    draft = defending("capital", **entries)
    draft.take_player(draft.pages[2], "Ida", {"points": remembered, "army": army(unit("A", 1747))})
    assert declared(draft) == points


def test_a_village_that_is_played_as_a_siege_has_that_sieges_contingent():
    draft = defending("village")
    draft.enter("rulings.village_scenario", "fortress-siege")
    assert importing(draft, 1247) == 1000


def test_free_troops_in_the_list_do_not_raise_the_declared_points():
    assert importing(defending("capital", points=1000, upgrades=["graveyard"]), 1698) == 1000
    importing(draft := defending("city", upgrades=["graveyard"]), 1198)
    assert "for free (Graveyard)" in told(draft.assumptions(draft.pages[2]))
