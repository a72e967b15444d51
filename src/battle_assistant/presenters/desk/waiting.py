"""A phase in which the GM waits for the players' sealed answers."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, lru_cache

from battle_assistant.exchange.chat.sealed_codes import SealedCode, find_sealed_codes
from battle_assistant.exchange.turn_messages import basis_of
from battle_assistant.files.parcels import texts_in
from battle_assistant.presenters.across_the_table import scan_button
from battle_assistant.presenters.desk.answers import fates_in, take_codes, turns_in, with_answers
from battle_assistant.presenters.desk.hub import Work
from battle_assistant.presenters.desk.screen import DeskScreen
from battle_assistant.presenters.desk.sending import SendRound
from battle_assistant.presenters.errands import PASTE, PICK_SEVERAL
from battle_assistant.presenters.handing import copy_button
from battle_assistant.presenters.parts import Button, Group
from battle_assistant.presenters.pasting import take_paste
from battle_assistant.season.answers import HOLDING, Fate
from battle_assistant.season.chronicle import Answer
from battle_assistant.season.course import AnyCourse
from battle_assistant.season.reckoning import AnyReckoning
from battle_assistant.session.open_campaign import OpenCampaign
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, Phrase, Refusal, Wording

_IN_SHORT: dict[Fate, Wording] = {
    "rival": Phrase("Two devices"),
    "overruled": Phrase("Entered, and a code"),
    "damaged": Phrase("Damaged code"),
    "other-key": Phrase("Wrong key"),
}


@lru_cache(maxsize=2)
def _if_revealed(campaign: OpenCampaign, course: AnyCourse) -> AnyReckoning:
    """The open round with the answers that are still sealed. Only its verdicts may be shown."""
    reckoning: AnyReckoning = campaign.course_of(with_answers(course, revealing=True)).rounds[-1]
    return reckoning


def _codes_in(*texts: str) -> list[SealedCode]:
    if codes := [code for one in texts for code in find_sealed_codes(one)]:
        return codes
    raise Refusal(Phrase("There is no sealed code in this text. Such a code begins with BS1-."))


class Waiting:
    """For one of the campaign's rounds, of which only the open one waits for anybody."""

    def __init__(self, screen: DeskScreen, reckoning: AnyReckoning) -> None:
        self._screen, self._editing, self._reckoning = screen, screen.editing, reckoning
        self._turns, self._number = turns_in(screen.course), reckoning.number
        self._phase = self._turns.phase_of(reckoning)
        self.asked = () if reckoning.is_closed else self._turns.asked(reckoning)
        found = fates_in(screen.course).get(self._number, {}).items()
        self._fates = {one: fate for one, fate in found if one.phase == self._phase}

    @property
    def is_by_phone(self) -> bool:
        """A group is taken to play as it has so far, and a new one with its phones."""
        entries, course = self._reckoning.entries, self._screen.course
        if entries.answers or (self.asked and self._editing.was_sent(self._number)):
            return True
        if not self._reckoning.is_secret or any(map(self._is_entered, self.asked)):
            return False
        earlier = [one.entries for one in course.rounds[:-1] if one.number]
        return not earlier or bool(earlier[-1].answers)

    def _is_entered(self, player: str) -> bool:
        return self._turns.answer_in(self._reckoning.entries, self._phase, player) is not None

    def code_of(self, player: str) -> Answer | None:
        """The one that holds."""
        own = (one for one, fate in self._fates.items() if fate in HOLDING)
        return next((one for one in own if one.player == player), None)

    @cached_property
    def missing(self) -> list[str]:
        return [one for one in self.asked if not (self.code_of(one) or self._is_entered(one))]

    @cached_property
    def illegal(self) -> list[str]:
        """Whose code breaks a rule."""
        if not (codes := [*filter(None, map(self.code_of, self.asked))]):
            return []
        tried = _if_revealed(self._editing.campaign, self._screen.course)
        entered = {one.check_code for one in tried.entries.answers if one.counts}
        return [
            one.player
            for one in codes
            if one.player
            if one.check_code not in entered
            or self._turns.faults_of(tried, self._phase, one.player)
        ]

    @cached_property
    def out_of_date(self) -> list[str]:
        codes = filter(None, map(self.code_of, self.asked))
        return [
            o.player for o in codes if o.player and o.basis != basis_of(self._screen.course).hex()
        ]

    def status_of(self, player: str) -> tuple[Wording, str] | None:
        """In a word or two, with an icon. None if he has sent nothing."""
        own = (fate for one, fate in self._fates.items() if one.player == player)
        if trouble := next((_IN_SHORT[fate] for fate in own if fate in _IN_SHORT), None):
            return trouble, "warning"
        if player in self.illegal:
            return Phrase("Breaks a rule"), "warning"
        if player in self.out_of_date:
            return Phrase("Legal, but from before your correction"), "warning"
        if not self.code_of(player):
            return None
        return (
            (Phrase("Sealed and legal"), "locked")
            if self._reckoning.is_secret
            else (Phrase("Come in"), "yes")
        )

    def doubts(self) -> Iterator[Wording]:
        """What the GM should know before he ends the phase. It gives no order away."""
        if players := self.illegal:
            yield _(
                "A code breaks a rule, and that part has no effect: {players}.",
                players=Joined(players),
            )
        if players := [o.player or "" for o, fate in self._fates.items() if fate == "rival"]:
            yield _(
                "Two devices have answered, and the first counts: {players}.",
                players=Joined(players),
            )
        if players := self.out_of_date:
            yield _(
                "These have answered before your last correction: {players}.",
                players=Joined(players),
            )

    def work(self, by_hand: Work, finish: Button, lead: Wording, advice: Wording) -> Work:
        """`by_hand` is the phase as the GM enters it all, and `finish` ends the phase.

        `lead` heads it until the message is out, and `advice` says how he enters an answer himself.
        """
        editing, number = self._editing, self._number
        send = Button(
            "send",
            _("Send the round"),
            self._screen.opener(SendRound, number),
            key="v",
            icon="share",
        )
        paste = self.paste_button()
        if not self.asked:
            return by_hand
        if not self.is_by_phone:
            return replace(by_hand, below=[Group("phones", [send, paste], "tiles", 16)])
        name = "finish" if finish.id == "next" else finish.id
        finish = replace(finish, id=name, key="a", kind="plain")
        has_changed = editing.has_changed_since_sent(number)
        first, tools = [*scan_button(self._screen.app, self._take)], [self._file_button()]
        if has_changed or not (editing.was_sent(number) or self._fates):
            headline = _("The round has changed since it went out") if has_changed else lead
            main, other, first, tools = send, finish, [], [paste, *first, *tools]
        elif waiting := [*self.missing, *self.illegal]:
            headline, advice = _("Waiting for {players}", players=Joined(waiting)), ""
            main, other, first = paste, finish, [self._reminder_button(), *first]
            tools.append(send)
        else:
            headline, advice, main, other = _("All have answered"), "", finish, paste
            first, tools = [], [*first, *tools, send]
        tools += [one for one in by_hand.others if one.label != finish.label]
        return Work(
            headline,
            advice,
            by_hand.items,
            replace(main, id="next", key="n", kind="main"),
            [other],
            parts=[Group("at-once", first, "tiles", 16)] if first else [],
            below=[Group("phones", tools, "tiles", 16)],
        )

    def paste_button(self) -> Button:
        return Button(
            "paste", _("Paste the chat"), self._paste, key="e", icon="paste", errand=PASTE
        )

    def _file_button(self) -> Button:
        return Button(
            "files", _("Add files"), self._pick, key="f", icon="file", errand=PICK_SEVERAL
        )

    def _reminder_button(self) -> Button:
        button = copy_button(self._screen.app, _("Copy a reminder"), "reminder", self._reminder)
        return replace(button, id="remind")

    def _reminder(self) -> str:
        when = [self._screen.chronicle.name, _("Round {round}", round=self._number)]
        missing, again = (
            Joined(self.missing),
            Joined(dict.fromkeys([*self.illegal, *self.out_of_date])),
        )
        deadline = self._turns.deadline(self._reckoning)
        lines = [
            Joined([*when, self._turns.phases[self._phase]], " · "),
            _("Still missing: {players}.", players=missing) if missing else None,
            _("Please open the latest message, and send again: {players}.", players=again)
            if again
            else None,
            _("Deadline: {deadline}", deadline=deadline) if deadline else None,
        ]
        return "\n".join(say(one) for one in lines if one)

    async def _paste(self) -> None:
        if text := await take_paste(self._screen.app, _("Paste the chat"), _codes_in):
            await self._take(text)

    async def _take(self, text: str) -> None:
        await take_codes(self._editing, _codes_in(text))

    async def _pick(self) -> None:
        app = self._screen.app
        if files := await app.host.pick_files(app, _("Add files"), several=True):
            texts = (text for one in files for text in texts_in(one.content, one.name))
            await take_codes(self._editing, _codes_in(*texts))
