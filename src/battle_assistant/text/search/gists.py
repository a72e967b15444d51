"""The sentence of an article that a hit shows."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from battle_assistant.battle.panels import Article, Line, Notes, OddsTable
from battle_assistant.text.language import LANGUAGES, language, say
from battle_assistant.text.plain import line_text
from battle_assistant.text.search.lexicon import Meanings
from battle_assistant.text.search.words import words_of

_LONGEST = 160
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[A-ZÄÖÜ])")


def lines_of(article: Article) -> list[Line]:
    """A line without a label takes its panel's title, as it will be read alone."""
    lines: list[Line] = []
    for panel in article.panels:
        if isinstance(panel, Notes):
            lines += (
                Line(line.text, panel.title) if panel.title and line.label is None else line
                for line in panel.lines
            )
        elif isinstance(panel, OddsTable):
            lines += (Line(row.name, row.results) for row in panel.lines)
    return lines


def opening(article: Article) -> str:
    """The first line, or the first rows of a table."""
    lines = lines_of(replace(article, panels=article.panels[:1]))
    is_table = any(isinstance(panel, OddsTable) for panel in article.panels[:1])
    return " · ".join(map(line_text, lines if is_table else lines[:1]))[:_LONGEST]


def _word_set(text: str) -> frozenset[str]:
    return frozenset(words_of(text))


def _fit(words: frozenset[str], read: Sequence[Meanings]) -> float:
    return sum(max((one[word] for word in words if word in one), default=0) for one in read)


def _sentences(line: Line, code: str) -> Iterator[tuple[str, frozenset[str]]]:
    """Each as it is shown, with its words in every language."""
    split = {other: _SENTENCE_END.split(say(line.text, other)) for other in LANGUAGES}
    labels = [say(line.label or "", other) for other in LANGUAGES]
    for number, sentence in enumerate(split[code]):
        # Where the languages part their sentences differently, the nearest one must do.
        twins = [texts[number * len(texts) // len(split[code])] for texts in split.values()]
        shown = line_text(replace(line, text=sentence))
        yield shown, _word_set(" ".join([*labels, *twins]))


class Gists:
    """One article's sentences, in the language of the moment when it was made."""

    def __init__(self, article: Article) -> None:
        self._opening = opening(article)
        self._name = _word_set(" ".join(say(article.name, code) for code in LANGUAGES))
        self._article, self._language = article, language()

    @cached_property
    def _sentences(self) -> list[tuple[str, frozenset[str]]]:
        return [one for line in lines_of(self._article) for one in _sentences(line, self._language)]

    def matching(self, read: Sequence[Meanings]) -> str:
        """The sentence that fits best; the opening, if the name says at least as much."""
        sought = [meanings for meanings in read if _fit(self._name, [meanings]) < 0.5]
        if not sought or not self._sentences:
            return self._opening
        shown, words = max(self._sentences, key=lambda one: _fit(one[1], sought))
        return _around_match(shown, sought) if _fit(words, sought) else self._opening


def _around_match(sentence: str, sought: Sequence[Meanings]) -> str:
    if len(sentence) <= _LONGEST:
        return sentence
    words = re.finditer(r"\S+", sentence)
    at = next((word.start() for word in words if _fit(_word_set(word[0]), sought)), 0)
    start = sentence.rfind(" ", 0, max(0, at - _LONGEST // 2)) + 1
    end = start + _LONGEST
    return "…" * (start > 0) + sentence[start:end] + "…" * (end < len(sentence))
