"""An upgrade may be written with `when` and `effects`, or with flags."""

import json
import random
import re
from pathlib import Path

import pytest

from battle_assistant.files.documents import Document
from battle_assistant.rulebooks import (
    as_of,
    edition,
    fingerprint,
    restore_rules,
    shipped_rules,
    stored_pack,
)
from battle_assistant.rulebooks.house import HouseTables, house_rules
from battle_assistant.systems.mighty_realms.pack.realm import When
from tests.battles import setup_of
from tests.cli.commands import run, written
from tests.refusals import refused
from tests.rulebooks.test_playable import laid, play_through

SYSTEM = "mighty-realms"
FREE_OIL = {"kind": "free-item", "item": "boiling-oil"}


def rules_with(*upgrades):
    changes = [{"upgrades": one} for one in upgrades]
    return house_rules(SYSTEM, [HouseTables(SYSTEM, one, Document("ours", one)) for one in changes])


def hashed(rules):
    """The same after the pack was stored and read again."""
    restored = restore_rules(SYSTEM, json.loads(json.dumps(stored_pack(rules.pack))))
    assert fingerprint(restored.pack) == fingerprint(rules.pack)
    assert restored.pack.upgrades == rules.pack.upgrades
    return fingerprint(rules.pack)["upgrades"]


def test_the_shipped_upgrades_are_stored_with_effects_and_hashed_as_in_both_editions():
    rules = shipped_rules(SYSTEM)
    assert stored_pack(rules.pack)["upgrades"]["temple"]["effects"] == [{"kind": "once"}]
    for revision in (1, 2):
        assert hashed(as_of(rules, revision)) == edition(SYSTEM, revision).fingerprint["upgrades"]
    assert hashed(rules) == edition(SYSTEM, 2).fingerprint["upgrades"]


@pytest.mark.parametrize(
    ("key", "flags", "rules"),
    [
        ("temple", {"sieges_only": True}, {"when": {"siege": True}}),
        ("Tempel", {"once": "remove"}, {"effects": []}),
        ("academy", {"First-Turn-Bonus": 2}, {"effects": [{"kind": "First Turn", "bonus": 2}]}),
        ("graveyard", {"defending": ["Festung"]}, {"when": {"defending": ["fortress"]}}),
        (
            "butchery",
            {"reward": {"times": 20}},
            {"effects": [{"kind": "reward", "dice": "4D6", "times": 20}]},
        ),
        (
            "ours",
            {"name": "Ours", "text": "Ours.", "once": True, "free_troops": True},
            {"name": "Ours", "text": "Ours.", "effects": ["free-troops", "once"]},
        ),
    ],
)
def test_both_forms_change_an_upgrade_alike_today_and_in_the_first_edition(key, flags, rules):
    old, new = rules_with({key: flags}), rules_with({key: rules})
    assert hashed(old) == hashed(new) == hashed(as_of(old, 1)) == hashed(as_of(new, 1))
    assert hashed(old) != hashed(shipped_rules(SYSTEM))


def test_one_file_may_use_flags_and_the_next_the_new_form():
    layers = [{"sieges_only": True}, {"effects": ["once", "veterans"]}, {"once": "remove"}]
    temple = rules_with(*({"temple": layer} for layer in layers)).pack.upgrades["temple"]
    assert (temple.when, [one.kind for one in temple.effects]) == (When(siege=True), ["veterans"])


def test_a_flag_that_does_nothing_is_stored_all_the_same():
    rules = rules_with({"thorn-walls": {"helps_ally": True, "once": False}})
    assert not rules.pack.upgrades["thorn-walls"].when.defending_with_ally
    kept = stored_pack(rules.pack)["upgrades"]["thorn-walls"]
    assert (kept["helps_ally"], kept["once"]) == (True, False)


@pytest.mark.parametrize(
    "change",
    [
        {"effects": [FREE_OIL]},
        {"when": {"siege": True, "main_army": True}},
        {"effects": [{"kind": "first-turn", "bonus": 1}]},
    ],
)
def test_what_no_flags_express_changes_the_fingerprint_too(change):
    assert hashed(rules_with({"temple": change})) != hashed(shipped_rules(SYSTEM))


def test_a_flag_cannot_change_an_upgrade_that_no_flags_express():
    with refused("“once” is the older way"):
        rules_with({"temple": {"effects": [FREE_OIL]}}, {"temple": {"once": True}})


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("effects:\n      - once\n      - free-itme", 5, "free-item"),
        ("effects:\n      - kind: free-item\n        item: rma", 5, "“rma” is not known"),
        ("effects:\n      - kind: free-item\n        itme: ram", 5, "“itme”"),
        ("effects:\n      - item: ram", 4, "missing"),
        ("effects:\n      - free-item", 4, "missing"),
        ("effects:\n      - once\n      - once", 5, "only once"),
        ("effects: once", 3, "A list"),
        ("when:\n      seige: true", 4, "siege"),
        ("when: {siege: true}\n    veterans: true", 4, "older way"),
        ("free_machines:\n      count: {city: 1}\n      kind: canon", 5, "“canon” is not known"),
        ("reward:\n      dice: D6\n      times: often", 5, "whole number"),
    ],
)
def test_a_fault_in_an_upgrade_is_named_with_its_line(tmp_path, text, line, cause):
    result = run("check", written(tmp_path, f"upgrades:\n  temple:\n    {text}", "ours.yaml"))
    assert result.exit_code == 1
    assert f"ours.yaml, line {line}: " in result.stderr
    assert cause in result.stderr


@pytest.mark.parametrize("seed", range(6))
def test_a_siege_with_free_items_is_saved_shown_and_verified(home, seed):
    items = shipped_rules(SYSTEM).pack.equipment
    depot = {"name": "Depot", "effects": [{"kind": "free-item", "item": key} for key in items]}
    setup = {**setup_of(), "territory": "capital"}
    for side in ("attacker", "defender"):
        built = ["depot", "goblin-workshop", *["workshop"] * (seed % 2)]
        setup[side] = {**setup[side], "upgrades": built}
    play_through(home, laid(home, {"upgrades": {"depot": depot}}), setup, random.Random(seed))


def test_the_manuals_upgrade_is_in_order(tmp_path):
    manual = (Path(__file__).parents[2] / "docs/reference/house-tables.md").read_text(
        encoding="utf-8"
    )
    example = re.search(r"```yaml\n(upgrades:.*?)```", manual, re.S)[1]
    assert "change: upgrades" in run("check", written(tmp_path, example, "ours.yaml")).stdout
