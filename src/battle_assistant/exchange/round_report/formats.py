"""The report as text, Markdown, CSV, HTML and JSON. Players' words stay text in each."""

import csv
import io
import json
import re
from collections.abc import Callable, Mapping
from pathlib import Path

from battle_assistant.exchange.round_report.fields import report_fields
from battle_assistant.exchange.round_report.report import Report
from battle_assistant.exchange.round_report.tables import in_short, sections
from battle_assistant.frozen import frozen
from battle_assistant.text.language import language, say
from battle_assistant.text.table import Cell, Table

_MARKDOWN_SIGNS = re.compile(r"[\\`*_\[\]|~#$@!]|(?<=:)/(?=/)|(?<=www)\.", re.IGNORECASE)
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
# What a spreadsheet would take for a formula, a number, a date or a truth value.
_NOT_TEXT_TO_A_SPREADSHEET = re.compile(
    r"\s*[=+\-@＝＋－＠].*|[\s(€$]*\d[\d\s.,:/%e+\-€$)]*|true|false|wahr|falsch", re.IGNORECASE
)


def as_text(report: Report) -> str:
    lines = [say(report.title), say(in_short(report))]
    for section in sections(report):
        rows = ("- " + told.replace("\n", "\n    ") for told in section.told)
        lines += ["", section.title, *rows]
    return "\n".join(lines) + "\n"


def _markdown(cell: Cell) -> str:
    return _MARKDOWN_SIGNS.sub(lambda sign: "\\" + sign[0], str(cell)).translate(_ENTITIES)


def as_markdown(report: Report) -> str:
    lines = [f"# {_markdown(say(report.title))}", "", say(in_short(report))]
    for section in sections(report):
        rule = ["--:" if isinstance(cell, int) else "---" for cell in section.rows[0]]
        rows = [section.columns, rule, *(map(_markdown, row) for row in section.rows)]
        lines += ["", f"## {section.title}", "", *(f"| {' | '.join(row)} |" for row in rows)]
    return "\n".join(lines) + "\n"


def _spreadsheet(cell: Cell) -> Cell:
    is_misread = isinstance(cell, str) and _NOT_TEXT_TO_A_SPREADSHEET.fullmatch(cell)
    return f"'{cell}" if is_misread else cell


def as_csv(report: Report) -> str:
    """The tables one below the other. Excel needs the mark, and its own language's separator."""
    rows: list[list[Cell]] = [[say(report.title)]]
    for section in sections(report):
        rows += [[], [section.title], [*section.columns], *([*row] for row in section.rows)]
    width, sheet = max(map(len, rows)), io.StringIO()
    # Quotes keep a name in one cell even for a spreadsheet that splits at the other separator.
    separator = ";" if language() == "de" else ","
    writer = csv.writer(sheet, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([*map(_spreadsheet, row), *[""] * (width - len(row))] for row in rows)
    return "\ufeff" + sheet.getvalue()


def as_html(report: Report) -> str:
    # Imported here, as the other formats should not wait for the HTML library.
    from htpy import Element, body, h1, h2, li, p, section, ul

    from battle_assistant.text.page import table_html, whole_page

    def rows(part: Table) -> Element:
        return ul[[li[row] for row in part.told]] if len(part.columns) == 1 else table_html(part)

    css = Path(__file__).with_name("report.css").read_text(encoding="utf-8")
    title = say(report.title)
    parts = [section(id=part.id)[h2[part.title], rows(part)] for part in sections(report)]
    return whole_page(title, css, body[h1[title], p[say(in_short(report))], parts])


def as_json(report: Report) -> str:
    return json.dumps(report_fields(report), indent=1) + "\n"


@frozen
class Format:
    suffix: str
    render: Callable[[Report], str]


FORMATS: Mapping[str, Format] = {
    "text": Format(".txt", as_text),
    "markdown": Format(".md", as_markdown),
    "csv": Format(".csv", as_csv),
    "html": Format(".html", as_html),
    "json": Format(".json", as_json),
}
