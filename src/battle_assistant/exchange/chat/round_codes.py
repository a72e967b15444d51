"""The round code: the GM's message as one word that survives a chat, or a link's fragment.

`BR1-` for a campaign file or `BR2-` for a season's public view, then a heading and the compressed
JSON in base 32.
"""

import base64
import json
import re
import struct
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from operator import attrgetter
from typing import Any, NamedTuple

from battle_assistant.exchange.chat.dictionary import ROUND_DICTIONARY, VIEW_DICTIONARY
from battle_assistant.exchange.chat.mending import (
    GAP,
    HYPHEN,
    as_sent,
    in_groups,
    letters_in,
    readings,
)
from battle_assistant.files.chat_exports import words_in
from battle_assistant.files.documents import parse_document
from battle_assistant.files.errors import FileFault, newer_version
from battle_assistant.frozen import frozen
from battle_assistant.wording import Phrase, Refusal

LARGEST_CONTENT = 2_000_000
MOST_LETTERS = 200_000
# In one text. The earlier ones are passed over.
MOST_CODES = 50

# A mark, the round, the number of letters, and the content's CRC-32. It makes 16 letters.
_HEADING = struct.Struct(">BBII")
_MARK, _HEADING_LETTERS, _LAST_ROUND = 0xFF, 16, 255
WITH_FILE, WITH_VIEW = "1", "2"
_DICTIONARIES = {WITH_FILE: ROUND_DICTIONARY, WITH_VIEW: VIEW_DICTIONARY}
# The mark's letters tell a code from talk. Any digit but 1 may also be a letter within a code.
_START = re.compile(
    f"(?:B{GAP}R{GAP}(?P<file>1)|(?<![\\w-])B{GAP}R{GAP}(?P<view>2)(?={GAP}[-_]))"
    f"{HYPHEN}{GAP}(?=7{GAP}[4-7])|(?<![\\w-])BR[0-9]{{1,3}}-(?=7[4-7])",
    re.IGNORECASE | re.ASCII,
)


class Sent(NamedTuple):
    """What a code holds, as JSON. `private` has its campaign's codes for one player, in order."""

    content: str
    has_view: bool
    private: Sequence[str] = ()


@frozen
class _Found:
    """A round code in a text. A broken one has no `content`, but may have its `heading`."""

    line: int
    heading: bytes
    arrived: int
    content: Sent | None = None
    # What tells its campaign from others, and when it was sent, as far as it says so.
    campaign: object = None
    sent: int = 0
    is_private: bool = False

    @property
    def round(self) -> int:
        return self.heading[1]


def round_code(content: Mapping[str, Any], version: str = WITH_FILE) -> str:
    plain = json.dumps(content, separators=(",", ":"), ensure_ascii=False).encode()
    packer = zlib.compressobj(9, wbits=-zlib.MAX_WBITS, zdict=_DICTIONARIES[version])
    packed = packer.compress(plain) + packer.flush()
    # Whole groups of five bytes need no padding.
    packed += bytes(-len(packed) % 5)
    length = _HEADING_LETTERS + len(packed) // 5 * 8
    if len(plain) > LARGEST_CONTENT or length > MOST_LETTERS:
        raise Refusal(Phrase("This round is too large for a message. Send it as a file."))
    number = min(content.get("round") or 0, _LAST_ROUND)
    letters = base64.b32encode(_HEADING.pack(_MARK, number, length, zlib.crc32(plain)) + packed)
    return in_groups(f"BR{version}", letters.decode())


def sent_in(text: str, name: str) -> Sent | None:
    """What the GM's message in a text holds: the latest of the campaign that was sent last."""
    found = list(_codes_in(as_sent(words_in(text)), name))
    if not found:
        return None
    whole = [one for one in found if one.content]
    if not whole:
        raise _fault(found[-1], name)
    own = [one for one in reversed(whole) if one.campaign == whole[-1].campaign]
    chosen = max(own, key=attrgetter("round", "sent"))
    known = {one.heading for one in whole}
    for later in found[found.index(chosen) + 1 :]:
        # A reply may quote the start of a message. Any other broken one may be the newest.
        if later.heading and later.heading not in known and later.round >= chosen.round:
            raise _fault(later, name)
    private = [one.content.content for one in reversed(own) if one.content and one.is_private]
    return chosen.content and chosen.content._replace(private=private)


def _codes_in(text: str, name: str) -> Iterator[_Found]:
    starts = list(_START.finditer(text))[-MOST_CODES:]
    for start, following in pairwise([*starts, None]):
        assert start
        line = text.count("\n", 0, start.start()) + 1
        if not (version := start["file"] or start["view"]):
            raise FileFault(name, newer_version(), line)
        end = following.start() if following else len(text)
        yield _read(text[start.end() : end], line, version)


def _read(text: str, line: int, version: str) -> _Found:
    heading = b""
    # With room for the quoting and the timestamps in between.
    for letters in readings(text[: _reach(text)]):
        if len(letters) < _HEADING_LETTERS:
            continue
        own = base64.b32decode(letters[:_HEADING_LETTERS])
        with suppress(zlib.error, ValueError, TypeError, LookupError):
            content = Sent(f"{_unpacked(letters, own, version)}\n", version == WITH_VIEW)
            keys = parse_document(content.content, "").data
            about = (keys["campaign"], int(keys["sent"])) if content.has_view else (keys["name"], 0)
            return _Found(line, own, 0, content, *about, "private" in keys)
    unbroken = re.match(r"[-A-Za-z2-7\s>=]{0,80}", text)
    if unbroken and len(start := letters_in(unbroken[0])) >= _HEADING_LETTERS:
        heading = base64.b32decode(start[:_HEADING_LETTERS])
    return _Found(line, heading, len(next(readings(text[: _reach(text)]))))


def _reach(text: str) -> int:
    """How far a code may reach into a text: ten times the length that its heading gives."""
    start = letters_in(text[:_HEADING_LETTERS]).ljust(_HEADING_LETTERS, "7")
    return 10 * min(_HEADING.unpack(base64.b32decode(start))[2], MOST_LETTERS)


def _unpacked(letters: str, heading: bytes, version: str) -> str:
    _mark, _round, length, checksum = _HEADING.unpack(heading)
    unpacker = zlib.decompressobj(wbits=-zlib.MAX_WBITS, zdict=_DICTIONARIES[version])
    plain = unpacker.decompress(base64.b32decode(letters[_HEADING_LETTERS:length]), LARGEST_CONTENT)
    if not unpacker.eof or zlib.crc32(plain) != checksum or not plain.startswith(b'{"'):
        raise ValueError
    return plain.decode()


def _fault(found: _Found, name: str) -> FileFault:
    length = _HEADING.unpack(found.heading)[2] if found.heading else 0
    if found.arrived < length <= MOST_LETTERS:
        cause = Phrase(
            "The round's code is cut off: {arrived} of its {length} letters are here. "
            "Copy the whole message, or ask your GM for the file.",
            arrived=found.arrived,
            length=length,
        )
    else:
        cause = Phrase(
            "The round's code is damaged or cut off. "
            "Copy the whole message again, or ask your GM for the file."
        )
    return FileFault(name, cause, found.line)
