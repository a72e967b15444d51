"""The messages that go to one player each: what they say, and whose has gone."""

from collections.abc import Awaitable, Iterator
from functools import lru_cache

from battle_assistant.battle.panels import Line, Notes
from battle_assistant.exchange.private_parts import (
    Private,
    has_a_code,
    private_rules,
    text_without_code,
)
from battle_assistant.exchange.turn_messages import LONGEST_MESSAGE, TurnMessage
from battle_assistant.files.writing import file_stem
from battle_assistant.presenters.across_the_table import qr_button
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.screen import DeskScreen
from battle_assistant.presenters.errands import Errand, Parcel, Receipt
from battle_assistant.presenters.handing import other_ways, sending_bar, sent_button, text_errand
from battle_assistant.presenters.parts import Button, Page, Panels, Part, Text
from battle_assistant.presenters.patterns import TILE_WIDTH, as_main, entry, main_button, numbered
from battle_assistant.season.course import AnyCourse
from battle_assistant.session.stamping import message_for
from battle_assistant.storage.keys import keep_key, kept_keys
from battle_assistant.text.language import _, say

# By campaign, round and player: the digest of what has gone to him from this device.
_GONE = "desk.private-sent"


@lru_cache(maxsize=4)
def _parts(course: AnyCourse, number: int) -> dict[str, Private]:
    """The private part of each who plays in the round with this number, or in the next."""
    rounds = (one for one in course.rounds if one.number in (number, number + 1))
    players = dict.fromkeys(player for one in rounds for player in one.players)
    return {player: Private.after(course, number, player) for player in players}


def _gone(editing: Editing, number: int) -> dict[str, str]:
    noted = editing.app.preferences.get(_GONE, dict[str, object]())
    own = noted.get(f"{editing.campaign.path.name} {number}")
    return own if isinstance(own, dict) else {}


def still_to_get_theirs(screen: DeskScreen, number: int) -> list[str]:
    """The players whose private message is due, after the round with this number."""
    gone, parts = _gone(screen.editing, number), _parts(screen.course, number)
    return [player for player, part in parts.items() if gone.get(player) != part.digest]


def private_button(screen: DeskScreen, number: int) -> Iterator[Button]:
    """The way to the private messages, or nothing in a campaign that has none."""
    if (turns := screen.course.season.turns) and turns.private:
        yield screen.link("private", _("Private messages"), "i", "locked", PrivateMessages, number)


class _AfterRound(DeskScreen):
    """A screen about the private messages that follow the round with this number."""

    def __init__(self, editing: Editing, number: int, *address: str) -> None:
        super().__init__(editing, number, *address)
        self.number = number

    @property
    def is_there(self) -> bool:
        return self.number in self.course.worlds

    @property
    def parts(self) -> dict[str, Private]:
        return _parts(self.course, self.number)


class PrivateMessages(_AfterRound, kind="private-messages"):
    def content(self) -> Page:
        due, gone = still_to_get_theirs(self, self.number), _gone(self.editing, self.number)
        buttons = []
        for at, player in enumerate(self.parts):
            detail, icon = _("Has gone out"), "yes"
            if player in due:
                changed = _("Changed since it went out"), "warning"
                detail, icon = changed if player in gone else (_("Not sent yet"), "player")
            show = self.opener(SendPrivate, self.number, player)
            buttons.append(entry(f"private-{at}", player, detail, show, icon=icon))
        advice = _("Each goes to its player alone. Never put one into the group's chat.")
        body: list[Part] = [
            Text("advice", advice, "label", icon="locked"),
            numbered("all", buttons, TILE_WIDTH),
        ]
        bar = [self.done_button()]
        if due:
            show = self.opener(SendPrivate, self.number, due[0])
            bar = [main_button(_("On to {player}", player=due[0]), show)]
        return Page(_("Private messages"), body=body, bar=bar, view=bar[0].label)


