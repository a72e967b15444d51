"""A round as it goes out: the texts for the chat, the bare code, and a file with the same."""

from collections.abc import Sequence
from functools import cached_property

from battle_assistant.exchange.outgoing import OutgoingRound
from battle_assistant.exchange.turn_messages import LONGEST_MESSAGE, TurnMessage
from battle_assistant.files.writing import file_stem
from battle_assistant.presenters.desk.collector import chat_lines
from battle_assistant.presenters.errands import Parcel
from battle_assistant.presenters.navigator import Navigator
from battle_assistant.season.course import AnyCourse
from battle_assistant.session.round_desk import revealed_round
from battle_assistant.session.stamping import message_for
from battle_assistant.storage.keys import kept_keys
from battle_assistant.text.language import _, say
from battle_assistant.wording import Refusal, Wording

# In bytes. Discord takes 2,000 letters, and Signal cuts a link after 2,048 bytes.
_SHORTEST_LIMIT = 2000


def _fits(message: str, limit: int = _SHORTEST_LIMIT) -> bool:
    return len(message.encode()) <= limit


class Dispatch:
    """A round that is ready to be sent. `address` is where players find the app, if anywhere."""

    is_a_turn = False

    def __init__(self, outgoing: OutgoingRound, deadline: str, address: str) -> None:
        self.round, self.deadline, self._address = outgoing, deadline, address

    @property
    def title(self) -> Wording:
        return self.round.file.title

    @property
    def summary(self) -> Sequence[Wording]:
        nothing = _("This round has no pairings. The message holds players and rulings.")
        return [one.title_with_allies for one in self.round.file.pairings] or [nothing]

    @property
    def code(self) -> str:
        return self.round.code

    @property
    def stem(self) -> str:
        return file_stem(self.round.file.name, f"R{self.round.file.round}")

    def campaign_file(self) -> Parcel:
        return Parcel(f"{self.stem}.yaml", self.round.text.encode())

    @property
    def file(self) -> Parcel:
        return self.campaign_file()

    @property
    def needs_a_file(self) -> bool:
        return False

    @cached_property
    def messages(self) -> list[str]:
        """The one or two messages. The code comes last, where nothing can run into it."""
        link = f"{self._address}#{self.code}" if self._address else self.code
        with_it = _(
            "Copy this whole message. In Battle Assistant, tap your campaign or "
            "“Open the GM's message”, then “Paste”."
        )
        if _fits(whole := f"{self._announcement(with_it)}\n{link}"):
            return [whole]
        apart = _(
            "Copy the next message. In Battle Assistant, tap your campaign or "
            "“Open the GM's message”, then “Paste”."
        )
        return [self._announcement(apart), link]

    def _announcement(self, how: str) -> str:
        if self._address:
            # On iOS, an app on the home screen keeps its own data, and links open in the browser.
            lead = _("Open the link and tap your battle. If the app is on your home screen:")
            how = f"{lead} {how}"
        battles = chat_lines(self.round.file.pairings, self.deadline)
        return "\n".join([say(self.title), *battles, "", how])

    @property
    def advice(self) -> str:
        try:
            messages = self.messages
        except Refusal as refusal:
            return say(refusal.reason)
        if len(messages) == 1:
            return _("The message holds the whole round.")
        if _fits(messages[-1]):
            return _("Some chats would cut one long message, so the round goes as two.")
        return _("The round goes as two messages. If your chat cuts the second, send the file.")


class TurnDispatch(Dispatch):
    """One phase of a campaign in which the players take their own turns."""

    is_a_turn = True

    def __init__(self, message: TurnMessage, address: str) -> None:
        super().__init__(message.outgoing, message.reckoning.entries.deadline, address)
        self._message = message

    @property
    def title(self) -> Wording:
        return self._message.title

    @property
    def summary(self) -> Sequence[Wording]:
        return self._message.turns.told(self._message.course)

    @property
    def code(self) -> str:
        return self._message.code

    @property
    def file(self) -> Parcel:
        return Parcel(f"{file_stem(say(self.title))}.txt", self.messages[0].encode())

    @property
    def needs_a_file(self) -> bool:
        return not _fits(self.messages[0], LONGEST_MESSAGE)

    @cached_property
    def messages(self) -> list[str]:
        return [self._message.text(self._address)]

    @property
    def advice(self) -> str:
        if self.needs_a_file:
            return _("This message is too long for most chats. Send it as a file.")
        whole = _("The message holds the map and all else that is public now.")
        if self._message.turns.private:
            whole = _("This message is for the group, and holds nothing that is one player's own.")
        short = _(
            "Discord takes no message this long, and Signal cuts its link. There, send the file."
        )
        return whole if _fits(self.messages[0]) else f"{whole} {short}"


def dispatch_of(app: Navigator, course: AnyCourse, number: int) -> Dispatch:
    reckoning = course.round(number)
    if course.season.turns and not reckoning.is_closed:
        message = message_for(app.preferences, course, kept_keys(app.home)[0])
        return TurnDispatch(message, app.host.address)
    return Dispatch(revealed_round(course, number), reckoning.entries.deadline, app.host.address)
