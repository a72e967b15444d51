"""Which of the known words a typed one may mean, and how surely."""

from collections import defaultdict
from collections.abc import Iterable
from difflib import SequenceMatcher
from typing import TypeAlias

from battle_assistant.text.search.vocabulary import Vocabulary
from battle_assistant.text.search.words import stem

# Known words, each with how well it fits: 1 for the very word.
Meanings: TypeAlias = dict[str, float]

_OTHER_ENDING, _BEGINNING, _LAST_PART, _INNER_PART = 0.9, 0.65, 0.55, 0.4
_SYNONYM, _MISSPELT, _HALF_KNOWN = 0.8, 0.9, 0.7
# Shorter runs of letters turn up inside other words by chance.
_SHORTEST_PART = 4
# As difflib counts: one slip in ten letters, and one in five.
_SURE_SLIP, _LIKELY_SLIP = 0.9, 0.8
_LONGEST_WORD = 40


class Lexicon:
    def __init__(self, words: Iterable[str], vocabulary: Vocabulary) -> None:
        self._vocabulary, synonyms = vocabulary, vocabulary.synonyms
        self._words = sorted({*words, *(word for group in synonyms for word in group)})
        self._forms: dict[str, list[str]] = defaultdict(list)
        for word in self._words:
            self._forms[stem(word)].append(word)
        self._synonyms: dict[str, list[str]] = defaultdict(list)
        for group in synonyms:
            for word in group:
                self._synonyms[stem(word)] += group

    def knows(self, word: str) -> bool:
        return stem(word) in self._forms

    def read(self, word: str) -> list[Meanings]:
        """The meanings of the word, or those of each part if it is an unknown compound."""
        word = word[:_LONGEST_WORD]
        meanings = self._meanings(word)
        if max(meanings.values(), default=0) > _INNER_PART:
            return [meanings]
        likeness, meant = self._nearest(word)
        if meanings and likeness < _SURE_SLIP:
            return [meanings]
        if likeness < _SURE_SLIP and (parts := self._parts(word)):
            return [self._meanings(part) for part in self._vocabulary.telling(parts)]
        if likeness >= _LIKELY_SLIP:
            return [self._guessed(meant, _MISSPELT)]
        return [self._guessed(self._known_ends(word), _HALF_KNOWN)]

    def _guessed(self, words: Iterable[str], certainty: float) -> Meanings:
        meanings: Meanings = {}
        for word in words:
            for known, fit in self._meanings(word).items():
                meanings[known] = max(fit * certainty, meanings.get(known, 0))
        return meanings

    def _meanings(self, word: str) -> Meanings:
        meanings = self._holding(word)
        meanings |= dict.fromkeys(self._forms.get(stem(word), ()), _OTHER_ENDING)
        if word in meanings:
            meanings[word] = 1
        least = _BEGINNING if len(word) >= _SHORTEST_PART and not self.knows(word) else _SYNONYM
        for known, fit in [one for one in meanings.items() if one[1] >= least]:
            for synonym in self._synonyms.get(stem(known), ()):
                for form in self._forms[stem(synonym)]:
                    meanings[form] = max(fit * _SYNONYM, meanings.get(form, 0))
        return meanings

    def _holding(self, word: str) -> Meanings:
        """Words that are still being typed, and the compounds that the word is a part of."""
        root = stem(word) if len(stem(word)) > _SHORTEST_PART else word
        meanings: Meanings = {}
        for known in [one for one in self._words if root in one]:
            if known.startswith(word) and not word.isdigit():
                meanings[known] = _BEGINNING
            elif len(word) >= _SHORTEST_PART and stem(known).endswith(stem(word)):
                meanings[known] = _LAST_PART
            elif len(word) > _SHORTEST_PART:
                meanings[known] = _INNER_PART
        return meanings

    def _nearest(self, word: str) -> tuple[float, list[str]]:
        """How alike the most similar words are, and which they are."""
        if len(word) < _SHORTEST_PART:
            return 0, []
        letters, matcher = set(word), SequenceMatcher(None, "", word)
        alike: dict[float, list[str]] = defaultdict(list)
        for known in self._words:
            # Comparing is slow, so it is kept for the few words that stand a chance.
            begins_alike = known[0] == word[0] or known[-_SHORTEST_PART:] == word[-_SHORTEST_PART:]
            if begins_alike and abs(len(known) - len(word)) <= 2 and len(letters ^ {*known}) <= 3:
                matcher.set_seq1(known)
                alike[matcher.ratio()].append(known)
        return max(alike.items(), default=(0, []))

    def _parts(self, word: str) -> list[str]:
        """The known words that make up a compound; as few, and as even in length, as can be."""
        cuts = sorted(range(3, len(word) - 2), key=lambda cut: abs(2 * cut - len(word)))
        heads = [(word[:cut], word[cut:]) for cut in cuts if self.knows(word[:cut])]
        for head, rest in heads:
            if self.knows(rest):
                return [head, rest]
        for head, rest in heads:
            for cut in range(_SHORTEST_PART, len(rest) - _SHORTEST_PART + 1):
                if self.knows(rest[:cut]) and self.knows(rest[cut:]):
                    return [head, rest[:cut], rest[cut:]]
        return []

    def _known_ends(self, word: str) -> list[str]:
        """The longest known word that an unknown one begins or ends with."""
        for length in range(len(word) - 1, _SHORTEST_PART - 1, -1):
            ends = (end for end in (word[:length], word[-length:]) if self.knows(end))
            if telling := [end for end in ends if len(stem(end)) >= _SHORTEST_PART]:
                return telling
        return []
