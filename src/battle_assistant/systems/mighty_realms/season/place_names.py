"""Names for new territories, each from a beginning and an ending that suits its type."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from typing import Any

from battle_assistant.season.maps import Chance
from battle_assistant.spelling import name_key

# In letters. A longer name is drawn in smaller type.
_COMFORTABLE = 10


class Namer:
    """Makes each name once, from one language's `beginnings` and its `endings` by type."""

    def __init__(self, words: Mapping[str, Any], chance: Chance, taken: Iterable[str] = ()) -> None:
        self._beginnings: list[str] = words["beginnings"].split()
        self._endings: Mapping[str, str] = words["endings"]
        self._chance, self._taken = chance, set(map(name_key, taken))
        chance.shuffle(self._beginnings)

    def name(self, type_id: str) -> str:
        endings = self._endings.get(type_id, self._endings["other"]).split()
        self._chance.shuffle(endings)
        name = self._free(endings)
        self._taken.add(name_key(name))
        return name

    def _free(self, endings: Sequence[str]) -> str:
        for at, beginning in enumerate(self._beginnings):
            for ending in endings:
                name = beginning + ending
                is_fluent = beginning[-1] != ending[0] and ending not in beginning.lower()
                if is_fluent and len(name) <= _COMFORTABLE and name_key(name) not in self._taken:
                    # To the end of the queue, so that few names begin alike.
                    self._beginnings.append(self._beginnings.pop(at))
                    return name
        numbered = (f"{self._beginnings[0]}{endings[0]} {number}" for number in count(2))
        return next(one for one in numbered if name_key(one) not in self._taken)
