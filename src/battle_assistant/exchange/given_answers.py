"""The sealed answers that `season --results` is given, each taken into its round."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from battle_assistant.exchange.answering import (
    ILLEGAL,
    OUT_OF_DATE,
    PROBLEMS,
    illegal_among,
    subject_of,
    with_due_answers,
)
from battle_assistant.exchange.arrivals import Arrivals, has_missed_its_phase
from battle_assistant.exchange.chat.sealed_codes import SealedCode, find_sealed_codes
from battle_assistant.exchange.turn_messages import basis_of, campaign_tags, message_in
from battle_assistant.files.chat_exports import words_in
from battle_assistant.files.folders import user_folder
from battle_assistant.files.parcels import Text, pieces_in
from battle_assistant.files.walking import Delivery
from battle_assistant.rulebooks.campaigns import Rulebook
from battle_assistant.season.chronicle import AnyChronicle, Round, SealedAnswer
from battle_assistant.season.course import AnyCourse
from battle_assistant.season.edits import with_round
from battle_assistant.season.fates import HOLDING, alike, fates, with_accepted
from battle_assistant.season.findings import ANSWER, Fault, Finding, Spot
from battle_assistant.season.turns import TurnRules
from battle_assistant.storage.keys import kept_keys
from battle_assistant.wording import Joined, Phrase, Refusal, Wording

# A chat holds these as a matter of course.
_ONLY_WARNINGS = ("foreign", "overruled", "late")


class GivenCodes:
    """The sealed codes in some files. One that follows a later phase's message is late."""

    def __init__(self, chronicle: AnyChronicle, files: Sequence[Delivery]) -> None:
        self._campaign = campaign_tags(chronicle)
        self.codes, self._in_time = list[SealedCode](), set[str]()
        # The same files, of which one with such a code need not hold a result.
        self.files = [replace(one, named=False) if self._search(one) else one for one in files]

    def _search(self, delivery: Delivery) -> bool:
        before = len(self.codes)
        # The search for results says what cannot be read.
        with suppress(OSError), delivery.path.open("rb") as file:
            for piece in () if delivery.hidden else pieces_in(file, delivery.path.name):
                if isinstance(piece, Text):
                    self._read(words_in(piece.text))
        return len(self.codes) > before

    def _read(self, chat: str) -> None:
        self.codes += find_sealed_codes(chat)
        moment = 0, 0
        for stretch in re.split("(?=BR2-7)", chat):
            if codes := find_sealed_codes(stretch):
                moment = self._moment_of(stretch) or moment
            on_time = (one for one in codes if one.heading and one.heading[:2] >= moment)
            self._in_time |= {one.check_code for one in on_time}

    def _moment_of(self, text: str) -> tuple[int, int] | None:
        """The round and phase of the campaign's message with which a text begins, if any."""
        with suppress(Refusal):
            if (message := message_in(text, "")) and message.campaign in self._campaign:
                return message.moment
        return None

    def is_late(self, code: SealedCode) -> bool:
        return code.check_code not in self._in_time


class GivenAnswers:
    """Enters the given codes in a season. `chronicle` then has the answers that count."""

    def __init__(
        self, turns: TurnRules, chronicle: AnyChronicle, rulebook: Rulebook, given: GivenCodes
    ) -> None:
        self._turns, self._rulebook = turns, rulebook
        self._held_back = {one.round for one in chronicle.rounds if _is_held_back(chronicle, one)}
        self.chronicle = self._filed(chronicle, given) if given.codes else chronicle
        for entries in (one for one in self.chronicle.rounds if one.answers):
            self.chronicle = with_round(self.chronicle, self._entered(entries))

    def _filed(self, chronicle: AnyChronicle, given: GivenCodes) -> AnyChronicle:
        from battle_assistant.exchange.computer_seals import unseal

        as_filed = self._rulebook.work_out(chronicle)

        def is_late(code: SealedCode) -> bool:
            # Only a round that the app has played says which of its phases are over.
            answers = chronicle.round(code.heading.round).answers if code.heading else ()
            is_apps = any(one.counts for one in answers)
            return given.is_late(code) or (is_apps and has_missed_its_phase(as_filed, code))

        arrivals = Arrivals(self._turns, chronicle, given.codes, kept_keys(user_folder()), is_late)
        unsealed = {code: unseal(*one) for code, one in arrivals.to_unseal.items()}
        return arrivals.filed(chronicle, unsealed).chronicle

    def _entered(self, entries: Round) -> Round:
        for answer in [one for one in entries.answers if one.check_code in entries.accept]:
            entries = with_accepted(entries, answer)
        if entries.round in self._held_back:
            return entries
        return with_due_answers(self._turns, self.chronicle, entries, None)

    def findings(self, course: AnyCourse) -> Iterator[Finding]:
        """What the GM should know about the codes. No finding tells what a secret order is."""
        for entries in course.chronicle.rounds[: len(course.rounds)]:
            found = fates(self._turns, entries, None).items()
            due = [answer for answer, fate in found if fate == "is-due"]
            illegal = self._illegal(course, entries, due)
            for answer, fate in found:
                if message := PROBLEMS.get(fate):
                    yield self._finding(entries, answer, message, fate in _ONLY_WARNINGS)
                elif answer in illegal:
                    yield self._finding(entries, answer, ILLEGAL, is_warning=False)
                elif fate == "is-due" and entries.secret and answer.basis != basis_of(course).hex():
                    yield self._finding(entries, answer, OUT_OF_DATE, is_warning=True)
                elif fate in HOLDING and len(alike(entries, answer)) > 1:
                    changed = Phrase("The player has sent several codes, and this one counts.")
                    yield self._finding(entries, answer, changed, is_warning=True)
            if entries.round in self._held_back and entries.answers and not entries.secret:
                advice = Phrase("Sealed orders count once the round says “secret: no”.")
                fault = Fault(ANSWER, advice, can_allow=False, is_warning=True)
                yield Finding(Spot(entries.round, "secret"), "", fault)

    def _illegal(
        self, course: AnyCourse, entries: Round, due: Sequence[SealedAnswer]
    ) -> list[SealedAnswer]:
        if not due:
            return []
        entered = with_due_answers(self._turns, course.chronicle, entries, None)
        tried = self._rulebook.work_out(with_round(course.chronicle, entered))
        if entries.round > tried.rounds[-1].number:
            return []
        return illegal_among(self._turns, tried.round(entries.round), due)

    def _finding(
        self, entries: Round, answer: SealedAnswer, message: Wording, is_warning: bool
    ) -> Finding:
        subject = subject_of(self._turns, answer)
        subject = Joined([subject, f"({answer.check_code})" if answer.phase else None], " ")
        return Finding(
            Spot(entries.round, "answers"), subject, Fault(ANSWER, message, False, is_warning)
        )


def _is_held_back(chronicle: AnyChronicle, entries: Round) -> bool:
    """Whether a round's sealed orders stay sealed. A typed one reveals them only by saying so."""
    is_said = "secret" in entries.model_fields_set or any(one.counts for one in entries.answers)
    return not chronicle.is_closed(entries.round) and (entries.secret or not is_said)
