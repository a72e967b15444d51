"""JSON whose depth is checked before it is parsed.

In a browser, the parser overflows the stack before it raises a RecursionError, and Python dies.
"""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from battle_assistant.files.limits import DEEPEST

# The app's own files hold those of users a few levels down.
_DEEPEST_TO_PARSE = 2 * DEEPEST
_ALL_BUT_BRACKETS = re.compile(r'(?:"(?:[^"\\\n]++|\\.?)*+"?|[^"\[\]{}]++)++')


class TooDeep(ValueError):
    pass


def check_nesting(text: str) -> None:
    """The text need not be whole or valid."""
    depth = 0
    for bracket in _ALL_BUT_BRACKETS.sub("", text):
        depth = depth + 1 if bracket in "[{" else max(depth - 1, 0)
        if depth > _DEEPEST_TO_PARSE:
            raise TooDeep


def load_json(content: str | bytes, **options: Any) -> Any:
    """As `json.loads`."""
    if isinstance(content, bytes):
        content = content.decode(json.detect_encoding(content), "surrogatepass")
    check_nesting(content)
    return json.loads(content, **options)


def kept_mapping(path: Path) -> dict[str, Any]:
    """Of a file that the app can do without: empty where it is missing or damaged."""
    with suppress(OSError, ValueError):
        if isinstance(values := load_json(path.read_bytes()), dict):
            return values
    return {}
