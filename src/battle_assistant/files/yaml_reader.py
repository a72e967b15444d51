"""YAML from PyYAML's event stream, which keeps lines and lets limits bite before memory does."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from battle_assistant.files import limits
from battle_assistant.files.errors import FileFault
from battle_assistant.files.plain_text import too_large
from battle_assistant.files.yaml_typing import (
    NUMBER_SIGN,
    YES_OR_NO,
    colon_in_text,
    key_without_value,
    mend_brackets,
    mend_typing,
    with_its_number,
)
from battle_assistant.spelling import listed_twice, name_key, quoted
from battle_assistant.wording import Phrase, Place, Refusal, Wording

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_LARGEST_TO_RETRY = 100_000
_LOOK_AHEAD = 200
_COLON = re.compile(r"\s*:")
# Names alone say all here: `players: {Ute, Jan}`.
_KEYS_SUFFICE = ("players",)


def read_yaml(text: str, name: str) -> tuple[Any, dict[Place, int]]:
    if len(text) > limits.LARGEST_YAML:
        raise too_large(name, limits.LARGEST_YAML)
    # Under a list's dash, a tab stands for the dash and its space. Some editors take eight.
    tabs = (4, 2, 8) if "\t" in text and len(text) < _LARGEST_TO_RETRY else (4,)
    faults: dict[int, FileFault] = {}
    for tab in tabs:
        mended = mend_typing(text, tab)
        for reading in dict.fromkeys([mended, mend_brackets(mended)]):
            try:
                return _read(reading, name)
            except FileFault as fault:
                faults[tab] = fault
    raise faults[tabs[0]]


def _read(mended: str, name: str) -> tuple[Any, dict[Place, int]]:
    reader = _Reader(mended, name)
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


def _syntax_fault(error: yaml.MarkedYAMLError, name: str, text: str) -> FileFault:
    context, mark = error.context or "", error.problem_mark
    line = "".join(text.splitlines()[mark.line : mark.line + 1]) if mark else ""
    if "depth" in (error.problem or ""):
        cause = limits.too_deep()
    elif mark and (colon := colon_in_text(line, mark.column)):
        cause = colon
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
    def __init__(self, text: str, name: str) -> None:
        self.events: Iterator[Any] = yaml.parse(text, _LOADER)
        self.source = text.splitlines()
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
            value = self.scalar(event, place)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self.node(item, (*place, at)) for at, item in enumerate(self.children())]
        else:
            value = self.mapping(place)
        if event.anchor:
            self.anchors[event.anchor] = (value, self.values - before, self.deepest - len(place))
        self.deepest = max(self.deepest, outer_depth)
        return value

    def scalar(self, event: Any, place: Place) -> str | None:
        value: str = event.value.replace(NUMBER_SIGN, "#")
        if event.style:
            return value
        try:
            value = with_its_number(value, self.after(event), place)
        except Refusal as refusal:
            raise self.fault(refusal.reason, event) from None
        return None if value in ("", "~", "null") else value

    def after(self, event: Any) -> str:
        """What follows on the line."""
        end = event.end_mark
        lines = self.source[end.line : end.line + 1]
        return lines[0][end.column : end.column + _LOOK_AHEAD] if lines else ""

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

    def mapping(self, place: Place) -> dict[str, object]:
        mapping: dict[str, Any] = {}
        spelt: dict[str, str] = {}
        for key in self.children():
            if not isinstance(key, yaml.ScalarEvent):
                raise self.fault(Phrase("A key must be a plain word."), key)
            written = key.value.replace(NUMBER_SIGN, "#")
            folded = name_key(written)
            if folded in spelt:
                cause = Phrase("The key {key} is given twice.", key=quoted(written))
                is_alike = spelt[folded].lower() == written.lower()
                raise self.fault(cause if is_alike else listed_twice(spelt[folded], written), key)
            spelt[folded] = written
            self.lines[(*place, folded)] = self.line_of(key)
            mapping[written] = self.node(next(self.events), (*place, folded))
            is_bare = mapping[written] is None and not _COLON.match(self.after(key))
            if is_bare and place != _KEYS_SUFFICE:
                if folded not in YES_OR_NO:
                    raise self.fault(key_without_value(written), key)
                mapping[written] = "yes"
        merged = mapping.pop("<<") if isinstance(mapping.get("<<"), dict) else {}
        return {**merged, **mapping}

    @staticmethod
    def line_of(event: Any) -> int:
        return int(event.start_mark.line) + 1
