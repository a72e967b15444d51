import pytest

from battle_assistant.armies import parse_army
from tests.armies.made_up import builder_json, builder_unit, chosen, entry, items, refusal


def extra(section="core", **keys):
    """What ten models at 5 points cost on top of their 50."""
    return builder_unit(entry("Levy", 5, strength=10, **keys), section).points - 50


@pytest.mark.parametrize(
    ("keys", "models"),
    [({"strength": 12, "minimum": 5}, 12), ({"minimum": 5}, 5), ({}, 1), ({"strength": "12"}, 12)],
)
def test_a_unit_pays_for_its_strength_else_its_minimum_else_one_model(keys, models):
    unit = builder_unit(entry("Levy", 7, **keys))
    assert (unit.models, unit.points) == (models, 7 * models)


def test_the_points_at_the_top_are_the_limit_and_every_section_counts():
    sections = ["characters", "lords", "heroes", "core", "special", "rare", "mercenaries", "allies"]
    army = parse_army(builder_json(**{key: [entry(key, 100)] for key in sections}), "list")
    assert (army.points, army.points_limit) == (800, 500)
    assert [unit.category for unit in army.units] == ["characters"] * 3 + sections[3:]


@pytest.mark.parametrize("key", ["options", "equipment", "armor", "mounts", "command"])
def test_only_active_entries_count_and_per_model_ones_for_each_model(key):
    entries = [entry("a", 100), entry("b", 200, active=False), chosen("c", 7)]
    assert extra(**{key: [*entries, chosen("d", 2, perModel=True)]}) == 7 + 20


@pytest.mark.parametrize("key", ["options", "equipment", "armor", "mounts", "command"])
def test_sub_options_count_when_they_and_their_parent_are_active(key):
    subs = [chosen("a", 3), chosen("b", 1, perModel=True), entry("c", 100)]
    assert extra(**{key: [chosen("on", 20, options=subs), entry("off", 40, options=subs)]}) == 33


@pytest.mark.parametrize(
    ("keys", "price"),
    [
        ({"stackableCount": 3}, 75),
        ({"stackableCount": 3, "minimum": 1, "active": False, "perModel": True}, 75),
        ({"minimum": 2}, 50),
        ({"active": True}, 0),
    ],
)
def test_a_stackable_option_costs_its_count_else_its_minimum_active_or_not(keys, price):
    assert extra(options=[entry("Zealot", 25, stackable=True, **keys)]) == price


@pytest.mark.parametrize(
    ("tie", "price"), [(None, 9), ("north", 9), (["north", "south"], 9), ("south", 0), (["no"], 0)]
)
def test_always_active_counts_unless_tied_to_another_composition(tie, price):
    option = entry("Oath", 9, alwaysActive=True, armyComposition=tie)
    assert builder_unit(entry("Hero", 50, options=[option]), armyComposition="north").points == (
        50 + price
    )


def test_a_list_without_a_composition_is_of_its_armys_own():
    assert (
        extra(options=[entry("Oath", 9, alwaysActive=True, armyComposition="empire-of-man")]) == 9
    )


@pytest.mark.parametrize("key", ["equipment", "armor", "mounts"])
def test_gear_that_requires_an_item_counts_only_with_it(key):
    gear = {key: [chosen("Gift", 30, requiredMagicItem="old oath")]}
    assert extra(**gear) == 0
    assert extra(**gear, items=items(entry("Old Oath", 5))) == 35


def test_an_active_command_entry_pays_for_its_magic_items():
    magic = {"selected": [entry("Flag", 25), entry("Rune", 10, amount=2)]}
    assert extra(command=[chosen("Bearer", 6, magic=magic), entry("Other", 6, magic=magic)]) == 51


@pytest.mark.parametrize(("active", "price"), [(True, 0), (False, 31)])
def test_a_unit_fielded_as_a_detachment_has_no_command(active, price):
    command = [chosen("Bearer", 6, magic={"selected": [entry("Flag", 25)]})]
    assert extra(command=command, options=[entry("Detachment", active=active)]) == price


@pytest.mark.parametrize(
    ("keys", "regiment", "character"),
    [
        ({}, 15, 15),
        ({"amount": 3}, 45, 45),
        ({"perModel": True, "perModelPoints": 2}, 20, 15),
        ({"perModelPoints": 2, "amount": 2}, 40, 30),
        ({"perUnitPoints": 40}, 40, 15),
    ],
)
def test_only_non_characters_pay_for_items_by_model_or_unit(keys, regiment, character):
    bought = items(entry("Gift", 15, **keys))
    assert extra(items=bought) == regiment
    assert extra("characters", items=bought) == extra("lords", items=bought) == character


def test_detachments_pay_for_their_own_models_and_gear():
    detachment = entry(
        "Scouts",
        6,
        strength=4,
        equipment=[
            chosen("Bows", 1, perModel=True),
            entry("Axe", 3, stackable=True, stackableCount=2),
        ],
        armor=[chosen("Mail", 2, perModel=True), entry("Plate", 9, perModel=True)],
        options=[chosen("Horn", 5)],
    )
    emptied = {**detachment, "strength": 0, "minimum": 5}
    assert extra(detachments=[detachment, emptied]) == 24 + 4 + 6 + 8 + 5


def test_an_option_may_lower_the_price():
    assert extra(options=[chosen("Unarmed", -1, perModel=True)]) == -10


def test_half_points_are_rounded_up_once_a_unit():
    slaves = entry("Slaves", 2.5, strength=5, options=[chosen("Rocks", 0.5, perModel=True)])
    assert builder_unit(slaves).points == 15
    assert builder_unit(entry("Slaves", 2.5, strength=5)).points == 13


def test_null_and_unknown_keys_are_passed_over():
    assert extra(armor=None, options=[None], magic={"items": []}, colour={"red": [1]}) == 0


@pytest.mark.parametrize(
    "keys",
    [
        {"points": "cheap"},
        {"points": True},
        {"points": 1e300},
        {"strength": -1},
        {"strength": 2.5},
        {"options": "Shields"},
        {"options": [3]},
        {"options": [entry("Shields", 1, active="maybe")]},
    ],
)
def test_a_value_that_would_spoil_the_price_is_refused_with_its_line(keys):
    message = refusal(builder_json(core=[{**entry("Levy", 5), **keys}]))
    assert message.startswith("list, line ")
    assert f": core.{next(iter(keys))}" in message
    assert "is not possible here" in message or "needed here" in message


def test_a_unit_without_points_among_priced_ones_is_refused():
    message = refusal(builder_json(core=[entry("Levy", 5), {"name_en": "Guard"}]))
    assert message == "list, line 10: core: This unit has no points."
