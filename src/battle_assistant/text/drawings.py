"""The fortress, drawn with characters."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from battle_assistant.battle.panels import Section
from battle_assistant.battle.ramparts import ring
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Wording

# A run of characters, and its role: a side, `breached`, `section`, `frame` or nothing.
Span: TypeAlias = tuple[str, str]
Row: TypeAlias = list[Span]

_FORTRESS_WIDTH = 36


class Mark(NamedTuple):
    sign: Wording
    meaning: Wording


# A held section's sign is the first letter of the side's name.
MARKS = {
    "reinforced": Mark("▣", Phrase("reinforced")),
    "oil": Mark("●", Phrase("oil")),
    "wizard": Mark("★", Phrase("wizard tower")),
    "machine": Mark("▲", Phrase("war machine")),
    "breached": Mark("✕", Phrase("breached")),
    "attacker": Mark("a", Phrase("held by the attacker")),
    "defender": Mark(Phrase("d"), Phrase("held by the defender")),
}


def marks_of(section: Section) -> list[str]:
    return [key for key in MARKS if getattr(section, key, False) or section.held_by == key]


def short_name(section: Section) -> Wording:
    return {
        "wall": Phrase("W{number}", number=section.number),
        "tower": Phrase("T{number}", number=section.number),
        "gate": Phrase("Gate"),
    }[section.kind]


def section_label(section: Section) -> str:
    return say(Joined([short_name(section), *(MARKS[key].sign for key in marks_of(section))], ""))


def legend(sections: Sequence[Section]) -> list[str]:
    used = {key for section in sections for key in marks_of(section)}
    return [say(Joined(entry, " ")) for key, entry in MARKS.items() if key in used]


def fortress_rows(sections: Sequence[Section], room: int) -> list[Row]:
    plan = ring(sections)
    needed = sum(len(section_label(section)) + 3 for section in plan.front) - 1
    frame = "[{}]" if needed <= room else "{}"
    width = min(room, max(needed, _FORTRESS_WIDTH))

    def cell(section: Section) -> Span:
        role = "breached" if section.breached else section.held_by or "section"
        return frame.format(section_label(section)), role

    def rampart(line: list[Section]) -> Row:
        cells = [cell(section) for section in line]
        gap, extra = divmod(width - sum(len(text) for text, _role in cells), len(cells) - 1)
        row = [cells[0]]
        for position, following in enumerate(cells[1:]):
            row += [("═" * (gap + (position < extra)), "frame"), following]
        return row

    def between(left: Span, right: Span, label: str = "") -> Row:
        return [left, (label.center(width - len(left[0]) - len(right[0])), ""), right]

    posts = (" ║", "frame"), ("║ ", "frame")
    middle = [(cell(left), cell(right)) for left, right in plan.flanks] or [posts]
    yard = [
        between(*pair, _("Courtyard") if position == (len(middle) - 1) // 2 else "")
        for position, pair in enumerate(middle)
    ]
    return [rampart(plan.front), between(*posts), *yard, between(*posts), rampart(plan.back)]
