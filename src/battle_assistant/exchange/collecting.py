"""Checked results as the outcomes of a season's battles."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from battle_assistant.exchange.outgoing import gm_campaign, season_round_file
from battle_assistant.exchange.round_report.inbox import Delivery, Inbox, deliveries
from battle_assistant.exchange.round_report.report import Report, make_report
from battle_assistant.exchange.verification.verifying import Verifier
from battle_assistant.season.chronicle import Chronicle
from battle_assistant.season.course import Course, Reckoning, work_out
from battle_assistant.season.findings import Fault, Finding, Findings, Spot
from battle_assistant.season.names import Spellings, by_key
from battle_assistant.spelling import name_key
from battle_assistant.systems.mighty_realms.season.decisions import UNPLAYED, RealmsOutcome, Round
from battle_assistant.systems.mighty_realms.season.prices import RealmRules
from battle_assistant.wording import Phrase, Refusal, Wording


def outcome_of(summary: Mapping[str, Any], check_code: str, places: Iterable[str]) -> RealmsOutcome:
    """Its claim is only proposed, in the spelling of `places` if it is one of them."""
    is_played = summary.get("ending") not in UNPLAYED
    stated = {key: summary.get(key) for key in ("winner", "complete_victory", "resource_points")}
    stated |= {
        "ending": None if is_played else summary["ending"],
        "proposed_claim": summary.get("claim") or None,
        "check_code": check_code,
    }
    if stated["winner"]:
        stated["ending"] = None  # A table ruling has named a winner all the same.
    return RealmsOutcome.read(stated, Spellings(places=by_key(places)))


def outcomes_in(report: Report, reckoning: Reckoning) -> dict[str, RealmsOutcome]:
    """By territory, for each battle of the round for which a result counts."""
    battles = {name_key(o.territory.name): o for o in reckoning.battles if not o.is_contested}
    outcomes = {}
    for fought in report.battles:
        battle = battles.get(name_key(fought.occasion.territory))
        # A result that the GM has accepted may have the sides the other way round.
        if not battle or name_key(fought.occasion.defender) == name_key(battle.attacker.player):
            continue
        summary, places = fought.entry.checked.essentials.summary, reckoning.before.territories
        # One that was accepted unchecked may hold anything. The GM then enters it.
        with suppress(Refusal):
            outcomes[battle.territory.name] = outcome_of(summary, fought.entry.code, places)
    return outcomes


def with_outcomes(entries: Round, found: Mapping[str, RealmsOutcome]) -> Round:
    """The GM's own entries win. A corrected result replaces the one that was taken before."""
    outcomes = dict(entries.outcomes)
    for place, outcome in found.items():
        known = outcomes.get(place, RealmsOutcome())
        if not known.is_decided:
            kept = {"claim": known.claim, "owner": known.owner, "allowed": known.allowed}
            outcomes[place] = outcome.model_copy(update=kept)
        elif known.check_code and known.check_code != outcome.check_code:
            outcomes[place] = outcome
    return (
        entries
        if outcomes == entries.outcomes
        else entries.model_copy(update={"outcomes": outcomes})
    )


class _Results:
    """Each is checked against its own round's pairings, which the earlier rounds decide."""

    def __init__(self, chronicle: Chronicle, rules: RealmRules, files: Sequence[Delivery]) -> None:
        self._chronicle, self._rules = chronicle, rules
        self.findings = Findings()
        self.by_round: dict[int | None, dict[Delivery, None]] = defaultdict(dict)
        verifier = Verifier()
        for file in files:
            inbox = Inbox(verifier)
            inbox.add_file(file)
            for fault in (*inbox.unreadable, *inbox.damaged_codes):
                self.note(None, fault.reason)
            for checked in inbox.results:
                self.by_round[self._round_of(checked.occasion.round)][file] = None

    def _round_of(self, stated: int | None) -> int | None:
        """A result that names no round is for the latest."""
        rounds = self._chronicle.rounds
        return rounds[-1].round if stated is None and rounds else stated

    def note(self, number: int | None, message: Wording, *, is_warning: bool = False) -> None:
        fault = Fault("result", message, can_allow=False, is_warning=is_warning)
        self.findings.note(Spot(number, "results"), "", fault)

    def complete(self, reckoning: Reckoning) -> Round:
        number, entries = reckoning.number, reckoning.entries
        if not (number in self.by_round and reckoning.battles) or reckoning.is_secret:
            return entries
        content = season_round_file(self._chronicle, self._rules, reckoning)
        campaign = gm_campaign(self._chronicle, content)
        inbox = Inbox(Verifier(campaign))
        for file in self.by_round.pop(number):
            inbox.add_file(file)
        own = [one for one in inbox.results if self._round_of(one.occasion.round) == number]
        report = make_report(Inbox(inbox.verifier, own).without(entries.taken_out))
        for problem in report.problems:
            # The season has checks of its own for these.
            if problem.kind not in ("missing", "contested-territory", "impossible-claim"):
                self.note(number, problem.message)
        found = outcomes_in(report, reckoning)
        for place, outcome in found.items():
            typed = entries.outcomes.get(place)
            if (
                typed
                and typed.is_decided
                and not typed.check_code
                and typed.winner != outcome.winner
            ):
                message = Phrase(
                    "The result for {place} has another winner. The GM's entry holds.", place=place
                )
                self.note(number, message, is_warning=True)
        return with_outcomes(entries, found)


def work_out_with_results(
    chronicle: Chronicle, rules: RealmRules, paths: Iterable[Path], leaving_out: Iterable[Path]
) -> tuple[Course, list[Finding]]:
    """The course, and what is wrong with the results."""
    results = _Results(chronicle, rules, deliveries(paths, leaving_out, with_hidden=True))
    course = work_out(chronicle, rules, results.complete)
    for number in results.by_round:
        message = Phrase(
            "There are results for round {round}, which has no battles.", round=number or 0
        )
        results.note(None, message, is_warning=True)
    return course, results.findings
