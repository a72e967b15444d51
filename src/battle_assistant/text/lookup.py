"""The rules look-up: every entry of a system, searched in German and English at once."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from battle_assistant.battle.panels import Article, Line, Notes, notes
from battle_assistant.battle.rolls import odds_table
from battle_assistant.battle.system import AnyPlay, Rules
from battle_assistant.text.language import language
from battle_assistant.text.search.gists import Gists, opening
from battle_assistant.text.search.index import Index
from battle_assistant.text.search.vocabulary import vocabulary
from battle_assistant.wording import Phrase


class Hit(NamedTuple):
    """`gist` is the sentence that matched, or else the article's first line."""

    article: Article
    gist: str


def _articles(rules: Rules, play: AnyPlay | None) -> Iterator[Article]:
    pack, system = rules.pack, rules.system
    applying = set(system.applying(play)) if play else set()
    own = system.articles(pack, play)
    yield from own
    for key, topic in pack.topics.items():
        text = Notes(None, [Line(topic.text)])
        yield Article(topic.chapter, topic.name, [text], key in applying, key=key)
    for key, table in pack.tables.items():
        remark = notes(None, [Line(table.text)] if table.text else [])
        panels = [*remark, odds_table(table, titled=False)]
        # Where a rule and its roll share an id, the search words are meant for the rule.
        words = "" if any(article.key == key for article in own) else key
        yield Article(Phrase("Tables"), table.name, panels, key in applying, table.aliases, words)


def _readings(rules: Rules, play: AnyPlay | None) -> Article:
    labels = rules.system.reading_labels(play)
    readings = (Line(text, labels.get(key)) for key, text in rules.pack.readings.items())
    about = [Line(rules.pack.credit), *readings]
    name = Phrase("Our rulings, where the rules are silent")
    return Article(rules.pack.name, name, [Notes(None, about)], key="readings")


class Lookup:
    """`further` articles are those that a system's pack knows nothing of."""

    def __init__(
        self, rules: Rules, play: AnyPlay | None = None, further: Sequence[Article] = ()
    ) -> None:
        self._system_id = rules.system.id
        self.articles = [*_articles(rules, play), *further, _readings(rules, play)]
        self._gists: dict[tuple[int, str], Gists] = {}

    @cached_property
    def _index(self) -> Index:
        return Index(self.articles, vocabulary(self._system_id))

    def search(self, query: str) -> list[Hit]:
        """The best hit first. Without a query everything, and first what applies to the battle."""
        if not query.strip():
            ordered = sorted(self.articles, key=lambda article: not article.applies)
            return [Hit(article, opening(article)) for article in ordered]
        read = self._index.read(query)
        found = self._index.find(query, read)
        return [Hit(article, self._gists_of(article).matching(read)) for article in found]

    def _gists_of(self, article: Article) -> Gists:
        key = id(article), language()
        if key not in self._gists:
            self._gists[key] = Gists(article)
        return self._gists[key]
