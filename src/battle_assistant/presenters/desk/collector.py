"""Collecting a round's results: what counts, what is missing, and what the GM must decide."""

import asyncio
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from battle_assistant.exchange.gm_files.roster import round_title
from battle_assistant.exchange.round_report.report import Fought, Report
from battle_assistant.presenters.across_the_table import scan_button
from battle_assistant.presenters.desk.report_view import CountedResult, show_report
from battle_assistant.presenters.desk.verdicts import Verdicts
from battle_assistant.presenters.errands import PASTE, PICK_SEVERAL
from battle_assistant.presenters.handing import copy_button
from battle_assistant.presenters.navigator import Presenter
from battle_assistant.presenters.parts import Button, Group, Intent, Meter, Page, Part, Text
from battle_assistant.presenters.pasting import take_paste
from battle_assistant.presenters.patterns import empty_state, entry, main_button, numbered
from battle_assistant.season.battles import BattleId, Pairing
from battle_assistant.session.round_results import Progress, RoundResults
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Wording

_MOST_PROBLEMS = 30
_MOST_BATTLES = 100
_FILES_BETWEEN_PAINTS = 10
_BAR = 16


def chat_lines(pairings: Sequence[Pairing], deadline: str) -> list[str]:
    """Battles and their deadline, as the group's chat is told them."""
    due = [_("Deadline: {deadline}", deadline=deadline)] if deadline else []
    return [*(f"• {say(one.title_with_allies)}" for one in pairings), *due]


