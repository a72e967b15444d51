"""YAML and JSON that can say on which line a value stands."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache, partial
from importlib.util import source_hash
from pathlib import Path
from typing import Any

from battle_assistant.files.errors import FileFault
from battle_assistant.files.limits import DEEPEST, MOST_JSON_VALUES, too_deep, too_many
from battle_assistant.files.plain_text import read_text, tidy
from battle_assistant.files.shallow_json import TooDeep, load_json
from battle_assistant.files.writing import write_file
from battle_assistant.frozen import frozen
from battle_assistant.spelling import name_key, printable, quoted
from battle_assistant.wording import Joined, Phrase, Place, Refusal, Wording

_JSON_TOKEN = re.compile(r'("(?:[^"\\]|\\.)*+")(\s*+:)?|[\[\]{}]|[^\s,\[\]{}"]++')


@frozen
class Document:
    """In YAML every value is text, so that `No` and `007` stay names. Models convert the rest."""

    name: str
    data: Any
    # Line numbers by folded place. For JSON they are only worked out when a fault needs them.
    lines: Callable[[], Mapping[Place, int]] = dict

    @property
    def mapping(self) -> Mapping[str, Any]:
        """The top-level keys, without the one that tells an editor the schema."""
        if not isinstance(self.data, Mapping):
            raise self.fault(Phrase("The file must start with keys and their values."))
        return {key: value for key, value in self.data.items() if key != "$schema"}

    def locate(self, place: Place) -> tuple[int, int | None]:
        """How many keys of `place` the document has, and the line of the last of them."""
        lines = self.lines()
        found: Place = ()
        for key in place:
            deeper = (*found, name_key(key) if isinstance(key, str) else key)
            if deeper in lines:
                found = deeper
        return len(found), lines.get(found)

    def fault(self, cause: Wording, place: Place = ()) -> FileFault:
        path = printable(".".join(key[:60] for key in place if isinstance(key, str)))
        return FileFault(self.name, Joined([path, cause], ": "), self.locate(place)[1])

    @contextmanager
    def blamed(self, *place: str | int) -> Iterator[None]:
        """Give a Refusal from within the block this file's name and the right line."""
        try:
            yield
        except FileFault:
            raise
        except Refusal as refusal:
            raise self.fault(refusal.reason, (*place, *refusal.place)) from None


def read_document(path: Path) -> Document:
    return parse_document(read_text(path), str(path))


def read_shipped(path: Path) -> Document:
    """One of the app's own files. JSON loads far quicker than YAML, so it is kept like bytecode."""
    content = path.read_bytes()
    parsed = cache(lambda: parse_document(content.decode(), str(path)))
    # The tablet edition has all of its data as JSON.
    if content.startswith(b"{"):
        return Document(str(path), json.loads(content), lambda: parsed().lines())
    kept, source = path.parent / "__pycache__" / f"{path.stem}.json", source_hash(content).hex()
    with suppress(OSError, ValueError, LookupError):
        return Document(str(path), json.loads(kept.read_bytes())[source], lambda: parsed().lines())
    # An installation may be read-only.
    with suppress(FileFault):
        write_file(kept, json.dumps({source: parsed().data}).encode())
    return parsed()


def parse_document(text: str, name: str) -> Document:
    """JSON or YAML, told apart by content, as messengers rename files."""
    text = _without_fence(tidy(text))
    if not text.strip():
        raise FileFault(name, Phrase("The file is empty."))
    if not text.lstrip().startswith(("{", "[")):
        return _parse_yaml(text, name)
    try:
        return _parse_json(text, name)
    except json.JSONDecodeError as error:
        try:
            return _parse_yaml(text, name)
        except FileFault as fault:
            if not text.lstrip("{[ \n\t").startswith('"'):
                raise fault from None
            cause = Phrase("The JSON is broken or cut off here.")
            raise FileFault(name, cause, error.lineno) from None


def _without_fence(text: str) -> str:
    """A file sent through a chat often comes in a code fence. Its lines stay, for the numbers."""
    first, _, rest = text.lstrip().partition("\n")
    if not (first.startswith("```") and rest.rstrip().endswith("```")):
        return text
    return text.replace(first, "", 1).rstrip().removesuffix("```")


def _parse_yaml(text: str, name: str) -> Document:
    from battle_assistant.files.yaml_reader import read_yaml

    data, lines = read_yaml(text, name)
    return Document(name, data, lambda: lines)


def _parse_json(text: str, name: str) -> Document:
    if text.count(",") + text.count("[") + text.count("{") > MOST_JSON_VALUES:
        raise FileFault(name, too_many(MOST_JSON_VALUES))
    lines = cache(partial(_json_lines, text, name))

    def without_duplicates(pairs: list[tuple[str, Any]]) -> dict[str, object]:
        mapping = dict(pairs)
        if len(mapping) < len(pairs):
            lines()  # Finds the duplicate too, and knows its line.
            raise FileFault(name, Phrase("The key {key} is given twice.", key=quoted(pairs[-1][0])))
        return mapping

    try:
        data = load_json(
            text,
            DEEPEST,
            object_pairs_hook=without_duplicates,
            parse_constant=str,
            parse_int=_whole,
        )
    except TooDeep:
        raise FileFault(name, too_deep()) from None
    return Document(name, data, lines)


@dataclass
class _Open:
    place: Place
    is_list: bool
    keys: set[str] = field(default_factory=set)
    length: int = 0


def _json_lines(text: str, name: str) -> dict[Place, int]:
    """The line of every key and list item, which the parser does not keep. Refuses a double key."""
    lines: dict[Place, int] = {}
    stack: list[_Open] = []
    place: Place = ()
    line, counted = 1, 0
    for token in _JSON_TOKEN.finditer(text):
        line += text.count("\n", counted, token.start())
        counted = token.start()
        if token[0] in "]}":
            del stack[-1:]
            continue
        if token[2] and stack:
            key = json.loads(token[1])
            if key in stack[-1].keys:
                cause = Phrase("The key {key} is given twice.", key=quoted(key))
                raise FileFault(name, cause, line)
            stack[-1].keys.add(key)
            place = (*stack[-1].place, name_key(key))
        elif stack and stack[-1].is_list:
            place = (*stack[-1].place, stack[-1].length)
            stack[-1].length += 1
        lines.setdefault(place, line)
        if token[0] in "[{":
            stack.append(_Open(place, token[0] == "["))
    return lines


def _whole(digits: str) -> int | str:
    # Python refuses to convert very long numbers; as text, the models refuse them with a line.
    return int(digits) if len(digits) < 20 else digits
