"""Where a line of text gives its points: in front, at the end, or in brackets."""

import re
from dataclasses import replace
from typing import Literal, TypeAlias

from battle_assistant.frozen import frozen

# In the order in which they are trusted, as options may carry points in brackets in any layout.
Style: TypeAlias = Literal["leading", "trailing", "bracket"]

MARKUP = " #+*_=~`•◦·-–—\\"

_DIGITS = r"[1-9][0-9]?[.,'’ ][0-9]{3}|(?:0|[1-9][0-9]{0,5})(?:[.,][0-9]{1,2})?"
_WORD = r"(?:p|pts?|points?|pkte?|punkte?n?|ptos|p\.ti|punti|puntos|分)\.?"
_NUMBER = rf"(?P<points>{_DIGITS})"
_WITH_LIMIT = rf"{_NUMBER}(?: ?(?:{_WORD} ?)?(?:/|of|von|su) ?(?P<limit>{_DIGITS}))?"
_UNIT = rf"(?: ?(?P<word>{_WORD}))"
_TOTAL_WORD = (
    r"(?:(?:army|grand|points?) )?total(?:e| points| cost)?|gesamt(?:punkte|punktzahl)?|insgesamt"
    r"|summe|sum|points|punkte|punti(?: totali)?"
)

_BRACKET = re.compile(rf"(?P<open>[\[(]) ?{_WITH_LIMIT}{_UNIT}? ?\\?[\])]", re.IGNORECASE)
_LEADING = re.compile(
    # Without a space, a dash after one digit is part of `0-1 per army` or `2-handed`.
    rf"{_NUMBER}{_UNIT}?[*_]*"
    r"(?: [-–—] ?|[-–—:] |(?<!\b[0-9])[-–—](?![0-9]+\b(?! \w))|(?(word) |$))",
    re.IGNORECASE,
)
# A name or a greeting may stand before the first unit: `Ute: 148 - General`.
_LABEL = re.compile(r"[^:\[(]{1,60}[^\W\d]: (?=[1-9][0-9]{1,2} [-–—] )")
_WITHIN = re.compile(r"\w,? [1-9][0-9]{1,2} [-–—] (?:[0-9]+ )?[^\W\d]")
_TRAILING = re.compile(
    rf"(?:(?P<dash> [-–—=] ?|[-–—] )|[:,]? )[*_]*{_WITH_LIMIT}{_UNIT}?(?(dash)|(?(word)|(?!)))$",
    re.IGNORECASE,
)
_TOTAL = re.compile(
    rf"(?:(?P<before>{_TOTAL_WORD})\W*)?[\[(]?{_WITH_LIMIT}{_UNIT}?[\])]?"
    rf"(?:\W*(?P<after>{_TOTAL_WORD}))?[.!]?",
    re.IGNORECASE,
)
_EACH = re.compile(
    r"\b(?:je|jeweils|à) (?=[0-9])|(?:(?<=[0-9\])])|(?<=pts)|(?<=points)|(?<=punkte)|(?<=pkt))"
    r" (?:each|pro stück)\b",
    re.IGNORECASE,
)
# As in `2x 125 - Cannon` and `Cannon (2 x 125 pts)`, but not in `2x 20 Spearmen`.
_TIMES = re.compile(
    rf"(?:^|(?<=[ \[(]))([2-9]) ?[x×] ?(?=[0-9]{{2,3}}(?: ?{_WORD})?(?:[\])]|$| [-–—] ))",
    re.IGNORECASE,
)
_THOUSANDS = re.compile(r"[.,'’ ](?=[0-9]{3})")
_LETTER = re.compile(r"[^\W\d_]")
_SMALLEST_ARMY = 100


@frozen
class Price:
    """`text` names what is priced, and `rest` follows a bracket.

    One that `is_worded` says "points", and so is no year. One that `is_round` stands in round
    brackets, as in any prose. One that `is_each` says so, and `2 x 125` has two `times`.
    """

    points: float
    text: str = ""
    rest: str = ""
    limit: float | None = None
    is_worded: bool = False
    is_round: bool = False
    is_each: bool = False
    times: int = 0


def prices_in(text: str) -> dict[Style, Price]:
    # Among the options, such words are about an option.
    times, each = _TIMES.search(text), _EACH.search(text)
    if not (word := times or each) or re.search(r"[\])][:,]|[0-9] [-–—] .*,", text[: word.start()]):
        return _plain_prices(text)
    return {
        style: replace(price, is_each=True, times=int(times[1]) if times else 0)
        for style, price in _plain_prices(text[: word.start()] + text[word.end() :]).items()
    }


def _plain_prices(text: str) -> dict[Style, Price]:
    found: dict[Style, Price] = {}
    label = _LABEL.match(text)
    if match := _LEADING.match(text) or (label and _LEADING.match(text, label.end())):
        found["leading"] = _price(match, text[match.end() :])
    if match := _TRAILING.search(text, max(0, len(text) - 40)):
        found["trailing"] = _price(match, text[: match.start()])
    if brackets := bracketed(text):
        # `Name [90 pts]: Shield [5 pts]`, but `Name: Shield (5 pts), Sword (90 pts)`.
        comes_last = ":" in brackets[0].text and brackets[0].rest[:1] != ":"
        found["bracket"] = brackets[-1 if comes_last and not brackets[-1].rest else 0]
    return {style: price for style, price in found.items() if _LETTER.search(price.text)}


def bracketed(text: str) -> list[Price]:
    """A bare number in round brackets is a unit's size."""
    return [
        _price(match, text[: match.start()], text[match.end() :])
        for match in list(_BRACKET.finditer(text))[:50]
        if match["word"] or match["limit"] or match["open"] == "["
    ]


def hides_a_price(text: str) -> bool:
    """As where two units have run into one line."""
    return _WITHIN.search(text) is not None


def total_in(text: str) -> Price | None:
    """For a line that says nothing else, such as `Total: 875` or `875/1000`."""
    if not (match := _TOTAL.fullmatch(text)):
        return None
    total = _price(match, "")
    if match["before"] or match["after"] or match["word"]:
        return total
    # Dates and scores have a slash too.
    limit = total.limit or 0
    return total if limit >= _SMALLEST_ARMY and not limit % 50 else None


def _price(match: re.Match[str], text: str, rest: str = "") -> Price:
    groups = match.groupdict()
    limit = groups.get("limit")
    return Price(
        _number(match["points"]),
        text.strip(MARKUP),
        rest.strip(MARKUP),
        _number(limit) if limit else None,
        is_worded=bool(match["word"] or limit),
        is_round=groups.get("open") == "(",
    )


def _number(digits: str) -> float:
    return float(_THOUSANDS.sub("", digits).replace(",", "."))
