"""What the rules have to show: large figures, cards of text, dice, tables and drawings."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, groupby

import htpy as h

from battle_assistant.battle.panels import (
    Figure,
    Fortress,
    Line,
    Notes,
    OddsTable,
    Panel,
    Schematic,
    Shown,
    Throw,
)
from battle_assistant.dice import Die, percent
from battle_assistant.presenters.parts import Button, Panels, Plan
from battle_assistant.tablet.rendering import controls
from battle_assistant.tablet.rendering.icons import icon
from battle_assistant.text.language import _, say
from battle_assistant.text.pictures.dice import die_svg, face_name
from battle_assistant.text.pictures.fortress import fortress_legend, fortress_svg
from battle_assistant.text.pictures.table import table_svg
from battle_assistant.text.plain import label_text

_TONE_ICONS = {"warning": "warning", "done": "yes", "next": "next"}
# In letters: about a line of a card, and two lines of a tile.
_LINE, _REMARK = 48, 52
# The style sheet has a type size for each of these lengths of a figure's value.
_LETTERS = (6, 8, 10, 13, 17)
_MOST_LARGE_DICE = 6
_LINES_OF_A_DRAWING = 12


def _die(die: Die, face: int | None, needs: int | None) -> h.Node:
    counts = needs is not None and face is not None and face >= needs
    return h.span(".counts")[die_svg(die, face)] if counts else die_svg(die, face)


def _dice(dice: Sequence[tuple[Die, int | None]], needs: int | None = None) -> h.Node:
    names = ", ".join("?" if face is None else face_name(die, face) for die, face in dice)
    row = h.span(".dice", role="img", aria_label=names)
    return row[[_die(*slot, needs) for slot in dice]] if dice else None


def _opening(text: h.Node, classes: list[str]) -> h.Element:
    """Cut short until it is tapped. A screen reader gets all of it at once."""
    return h.details(class_=["opens", *classes])[h.summary[h.span[text], icon("arrow-down")]]


def _letters(value: str) -> int:
    """Of its longest line, if it may take two."""
    needed = max([*map(len, value.split()), (len(value) + 3) // 2])
    return next((most for most in _LETTERS if needed <= most), _LETTERS[-1])


def _figures(lines: Iterable[Line], *, folds: bool = True) -> h.Node:
    def tile(figure: Figure) -> h.Element:
        value, remark = say(figure.value), say(figure.remark or "")
        is_cut = folds and len(remark) > _REMARK
        told = _opening(remark, ["remark"]) if is_cut else h.p(".remark")[remark]
        return h.li(class_=["figure", figure.side])[
            h.p(".name")[_dice(figure.dice), icon(figure.icon), say(figure.label)],
            h.p(class_=["value", f"letters-{_letters(value)}"])[value],
            told if remark else None,
        ]

    tiles = [tile(figure) for line in lines for figure in line.figures]
    return h.ul(".figures")[tiles] if tiles else None


def _line(line: Line, *, folds: bool = False) -> h.Element:
    label, text = label_text(line), say(line.text)
    words: h.Node = [
        (h.b[label], " ") if label else None,
        _dice(line.dice),
        " " if line.dice else "",
        text,
    ]
    if folds and line.tone in ("plain", "aside") and len(label) + len(text) > 2 * _LINE:
        return _opening(words, ["sentence", line.tone])
    return h.p(class_=["sentence", line.tone])[icon(_TONE_ICONS.get(line.tone, "")), h.span[words]]


def _plain_lines(notes: Notes | Throw) -> list[Line]:
    return [line for line in notes.lines if not line.figures]


def _notes(notes: Notes) -> h.Element:
    lines = [_line(line, folds=notes.folds == "lines") for line in _plain_lines(notes)]
    title = h.h2[icon(notes.icon), h.span[say(notes.title)]] if notes.title else None
    if title and notes.folds == "whole":
        summary = h.summary[title, icon("arrow-down")]
        return h.details(class_=["card", "folded", notes.side])[summary, lines]
    return h.section(class_=["card", notes.side])[title, lines]


def _odds(table: OddsTable) -> h.Element:
    rows = [
        h.tr(aria_current=line.rolled and "true")[
            h.th(scope="row")[line.results],
            h.td[say(line.name)],
            h.td(".share")[h.progress(value=round(100 * line.chance), max=100, aria_hidden="true")],
            h.td(".figures")[percent(line.chance)],
        ]
        for line in table.lines
    ]
    is_rolled = any(line.rolled for line in table.lines)
    return h.table(class_=["odds", {"rolled": is_rolled}])[h.tbody[rows]]


def _throw(throw: Throw, taps: Sequence[Button], layer: str) -> h.Element:
    """The dice of one owner lie together, above the name."""

    def hand(places: Sequence[int]) -> h.Node:
        if not taps:
            return _dice([throw.dice[at] for at in places], throw.needs)
        return h.span(".dice")[
            (
                controls.thrown_die(taps[at], layer, _die(*throw.dice[at], throw.needs))
                for at in places
            )
        ]

    owners = [say(owner) for owner in throw.owners] or [""]
    hands = [
        h.div(".hand")[hand(list(run)), h.p[owner] if owner else None]
        for owner, run in groupby(range(len(throw.dice)), key=lambda at: owners[at % len(owners)])
    ]
    is_open = any(face is None for _kind, face in throw.dice)
    is_due = any(one.chosen for one in taps) if taps else is_open
    size = "large" if len(throw.dice) <= _MOST_LARGE_DICE else "small"
    return h.section(class_=["card", "throw", {"due": is_due}])[
        h.h2[say(throw.title)] if throw.title else None,
        h.div(".tray")[
            h.div[
                h.div(class_=["hands", size], aria_live="polite")[hands],
                _figures(throw.lines, folds=False),
                map(_line, _plain_lines(throw)),
            ],
            _odds(throw.table) if throw.table else None,
        ],
    ]


def _card(panel: Panel) -> h.Element:
    content: h.Node
    match panel:
        case Notes():
            return _notes(panel)
        case OddsTable():
            content = _odds(panel)
        case Fortress():
            content = [fortress_svg(panel.sections), fortress_legend(panel.sections)]
        case Schematic():
            content = [table_svg(panel), [_line(Line(remark)) for remark in panel.remarks]]
    return h.section(".card")[h.h2[say(panel.title)] if panel.title else None, content]


def _height(panel: Shown) -> int:
    """Roughly, in lines."""
    match panel:
        case Notes(folds="never"):
            return 3 + sum(1 + len(say(line.text)) // _LINE for line in _plain_lines(panel))
        case Notes():
            return 3 + (2 * len(_plain_lines(panel)) if panel.folds == "lines" else 0)
        case OddsTable():
            return 3 + len(panel.lines)
    return _LINES_OF_A_DRAWING


def _even_split(cards: Sequence[Shown]) -> int:
    """Worked out here, as the browser's own columns would move a card when another opens."""
    heights = list(accumulate(map(_height, cards)))
    return min(range(1, len(cards)), key=lambda at: abs(2 * heights[at - 1] - heights[-1]))


