"""Undoes what chats and mails do to a code in base 32."""

import html
import re
import string
from collections.abc import Iterator

from battle_assistant.files.chat_exports import LINE_BREAK

# A wrap may fall anywhere.
GAP = rf"[\s=>\u00a0{LINE_BREAK}]{{0,12}}+"
HYPHEN = f"{GAP}[-_]{{0,3}}+"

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

_RUN = re.compile(r"[A-Z2-7]+")
_GROUP = 40
_LONG_RUN = 12
_TAILS_TRIED = 12


def in_groups(prefix: str, letters: str) -> str:
    """A code with hyphens, so that it wraps and is not taken for the rest of a result's code."""
    return "-".join([prefix, *(letters[at : at + _GROUP] for at in range(0, len(letters), _GROUP))])


def as_sent(text: str) -> str:
    """Undoes typography and escapes. Every line of the file stays one line."""
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]).replace("\n", LINE_BREAK), text)
    return _WRITTEN_LINE_END.sub(LINE_BREAK, _UNSEEN.sub("", _DASH.sub("-", text)))


def letters_in(text: str) -> str:
    return "".join(_RUN.findall(text.translate(_CAPITALS)))


def readings(text: str) -> Iterator[str]:
    """What the letters may be of the code that a text starts with, in either letter case."""
    for cased in dict.fromkeys([text, text.translate(_SWAPPED), text.translate(_CAPITALS)]):
        yield from _readings(cased)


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
