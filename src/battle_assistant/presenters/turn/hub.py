"""A player's first screen in a campaign: his realm, and the one thing that is due."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial

from battle_assistant.exchange.chat.sealed_codes import check_code_of
from battle_assistant.exchange.gm_files.roster import CampaignFile
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.hub import Hub, Work
from battle_assistant.presenters.desk.screen import DeskScreen
from battle_assistant.presenters.dialogs import confirm
from battle_assistant.presenters.navigator import Bookmark
from battle_assistant.presenters.parts import Button, Page, Part, Strip
from battle_assistant.presenters.patterns import as_main, entry, main_button
from battle_assistant.presenters.turn.editing import TurnEditing
from battle_assistant.presenters.turn.messages import Messages, WhoAreYou
from battle_assistant.presenters.turn.pairing import PairingOverview, reopen_pairing
from battle_assistant.season.battles import Fixture
from battle_assistant.session.saved_battles import battles_of
from battle_assistant.storage.followed import TurnCard
from battle_assistant.storage.shelf import Listing
from battle_assistant.text.language import LANGUAGES, _, language, say
from battle_assistant.wording import Joined, Phrase, Refusal, Wording


class TurnHub(Hub):
    """A player's first screen. Each campaign says how he stands, and where he answers."""

    def __init__(self, editing: Editing) -> None:
        super().__init__(editing)
        assert isinstance(editing, TurnEditing)
        self.turn, self.player, self.message = editing.turn, editing.player, editing.turn.message

    def realm_words(self) -> Wording:
        raise NotImplementedError

    def task(self) -> tuple[Wording, Button]:
        """What he is asked for in this phase, and the way to its editor."""
        raise NotImplementedError

    def entries(self) -> Sequence[Wording]:
        """What he has entered so far."""
        raise NotImplementedError

    def further_places(self) -> Iterable[Button]:
        return ()

    @property
    def subtitle(self) -> Wording:
        return Joined([self.chronicle.name, self.player], " · ")

    def notices(self) -> Iterable[Part]:
        return ()

    def framed(self, page: Page) -> Page:
        """The frame without the GM's settings."""
        return DeskScreen.framed(self, page)

    def stage(self) -> tuple[Wording, Strip | None, Work]:
        message = self.message
        phases = [*map(say, message.turns.phases.values())]
        strip = Strip("phases", phases, message.moment[1]) if message.moment[0] else None
        title = Joined([self.round_name(message.moment[0]), phases[message.moment[1]]], " · ")
        return title, strip, self._work()[0]

    def _work(self) -> tuple[Work, bool]:
        """What the player has to do now, and whether anything is due."""
        paste, deadline = Messages(self.app).paste_button(), self.message.deadline or ""
        wait = as_main(replace(paste, label=_("Paste the next message")))
        if self.turn.is_asked:
            return self._answering(wait, deadline)
        due = self._due_battle
        others = [self._battle(at, one) for at, one in enumerate(self._own_battles) if one != due]
        if due:
            play = main_button(_("To the battle"), partial(self._play, due), "battle")
            headline = Phrase("Your battle: {battle}", battle=due.id.title)
            advice = Joined([*due.pairing.who_helps, deadline or None], " · ")
            return Work(headline, advice, others, play), True
        later = _("The GM's next message says how it goes on.")
        return Work(Phrase("Nothing is due from you"), later, others, wait), False

    def _answering(self, wait: Button, deadline: Wording) -> tuple[Work, bool]:
        turn, (headline, edit) = self.turn, self.task()
        lines = [
            entry(f"entered-{at}", one, "", edit.intent) for at, one in enumerate(self.entries())
        ]
        change, send = replace(edit, id="edit", label=_("Change it")), self.editing.final_button()
        assert send
        if turn.is_sent:
            again = replace(send, id="again", label=_("Send it again"), key="a", kind="plain")
            advice = _("Check code: {code}", code=check_code_of(turn.code)) if turn.code else ""
            return Work(
                Phrase("Your code is sent"), advice, lines, wait, [change], below=[again]
            ), False
        if turn.has_sent_any:
            headline = Phrase("Something has changed. Send a new code")
        if not turn.faults and (turn.has_sent_any or (turn.campaign.history and turn.answer)):
            return Work(headline, deadline, lines, send, [change]), True
        why = next((one.message for one in turn.faults), deadline)
        return Work(headline, why, lines, as_main(edit)), True

    @cached_property
    def _file(self) -> CampaignFile:
        return self.message.outgoing.file

    @property
    def _own_battles(self) -> list[Fixture]:
        """The player's battles, once no reaction can change them."""
        reckoning = self.message.reckoning
        battles = () if self.message.turns.asked(reckoning) else reckoning.battles
        return [one for one in battles if self.player in one.pairing.players]

    @property
    def _due_battle(self) -> Fixture | None:
        return next(filter(self._is_to_play, self._own_battles), None)

    def _saves_of(self, battle: Fixture) -> list[Listing]:
        pairing = self._file.pairing_of(battle.id)
        return battles_of(self._file, pairing, self.app.shelf.listings()) if pairing else []

    def _is_to_play(self, battle: Fixture) -> bool:
        return battle.is_awaited and not any(
            o.card and o.card.exported for o in self._saves_of(battle)
        )

    def _battle(self, at: int, battle: Fixture) -> Button:
        cards = (one.card for one in self._saves_of(battle) if one.card)
        status = next((one.status.get(language(), "") for one in cards), None)
        told = battle.outcome.told(battle.id) if battle.outcome else status
        detail = Joined([*battle.pairing.who_helps, told], " · ")
        return entry(
            f"battle-{at}", battle.id.title, detail, partial(self._play, battle), icon="battle"
        )

    def _play(self, battle: Fixture) -> None:
        if pairing := self._file.pairing_of(battle.id):
            self.app.open(PairingOverview(self.app, self._file, pairing))

    def reopen(self, bookmark: Bookmark) -> None:
        if bookmark.kind == "pairing":
            reopen_pairing(self.app, self._file, bookmark)
        else:
            super().reopen(bookmark)

    def places(self) -> Iterator[Button]:
        yield from Messages(self.app).ways()
        yield from self.further_places()
        yield Button("who", _("I am somebody else"), self._choose_again, key="w", icon="player")
        yield Button("forget", _("Put away"), self._forget, key="x", icon="delete")

    def _choose_again(self) -> None:
        self.app.open(WhoAreYou(self.app, self.turn))

    async def _forget(self) -> None:
        detail = _("Your battles stay. The GM's message brings the campaign back.")
        if await confirm(self.app, _("Put this campaign away?"), [detail], _("Put away")):
            self.close()
            self.turn.forget(self.app.home)

    def opened(self) -> None:
        self._note_card()

    def closed(self) -> None:
        self._note_card()

    def _note_card(self) -> None:
        """Stores the home screen's card in advance, as that screen loads no rules."""

        def said(words: Wording) -> dict[str, str]:
            return {code: say(words, code) for code in LANGUAGES}

        # A disk that refuses costs only that line.
        with suppress(Refusal):
            work, is_due = self._work()
            due = Joined([work.headline, self.message.deadline if is_due else None], " · ")
            realm = Joined([self.player, self.realm_words()], " · ")
            card = TurnCard(
                self.chronicle.name, said(self.message.when), said(realm), said(due), is_due
            )
            if battle := self._due_battle:
                pairing, number = battle.pairing, self.message.reckoning.number
                names = pairing.attacker.player, pairing.defender.player, pairing.place
                card = replace(card, battle=[number, *names])
            self.turn.show_as(card)
