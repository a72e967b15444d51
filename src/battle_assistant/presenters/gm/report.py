"""The GM's round report: results in, one report out."""

import asyncio
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from battle_assistant.battle.panels import Line, Notes
from battle_assistant.campaign.round_report.formats import FORMATS
from battle_assistant.campaign.round_report.report import Report
from battle_assistant.campaign.round_report.tables import Section, sections, tally
from battle_assistant.files.writing import file_stem
from battle_assistant.presenters.dialogs import confirm
from battle_assistant.presenters.errands import PASTE, PICK_SEVERAL, Errand, Parcel
from battle_assistant.presenters.handing import hand_over
from battle_assistant.presenters.navigator import Bookmark, Navigator, Presenter
from battle_assistant.presenters.parts import (
    Button,
    Group,
    Page,
    Panels,
    Part,
    Row,
    Rows,
    Table,
    Text,
)
from battle_assistant.presenters.pasting import take_paste
from battle_assistant.session.kept_campaign import kept_campaign
from battle_assistant.session.round_results import Progress, RoundResults
from battle_assistant.text.language import _, say
from battle_assistant.wording import Phrase, Plural, Wording

_MOST_ROWS = 100
_FILES_BETWEEN_PAINTS = 10
_BAR = 16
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


async def show_progress(progress: Progress, tell: Callable[[str], None]) -> None:
    for done, total in progress:
        if done % _FILES_BETWEEN_PAINTS == 0:
            bar = ("█" * (_BAR * done // total)).ljust(_BAR, "░")
            tell(f"{_('Checking results')} {bar} {done}/{total}")
            await asyncio.sleep(0.01)


async def pasted_chat(app: Navigator, results: RoundResults) -> list[tuple[str, bytes]]:
    """As a file, once it holds a result."""

    def check(text: str) -> None:
        results.refuse_without_results(_("Pasted text"), text.encode(errors="replace"))

    text = await take_paste(app, _("Paste a chat"), check)
    return [("chat.txt", text.encode(errors="replace"))] if text else []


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


class RoundReport(Presenter[None]):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._results = RoundResults(app.home, kept_campaign(app.preferences))
        self._report = self._results.report()
        # As of the last check that has run to its end.
        self._parts: list[Part] = []
        self._is_empty, self._elsewhere, self._checks = True, 0, 0

    async def opened(self) -> None:
        await self._follow(self._results.load())

    def bookmark(self) -> Bookmark:
        return Bookmark("report")

    def page(self) -> Page:
        received = Button("received", _("Received"), self._manage, key="r", icon="received")
        bar = [
            Button("paste", _("Paste a chat"), self._paste, key="v", icon="paste", errand=PASTE),
            Button(
                "add",
                _("Add files"),
                self._pick,
                key="o",
                kind="main" if self._is_empty else "plain",
                icon="file",
                errand=PICK_SEVERAL,
            ),
        ]
        if not self._is_empty:
            bar.append(Button("export", _("Export"), self._export, key="n", kind="main"))
        return Page(
            say(self._report.title),
            tools=[self.back()] if self._is_empty else [received, self.back()],
            body=list(self._body()),
            bar=bar,
            view=str(self._checks),
        )

    def _body(self) -> Iterator[Part]:
        if self._is_empty:
            text = _("Add the result files that the players have sent, or paste the group's chat.")
            yield Group("empty", [Text("advice", text, icon="received")], "centre")
        else:
            yield Text("tally", say(tally(self._report)), "question")
        if not self._results.campaign:
            text = _("Open your campaign file first, to check forces and find missing battles.")
            yield Text("no-campaign", text, "aside")
        if not self._is_empty:
            yield from self._parts
        if self._elsewhere:
            kept = Plural(
                "{count} more result is kept. It shows with its own round's campaign file.",
                "{count} more results are kept. They show with their own round's campaign file.",
                self._elsewhere,
            )
            yield Text("elsewhere", say(kept), "aside")

    async def _follow(self, progress: Progress) -> None:
        await show_progress(progress, self._tell)
        results = self._results
        self._report = results.report()
        self._parts = report_parts(self._report)
        self._is_empty, self._elsewhere = results.is_empty, results.elsewhere
        self._checks += 1
        if self._is_in_sight:
            self.app.dismiss_notice()

    @property
    def _is_in_sight(self) -> bool:
        return self.app.stack[-1] is self

    def _tell(self, text: Wording, *, is_error: bool = False) -> None:
        """A check runs to its end even when the GM has gone on to another page."""
        if self._is_in_sight:
            self.app.tell(text, is_error=is_error)

    async def _add(self, files: Sequence[tuple[str, bytes]]) -> None:
        await self._follow(self._results.add(files))
        self._tell(self._results.added.message, is_error=not self._results.added.went_well)

    async def _pick(self) -> None:
        if files := await self.app.host.pick_files(self.app, _("Add results"), several=True):
            await self._add([(file.name, file.content) for file in files])

    async def _paste(self) -> None:
        if files := await pasted_chat(self.app, self._results):
            await self._add(files)

    def _export(self) -> None:
        self.app.open(ReportExport(self.app, self._report))

    async def _manage(self) -> None:
        removed = await self.app.ask(ReceivedFiles(self.app, self._results.paths))
        if removed is not None:
            self._results.take_out(removed)
            await self._follow(self._results.load())


class ReceivedFiles(Presenter[list[Path]]):
    """Gives the files to take out of the report."""

    def __init__(self, app: Navigator, paths: list[Path]) -> None:
        super().__init__(app)
        self._paths = paths

    def page(self) -> Page:
        rows = [Row(say(path.name), "", partial(self._remove, [path])) for path in self._paths]
        everything = partial(self._remove, self._paths)
        return Page(
            _("Tap a file to take it out of the report"),
            tools=[self.back()],
            body=[Rows("rows", rows)],
            bar=[Button("empty", _("Empty the report"), everything, key="x")],
        )

    async def _remove(self, paths: list[Path]) -> None:
        title = paths[0].name if len(paths) == 1 else _("Empty the report")
        detail = _("Only the app's own copy is deleted. You can add it again.")
        if await confirm(self.app, title, [detail], _("Take out")):
            self.close(paths)
