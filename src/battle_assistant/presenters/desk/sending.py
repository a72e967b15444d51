"""Sending a round: a chat message or two, or the campaign file."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from battle_assistant.battle.panels import Line, Notes
from battle_assistant.battle.questions import Words
from battle_assistant.presenters.across_the_table import qr_button
from battle_assistant.presenters.desk.dispatches import Dispatch, dispatch_of
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.forms import forms_of
from battle_assistant.presenters.desk.private_messages import private_button
from battle_assistant.presenters.desk.prompts import Prompt
from battle_assistant.presenters.desk.screen import DeskRoundScreen
from battle_assistant.presenters.errands import Errand, Parcel
from battle_assistant.presenters.handing import (
    copy_for_chat,
    other_ways,
    sending_bar,
    sent_button,
    text_errand,
)
from battle_assistant.presenters.kept_round import open_round
from battle_assistant.presenters.parts import Button, Page, Panels, Part, Text
from battle_assistant.presenters.patterns import as_main, entry, main_button
from battle_assistant.session.campaign_sources import device_tables
from battle_assistant.storage.keys import keep_key, kept_keys
from battle_assistant.text.language import _, language, say
from battle_assistant.wording import Phrase, Refusal


class SendRound(DeskRoundScreen, kind="send"):
    # The message has none.
    has_secret = False

    def __init__(self, editing: Editing, number: int) -> None:
        super().__init__(editing, number)
        self._prepared: tuple[object, Dispatch] | None = None
        # Whether the first of two messages has gone, and whether the whole round may have.
        self._is_half_sent = self._may_be_sent = False

    @property
    def _needs_a_key(self) -> bool:
        has_turns = self.course.season.turns and not self.reckoning.is_closed
        return bool(has_turns) and not self._prepared and not kept_keys(self.app.home)

    async def opened(self) -> None:
        if self._needs_a_key:
            keep_key(self.app.home, await self.app.host.new_key())

    @property
    def _dispatch(self) -> Dispatch:
        if not (self._prepared and self._prepared[0] == (self.course, language())):
            self._prepared = (
                (self.course, language()),
                dispatch_of(self.app, self.course, self.number),
            )
            self._is_half_sent = self._may_be_sent = False
        return self._prepared[1]

    def content(self) -> Page:
        if self._needs_a_key:
            return Page(_("Send the round"), view="waiting")
        main = as_main(self._copy_button())
        if self.app.host.can_share:
            labels = _("Send the message"), _("Send message 1 of 2"), _("Send message 2 of 2")
            send = main_button(self._label(*labels), self._share, "share")
            main = replace(send, errand=text_errand(self._message, shares=True))
        if self._dispatch.needs_a_file:
            main = as_main(self._message_file_button())
        bar = sending_bar(main, sent_button(self._note_sent), may_be_sent=self._may_be_sent)
        subtitle = say(self._dispatch.title)
        return Page(_("Send the round"), subtitle=subtitle, body=[*self._body()], bar=bar)

    def _body(self) -> Iterator[Part]:
        dispatch, campaign = self._dispatch, self._dispatch.round.file
        notes = Notes(dispatch.title, [*map(Line, dispatch.summary)], icon="battle")
        yield Panels("battles", [notes], False)
        due = say(dispatch.deadline) or _("none")
        yield entry("deadline", _("Deadline"), "", self._ask_deadline, key="d", value=due)
        if campaign.rules.house and not (campaign.has_house_tables or self.reckoning.is_closed):
            detail = _("Results are checked by them, and the players do not have them.")
            label, take = _("Send this device's house tables along"), self._take_tables
            yield entry(
                "tables", label, detail, take, key="t", needs_attention=True, icon="warning"
            )
        yield Text("advice", dispatch.advice, "aside")
        yield from other_ways([*self._ways()])

    def _ways(self) -> Iterator[Button]:
        dispatch, app = self._dispatch, self.app
        if app.host.can_share or dispatch.needs_a_file:
            yield self._copy_button()
        has_pairings = dispatch.round.file.pairings or not dispatch.is_a_turn
        if dispatch.is_a_turn and not dispatch.needs_a_file:
            yield self._message_file_button()
        if has_pairings:
            yield self._file_button("file", _("Campaign file"), "f", dispatch.campaign_file)
        scanned = partial(self._round_has_gone, is_certain=True)
        yield qr_button(app, say(dispatch.title), lambda: (dispatch.code, dispatch.file), scanned)
        if dispatch.is_a_turn:
            yield from private_button(self, self.number - 1)
        yield from forms_of(self.editing).attachments(self)
        if has_pairings:
            yield Button("here", _("Play on this device"), self._play_here, key="p", icon="battle")
        # A page that slept behind the chat may have started afresh.
        if app.host.can_share and self._is_due and not self._may_be_sent:
            yield sent_button(self._note_sent)
        if self._is_half_sent:
            yield Button("again", _("Back to message 1"), self._start_again, key="a", icon="undo")

    def _message_file_button(self) -> Button:
        return self._file_button("as-file", _("As a file"), "m", lambda: self._dispatch.file)

    def _file_button(self, name: str, label: str, key: str, file: Callable[[], Parcel]) -> Button:
        hand_over, errand = partial(self._hand_over, file), Errand("hand-over", file)
        return Button(name, label, hand_over, key=key, icon="file", errand=errand)

    @property
    def _is_due(self) -> bool:
        editing, number = self.editing, self.number
        return not editing.was_sent(number) or editing.has_changed_since_sent(number)

    def _copy_button(self) -> Button:
        label = self._label(
            _("Copy the message"), _("Copy message 1 of 2"), _("Copy message 2 of 2")
        )
        errand = text_errand(self._message)
        return Button("copy", label, self._copy, key="c", icon="copy", errand=errand)

    def _label(self, only: str, first: str, second: str) -> str:
        with suppress(Refusal):
            if len(self._dispatch.messages) > 1:
                return second if self._is_half_sent else first
        return only

    def _message(self) -> str:
        """The message that is to go next."""
        return self._dispatch.messages[-1 if self._is_half_sent else 0]

    async def _share(self) -> None:
        if receipt := await self.app.host.share_text(self.app, self._message()):
            self._message_has_gone(is_certain=receipt.is_certain)
            self.app.tell(receipt.told)

    async def _copy(self) -> None:
        name = (
            f"{self._dispatch.stem}-2.txt" if self._is_half_sent else f"{self._dispatch.stem}.txt"
        )
        await copy_for_chat(self.app, self._message(), name)
        self._message_has_gone(is_certain=True)

    async def _hand_over(self, file: Callable[[], Parcel]) -> None:
        if receipt := await self.app.host.hand_over(self.app, file()):
            self._round_has_gone(is_certain=receipt.is_certain)
            self.app.tell(receipt.told)

    def _message_has_gone(self, *, is_certain: bool) -> None:
        if len(self._dispatch.messages) > 1 and not self._is_half_sent:
            self._is_half_sent, self._may_be_sent = True, False
        else:
            self._round_has_gone(is_certain=is_certain)

    def _round_has_gone(self, *, is_certain: bool) -> None:
        """Notes the round as sent. A turn always is, as the players' silence shows a loss."""
        self._is_half_sent, self._may_be_sent = False, not is_certain
        if is_certain or self._dispatch.is_a_turn:
            self.editing.note_sent(self.number)
        if self._dispatch.is_a_turn:
            self.close()

    def _start_again(self) -> None:
        self._is_half_sent = False

    def _note_sent(self) -> None:
        self._round_has_gone(is_certain=True)
        self.close()

    def _ask_deadline(self) -> None:
        advice = Phrase("In your own words, such as “Sunday, 14 March”.")
        words = Words("deadline", Phrase("Deadline"), self._dispatch.deadline, help=advice)
        self.app.open(Prompt(self.app, words, self._set_deadline))

    async def _set_deadline(self, deadline: str) -> None:
        turns = self.course.season.turns
        phase = turns.phase_of(self.reckoning) if turns and deadline else ""
        await self.change_round(Phrase("Deadline changed"), deadline=deadline, deadline_of=phase)

    async def _take_tables(self) -> None:
        tables = device_tables(self.chronicle.system)
        await self.editing.change_term("house_tables", tables, Phrase("House tables changed"))

    async def _play_here(self) -> None:
        await open_round(self.app, self._dispatch.round.text, self._dispatch.stem, is_own=True)
