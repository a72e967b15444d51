"""The chat code: a result's essentials as one word that survives a chat.

`BA1-`, the check code, and the essentials as compressed JSON in base 32. Capitals and digits mean
nothing to any chat's formatting, and a zlib stream has its own end and checksum.
"""

import base64
import json
import zlib
from collections.abc import Mapping
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from battle_assistant.battle.engine import Battle
from battle_assistant.battle.history import History
from battle_assistant.battle.model import Text
from battle_assistant.exchange.chat.dictionary import DICTIONARY
from battle_assistant.exchange.lineage import DIGEST_LENGTH, MOMENTS_CARRIED, lineage_of_log
from battle_assistant.exchange.remarks import remarks_from_log
from battle_assistant.exchange.result_essentials import Essentials, essentials_of, tables_hash
from battle_assistant.exchange.results import Result
from battle_assistant.files.documents import parse_document
from battle_assistant.frozen import frozen
from battle_assistant.rulebooks import differing_parts, usual_fingerprint
from battle_assistant.spelling import printable
from battle_assistant.text.battle_text import chat_text
from battle_assistant.text.language import _, say
from battle_assistant.wording import Plural, Wording

# The highest that can be read. A code that starts with `BA2-` is built like any other.
VERSION = 2
LARGEST_CONTENT = 200_000
_ZLIB_HEADER = "P"
# The key of the extras among a code's hints.
EXTRAS = "+"
MOST_REMARKS = 12
LONGEST_REMARK = 500


def _one_line(raw: object) -> object:
    if not isinstance(raw, str):
        return raw
    text = printable(raw).strip()
    return text if len(text) <= LONGEST_REMARK else text[: LONGEST_REMARK - 1] + "…"


_Line = Annotated[str, Field(min_length=1), BeforeValidator(_one_line)]
_Digest = Annotated[str, Field(pattern=f"^[0-9a-f]{{{DIGEST_LENGTH}}}$")]


class Extras(BaseModel):
    """What a code carries where only the log could tell it. A newer app's fields are ignored."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    # In English and in German, and how many did not fit.
    remarks: list[tuple[_Line, _Line]] = Field(default=[], max_length=MOST_REMARKS)
    more: int = Field(default=0, ge=0, le=100_000)
    # How often the battle stood finished, and the last of those moments before this one.
    finishes: int | None = Field(default=None, ge=1)
    earlier: list[_Digest] = Field(default=[], max_length=MOMENTS_CARRIED)

    @property
    def told(self) -> list[Wording]:
        told: list[Wording] = [Text(en=english, de=german) for english, german in self.remarks]
        further = Plural(
            "The result file has {count} more remark.",
            "The result file has {count} more remarks.",
            self.more,
        )
        return [*told, further] if self.more else told


def extras_for(result: Result, battle: Battle | None = None) -> Extras:
    """A result's extras. A first export without remarks has none, so its code stays short."""
    remarks = remarks_from_log(result, battle)
    lineage = lineage_of_log(result.log) if result.revision > 1 else None
    return Extras(
        remarks=[(say(one, "en"), say(one, "de")) for one in remarks[:MOST_REMARKS]],
        more=len(remarks[MOST_REMARKS:]),
        finishes=lineage.count if lineage else None,
        earlier=list(lineage.moments[-MOMENTS_CARRIED - 1 : -1]) if lineage else [],
    )


@frozen
class ChatResult:
    """A result as read from its code. `house` hashes the tables that are not as shipped."""

    essentials: Essentials
    house: Mapping[str, str | None]
    line: int
    extras: Extras

    def fingerprint(self) -> dict[str, str] | None:
        """The fingerprint played by. None if the sender's app ships other tables."""
        usual = usual_fingerprint(self.essentials.system, self.essentials.rules_revision)
        parts = {**usual, **self.house}
        rebuilt = {part: value for part, value in parts.items() if value is not None}
        return rebuilt if tables_hash(rebuilt) == self.essentials.tables else None


def chat_code(result: Result, battle: Battle | None = None) -> str:
    """A result's code. Giving its `battle` saves playing it again."""
    essentials, used = essentials_of(result), result.rules.fingerprint
    usual = usual_fingerprint(result.system, result.rules.revision)
    house = {part: used.get(part) for part in differing_parts(used, usual)}
    extras = extras_for(result, battle).model_dump(mode="json", exclude_defaults=True)
    hints = {**house, EXTRAS: extras} if extras else house
    content = json.dumps(
        [essentials.model_dump(), hints], separators=(",", ":"), ensure_ascii=False
    )
    packer = zlib.compressobj(9, zdict=DICTIONARY)
    packed = packer.compress(content.encode()) + packer.flush()
    # Whole groups of five bytes need no padding, and leave no spare bits in the last letter.
    letters = base64.b32encode(packed + bytes(-len(packed) % 5)).decode()
    return f"BA1-{essentials.check_code}-{letters[: -(-len(packed) * 8 // 5)]}"


def chat_message(battle: Battle, history: History, result: Result) -> str:
    """The result in words for the group, then the codes for the GM."""
    check = _("Check code: {code}", code=essentials_of(result).check_code)
    return f"{chat_text(battle, history)}\n{check}\n{chat_code(result, battle)}"


def unpack(letters: str, line: int) -> ChatResult | None:
    if not letters.startswith(_ZLIB_HEADER):
        return None
    unpacker = zlib.decompressobj(zdict=DICTIONARY)
    try:
        packed = base64.b32decode(letters + "A" * (-len(letters) % 8))
        content = unpacker.decompress(packed, LARGEST_CONTENT).decode()
        if not (unpacker.eof and content.startswith('[{"')):
            return None
        essentials, hints = parse_document(content, "").data
        hints = dict(hints)
        extras = Extras.model_validate(hints.pop(EXTRAS, {}))
        # A newer app's further hints are no text, and name no part.
        house = {part: one if isinstance(one, str) else None for part, one in hints.items()}
        return ChatResult(Essentials.model_validate(essentials), house, line, extras)
    except (zlib.error, ValidationError, ValueError, TypeError):
        return None
