"""Finds chat codes in a text, whatever a chat or a mail has done to them."""

import base64
import html
import re
import string
import zlib
from collections.abc import Iterator
from itertools import pairwise

from battle_assistant.campaign.chat.codes import VERSION, ChatResult, unpack
from battle_assistant.campaign.chat.dictionary import DICTIONARY
from battle_assistant.campaign.result_essentials import CHECK_CODE_LENGTH, grouped
from battle_assistant.files.chat_exports import LINE_BREAK
from battle_assistant.files.errors import FileFault, newer_version
from battle_assistant.wording import Phrase, Refusal

# With the quoting and the timestamps in between.
LONGEST_CODE = 20_000
MOST_CODES = 5000

_ENTITY = re.compile(r"&(?:#[0-9]{2,5}|#x[0-9a-fA-F]{2,4}|[a-zA-Z]{2,14});")
# Soft hyphens, marks without width, and the backslash of Markdown.
_UNSEEN = re.compile(
    r"[\u00ad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]"
    r"|<wbr ?/?>|\\{1,4}(?=[-_*])"
)
_DASH = re.compile("[\u2010-\u2015\u2043\u2212\ufe58\ufe63\uff0d]")
_WRITTEN_LINE_END = re.compile(r"(?:\\r)?\\n|<br ?/?>")
_CAPITALS = str.maketrans(string.ascii_lowercase, string.ascii_uppercase)
_SWAPPED = str.maketrans(string.ascii_letters, string.ascii_letters.swapcase())

# zlib starts each stream with its settings and the dictionary's checksum.
_OPENING = base64.b32encode(b"\x78\xf9" + zlib.adler32(DICTIONARY).to_bytes(4))[:9].decode()
# A wrap may fall anywhere.
_GAP = rf"[\s=>\u00a0{LINE_BREAK}]{{0,12}}+"
_HYPHEN = f"{_GAP}[-_]{{0,3}}+"
_GROUP = f"(?:{_GAP}[A-Z2-7]){{4}}"
# The check code is taken in with the prefix, as it may itself hold a `BA2-`.
_START = re.compile(
    f"(?P<prefix>B{_GAP}A{_GAP}(?P<version>[0-9]{{1,3}}?))"
    f"(?:(?P<check>{_HYPHEN}{_GROUP}{_HYPHEN}{_GROUP}{_HYPHEN}{_GAP})(?={_GAP.join(_OPENING[:3])})"
    f"|{_GAP}-)|{_OPENING}",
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
_RUN = re.compile(r"[A-Z2-7]+")
_LONG_RUN = 12
_TAILS_TRIED = 12


def find_codes(text: str, name: str) -> Iterator[ChatResult | FileFault]:
    """Each code in a text, or what is wrong with it."""
    text = _as_sent(text)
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
            yield FileFault(name, _without_start(), line_at(remnants[-1].start()))


def _as_sent(text: str) -> str:
    """Undoes typography and escapes. Every line of the file stays one line."""
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]).replace("\n", LINE_BREAK), text)
    return _WRITTEN_LINE_END.sub(LINE_BREAK, _UNSEEN.sub("", _DASH.sub("-", text)))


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


def _without_start() -> Phrase:
    return Phrase("A chat code here has lost its beginning. Ask for it again.")


def _read(start: re.Match[str], text: str, line: int) -> tuple[ChatResult, str]:
    """The code, and the letters that it was read from."""
    if not start["prefix"] or not int(start["version"]):
        raise Refusal(_without_start())
    if int(start["version"]) > VERSION:
        raise Refusal(newer_version())
    # A code that kept one letter case stands out from the talk around it.
    for cased in dict.fromkeys([text, text.translate(_SWAPPED), text.translate(_CAPITALS)]):
        for letters in _readings(cased):
            found = unpack(letters[CHECK_CODE_LENGTH:], line)
            if found and found.essentials.check_code == grouped(letters[:CHECK_CODE_LENGTH]):
                return found, letters[CHECK_CODE_LENGTH:]
    begins = grouped("".join(_RUN.findall(text[:40].translate(_CAPITALS)))[:CHECK_CODE_LENGTH])
    raise Refusal(
        Phrase("The chat code {code} is damaged or cut off. Ask for it again.", code=begins)
    )


def _belongs(remnant: str, letters: str) -> bool:
    """Whether it is a part of the code, rather than something that follows the code's end."""
    at = letters.find(remnant.upper())
    return at >= 0 and not unpack(letters[:at], 0)


def _readings(text: str) -> Iterator[str]:
    """The ways to tell a wrapped code from what a chat put in between. The checksum picks one."""
    yield "".join(_RUN.findall(text))
    first, *others = text.replace("-", "").splitlines() or [""]
    head = "".join(_RUN.findall(first.partition(" ")[0]))
    # Whatever starts each line, such as quote marks, a time and a name, ends in a space or a sign.
    ends = (re.split(r"[\s:>\]]", line.rstrip(" \t="))[-1] for line in others)
    yield head + "".join(_RUN.findall(" ".join(ends)))
    # Text on both sides, or lines in between: only the last piece of the code can be short.
    body, tails = head, [""]
    for run in _RUN.findall("\n".join(others)):
        if len(run) >= _LONG_RUN:
            body, tails = body + run, [""]
        elif len(tails) > _TAILS_TRIED:
            break
        else:
            tails.append(run)
    yield from (body + tail for tail in tails)
