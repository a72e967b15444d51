"""The kinds of line in a list that was exported as text."""

import re
from dataclasses import dataclass
from typing import Literal, TypeAlias

from battle_assistant.armies.keywords import category_of
from battle_assistant.spelling import printable

# `bracket`, `leading` and `trailing` are unit lines, named after where the points stand.
Kind: TypeAlias = Literal["bracket", "leading", "trailing", "heading", "rule", "closing", "other"]

_NUMBER = r"(?P<points>[0-9]{1,3}[.,'’ ][0-9]{3}|[0-9]{1,6}(?:[.,][0-9]{1,2})?)"
_UNIT = r"(?:p|pts?|points?|pkte?|punkte?|ptos|punti|puntos)\.?"
_BRACKET = re.compile(rf"\[ ?{_NUMBER} ?{_UNIT} ?\\?\]", re.IGNORECASE)
_LEADING = re.compile(rf"{_NUMBER}(?: ?{_UNIT})? [-–—] ", re.IGNORECASE)
_TRAILING = re.compile(rf" [-–—] {_NUMBER}(?: ?{_UNIT})?$", re.IGNORECASE)
_THOUSANDS = re.compile(r"[.,'’ ](?=[0-9]{3})")
_CLOSING = re.compile(
    r"old-world-builder\.com|(?:created with|erstellt mit) \W?(?:old world builder|new ?recruit)",
    re.IGNORECASE,
)
_HEADING = re.compile(r"\+\+|#{1,6} ")
_LETTER = re.compile(r"[^\W\d_]")
# The Markdown layout's options, and the models within a unit, which may show their share.
_DETAIL = re.compile(r"-#|[•◦] ?[0-9]{1,4}x ")
_BULLETS = ("- ", "* ", "•")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\u00ad"))
_MARKUP = " #+*_=•◦-–—\\"


@dataclass(frozen=True)
class Line:
    number: int
    kind: Kind
    # The line without its markup and its points.
    text: str
    points: float | None = None
    # What follows the points in a `bracket` line.
    rest: str = ""


def read_lines(text: str) -> list[Line]:
    """Every line that is not blank."""
    # Mail and messengers quote with `>`.
    plain = [
        " ".join(printable(raw).split()).lstrip("> ")
        for raw in text.translate(_INVISIBLE).split("\n")
    ]
    # Markdown that was copied from a chat has lost the marks on its headings.
    unmarked = not any(map(_HEADING.match, plain))
    return [_read_line(at, line, unmarked) for at, line in enumerate(plain, start=1) if line]


def _read_line(number: int, plain: str, unmarked: bool) -> Line:
    bare = plain.strip(_MARKUP)
    if not bare:
        return Line(number, "rule", "")
    if _DETAIL.match(plain):
        return Line(number, "other", plain)
    marked = _HEADING.match(plain) is not None
    name, points, rest = _split_at_bracket(bare)
    if marked or (unmarked and not plain.startswith(_BULLETS) and _is_category(name)):
        return Line(number, "heading", name, points)
    if points is not None and rest[:1] in ("", ":", ",", "("):
        return Line(number, "bracket", name, points, rest)
    kind: Kind = "closing" if _CLOSING.search(bare) else "other"
    return _one_line_unit(number, bare) or Line(number, kind, bare)


def _split_at_bracket(text: str) -> tuple[str, float | None, str]:
    brackets = list(_BRACKET.finditer(text))
    if not brackets:
        return text, None, ""
    # The last one, as a list may be called `Siege [2000 pts]`.
    match = brackets[-1]
    return text[: match.start()].strip(_MARKUP), _points(match), text[match.end() :].strip(_MARKUP)


def _one_line_unit(number: int, bare: str) -> Line | None:
    if (match := _LEADING.match(bare)) and _LETTER.search(bare, match.end()):
        return Line(number, "leading", bare[match.end() :], _points(match))
    if (match := _TRAILING.search(bare)) and _LETTER.search(bare, 0, match.start()):
        return Line(number, "trailing", bare[: match.start()], _points(match))
    return None


def _is_category(text: str) -> bool:
    return len(text) < 30 and category_of(text) is not None


def _points(match: re.Match[str]) -> float:
    return float(_THOUSANDS.sub("", match["points"]).replace(",", "."))
