"""Who has answered in a round's phase, and whom the GM still waits for."""

from collections.abc import Iterator
from functools import cached_property, lru_cache

from battle_assistant.exchange.answering import illegal_among
from battle_assistant.exchange.turn_messages import basis_of
from battle_assistant.presenters.desk.screen import DeskScreen
from battle_assistant.presenters.desk.taking_codes import (
    fates_in,
    turns_in,
    with_answers,
)
from battle_assistant.season.chronicle import SealedAnswer
from battle_assistant.season.course import AnyCourse
from battle_assistant.season.fates import HOLDING, Fate
from battle_assistant.season.reckoning import AnyReckoning
from battle_assistant.session.open_campaign import OpenCampaign
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Wording

_IN_SHORT: dict[Fate, Wording] = {
    "rival": Phrase("Two devices"),
    "overruled": Phrase("Your entry, not the code"),
    "damaged": Phrase("Damaged code"),
    "other-key": Phrase("Wrong key"),
}


@lru_cache(maxsize=2)
def _if_revealed(campaign: OpenCampaign, course: AnyCourse) -> AnyReckoning:
    """The open round with the answers that are still sealed. Only its verdicts may be shown."""
    reckoning: AnyReckoning = campaign.course_of(with_answers(course, revealing=True)).rounds[-1]
    return reckoning


class Waiting:
    """The state of the players' answers in one round. Only the open round waits for any."""

    def __init__(self, screen: DeskScreen, reckoning: AnyReckoning) -> None:
        self._screen, self._editing, self._reckoning = screen, screen.editing, reckoning
        self._turns, self.number = turns_in(screen.course), reckoning.number
        self._phase = self._turns.phase_of(reckoning)
        self.asked = () if reckoning.is_closed else self._turns.asked(reckoning)
        found = fates_in(screen.course).get(self.number, {}).items()
        self._fates = {one: fate for one, fate in found if one.phase == self._phase}
        self.has_codes = bool(self._fates)

    @property
    def is_by_phone(self) -> bool:
        """Whether the players answer by phone: as they have so far, and a new group does."""
        entries, course = self._reckoning.entries, self._screen.course
        if entries.answers or (self.asked and self._editing.was_sent(self.number)):
            return True
        if not self._reckoning.is_secret or any(map(self._is_entered, self.asked)):
            return False
        earlier = [one.entries for one in course.rounds[:-1] if one.number]
        return not earlier or bool(earlier[-1].answers)

    def _is_entered(self, player: str) -> bool:
        return self._turns.answer_in(self._reckoning.entries, self._phase, player) is not None

    def code_of(self, player: str) -> SealedAnswer | None:
        """The player's code that holds, if he has sent one."""
        own = (one for one, fate in self._fates.items() if fate in HOLDING)
        return next((one for one in own if one.player == player), None)

    @cached_property
    def missing(self) -> list[str]:
        return [one for one in self.asked if not (self.code_of(one) or self._is_entered(one))]

    @cached_property
    def illegal(self) -> list[str]:
        """The players whose code breaks a rule."""
        if not (codes := [*filter(None, map(self.code_of, self.asked))]):
            return []
        tried = _if_revealed(self._editing.campaign, self._screen.course)
        return [one.player for one in illegal_among(self._turns, tried, codes) if one.player]

    @cached_property
    def out_of_date(self) -> list[str]:
        codes = filter(None, map(self.code_of, self.asked))
        return [
            o.player for o in codes if o.player and o.basis != basis_of(self._screen.course).hex()
        ]

    def status_of(self, player: str) -> tuple[Wording, str] | None:
        """How a player's code stands, in a word or two with an icon. None without one."""
        own = (fate for one, fate in self._fates.items() if one.player == player)
        if trouble := next((_IN_SHORT[fate] for fate in own if fate in _IN_SHORT), None):
            return trouble, "warning"
        if player in self.illegal:
            return Phrase("Breaks a rule"), "warning"
        if player in self.out_of_date:
            return Phrase("Legal, but from before your correction"), "warning"
        if not self.code_of(player):
            return None
        if self._reckoning.is_secret:
            return Phrase("Sealed and legal"), "locked"
        return Phrase("Received"), "yes"

    def _with_fate(self, *wanted: Fate) -> list[str]:
        codes = (one for one, fate in self._fates.items() if fate in wanted)
        return [*dict.fromkeys(one.player for one in codes if one.player)]

    @property
    def to_send_again(self) -> list[str]:
        unread = (one for one in self._with_fate("damaged", "other-key") if one not in self.missing)
        return [*dict.fromkeys([*self.illegal, *unread])]

    def still_missing(self) -> Iterator[Wording]:
        if self.is_by_phone and self.missing:
            yield _("Still missing: {players}.", players=Joined(self.missing))

    def doubts(self) -> Iterator[Wording]:
        """What the GM should know before he ends the phase. It gives no order away."""
        if players := Joined(self.illegal):
            yield _(
                "A code breaks a rule, and that part has no effect: {players}.", players=players
            )
        if players := Joined(self._with_fate(*_IN_SHORT)):
            yield _("One of their codes does not count: {players}.", players=players)
        if self._reckoning.is_secret and (players := Joined(self.out_of_date)):
            yield _("These have answered before your last correction: {players}.", players=players)

    def reminder(self) -> str:
        when = [self._screen.chronicle.name, _("Round {round}", round=self.number)]
        lines: list[Wording] = [Joined([*when, self._turns.phases[self._phase]], " · ")]
        lines += self.still_missing()
        if players := Joined(self.to_send_again):
            lines.append(
                _("Please open the latest message, and send again: {players}.", players=players)
            )
        if deadline := self._turns.deadline(self._reckoning):
            lines.append(_("Deadline: {deadline}", deadline=deadline))
        return "\n".join(map(say, lines))
