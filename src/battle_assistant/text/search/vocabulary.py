"""The search words in `data/search/`. They are no part of a pack, so old saves have them too."""

from collections.abc import Mapping, Sequence
from functools import cache

from battle_assistant.files.documents import read_shipped
from battle_assistant.files.folders import shipped
from battle_assistant.frozen import frozen
from battle_assistant.text.search.words import words_of


@frozen
class Vocabulary:
    """`terms` are further names of articles, each as its words, by the article's key."""

    fillers: frozenset[str]
    synonyms: Sequence[Sequence[str]]
    terms: Mapping[str, Sequence[Sequence[str]]]

    def telling(self, words: Sequence[str]) -> Sequence[str]:
        """Without the fillers, unless there is nothing else."""
        return [word for word in words if word not in self.fillers] or words


@cache
def vocabulary(system_id: str) -> Vocabulary:
    folder = shipped("data") / "search"
    common = read_shipped(folder / "common.yaml").data
    own = folder / f"{system_id}.yaml"
    terms: dict[str, list[Sequence[str]]] = {}
    for listed in (common["terms"], read_shipped(own).data if own.is_file() else {}):
        for keys, names in listed.items():
            for key in keys.split():
                terms.setdefault(key, []).extend(filter(None, map(words_of, names.split(","))))
    return Vocabulary(
        frozenset(words_of(common["fillers"])), [*map(words_of, common["synonyms"])], terms
    )
