"""Panels as rows of styled text, in as many columns as fit."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate, groupby, zip_longest
from operator import itemgetter

from textual.content import Content

from battle_assistant.battle.panels import (
    Figure,
    Fortress,
    Line,
    Notes,
    OddsTable,
    Schematic,
    Section,
    Shown,
    Throw,
    Thrown,
    Tone,
    lead_length,
)
from battle_assistant.dice import percent
from battle_assistant.text import drawings, table_drawing
from battle_assistant.text.language import _, language, say
from battle_assistant.text.plain import label_text
from battle_assistant.tui.dice_faces import big_dice, small_dice
from battle_assistant.tui.looks import SIDE_COLOURS
from battle_assistant.wording import Wording

BLANK = Content("")
_COLUMN, _GUTTER = 37, 3
_MOST_BIG_DICE = 10
_TONES = {
    "plain": ("", ""),
    "strong": ("", "bold $secondary"),
    "aside": ("", "$quiet"),
    "warning": ("! ", "$warning"),
    "done": ("✓ ", "$quiet"),
    "next": ("▸ ", "bold"),
    "open": ("· ", ""),
    "point": ("• ", ""),
}
_ROLES = {
    "attacker": "$accent",
    "defender": "$secondary",
    "breached": "bold $error",
    "section": "bold",
    "frame": "$frame",
    "": "$quiet",
}


def _wrapped(text: Content, width: int, mark: str = "") -> list[Content]:
    """Later lines are indented, so that the eye finds where each entry starts."""
    if len(mark) + text.cell_length <= width and "\n" not in text.plain:
        return [mark + text]
    indent = len(mark) or 1
    first, *rest = text.wrap(max(width - indent, 1)) or [text]
    return [mark + first.rstrip(), *(" " * indent + line.rstrip() for line in rest)]


def _line(line: Line, width: int) -> list[Content]:
    if line.figures:
        return [row for figure in line.figures for row in _wrapped(_fact(figure), width)]
    return [*_said_line(label_text(line), tuple(line.dice), say(line.text), line.tone, width)]


def _fact(figure: Figure) -> Content:
    value = Content.styled(say(figure.value), f"bold {SIDE_COLOURS[figure.side]}")
    remark = Content.styled(f"· {say(figure.remark)}" if figure.remark else "", "$quiet")
    parts = [Content(f"{say(figure.label)}:"), small_dice(figure.dice), value, remark]
    return Content(" ").join(part for part in parts if part)


# Most lines stay the same from tap to tap.
@lru_cache(maxsize=512)
def _said_line(label: str, dice: Thrown, said: str, tone: Tone, width: int) -> list[Content]:
    mark, style = _TONES[tone]
    parts = [Content.styled(label, "bold"), small_dice(dice), Content(said)]
    text = Content(" ").join(part for part in parts if part)
    return _wrapped(text.stylize_before(style) if style else text, width, mark)


def _odds(table: OddsTable, width: int) -> list[Content]:
    widest = max((len(line.results) for line in table.lines), default=0)
    room = min(width, 46) - widest - 8
    rows = []
    for line in table.lines:
        for at, name in enumerate(Content(say(line.name)).wrap(room)):
            lead = f"{'▸' if line.rolled else ' '} {line.results:>{widest}}" if at == 0 else ""
            chance = percent(line.chance) if at == 0 else ""
            row = Content.assemble(
                lead.ljust(widest + 3), name.truncate(room, pad=True), chance.rjust(5)
            )
            rows.append(row.stylize("bold on $chosen") if line.rolled else row)
    return rows


def _drawn(rows: Sequence[drawings.Row]) -> list[Content]:
    return [_drawn_row(tuple(row)) for row in rows]


@lru_cache(maxsize=256)
def _drawn_row(row: Sequence[drawings.Span]) -> Content:
    runs = groupby(row, key=itemgetter(1))
    return Content.assemble(
        *(("".join(text for text, _ in run), _ROLES[role]) for role, run in runs)
    )


def _aside(text: Wording, width: int) -> list[Content]:
    return _line(Line(text, tone="aside"), width)


def _packed(entries: Sequence[str], width: int) -> list[str]:
    """Rows of whole entries."""
    rows: list[str] = []
    for entry in entries:
        if rows and len(rows[-1]) + 2 + len(entry) <= width:
            rows[-1] += f"  {entry}"
        else:
            rows.append(entry)
    return rows


@lru_cache(maxsize=8)
def _fortress(sections: Sequence[Section], width: int, _language: str) -> list[Content]:
    legend = [Content.styled(row, "$quiet") for row in _packed(drawings.legend(sections), width)]
    return _drawn(drawings.fortress_rows(sections, width)) + legend


def _schematic(schematic: Schematic, width: int) -> list[Content]:
    rows = _drawn(table_drawing.table_rows(schematic, width))
    if unplaced := table_drawing.unplaced_rows(schematic, width):
        rows += [*_aside(_("The rules' text gives no place for:"), width), *_drawn(unplaced)]
    return rows + [row for remark in schematic.remarks for row in _line(Line(remark), width)]


def _body(panel: Shown, width: int, high: bool) -> list[Content]:
    match panel:
        case Notes():
            return [row for line in panel.lines for row in _line(line, width)]
        case OddsTable():
            return _odds(panel, width)
        case Fortress():
            return _fortress(tuple(panel.sections), width, language())
        case Schematic():
            return _schematic(panel, width)
        case Throw():
            few = len(panel.dice) <= _MOST_BIG_DICE
            blank = "–" if panel.is_over else "?"
            rows = (
                big_dice(panel.dice, width, high=high, blank=blank)
                if few
                else _wrapped(small_dice(panel.dice, blank), width)
            )
            rows += [row for line in panel.lines for row in _line(line, width)]
            return rows + (_odds(panel.table, width) if panel.table else [])


def _block(panel: Shown, width: int, high: bool) -> list[Content]:
    title = _title(say(panel.title), width) if panel.title else []
    return [*title, *_body(panel, width, high), BLANK]


@lru_cache(maxsize=64)
def _title(said: str, width: int) -> list[Content]:
    return Content.styled(said, "bold $primary").wrap(width)


def in_one_line(panel: Shown) -> Shown:
    """A throw as small dice before its first line, where a card has no room for large ones."""
    if not isinstance(panel, Throw):
        return panel
    first, *others = panel.lines or [Line("")]
    fallen = [(die, face) for die, face in panel.dice if face is not None]
    return Notes(panel.title, [replace(first, dice=fallen, figures=()), *others])


def lay_out(
    panels: Sequence[Shown], width: int, split: int | None = None, *, high: bool = False
) -> list[Content]:
    """`split` is how many panels go into the left column; by default it evens the two out."""
    if across := lead_length(panels):
        first = [row for panel in panels[:across] for row in _block(panel, width, high)]
        return first + lay_out(panels[across:], width, split, high=high)
    two_fit = (
        width >= 2 * _COLUMN + _GUTTER - 1 and len(panels) > 1 and split not in (0, len(panels))
    )
    column = (width - _GUTTER) // 2 if two_fit else width
    blocks = [_block(panel, column, high) for panel in panels]
    if not two_fit:
        return [row for block in blocks for row in block][:-1]
    if split is None:
        heights = list(accumulate(map(len, blocks)))
        split = min(range(1, len(blocks)), key=lambda at: abs(2 * heights[at - 1] - heights[-1]))
    left, right = (
        [row for block in part for row in block] for part in (blocks[:split], blocks[split:])
    )
    pairs = zip_longest(left, right, fillvalue=BLANK)
    return [one + " " * (column + _GUTTER - one.cell_length) + other for one, other in pairs][:-1]
