"""What only a device can add to a message or an answer: its clock and its token."""

import secrets
import time
from dataclasses import replace

from battle_assistant.battle.model import Model
from battle_assistant.exchange.chat.packed_answers import DEVICE_TOKEN
from battle_assistant.exchange.private_parts import Private
from battle_assistant.exchange.seals import Letter, PrivateKey, public_part, tag_of
from battle_assistant.exchange.turn_messages import (
    TurnMessage,
    basis_of,
    campaign_tags,
    player_tag,
    view_of,
)
from battle_assistant.season.course import AnyCourse
from battle_assistant.storage.preferences import Preferences

# By campaign, or campaign and player: the digest of the last message that was made, and its time.
_MADE = "desk.messages"
_TOKEN, _WRITTEN = "turn.token", "turn.written"


def _after(earlier: object) -> int:
    """The time in seconds, but later than `earlier` even if the clock has been set back."""
    return max(int(time.time()), earlier + 1 if isinstance(earlier, int) else 0)


def _first_made(preferences: Preferences, what: str, digest: str) -> int:
    """When a message first said this. So its time tells of no secret step since."""
    made = preferences.get(_MADE, dict[str, object]())
    match made.get(what):
        case [str(known), int(sent)] if known == digest:
            return sent
        case [_, earlier] | earlier:
            sent = _after(earlier)
    preferences.set(_MADE, {**made, what: [digest, sent]})
    return sent


def message_for(
    preferences: Preferences, course: AnyCourse, key: PrivateKey, private: Private | None = None
) -> TurnMessage:
    """The message for the group, or for the player whose part is given, with its times."""
    campaign = campaign_tags(course.chronicle)[0]
    message = TurnMessage(view_of(course), campaign, public_part(key), 0, basis_of(course))
    sent = _first_made(preferences, campaign.hex(), tag_of(message.code, 8).hex())
    if private:
        whose = (campaign + player_tag(private.player)).hex()
        private = replace(private, sent=_first_made(preferences, whose, private.digest))
    return replace(message, sent=sent, private=private)


def letter_for(
    preferences: Preferences, message: TurnMessage, player: str, answer: Model
) -> Letter:
    if not (token := preferences.get(_TOKEN, "")):
        preferences.set(_TOKEN, token := secrets.token_hex())
    preferences.set(_WRITTEN, written := _after(preferences.get(_WRITTEN, 0)))
    return message.letter(player, answer, tag_of(token, DEVICE_TOKEN), written % 2**32)
