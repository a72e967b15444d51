import re

import pytest

from battle_assistant.armies import parse_army, read_list
from battle_assistant.text.language import say
from tests.armies.made_up import refusal

CLOSING = '\n---\nCreated with "Old World Builder"\n\n[https://old-world-builder.com]'
GAME = "Warhammer: The Old World, Empire of Man, Open War"
REGULAR = f"""===
Marsh Watch [1020 pts]
{GAME}
===

++ Characters [220 pts] ++

Seer [220 pts]
- Wizard [Level 3 Wizard]
- General
- Illusion

++ Core Units [800 pts] ++

20 Marsh Riders [700 pts]
- Shields

Marsh Cannon [100 pts]
{CLOSING}"""
COMPACT = f"""++ Characters [220 pts] ++
Seer [220 pts]
(Wizard [Level 3 Wizard], General, Illusion)

++ Core Units [800 pts] ++
20 Marsh Riders [700 pts]
(Shields)

Marsh Cannon [100 pts]
{CLOSING}"""
MARKDOWN = f"""## Marsh Watch [1020 pts]
{GAME}

### Characters [220 pts]
- Seer [220 pts]
 -# (Wizard [Level 3 Wizard], General, Illusion)
### Core Units [800 pts]
- 20 Marsh Riders [700 pts]
 -# (Shields)
- Marsh Cannon [100 pts]

*Created with "Old World Builder"* - https://old-world-builder.com"""
SIMPLE = f"""Marsh Watch [1020 pts]
{GAME}

Seer, Wizard [Level 3 Wizard], General, Illusion - 220
20 Marsh Riders, Shields - 700
Marsh Cannon - 100
{CLOSING}"""
RECRUIT = """220 - Seer, General, Wizard Level 3, Illusion
700 - 20 Marsh Riders, Shield
100 - Marsh Cannon

Created with newrecruit.eu v1.0"""
LAYOUTS = [REGULAR, COMPACT, MARKDOWN, SIMPLE, RECRUIT]
every_layout = pytest.mark.parametrize(
    "text", LAYOUTS, ids=["regular", "compact", "markdown", "simple", "recruit"]
)
GERMAN = {
    "pts": "Pkte.",
    "Characters": "Charaktere",
    "Core Units": "Kerneinheiten",
    "Created with": "Erstellt mit",
    "Empire of Man": "Imperium der Menschen",
    "Level 3 Wizard": "Zauberer der Stufe 3",
    "Marsh Riders": "Moorreiter",
    "Marsh Cannon": "Moorkanone",
}


def in_german(text):
    return re.sub("|".join(GERMAN), lambda word: GERMAN[word[0]], text)


def assert_marsh_watch(text):
    army = parse_army(text, "list")
    seer, riders, cannon = army.units
    assert [(u.points, u.models) for u in army.units] == [(220, 1), (700, 20), (100, 1)]
    assert (army.points, army.stated_points, army.points_limit) == (1020, None, None)
    assert (seer.name, seer.general, seer.character) == ("Seer", True, True)
    assert (seer.wizard_level, seer.lore) == (3, "illusion")
    assert (riders.cavalry, riders.character) == (True, False)
    assert (cannon.war_machine, cannon.character) == ("cannon", False)
    return army


@every_layout
@pytest.mark.parametrize(
    "change",
    [
        str,
        in_german,
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace(" ", "\u00a0"),
        lambda text: text.replace(" - ", " – "),
        lambda text: text.replace("1020", "1.020"),
        lambda text: text.replace("\n\n", "\n"),
        lambda text: "> " + text.replace("\n", "\n> "),
        lambda text: f"[24.12.26, 18:05] Ute: {text}",
        lambda text: f"\x1b[32m{text}\x1b[0m",
        lambda text: f"```\n{text}\n```",
        lambda text: f"Hello Jan,\nhere is my list:\n\n{text}\n\nSee you",
        lambda text: re.sub(r"(?im)^.*(created with|builder\.com).*$", "", text),
    ],
)
def test_every_layout_gives_the_same_units_however_it_was_passed_on(text, change):
    assert_marsh_watch(change(text))


@pytest.mark.parametrize("text", [REGULAR, MARKDOWN, SIMPLE])
@pytest.mark.parametrize(
    "name", ["Marsh Watch", "[draft] Watch", "Siege [2000 pts]", "2000 - Cup", "Core", "{x} 1"]
)
def test_the_title_is_no_unit_whatever_the_list_is_called(text, name):
    army = assert_marsh_watch(text.replace("Marsh Watch", name))
    assert (army.army, army.faction) == ("Empire of Man", "empire")


@pytest.mark.parametrize("text", [REGULAR, MARKDOWN, SIMPLE])
def test_the_game_may_have_any_name(text):
    assert assert_marsh_watch(text.replace("Warhammer: The Old World", "Cup")).faction == "empire"


