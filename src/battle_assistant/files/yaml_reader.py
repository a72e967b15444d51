"""YAML from PyYAML's event stream, which keeps lines and lets limits bite before memory does."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import yaml

from battle_assistant.files import limits
from battle_assistant.files.errors import FileFault
from battle_assistant.files.plain_text import too_large
from battle_assistant.spelling import fold, quoted
from battle_assistant.wording import Phrase, Place, Wording

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_LARGEST_TO_RETRY = 100_000
_INDENT = re.compile(r"^[ \t\u00a0]*[\t\u00a0][ \t\u00a0]*", re.MULTILINE)
_NO_BREAK_SPACE = re.compile(r"(?<=[:,-])\u00a0")
# Straight quotes and comments are matched first, so that curly quotes inside them stay.
_QUOTES = re.compile(
    r"""(?:^|(?<=[:,-] )|(?<=[\[{,]))(?P<gap> *+)"""
    r"""(?:"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'|"""
    r"""[“„”«»‘‚](?P<text>[^“„”«»\n]{0,2000}?)[”“«»’‘](?= *(?:$|[,:\]}#])))""",
    re.MULTILINE,
)


def read_yaml(text: str, name: str) -> tuple[Any, dict[Place, int]]:
    if len(text) > limits.LARGEST_YAML:
        raise too_large(name, limits.LARGEST_YAML)
    try:
        return _read(_mend_typing(text, 4), name)
    except FileFault as fault:
        # Under a list's dash, a tab stands for the dash and its space.
        if "\t" in text and len(text) < _LARGEST_TO_RETRY:
            with suppress(FileFault):
                return _read(_mend_typing(text, 2), name)
        raise fault from None


def _read(mended: str, name: str) -> tuple[Any, dict[Place, int]]:
    reader = _Reader(yaml.parse(mended, _LOADER), name)
    try:
        return reader.document(), reader.lines
    except yaml.MarkedYAMLError as error:
        raise _syntax_fault(error, name, mended) from None
    except (yaml.YAMLError, UnicodeError):
        control = re.search(
            r"[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]", mended
        )
        line = mended.count("\n", 0, control.start()) + 1 if control else None
        raise FileFault(name, Phrase("There is a control character here."), line) from None


def _mend_typing(text: str, tab: int) -> str:
    """Undo what editors and phones do to YAML: tabs, no-break spaces and curly quotes."""

    def straight(match: re.Match[str]) -> str:
        if match["text"] is None:
            return match[0]
        return match["gap"] + "'" + match["text"].replace("'", "''") + "'"

    text = _INDENT.sub(lambda indent: indent[0].replace("\u00a0", " ").expandtabs(tab), text)
    return _QUOTES.sub(straight, _NO_BREAK_SPACE.sub(" ", text).replace("\t", " "))


def _syntax_fault(error: yaml.MarkedYAMLError, name: str, text: str) -> FileFault:
    context, mark = error.context or "", error.problem_mark
    if "depth" in (error.problem or ""):
        cause = limits.too_deep()
    elif "flow" in context or "quoted" in context:
        cause, mark = Phrase("A bracket or quote opened here is not closed."), error.context_mark
    elif "simple key" in context:
        cause, mark = Phrase("A colon and a space must follow the key."), error.context_mark
    else:
        cause = Phrase(
            "This line cannot be read. Check its indentation, and put quotes around text "
            "that has a colon or starts with a special character."
        )
    last_line = text.rstrip("\n").count("\n") + 1
    return FileFault(name, cause, min(mark.line + 1, last_line) if mark else None)


class _Reader:
    def __init__(self, events: Iterator[Any], name: str) -> None:
        self.events = events
        self.name = name
        self.lines: dict[Place, int] = {}
        # An anchor's value, how many values it stands for, and how deep it is.
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.values = 0
        self.aliases = 0
        self.deepest = 0

    def fault(self, cause: Wording, event: Any) -> FileFault:
        return FileFault(self.name, cause, self.line_of(event))

    def document(self) -> Any:
        documents: list[Any] = []
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and (value := self.node(event, ())) is not None:
                if documents:
                    raise self.fault(Phrase("A second document starts here."), event)
                documents.append(value)
        if not documents:
            raise FileFault(self.name, Phrase("The file is empty."))
        return documents[0]

    def node(self, event: Any, place: Place) -> Any:
        self.lines.setdefault(place, self.line_of(event))
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event, place)
        before, outer_depth = self.values, self.deepest
        self.deepest = 0
        self.count(event, 1, len(place))
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            is_null = not event.style and event.value in ("", "~", "null")
            value = None if is_null else event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self.node(item, (*place, at)) for at, item in enumerate(self.children())]
        else:
            value = self.mapping(place)
        if event.anchor:
            self.anchors[event.anchor] = (value, self.values - before, self.deepest - len(place))
        self.deepest = max(self.deepest, outer_depth)
        return value

    def count(self, event: Any, values: int, depth: int) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        if self.values > limits.MOST_YAML_VALUES:
            raise self.fault(limits.too_many(limits.MOST_YAML_VALUES), event)
        if depth > limits.DEEPEST:
            raise self.fault(limits.too_deep(), event)

    def alias(self, event: Any, place: Place) -> Any:
        self.aliases += 1
        if self.aliases > limits.MOST_ALIASES:
            cause = Phrase("The file has more than {limit} aliases.", limit=limits.MOST_ALIASES)
            raise self.fault(cause, event)
        if event.anchor not in self.anchors:
            cause = Phrase("No anchor {name} comes before this alias.", name=quoted(event.anchor))
            raise self.fault(cause, event)
        value, size, depth = self.anchors[event.anchor]
        self.count(event, size, len(place) + depth)
        return value

    def children(self) -> Iterator[Any]:
        for event in self.events:
            if isinstance(event, yaml.CollectionEndEvent):
                return
            yield event

    def mapping(self, place: Place) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        spelt: set[str] = set()
        for key in self.children():
            if not isinstance(key, yaml.ScalarEvent):
                raise self.fault(Phrase("A key must be a plain word."), key)
            folded = fold(key.value) or key.value
            if folded in spelt:
                cause = Phrase("The key {key} is given twice.", key=quoted(key.value))
                raise self.fault(cause, key)
            spelt.add(folded)
            self.lines[(*place, folded)] = self.line_of(key)
            mapping[key.value] = self.node(next(self.events), (*place, folded))
        merged = mapping.pop("<<") if isinstance(mapping.get("<<"), dict) else {}
        return {**merged, **mapping}

    @staticmethod
    def line_of(event: Any) -> int:
        return int(event.start_mark.line) + 1