class SendPrivate(_AfterRound, kind="private-message"):
    has_secret = True

    def __init__(self, editing: Editing, number: int, player: str) -> None:
        super().__init__(editing, number, player)
        self._player, self._may_be_sent = player, False
        self._made: tuple[AnyCourse, TurnMessage] | None = None

    @property
    def is_there(self) -> bool:
        return super().is_there and self._player in self.parts

    @property
    def _has_a_code(self) -> bool:
        return has_a_code(self.course, self.parts[self._player])

    async def opened(self) -> None:
        if self._has_a_code and not kept_keys(self.app.home):
            keep_key(self.app.home, await self.app.host.new_key())

    @property
    def _message(self) -> TurnMessage:
        if not (self._made and self._made[0] is self.course):
            key, part = kept_keys(self.app.home)[0], self.parts[self._player]
            self._made = self.course, message_for(self.app.preferences, self.course, key, part)
        return self._made[1]

    def _text(self) -> str:
        if self._has_a_code:
            return self._message.text(self.app.host.address)
        return text_without_code(self.course, self.parts[self._player])

    def _file(self) -> Parcel:
        stem = file_stem(self._player, self.chronicle.name, f"R{self.number + 1}")
        return Parcel(f"{stem}.txt", self._text().encode())

    def content(self) -> Page:
        title = _("For {player} alone", player=self._player)
        if self._has_a_code and not (self._made or kept_keys(self.app.home)):
            return Page(title, view="waiting")
        lines = private_rules(self.course.season).told(self.parts[self._player].known)
        main, *ways = self._ways()
        sent = sent_button(self._has_gone)
        bar = sending_bar(as_main(main), sent, may_be_sent=self._may_be_sent)
        body: list[Part] = [
            Panels("told", [Notes(None, [*map(Line, lines)])], False),
            *other_ways(ways if self._may_be_sent else [*ways, sent]),
        ]
        return Page(title, body=body, bar=bar)

    def _ways(self) -> list[Button]:
        """The ways to send the message, the best first."""
        label, errand = _("Copy it for {player}", player=self._player), text_errand(self._text)
        ways = [Button("copy", label, self._copy, key="c", icon="copy", errand=errand)]
        if self.app.host.can_share:
            label = _("Send it to {player}", player=self._player)
            errand = text_errand(self._text, shares=True)
            ways.insert(
                0, Button("share", label, self._share, key="t", icon="share", errand=errand)
            )
        errand = Errand("hand-over", self._file)
        file = Button(
            "as-file", _("As a file"), self._hand_over, key="m", icon="file", errand=errand
        )
        ways.insert(0 if len(self._text().encode()) > LONGEST_MESSAGE else len(ways), file)
        if self._has_a_code:
            title = say(self.parts[self._player].address)
            ways.append(
                qr_button(
                    self.app, title, lambda: (self._message.code, self._file()), self._has_gone
                )
            )
        return ways

    async def _copy(self) -> None:
        if await self.app.host.copy(self.app, self._text()):
            self._has_gone()
            self.app.tell(
                _("Copied. Paste it into a chat with {player} alone.", player=self._player)
            )
        else:
            self._may_be_sent = True
            self.app.complain(_("The text may not be on the clipboard. If not, send it as a file."))

    async def _share(self) -> None:
        await self._send(self.app.host.share_text(self.app, self._text()))

    async def _hand_over(self) -> None:
        await self._send(self.app.host.hand_over(self.app, self._file()))

    async def _send(self, sending: Awaitable[Receipt | None]) -> None:
        if receipt := await sending:
            self._may_be_sent = True
            if receipt.is_certain:
                self._has_gone()
            self.app.tell(receipt.told)

    def _has_gone(self) -> None:
        """Notes that this message has gone. Once all have theirs, the round counts as sent."""
        editing, preferences = self.editing, self.app.preferences
        gone = {**_gone(editing, self.number), self._player: self.parts[self._player].digest}
        noted = preferences.get(_GONE, dict[str, object]())
        preferences.set(_GONE, {**noted, f"{editing.campaign.path.name} {self.number}": gone})
        now = self.course.open_round
        number = self.number + 1
        is_due = now and now.number == number and not editing.was_sent(number)
        if is_due and not still_to_get_theirs(self, self.number):
            editing.note_sent(number)
        self.close()
