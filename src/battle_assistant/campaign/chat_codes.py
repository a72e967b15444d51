"""The chat code: a result's core as one word that survives a chat.

`BA1-`, the check code, and the core as compressed JSON in base 32. Capitals and digits mean
nothing to any chat's formatting, and a zlib stream has its own end and checksum.
"""

import base64
import json
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from battle_assistant.battle.engine import Battle
from battle_assistant.battle.history import History
from battle_assistant.campaign.chat_words import DICTIONARY
from battle_assistant.campaign.core import CHECK_CODE_LENGTH, Core, core_of, grouped, tables_hash
from battle_assistant.campaign.results import Result
from battle_assistant.files.documents import parse_document
from battle_assistant.files.errors import FileFault, newer_version
from battle_assistant.rulebooks import differing_parts, fingerprint, shipped_rules
from battle_assistant.text.battle_text import chat_text
from battle_assistant.text.language import _
from battle_assistant.wording import Phrase, Refusal

VERSION = 1
# With the quoting and the timestamps in between.
LONGEST_CODE = 20_000
LARGEST_CORE = 200_000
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
_ZLIB_HEADER = "P"
_LONG_RUN = 12
_TAILS_TRIED = 12


@dataclass(frozen=True)
class ChatResult:
    """`house` names the parts of the fingerprint that are not the shipped ones, as a hint."""

    core: Core
    house: dict[str, Any]
    line: int

    def fingerprint(self) -> dict[str, str] | None:
        """None when the sender's app has other tables than this one."""
        parts = fingerprint(shipped_rules(self.core.system).pack) | self.house
        rebuilt = {part: value for part, value in parts.items() if isinstance(value, str)}
        return rebuilt if tables_hash(rebuilt) == self.core.tables else None


def chat_code(result: Result) -> str:
    core, used = core_of(result), result.rules.fingerprint
    usual = fingerprint(shipped_rules(result.system).pack)
    house = {part: used.get(part) for part in differing_parts(used, usual)}
    content = json.dumps([core.model_dump(), house], separators=(",", ":"), ensure_ascii=False)
    packer = zlib.compressobj(9, zdict=DICTIONARY)
    packed = packer.compress(content.encode()) + packer.flush()
    # Whole groups of five bytes need no padding, and leave no spare bits in the last letter.
    letters = base64.b32encode(packed + bytes(-len(packed) % 5)).decode()
    return f"BA{VERSION}-{core.check_code}-{letters[: -(-len(packed) * 8 // 5)]}"


def chat_message(battle: Battle, history: History, result: Result) -> str:
    """The result in words for the group, then the codes for the GM."""
    check = _("Check code: {code}", code=core_of(result).check_code)
    return f"{chat_text(battle, history)}\n{check}\n{chat_code(result)}"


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
        found = _unpack(letters[CHECK_CODE_LENGTH:], line)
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


def _unpack(letters: str, line: int) -> ChatResult | None:
    if not letters.startswith(_ZLIB_HEADER):
        return None
    unpacker = zlib.decompressobj(zdict=DICTIONARY)
    try:
        packed = base64.b32decode(letters + "A" * (-len(letters) % 8))
        content = unpacker.decompress(packed, LARGEST_CORE).decode()
        if not (unpacker.eof and content.startswith('[{"')):
            return None
        core, house = parse_document(content, "").data
        return ChatResult(Core.model_validate(core), dict(house), line)
    except (zlib.error, ValidationError, ValueError, TypeError):
        return None
