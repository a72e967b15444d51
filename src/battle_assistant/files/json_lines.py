"""Line numbers for valid JSON, which the standard parser does not keep."""

import json
import re
from dataclasses import dataclass, field

from battle_assistant.files.errors import FileFault
from battle_assistant.spelling import name_key, quoted
from battle_assistant.wording import Phrase, Place

_TOKEN = re.compile(r'("(?:[^"\\]|\\.)*+")(\s*+:)?|[\[\]{}]|[^\s,\[\]{}"]++')


@dataclass
class _Open:
    place: Place
    is_list: bool
    keys: set[str] = field(default_factory=set)
    length: int = 0


def json_lines(text: str, name: str) -> dict[Place, int]:
    """The line of every key and list item. Refuses a key that is given twice."""
    lines: dict[Place, int] = {}
    stack: list[_Open] = []
    place: Place = ()
    line, counted = 1, 0
    for token in _TOKEN.finditer(text):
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
