"""Sending a round: a chat message or two, or the campaign file."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from battle_assistant.battle.panels import Line, Notes
from battle_assistant.battle.questions import Words
from battle_assistant.exchange.outgoing import OutgoingRound
from battle_assistant.files.writing import file_stem
from battle_assistant.presenters.desk.collector import chat_lines
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.prompts import Prompt
from battle_assistant.presenters.desk.screen import DeskRoundScreen
from battle_assistant.presenters.errands import Errand, Parcel
from battle_assistant.presenters.handing import copy_for_chat, text_errand
from battle_assistant.presenters.parts import Button, Group, Page, Panels, Part, Text
from battle_assistant.presenters.patterns import entry, main_button
from battle_assistant.presenters.turn.round import open_round
from battle_assistant.session.campaign_sources import device_tables
from battle_assistant.session.round_desk import revealed_round
from battle_assistant.text.language import _, say
from battle_assistant.wording import Phrase, Refusal

# In bytes. Discord takes 2,000 letters, and Signal cuts a link after 2,048 bytes.
_SHORTEST_LIMIT = 2000


def _fits(message: str) -> bool:
    return len(message.encode()) <= _SHORTEST_LIMIT


class SendRound(DeskRoundScreen, kind="send"):
    def __init__(self, editing: Editing, number: int) -> None:
        super().__init__(editing, number)
        self._prepared: tuple[object, OutgoingRound] | None = None
        # Whether the first of two messages has gone, and whether the whole round may have.
        self._is_half_sent = self._may_be_sent = False

    @property
    def _round(self) -> OutgoingRound:
        if not (self._prepared and self._prepared[0] is self.chronicle):
            self._prepared = self.chronicle, revealed_round(self.course, self.number)
            self._is_half_sent = self._may_be_sent = False
        return self._prepared[1]

    def content(self) -> Page:
        main = replace(self._copy_button(), id="next", key="n", kind="main")
        if self.app.host.can_share:
            labels = _("Send the message"), _("Send message 1 of 2"), _("Send message 2 of 2")
            send = main_button(self._label(*labels), self._share, "share")
            main = replace(send, errand=text_errand(self._message, shares=True))
        bar = [main]
        if self._may_be_sent:
            bar = [replace(main, kind="plain"), replace(self._sent_button(), kind="main")]
        subtitle = say(self._round.file.title)
        return Page(_("Send the round"), subtitle=subtitle, body=[*self._body()], bar=bar)

    def _body(self) -> Iterator[Part]:
        campaign = self._round.file
        lines = [Line(one.title_with_allies) for one in campaign.pairings]
        nothing = Line(_("This round has no pairings. The message holds players and rulings."))
        yield Panels("battles", [Notes(campaign.title, lines or [nothing], icon="battle")], False)
        due = say(self.reckoning.entries.deadline) or _("none")
        yield entry("deadline", _("Deadline"), "", self._ask_deadline, key="d", value=due)
        if campaign.rules.house and not (campaign.has_house_tables or self.reckoning.is_closed):
            detail = _("Results are checked by them, and the players do not have them.")
            label, take = _("Send this device's house tables along"), self._take_tables
            yield entry(
                "tables", label, detail, take, key="t", needs_attention=True, icon="warning"
            )
        yield Text("advice", self._advice(), "aside")
        yield Text("ways-heading", _("Other ways"), "heading")
        errand = Errand("hand-over", self._file)
        ways = [
            Button(
                "file", _("Campaign file"), self._hand_over, key="f", icon="file", errand=errand
            ),
            Button("here", _("Play on this device"), self._play_here, key="p", icon="battle"),
        ]
        if self.app.host.can_share:
            ways.insert(0, self._copy_button())
        # A page that slept behind the chat may have started afresh.
        if self.app.host.can_share and self._is_due and not self._may_be_sent:
            ways.append(self._sent_button())
        if self._is_half_sent:
            ways.append(
                Button("again", _("Back to message 1"), self._start_again, key="a", icon="undo")
            )
        yield Group("ways", ways, "tiles", 25)

    @property
    def _is_due(self) -> bool:
        editing, number = self.editing, self.number
        return not editing.was_sent(number) or editing.has_changed_since_sent(number)

    def _sent_button(self) -> Button:
        return Button("sent", _("I have sent it"), self._note_sent, key="s", icon="yes")

    def _copy_button(self) -> Button:
        label = self._label(
            _("Copy the message"), _("Copy message 1 of 2"), _("Copy message 2 of 2")
        )
        errand = text_errand(self._message)
        return Button("copy", label, self._copy, key="c", icon="copy", errand=errand)

    def _label(self, only: str, first: str, second: str) -> str:
        with suppress(Refusal):
            if len(self._messages()) > 1:
                return second if self._is_half_sent else first
        return only

    def _advice(self) -> str:
        try:
            messages = self._messages()
        except Refusal as refusal:
            return say(refusal.reason)
        if len(messages) == 1:
            return _("The message holds the whole round.")
        if _fits(messages[-1]):
            return _("Some chats would cut one long message, so the round goes as two.")
        return _("The round goes as two messages. If your chat cuts the second, send the file.")

    def _messages(self) -> list[str]:
        """The code comes last, where nothing that a chat adds can run into it."""
        code, address = self._round.code, self.app.host.address
        link = f"{address}#{code}" if address else code
        with_it = _(
            "Copy this whole message. In Battle Assistant, tap your campaign or “Campaign file”, "
            "then “Paste”."
        )
        if _fits(whole := f"{self._announcement(with_it)}\n{link}"):
            return [whole]
        apart = _(
            "Copy the next message. In Battle Assistant, tap your campaign or “Campaign file”, "
            "then “Paste”."
        )
        return [self._announcement(apart), link]

    def _announcement(self, how: str) -> str:
        campaign = self._round.file
        if self.app.host.address:
            # On iOS, an app on the home screen keeps its own data, and links open in the browser.
            lead = _("Open the link and tap your battle. If the app is on your home screen:")
            how = f"{lead} {how}"
        battles = chat_lines(campaign.pairings, self.reckoning.entries.deadline)
        return "\n".join([say(campaign.title), *battles, "", how])

    def _message(self) -> str:
        """The one that is due."""
        return self._messages()[-1 if self._is_half_sent else 0]

    @property
    def _stem(self) -> str:
        return file_stem(self._round.file.name, f"R{self.number}")

    def _file(self) -> Parcel:
        return Parcel(f"{self._stem}.yaml", self._round.text.encode())

    async def _share(self) -> None:
        if receipt := await self.app.host.share_text(self.app, self._message()):
            self._message_has_gone(is_certain=receipt.is_certain)
            self.app.tell(receipt.told)

    async def _copy(self) -> None:
        name = f"{self._stem}-2.txt" if self._is_half_sent else f"{self._stem}.txt"
        await copy_for_chat(self.app, self._message(), name)
        self._message_has_gone(is_certain=True)

    async def _hand_over(self) -> None:
        if receipt := await self.app.host.hand_over(self.app, self._file()):
            self._round_has_gone(is_certain=receipt.is_certain)
            self.app.tell(receipt.told)

    def _message_has_gone(self, *, is_certain: bool) -> None:
        if len(self._messages()) > 1 and not self._is_half_sent:
            self._is_half_sent, self._may_be_sent = True, False
        else:
            self._round_has_gone(is_certain=is_certain)

    def _round_has_gone(self, *, is_certain: bool) -> None:
        self._is_half_sent, self._may_be_sent = False, not is_certain
        if is_certain:
            self.editing.note_sent(self.number)

    def _start_again(self) -> None:
        self._is_half_sent = False

    def _note_sent(self) -> None:
        self._round_has_gone(is_certain=True)
        self.close()

    def _ask_deadline(self) -> None:
        advice = Phrase("In your own words, such as “Sunday, 14 March”.")
        words = Words("deadline", Phrase("Deadline"), self.reckoning.entries.deadline, help=advice)
        self.app.open(Prompt(self.app, words, self._set_deadline))

    async def _set_deadline(self, deadline: str) -> None:
        await self.change_round(Phrase("Deadline changed"), deadline=deadline)

    async def _take_tables(self) -> None:
        tables = device_tables(self.chronicle.system)
        await self.editing.change_term("house_tables", tables, Phrase("House tables changed"))

    async def _play_here(self) -> None:
        await open_round(self.app, self._round.text, self._stem, is_own=True)
