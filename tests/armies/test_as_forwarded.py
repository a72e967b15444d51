"""Lists as players type them, and as chats and spreadsheets pass them on."""

import csv
import io
import re

import pytest

from battle_assistant.armies import parse_army, read_list
from battle_assistant.text.language import say
from tests.armies.layouts import LAYOUTS as WHOLE_LISTS
from tests.armies.made_up import builder_json, entry, refusal
from tests.armies.test_text_lists import LAYOUTS, MARKDOWN, assert_marsh_watch

FIRST = "70 - Thane, General\n180 - 20 Dwarf Warriors, Shield\n"
BRACKETS = "Thane [70 pts]: General\n20 Dwarf Warriors [180 pts]\n"
LAST = "Thane, General - 70\n20 Dwarf Warriors, Shield - 180\n"
ROUND = "Thane: General (70 pts)\nDwarf Warriors (20): Shield (180 pts)\n"
REPEATED = """Dwarfen Mountain Holds - Toll Guard - [{total}pts]

Thane [70pts]: General
3x Dwarf Warriors [{warriors}pts]:
• 10x Dwarf Warrior [8pts]: Shield
• 1x Standard Bearer [10pts]
2x Grudge Thrower [{throwers}pts]
"""


def added(text):
    """What follows the thane and his warriors."""
    return [(one.points, one.models, one.war_machine) for one in parse_army(text, "list").units[2:]]


@pytest.mark.parametrize(
    "text",
    [
        FIRST + "220 - 2 Organ Gun",
        FIRST + "220 - 2 Organ Guns",
        FIRST + "220 - 2x Organ Gun",
        FIRST + "220 - 2xOrgan Gun",
        FIRST + "220 - Organ Gun x2",
        FIRST + "220 - Organ Gun 2x",
        FIRST + "220 - 2 Orgelkanonen",
        FIRST + "220 - 2 Moor Volley Guns",
        FIRST + "2x 110 - Organ Gun",
        FIRST + "110 - 2 Organ Guns\nTotal: 470",
        LAST + "2 Organ Guns - 220",
        LAST + "Zwei Orgelkanonen - 220",
        LAST + "2 Orgelkanonen - je 110",
        LAST + "2 Organ Guns - 110 pts each",
        LAST + "Organ Gun - 2 x 110",
        ROUND + "Organ Gun (2): Hand weapons (220 pts)",
        ROUND + "2 Organ Guns (110 pts each)",
        BRACKETS + "2 Organ Guns [220 pts]",
        BRACKETS + "2x Organ Gun [110 pts]",
        BRACKETS + "2x Organ Gun [220 pts]\nTotal: 470",
    ],
)
def test_two_machines_on_one_line_are_two_units(text):
    assert added(text) == [(110, 1, "other")] * 2


def test_the_builders_json_counts_machines_in_the_same_way():
    army = parse_army(builder_json(special=[entry("Bolt Thrower", 55, strength=3)]), "list")
    assert (len(army.machines("bolt-thrower")), army.points) == (3, 165)


def test_points_that_do_not_divide_are_all_kept():
    assert [points for points, *_ in added(FIRST + "205 - 2 Cannon")] == [103, 102]


@pytest.mark.parametrize(
    ("text", "models"),
    [
        (FIRST + "100 - 4 Cannon", 4),
        (BRACKETS + "Cannon [120 pts]:\n• 1x Cannon\n• 2x Crew", 3),
        (FIRST + "135 - 3 Stone Trolls", 3),
        (BRACKETS + "3x Stone Trolls [135 pts]", 3),
        (BRACKETS + "3x Stone Trolls [135 pts]:\n• 2x Stone Troll\n• 1x Stone Troll: Club", 3),
        (BRACKETS + "5x Empire Knights [120 pts]", 5),
    ],
)
def test_a_crew_and_a_small_regiment_stay_one_unit(text, models):
    assert [size for _points, size, _machine in added(text)] == [models]


def test_two_wizards_on_one_line_are_two_wizards_and_one_general():
    first, second, _ = parse_army("180 - 2 Mage, General, Level 2 Wizard\n90 - 10 Levy", "x").units
    assert [(one.wizard_level, one.general) for one in (first, second)] == [(2, True), (2, False)]


@pytest.mark.parametrize(("warriors", "throwers"), [(90, 95), (270, 190), (90, 190)])
@pytest.mark.parametrize("bullet", ["• ", ""])
def test_the_total_says_whether_a_repeated_units_points_are_for_each(warriors, throwers, bullet):
    text = REPEATED.format(total=530, warriors=warriors, throwers=throwers)
    read = read_list(text.replace("• ", bullet), "list")
    units = [(one.points, one.models) for one in read.army.units]
    assert units == [(70, 1), *[(90, 10)] * 3, *[(95, 1)] * 2]
    assert (read.army.stated_points, read.remarks) == (None, ())
    assert len(read.army.machines("stone-thrower")) == 2


