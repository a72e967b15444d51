"""The results of one of a campaign's rounds. What counts is recorded, but never by looking."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from functools import partial

from battle_assistant.exchange.chat.finding import find_codes
from battle_assistant.exchange.chat.sealed_codes import SealedCode, find_sealed_codes
from battle_assistant.exchange.collecting import Collected
from battle_assistant.exchange.round_report.counting import Problem
from battle_assistant.exchange.round_report.report import Report
from battle_assistant.files.chat_exports import words_in
from battle_assistant.files.parcels import texts_in
from battle_assistant.presenters.desk.collector import Collector
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.forms import forms_of
from battle_assistant.presenters.desk.problems import go_to
from battle_assistant.presenters.desk.screen import DeskRoundScreen
from battle_assistant.presenters.desk.taking_codes import take_codes
from battle_assistant.presenters.desk.verdicts import Verdicts
from battle_assistant.presenters.parts import Intent, Part, Text
from battle_assistant.presenters.patterns import entry
from battle_assistant.season.battles import BattleId
from battle_assistant.season.chronicle import AnyChronicle, Round
from battle_assistant.season.edits import with_round
from battle_assistant.season.results import with_verdicts
from battle_assistant.session.round_desk import RoundDesk
from battle_assistant.session.round_results import Progress, RoundResults
from battle_assistant.text.language import _, say
from battle_assistant.wording import Phrase, Refusal, Wording


class CollectResults(Collector, DeskRoundScreen, kind="results"):
    def __init__(self, editing: Editing, number: int, *, given: str = "") -> None:
        """A text that is `given` is taken in at once. If all goes well, the screen then closes."""
        DeskRoundScreen.__init__(self, editing, number)
        self._given = given
        self._desk = RoundDesk(self.app.home, editing.campaign.filing, number)
        self.verdicts = Verdicts(lambda: self.reckoning.entries, self._decide, self._more_on)
        self._made: tuple[object, Collected] | None = None

    @property
    def results(self) -> RoundResults:
        return self._desk.results

    def load(self) -> Progress:
        return self._desk.refresh(self.course)

    @property
    def _collected(self) -> Collected:
        if not (self._made and self._made[0] is self.chronicle):
            self._made = self.chronicle, self._desk.collected(self.course)
        return self._made[1]

    def report(self) -> Report:
        return self._collected.report

    def leads_on(self) -> bool:
        return self.course.season.turns is not None and not self.reckoning.is_closed

    def entering(self, battle: BattleId) -> Intent:
        return partial(self._enter, battle)

    async def _enter(self, battle: BattleId) -> None:
        """Opens the outcome's editor. If the GM removes his entry, a result held back counts."""
        fought = [one.id for one in self.report().battles]
        await self.app.ask(forms_of(self.editing).outcome_editor(self.editing, battle))
        is_shown = self._is_in_sight and self.is_there and not self.has_secret
        if is_shown and battle in fought and all(o.id != battle for o in self.report().battles):
            await self.take_in()

    def notices(self) -> Iterator[Part]:
        if self._collected.entries() != self.reckoning.entries:
            label, detail = _("Take the results in"), _("They have come, but do not count yet.")
            yield entry("take-in", label, detail, self.take_in, key="t", needs_attention=True)
        for at, question in enumerate(self.reckoning.questions, start=1):
            answer, detail = partial(go_to, self, question), _("A decision is yours")
            yield entry(f"question-{at}", question.message, detail, answer, needs_attention=True)

    async def take_in(self) -> None:
        self._made = None
        chronicle = with_round(self.chronicle, self._collected.entries())
        await self.editing.change(chronicle, Phrase("Results taken in"))

    def _refuse_without_results(self, text: str) -> None:
        if not (self.course.season.turns and find_sealed_codes(text)):
            super()._refuse_without_results(text)

    async def _add(self, files: Sequence[tuple[str, bytes]]) -> None:
        """Takes sealed codes in too, as a chat with results may also hold a late reaction."""
        codes, for_results = list[SealedCode](), []
        for name, content in files:
            texts = _readable_texts(content, name) if self.course.season.turns else []
            found = [find_sealed_codes(text) for text in texts]
            codes += (code for own in found for code in own)
            if not (found and all(found)) or any(any(find_codes(words_in(o), "")) for o in texts):
                for_results.append((name, content))
        if codes:
            await take_codes(self.editing, codes)
        if for_results:
            await super()._add(for_results)

    async def opened(self) -> None:
        await super().opened()
        if self._given:
            await self.take_text(self._given)
            if self._is_in_sight and not (self.report().problems or self.reckoning.questions):
                self.close()

    def _after(self, entries: Round, forgotten: Collection[str] = ()) -> AnyChronicle:
        """The campaign with the GM's word on results, and with those that hold by it."""
        course = self.editing.campaign.course_of(with_round(self.chronicle, entries))
        return with_round(self.chronicle, self._desk.collected(course).entries(forgotten))

    async def _decide(self, entries: Round, forgotten: Collection[str], words: Wording) -> None:
        await self.editing.change(self._after(entries, forgotten), words)

    def _more_on(self, name: str, problem: Problem) -> Iterator[Part]:
        """What a late correction would bring, and the way to a stray result's own round."""
        if problem.kind == "late-correction":
            accepting = with_verdicts(self.reckoning.entries, accept=[problem.entries[0].code])
            for at, line in enumerate(self.editing.what_follows(self._after(accepting))):
                yield Text(f"{name}-follows-{at}", say(line), "aside")
        own = problem.entries[0].checked.battle_id.round if problem.kind == "other-round" else None
        if any(one.number == own and not one.is_secret for one in self.course.rounds):
            label = _("Go to round {round}", round=own or 0)
            yield entry(f"{name}-round", label, "", self.opener(CollectResults, own), arrow="on")


def _readable_texts(content: bytes, name: str) -> list[str]:
    """The texts in a file. The check of results names a file that cannot be read."""
    with suppress(Refusal):
        return [*texts_in(content, name)]
    return []
