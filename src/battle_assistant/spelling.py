"""Names, numbers and yes or no, the way people type them."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache

from battle_assistant.german_keys import GERMAN_FOR
from battle_assistant.wording import Joined, Phrase, Refusal, Wording

_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "&": " and ", "−": "-", "–": "-"})
_WHOLE = re.compile(
    r"(?P<number>[-+−]?(?:[1-9]\d{0,2}(?P<gap>[.,' ’\u00a0\u202f])\d{3}(?:(?P=gap)\d{3})?|\d{1,9}))"
    r"(?:\s*(?:p|pt|pts|points?|pkt|pkte|punkte?)\.?)?",
    re.IGNORECASE | re.ASCII,
)
_YES = frozenset({"true", "yes", "ja", "wahr"})
_NO = frozenset({"false", "no", "nein", "falsch"})
# Line breaks, terminal escapes and the marks that reverse the direction of writing.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# A word, with its sign if it is a negative number. The hyphen in "Hex-12" is no sign.
_WORD = re.compile(r"(?:(?<![^\W_])-(?=\d))?[^\W_]+")
# The gaps that mean something: between two numbers, and between two Roman numerals.
_GAP = re.compile(r"(\d (?=\d)|\b[ivx]+ (?=[ivx]+\b))| ")
_LISTED_AT_MOST = 12
_LETTERS_PER_SLIP = 8
# What tells seasons and groups apart: a number, a single letter or a Roman numeral.
_COUNTER = re.compile(r"\d+|\b(?:[^\W\d]|[ivx]+)\W*$", re.IGNORECASE)


@lru_cache(maxsize=4096)
def comparable(name: str) -> str:
    """What is left of a name when case, umlauts, accents and punctuation do not count."""
    return "".join(_words(name)).replace("-", "")


@lru_cache(maxsize=8192)
def name_key(name: str) -> str:
    """What players and places are matched by: `comparable`, but numbers keep gaps and signs.

    So "Hex #12" is "hex 12", while "Feld 1/12", "Feld 11/2" and "Feld -1/12" are three places.
    """
    return _GAP.sub(r"\1", " ".join(_words(name))) or name


def listed_twice(first: str, second: str) -> Wording:
    """Says that two names with one `name_key` count as one, with both spellings if they differ."""
    if first.lower() == second.lower():
        return Phrase("{name} is listed twice.", name=quoted(second))
    return Phrase(
        "{first} and {second} count as one name. If two are meant, add a letter or number to one.",
        first=quoted(first),
        second=quoted(second),
    )


def _words(name: str) -> list[str]:
    composed = unicodedata.normalize("NFC", name).casefold().translate(_SPELT_OUT)
    return ["and" if word == "und" else word for word in _WORD.findall(_without_accents(composed))]


def _without_accents(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))


def printable(text: str) -> str:
    """One line of harmless text: control characters become spaces."""
    return _UNPRINTABLE.sub(" ", unicodedata.normalize("NFC", text))


def _in_english(name: str) -> list[str]:
    """The keys that a German word may stand for."""
    wanted = comparable(name[:100])
    return [key for key, words in GERMAN_FOR.items() if wanted in map(comparable, words.split())]


def likely(name: str, known: Iterable[str]) -> str | None:
    """The known name that a misspelt or a German one probably means."""
    from difflib import get_close_matches

    by_fold = {comparable(candidate): candidate for candidate in known}
    if translated := [key for key in _in_english(name) if comparable(key) in by_fold]:
        return by_fold[comparable(translated[0])]
    matches = get_close_matches(comparable(name[:100]), by_fold, n=1, cutoff=0.7)
    return by_fold[matches[0]] if matches else None


def before_its_number(name: str) -> str:
    """A result of format 1 names `Hex #12` as `Hex`."""
    return name.partition(" #")[0]


def is_same_name(one: str, other: str) -> bool:
    """A campaign's name after a slip of the pen. "Liga 2" and "Liga B" are other campaigns."""
    from difflib import SequenceMatcher

    if comparable(one) in (comparable(other), comparable(before_its_number(other))):
        return True
    if [*map(comparable, _COUNTER.findall(one))] != [*map(comparable, _COUNTER.findall(other))]:
        return False
    one, other = comparable(one), comparable(other)
    blocks = SequenceMatcher(None, one, other, autojunk=False).get_matching_blocks()
    longest = max(len(one), len(other))
    return longest - sum(block.size for block in blocks) <= max(1, longest // _LETTERS_PER_SLIP)


def did_you_mean(name: str, known: Iterable[str]) -> Wording | None:
    guess = likely(name, known)
    return Phrase("Did you mean {guess}?", guess=quoted(guess)) if guess else None


def quoted(raw: object) -> Wording:
    """A wrong value, short enough to repeat in a message."""
    if isinstance(raw, Mapping):
        return Phrase("a group of keys")
    if isinstance(raw, list | tuple):
        return Phrase("a list")
    if raw is None:
        return Phrase("an empty value")
    text = printable(str(raw).lower() if isinstance(raw, bool) else str(raw))
    return Phrase("“{text}”", text=text if len(text) <= 60 else text[:60] + "…")


def unknown(raw: object, ids: Iterable[str], spellings: Iterable[str] = ()) -> Wording:
    """Says that a name is unknown, and what would be right."""
    ids = list(ids)
    guess = likely(raw, [*spellings, *ids]) if isinstance(raw, str) else None
    if guess:
        return Phrase(
            "{name} is not known here. Did you mean {guess}?", name=quoted(raw), guess=quoted(guess)
        )
    if not ids:
        return Phrase("{name} is not known here.", name=quoted(raw))
    listed = ids if len(ids) <= _LISTED_AT_MOST else [*ids[:_LISTED_AT_MOST], "…"]
    return Phrase(
        "{name} is not known here. Possible: {ids}.", name=quoted(raw), ids=Joined(listed)
    )


def unknown_key(key: str, possible: Collection[str]) -> Wording:
    english = _in_english(str(key))
    if not english:
        return unknown(key, possible)
    return Phrase(
        "Keys are English in every language. Write {english} in place of {german}.",
        english=quoted(next((one for one in english if one in possible), english[0])),
        german=quoted(key),
    )


def refuse_unknown_keys(given: Iterable[str], possible: Collection[str]) -> None:
    for key in given:
        if key not in possible:
            raise Refusal(unknown_key(key, possible), (key,))


def needs_keys(raw: object) -> Wording:
    return Phrase("Keys with values are needed here, not {value}.", value=quoted(raw))


def find_id(raw: object, names: Mapping[str, Iterable[str]]) -> str:
    """The id that `raw` names. `names` gives each id's other spellings."""
    if isinstance(raw, str) and raw in names:
        return raw
    if isinstance(raw, str | int) and (wanted := comparable(str(raw))):
        matches = [key for key in names if comparable(key) == wanted] or [
            key for key, spellings in names.items() if wanted in map(comparable, spellings)
        ]
        if len(matches) == 1:
            return matches[0]
        if matches:
            raise Refusal(
                Phrase("{name} could mean {ids}.", name=quoted(raw), ids=Joined(matches, " / "))
            )
    raise Refusal(unknown(raw, names, [name for group in names.values() for name in group]))


def read_whole(raw: object) -> int:
    """A whole number, also with a thousands mark or a word for points after it."""
    if isinstance(raw, int) and not isinstance(raw, bool):
        return raw
    if isinstance(raw, str) and (match := _WHOLE.fullmatch(raw.strip())):
        return int(re.sub(r"[^-\d]", "", match["number"].replace("−", "-")))
    raise Refusal(Phrase("A whole number is needed here, not {value}.", value=quoted(raw)))


def read_yes_no(raw: object) -> bool:
    if isinstance(raw, bool):
        return raw
    if isinstance(raw, str) and raw.strip().casefold() in _YES | _NO:
        return raw.strip().casefold() in _YES
    raise Refusal(Phrase("Yes or no is needed here, not {value}.", value=quoted(raw)))


def read_line(raw: object, longest: int = 80) -> str:
    """A name or remark of the user's."""
    if isinstance(raw, bool) or not isinstance(raw, str | int):
        raise Refusal(Phrase("Text is needed here, not {value}.", value=quoted(raw)))
    text = " ".join(printable(str(raw)).split())
    if len(text) > longest:
        raise Refusal(Phrase("This text is longer than {limit} characters.", limit=longest))
    return text
