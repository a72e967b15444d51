"""Finds chat codes in a text, whatever a chat or a mail has done to them."""

import base64
import re
import zlib
from collections.abc import Iterator
from itertools import pairwise

from battle_assistant.exchange.chat.codes import VERSION, ChatResult, unpack
from battle_assistant.exchange.chat.dictionary import DICTIONARY
from battle_assistant.exchange.chat.mending import GAP, HYPHEN, as_sent, letters_in, readings
from battle_assistant.exchange.result_essentials import CHECK_CODE_LENGTH, grouped
from battle_assistant.files.errors import FileFault, newer_version
from battle_assistant.wording import Phrase, Refusal

# With the quoting and the timestamps in between.
LONGEST_CODE = 20_000
MOST_CODES = 5000
_WITHOUT_START = Phrase("A chat code here has lost its beginning. Ask for it again.")

# zlib starts each stream with its settings and the dictionary's checksum.
_OPENING = base64.b32encode(b"\x78\xf9" + zlib.adler32(DICTIONARY).to_bytes(4))[:9].decode()
_GROUP = f"(?:{GAP}[A-Z2-7]){{4}}"
# The check code is taken in with the prefix, as it may itself hold a `BA2-`.
_START = re.compile(
    f"(?P<prefix>B{GAP}A{GAP}(?P<version>[0-9]{{1,3}}?))"
    f"(?:(?P<check>{HYPHEN}{_GROUP}{HYPHEN}{_GROUP}{HYPHEN}{GAP})(?={GAP.join(_OPENING[:3])})"
    f"|{GAP}-)|{_OPENING}",
    re.IGNORECASE | re.ASCII,
)
# How far a code's opening can lie behind its prefix.
_NEAR = 120
# What sets a damaged code apart from talk that happens to start like one.
_CODE_LIKE = re.compile(
    r"\A-(?:[A-Z2-7]{4}|[a-z2-7]{4})-|[A-Z2-7]{4}-[A-Z2-7]{4}-|[A-Z2-7]{16}"
    r"|(?=[a-z]{0,15}[2-7])[a-z2-7]{16}"
)
# The rest of a code whose start is lost. Words have no digits, and numbers no such letters.
_REMNANT = re.compile(
    r"(?<![\w+/])(?=[A-Za-z]{0,60}+[2-7])(?=[2-7A-Fa-f]{0,60}+[G-Zg-z])"
    r"(?:[A-Z2-7]{60,}+|[a-z2-7]{60,}+)(?![\w+/])"
)


def find_codes(text: str, name: str) -> Iterator[ChatResult | FileFault]:
    """Each code in a text, or what is wrong with it."""
    text = as_sent(text)
    starts = list(_starts(text))
    if len(starts) > MOST_CODES:
        yield FileFault(name, Phrase("There are more than {limit} chat codes.", limit=MOST_CODES))
        return
    line, counted = 1, 0

    def line_at(position: int) -> int:
        nonlocal line, counted
        line, counted = line + text.count("\n", counted, position), position
        return line

    for start, following in pairwise([None, *starts, None]):
        end = following.start() if following else len(text)
        letters, rest = "", start.start() if start else 0
        if start:
            reach = min(end, start.end() + LONGEST_CODE)
            try:
                found, letters = _read(start, text[_behind(start) : reach], line_at(rest))
                yield found
            except Refusal as refusal:
                yield FileFault(name, refusal.reason, line)
                rest = reach
        remnants = list(_REMNANT.finditer(text, rest, end))
        if remnants and not _belongs(remnants[-1][0], letters):
            yield FileFault(name, _WITHOUT_START, line_at(remnants[-1].start()))


def _behind(start: re.Match[str]) -> int:
    return start.end("prefix") if start["prefix"] else start.start()


def _starts(text: str) -> Iterator[re.Match[str]]:
    """Prefixes that a code follows, and the openings of codes that have lost theirs."""
    last_prefix = -_NEAR
    for start in _START.finditer(text):
        if not start["prefix"]:
            if start.start() - last_prefix >= _NEAR:
                yield start
        elif start["check"] or _starts_a_damaged_code(start, text):
            last_prefix = start.start()
            yield start


def _starts_a_damaged_code(start: re.Match[str], text: str) -> bool:
    # The digits from 2 to 7 are also letters of a code.
    if start["version"] != "1" and text[max(0, start.start() - 1) : start.start()].isalnum():
        return False
    after = text[_behind(start) : start.end() + 200]
    following = _START.search(after)
    own = after[: following.start()] if following and following["prefix"] else after
    return bool(_CODE_LIKE.search(own))


def _read(start: re.Match[str], text: str, line: int) -> tuple[ChatResult, str]:
    """The code, and the letters that it was read from."""
    if not start["prefix"] or not int(start["version"]):
        raise Refusal(_WITHOUT_START)
    if int(start["version"]) > VERSION:
        raise Refusal(newer_version())
    for letters in readings(text):
        found = unpack(letters[CHECK_CODE_LENGTH:], line)
        if found and found.essentials.check_code == grouped(letters[:CHECK_CODE_LENGTH]):
            return found, letters[CHECK_CODE_LENGTH:]
    begins = grouped(letters_in(text[:40])[:CHECK_CODE_LENGTH])
    raise Refusal(
        Phrase("The chat code {code} is damaged or cut off. Ask for it again.", code=begins)
    )


def _belongs(remnant: str, letters: str) -> bool:
    """Whether it is a part of the code, rather than something that follows the code's end."""
    at = letters.find(remnant.upper())
    return at >= 0 and not unpack(letters[:at], 0)
