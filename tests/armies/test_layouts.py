import re

import pytest

from battle_assistant.armies import read_list
from battle_assistant.text.language import say
from tests.armies.layouts import LAYOUTS, ROWS, TOTAL, wrapped
from tests.armies.made_up import refusal

every_layout = pytest.mark.parametrize("text", LAYOUTS.values(), ids=LAYOUTS.keys())
FIRST = LAYOUTS["points first"]
BARE = FIRST.split("\n\n")[0]


def remarks(text):
    return [say(remark, "en") for remark in read_list(text, "list").remarks]


def assert_grey_sails(text):
    army = read_list(text, "list").army
    units = army.units
    assert [(u.name, u.models, u.points) for u in units] == [
        (row.name, row.models, row.points) for row in ROWS
    ]
    assert army.stated_points is None
    assert (units[0].general, units[0].monster) == (True, True)
    assert (units[1].wizard_level, units[1].lore) == (3, "high-magic")
    assert [u.name for u in units if u.cavalry] == ["Tide Caller", "Ellyrian Reavers"]
    assert [u.war_machine for u in units if u.war_machine] == ["bolt-thrower"] * 2
    return army


CHANGES = {
    "as exported": str,
    "android": lambda text: f"03.01.27, 09:41 - Jan Maat: {text}",
    "android in america": lambda text: f"1/3/27, 9:41\u202fAM - Jan: {text}",
    "a message a line": lambda text: re.sub(r"(?m)^(?=.)", "[09:41, 3.1.2027] Jan: ", text),
    "telegram": lambda text: f"Jan, [03.01.2027 09:41]\n{text}",
    "discord": lambda text: f"Jan — 03.01.2027 09:41\n```\n{text}\n```",
    "quoted": lambda text: "Am 03.01.27 schrieb Jan:\n> " + text.replace("\n", "\n> "),
    "greeted": lambda text: f"Hallo Ute,\n\nhier meine Liste:\n\n{text}\n\nGruß\nJan\n0171 - 2345",
    "without gaps": lambda text: re.sub(r"\n+", "\n", text),
    "double spaced": lambda text: text.replace("\n", "\n\n"),
    "without indents": lambda text: re.sub(r"(?m)^ +", "", text),
    "indented": lambda text: text.replace("\n", "\n    "),
    "without last line": lambda text: re.sub(r"(?m)^(Created|Built) with.*", "", text),
    "long dashes": lambda text: text.replace(" - ", " – "),
    "bold": lambda text: re.sub(r"(?m)^(Characters|Core|Special|Rare):?$", r"**\1**", text),
    "forum": lambda text: f"[quote=Jan][b]{text}[/b][/quote]",
    "german": lambda text: text.replace("pts", "Punkte").replace("Total", "Gesamt"),
    "with a limit": lambda text: f"Winter Cup, round 2\nJan's list 1750 points\n\n{text}",
}


@every_layout
@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES.keys())
def test_every_layout_gives_the_same_units_without_a_remark(text, change):
    assert_grey_sails(change(text))
    assert remarks(change(text)) == []


@every_layout
def test_mail_may_break_the_lines_at_any_width(text):
    for width in range(50, 81):
        assert_grey_sails(wrapped(text, width))
        assert remarks(wrapped(text, width)) == [], width


@pytest.mark.parametrize("layout", [name for name in LAYOUTS if "Sails" in LAYOUTS[name]])
def test_a_builders_title_gives_name_and_army(layout):
    army = assert_grey_sails(LAYOUTS[layout])
    assert (army.name, army.army, army.faction) == ("Grey Sails", "High Elf Realms", "high-elves")


@pytest.mark.parametrize("layout", ["edited", "battle first", "battle compact"])
def test_a_total_with_a_slash_gives_the_limit(layout):
    assert assert_grey_sails(LAYOUTS[layout]).points_limit == 1750


def test_a_nickname_is_kept_beside_the_name():
    assert assert_grey_sails(LAYOUTS["nicknames"]).units[0].nickname == "Jan's 1st, 512"


@pytest.mark.parametrize("layout", ["points first", "brackets"])
@pytest.mark.parametrize(
    "title", ["Sails [{} pts]", "{} - Sails", "Sails - {}", "Sails ({} Punkte)", "Total: {}"]
)
def test_a_players_title_with_the_total_is_no_unit(layout, title):
    units = LAYOUTS[layout].split("\n\n")[layout == "brackets"]
    assert_grey_sails(f"{title.format(TOTAL)}\n{units}")


@pytest.mark.parametrize("total", ["Total - {}", "{} - Total", "= {} pts", "Summe: {} / 2.000"])
def test_a_total_below_is_no_unit(total):
    assert_grey_sails(f"{BARE}\n{total.format(TOTAL)}")


