"""The results that have come for one round of a campaign, set against what it has recorded."""

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property

from battle_assistant.exchange.round_report.counting import Problem, count
from battle_assistant.exchange.round_report.entries import ListedResult, without_copies
from battle_assistant.exchange.round_report.inbox import Inbox
from battle_assistant.exchange.round_report.report import Report, report_on
from battle_assistant.season.battles import BattleId, Outcome
from battle_assistant.season.chronicle import Round
from battle_assistant.season.course import AnySeason
from battle_assistant.season.reckoning import AnyReckoning
from battle_assistant.season.results import Arrival, fate_of, with_results
from battle_assistant.wording import Joined, Phrase, Wording

_RIVALRIES = ("conflict", "probably-one-battle")


class Collected:
    """One round's results, for the screens and the commands alike. It changes nothing itself."""

    def __init__(self, season: AnySeason, reckoning: AnyReckoning, inbox: Inbox) -> None:
        self._season, self._reckoning = season, reckoning
        self._inbox = inbox.judged(reckoning.entries.accept, reckoning.entries.taken_out)
        self._counted, self._problems = count(self._inbox)
        self._battles = {one.id.key: one for one in reckoning.battles}
        self._recorded = reckoning.outcomes

    def _battle_of(self, entry: ListedResult) -> BattleId | None:
        """The round's battle that a result is about."""
        named, campaign = entry.checked.battle_id, self._inbox.verifier.campaign
        pairing = campaign and campaign.pairing_of(named)
        if known := self._battles.get(pairing.key if pairing else named.key):
            return known.id
        if not self._season.keeps_the_map:
            return named
        # One that the GM has accepted may have one of the two players wrong.
        alike = [
            one.id
            for key, one in self._battles.items()
            if key[2] == named.key[2] and (key[0] == named.key[0] or key[1] == named.key[1])
        ]
        return alike[0] if len(alike) == 1 and entry.accepted else None

    def _known_as(self, battle: BattleId, results: Iterable[ListedResult]) -> BattleId:
        """The battle, or while it has no outcome, the one that has recorded one of these."""
        codes = {one.code for one in results if battle not in self._recorded}
        return next((at for at, one in self._recorded.items() if one.check_code in codes), battle)

    @cached_property
    def arrivals(self) -> dict[ListedResult, Arrival]:
        outcome_of = self._season.outcome_model.of_result
        return {
            entry: Arrival(
                battle,
                self._known_as(battle, [entry, *entry.replaces, *entry.rivals]),
                outcome_of(entry.checked.essentials.summary, entry.code),
                [earlier.code for earlier in entry.replaces],
            )
            for entry in self._counted
            if (battle := self._battle_of(entry))
        }

    def entries(self, withdrawn: Collection[str] = ()) -> Round:
        """The round with the results that hold. A `withdrawn` one holds only if it still counts."""
        gone = {*withdrawn} - {entry.code for entry in self._counted}
        return with_results(self._reckoning, self.arrivals.values(), gone)

    @cached_property
    def _results(self) -> dict[str, ListedResult]:
        """Those that the rules or the GM vouch for, by check code."""
        every = without_copies(self._inbox.results, self._inbox.verifier.campaign)
        sound = (one for one in every if one.is_sound or one.accepted)
        return {one.code: one for one in (*sound, *self._counted)}

    @cached_property
    def problems(self) -> list[Problem]:
        found = [self._given_the_record(problem) for problem in self._problems]
        return [one for one in (*found, *map(self._held_back, self._counted)) if one]

    def _given_the_record(self, problem: Problem) -> Problem | None:
        """What is left of a problem of the check, as a recorded outcome may have settled it."""
        if problem.pairing:
            return problem if self._battles[problem.pairing.key].is_awaited else None
        if not problem.entries or problem.kind in ("other-round", "other-campaign"):
            return problem
        battle = self._battle_of(first := problem.entries[0]) or first.checked.battle_id
        are_rivals = problem.kind in _RIVALRIES and {*problem.entries}.isdisjoint(self._counted)
        battle = self._known_as(battle, problem.entries if are_rivals else [first])
        if not (recorded := self._recorded.get(battle)):
            return problem
        is_taken_earlier = first.code == recorded.check_code and first not in self._counted
        if are_rivals and recorded.check_code:
            return _rivalry(battle, recorded, [*problem.entries])
        is_settled = not recorded.check_code or (is_taken_earlier and len(problem.entries) == 1)
        return None if is_settled else problem

    def _held_back(self, entry: ListedResult) -> Problem | None:
        """Why a result that has passed the check does not count all the same."""
        if not (arrival := self.arrivals.get(entry)):
            message = Phrase(
                "{battle} is no battle of this round: {result}.",
                battle=entry.checked.battle_id.title,
                result=entry.label,
            )
            return Problem("unpaired", message, [entry])
        battle, recorded = arrival.known_as, self._recorded.get(arrival.known_as)
        match recorded and fate_of(arrival, recorded, self._reckoning):
            case "overruled":
                message = Phrase(
                    "{battle}: the GM's entry holds, but a result has another outcome: {result}.",
                    battle=battle.title,
                    result=entry.label,
                )
                return Problem("overruled", message, [entry])
            case "late-correction":
                message = Phrase(
                    "{battle}: a correction has come after the round was closed: {result}. "
                    "It counts only if the GM accepts it.",
                    battle=battle.title,
                    result=entry.label,
                )
                return Problem("late-correction", message, [entry])
            case "rival" if recorded:
                return _rivalry(battle, recorded, [entry])
        return None

    def table_rulings(self) -> Iterator[Wording]:
        """What the players have settled their own way, in the results that count."""
        for entry, arrival in self.arrivals.items():
            if entry.checked.table_rulings:
                rulings = Joined(entry.checked.table_rulings, " ")
                yield Joined([arrival.battle.title, rulings], ": ")

    @cached_property
    def report(self) -> Report:
        reckoning = self._reckoning
        return report_on(
            self._inbox,
            reckoning.battles,
            self._results,
            reckoning.spoils,
            self.problems,
            checks_the_map=not self._season.keeps_the_map,
        )


def _rivalry(battle: BattleId, recorded: Outcome, results: list[ListedResult]) -> Problem:
    message = Phrase(
        "{battle} has different results. The recorded one holds: {recorded} ({code}). "
        "Another counts only if the GM accepts it: {results}.",
        battle=battle.title,
        recorded=recorded.told(battle),
        code=recorded.check_code,
        results=Joined((one.label for one in results if one.code != recorded.check_code), "; "),
    )
    return Problem("conflict", message, results)
