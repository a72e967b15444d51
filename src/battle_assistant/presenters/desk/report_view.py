"""A round's report on screen: whole, one result of it, and its export."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from battle_assistant.battle.panels import Line, Notes
from battle_assistant.exchange.round_report.formats import FORMATS
from battle_assistant.exchange.round_report.report import Fought, Report
from battle_assistant.exchange.round_report.tables import battle_row, in_short, sections
from battle_assistant.files.writing import file_stem
from battle_assistant.presenters.desk.verdicts import Verdicts
from battle_assistant.presenters.dialogs import Reading
from battle_assistant.presenters.errands import Errand, Parcel
from battle_assistant.presenters.handing import hand_over
from battle_assistant.presenters.navigator import Navigator, Presenter
from battle_assistant.presenters.parts import (
    Button,
    Intent,
    Page,
    Panels,
    Part,
    Table,
    Text,
)
from battle_assistant.presenters.patterns import entry, numbered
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


def _parts(table: Table) -> Iterator[Part]:
    told = table.told[:_MOST_ROWS]
    if table.id == "problems":
        lines = [Line(one, tone="warning") for one in told]
        yield Panels(table.id, [Notes(table.title, lines)], columns=False)
    elif table.id == "battles":
        yield Text("battles-heading", table.title, "heading")
        yield Panels(table.id, [*map(_card, told)])
    else:
        yield replace(table, rows=table.rows[:_MOST_ROWS], told=told)
    if (more := len(table.rows) - _MOST_ROWS) > 0:
        yield Text(f"{table.id}-more", _("The export has {count} more.", count=more), "aside")


def _card(told: str) -> Notes:
    heading, *details = told.split("\n")
    return Notes(heading, [*map(Line, details)], icon="battle")


def show_report(app: Navigator, report: Report) -> None:
    show = partial(app.open, ReportExport(app, report))
    export = Button("export", _("Export"), show, key="n", kind="main", icon="share")
    parts = (part for table in sections(report) for part in _parts(table))
    body = [Text("tally", say(in_short(report)), "question"), *parts]
    app.open(Reading(app, Page(say(report.title), body=body, bar=[export])))


class CountedResult(Presenter[None]):
    """A result that counts, with what the GM can do about it."""

    def __init__(
        self, app: Navigator, fought: Fought, verdicts: Verdicts, enter: Intent | None
    ) -> None:
        super().__init__(app)
        self._fought, self._verdicts, self._enter = fought, verdicts, enter

    def page(self) -> Page:
        result, verdicts = self._fought.entry, self._verdicts
        assert result
        take_out = partial(self._leave_for, partial(verdicts.take_out, result))
        bar = [Button("take-out", _("Take out"), take_out, key="x", icon="delete", removes=True)]
        if result.code in verdicts.entries().accept:
            forget = partial(self._leave_for, partial(verdicts.forget, result.code))
            bar.append(Button("forget", _("Accept no longer"), forget, key="a"))
        if self._enter:
            enter = partial(self._leave_for, self._enter)
            bar.append(Button("enter", _("Enter it myself"), enter, key="e"))
        return Page(
            say(self._fought.id.title),
            body=[Panels("battles", [_card(battle_row(self._fought)[1])])],
            bar=[*bar, self.done_button()],
            floats=True,
        )

    def _leave_for(self, intent: Intent) -> object:
        self.close()
        return intent()


class ReportExport(Presenter[None]):
    def __init__(self, app: Navigator, report: Report) -> None:
        super().__init__(app)
        self._report = report

    def page(self) -> Page:
        buttons = [self._format(at, key) for at, key in enumerate(_FORMATS, start=1)]
        return Page(_("Export the report"), body=[numbered("option", buttons, 30)], floats=True)

    def _format(self, number: int, key: str) -> Button:
        export, errand = partial(self._export, key), Errand("hand-over", partial(self._parcel, key))
        return entry(f"option-{number}", *_FORMATS[key], export, icon="share", errand=errand)

    def _parcel(self, key: str) -> Parcel:
        name = file_stem(say(self._report.title)) + FORMATS[key].suffix
        return Parcel(name, FORMATS[key].render(self._report).encode(errors="replace"))

    async def _export(self, key: str) -> None:
        self.close()
        await hand_over(self.app, self._parcel(key))
