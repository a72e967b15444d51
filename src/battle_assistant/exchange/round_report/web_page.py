"""The report as one HTML page, to read or to print."""

from pathlib import Path

from htpy import Element, body, h1, h2, li, p, section, table, tbody, td, th, thead, tr, ul

from battle_assistant.exchange.round_report.report import Report
from battle_assistant.exchange.round_report.tables import Cell, Section, sections, tally
from battle_assistant.text.language import say
from battle_assistant.text.page import whole_page


def web_page(report: Report) -> str:
    css = Path(__file__).with_name("report.css").read_text(encoding="utf-8")
    title = say(report.title)
    parts = [section(id=part.id)[h2[part.title], _rows(part)] for part in sections(report)]
    return whole_page(title, css, body[h1[title], p[say(tally(report))], parts])


def _rows(part: Section) -> Element:
    if len(part.columns) == 1:
        return ul[[li[row.heading] for row in part.rows]]
    columns = zip(part.columns, part.rows[0].cells, strict=True)
    return table[
        thead[tr[[th(class_=_kind(cell))[column] for column, cell in columns]]],
        tbody[[tr[map(_cell, part.columns, row.cells)] for row in part.rows]],
    ]


def _cell(column: str, cell: Cell) -> Element:
    """It carries its column's name for a narrow screen, where the cells stand one below another."""
    return td(class_=_kind(cell), data_column=column)[cell]


def _kind(cell: Cell) -> str | None:
    return "number" if isinstance(cell, int) else None