class Collector(Presenter[Any]):
    """The screen that collects results. A subclass says whose: a campaign's, or a file's."""

    verdicts: Verdicts
    _is_checking = True

    @property
    def results(self) -> RoundResults:
        raise NotImplementedError

    def load(self) -> Progress:
        return self.results.load()

    def report(self) -> Report:
        raise NotImplementedError

    async def take_in(self) -> None:
        """Called when results have been added."""

    def notices(self) -> Iterable[Part]:
        return ()

    def leads_on(self) -> bool:
        """Whether the round's next phase waits, once all results are there."""
        return False

    def entering(self, battle: BattleId) -> Intent | None:
        """How the GM enters a battle's outcome, if that is possible."""
        return None

    async def opened(self) -> None:
        try:
            await self._show_progress(self.load())
        finally:
            self._is_checking = False

    def content(self) -> Page:
        title = _("Collect results")
        if self._is_checking:
            body = [empty_state("checking", _("Checking results"))]
            return Page(title, body=body, view="checking")
        report, campaign = self.report(), self.results.campaign
        is_whole = bool(report.battles) and not _missing(report)
        show = partial(show_report, self.app, report)
        bar = [
            Button("report", _("Report"), show, key="r", icon="report"),
            Button("add", _("Add files"), self._pick, key="o", icon="file", errand=PICK_SEVERAL),
            Button("paste", _("Paste a chat"), self._paste, key="v", icon="paste", errand=PASTE),
        ]
        tools = [*scan_button(self.app, self.take_text)]
        if is_whole and self.leads_on():
            tools.insert(0, bar.pop(1))
            bar.append(main_button(_("Go on"), self.close))
        else:
            bar.append(replace(bar.pop(0 if is_whole else -1), kind="main"))
        subtitle = say(campaign.title) if campaign else ""
        return Page(title, subtitle=subtitle, body=[*self._body(report), *tools], bar=bar)

    def _body(self, report: Report) -> Iterator[Part]:
        campaign, missing = self.results.campaign, {one.key for one in _missing(report)}
        pairings = {one.key: one for one in campaign.pairings} if campaign else {}
        counted = {one.id.key: one for one in report.battles}
        if total := len(pairings):
            done = len(counted.keys() & pairings.keys())
            told = _("Results: {done} of {total}", done=done, total=total)
            yield Meter("progress", done, total, told, headline=told)
        yield from self.notices()
        problems = [one for one in report.problems if not one.pairing]
        if problems:
            yield Text("problems-heading", _("For you to decide"), "heading")
        for at, problem in enumerate(problems[:_MOST_PROBLEMS], start=1):
            yield self.verdicts.problem_card(f"problem-{at}", problem)
        battles = [
            (one.id_in(report.campaign, report.round), one, counted.get(key))
            for key, one in pairings.items()
        ]
        unpaired = [(one.id, None, one) for one in report.battles if one.id.key not in pairings]
        buttons = [
            self._battle(f"battle-{at}", *one, is_missing=one[0].key in missing)
            for at, one in enumerate([*battles, *unpaired[:_MOST_BATTLES]], start=1)
        ]
        if buttons:
            yield Text("battles-heading", _("Battles"), "heading")
            yield numbered("battles", buttons)
        elif not problems:
            text = _("Add the result files that the players have sent, or paste the group's chat.")
            yield empty_state("advice", text, "received")
        if missing:
            remind = copy_button(self.app, _("Copy a reminder"), "reminder", self._reminder)
            yield Group("reminder", [replace(remind, id="remind")], "section")
        yield from self.verdicts.taken_out(self.results.inbox())

    def _battle(
        self,
        name: str,
        battle: BattleId,
        pairing: Pairing | None,
        fought: Fought | None,
        *,
        is_missing: bool,
    ) -> Button:
        intent = enter = self.entering(battle)
        detail: Wording = _("Missing. Tap to enter it from paper.") if enter else _("Missing")
        icon = "battle"
        if fought and (result := fought.entry):
            origin = _("accepted") if result.accepted else say(fought.origin)
            ruled = _("with a table ruling") if result.checked.table_rulings else None
            detail = Joined([fought.verdict, f"{fought.code} {origin}", ruled], " · ")
            icon = "ruling" if ruled else "yes"
            intent = lambda: self.app.open(CountedResult(self.app, fought, self.verdicts, enter))  # noqa: E731
        elif fought:
            detail, icon = Joined([fought.verdict, fought.origin], " · "), "correct"
        elif not is_missing:
            detail, icon = _("No result counts for it."), "warning"
        title = pairing.title_with_allies if pairing else battle.title
        return entry(name, title, detail, intent or (lambda: None), icon=icon)

    async def _pick(self) -> None:
        if files := await self.app.host.pick_files(self.app, _("Add results"), several=True):
            await self._add([(file.name, file.content) for file in files])

    async def _paste(self) -> None:
        if text := await take_paste(self.app, _("Paste a chat"), self._refuse_without_results):
            await self._add([_as_file(text)])

    def _refuse_without_results(self, text: str) -> None:
        self.results.refuse_without_results(_("Pasted text"), text.encode(errors="replace"))

    async def take_text(self, text: str) -> None:
        self._refuse_without_results(text)
        await self._add([_as_file(text)])

    async def _add(self, files: Sequence[tuple[str, bytes]]) -> None:
        results = self.results
        await self._show_progress(results.add(files))
        if self._is_in_sight:
            self.app.tell(results.added.message, is_error=not results.added.went_well)
        await self.take_in()

    async def _show_progress(self, progress: Progress) -> None:
        """Runs a check to its end, in silence if the GM has gone on to another page."""
        for done, total in progress:
            if done % _FILES_BETWEEN_PAINTS == 0:
                bar = ("█" * (_BAR * done // total)).ljust(_BAR, "░")
                if self._is_in_sight:
                    self.app.tell(f"{_('Checking results')} {bar} {done}/{total}")
                await asyncio.sleep(0.01)
        if self._is_in_sight:
            self.app.dismiss_notice()

    @property
    def _is_in_sight(self) -> bool:
        return self.app.stack[-1] is self

    def _reminder(self) -> str:
        report = self.report()
        title = round_title(report.campaign, report.round)
        lead = _("{round}: these results are still missing.", round=title)
        return "\n".join([lead, *chat_lines(_missing(report), self.verdicts.entries().deadline)])


def _missing(report: Report) -> list[Pairing]:
    return [one.pairing for one in report.problems if one.pairing]


def _as_file(chat: str) -> tuple[str, bytes]:
    return "chat.txt", chat.encode(errors="replace")
