"""One invented army, written out in each layout of the builders' text exports."""

import textwrap
from typing import NamedTuple


class Row(NamedTuple):
    section: str
    models: int
    name: str
    points: int
    options: str = ""

    @property
    def counted(self):
        return f"{self.models} {self.name}" if self.models > 1 else self.name

    @property
    def sized(self):
        return f"{self.name} ({self.models})" if self.models > 1 else self.name

    @property
    def each(self):
        return self.options.split(", ") if self.options else []


ROWS = [
    Row("Characters", 1, "Prince", 512, "Lance, Full Plate Armour, Shield, General, Star Dragon"),
    Row(
        "Characters",
        1,
        "Tide Caller",
        235,
        "Hand Weapon, Staff of the Drowned Shore, Wizard Level 3, High Magic, Elven Steed, Pearl",
    ),
    Row("Core", 21, "Lothern Sea Guard", 283, "Shields, Sea Master, Standard Bearer, Musician"),
    Row("Core", 5, "Ellyrian Reavers", 95, "Shortbows"),
    Row("Core", 12, "Gull Watch", 132),
    Row("Special", 2, "Tiranoc Chariots", 150),
    Row("Special", 1, "Lothern Skycutter", 115, "Eagle-Eye Bolt Thrower"),
    Row("Rare", 1, "Eagle-Claw Bolt Thrower", 80),
    Row("Rare", 1, "Eagle-Claw Bolt Thrower", 80),
    Row("Rare", 1, "Old Harpoon", 61),
]
TOTAL = 1743
RECRUIT_END = "\n\nCreated with newrecruit.eu v1.0"
RECRUIT_TITLE = f"High Elf Realms - Grey Sails - [{TOTAL} pts]\n\n"
BATTLE_TITLE = "Player: Jan\nGrey Sails - High Elf Realms - Grand Army ({})\n\n"
BATTLE_END = f"\n\nTotal: {TOTAL} / 1750 pts\n\nBuilt with Battle Builder"


def lines(write, heading=None):
    sections = []
    for section in dict.fromkeys(row.section for row in ROWS):
        rows = [row for row in ROWS if row.section == section]
        above = [heading.format(section, sum(row.points for row in rows))] if heading else []
        sections.append("\n".join([*above, *map(write, rows)]))
    return ("\n\n" if heading else "\n").join(sections)


def points_first(row):
    return ", ".join([f"{row.points} - {row.counted}", *row.each])


def with_groups(row):
    if row.models == 1:
        return points_first(row)
    leader = ", ".join(["1x Leader", *row.each])
    return f"{row.points} - {row.name}\n  • {row.models - 1}x Model\n  • {leader}"


def in_brackets(row):
    priced = ", ".join(
        f"{one} [{15 * at} pts]" if at % 2 else one for at, one in enumerate(row.each)
    )
    head, options = f"{row.name} [{row.points} pts]", f": {priced}" if priced else ""
    if row.models == 1:
        return head + options
    return f"{head}:\n• {row.models - 1}x Model [11 pts]\n• 1x Model [11 pts]{options}"


def compact(row):
    return f"{row.sized}: {row.options or 'Hand weapons'} ({row.points} pts)"


def detailed(row):
    options = (
        f"\n  • {one} (25 pts)" if at % 2 else f"\n  • Equipment: {one}"
        for at, one in enumerate(row.each)
    )
    return f"{row.sized} ({row.points} pts){''.join(options)}\n"


def nicknamed(row):
    return ", ".join([f"'Jan's 1st, {row.points}' {row.counted}", *row.each]) + f" - {row.points}"


LAYOUTS = {
    "points first": lines(points_first) + RECRUIT_END,
    "model groups": lines(with_groups) + RECRUIT_END,
    "edited": "GREY SAILS 2027\n\n"
    + lines(points_first, "{}").replace("5 - ", "5- ")
    + f"\n\n{TOTAL}/1750\nDrops: 9",
    "headings": f"{RECRUIT_TITLE}# ++ Main Force ++ [{TOTAL} pts]\n"
    + lines(in_brackets, "## {} [{} pts]")
    + RECRUIT_END,
    "brackets": RECRUIT_TITLE + lines(in_brackets),
    "battle first": BATTLE_TITLE.format(f"{TOTAL}/1750")
    + lines(points_first)
    + "\n\nBuilt with Battle Builder",
    "battle compact": BATTLE_TITLE.format(f"{TOTAL} Points") + lines(compact, "{}:") + BATTLE_END,
    "battle detailed": BATTLE_TITLE.format(f"{TOTAL} Points") + lines(detailed, "{}:") + BATTLE_END,
    "nicknames": f"Grey Sails [{TOTAL} pts]\nWarhammer: The Old World, High Elf Realms\n\n"
    + lines(nicknamed)
    + '\n---\nCreated with "Old World Builder"',
}


def wrapped(text, width):
    return "\n".join(
        textwrap.fill(line, width, break_on_hyphens=False, break_long_words=False)
        for line in text.split("\n")
    )
