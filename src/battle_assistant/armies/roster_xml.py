"""A `.ros` file as the JSON that New Recruit makes of it."""

from typing import Any
from xml.parsers import expat

from battle_assistant.files.errors import FileFault
from battle_assistant.files.limits import DEEPEST, too_deep, too_many
from battle_assistant.wording import Phrase, Place, Wording

_LINE = "$line"
_TEXT = "$text"


def parse_roster(text: str, file: str, most_elements: int) -> dict[str, Any]:
    """Attributes are an entry's values. Its child elements are lists, and theirs are entries."""
    return _Reader(file, most_elements).read(text)


def line_at(data: Any, place: Place) -> int | None:
    """The line of the innermost entry on the way to `place`."""
    line = None
    for step in place:
        try:
            data = data[step]
        except (LookupError, TypeError):
            break
        line = data.get(_LINE, line) if isinstance(data, dict) else line
    return line


class _Reader:
    def __init__(self, file: str, most_elements: int) -> None:
        self._file, self._most, self._elements = file, most_elements, 0
        self._root: dict[str, Any] = {}
        self._open: list[dict[str, Any] | list[Any]] = []
        self._parser = expat.ParserCreate()
        self._parser.buffer_text = True
        self._parser.StartDoctypeDeclHandler = self._refuse_definitions
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = lambda _name: self._open.pop()
        self._parser.CharacterDataHandler = self._text

    def read(self, text: str) -> dict[str, Any]:
        # The declaration must come first, and every line keeps its number.
        start = len(text) - len(text.lstrip())
        if text.startswith("<?xml", start) and (end := text.find("?>", start)) > 0:
            text = "\n" * text.count("\n", 0, end) + text[end + 2 :]
        try:
            self._parser.Parse(text.encode(errors="replace"), True)
        except expat.ExpatError as error:
            cause = Phrase("The roster is broken or cut off. Export it again.")
            raise FileFault(self._file, cause, error.lineno) from None
        return self._root

    def _fault(self, cause: Wording) -> FileFault:
        return FileFault(self._file, cause, self._parser.CurrentLineNumber)

    def _refuse_definitions(self, *_details: object) -> None:
        """Entities can only be defined here. They could swell without end, or name other files."""
        raise self._fault(Phrase("A roster with a DOCTYPE is not read. Export it again."))

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._elements += 1
        if self._elements > self._most:
            raise self._fault(too_many(self._most))
        if len(self._open) >= DEEPEST:
            raise self._fault(too_deep())
        name, parent = name.rpartition(":")[2], self._open[-1] if self._open else None
        if isinstance(parent, dict):
            if not isinstance(parent.get(name), list):
                parent[name] = []
            self._open.append(parent[name])
            return
        entry = {**attributes, _LINE: self._parser.CurrentLineNumber}
        if parent is None:
            self._root[name] = entry
        else:
            parent.append(entry)
        self._open.append(entry)

    def _text(self, text: str) -> None:
        if isinstance(entry := self._open[-1], dict) and not text.isspace():
            entry[_TEXT] = entry.get(_TEXT, "") + text
