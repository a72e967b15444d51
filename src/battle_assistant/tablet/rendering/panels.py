"""What the rules have to show: large figures, cards of text, dice, tables and drawings."""

from collections.abc import Sequence
from itertools import accumulate, groupby

import htpy as h

from battle_assistant.battle.panels import (
    Fortress,
    Line,
    Notes,
    OddsTable,
    Panel,
    Schematic,
    Shown,
    Throw,
    lead_length,
)
from battle_assistant.dice import percent
from battle_assistant.presenters.parts import Button, Panels, Plan
from battle_assistant.tablet.rendering import controls
from battle_assistant.tablet.rendering.notes import (
    dice_row,
    figure_tiles,
    marked_die,
    notes_card,
    open_rows,
    plain_lines,
    sentence,
)
from battle_assistant.text.language import _, say
from battle_assistant.text.pictures.fortress import fortress_legend, fortress_svg
from battle_assistant.text.pictures.table import table_svg

_MOST_LARGE_DICE = 6
_LINES_OF_A_DRAWING = 12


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
            return dice_row([throw.dice[at] for at in places], throw.needs)
        return h.span(".dice")[
            (
                controls.thrown_die(taps[at], layer, marked_die(*throw.dice[at], throw.needs))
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
                figure_tiles(throw.lines, folds=False),
                map(sentence, plain_lines(throw)),
            ],
            _odds(throw.table) if throw.table else None,
        ],
    ]


def _card(panel: Panel) -> h.Element:
    content: h.Node
    match panel:
        case Notes():
            return notes_card(panel)
        case OddsTable():
            content = _odds(panel)
        case Fortress():
            content = [fortress_svg(panel.sections), fortress_legend(panel.sections)]
        case Schematic():
            content = [table_svg(panel), [sentence(Line(remark)) for remark in panel.remarks]]
    return h.section(".card")[h.h2[say(panel.title)] if panel.title else None, content]


def _height(panel: Shown) -> int:
    """Roughly, in lines."""
    match panel:
        case Notes():
            return 3 + open_rows(panel)
        case OddsTable():
            return 3 + len(panel.lines)
    return _LINES_OF_A_DRAWING


def _even_split(cards: Sequence[Shown]) -> int:
    """Worked out here, as the browser's own columns would move a card when another opens."""
    heights = list(accumulate(map(_height, cards)))
    return min(range(1, len(cards)), key=lambda at: abs(2 * heights[at - 1] - heights[-1]))


def panels(part: Panels, element_id: str, layer: str = "page") -> h.Node:
    """What leads comes first, and then the figures of all other panels, in one grid."""

    def card(panel: Shown) -> h.Element:
        if isinstance(panel, Throw):
            return _throw(panel, part.dice.get(panel.roll, ()), layer)
        return _card(panel)

    across = lead_length(part.panels)
    leading, rest = part.panels[:across], part.panels[across:]
    lines = (line for one in rest if isinstance(one, Notes) for line in one.lines)
    figures = figure_tiles(lines, folds=not leading)
    cards = [one for one in rest if not isinstance(one, Notes) or plain_lines(one)]
    drawn: h.Node = [card(one) for one in cards]
    if part.columns and len(cards) > 1:
        split = min(part.split or _even_split(cards), len(cards) - 1)
        halves = (cards[:split], cards[split:])
        drawn = h.div(".halves")[[h.div(".stack")[map(card, half)] for half in halves]]
    if not (leading or figures or cards):
        return None
    whole = h.div(id=element_id, class_=["panels", {"large": part.is_large}])
    return whole[map(card, leading), figures, drawn]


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
        h.div(".drawing")[drawing, fortress_legend(sections), map(sentence, remarks)],
        h.div(".pieces", role="group", aria_label=_("What to place"))[pieces] if pieces else None,
        [controls.button(other, layer) for other in part.others],
    ]
