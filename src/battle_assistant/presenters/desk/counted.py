"""A result that counts, and the whole report, as the GM's desk shows them."""

from collections.abc import Callable
from functools import partial

from battle_assistant.exchange.round_report.report import Fought, Report
from battle_assistant.exchange.round_report.tables import in_short
from battle_assistant.presenters.desk.report_view import ReportExport, report_parts
from battle_assistant.presenters.desk.verdicts import Verdicts
from battle_assistant.presenters.navigator import Navigator, Presenter
from battle_assistant.presenters.parts import Button, Intent, Page, Text
from battle_assistant.text.language import _, say


class CountedResult(Presenter[None]):
    def __init__(
        self,
        app: Navigator,
        report: Report,
        battle: Fought,
        verdicts: Verdicts,
        enter: Intent | None,
    ) -> None:
        super().__init__(app)
        self._battle, self._verdicts, self._enter = battle, verdicts, enter
        alone = Report(report.campaign, report.round, [battle], [], [], [], [], [])
        self._parts = [one for one in report_parts(alone) if not isinstance(one, Text)]

    def page(self) -> Page:
        entry, verdicts = self._battle.entry, self._verdicts
        take_out = self._then_close(partial(verdicts.take_out, entry))
        bar = [Button("take-out", _("Take out"), take_out, key="x", icon="delete")]
        if entry.accepted:
            forget = self._then_close(partial(verdicts.forget, entry.code))
            bar.append(Button("forget", _("Accept no longer"), forget, key="a"))
        if self._enter:
            bar.append(Button("enter", _("Enter it myself"), self._enter_instead, key="e"))
        bar.append(self.done_button())
        return Page(
            say(self._battle.battle_id.title),
            tools=[self.back()],
            body=self._parts,
            bar=bar,
            floats=True,
        )

    def _then_close(self, step: Callable[[], None]) -> Intent:
        def intent() -> None:
            step()
            self.close()

        return intent

    def _enter_instead(self) -> None:
        self.close()
        if self._enter:
            self._enter()


class WholeReport(Presenter[None]):
    def __init__(self, app: Navigator, report: Report) -> None:
        super().__init__(app)
        self._report, self._parts = report, report_parts(report)

    def page(self) -> Page:
        report = self._report
        export = Button("export", _("Export"), self._export, key="n", kind="main", icon="share")
        body = [Text("tally", say(in_short(report)), "question"), *self._parts]
        return Page(say(report.title), tools=[self.back()], body=body, bar=[export])

    def _export(self) -> None:
        self.app.open(ReportExport(self.app, self._report))
