"""The GM's work while he waits for the players: send the round, paste the chat, end the phase."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from battle_assistant.exchange.chat.sealed_codes import SealedCode, find_sealed_codes
from battle_assistant.files.chat_exports import words_in
from battle_assistant.files.parcels import texts_in
from battle_assistant.presenters.across_the_table import scan_button
from battle_assistant.presenters.desk.hub import Work, awaiting
from battle_assistant.presenters.desk.results import CollectResults
from battle_assistant.presenters.desk.screen import DeskScreen
from battle_assistant.presenters.desk.sending import SendRound
from battle_assistant.presenters.desk.taking_codes import take_codes
from battle_assistant.presenters.desk.waiting import Waiting
from battle_assistant.presenters.errands import PASTE, PICK_SEVERAL
from battle_assistant.presenters.handing import copy_button
from battle_assistant.presenters.parts import Button, Group
from battle_assistant.presenters.pasting import take_paste
from battle_assistant.presenters.patterns import as_main, main_button
from battle_assistant.session.round_desk import round_of_new_result
from battle_assistant.text.language import _
from battle_assistant.wording import Joined, Phrase, Refusal, Wording


def _tiles(name: str, buttons: Sequence[Button]) -> list[Group]:
    return [Group(name, buttons, "tiles", 16)] if buttons else []


class _Chat(NamedTuple):
    """A text with its sealed codes, and the round of a result in it that is new here."""

    text: str
    codes: Sequence[SealedCode]
    round_of_result: int | None


class ByPhone:
    """The work and the buttons with which the GM runs a phase through the group's chat."""

    def __init__(self, screen: DeskScreen, waiting: Waiting) -> None:
        self._screen, self._waiting, self._number = screen, waiting, waiting.number

    def work(
        self, by_hand: Work, finish: Button, lead: Wording, advice: Wording, *more: Button
    ) -> Work:
        """The GM's work in a phase that the players may answer by phone.

        `by_hand` is the phase as the GM enters it all, and `finish` ends it. `lead` and `advice`
        head it until the message is out, and `more` are further tools.
        """
        editing, waiting, items = self._screen.editing, self._waiting, by_hand.items
        send, paste = self.send_button(), self.paste_button()
        if not waiting.asked:
            return by_hand
        if not waiting.is_by_phone:
            return replace(by_hand, below=_tiles("phones", [send, paste]))
        scan = [*scan_button(self._screen.app, lambda text: self._take(self._search(text)))]
        files = self._files_button()
        has_changed = editing.has_changed_since_sent(self._number)
        if has_changed or not (editing.was_sent(self._number) or waiting.has_codes):
            headline = _("The round has changed since it went out") if has_changed else lead
            below = _tiles("phones", [paste, *scan, files, *more])
            return Work(headline, advice, items, as_main(send), [finish], below=below)
        if players := dict.fromkeys([*waiting.missing, *waiting.to_send_again]):
            headline = _("Waiting for {players}", players=Joined(players))
            remind = copy_button(
                self._screen.app, _("Copy a reminder"), "reminder", waiting.reminder
            )
            first = _tiles("at-once", [replace(remind, id="remind"), *scan])
            below = _tiles("phones", [files, send, *more])
            return Work(headline, "", items, as_main(paste), [finish], first, below)
        below = _tiles("phones", [*scan, files, send, *more])
        return Work(_("All have answered"), "", items, as_main(finish), [paste], below=below)

    def awaiting_results(self, items: Sequence[Button], *more: Button) -> Work:
        """The work while battles are fought. `items` are those, and `more` further steps."""
        screen, send, collect = self._screen, self.send_button(), self.collect_button()
        advice = _("For a result from paper, tap its battle.")
        headline, is_out = awaiting(screen.editing, screen.course.round(self._number))
        if is_out and self._waiting.is_by_phone:
            paste = main_button(_("Paste the chat"), self._paste_results, "paste", errand=PASTE)
            others = [*more, *scan_button(screen.app, self._take_results)]
            return Work(
                headline, advice, items, paste, others, below=_tiles("phones", [collect, send])
            )
        if is_out:
            return Work(headline, advice, items, as_main(collect), [send, *more])
        # The round may have gone out from another device.
        return Work(headline, advice, items, as_main(send), [collect, *more])

    async def _paste_results(self) -> None:
        app = self._screen.app
        if text := await app.host.paste(app, _("Paste the chat")):
            await self._take_results(text)

    async def _take_results(self, text: str) -> None:
        self._screen.app.open(CollectResults(self._screen.editing, self._number, given=text))

    def collect_button(self) -> Button:
        show = self._screen.opener(CollectResults, self._number)
        return Button("collect", _("Collect results"), show, key="e", icon="received")

    def send_button(self) -> Button:
        show = self._screen.opener(SendRound, self._number)
        return Button("send", _("Send the round"), show, key="v", icon="share")

    def paste_button(self) -> Button:
        return Button(
            "paste", _("Paste the chat"), self._paste, key="e", icon="paste", errand=PASTE
        )

    def _files_button(self) -> Button:
        return Button(
            "files", _("Add files"), self._pick, key="f", icon="file", errand=PICK_SEVERAL
        )

    def _search(self, text: str) -> _Chat:
        screen = self._screen
        number = round_of_new_result(screen.app.home, screen.course, text)
        if not ((codes := find_sealed_codes(text)) or number):
            raise Refusal(
                Phrase("There is no sealed code in this text. Such a code begins with BS1-.")
            )
        return _Chat(text, codes, number)

    async def _paste(self) -> None:
        search = cache(self._search)
        if text := await take_paste(self._screen.app, _("Paste the chat"), search):
            await self._take(search(text))

    async def _pick(self) -> None:
        app = self._screen.app
        if files := await app.host.pick_files(app, _("Add files"), several=True):
            texts = (words_in(text) for one in files for text in texts_in(one.content, one.name))
            await self._take(self._search("\n".join(texts)))

    async def _take(self, chat: _Chat) -> None:
        """Files the codes. With a late result, its round's results open and take all of it."""
        editing = self._screen.editing
        if chat.round_of_result:
            editing.app.open(CollectResults(editing, chat.round_of_result, given=chat.text))
        else:
            await take_codes(editing, chat.codes)
