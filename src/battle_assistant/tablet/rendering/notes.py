"""Rule text: its large figures, its sentences with their dice, and its cards."""

from collections.abc import Iterable, Sequence

import htpy as h

from battle_assistant.battle.panels import (
    Figure,
    Line,
    Notes,
    Throw,
)
from battle_assistant.dice import Die
from battle_assistant.tablet.rendering.icons import icon
from battle_assistant.text.language import say
from battle_assistant.text.pictures.dice import die_svg, face_name
from battle_assistant.text.plain import label_text

_TONE_ICONS = {"warning": "warning", "done": "yes", "next": "next"}
# In letters: about a line of a card, and two lines of a tile.
_LINE, _REMARK = 48, 52
# The style sheet has a type size for each of these lengths of a figure's value.
_LETTERS = (6, 8, 10, 13, 17)
_MOST_OPEN_ROWS = 4


def marked_die(die: Die, face: int | None, needs: int | None) -> h.Node:
    counts = needs is not None and face is not None and face >= needs
    return h.span(".counts")[die_svg(die, face)] if counts else die_svg(die, face)


def dice_row(dice: Sequence[tuple[Die, int | None]], needs: int | None = None) -> h.Node:
    names = ", ".join("?" if face is None else face_name(die, face) for die, face in dice)
    row = h.span(".dice", role="img", aria_label=names)
    return row[[marked_die(*slot, needs) for slot in dice]] if dice else None


def _opening(text: h.Node, classes: list[str]) -> h.Element:
    """Cut short until it is tapped. A screen reader gets all of it at once."""
    return h.details(class_=["opens", *classes])[h.summary[h.span[text], icon("arrow-down")]]


def _letters(value: str) -> int:
    """Of its longest line, if it may take two."""
    needed = max([*map(len, value.split()), (len(value) + 3) // 2])
    return next((most for most in _LETTERS if needed <= most), _LETTERS[-1])


def _tile(figure: Figure, *, folds: bool, more: h.Node = None) -> h.Element:
    value, remark = say(figure.value), say(figure.remark or "")
    is_cut = folds and len(remark) > _REMARK
    told = _opening(remark, ["remark"]) if is_cut else h.p(".remark")[remark]
    return h.li(class_=["figure", figure.side])[
        h.p(".name")[dice_row(figure.dice), icon(figure.icon), say(figure.label)],
        h.p(class_=["value", f"letters-{_letters(value)}"])[value],
        told if remark else None,
        more,
    ]


def figure_tiles(lines: Iterable[Line], *, folds: bool = True) -> h.Node:
    tiles = [_tile(figure, folds=folds) for line in lines for figure in line.figures]
    return h.ul(".figures")[tiles] if tiles else None


def _lead(notes: Notes) -> h.Element:
    """Each figure with the lines that follow it. Nothing is cut short here."""
    groups: list[tuple[Figure | None, list[h.Element]]] = []
    for line in notes.lines:
        groups += [(figure, []) for figure in line.figures] or ([] if groups else [(None, [])])
        if not line.figures:
            groups[-1][1].append(sentence(line))
    return h.ul(".figures.lead")[
        (
            _tile(figure, folds=False, more=lines) if figure else h.li(".figure")[lines]
            for figure, lines in groups
        )
    ]


def sentence(line: Line, *, folds: bool = False) -> h.Element:
    label, text = label_text(line), say(line.text)
    words: h.Node = [
        (h.b[label], " ") if label else None,
        dice_row(line.dice),
        " " if line.dice else "",
        text,
    ]
    if folds and line.tone in ("plain", "aside") and len(label) + len(text) > 2 * _LINE:
        return _opening(words, ["sentence", line.tone])
    return h.p(class_=["sentence", line.tone])[icon(_TONE_ICONS.get(line.tone, "")), h.span[words]]


def plain_lines(notes: Notes | Throw) -> list[Line]:
    return [line for line in notes.lines if not line.figures]


def _rows(notes: Notes) -> int:
    return sum(1 + len(say(line.text)) // _LINE for line in plain_lines(notes))


def _is_folded(notes: Notes) -> bool:
    return notes.folds == "whole" or (notes.folds == "if-long" and _rows(notes) > _MOST_OPEN_ROWS)


def open_rows(notes: Notes) -> int:
    """Roughly how many it shows before a tap."""
    if notes.folds == "lines":
        return 2 * len(plain_lines(notes))
    return 0 if _is_folded(notes) else _rows(notes)


def notes_card(notes: Notes) -> h.Element:
    if notes.lead:
        return _lead(notes)
    lines = [sentence(line, folds=notes.folds == "lines") for line in plain_lines(notes)]
    title = h.h2[icon(notes.icon), h.span[say(notes.title)]] if notes.title else None
    if title and _is_folded(notes):
        summary = h.summary[title, icon("arrow-down")]
        return h.details(class_=["card", "folded", notes.side])[summary, lines]
    return h.section(class_=["card", notes.side])[title, lines]
