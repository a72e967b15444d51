"""Collecting a round's results: what counts, what is missing, and what the GM must decide."""

from collections.abc import Iterator
from functools import partial

from battle_assistant.exchange.round_report.entered import Entered
from battle_assistant.exchange.round_report.report import Fought, Report
from battle_assistant.exchange.verification.verifying import STATUS_NAMES
from battle_assistant.presenters.by_hand.paper import PaperEditor
from battle_assistant.presenters.desk.counted import CountedResult, WholeReport
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.intake import Files, Intake
from battle_assistant.presenters.desk.message import battle_line, reminder
from battle_assistant.presenters.desk.screen import DeskRoundScreen
from battle_assistant.presenters.desk.verdicts import Verdicts
from battle_assistant.presenters.errands import PASTE, PICK_SEVERAL
from battle_assistant.presenters.handing import copy_for_chat, text_errand
from battle_assistant.presenters.mighty_realms.outcomes import OutcomeEditor
from battle_assistant.presenters.navigator import Bookmark
from battle_assistant.presenters.parts import Button, Group, Meter, Page, Part, Text
from battle_assistant.presenters.patterns import digit_key, empty_state
from battle_assistant.season.battles import Pairing
from battle_assistant.season.chronicle import Chronicle
from battle_assistant.session.round_desk import RoundDesk
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Wording

_MOST_PROBLEMS = 30