@pytest.mark.parametrize("text", [REGULAR, MARKDOWN, SIMPLE])
def test_an_unknown_army_is_kept(text):
    army = assert_marsh_watch(text.replace("Empire of Man", "Marsh Folk"))
    assert (army.army, army.faction) == ("Marsh Folk", None)


@every_layout
@pytest.mark.parametrize("name", ["Elite", "(old) Seer", "#1 Seer", "1st Seer", "Seer - the Old"])
def test_no_unit_is_lost_for_its_name(text, name):
    assert [u.points for u in parse_army(text.replace("Seer", name), "list").units] == [
        220,
        700,
        100,
    ]


def test_markdown_is_read_after_a_chat_has_rendered_it():
    army = assert_marsh_watch(re.sub(r"(?m)^(#+| -#) ", "", MARKDOWN).replace("\n- ", "\n• "))
    assert [unit.category for unit in army.units] == ["characters", "core", "core"]


@pytest.mark.parametrize(
    ("heading", "category"),
    [
        ("Söldner", "mercenaries"),
        ("Allies", "allies"),
        ("Seltene Einheiten", "rare"),
        ("Base", None),
    ],
)
def test_units_take_the_category_of_their_heading(heading, category):
    army = assert_marsh_watch(REGULAR.replace("Core Units", heading))
    assert army.units[1].category == category


@pytest.mark.parametrize("unknown", [["Characters"], ["Core Units"], ["Characters", "Core Units"]])
def test_an_unknown_heading_is_neither_title_nor_unit(unknown):
    assert_marsh_watch(re.sub("|".join(unknown), "Troupes", COMPACT))


def test_special_rules_notes_and_profiles_are_no_units():
    more = "Special Rules: Lore of the Lady\nNote: swap - 20\n\n[Seer] M(4) WS(3)\n"
    army = assert_marsh_watch(REGULAR.replace("- Illusion\n", f"- Illusion\n{more}"))
    assert army.units[0].extra_lores == ("lady",)


def test_models_listed_within_a_unit_are_not_paid_twice():
    text = "## Core [90 pts]\nLevy [90 pts]:\n• 16x Man [80 pts]: Spear\n• 1x Drummer [10 pts]"
    assert [(unit.points, unit.models) for unit in parse_army(text, "list").units] == [(90, 17)]


def test_character_is_a_guess_only_without_sections():
    assert parse_army(REGULAR, "list").units[0].guessed == ()
    assert parse_army(RECRUIT, "list").units[0].guessed == ("character",)


def test_a_lore_without_a_level_is_guessed_to_be_level_one():
    seer = parse_army(REGULAR.replace("- Wizard [Level 3 Wizard]\n", ""), "list").units[0]
    assert (seer.wizard_level, seer.guessed) == (1, ("wizard_level",))


def test_an_unknown_lore_is_kept():
    assert (
        parse_army(RECRUIT.replace("Illusion", "Moss Magic"), "list").units[0].lore == "Moss Magic"
    )


def test_a_renamed_machine_is_known_by_its_weapon():
    text = REGULAR.replace("Marsh Cannon [100 pts]", "Old Bess [100 pts]\n- Mortar")
    assert parse_army(text, "list").units[2].war_machine == "stone-thrower"


@pytest.mark.parametrize(("option", "monster"), [("Moor Dragon", True), ("Dragon Helm", False)])
def test_a_mount_is_known_by_its_last_word(option, monster):
    assert parse_army(RECRUIT.replace("General", option), "list").units[0].monster is monster


@pytest.mark.parametrize("language", [str, in_german])
def test_the_hidden_layout_is_told_that_it_has_no_points(language):
    assert "has no points" in refusal(language(re.sub(r" \[\d+ pts\]", "", REGULAR)))


@pytest.mark.parametrize("text", LAYOUTS[:4])
def test_a_list_that_was_cut_off_is_refused(text):
    assert "states 1020 points, but its units add up to 920" in refusal(text.split("Marsh Can")[0])


def test_an_edited_list_counts_its_units_and_keeps_the_stated_total():
    army = parse_army(REGULAR.replace("[700 pts]", "[710 pts]"), "list")
    assert (army.points, army.stated_points) == (1030, 1020)


@pytest.mark.parametrize(("points", "line"), [("700 - ", 2), ("100 - ", 3)])
def test_a_unit_line_without_points_is_not_passed_over_in_silence(points, line):
    (remark,) = read_list(RECRUIT.replace(points, ""), "list").remarks
    assert say(remark, "en").startswith(f"Line {line} was not taken as a unit")


def test_a_line_that_mail_has_broken_is_joined_again():
    assert_marsh_watch(RECRUIT.replace("General, ", "General,\n"))


@every_layout
def test_two_lists_in_one_text_are_refused(text):
    assert "A second list starts here" in refusal(f"{text}\n\n{text}")
