"""The sealed answers that `season --results` is given, each taken into its round."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from battle_assistant.exchange.answering import (
    ILLEGAL,
    OUT_OF_DATE,
    PROBLEMS,
    subject_of,
    with_due_answers,
)
from battle_assistant.exchange.arrivals import Arrivals
from battle_assistant.exchange.chat.sealed_codes import SealedCode, find_sealed_codes
from battle_assistant.exchange.round_report.inbox import Delivery
from battle_assistant.exchange.turn_messages import basis_of
from battle_assistant.files.folders import user_folder
from battle_assistant.files.parcels import Text, pieces_in
from battle_assistant.rulebooks.campaigns import Rulebook
from battle_assistant.season.answers import Fate, fates, with_accepted
from battle_assistant.season.chronicle import Answer, AnyChronicle, Round
from battle_assistant.season.course import AnyCourse
from battle_assistant.season.edits import with_round
from battle_assistant.season.findings import ANSWER, Fault, Finding, Spot
from battle_assistant.season.turns import TurnRules
from battle_assistant.storage.keys import kept_keys
from battle_assistant.wording import Joined, Phrase, Wording

# A chat holds these as a matter of course.
_ONLY_WARNINGS = ("foreign", "overruled", "late")


def codes_in(files: Sequence[Delivery]) -> tuple[list[SealedCode], list[Delivery]]:
    """The codes, and the files again: one with such a code need not hold a result."""
    codes, again = list[SealedCode](), []
    for one in files:
        before = len(codes)
        # The search for results says what cannot be read.
        with suppress(OSError), one.path.open("rb") as file:
            for piece in () if one.hidden else pieces_in(file, one.path.name):
                codes += find_sealed_codes(piece.text) if isinstance(piece, Text) else ()
        again.append(replace(one, named=False) if len(codes) > before else one)
    return codes, again


class GivenAnswers:
    """`chronicle` has the answers that count."""

    def __init__(
        self,
        turns: TurnRules,
        chronicle: AnyChronicle,
        rulebook: Rulebook,
        codes: Sequence[SealedCode],
    ) -> None:
        self._turns, self._rulebook = turns, rulebook
        course = rulebook.work_out(chronicle)
        # Only a round that the app has kept knows when each of its phases ended.
        self._now = {one.number: turns.now_in(one) for one in course.rounds if one.entries.answers}
        self._held_back = {
            one.number for one in course.rounds if _is_held_back(one.entries, course)
        }
        self.chronicle = self._filed(chronicle, codes) if codes else chronicle
        for entries in (one for one in self.chronicle.rounds if one.answers):
            self.chronicle = with_round(self.chronicle, self._entered(entries))

    def _filed(self, chronicle: AnyChronicle, codes: Sequence[SealedCode]) -> AnyChronicle:
        from battle_assistant.exchange.computer_seals import unseal

        arrivals = Arrivals(self._turns, chronicle, codes, kept_keys(user_folder()))
        unsealed = {code: unseal(*one) for code, one in arrivals.to_unseal.items()}
        return arrivals.filed(chronicle, unsealed).chronicle

    def _entered(self, entries: Round) -> Round:
        for answer in [one for one in entries.answers if one.check_code in entries.accept]:
            entries = with_accepted(entries, answer)
        if entries.round in self._held_back:
            return entries
        return with_due_answers(self._turns, self.chronicle, entries, self._now.get(entries.round))

    def _fates(self, entries: Round) -> dict[Answer, Fate]:
        return fates(self._turns, entries, self._now.get(entries.round))

    def findings(self, course: AnyCourse) -> Iterator[Finding]:
        """None of them tells what a secret order is."""
        for entries in course.chronicle.rounds:
            for answer, fate in self._fates(entries).items():
                if message := PROBLEMS.get(fate):
                    yield self._finding(entries, answer, message, fate in _ONLY_WARNINGS)
                elif fate == "is-due" and not self._is_legal(course, entries, answer):
                    yield self._finding(entries, answer, ILLEGAL, is_warning=False)
                elif fate == "is-due" and entries.secret and answer.basis != basis_of(course).hex():
                    yield self._finding(entries, answer, OUT_OF_DATE, is_warning=True)
            if entries.round in self._held_back and entries.answers and not entries.secret:
                advice = Phrase("Sealed orders count once the round says “secret: no”.")
                fault = Fault(ANSWER, advice, can_allow=False, is_warning=True)
                yield Finding(Spot(entries.round, "secret"), "", fault)

    def _is_legal(self, course: AnyCourse, entries: Round, answer: Answer) -> bool:
        entered = with_due_answers(self._turns, course.chronicle, entries, None)
        reckoning = self._rulebook.work_out(with_round(course.chronicle, entered)).round(
            entries.round
        )
        is_entered = any(
            one.counts for one in entered.answers if one.check_code == answer.check_code
        )
        return is_entered and not self._turns.faults_of(
            reckoning, answer.phase, answer.player or ""
        )

    def _finding(
        self, entries: Round, answer: Answer, message: Wording, is_warning: bool
    ) -> Finding:
        subject = subject_of(self._turns, answer)
        subject = Joined([subject, f"({answer.check_code})" if answer.phase else None], " ")
        return Finding(
            Spot(entries.round, "answers"), subject, Fault(ANSWER, message, False, is_warning)
        )


def _is_held_back(entries: Round, course: AnyCourse) -> bool:
    """A typed round reveals sealed orders only by saying so."""
    is_said = "secret" in entries.model_fields_set or any(one.counts for one in entries.answers)
    return not course.chronicle.is_closed(entries.round) and (entries.secret or not is_said)
