"""The briefing, or the report of a finished battle, as one HTML page to print."""

from collections.abc import Sequence
from pathlib import Path

from htpy import (
    Element,
    Node,
    b,
    body,
    div,
    footer,
    h1,
    h2,
    header,
    main,
    p,
    section,
    span,
    table,
    td,
    tr,
)

from battle_assistant.battle.engine import Battle
from battle_assistant.battle.events import ENDING
from battle_assistant.battle.model import SIDES
from battle_assistant.battle.panels import Fortress, Line, Notes, OddsTable, Panel, Schematic, notes
from battle_assistant.dice import percent
from battle_assistant.text.battle_text import occasion_of, title_of
from battle_assistant.text.language import _, say
from battle_assistant.text.page import whole_page
from battle_assistant.text.pictures.dice import die_svg, face_name
from battle_assistant.text.pictures.fortress import fortress_legend, fortress_svg
from battle_assistant.text.pictures.table import table_svg
from battle_assistant.text.plain import label_text, panels_text
from battle_assistant.wording import Joined

_MOST_REPORTED_LINES = 80
# From how many letters on. The style sheet has the sizes.
_SMALLER_TYPE = (("tiny", 11_300), ("smallest", 9800), ("smaller", 8500), ("small", 7200))
_STYLE_SHEETS = ("pictures/pictures.css", "sheet.css")


def _report(battle: Battle) -> list[Panel]:
    calls = [call for call in battle.state.finished if call != ENDING]
    during = [upshot.line() for call in calls for upshot in battle.look_back(call).upshots]
    ending = [
        upshot.line() for upshot in battle.look_back(ENDING).upshots if upshot.dice or upshot.ruled
    ]
    ruled = [upshot.line() for upshot in battle.preparation.upshots if upshot.ruled]
    return [
        *battle.rules.system.result(battle.preparation).with_verdict(),
        *notes(_("Rolls and rulings"), [*ruled, *during[-_MOST_REPORTED_LINES:], *ending]),
    ]


def sheet_html(battle: Battle) -> str:
    return whole_page(f"{_kind(battle)}: {say(title_of(battle.setup))}", _css(), _body(battle))


def _css() -> str:
    folder = Path(__file__).parent
    return "".join((folder / name).read_text(encoding="utf-8") for name in _STYLE_SHEETS)


def _kind(battle: Battle) -> str:
    return _("Briefing") if battle.summary is None else _("Battle report")


def _body(battle: Battle) -> Element:
    system = battle.rules.system
    briefing = system.briefing(battle.preparation)
    panels = (
        [*briefing, *system.paper(battle.preparation)]
        if battle.summary is None
        else [*_report(battle), *briefing]
    )
    heading = header[
        h1[say(title_of(battle.setup))], p[f"{_kind(battle)} · {say(occasion_of(battle))}"]
    ]
    disclaimer = _("An unofficial fan tool.")
    credit = footer[f"Battle Assistant · {disclaimer} {say(battle.rules.pack.credit)}"]
    box = _result_box(battle) if battle.summary is None else None
    # The styles hang on the div, as a shadow root's parser drops the body's own tags.
    return body[
        div(class_=["sheet", _type_size(panels)])[heading, main[map(_panel, panels), box, credit]]
    ]


def _type_size(panels: Sequence[Panel]) -> str | None:
    """Smaller type keeps a long briefing on the two sides of one sheet."""
    letters = len(panels_text(panels))
    return next((name for name, least in _SMALLER_TYPE if letters >= least), None)


def _result_box(battle: Battle) -> Element:
    """It names the battle again, so that a photo of it is enough for the GM."""
    wins = [_("{player} wins", player=battle.setup.player(side)) for side in SIDES]
    lines = [
        *(Line(verdict, tone="open") for verdict in (*wins, _("Draw"), _("Not played"))),
        *battle.rules.system.blanks(battle.preparation),
        Line(_("Remarks")),
        Line(_("Date and signatures")),
    ]
    which = Joined([_("Result for the GM"), title_of(battle.setup), occasion_of(battle)], " · ")
    ticks = [_line(line) for line in lines if line.tone == "open"]
    written = [p[say(line.text)] for line in lines if line.tone != "open"]
    return section(class_="result")[
        h2[say(which)], div(class_="ticks")[ticks], div(class_="blanks")[written]
    ]


def _panel(panel: Panel) -> Element:
    kind = None if isinstance(panel, Notes) else "drawing"
    return section(class_=kind)[h2[say(panel.title)] if panel.title else None, _content(panel)]


def _content(panel: Panel) -> Node:
    match panel:
        case Notes():
            return [_line(line) for line in panel.lines]
        case OddsTable():
            return table[
                (
                    tr(class_={"strong": line.rolled})[
                        td[line.results], td[say(line.name)], td[percent(line.chance)]
                    ]
                    for line in panel.lines
                )
            ]
        case Fortress():
            return [fortress_svg(panel.sections), fortress_legend(panel.sections)]
        case Schematic():
            return [table_svg(panel), [p[say(remark)] for remark in panel.remarks]]


def _line(line: Line) -> Element:
    label: Node = None if line.label is None else [b[label_text(line)], " "]
    dice = [
        span(role="img", aria_label=face_name(die, face))[die_svg(die, face)]
        for die, face in line.dice
    ]
    return p(class_=line.tone)[label, dice, " " if dice else None, say(line.text)]
