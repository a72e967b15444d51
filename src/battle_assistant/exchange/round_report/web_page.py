"""The report as one HTML page, to read or to print."""

from pathlib import Path

from htpy import Element, body, h1, h2, li, p, section, ul

from battle_assistant.exchange.round_report.report import Report
from battle_assistant.exchange.round_report.tables import in_short, sections
from battle_assistant.text.language import say
from battle_assistant.text.page import table_html, whole_page
from battle_assistant.text.table import Table


def web_page(report: Report) -> str:
    css = Path(__file__).with_name("report.css").read_text(encoding="utf-8")
    title = say(report.title)
    parts = [section(id=part.id)[h2[part.title], _rows(part)] for part in sections(report)]
    return whole_page(title, css, body[h1[title], p[say(in_short(report))], parts])


def _rows(part: Table) -> Element:
    return ul[[li[row] for row in part.told]] if len(part.columns) == 1 else table_html(part)
