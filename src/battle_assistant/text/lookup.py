"""The rules look-up: every entry of a system, searched in German and English at once."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cached_property

from battle_assistant.battle.panels import Article, Line, Notes, OddsTable, notes
from battle_assistant.battle.rolls import odds_table
from battle_assistant.battle.system import AnyPlay, Rules
from battle_assistant.text.language import LANGUAGES, say
from battle_assistant.wording import Phrase, Wording


def _loose(text: str) -> str:
    """Reads ö, oe and o alike, so that a keyboard without umlauts finds everything."""
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    letters = "".join(c for c in decomposed if not unicodedata.combining(c))
    return re.sub(r"(?<=[aou])e+", "", letters)


def _searchable(wordings: Iterable[Wording | None]) -> str:
    given = [wording for wording in wordings if wording is not None]
    return _loose(" ".join(say(wording, code) for wording in given for code in LANGUAGES))


def _body(article: Article) -> Iterable[Wording | None]:
    for panel in article.panels:
        if isinstance(panel, Notes):
            yield from (part for line in panel.lines for part in (line.label, line.text))
        elif isinstance(panel, OddsTable):
            yield from (line.name for line in panel.lines)


class Lookup:
    def __init__(self, rules: Rules, play: AnyPlay | None = None) -> None:
        pack, system = rules.pack, rules.system
        applying = set(system.applying(play)) if play else set()
        topics = [
            Article(topic.chapter, topic.name, [Notes(None, [Line(topic.text)])], key in applying)
            for key, topic in pack.topics.items()
        ]
        tables = [
            Article(
                Phrase("Tables"),
                table.name,
                [
                    *notes(None, [Line(table.text)] if table.text else []),
                    odds_table(table, titled=False),
                ],
                key in applying,
                table.aliases,
            )
            for key, table in pack.tables.items()
        ]
        about = [Line(pack.credit), *map(Line, pack.readings.values())]
        readings = Article(
            pack.name, Phrase("Our rulings, where the rules are silent"), [Notes(None, about)]
        )
        self.articles = [*system.articles(pack, play), *topics, *tables, readings]

    @cached_property
    def _texts(self) -> list[tuple[str, str]]:
        return [
            (_searchable([one.name, *one.aliases]), _searchable([one.chapter, *_body(one)]))
            for one in self.articles
        ]

    def search(self, query: str) -> list[Article]:
        """What applies to this battle comes first; after that, hits in a name before the rest."""
        words = _loose(query).split()
        if not words:
            return sorted(self.articles, key=lambda article: not article.applies)
        hits = [
            (not article.applies, not all(word in name for word in words), position)
            for position, (article, (name, body)) in enumerate(
                zip(self.articles, self._texts, strict=True)
            )
            if all(word in name or word in body for word in words)
        ]
        return [self.articles[position] for *_rank, position in sorted(hits)]
