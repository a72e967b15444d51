"""Finds chat codes in a text, whatever a chat or a mail has done to them."""

import re
from collections.abc import Iterator

from battle_assistant.campaign.chat_codes import VERSION, ChatResult, unpack
from battle_assistant.campaign.core import CHECK_CODE_LENGTH, grouped
from battle_assistant.files.errors import FileFault, newer_version
from battle_assistant.wording import Phrase, Refusal

# With the quoting and the timestamps in between.
LONGEST_CODE = 20_000
MOST_CODES = 5000

# A wrap may fall anywhere, and an editor may make dashes of the hyphens.
_GAP, _HYPHEN = r"[\s=>]{0,12}", "[-‐‑–]"
_HEAD = f"[A-Z2-7]{{4}}{_HYPHEN}[A-Z2-7]{{4}}{_HYPHEN}"
_START = re.compile(f"B{_GAP}A{_GAP}({VERSION}|[2-9](?=-{_HEAD})){_GAP}{_HYPHEN}")
# What sets a damaged code apart from talk that happens to start like one.
_CODE_LIKE = re.compile(f"{_HEAD}|[A-Z2-7]{{16}}")
_RUN = re.compile(r"[A-Z2-7]+")
# Line ends as JSON and HTML exports write them.
_LINE_END = re.compile(r"\n|\\n|<br ?/?>")
_LONG_RUN = 12
_TAILS_TRIED = 12


def find_codes(text: str, name: str) -> Iterator[ChatResult | FileFault]:
    """Each code in a text, or what is wrong with it."""
    starts = list(_START.finditer(text))
    if len(starts) > MOST_CODES:
        yield FileFault(name, Phrase("There are more than {limit} chat codes.", limit=MOST_CODES))
        return
    line, counted = 1, 0
    for start, following in zip(starts, [*starts[1:], None], strict=False):
        line += text.count("\n", counted, start.start())
        counted = start.start()
        end = min(following.start() if following else len(text), start.end() + LONGEST_CODE)
        try:
            if int(start[1]) > VERSION:
                raise Refusal(newer_version())
            yield _read(text[start.end() : end], line)
        except Refusal as refusal:
            if _CODE_LIKE.search(text, start.end(), min(end, start.end() + 200)):
                yield FileFault(name, refusal.reason, line)


def _read(text: str, line: int) -> ChatResult:
    for letters in _readings(text):
        found = unpack(letters[CHECK_CODE_LENGTH:], line)
        if found and found.core.check_code == grouped(letters[:CHECK_CODE_LENGTH]):
            return found
    begins = grouped("".join(_RUN.findall(text[:40]))[:CHECK_CODE_LENGTH])
    raise Refusal(
        Phrase("The chat code {code} is damaged or cut off. Ask for it again.", code=begins)
    )


def _readings(text: str) -> Iterator[str]:
    """The ways to tell a wrapped code from what a chat put in between. The checksum picks one."""
    yield "".join(_RUN.findall(text))
    first, *others = (line.replace("-", "") for line in _LINE_END.split(text))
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
