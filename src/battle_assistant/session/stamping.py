"""What only a device can add to a message or an answer: its clock and its token."""

import secrets
import time
from dataclasses import replace

from battle_assistant.battle.model import Model
from battle_assistant.exchange.chat.packed_answers import DEVICE_TOKEN
from battle_assistant.exchange.seals import Letter, PrivateKey, public_part, tag_of
from battle_assistant.exchange.turn_messages import TurnMessage, basis_of, campaign_tags, view_of
from battle_assistant.season.course import AnyCourse
from battle_assistant.storage.preferences import Preferences

# By campaign: the digest of the last message that was made, and its time.
_MADE = "desk.messages"
_TOKEN, _WRITTEN = "turn.token", "turn.written"


def _after(earlier: object) -> int:
    """Now, in seconds, but later than that even if the clock has been set back."""
    return max(int(time.time()), earlier + 1 if isinstance(earlier, int) else 0)


def message_for(preferences: Preferences, course: AnyCourse, key: PrivateKey) -> TurnMessage:
    """It keeps its time for as long as it says the same, so that tells of no secret step."""
    campaign = campaign_tags(course.chronicle)[0]
    message = TurnMessage(view_of(course), campaign, public_part(key), 0, basis_of(course))
    made, digest = preferences.get(_MADE, dict[str, object]()), tag_of(message.code, 8).hex()
    match made.get(campaign.hex()):
        case [str(known), int(sent)] if known == digest:
            return replace(message, sent=sent)
        case [_, earlier] | earlier:
            sent = _after(earlier)
    preferences.set(_MADE, {**made, campaign.hex(): [digest, sent]})
    return replace(message, sent=sent)


def letter_for(
    preferences: Preferences, message: TurnMessage, player: str, answer: Model
) -> Letter:
    if not (token := preferences.get(_TOKEN, "")):
        preferences.set(_TOKEN, token := secrets.token_hex())
    preferences.set(_WRITTEN, written := _after(preferences.get(_WRITTEN, 0)))
    return message.letter(player, answer, tag_of(token, DEVICE_TOKEN), written % 2**32)
