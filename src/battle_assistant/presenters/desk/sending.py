"""Sending a round: one chat message, or the campaign file."""

from collections.abc import Iterator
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

# In letters. Discord takes no more, and Telegram twice as many.
_SHORTEST_LIMIT = 2000


class SendRound(DeskRoundScreen, kind="send"):
    def __init__(self, editing: Editing, number: int) -> None:
        super().__init__(editing, number)
        self._prepared: tuple[object, OutgoingRound] | None = None

    @property
    def _round(self) -> OutgoingRound:
        if not (self._prepared and self._prepared[0] is self.chronicle):
            self._prepared = self.chronicle, revealed_round(self.course, self.number)
        return self._prepared[1]

    def content(self) -> Page:
        main = replace(self._copy_button(), id="next", key="n", kind="main")
        if self.app.host.can_share:
            send = main_button(_("Send the message"), self._share, "share")
            main = replace(send, errand=text_errand(self._message, shares=True))
        subtitle = say(self._round.file.title)
        return Page(_("Send the round"), subtitle=subtitle, body=[*self._body()], bar=[main])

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
        yield Group("ways", ways, "tiles", 25)

    def _copy_button(self) -> Button:
        label, errand = _("Copy the message"), text_errand(self._message)
        return Button("copy", label, self._copy, key="c", icon="copy", errand=errand)

    def _advice(self) -> str:
        try:
            length = len(self._message())
        except Refusal as refusal:
            return say(refusal.reason)
        if length > _SHORTEST_LIMIT:
            return _(
                "The message has {count} letters. If your chat cuts it, send the file.",
                count=length,
            )
        return _("The message holds the whole round.")

    def _message(self) -> str:
        """The code comes last, where nothing that a chat adds can run into it."""
        campaign, code = self._round.file, self._round.code
        how = _(
            "Copy this whole message. In Battle Assistant, tap your campaign or “Campaign file”, "
            "then “Paste”."
        )
        if address := self.app.host.address:
            # On iOS, an app on the home screen keeps its own data, and links open in the browser.
            lead = _("Open the link and tap your battle. If the app is on your home screen:")
            how, code = f"{lead} {how}", f"{address}#{code}"
        battles = chat_lines(campaign.pairings, self.reckoning.entries.deadline)
        return "\n".join([say(campaign.title), *battles, "", how, code])

    @property
    def _stem(self) -> str:
        return file_stem(self._round.file.name, f"R{self.number}")

    def _file(self) -> Parcel:
        return Parcel(f"{self._stem}.yaml", self._round.text.encode())

    async def _share(self) -> None:
        if receipt := await self.app.host.share_text(self.app, self._message()):
            self.editing.note_sent(self.number)
            self.app.tell(receipt.told)

    async def _copy(self) -> None:
        await copy_for_chat(self.app, self._message(), f"{self._stem}.txt")
        self.editing.note_sent(self.number)

    async def _hand_over(self) -> None:
        if receipt := await self.app.host.hand_over(self.app, self._file()):
            self.editing.note_sent(self.number)
            self.app.tell(receipt.told)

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
