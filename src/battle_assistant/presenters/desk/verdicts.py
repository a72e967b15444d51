"""The GM's word on a result: accept it, take it out, or take that back."""

from collections.abc import Iterator, Sequence
from functools import partial

from battle_assistant.exchange.round_report.counting import Problem
from battle_assistant.exchange.round_report.entries import Entry
from battle_assistant.exchange.round_report.inbox import mark_of
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.parts import Button, Group, Part, Text
from battle_assistant.session.round_desk import RoundDesk
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase

# Their results count already, so accepting one would change nothing.
_NOTHING_TO_ACCEPT = ("artefact-twice", "overruled")


class Verdicts:
    def __init__(self, editing: Editing, desk: RoundDesk) -> None:
        self._editing, self._desk = editing, desk

    def problem_card(self, name: str, problem: Problem) -> Group:
        parts: list[Part] = [Text(f"{name}-text", say(problem.message), icon="warning")]
        for at, entry in enumerate(problem.entries, start=1):
            parts.append(
                Group(f"{name}-{at}", list(self._ways(f"{name}-{at}", problem, entry)), "row")
            )
        if problem.mark:
            dismiss = partial(self._dismiss, problem.mark)
            parts.append(Button(f"{name}-out", _("Take out"), dismiss, icon="delete"))
        return Group(name, parts, "due")

    def _ways(self, name: str, problem: Problem, entry: Entry) -> Iterator[Button]:
        if problem.kind not in _NOTHING_TO_ACCEPT:
            # Of two that are probably one battle, the GM may accept both.
            rivals = problem.entries if problem.kind == "conflict" else ()
            yield Button(
                f"{name}-accept",
                _("Accept {code}", code=entry.code),
                partial(self.accept, entry, rivals),
                kind="option",
                detail=say(entry.checked.outcome),
                icon="yes",
            )
        label, take_out = _("Take out {code}", code=entry.code), partial(self.take_out, entry)
        yield Button(f"{name}-out", label, take_out, kind="option", icon="delete")

    def taken_out(self) -> Iterator[Part]:
        inbox = self._desk.results.inbox()
        marks = self._editing.chronicle.round(self._desk.number).taken_out
        told = {mark_of(one): one.reason for one in (*inbox.unreadable, *inbox.damaged_codes)}
        for one in inbox.results:
            told[mark_of(one)] = Joined([one.battle_id.title, one.outcome, one.identity[0]], " · ")
        buttons = [
            Button(
                f"back-in-{at}",
                _("Put back"),
                partial(self.forget, mark),
                kind="option",
                detail=say(told[mark]),
                icon="restore",
            )
            for at, mark in enumerate(marks, start=1)
            if mark in told
        ]
        if buttons:
            yield Text("taken-out-heading", _("Taken out"), "heading")
            yield Group("taken-out", buttons)

    def accept(self, entry: Entry, rivals: Sequence[Entry] = ()) -> None:
        chronicle = self._desk.with_verdicts(accept=[entry.code], forget=[o.code for o in rivals])
        self._editing.change(chronicle, Phrase("Result {code} accepted", code=entry.code))

    def take_out(self, entry: Entry) -> None:
        chronicle = self._desk.with_verdicts(take_out=[mark_of(entry.checked)])
        self._editing.change(chronicle, Phrase("Result {code} taken out", code=entry.code))

    def _dismiss(self, mark: str) -> None:
        self._editing.change(self._desk.with_verdicts(take_out=[mark]), Phrase("Problem taken out"))

    def forget(self, mark: str) -> None:
        words = Phrase("Decision on a result taken back")
        self._editing.change(self._desk.with_verdicts(forget=[mark]), words)
