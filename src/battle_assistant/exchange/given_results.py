"""The results that `season --results` is given, each taken into the round that it belongs to."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from battle_assistant.exchange.collecting import Collected
from battle_assistant.exchange.given_answers import GivenAnswers, GivenCodes
from battle_assistant.exchange.outgoing import OutgoingRound
from battle_assistant.exchange.round_report.inbox import Inbox
from battle_assistant.exchange.verification.verifying import Checked, Verifier
from battle_assistant.files.walking import Delivery, deliveries
from battle_assistant.rulebooks.campaigns import Rulebook, season_of
from battle_assistant.season.chronicle import AnyChronicle, Round
from battle_assistant.season.course import AnyCourse
from battle_assistant.season.findings import RESULT, Fault, Finding, Findings, Spot
from battle_assistant.season.reckoning import AnyReckoning
from battle_assistant.wording import Phrase, Wording


def worked_out_with(
    paths: Iterable[Path], season_file: Path, chronicle: AnyChronicle, rulebook: Rulebook
) -> tuple[AnyCourse, list[Finding]]:
    """With the sealed answers and the results in these files, and what is wrong with those."""
    files, turns = deliveries(paths, [season_file], with_hidden=True), season_of(chronicle).turns
    answers = None
    if turns and chronicle.rounds:
        codes = GivenCodes(chronicle, files)
        answers = GivenAnswers(turns, chronicle, rulebook, codes)
        files, chronicle = codes.files, answers.chronicle
    given = GivenResults(chronicle, files)
    course = rulebook.work_out(chronicle, given.complete)
    return course, [*(answers.findings(course) if answers else ()), *given.findings()]


class GivenResults:
    """A round's results are checked when its turn comes, as earlier ones decide its battles."""

    def __init__(self, chronicle: AnyChronicle, files: Iterable[Delivery]) -> None:
        self._chronicle, self._findings = chronicle, Findings()
        self._files: dict[int, dict[Delivery, None]] = defaultdict(dict)
        self._checked: set[int] = set()
        self._known, verifier = chronicle.rounds_of_results(), Verifier()
        for file in files:
            inbox = Inbox(verifier)
            inbox.add_file(file)
            for fault in (*inbox.unreadable, *inbox.damaged_codes):
                self._note(None, fault.reason)
            for checked in inbox.results:
                self._files[self._round_of(checked)][file] = None

    def _round_of(self, checked: Checked) -> int:
        """The round that knows a result already, or else the one it names, or else the latest."""
        named = self._known.get(checked.essentials.check_code, checked.battle_id.round)
        return self._chronicle.latest_round if named is None else named

    def _note(self, number: int | None, message: Wording, *, is_warning: bool = False) -> None:
        fault = Fault(RESULT, message, can_allow=False, is_warning=is_warning)
        self._findings.note(Spot(number, "results"), "", fault)

    def complete(self, reckoning: AnyReckoning) -> Round:
        number, season = reckoning.number, season_of(self._chronicle)
        entries: Round = reckoning.entries
        has_battles = reckoning.battles if season.keeps_the_map else reckoning.players
        if number not in self._files or reckoning.is_secret or not has_battles:
            return entries
        inbox = Inbox(Verifier(OutgoingRound(self._chronicle, reckoning).file))
        # Where one battle brings about the next, a round is checked again, and the last word holds.
        self._checked.add(number)
        self._findings[:] = [one for one in self._findings if one.spot.round != number]
        for file in self._files[number]:
            inbox.add_file(file)
        own = [one for one in inbox.results if self._round_of(one) == number]
        if reckoning.is_cut_short:
            # The result of a battle that is still to come must be no rival to these.
            known = {one.id.key for one in reckoning.battles}
            own = [one for one in own if one.battle_id.key in known] or own
        collected = Collected(season, reckoning, Inbox(inbox.verifier, own))
        # The round itself says what it misses.
        for problem in (one for one in collected.problems if not one.pairing):
            self._note(number, problem.message, is_warning=problem.kind == "overruled")
        for rulings in collected.table_rulings():
            self._note(number, rulings, is_warning=True)
        return collected.entries()

    def findings(self) -> list[Finding]:
        """What is wrong with the results, once every round has had its turn."""
        for number in (one for one in self._files if one not in self._checked):
            message = Phrase(
                "There are results for round {round}, which has no battles.", round=number
            )
            self._note(None, message, is_warning=True)
        return self._findings
