"""The lines of a text list, without what chats, mails and forums have put around them."""

import re
from dataclasses import field, replace
from typing import Literal, TypeAlias

from battle_assistant.armies.keywords import category_of
from battle_assistant.armies.text_prices import MARKUP, Price, Style, prices_in, total_in
from battle_assistant.armies.text_separators import without_separators
from battle_assistant.battle.army import Category
from battle_assistant.frozen import frozen
from battle_assistant.spelling import printable

Kind: TypeAlias = Literal["text", "heading", "total", "closing"]

_CLOSING = re.compile(
    r"old-world-builder\.com|^(?:\w+ ){1,2}\W?(?:old world builder|new ?recruit|battle ?builder"
    r"|battlescribe)\b(?!.{40})",
    re.IGNORECASE,
)
_HEADING = re.compile(r"\+\+|#{1,6} ")
_BULLET = re.compile(r"-#|[-–*+.] |[•◦·▪●○‣⁃]")
# Mail and messengers quote with `>`.
_QUOTING = re.compile(r"^(?:\s*+>)++ ?")
_NUMBERING = re.compile(r"^[0-9]{1,2}[.)] ")
# From a spreadsheet, a tab parts the points from the unit.
_TAB = re.compile(r"(?<=[0-9])\t(?=\w)|(?<=[^\W\d])\t(?=[0-9]+$)")
_WORD = re.compile(r"\b(?!point|punkt|pkte|punt[io]|ptos)[^\W\d]{4}", re.IGNORECASE)
_FORMATTING = re.compile(r"\*\*|<(?:This message was edited|Diese Nachricht wurde bearbeitet)\.?>")
_FORUM_TAG = re.compile(
    r"\[/?(?:[biu*]|list|code|quote|spoiler|size|color)(?:=[^\]\n]{0,30})?\]", re.IGNORECASE
)
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\u00ad"))
# What may follow the name of a section: `Core: 387`, `Core (25%)`.
_AFTER_CATEGORY = re.compile(r"[:(\[]|[-–—] |[0-9]")
# Mail may break a line within the points, or just before them.
_ENDS_IN_PRICE = re.compile(r"(?:[\[(][0-9][0-9.,/ ]{0,14}|\S [-–—])$")
_STARTS_IN_PRICE = re.compile(r"[0-9.,/ ]{0,14}[^\W\d][\w.]{0,6}[\])]|[0-9]{1,6}$")
_ONLY_PRICE = re.compile(r"[-–—] [0-9]{1,6}$|[\[(][0-9][0-9.,/]{0,12}(?: ?[\w.]{1,7}[\])]|$)")


@frozen
class Line:
    """`text` is without markup. `widths` are those of its first and last line as they were sent."""

    number: int
    text: str
    indent: int
    widths: tuple[int, int]
    follows_gap: bool
    kind: Kind = "text"
    prices: dict[Style, Price] = field(default_factory=dict, compare=False)
    total: Price | None = None
    category: Category | None = None
    bullet: str = ""

    @property
    def price(self) -> Price | None:
        """In whichever style."""
        return self.total or next(reversed(self.prices.values()), None)


def read_lines(text: str) -> list[Line]:
    """Every line that says something."""
    text = text.translate(_INVISIBLE)
    sent = _sent_lines(_FORUM_TAG.sub("", text) if "[/" in text else text)
    # Where headings are marked, a line without the mark is a unit, even one called `Elite`.
    is_marked = any(_HEADING.match(one.text) and _category(one.text) for one in sent)
    return [_read_line(one, is_marked) for one in sent]


def _sent_lines(text: str) -> list[Line]:
    """The lines with their place on the page. Their text still has its markup."""
    lines: list[Line] = []
    follows_gap = True
    sent = [_QUOTING.sub("", _FORMATTING.sub("", raw)) for raw in text.split("\n")]
    for number, raw in enumerate(without_separators(sent), start=1):
        unquoted = _NUMBERING.sub("", _TAB.sub(" - ", raw, count=1)).expandtabs(4)
        plain, width = " ".join(printable(unquoted).split()), len(unquoted.rstrip())
        if not plain.strip(MARKUP):
            follows_gap = True
        elif not follows_gap and _is_broken_price(lines[-1].text[-20:], plain):
            whole, widths = f"{lines[-1].text} {plain}", (lines[-1].widths[0], width)
            lines[-1] = replace(lines[-1], text=whole, widths=widths)
        else:
            indent = len(unquoted) - len(unquoted.lstrip())
            lines.append(Line(number, plain, indent, (width, width), follows_gap))
            follows_gap = False
    return lines


def _is_broken_price(above: str, line: str) -> bool:
    if _ENDS_IN_PRICE.search(above):
        return bool(_STARTS_IN_PRICE.match(line) or _ONLY_PRICE.match(line))
    return bool(_ONLY_PRICE.match(line)) and not prices_in(above).keys() & {"trailing"}


def _category(text: str) -> Category | None:
    bare = text.strip(f"{MARKUP},")
    if len(bare) > 60 or re.search(r",(?![0-9])", bare):
        return None
    leading = prices_in(bare).get("leading") if bare[:1].isdigit() else None
    name, *more = _AFTER_CATEGORY.split(leading.text if leading else bare)
    # `Elite: Sword (90 pts)` is a unit.
    return None if any(map(_WORD.search, more)) else category_of(name)


def _read_line(sent: Line, is_marked: bool) -> Line:
    mark = _HEADING.match(sent.text)
    bullet = "" if mark or not (match := _BULLET.match(sent.text)) else match[0].strip()
    bare = sent.text.removeprefix(bullet).strip(MARKUP)
    prices, total = prices_in(bare), total_in(bare)
    is_framed = bool(bullet) and sent.text.endswith(f" {bullet}")
    category = _category(bare) if mark or is_framed or not (is_marked or bullet) else None
    kind: Kind = "text"
    if total:
        kind = "total"
    elif mark or category:
        kind, bare = "heading", bare.strip(f"{MARKUP},")
        prices = prices_in(bare)
    elif not prices and _CLOSING.search(bare):
        kind = "closing"
    return replace(
        sent, text=bare, kind=kind, prices=prices, total=total, category=category, bullet=bullet
    )