class CollectResults(DeskRoundScreen):
    def __init__(self, editing: Editing, number: int) -> None:
        super().__init__(editing, number)
        self._desk = RoundDesk(self.app.home, editing.campaign, number)
        self._verdicts = Verdicts(editing, self._desk)
        self._intake = Intake(self)
        self._is_checking = True
        # With whether a season has yet to take in what counts.
        self._made: tuple[Chronicle, Report, bool] | None = None

    def bookmark(self) -> Bookmark:
        return Bookmark("desk-results", str(self.number))

    async def opened(self) -> None:
        try:
            await self._intake.show_progress(self._desk.refresh())
        finally:
            self._is_checking = False
        self._intake.hide_progress()
        self._take_in()

    def _current(self) -> tuple[Report, bool]:
        chronicle = self.editing.chronicle
        if not (self._made and self._made[0] is chronicle):
            list(self._desk.refresh())
            is_behind = self._desk.with_results(chronicle) is not chronicle
            self._made = chronicle, self._desk.report(), is_behind
        return self._made[1:]

    def round_page(self) -> Page:
        title = _("Collect results")
        if self._is_checking:
            body = [empty_state("checking", _("Checking results"))]
            return Page(title, tools=[self.back()], body=body, view="checking")
        report, is_behind = self._current()
        is_whole = bool(report.counted) and not self._missing(report)
        bar = [
            Button(
                "report",
                _("Report"),
                self._report,
                key="r",
                icon="report",
                kind="main" if is_whole else "plain",
            ),
            Button("add", _("Add files"), self._pick, key="o", icon="file", errand=PICK_SEVERAL),
            Button(
                "paste",
                _("Paste a chat"),
                self._paste,
                key="v",
                icon="paste",
                errand=PASTE,
                kind="plain" if is_whole else "main",
            ),
        ]
        return self.framed(
            title,
            list(self._body(report, is_behind=is_behind)),
            sorted(bar, key=lambda one: one.kind == "main"),
            subtitle=say(self._desk.campaign.title),
        )

    def _missing(self, report: Report) -> list[Pairing]:
        return [one.pairing for one in report.problems if one.pairing]

    def _body(self, report: Report, *, is_behind: bool) -> Iterator[Part]:
        campaign = self._desk.campaign
        counted = {id(one.battle_id.pairing_in(campaign)): one for one in report.counted}
        if total := len(campaign.pairings):
            done = sum(id(one) in counted for one in campaign.pairings)
            told = _("Results: {done} of {total}", done=done, total=total)
            yield Meter("progress", done, total, told, headline=told)
        if is_behind:
            label = _("Take the results into the season")
            yield Button(
                "take-in", label, self._take_in, key="t", kind="option", needs_attention=True
            )
        problems = [one for one in report.problems if not one.pairing]
        if problems:
            yield Text("problems-heading", _("For you to decide"), "heading")
        for at, problem in enumerate(problems[:_MOST_PROBLEMS], start=1):
            yield self._verdicts.problem_card(f"problem-{at}", problem)
        yield Text("battles-heading", _("Battles"), "heading")
        battles: list[tuple[Pairing | None, Fought | Entered | None]]
        battles = [(one, counted.get(id(one))) for one in campaign.pairings]
        battles += [(None, one) for one in report.battles if not one.battle_id.pairing_in(campaign)]
        buttons = [self._battle(at, report, *one) for at, one in enumerate(battles, start=1)]
        if buttons:
            yield Group("battles", buttons, "tiles", 37)
        else:
            yield Text(
                "no-battles", _("This round has no pairings, and no result has come."), "aside"
            )
        if self._missing(report):
            errand, label = text_errand(self._reminder), _("Copy a reminder")
            remind = Button("remind", label, self._remind, key="c", icon="copy", errand=errand)
            yield Group("reminder", [remind], "section")
        yield from self._verdicts.taken_out()

    def _battle(
        self, at: int, report: Report, pairing: Pairing | None, battle: Fought | Entered | None
    ) -> Button:
        intent, icon = partial(self._enter, pairing), "yes"
        detail: Wording
        if isinstance(battle, Fought):
            is_accepted = battle.entry.accepted
            verdict = (
                _("accepted") if is_accepted else say(STATUS_NAMES[battle.entry.checked.status])
            )
            detail = Joined([battle.entry.checked.outcome, f"{battle.code} {verdict}"], " · ")
            intent = partial(self._show, battle, pairing)
        elif battle:
            detail, icon = Joined([battle.outcome, battle.origin], " · "), "correct"
        elif pairing in self._missing(report):
            detail, icon = _("Missing. Tap to enter it from paper."), "battle"
        else:
            detail, icon = _("No result counts yet. See above."), "warning"
        title = battle_line(pairing) if pairing else battle.battle_id.title if battle else ""
        return Button(
            f"battle-{at}",
            say(title),
            intent,
            key=digit_key(at),
            kind="option",
            detail=say(detail),
            icon=icon,
        )

    def _show(self, battle: Fought, pairing: Pairing | None) -> None:
        enter = partial(self._enter, pairing) if pairing else None
        self.app.open(CountedResult(self.app, self._current()[0], battle, self._verdicts, enter))

    def _enter(self, pairing: Pairing | None) -> None:
        assert pairing
        if self.editing.chronicle.has_season:
            self.app.open(OutcomeEditor(self.editing, self.number, pairing.territory))
        else:
            self.app.open(PaperEditor(self.editing, self.number, pairing))

    def _take_in(self) -> None:
        chronicle = self._desk.with_results(self.editing.chronicle)
        self.editing.change(chronicle, Phrase("Results taken into the season"))

    async def _add(self, files: Files) -> None:
        results = self._desk.results
        await self._intake.show_progress(results.add(files))
        self._made = None
        self._intake.tell_added(results)
        self._take_in()

    async def _pick(self) -> None:
        if files := await self._intake.picked():
            await self._add(files)

    async def _paste(self) -> None:
        if files := await self._intake.pasted(self._desk.results):
            await self._add(files)

    def _report(self) -> None:
        self.app.open(WholeReport(self.app, self._current()[0]))

    def _reminder(self) -> str:
        deadline = self.editing.chronicle.round(self.number).deadline
        return reminder(self._desk.campaign, self._missing(self._current()[0]), deadline)

    async def _remind(self) -> None:
        await copy_for_chat(self.app, self._reminder(), "reminder.txt")
