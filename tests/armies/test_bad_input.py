import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from battle_assistant.armies import parse_army, read_army_file
from battle_assistant.battle.army import ArmyList
from battle_assistant.files.errors import FileFault
from tests.armies import layouts
from tests.armies.made_up import builder_json, entry, recruit_json, refusal
from tests.armies.test_text_lists import LAYOUTS, RECRUIT

seeded = settings(derandomize=True, max_examples=150, deadline=None, database=None)

KEYS = st.sampled_from(
    [
        "name",
        "name_en",
        "id",
        "points",
        "strength",
        "minimum",
        "active",
        "alwaysActive",
        "perModel",
        "stackable",
        "stackableCount",
        "options",
        "equipment",
        "armor",
        "mounts",
        "command",
        "items",
        "selected",
        "magic",
        "amount",
        "detachments",
        "lores",
        "activeLore",
        "specialRules",
        "armyComposition",
        "requiredMagicItem",
        "perModelPoints",
        "selections",
        "forces",
        "costs",
        "value",
        "number",
        "type",
        "categories",
        "profiles",
        "characteristics",
        "$text",
        "group",
    ]
)
WORDS = st.sampled_from(
    ["pts", "model", "mount", "Troop Type", "Level 2 Wizard", "Lores", "cannon"]
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-5, 2000) | st.floats() | st.text(max_size=6) | WORDS,
    lambda inner: (
        st.lists(st.dictionaries(KEYS, inner, max_size=5), max_size=2)
        | st.lists(inner, max_size=2)
        | st.dictionaries(KEYS, inner, max_size=3)
    ),
    max_leaves=12,
)
PIECES = st.sampled_from(
    [
        "\n",
        " - ",
        "++",
        "## ",
        "[5 pts]",
        "[",
        "999999",
        "0 ",
        "(",
        ",",
        "• 0x ",
        "\0",
        "\ud800",
        "*",
    ]
)


def assert_read_or_refused(text):
    with suppress(FileFault):
        army = parse_army(text, "list")
        assert army.points > 0
        assert ArmyList.read(json.loads(army.model_dump_json())) == army


@seeded
@given(st.dictionaries(KEYS, VALUES, max_size=5))
def test_any_json_unit_is_read_or_refused(keys):
    assert_read_or_refused(builder_json(core=[{**entry("Levy", 5), **keys}]))
    assert_read_or_refused(recruit_json({"costs": [{"name": "pts", "value": 5}], **keys}))


@seeded
@given(
    st.sampled_from([*LAYOUTS, *layouts.LAYOUTS.values()]),
    st.lists(st.tuples(st.integers(0, 400), st.integers(0, 40), PIECES | st.text(max_size=3))),
)
def test_any_damaged_text_is_read_or_refused(text, edits):
    for at, length, piece in edits:
        text = text[:at] + piece + text[at + length :]
    assert_read_or_refused(text)


@pytest.mark.parametrize(
    "text",
    [
        "Dear Jan,\nthe battle is on Friday.",
        "2024 - a good year",
        "1 - 0\n2 - 2\n3 - 1",
        "Question 1 (5 points)\nQuestion 2 (10 points)",
        "attacker:\n  player: Ute\n  points: 2000\n",
        '{"attacker": {"points": 2000}}',
        '{"roster": ["Ute", "Jan"]}',
        '{"characters": ["a", "b"]}',
        "[]",
        "{}",
        "<roster/>",
        pytest.param("A manual.\n" * 20 + RECRUIT, id="quoted"),
    ],
)
def test_other_files_are_told_that_they_are_no_list(text):
    assert refusal(text).startswith("list: This is not an army list.")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "The file is empty."),
        (builder_json(core=[]), "This list has no units."),
        (recruit_json(), "This list has no units."),
        (builder_json(core=[{"name_en": "Levy"}]), "This list has no points."),
        (recruit_json({"name": "Levy", "type": "unit"}), "This list has no points."),
        (builder_json(core=[entry("Levy", 5)])[:-20], "The JSON is broken or cut off"),
        (builder_json(core=[entry("Levy", 5)] * 201), "more than 200 units"),
        ("5 - Levy\n" * 201, "more than 200 units"),
        (builder_json(core=[entry("Levy", 5, strength=1001)]), "is more than 1000"),
        (RECRUIT.replace("700", "700000"), "line 2: “700000” is more than 100000"),
        (builder_json(core=[entry("Levy", 5, options=[{}] * 20_000)]), "more than 20000 values"),
        (RECRUIT + "\nand" * 5001, "not an army list"),
    ],
    ids=range(12),
)
def test_a_refusal_names_its_cause(text, cause):
    assert cause in refusal(text)


def test_names_are_cut_short_and_lose_control_characters():
    (unit,) = parse_army(builder_json(core=[entry("\x1b[31m" + "a" * 500, 5)]), "list").units
    assert unit.name == "[31m" + "a" * 75 + "…"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_known_by_its_content_in_any_encoding(tmp_path, encoding):
    path = tmp_path / "list.json"
    path.write_bytes(RECRUIT.replace("Marsh Cannon", "Mörser").encode(encoding))
    assert read_army_file(path).units[2].name == "Mörser"
