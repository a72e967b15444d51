"""A pack's texts as lines and articles: readings, topics and entries."""

from collections.abc import Mapping, Sequence

from battle_assistant.battle.model import Entry
from battle_assistant.battle.panels import Article, Line, Notes
from battle_assistant.battle.tables import Pack
from battle_assistant.wording import Phrase, Wording


def reading_text(pack: Pack, key: str) -> Wording:
    return Phrase("Our ruling: {text}", text=pack.readings[key])


def reading(pack: Pack, key: str) -> Line:
    return Line(reading_text(pack, key), tone="aside")


def topic(pack: Pack, key: str) -> Line:
    return Line(pack.topics[key].text, pack.topics[key].name)


def text_lines(entry: Entry) -> list[Line]:
    return [Line(entry.text)] if entry.text else []


def article(
    chapter: Wording, key: str, name: Wording, lines: Sequence[Line], applies: bool = False
) -> Article:
    return Article(chapter, name, [Notes(None, lines)], applies, key=key)


def entry_article(
    chapter: Wording, key: str, entry: Entry, lines: Sequence[Line], applies: bool
) -> Article:
    return Article(chapter, entry.name, [Notes(None, lines)], applies, entry.aliases, key)


def entry_articles(
    chapter: Wording, entries: Mapping[str, Entry], applying: Sequence[str | None]
) -> list[Article]:
    return [
        entry_article(chapter, key, one, [Line(one.text)], key in applying)
        for key, one in entries.items()
        if one.text
    ]
