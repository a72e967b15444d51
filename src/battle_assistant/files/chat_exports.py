"""The words in a chat that was exported as JSON or HTML. Each stays on its line of the file."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from html.parser import HTMLParser

from battle_assistant.files.shallow_json import check_nesting

# Ends a line of a message, but does not count as a line of the file.
LINE_BREAK = "\u2028"

_JSON = re.compile(r'\s*+(?:\[\s*+)?\{\s*+"')
_STRING = re.compile(r'("(?:[^"\\\n]|\\.)*+"?)(\s*+:\s*+)?')
_HTML = re.compile(r"\s*+<(?:!doctype|\?xml|html|head|meta|body|div|p[ >])", re.IGNORECASE)
_BLOCKS = frozenset({"br", "div", "p", "li", "tr", "td", "blockquote", "pre", "w:p"})


def is_cut_off(text: str) -> bool:
    """Only JSON and HTML show by their end whether they are whole."""
    if _JSON.match(text):
        return not text.rstrip().endswith(("}", "]"))
    is_page = text.lstrip()[:14].lower() == "<!doctype html"
    return is_page and "</html>" not in text.lower()


def words_in(text: str) -> str:
    if _JSON.match(text):
        try:
            check_nesting(text)
            return "".join(_json_words(text))
        except ValueError:
            return text  # What is left of a broken export is searched as it stands.
    return without_markup(text) if _HTML.match(text) else text


def without_markup(page: str) -> str:
    parser = _Words()
    # It is never closed, which takes quadratic time for broken markup in some Python versions.
    with suppress(AssertionError, ValueError):
        parser.feed(page)
    line, column = parser.getpos()
    parser.handle_data(page.split("\n", line - 1)[-1][column:])
    return "".join(parser.words)


class _Words(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.words: list[str] = []
        self._line = 1

    def handle_data(self, data: str) -> None:
        line = self.getpos()[0]
        self.words.append("\n" * (line - self._line) + data)
        self._line = line + data.count("\n")

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag in _BLOCKS:
            self.words.append(LINE_BREAK)


def _json_words(text: str) -> Iterator[str]:
    """Telegram cuts a formatted `text` into parts, and gives it again as `text_entities`."""
    decoder, position = json.JSONDecoder(), 0
    while string := _STRING.search(text, position):
        yield "\n" * text.count("\n", position, string.start())
        key, position = string[1] if string[2] else None, string.end()
        if key in ('"text"', '"text_entities"'):
            value, position = decoder.raw_decode(text, position)
            yield _message(value) if key == '"text"' else ""
        elif key is None:
            yield _message(decoder.decode(string[1]))
        yield "\n" * text.count("\n", string.start(), position)
    yield text[position:]


def _message(value: object) -> str:
    parts = value if isinstance(value, list) else [value]
    words = (part.get("text", part) if isinstance(part, dict) else part for part in parts)
    return "".join(map(str, words)).replace("\n", LINE_BREAK) + LINE_BREAK