def panels(part: Panels, element_id: str, layer: str = "page") -> h.Node:
    """The figures of all panels come first, in one grid."""

    def card(panel: Shown) -> h.Element:
        if isinstance(panel, Throw):
            return _throw(panel, part.dice.get(panel.roll, ()), layer)
        return _card(panel)

    lines = (line for one in part.panels if isinstance(one, Notes) for line in one.lines)
    figures = _figures(lines)
    cards = [one for one in part.panels if not isinstance(one, Notes) or _plain_lines(one)]
    drawn: h.Node = [card(one) for one in cards]
    if part.columns and len(cards) > 1:
        split = min(part.split or _even_split(cards), len(cards) - 1)
        halves = (cards[:split], cards[split:])
        drawn = h.div(".halves")[[h.div(".stack")[map(card, half)] for half in halves]]
    if figures is None and not cards:
        return None
    return h.div(id=element_id, class_=["panels", {"large": part.is_large}])[figures, drawn]


def plan(part: Plan, layer: str) -> h.Element:
    sections, buttons = part.fortress.sections, part.sections
    drawing = fortress_svg(
        sections,
        controls={
            key: {**controls.tap_attributes(button, layer), "role": "button", "tabindex": "0"}
            for key, button in buttons.items()
        },
        chosen=[key for key, button in buttons.items() if button.chosen],
        remarks={key: button.detail for key, button in buttons.items() if button.detail},
    )
    remarks = [Line(one.detail, one.label, "aside") for one in buttons.values() if one.detail]
    pieces = [controls.button(piece, layer) for piece in part.pieces]
    return h.section(".card.plan", id=controls.element_id(layer, part.id))[
        h.h2[say(part.fortress.title)] if part.fortress.title else None,
        h.p(".hint", role="status")[part.hint] if part.hint else None,
        h.div(".drawing")[drawing, fortress_legend(sections), map(_line, remarks)],
        h.div(".pieces", role="group", aria_label=_("What to place"))[pieces] if pieces else None,
        [controls.button(other, layer) for other in part.others],
    ]
