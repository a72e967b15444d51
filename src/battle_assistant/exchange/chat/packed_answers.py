"""What a seal holds: who wrote it when, and the answer, so packed that its length tells nothing.

Each name goes as a tag of one length. That also lets an answer outlast a change of name.
"""

import json
import struct
import zlib
from collections.abc import Mapping
from typing import Any, NamedTuple

from battle_assistant.battle.model import Model
from battle_assistant.exchange.chat.dictionary import ANSWER_DICTIONARY
from battle_assistant.exchange.chat.sealed_codes import BLOCK, MOST_BLOCKS
from battle_assistant.exchange.seals import as_text, tag_of
from battle_assistant.files.shallow_json import load_json
from battle_assistant.season.chronicle import AnyChronicle
from battle_assistant.spelling import name_key
from battle_assistant.wording import Phrase, Refusal

DEVICE_TOKEN, BASIS = 8, 3
_SENDER = struct.Struct(f">{DEVICE_TOKEN}sI{BASIS}s")
_LARGEST_ANSWER = 100_000


class Sender(NamedTuple):
    """A device's token, its clock in seconds, and the tag of the view that it answers."""

    device: bytes
    written: int
    basis: bytes


def _tag(name: str) -> str:
    return "#" + as_text(tag_of(name_key(name), 5))[:6]


def _with_words(node: Any, words: Mapping[str, str]) -> Any:
    if isinstance(node, dict):
        return {key: _with_words(value, words) for key, value in node.items()}
    if isinstance(node, list):
        return [_with_words(one, words) for one in node]
    return words.get(node, node) if isinstance(node, str) else node


def packed(
    sender: Sender, answer: Model, chronicle: AnyChronicle, room: int | None = None
) -> bytes:
    """A sender and an answer in whole blocks. With a `room`, all answers have that length."""
    tags = {name: _tag(name) for name in (*chronicle.player_names, *chronicle.place_names)}
    content = _with_words(answer.model_dump(mode="json", exclude_defaults=True), tags)
    plain = json.dumps(content, separators=(",", ":"), ensure_ascii=False).encode()
    packer = zlib.compressobj(9, wbits=-zlib.MAX_WBITS, zdict=ANSWER_DICTIONARY)
    whole = _SENDER.pack(*sender) + packer.compress(plain) + packer.flush()
    blocks = -(-(len(whole) if room is None else room) // BLOCK)
    if len(whole) > min(blocks, MOST_BLOCKS) * BLOCK:
        raise Refusal(Phrase("This is too much for one code. Tell your GM instead."))
    return whole.ljust(blocks * BLOCK, b"\0")


def opened(content: bytes) -> tuple[Sender, bytes]:
    """The sender, and the answer while it is still packed."""
    return Sender(*_SENDER.unpack(content[: _SENDER.size])), content[_SENDER.size :]


def unpacked(content: bytes, model: type[Model], chronicle: AnyChronicle) -> Model:
    """A packed answer, read like any file, as no player's app is trusted."""
    former = {**chronicle.former_players, **chronicle.former_places}
    current = {name: name for name in (*chronicle.player_names, *chronicle.place_names)}
    names = {_tag(name): now for name, now in (former | current).items()}
    try:
        unpacker = zlib.decompressobj(wbits=-zlib.MAX_WBITS, zdict=ANSWER_DICTIONARY)
        raw = load_json(unpacker.decompress(content, _LARGEST_ANSWER))
    except (zlib.error, ValueError):
        raise Refusal(Phrase("The code holds nothing that this app can read.")) from None
    return model.read(_with_words(raw, names))