@pytest.mark.parametrize(
    "text",
    [BRACKETS + "2x Cannon [105 pts]", FIRST + "210 - 2x Cannon", FIRST + "105 - 2x Cannon"],
)
def test_without_a_total_the_player_is_asked_to_check_a_repeated_unit(text):
    read = read_list(text, "list")
    assert [say(one) for one in read.remarks] == [
        "Line 3 was read as 2 units of 105 points each. Please check it."
    ]


def test_a_regiment_can_be_repeated_with_its_size():
    assert added(FIRST + "200 - 2x 10 Quarrellers") == [(100, 10, None)] * 2
    assert added(FIRST + "100 - 2x10 Quarrellers\nTotal: 450") == [(100, 10, None)] * 2


def test_a_list_with_repeated_units_can_still_be_cut_off():
    assert "cut off" in refusal(REPEATED.format(total=611, warriors=90, throwers=95))


def test_copies_count_towards_the_most_units():
    assert "more than 200 units" in refusal("600 - 6 Cannon\n" * 40)


def as_table(text, separator):
    written = io.StringIO()
    rows = ([line, "", ""] for line in text.splitlines())
    csv.writer(written, delimiter=separator).writerows(rows)
    return written.getvalue()


PASSED_ON = {
    "a comma after each line": lambda text: text.replace("\n", ",\n"),
    "a comma after each heading": lambda text: re.sub(r"(?m)^([#+].*)", r"\1,", text),
    "a comma for each gap": lambda text: text.replace("\n\n", "\n,\n"),
    "a table with commas": lambda text: as_table(text, ","),
    "a table with semicolons": lambda text: as_table(text, ";"),
}


@pytest.mark.parametrize("way", PASSED_ON)
def test_separators_at_the_ends_of_lines_change_nothing(way):
    for text in (*LAYOUTS, *WHOLE_LISTS.values()):
        assert read_list(PASSED_ON[way](text), "list") == read_list(text, "list"), text


@pytest.mark.parametrize("start", [FIRST, BRACKETS, LAST, ROUND])
def test_commas_between_units_lose_none(start):
    last = {FIRST: "100 - Cannon", BRACKETS: "Cannon [100 pts]", LAST: "Cannon - 100"}
    text = start.replace("\n", ",\n") + last.get(start, "Cannon: Hand weapons (100 pts)")
    assert [one.points for one in parse_army(text, "list").units] == [70, 180, 100]


def test_a_force_whose_heading_has_lost_its_mark_is_no_unit():
    head = "Dwarfen Mountain Holds - Toll Guard - [250pts]\nMain Force [250pts],\n"
    text = head + "Characters [70pts],\nThane [70pts]\nCore [180pts],\n20 Rangers [180pts]"
    assert [one.name for one in parse_army(text, "list").units] == ["Thane", "Rangers"]


@pytest.mark.parametrize("between", ["", ",\n"])
def test_a_chat_that_turns_markdown_into_commas_loses_no_unit(between):
    text = re.sub(r"(?m)^#+ (.*)", rf"{between}\1,", MARKDOWN)
    text = re.sub(r"(?m)^(?:- | -# )", "", text)
    assert_marsh_watch(text)
    assert parse_army(text, "list").name == "Marsh Watch"


@pytest.mark.parametrize(
    ("name", "is_cavalry"),
    [
        ("Centigor Chieftain", True),
        ("Zentigor-Häuptling", True),
        ("Ghorros Warhoof, the Old", True),
        ("Grand Master Odo", True),
        ("Gor Chieftain", False),
        ("Grand Master on foot", False),
    ],
)
@pytest.mark.parametrize("layout", ["120 - {}\n90 - 10 Levy", "{} [120 pts]\n10 Levy [90 pts]"])
def test_a_longer_name_than_the_tables_is_guessed_from_the_part_it_has(layout, name, is_cavalry):
    unit = parse_army(layout.format(name), "list").units[0]
    assert (unit.cavalry, "cavalry" in unit.guessed) == (is_cavalry, is_cavalry)
    assert unit.character


def test_a_mount_may_stand_in_the_name():
    units = parse_army("120 - Baron auf Pegasus\n290 - Duke on a Hippogryph", "list").units
    assert [(one.cavalry, one.monster) for one in units] == [(True, False), (False, True)]
