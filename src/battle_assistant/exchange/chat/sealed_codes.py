"""The sealed code: a player's answer as one word that may go into the group's chat.

`BS1-`, then in base 32 a heading that anybody can read, the sealed content and a CRC-32. The
checksum tells a code that a chat has damaged from one that is for another key.
"""

import base64
import re
import struct
import zlib
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from battle_assistant.exchange.chat.mending import (
    GAP,
    HYPHEN,
    as_sent,
    in_groups,
    letters_in,
    readings,
)
from battle_assistant.exchange.seals import SEAL_LENGTH, Letter, tag_of
from battle_assistant.files.chat_exports import words_in
from battle_assistant.frozen import frozen
from battle_assistant.wording import Phrase, Refusal

# The content is padded to whole blocks. Orders fit into one, unless they hold free text.
BLOCK, MOST_BLOCKS = 135, 20
CAMPAIGN_TAG, PLAYER_TAG, KEY_TAG = 4, 4, 2
LAST_ROUND = 0xFFFF
# In one text. The earlier ones are passed over.
MOST_CODES = 900

_HEADING = struct.Struct(f">BHBB{CAMPAIGN_TAG}s{PLAYER_TAG}s{KEY_TAG}s")
_MARK, _CHECKSUM = 0xFF, 4
_HEADING_LETTERS = _HEADING.size // 5 * 8
# With these, a code differs from all others, even where a reply quotes only its start.
_TELLING_LETTERS = 40
_START = re.compile(
    f"B{GAP}S{GAP}(?P<version>1){HYPHEN}{GAP}(?=7{GAP}[4-7])|(?<![\\w-])BS[0-9]{{1,3}}-(?=7[4-7])",
    re.IGNORECASE | re.ASCII,
)


class CodeHeading(NamedTuple):
    """What anybody can read of a code. `phase` is a position, and the last three are tags."""

    round: int
    phase: int
    blocks: int
    campaign: bytes
    player: bytes
    key: bytes

    @property
    def packed(self) -> bytes:
        return _HEADING.pack(_MARK, *self)

    @property
    def letters(self) -> int:
        """The length of the whole code, which is always whole groups of five bytes."""
        return (_HEADING.size + SEAL_LENGTH + self.blocks * BLOCK + _CHECKSUM) // 5 * 8


@frozen
class SealedCode:
    """A sealed code as found. A broken one has no `letter`, but may have its `heading`."""

    letters: str
    heading: CodeHeading | None
    letter: Letter | None = None
    is_newer: bool = False

    @property
    def check_code(self) -> str:
        code = base64.b32encode(tag_of(self.letters[:_TELLING_LETTERS], 5)).decode()
        return f"{code[:4]}-{code[4:]}"

    @property
    def text(self) -> str:
        return in_groups("BS1", self.letters)


def sealed_code(heading: bytes, sealed: bytes | None) -> str:
    """The code for a letter. Nothing is `sealed` if the host could not use the key."""
    if not sealed:
        raise Refusal(Phrase("The key in the GM's message is damaged. Ask for the message again."))
    whole = heading + sealed
    checksum = zlib.crc32(whole).to_bytes(_CHECKSUM)
    return in_groups("BS1", base64.b32encode(whole + checksum).decode())


def find_sealed_codes(text: str) -> list[SealedCode]:
    """The codes in a chat, copies and broken ones too, but no quoted start of a whole one."""
    found = [*_codes_in(as_sent(words_in(text)))]
    whole = [one.letters for one in found if one.letter]
    # A reply quotes the start of a message, and may cut it anywhere.
    starts = {letters[:end] for letters in whole for end in range(_TELLING_LETTERS + 1)}
    return [one for one in found if one.letter or one.letters[:_TELLING_LETTERS] not in starts]


def check_code_of(code: str) -> str:
    return find_sealed_codes(code)[0].check_code


def _codes_in(text: str) -> Iterator[SealedCode]:
    starts = list(_START.finditer(text))[-MOST_CODES:]
    for start, following in pairwise([*starts, None]):
        assert start
        # With room for the quoting and the timestamps in between.
        end = start.end() + 10 * CodeHeading(0, 0, MOST_BLOCKS, b"", b"", b"").letters
        own = text[start.end() : min(end, following.start()) if following else end]
        unbroken = re.match(r"[-A-Za-z2-7]{0,80}", own)
        first = letters_in(unbroken[0] if unbroken else "")
        if not start["version"]:
            yield SealedCode(first, None, is_newer=True)
        else:
            whole = filter(None, map(_whole, readings(own)))
            yield next(whole, SealedCode(first, _heading_of(first)))


def _heading_of(letters: str) -> CodeHeading | None:
    if len(letters) < _HEADING_LETTERS:
        return None
    return CodeHeading(*_HEADING.unpack(base64.b32decode(letters[:_HEADING_LETTERS]))[1:])


def _whole(letters: str) -> SealedCode | None:
    heading = _heading_of(letters)
    if not heading or heading.blocks > MOST_BLOCKS or len(letters) < heading.letters:
        return None
    whole = base64.b32decode(letters := letters[: heading.letters])
    content, checksum = whole[:-_CHECKSUM], whole[-_CHECKSUM:]
    if zlib.crc32(content) != int.from_bytes(checksum):
        return None
    return SealedCode(letters, heading, Letter(content[: _HEADING.size], content[_HEADING.size :]))
