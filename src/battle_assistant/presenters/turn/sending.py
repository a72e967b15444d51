"""A player's sealed code on its way to the GM."""

from battle_assistant.exchange.chat.sealed_codes import check_code_of
from battle_assistant.files.writing import file_stem
from battle_assistant.presenters.across_the_table import qr_button
from battle_assistant.presenters.errands import Parcel
from battle_assistant.presenters.handing import (
    copy_for_chat,
    other_ways,
    sending_bar,
    sent_button,
    text_errand,
)
from battle_assistant.presenters.navigator import Navigator, Presenter
from battle_assistant.presenters.parts import Button, Page, Part, Text
from battle_assistant.presenters.patterns import as_main, main_button, welcome
from battle_assistant.session.open_turn import OpenTurn
from battle_assistant.text.language import _


class SendAnswer(Presenter[bool]):
    """The screen that sends a sealed code. It closes with True once the code has gone."""

    def __init__(self, app: Navigator, turn: OpenTurn, code: str) -> None:
        super().__init__(app)
        self._turn, self._code, self._caption = turn, code, turn.message.caption(turn.player)
        self._file = Parcel(f"{file_stem(self._caption)}.txt", self._text().encode())
        self._may_be_sent = False

    def _text(self) -> str:
        return f"{self._caption}\n{self._code}"

    def page(self) -> Page:
        points = {
            "locked": _(
                "Only your GM's device can open the code, so it may go into the group's chat."
            ),
            "correct": _("You can change your mind until the GM goes on. Your later code counts."),
        }
        copy = Button(
            "copy",
            _("Copy the code"),
            self._copy,
            key="c",
            icon="copy",
            errand=text_errand(self._text),
        )
        ways = [
            qr_button(self.app, self._caption, lambda: (self._code, self._file), self._has_gone)
        ]
        send, sent = as_main(copy), sent_button(self._has_gone)
        if self.app.host.can_share:
            errand = text_errand(self._text, shares=True)
            ways.insert(0, copy)
            send = main_button(_("Send the code"), self._share, "share", errand=errand)
        bar = sending_bar(send, sent, may_be_sent=self._may_be_sent)
        if not self._may_be_sent:
            # A page that slept behind the chat may have started afresh.
            ways.append(sent)
        check_code = check_code_of(self._code)
        body: list[Part] = [
            welcome(_("It is sealed"), points),
            Text("check-code", _("Check code: {code}", code=check_code), icon="check-code"),
            *other_ways(ways),
        ]
        return Page(_("Send it to the GM"), subtitle=self._caption, body=body, bar=bar)

    async def _share(self) -> None:
        if receipt := await self.app.host.share_text(self.app, self._text()):
            self._may_be_sent = True
            if receipt.is_certain:
                self._has_gone()
            self.app.tell(receipt.told)

    async def _copy(self) -> None:
        await copy_for_chat(self.app, self._text(), self._file.name)
        self._has_gone()

    def _has_gone(self) -> None:
        self._turn.note_sent()
        self.close(True)
