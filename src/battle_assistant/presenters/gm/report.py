"""The GM's round report: results in, one report out."""

import asyncio
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from battle_assistant.battle.panels import Line, Notes, Panel, Tone
from battle_assistant.battle.questions import Choice, Option
from battle_assistant.campaign.round_report.formats import FORMATS
from battle_assistant.campaign.round_report.tables import Section, sections, tally
from battle_assistant.files.writing import file_stem
from battle_assistant.presenters.dialogs import confirm
from battle_assistant.presenters.navigator import Navigator, Presenter
from battle_assistant.presenters.parts import Button, Page, Panels, Part, Row, Rows, Text
from battle_assistant.presenters.pickers import ChoicePicker
from battle_assistant.session.kept_campaign import kept_campaign
from battle_assistant.session.round_results import Progress, RoundResults
from battle_assistant.text.language import _, say
from battle_assistant.wording import Phrase, Plural, Wording

_MOST_ROWS = 100
_FILES_BETWEEN_PAINTS = 10
_BAR = 16
_FORMAT = Choice(
    "format",
    Phrase("Export the report"),
    [
        Option("html", Phrase("Page to print"), "HTML"),
        Option("text", Phrase("Plain text"), Phrase("for a chat or a mail")),
        Option("markdown", "Markdown", Phrase("for a forum or a wiki")),
        Option("csv", Phrase("Spreadsheet"), "CSV"),
        Option("json", "JSON", Phrase("for other programs")),
    ],
)


def _panel(section: Section) -> Panel:
    lines = []
    for row in section.rows[:_MOST_ROWS]:
        tone: Tone = "warning" if section.id == "problems" else "strong" if row.details else "open"
        lines += [Line(row.heading, tone=tone), *(Line(one, tone="open") for one in row.details)]
    if (more := len(section.rows) - _MOST_ROWS) > 0:
        lines.append(Line(_("The export has {count} more.", count=more), tone="aside"))
    return Notes(section.title, lines)


class RoundReport(Presenter[None]):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._results = RoundResults(app.home, kept_campaign(app.preferences))
        self._report = self._results.report()
        # As of the last check that has run to its end.
        self._panels: list[Panel] = []
        self._is_empty, self._elsewhere, self._checks = True, 0, 0

    async def opened(self) -> None:
        await self._follow(self._results.load())

    def page(self) -> Page:
        received = Button("received", _("Received"), self._manage, key="r")
        bar = [
            Button("paste", _("Paste a chat"), self._paste, key="v"),
            Button(
                "add",
                _("Add files"),
                self._pick,
                key="o",
                kind="main" if self._is_empty else "plain",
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
            yield Text("advice", text)
        else:
            yield Text("tally", say(tally(self._report)), "heading")
        if not self._results.campaign:
            text = _("Open your campaign file first, to check forces and find missing battles.")
            yield Text("no-campaign", text, "aside")
        if not self._is_empty:
            yield Panels("report", self._panels, columns=False)
        if self._elsewhere:
            kept = Plural(
                "{count} more result is kept. It shows with its own round's campaign file.",
                "{count} more results are kept. They show with their own round's campaign file.",
                self._elsewhere,
            )
            yield Text("elsewhere", say(kept), "aside")

    async def _follow(self, progress: Progress) -> None:
        for done, total in progress:
            if done % _FILES_BETWEEN_PAINTS == 0:
                bar = ("█" * (_BAR * done // total)).ljust(_BAR, "░")
                self._tell(f"{_('Checking results')} {bar} {done}/{total}")
                await asyncio.sleep(0.01)
        results = self._results
        self._report = results.report()
        self._panels = [_panel(section) for section in sections(self._report)]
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
        if text := await self.app.host.paste(self.app, _("Paste a chat")):
            await self._add([("chat.txt", text.encode(errors="replace"))])

    async def _export(self) -> None:
        app = self.app
        if chosen := await app.ask(ChoicePicker(app, _FORMAT)):
            form = FORMATS[chosen]
            content = form.render(self._report).encode(errors="replace")
            name = file_stem(say(self._report.title)) + form.suffix
            if told := await app.host.hand_over(app, name, content):
                app.tell(told)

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
