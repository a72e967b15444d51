"""The GM's round report: results in, one report out."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from battle_assistant.exchange.round_report.tables import in_short
from battle_assistant.presenters.desk.intake import Files, Intake
from battle_assistant.presenters.desk.report_view import ReportExport, report_parts
from battle_assistant.presenters.dialogs import confirm
from battle_assistant.presenters.errands import PASTE, PICK_SEVERAL
from battle_assistant.presenters.navigator import Bookmark, Navigator, Presenter
from battle_assistant.presenters.parts import (
    Button,
    Page,
    Part,
    Row,
    Rows,
    Text,
)
from battle_assistant.presenters.patterns import empty_state
from battle_assistant.session.kept_campaign import kept_campaign
from battle_assistant.session.round_results import Progress, RoundResults
from battle_assistant.text.language import _, say
from battle_assistant.wording import Plural


class RoundReport(Presenter[None]):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._results = RoundResults(app.home, kept_campaign(app.preferences))
        self._report = self._results.report()
        self._intake = Intake(self)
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
            yield empty_state("advice", text, "received")
        else:
            yield Text("tally", say(in_short(self._report)), "question")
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
        await self._intake.show_progress(progress)
        results = self._results
        self._report = results.report()
        self._parts = report_parts(self._report)
        self._is_empty, self._elsewhere = results.is_empty, results.elsewhere
        self._checks += 1
        self._intake.hide_progress()

    async def _add(self, files: Files) -> None:
        await self._follow(self._results.add(files))
        self._intake.tell_added(self._results)

    async def _pick(self) -> None:
        if files := await self._intake.picked():
            await self._add(files)

    async def _paste(self) -> None:
        if files := await self._intake.pasted(self._results):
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
