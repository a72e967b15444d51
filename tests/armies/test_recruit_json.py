import pytest

from battle_assistant.armies import parse_army
from tests.armies.made_up import recruit_json, recruit_unit, selection

RIDERS = recruit_unit(
    "Marsh Guard",
    "Core",
    "Light cavalry",
    selection("Guard", 96, selection("Shield", 6, number=6), kind="model", number=6),
    selection("Bearer", 7, selection("Flag", 0, selection("Old Flag", 25)), kind="crew"),
)


def read(*units, **keys):
    return parse_army(recruit_json(*units, **keys), "list")


def seer(*parts):
    model = selection("Seer", 100, *parts, kind="model")
    return recruit_unit("Seer", "Characters", "Regular infantry (character)", model)


def test_costs_add_up_through_all_selections_and_are_not_multiplied():
    assert read(RIDERS).points == 96 + 6 + 7 + 25


def test_command_models_are_not_counted_twice():
    assert read(RIDERS).units[0].models == 6


def test_only_points_are_counted_among_the_costs():
    unit = {**RIDERS, "costs": [{"name": "Dice", "value": 3}, {"name": " pts", "value": 1}]}
    assert read(unit).points == 135


def test_the_troop_type_is_no_guess():
    (unit,) = read(RIDERS).units
    assert (unit.category, unit.cavalry, unit.guessed) == ("core", True, ())


def test_general_level_and_lore_come_from_the_selections():
    parts = selection("General"), selection("Wizard Level 4", 30)
    (unit,) = read(seer(*parts, selection("High Magic", group="Lores of Magic"))).units
    assert (unit.general, unit.character, unit.wizard_level) == (True, True, 4)
    assert (unit.lore, unit.guessed) == ("high-magic", ())


def test_an_unknown_lore_is_kept():
    army = read(seer(selection("Wizard Level 1"), selection("Mossery", group="Lores of Magic")))
    assert army.units[0].lore == "Mossery"


@pytest.mark.parametrize(
    ("troop_type", "cavalry", "monster"),
    [("Heavy Cavalry", True, False), ("Behemoth", False, True)],
)
def test_a_mounted_character_has_the_troop_type_of_its_mount(troop_type, cavalry, monster):
    mount = selection("Beast", 20, kind="mount", categories=[{"name": troop_type}])
    (unit,) = read(seer(mount)).units
    assert (unit.cavalry, unit.monster, unit.guessed) == (cavalry, monster, ())


@pytest.mark.parametrize(
    ("name", "troop_type", "kind"),
    [
        ("Marsh Catapult", "War machine", "stone-thrower"),
        ("Contraption", "War machine", "other"),
        ("Walking Cannon", "Behemoth", None),
    ],
)
def test_the_troop_type_makes_a_war_machine_and_the_name_its_kind(name, troop_type, kind):
    unit = recruit_unit(name, "Rare", troop_type, selection(name, 90, kind="model"))
    assert read(unit).units[0].war_machine == kind


def test_further_forces_are_allies_and_settings_are_no_units():
    ally = {"name": "Friends", "catalogueName": "Skaven", "selections": [RIDERS]}
    army = read(selection("Show legends"), RIDERS, others=[ally])
    assert [unit.category for unit in army.units] == ["core", "allies"]
    assert army.faction == "high-elves"


@pytest.mark.parametrize(("value", "limit"), [(500, 500), (-1, None)])
def test_the_cost_limit_is_the_points_limit(value, limit):
    assert read(RIDERS, costLimits=[{"name": "pts", "value": value}]).points_limit == limit


@pytest.mark.parametrize(("value", "stated"), [(134, None), (150, 150)])
def test_a_total_that_the_units_do_not_give_is_kept(value, stated):
    army = read(RIDERS, costs=[{"name": "pts", "value": value}])
    assert (army.points, army.stated_points) == (134, stated)
