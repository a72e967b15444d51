"""A round's report as parts of a page, and its export."""

from collections.abc import Iterator, Mapping
from functools import partial

from battle_assistant.battle.panels import Line, Notes
from battle_assistant.exchange.round_report.formats import FORMATS
from battle_assistant.exchange.round_report.report import Report
from battle_assistant.exchange.round_report.tables import Section, sections
from battle_assistant.files.writing import file_stem
from battle_assistant.presenters.errands import Errand, Parcel
from battle_assistant.presenters.handing import hand_over
from battle_assistant.presenters.navigator import Navigator, Presenter
from battle_assistant.presenters.parts import (
    Button,
    Group,
    Page,
    Panels,
    Part,
    Table,
    Text,
)
from battle_assistant.text.language import _, say
from battle_assistant.wording import Phrase, Wording

_MOST_ROWS = 100
_FORMATS: Mapping[str, tuple[Wording, Wording]] = {
    "html": (Phrase("Page to print"), "HTML"),
    "text": (Phrase("Plain text"), Phrase("for a chat or a mail")),
    "markdown": ("Markdown", Phrase("for a forum or a wiki")),
    "csv": (Phrase("Spreadsheet"), "CSV"),
    "json": ("JSON", Phrase("for other programs")),
}


def report_parts(report: Report) -> list[Part]:
    return [part for section in sections(report) for part in _parts(section)]


def _parts(section: Section) -> Iterator[Part]:
    rows = section.rows[:_MOST_ROWS]
    if section.id == "problems":
        lines = [Line(row.heading, tone="warning") for row in rows]
        yield Panels(section.id, [Notes(section.title, lines)], columns=False)
    elif section.id == "battles":
        cards = [Notes(row.heading, [*map(Line, row.details)], icon="battle") for row in rows]
        yield Text("battles-heading", section.title, "heading")
        yield Panels(section.id, cards)
    else:
        cells, told = [row.cells for row in rows], [row.heading for row in rows]
        yield Table(section.id, section.title, section.columns, cells, told)
    if (more := len(section.rows) - _MOST_ROWS) > 0:
        yield Text(f"{section.id}-more", _("The export has {count} more.", count=more), "aside")


class ReportExport(Presenter[None]):
    def __init__(self, app: Navigator, report: Report) -> None:
        super().__init__(app)
        self._report = report

    def page(self) -> Page:
        buttons = [
            Button(
                f"option-{number}",
                say(label),
                partial(self._export, key),
                key=str(number),
                kind="option",
                detail=say(detail),
                icon="share",
                errand=Errand("hand-over", partial(self._parcel, key)),
            )
            for number, (key, (label, detail)) in enumerate(_FORMATS.items(), start=1)
        ]
        body = [Group("option", buttons, "tiles", 30)]
        return Page(_("Export the report"), tools=[self.back()], body=body, floats=True)

    def _parcel(self, key: str) -> Parcel:
        name = file_stem(say(self._report.title)) + FORMATS[key].suffix
        return Parcel(name, FORMATS[key].render(self._report).encode(errors="replace"))

    async def _export(self, key: str) -> None:
        self.close()
        await hand_over(self.app, self._parcel(key))
