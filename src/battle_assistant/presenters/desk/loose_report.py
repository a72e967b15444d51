"""A report on results without a campaign at the desk: by this device's campaign file, or none."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace

from battle_assistant.exchange.round_report.report import Report, make_report
from battle_assistant.presenters.desk.collector import Collector
from battle_assistant.presenters.desk.verdicts import Verdicts
from battle_assistant.presenters.dialogs import confirm
from battle_assistant.presenters.navigator import Bookmark, Navigator
from battle_assistant.presenters.parts import Button, Page, Part, Text
from battle_assistant.season.chronicle import Round
from battle_assistant.session.kept_campaign import kept_campaign
from battle_assistant.session.received import Filing
from battle_assistant.session.round_results import RoundResults
from battle_assistant.text.language import _, say
from battle_assistant.wording import Plural, Refusal, Wording


class LooseResults(Collector):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        campaign = kept_campaign(app.preferences)
        self._results = RoundResults(
            app.home, Filing(names=[campaign.name] if campaign else ()), campaign
        )
        self._key = f"report.{self._results.folder}"
        self.verdicts = Verdicts(self._word, self._decide, can_accept=campaign is not None)
        self._report: Report | None = None

    @property
    def results(self) -> RoundResults:
        return self._results

    def bookmark(self) -> Bookmark:
        return Bookmark("report")

    def _word(self) -> Round:
        """The GM's word on these results, which the settings keep for want of a campaign."""
        with suppress(Refusal):
            return Round.read(self.app.preferences.get(self._key, {"round": 0}))
        return Round(round=0)

    async def _decide(self, word: Round, _forgotten: Collection[str], _words: Wording) -> None:
        self.app.preferences.set(self._key, word.model_dump(mode="json", exclude_defaults=True))
        self._report = None

    async def take_in(self) -> None:
        self._report = None

    def report(self) -> Report:
        if self._report is None:
            word, campaign = self._word(), self._results.campaign
            accepted = {*word.accept, *(campaign.accepted if campaign else ())}
            self._report = make_report(self._results.inbox().judged(accepted, word.taken_out))
        return self._report

    def page(self) -> Page:
        empty = Button("clear", _("Empty the report"), self._empty, key="x", icon="delete")
        return replace(self.content(), tools=[empty])

    def notices(self) -> Iterator[Part]:
        if not self._results.campaign:
            text = _("Open your campaign file first, to check forces and find missing battles.")
            yield Text("no-campaign", text, "aside")
        if count := self._results.elsewhere:
            kept = Plural(
                "{count} more result is kept. It shows with its own round's campaign file.",
                "{count} more results are kept. They show with their own round's campaign file.",
                count,
            )
            yield Text("elsewhere", say(kept), "aside")

    async def _empty(self) -> None:
        detail = _("Only the app's own copies are deleted. You can add them again.")
        if await confirm(self.app, _("Empty the report"), [detail], _("Take out")):
            self._results.empty()
            await self.opened()
            await self._decide(Round(round=0), (), "")
