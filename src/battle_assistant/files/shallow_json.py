"""JSON whose depth is checked before it is parsed.

In a browser, the parser overflows the stack before it raises a RecursionError, and Python dies.
"""

import json
from contextlib import suppress
from itertools import accumulate
from pathlib import Path
from typing import Any

from battle_assistant.files.limits import DEEPEST

# The app's own files hold those of users a few levels down.
_DEEPEST_TO_PARSE = 2 * DEEPEST
_STEPS = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
_OTHERS = bytes(one for one in range(256) if one not in (*_STEPS, ord('"')))


class TooDeep(ValueError):
    pass


def check_nesting(text: str, deepest: int = _DEEPEST_TO_PARSE) -> None:
    """Refuses JSON that is nested too deeply. It need not be whole or valid."""
    unescaped = text.encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    brackets = b"".join(unescaped.translate(None, _OTHERS).split(b'"')[::2])
    if max(accumulate(map(_STEPS.__getitem__, brackets)), default=0) > deepest:
        raise TooDeep


def load_json(content: str | bytes, deepest: int = _DEEPEST_TO_PARSE, **options: Any) -> Any:
    """As `json.loads`."""
    if isinstance(content, bytes):
        content = content.decode(json.detect_encoding(content), "surrogatepass")
    check_nesting(content, deepest)
    return json.loads(content, **options)


def kept_mapping(path: Path) -> dict[str, Any]:
    """The keys in a file that the app can do without: none if it is missing or damaged."""
    with suppress(OSError, ValueError):
        if isinstance(values := load_json(path.read_bytes()), dict):
            return values
    return {}
