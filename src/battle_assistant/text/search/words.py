"""Words as the search compares them, in German, English and Italian alike."""

import re
import unicodedata
from functools import lru_cache

_WORD = re.compile(r"[^\W_]+")
_ACCENT = re.compile("[\u0300-\u036f]")
_UMLAUT_E = re.compile(r"(?<=[aou])e+")
# One rule for all languages, as a query does not say which it is in. Snowball's stemmers would
# take several times as long over a pack as all the rest of the first keystroke.
_STEM = re.compile(r"(.{3,}?)(?:ung|ing|e[rd]|[esn]|(?<=.{5})[aio](?=e?s?$))*")
# Without their endings, these would be the German words for victory, door, rank and magic.
_IRREGULAR = {
    form: word for word in ("siege", "turn", "range", "magier") for form in (word, f"{word}s")
}


@lru_cache(maxsize=4096)
def words_of(text: str) -> tuple[str, ...]:
    """Reads ö, oe and o alike, so that a keyboard without umlauts finds everything."""
    letters = _ACCENT.sub("", unicodedata.normalize("NFKD", text.casefold()))
    return tuple(_WORD.findall(_UMLAUT_E.sub("", letters)))


@lru_cache(maxsize=16384)
def stem(word: str) -> str:
    """What is left without plural, case and verb endings. It need not be a word."""
    found = _STEM.fullmatch(word[:-1] + "i" if word.endswith("y") else word)
    return _IRREGULAR.get(word) or (found[1] if found else word)