def test_a_year_above_the_list_is_no_total_and_is_shown():
    assert_grey_sails(f"2027 - Winter Cup\n{BARE}")
    assert remarks(f"2027 - Winter Cup\n{BARE}") == [
        "Line 1 was not taken as a unit: “2027 - Winter Cup”"
    ]


def test_the_total_decides_whether_a_line_is_a_heading():
    text = BARE.replace("80 - Eagle", "221 - Artillery\n80 - Eagle", 1)
    assert_grey_sails(f"{text}\nTotal: {TOTAL}")
    assert read_list(f"{text}\nTotal: {TOTAL + 221}", "list").army.points == TOTAL + 221


def test_the_total_decides_whether_a_line_in_another_style_is_a_unit():
    text = BARE.replace("61 - Old Harpoon", "Old Harpoon (61 pts)")
    assert_grey_sails(f"{text}\nTotal: {TOTAL}")
    assert remarks(text) == ["Line 10 was not taken as a unit: “Old Harpoon (61 pts)”"]


@every_layout
@pytest.mark.parametrize("added", ["10 Harbour Guards", "Great Eagle", "Great Eagle 60"])
def test_a_unit_without_points_is_shown(text, added):
    lines = text.split("\n")
    at = next(at for at, line in enumerate(lines) if "Old Harpoon" in line)
    text = "\n".join([*lines[:at], added, *lines[at:]])
    assert_grey_sails(text)
    assert remarks(text) == [f"Line {at + 1} was not taken as a unit: “{added}”"]


def test_a_unit_below_the_builders_last_line_is_shown():
    assert remarks(f"{FIRST}\n60 - Great Eagle") == [
        "Line 13 was not taken as a unit: “60 - Great Eagle”"
    ]


@pytest.mark.parametrize("layout", ["headings", "brackets", "battle first", "battle compact"])
def test_a_list_that_ends_early_is_refused(layout):
    text = LAYOUTS[layout].split("Old Harpoon")[0].rpartition("\n")[0]
    assert "states 1743 points, but its units add up to 1682" in refusal(text)


@pytest.mark.parametrize("layout", [name for name in LAYOUTS if name != "edited"])
def test_two_lists_are_refused(layout):
    assert "A second list starts here" in refusal(f"{LAYOUTS[layout]}\n\n{LAYOUTS[layout]}")


@pytest.mark.parametrize(
    "head", ["Warhammer 40,000\nPatrol (180 points)", "++ Roster (Necrons) [180 pts] ++"]
)
def test_a_list_for_another_game_says_so(head):
    text = f"{head}\n\nStar Captain [80 pts]\n5 Star Troopers [100 pts]"
    assert refusal(text) == (
        "list: This list is for Warhammer 40,000, not for Warhammer: The Old World."
    )


def test_a_list_may_be_named_after_another_game():
    assert_grey_sails(LAYOUTS["brackets"].replace("Grey Sails", "Kill Team"))


def test_points_in_an_unknown_language_are_not_called_missing():
    text = LAYOUTS["headings"].replace("pts", "очков")
    assert "line 1: The app cannot read these points." in refusal(text)


@pytest.mark.parametrize(
    "text",
    [
        f"Hi Ute, here is my list: {BARE}",
        "\n".join(f"{at}. {line}" for at, line in enumerate(BARE.split("\n"), start=1)),
        BARE.replace(" - ", "\t"),
        re.sub("(?m)^", "- ", BARE),
        f"Characters\n{BARE}",
    ],
    ids=["greeting", "numbered", "spreadsheet", "bullets", "one heading"],
)
def test_what_stands_before_the_points_hides_no_unit(text):
    assert [unit.character for unit in assert_grey_sails(text).units[:4]] == [1, 1, 0, 0]


def test_two_units_on_one_line_are_shown():
    assert remarks(BARE.replace("\n132", " 132"))[0].startswith("Line 4 was not taken")


def test_a_first_unit_as_dear_as_all_others_is_shown_unless_the_total_has_it():
    text = "200 - Old Tom\n100 - Big Gun\n100 - Big Gun"
    assert remarks(text) == ["Line 1 was not taken as a unit: “200 - Old Tom”"]
    assert read_list(f"{text}\nTotal: 400", "list").army.points == 400


def test_points_that_are_not_set_off_are_not_called_missing():
    assert "line 1: The app cannot read these points." in refusal(BARE.replace(" - ", " "))


def test_a_remark_after_the_points_changes_nothing():
    assert_grey_sails(LAYOUTS["battle compact"].replace("(235 pts)", "(235 pts) not painted"))


def test_options_and_profiles_that_name_their_unit_are_not_shown():
    text = "++ Rare [95 pts] ++\nMortar [95 pts]\n(Mortar, Hand weapons)\n[Mortar] M(-) T(6)"
    assert remarks(text) == []
