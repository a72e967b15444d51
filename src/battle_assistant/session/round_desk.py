"""The results of one round in a campaign, kept in step with that campaign."""

from pathlib import Path

from battle_assistant.exchange.chat.codes import ChatResult
from battle_assistant.exchange.chat.finding import find_codes
from battle_assistant.exchange.collecting import Collected
from battle_assistant.exchange.outgoing import OutgoingRound
from battle_assistant.exchange.verification.comparing import battle_id_in
from battle_assistant.files.chat_exports import words_in
from battle_assistant.season.course import AnyCourse
from battle_assistant.session.received import Filing, Received
from battle_assistant.session.round_results import Progress, RoundResults
from battle_assistant.wording import Phrase, Refusal


def revealed_round(course: AnyCourse, number: int) -> OutgoingRound:
    if (reckoning := course.round(number)).is_secret:
        raise Refusal(Phrase("The orders are still secret. Reveal them first."))
    return OutgoingRound(course.chronicle, reckoning)


def round_of_new_result(home: Path, course: AnyCourse, chat: str) -> int | None:
    """The round of a result in a chat that is this campaign's, and that no kept file has yet."""
    chronicle, received = course.chronicle, Received(home)
    results = [one for one in find_codes(words_in(chat), "") if isinstance(one, ChatResult)]
    kept = (received.mentions(path) or () for path in (received.paths() if results else ()))
    known = {one.code for mentions in kept for one in mentions} | {*chronicle.rounds_of_results()}
    own = Filing(names=(chronicle.name, *chronicle.former_names))
    revealed = {one.number for one in course.rounds if not one.is_secret}
    new = (
        battle_id_in(o.essentials.setup) for o in results if o.essentials.check_code not in known
    )
    return next((o.round for o in new if own.is_called(o.campaign) and o.round in revealed), None)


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
