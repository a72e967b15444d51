import json

import pytest

from battle_assistant.armies import parse_army
from tests.armies.made_up import builder_json, builder_unit, chosen, entry, items, refusal


def hero(**keys):
    return builder_unit(entry("Hero", 50, **keys), "characters")


def rules(text):
    return {"specialRules": {"name_en": text}}


LEVELS = [entry("Level 1 Wizard"), chosen("Level 2 Wizard")]


@pytest.mark.parametrize(
    ("keys", "level"),
    [
        ({}, 0),
        ({"options": LEVELS}, 2),
        ({"options": [chosen("Wizard", options=LEVELS)]}, 2),
        ({"options": [entry("Wizard", alwaysActive=True, options=LEVELS)]}, 2),
        ({"options": [entry("Wizard", options=LEVELS)]}, 0),
        ({"command": [chosen("Champion", options=LEVELS)]}, 2),
        ({"command": [entry("Champion", options=LEVELS)]}, 0),
        ({"options": [entry("Level 4 Wizard"), entry("Level 3 Wizard")]}, 2),
        ({"options": [entry("Level 1 Wizard")]}, 0),
        ({"options": [chosen("Arise!, Level 1 Wizard")]}, 1),
        ({"options": LEVELS, "items": items(entry("Master Of The Black Arts"))}, 3),
        (
            {
                "options": [chosen("Level 4 Wizard")],
                "items": items(entry("Master of the Black Arts")),
            },
            4,
        ),
        ({"items": items(entry("Loremaster"))}, 1),
    ],
)
def test_wizard_level(keys, level):
    unit = hero(**keys)
    assert (unit.wizard_level, unit.guessed) == (level, ())


@pytest.mark.parametrize(
    ("keys", "lore"),
    [
        ({"lores": ["waaagh-magic", "illusion"]}, "waaagh"),
        ({"lores": ["waaagh-magic", "illusion"], "activeLore": "illusion"}, "illusion"),
        ({"lores": ["lore-of-turnips"]}, "lore-of-turnips"),
        ({"lores": ["none"]}, None),
    ],
)
def test_the_lore_is_the_active_one_else_the_first(keys, lore):
    assert hero(options=LEVELS, **keys).lore == lore


def test_only_a_wizard_has_lores():
    keys = {"lores": ["illusion"], **rules("Brave, Lore of the Lady, Lore of Moss {marsh}")}
    assert hero(options=LEVELS, **keys).extra_lores == ("lady", "Lore of Moss")
    assert (hero(**keys).lore, hero(**keys).extra_lores) == (None, ())


def test_the_general_is_chosen_not_named():
    assert hero(command=[chosen("General")]).general
    assert not builder_unit(entry("General", 90, command=[entry("General")]), "characters").general


def test_the_players_own_name_is_kept_beside_the_builders():
    unit = builder_unit({**entry("Levy {marsh}", 5, name_de="Aufgebot"), "name": " Mud Feet "})
    assert (unit.name, unit.nickname) == ("Levy", "Mud Feet")


@pytest.mark.parametrize(
    ("builders_id", "kind"),
    [
        ("marsh-cannon", "cannon"),
        ("marsh-bombard", "cannon"),
        ("marsh-mortar", "stone-thrower"),
        ("marsh-trebuchet", "stone-thrower"),
        ("marsh-bolt-throwers", "bolt-thrower"),
        ("flame-cannon", "other"),
        ("marsh-rocket-battery", "other"),
        ("hellcannon", None),
        ("mortarch", None),
        ("cannon-wagon", None),
    ],
)
def test_a_war_machine_is_guessed_from_the_id_before_the_dot(builders_id, kind):
    unit = builder_unit(entry("Thing", 90, id=f"{builders_id}.catapult"))
    assert (unit.war_machine, "war_machine" in unit.guessed) == (kind, kind is not None)


@pytest.mark.parametrize(
    ("mount", "guessed"),
    [
        ("On foot", ()),
        ("Marsh Pony", ("cavalry",)),
        ("Marsh Wolf", ("cavalry",)),
        ("Marsh Dragon", ("monster",)),
        ("Wolf Chariot", ()),
    ],
)
def test_a_characters_mount_decides_between_cavalry_and_monster(mount, guessed):
    unit = hero(mounts=[entry("Horse"), chosen(mount)])
    assert unit.guessed == guessed
    assert (unit.cavalry, unit.monster) == ("cavalry" in guessed, "monster" in guessed)


@pytest.mark.parametrize(
    ("name", "models", "special", "guessed"),
    [
        ("Marsh Guard", 5, "Swiftstride", ("cavalry",)),
        ("Marsh Hounds", 5, "Swiftstride", ()),
        ("Wolf Riders", 5, "Swiftstride", ("cavalry",)),
        ("Marsh Chariots", 2, "Swiftstride", ()),
        ("Marsh Knights on Foot", 5, "Stubborn", ()),
        ("Bog Thing", 1, "Stomp Attacks (D3), Swiftstride", ("monster",)),
        ("Bog Things", 3, "Stomp Attacks (1)", ()),
    ],
)
def test_special_rules_hint_at_the_troop_type(name, models, special, guessed):
    assert builder_unit(entry(name, 20, strength=models, **rules(special))).guessed == guessed


def test_a_character_among_the_allies_is_still_a_character():
    home = {"armyComposition": {"marsh": {"category": "characters"}}}
    assert builder_unit(entry("Envoy", 50, **home), "allies").character
    assert builder_unit(entry("Envoy", 50, unitType="characters"), "mercenaries").character
    assert not builder_unit(entry("Escort", 50), "allies").character


@pytest.mark.parametrize(
    ("army", "faction"),
    [
        ("chaos-dwarfs", "chaos-dwarfs"),
        ("dwarfen-mountain-holds", "dwarfs"),
        ("dark-elves-renegade_2", "dark-elves"),
        ("renegade-crowns", "renegade-crowns"),
        ("daemons-of-chaos", "daemons-of-chaos"),
        ("warriors-of-chaos", "warriors-of-chaos"),
        ("Stämme der Orks und Goblins", "orcs-and-goblins"),
        ("Gruftkönige von Khemri", "tomb-kings"),
        ("marsh-forces", None),
    ],
)
def test_the_army_is_kept_whether_or_not_it_is_a_known_faction(army, faction):
    read = parse_army(builder_json(army=army, core=[entry("Levy", 5)]), "list")
    assert (read.army, read.faction) == (army, faction)


@pytest.mark.parametrize("around", ["// exported today\n{}", "My list:\n```json\n{}\n```"])
def test_json_is_read_below_a_remark(around):
    assert parse_army(around.format(builder_json(core=[entry("Levy", 5)])), "list").points == 5


def test_a_backup_is_read_only_if_it_holds_one_list():
    one = json.loads(builder_json(core=[entry("Levy", 5)]))
    assert parse_army(json.dumps([one]), "backup").points == 5
    assert "holds 2 lists" in refusal(json.dumps({"lists": [one, one]}))
