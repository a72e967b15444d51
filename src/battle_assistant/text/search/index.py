"""Ranks articles by where, and how surely, the words of a query stand in them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from battle_assistant.battle.panels import Article
from battle_assistant.text.language import LANGUAGES, say
from battle_assistant.text.search.gists import lines_of
from battle_assistant.text.search.lexicon import Lexicon, Meanings
from battle_assistant.text.search.vocabulary import Vocabulary
from battle_assistant.text.search.words import stem, words_of
from battle_assistant.wording import Wording

# What a title counts: an article's name, one of the vocabulary's terms for it, or its chapter.
_NAME, _TERM, _CHAPTER = 1.0, 0.9, 0.6
# What a single word counts, by where it stands. In a title, that is times the title's weight.
_IN_TITLE, _IN_CHAPTER, _IN_LABEL, _IN_TEXT = 0.6, 0.55, 0.45, 0.4
# Enough for a term of what applies to the battle to outrank the name of what does not.
_APPLYING = 1.15
# A chapter that is named is shown whole, and so are hits close to the best, unless they are
# only words in a text. Others fill the list up to a few.
_CLOSE, _FAINT = 0.75, 0.19
_MOST, _FEW = 30, 8
_MOST_WORDS = 12


class _Title(NamedTuple):
    words: Sequence[str]
    weight: float


def _words_in(wordings: Iterable[Wording | None]) -> Sequence[str]:
    return words_of(
        " ".join({say(one, code) for one in wordings if one is not None for code in LANGUAGES})
    )


class Index:
    def __init__(self, articles: Sequence[Article], vocabulary: Vocabulary) -> None:
        self._articles, self._vocabulary = articles, vocabulary
        self._titles: list[list[_Title]] = []
        self._lengths: list[int] = []
        # For each word, what it counts in each article that has it, by the article's position.
        self._places: dict[str, dict[int, float]] = defaultdict(dict)
        # The same for whole titles, run together: people differ on spaces and hyphens.
        self._whole: dict[str, dict[int, float]] = defaultdict(dict)
        for position, article in enumerate(articles):
            self._add(position, article)
        self._lexicon = Lexicon(self._places, vocabulary)

    def _add(self, position: int, article: Article) -> None:
        lines = [] if article.is_overview else lines_of(article)
        text = _words_in(line.text for line in lines)
        counts = dict.fromkeys(text, _IN_TEXT)
        counts |= dict.fromkeys(_words_in(line.label for line in lines), _IN_LABEL)
        counts |= dict.fromkeys(_words_in([article.chapter]), _IN_CHAPTER)
        for code in LANGUAGES:
            self._whole["".join(words_of(say(article.chapter, code)))][position] = _CHAPTER
        titles = []
        for words, weight in self._titles_of(article):
            self._whole["".join(words)][position] = weight
            titles.append(_Title(self._vocabulary.telling(words), weight))
            counts |= dict.fromkeys(words, _IN_TITLE * weight)
        for word, count in counts.items():
            self._places[word][position] = count
        self._titles.append(titles)
        self._lengths.append(len(text))

    def _titles_of(self, article: Article) -> Iterator[_Title]:
        """The weightier ones last."""
        yield from (_Title(words, _TERM) for words in self._vocabulary.terms.get(article.key, ()))
        names = [*(say(article.name, code) for code in LANGUAGES), *article.aliases]
        yield from (_Title(words, _NAME) for words in map(words_of, names) if words)

    def read(self, query: str) -> list[Meanings]:
        """What each word that counts may mean."""
        words = words_of(query)
        joined = "".join(words)
        # "Ramm bock" is one word. "Turm s" is two, though it has the stem of its first.
        if words and self._lexicon.knows(joined) and stem(joined) != stem(words[0]):
            words = (joined,)
        telling = [*dict.fromkeys(self._vocabulary.telling(words))][:_MOST_WORDS]
        return [meanings for word in telling for meanings in self._lexicon.read(word)]

    def find(self, query: str, read: Sequence[Meanings]) -> list[Article]:
        """The best first."""
        scores = self._scores(read)
        for position, weight in self._whole.get("".join(words_of(query)), {}).items():
            scores[position] = max(2 * weight, scores.get(position, 0))
        for position in scores:
            scores[position] *= _APPLYING if self._articles[position].applies else 1
        ranked = sorted(scores, key=lambda one: self._rank(one, scores[one]))
        best = max(scores.values(), default=0)
        close = min(max(best * _CLOSE, _IN_CHAPTER), 2 * _CHAPTER)
        # A letter or two begin too many words to say anything.
        most = _MOST if len(query.strip()) > 2 else _FEW
        return [
            self._articles[position]
            for rank, position in enumerate(ranked[:most])
            if scores[position] >= (best * _FAINT if rank < _FEW else close)
        ]

    def _rank(self, position: int, score: float) -> tuple[float, int, int]:
        """Of two texts that mention a word, the shorter is more to the point."""
        return -round(score, 3), self._lengths[position] if score < _NAME else 0, position

    def _scores(self, read: Sequence[Meanings]) -> dict[int, float]:
        """An article may lack up to half of the words, if it beats all that have every one."""
        counts: dict[int, list[float]] = defaultdict(list)
        for meanings in read:
            for position, count in self._best_counts(meanings).items():
                counts[position].append(count)
        scores = {
            position: (sum(found) / len(read) + self._title_fit(position, read))
            * (len(found) / len(read))
            for position, found in counts.items()
            if 2 * len(found) >= len(read)
        }
        complete = {position for position in scores if len(counts[position]) == len(read)}
        bar = max((scores[position] for position in complete), default=0)
        return {one: score for one, score in scores.items() if one in complete or score > bar}

    def _best_counts(self, meanings: Meanings) -> dict[int, float]:
        best: dict[int, float] = {}
        for word, fit in meanings.items():
            for position, count in self._places.get(word, {}).items():
                if fit * count > best.get(position, 0):
                    best[position] = fit * count
        return best

    def _title_fit(self, position: int, read: Sequence[Meanings]) -> float:
        """1 where the query says all of a name and nothing else."""
        best = 0.0
        for words, weight in self._titles[position]:
            fits = [
                max(meanings.get(word, 0) for word in words)
                for meanings in read
                if not meanings.keys().isdisjoint(words)
            ]
            if fits:
                said = min(1, len(fits) / len(words))
                best = max(best, weight * said * sum(fits) / len(read))
        return best
