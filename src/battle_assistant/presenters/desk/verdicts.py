"""The GM's word on a result: accept it, take it out, or take that back."""

from collections.abc import Awaitable, Callable, Collection, Iterable, Iterator, Sequence
from functools import partial

from battle_assistant.exchange.round_report.counting import Problem
from battle_assistant.exchange.round_report.entries import ListedResult
from battle_assistant.exchange.round_report.inbox import Inbox, mark_of
from battle_assistant.frozen import frozen
from battle_assistant.presenters.parts import Button, Group, Part, Text
from battle_assistant.presenters.patterns import entry
from battle_assistant.season.chronicle import Round
from battle_assistant.season.results import with_verdicts
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Wording

# Accepting their results would change nothing.
_NOTHING_TO_ACCEPT = ("artefact-twice", "overruled", "unpaired")


@frozen
class Verdicts:
    """The buttons for the GM's word on results.

    `decide` stores a round with a new word on results, given the codes that lose the old one.
    """

    entries: Callable[[], Round]
    decide: Callable[[Round, Collection[str], Wording], Awaitable[None]]
    more_on: Callable[[str, Problem], Iterable[Part]] = lambda *_: ()
    can_accept: bool = True

    def problem_card(self, name: str, problem: Problem) -> Group:
        parts = [
            Text(f"{name}-text", say(problem.message), icon="warning"),
            *self.more_on(name, problem),
        ]
        for at, result in enumerate(problem.entries, start=1):
            parts.append(
                Group(f"{name}-{at}", [*self._ways(f"{name}-{at}", problem, result)], "row")
            )
        if problem.mark:
            dismiss = partial(self._take_out, problem.mark, Phrase("Problem taken out"))
            parts.append(Button(f"{name}-out", _("Take out"), dismiss, icon="delete", removes=True))
        return Group(name, parts, "due")

    def _ways(self, name: str, problem: Problem, result: ListedResult) -> Iterator[Button]:
        if self.can_accept and problem.kind not in _NOTHING_TO_ACCEPT:
            # Of two that are probably one battle, the GM may accept both.
            accept = partial(
                self._accept, result, problem.entries if problem.kind == "conflict" else ()
            )
            label = _("Accept {code}", code=result.code)
            yield entry(f"{name}-accept", label, result.checked.outcome, accept, icon="yes")
        label = _("Take out {code}", code=result.code)
        yield entry(
            f"{name}-out", label, "", partial(self.take_out, result), icon="delete", removes=True
        )

    def taken_out(self, inbox: Inbox) -> Iterator[Part]:
        told = {mark_of(one): one.reason for one in (*inbox.unreadable, *inbox.damaged_codes)}
        for one in inbox.results:
            told[mark_of(one)] = Joined([one.battle_id.title, one.outcome, one.identity[0]], " · ")
        label = _("Put back")
        buttons = [
            entry(
                f"back-in-{at}",
                label,
                told[mark],
                partial(self.forget, mark),
                icon="restore",
                removes=True,
            )
            for at, mark in enumerate(self.entries().taken_out, start=1)
            if mark in told
        ]
        if buttons:
            yield Text("taken-out-heading", _("Taken out"), "heading")
            yield Group("taken-out", buttons)

    async def _accept(self, result: ListedResult, rivals: Sequence[ListedResult]) -> None:
        others = [one.code for one in rivals]
        entries = with_verdicts(self.entries(), accept=[result.code], forget=others)
        await self.decide(entries, (), Phrase("Result {code} accepted", code=result.code))

    async def take_out(self, result: ListedResult) -> None:
        words = Phrase("Result {code} taken out", code=result.code)
        await self._take_out(mark_of(result.checked), words)

    async def _take_out(self, mark: str, words: Wording) -> None:
        await self.decide(with_verdicts(self.entries(), take_out=[mark]), (), words)

    async def forget(self, mark: str) -> None:
        words = Phrase("Decision on a result taken back")
        await self.decide(with_verdicts(self.entries(), forget=[mark]), [mark], words)
