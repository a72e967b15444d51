"""A player's turn: the GM's latest message as a campaign of its own, with his entries as steps."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any, Self

from battle_assistant.battle.model import Model
from battle_assistant.exchange.seals import tag_of
from battle_assistant.exchange.turn_messages import TurnMessage
from battle_assistant.files.documents import Document
from battle_assistant.files.errors import accessing
from battle_assistant.season.edits import changed, with_names_of, with_round
from battle_assistant.season.findings import Finding
from battle_assistant.season.reckoning import AnyReckoning
from battle_assistant.session.open_campaign import OpenCampaign
from battle_assistant.spelling import name_key
from battle_assistant.storage.followed import TurnCard, followed_path, saves_of
from battle_assistant.storage.saves import SaveMeta, damaged
from battle_assistant.wording import Phrase, Refusal


class OpenTurn:
    """A campaign that a player follows here. `player` is empty until he has said who he is."""

    def __init__(self, path: Path) -> None:
        self.campaign = OpenCampaign(path)
        try:
            self._about: dict[str, Any] = dict(self.campaign.meta["turn"])
            self.message = TurnMessage.read(Document(path.name, self.campaign.meta["message"]))
            self.player = str(self._about["player"])
        except (LookupError, TypeError, ValueError):
            raise damaged(path) from None

    @classmethod
    def kept(cls, home: Path, campaign: bytes) -> Self | None:
        """The turn that this device keeps of a campaign. None if there is no readable one."""
        for path in saves_of(home, campaign.hex())[-1:]:
            with suppress(Refusal):
                return cls(path)
        return None

    @classmethod
    def begin(cls, home: Path, message: TurnMessage, player: str = "") -> Self:
        """Replaces whatever this device has of that campaign. It keeps no other player's part."""
        message = message if message.is_for(player) else message.with_private(None)
        tag, private = message.campaign.hex(), message.private
        path = followed_path(home, tag, max(message.sent, private.sent if private else 0))
        about: SaveMeta = {"message": message.content, "turn": {"player": player}}
        OpenCampaign.create_at(path, changed(message.view, id=tag), about)
        _remove(one for one in saves_of(home, tag) if one != path)
        return cls(path)

    def player_in(self, message: TurnMessage) -> str:
        """His name in another message. Empty if that does not have him."""
        names = {name_key(one): one for one in message.view.player_names}
        former = {name_key(old): new for old, new in message.view.former_players.items()}
        return (former | names).get(name_key(self.player), "")

    def has_older_part_than(self, message: TurnMessage) -> bool:
        kept, new = self.message.private, message.private
        return bool(new and (not kept or kept.sent < new.sent))

    def followed_by(self, home: Path, message: TurnMessage) -> Self:
        """The turn that a newer message begins.

        The player stays who he is, and keeps his latest private part. In the same phase, he also
        keeps what he has entered.
        """
        if not self.has_older_part_than(message):
            message = message.with_private(self.message.private)
        player = self.player_in(message) or (message.private.player if message.private else "")
        turn = self.begin(home, message, player)
        if turn.player and message.moment == self.message.moment:
            turn._note(**{key: self._about.get(key) for key in ("sealed", "sent")})
            # A draft that is no answer to the corrected round is lost.
            with suppress(Refusal):
                turn._take_draft_of(self)
        return turn

    def _take_draft_of(self, earlier: Self) -> None:
        if not earlier.campaign.history:
            return
        view, phase = self.campaign.chronicle, self.message.phase
        known, draft = (
            with_names_of(one, view).rounds[-1]
            for one in (earlier.message.view, earlier.campaign.chronicle)
        )
        entries = self.message.turns.with_draft(known, draft, view.rounds[-1], phase, self.player)
        self.campaign.change(with_round(view, entries), Phrase("Your entries"))

    def forget(self, home: Path) -> None:
        _remove(saves_of(home, self.message.campaign.hex()))

    @property
    def reckoning(self) -> AnyReckoning:
        reckoning: AnyReckoning = self.campaign.course.rounds[-1]
        return reckoning

    @property
    def is_asked(self) -> bool:
        return self.player in self.message.turns.asked(self.message.reckoning)

    @property
    def answer(self) -> Model | None:
        """What he has entered so far."""
        return self.message.turns.answer_in(self.reckoning.entries, self.message.phase, self.player)

    @property
    def faults(self) -> list[Finding]:
        return self.message.turns.faults_of(self.reckoning, self.message.phase, self.player)

    def answer_to_send(self) -> Model:
        """Refuses what the GM's device would not take."""
        turns, phase = self.message.turns, self.message.phase
        for fault in self.faults:
            raise Refusal(fault.message)
        answer = self.answer or turns.answer_model()
        turns.with_answer(self.message.reckoning.entries, phase, self.player, answer)
        return answer

    @property
    def _digest(self) -> str:
        """A digest of his answer, and of the key that opens it."""
        answer = self.answer and self.answer.model_dump(mode="json")
        return tag_of(json.dumps([answer, self.message.key.hex()]), 8).hex()

    @property
    def code(self) -> str | None:
        """The last code that he has made, if it has these entries and answers this message."""
        digest, code = self._about.get("sealed") or ("", None)
        return code if digest == self._digest + self.message.basis.hex() else None

    def note_sealed(self, code: str) -> None:
        self._note(sealed=[self._digest + self.message.basis.hex(), code])

    def note_sent(self) -> None:
        self._note(sent=self._digest)

    @property
    def has_sent_any(self) -> bool:
        return bool(self._about.get("sent"))

    @property
    def is_sent(self) -> bool:
        """Whether his code has gone. After the GM's correction, it stands while it is legal."""
        return self._about.get("sent") == self._digest and not self.faults

    def _note(self, **about: object) -> None:
        self.campaign.note({"turn": {**self._about, **about}})
        self._about |= about

    def show_as(self, card: TurnCard) -> None:
        stored: Mapping[str, object] = asdict(card)
        if self.campaign.meta.get("turn_card") != stored:
            self.campaign.note({"turn_card": stored})


def _remove(paths: Iterable[Path]) -> None:
    for path in paths:
        with accessing(path):
            path.unlink(missing_ok=True)
