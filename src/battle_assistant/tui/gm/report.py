"""The GM's round report: results in, one report out."""

import asyncio
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from textual.widget import Widget

from battle_assistant.battle.panels import Line, Notes, Panel, Tone
from battle_assistant.battle.questions import Choice, Option
from battle_assistant.campaign.round_report.formats import FORMATS
from battle_assistant.campaign.round_report.tables import Section, sections, tally
from battle_assistant.files.writing import file_stem
from battle_assistant.session.kept_campaign import kept_campaign
from battle_assistant.session.round_results import Progress, RoundResults
from battle_assistant.text.language import _, say
from battle_assistant.tui.dialogs import Confirm
from battle_assistant.tui.page import Page
from battle_assistant.tui.widgets.buttons import Bar, Tap
from battle_assistant.tui.widgets.labels import Aside, Heading, Plain
from battle_assistant.tui.widgets.panels import Panels
from battle_assistant.tui.widgets.pickers import ChoicePage
from battle_assistant.tui.widgets.rows import Row, Rows
from battle_assistant.wording import Phrase, Plural

if TYPE_CHECKING:
    from battle_assistant.tui.app import BattleAssistant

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


class ReportPage(Page[None]):
    def __init__(self, app: "BattleAssistant") -> None:
        self._results = RoundResults(app.home, kept_campaign(app.preferences))
        self._report = self._results.report()
        self._elsewhere = 0
        super().__init__(self._report.title)

    @property
    def _is_empty(self) -> bool:
        return self._results.is_empty

    def tools(self) -> Iterable[Widget]:
        if not self._is_empty:
            yield Tap(_("Received"), self._manage, key="r", id="received")
        yield from super().tools()

    def body(self) -> Iterable[Widget]:
        if self._is_empty:
            text = _("Add the result files that the players have sent, or paste the group's chat.")
            yield Plain(text, classes="spaced")
        else:
            yield Heading(tally(self._report))
        if not self._results.campaign:
            text = _("Open your campaign file first, to check forces and find missing battles.")
            yield Aside(text, classes="spaced")
        if not self._is_empty:
            yield Panels(
                [_panel(one) for one in sections(self._report)],
                id="report",
                columns=False,
            ).add_class("spaced")
        if self._elsewhere:
            kept = Plural(
                "{count} more result is kept. It shows with its own round's campaign file.",
                "{count} more results are kept. They show with their own round's campaign file.",
                self._elsewhere,
            )
            yield Aside(kept, classes="spaced")

    def bar(self) -> Iterable[Widget]:
        yield Tap(_("Paste a chat"), self._paste, key="v", id="paste")
        yield Tap(_("Add files"), self._add_files, key="o", main=self._is_empty, id="add")
        if not self._is_empty:
            yield Tap(_("Export"), self._export, key="n", main=True, id="export")

    def on_mount(self) -> None:
        self.assistant.launch(self._follow(self._results.load()))

    async def _follow(self, progress: Progress) -> None:
        for done, total in progress:
            if done % _FILES_BETWEEN_PAINTS == 0:
                bar = ("█" * (_BAR * done // total)).ljust(_BAR, "░")
                self.tell(f"{_('Checking results')} {bar} {done}/{total}")
                await asyncio.sleep(0.01)
        self._report, self._elsewhere = self._results.report(), self._results.elsewhere
        self.heading = self._report.title
        if self.is_attached:
            await self.rebuild()
            self.focus_main()

    async def _add(self, files: Sequence[tuple[str, bytes]]) -> None:
        await self._follow(self._results.add(files))
        self.tell(self._results.added.message, error=not self._results.added.went_well)

    async def _add_files(self) -> None:
        app = self.assistant
        if files := await app.platform.pick_files(app, _("Add results"), several=True):
            await self._add([(file.name, file.content) for file in files])

    async def _paste(self) -> None:
        app = self.assistant
        if text := await app.platform.paste(app, _("Paste a chat")):
            await self._add([("chat.txt", text.encode(errors="replace"))])

    async def _export(self) -> None:
        app = self.assistant
        if chosen := await app.push_screen_wait(ChoicePage(_FORMAT, None)):
            form = FORMATS[chosen]
            content = form.render(self._report).encode(errors="replace")
            name = file_stem(say(self._report.title)) + form.suffix
            if told := await app.platform.hand_over(app, name, content):
                self.tell(told)

    async def _manage(self) -> None:
        removed = await self.app.push_screen_wait(ReceivedPage(self._results.paths))
        if removed is not None:
            self._results.take_out(removed)
            await self._follow(self._results.load())


class ReceivedPage(Page[list[Path]]):
    """Gives the files to take out of the report."""

    def __init__(self, paths: list[Path]) -> None:
        super().__init__(_("Tap a file to take it out of the report"))
        self._paths = paths

    def content(self) -> Iterable[Widget]:
        yield Rows([Row(path.name, "", partial(self._remove, [path])) for path in self._paths])
        everything = partial(self._remove, self._paths)
        yield Bar(Tap(_("Empty the report"), everything, key="x", id="empty"), classes="pinned")

    async def _remove(self, paths: list[Path]) -> None:
        title = paths[0].name if len(paths) == 1 else _("Empty the report")
        detail = _("Only the app's own copy is deleted. You can add it again.")
        if await self.app.push_screen_wait(Confirm(title, [detail], _("Take out"))):
            self.leave(paths)
