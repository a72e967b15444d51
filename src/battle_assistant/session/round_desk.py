"""The results of one round in a campaign, kept in step with that campaign."""

from pathlib import Path

from battle_assistant.exchange.collecting import Collected
from battle_assistant.exchange.outgoing import OutgoingRound
from battle_assistant.season.course import AnyCourse
from battle_assistant.session.received import Filing
from battle_assistant.session.round_results import Progress, RoundResults
from battle_assistant.wording import Phrase, Refusal


def revealed_round(course: AnyCourse, number: int) -> OutgoingRound:
    if (reckoning := course.round(number)).is_secret:
        raise Refusal(Phrase("The orders are still secret. Reveal them first."))
    return OutgoingRound(course.chronicle, reckoning)


class RoundDesk:
    results: RoundResults

    def __init__(self, home: Path, filing: Filing, number: int) -> None:
        self._home, self._filing, self._number = home, filing, number
        self._checked_by: object = None
        self._rounds: dict[str, int] = {}

    def refresh(self, course: AnyCourse) -> Progress:
        """Checks the results again, if the round has changed in what they are checked against."""
        chronicle, outgoing = course.chronicle, revealed_round(course, self._number)
        self._rounds = chronicle.rounds_of_results()
        former = chronicle.former_names, chronicle.former_players, chronicle.former_places
        if (basis := (outgoing.digest, former)) != self._checked_by:
            results = RoundResults(self._home, self._filing, outgoing.file, self._counted_in)
            yield from results.load()
            self.results, self._checked_by = results, basis

    def _counted_in(self, code: str) -> int | None:
        return self._rounds.get(code)

    def collected(self, course: AnyCourse) -> Collected:
        list(self.refresh(course))
        return Collected(course.season, course.round(self._number), self.results.inbox())
