"""What all text layouts share: units with their points, under headings and above their details.

A line that may be a unit or not is `doubtful`. A printed total settles those, and nothing else.
It also settles whether the points of a repeated unit are for each, or for all.
"""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, chain, combinations
from typing import Literal, TypeAlias

from battle_assistant.armies.text_groups import GROUP
from battle_assistant.armies.text_lines import Line
from battle_assistant.armies.text_names import SMALLEST_REGIMENT, Naming, naming, without_numbers
from battle_assistant.armies.text_prices import Price, Style, hides_a_price
from battle_assistant.armies.text_repeats import Repeat, repeat_of
from battle_assistant.armies.text_wrapping import Margin, rejoined
from battle_assistant.armies.troop_types import is_unit_name, stands_alone
from battle_assistant.battle.army import MOST_UNITS, Category

# What is in doubt, and in which line.
Doubt: TypeAlias = tuple[Literal["unit", "each"], int]

LABELLED = re.compile(r"[^\W\d][\w ]{1,24}:")
_NO_MODELS = re.compile(r"(?:drops?|models?|modell[ei]|units?|einheiten)\b", re.IGNORECASE)
# Beyond these, some choice of lines would reach any total.
_MOST_DOUBTS = 24
_MOST_CHANGES = 3
_CHEAPEST_UNIT = 25


@dataclass
class UnitLines:
    """A unit's line, with the lines below it. `details` say whether each goes on from the last."""

    line: Line
    price: Price
    named: Naming
    category: Category | None
    details: list[tuple[Line, bool]] = field(default_factory=list)
    repeat: Repeat | None = None

    @property
    def points(self) -> float:
        """Of all the units that the line stands for."""
        return self.price.points * (self.repeat.times if self.repeat and self.repeat.is_each else 1)

    @property
    def is_bare(self) -> bool:
        """As a title or a heading would be."""
        return not (self.named.is_like_a_unit or self.named.options or self.price.rest)


@dataclass
class Outline:
    """`doubtful` has what the other reading of each doubt would add to the sum, or take."""

    style: Style
    entries: list[UnitLines] = field(default_factory=list)
    passed_over: list[Line] = field(default_factory=list)
    doubtful: dict[Doubt, float] = field(default_factory=dict)
    # The numbers of the lines passed over that have a unit's name or a number of models.
    like_units: set[int] = field(default_factory=set)
    lines: int = 0

    @property
    def points(self) -> float:
        return sum(entry.points for entry in self.entries)

    def adds_up_to(self, total: float) -> bool:
        return abs(self.points - total) < 1


def outline(lines: Sequence[Line], style: Style, totals: Sequence[float] = ()) -> Outline:
    """The lines as a list in this style, changed in as few doubtful lines as reach a total."""
    first = _Outliner(lines, style, ()).read()
    if any(map(first.adds_up_to, totals)):
        return first
    doubts = list(first.doubtful)[:_MOST_DOUBTS]
    few = (combinations(doubts, size) for size in range(1, _MOST_CHANGES + 1))
    # A player writes all repeated units in one way.
    repeats = [doubt for doubt in doubts if doubt[0] == "each"]
    alike = ([one for one in repeats if first.doubtful[one] * sign > 0] for sign in (1, -1))
    points = first.points
    for changed in chain(*few, alike):
        change = sum(first.doubtful[doubt] for doubt in changed)
        if any(abs(points + change - total) < 1 for total in totals):
            return _Outliner(lines, style, changed).read()
    return first


def named_in(price: Price, style: Style) -> Naming:
    before_colon = price.text.partition(":")[0]
    has_options = style != "bracket" or (before_colon != price.text and price.rest[:1] != ":")
    if not has_options and naming(price.text).is_like_a_unit:
        has_options = is_unit_name(naming(price.text).name)
    return naming(price.text, has_options=has_options)


def _is_next_unit(line: Line, above: UnitLines) -> bool:
    """`2x Cannon` may follow the lines that count the models of the unit above."""
    if not (above.details and (price := line.price)):
        return False
    is_apart = line.follows_gap or bool(above.details[0][0].bullet)
    return is_apart or price.rest == ":" or stands_alone(naming(price.text).name)


class _Outliner:
    def __init__(self, lines: Sequence[Line], style: Style, changed: Collection[Doubt]) -> None:
        self._margin = Margin(lines)
        self._lines = rejoined(lines, style, self._margin)
        self._style, self._changed = style, changed
        self._outline = Outline(style)
        self._category: Category | None = None
        self._open: UnitLines | None = None

    def read(self) -> Outline:
        for at, line in enumerate(self._lines):
            if len(self._outline.entries) > MOST_UNITS:
                break
            if line.kind == "text":
                self._read_text(at, line)
                continue
            self._open = None
            # An allied contingent has sections of its own.
            if line.kind == "heading" and self._category != "allies":
                self._category = line.category
        for entry in self._outline.entries:
            self._read_repeat(entry)
        return self._outline

    def _read_repeat(self, entry: UnitLines) -> None:
        details = [line for line, _ in entry.details]
        if repeat := repeat_of(entry.named, entry.price, self._style, details):
            doubt: Doubt = ("each", entry.line.number)
            others = (repeat.times - 1) * entry.price.points
            self._outline.doubtful[doubt] = -others if repeat.is_each else others
            entry.repeat = repeat.turned() if doubt in self._changed else repeat

    def _read_text(self, at: int, line: Line) -> None:
        above = self._open
        goes_on = above is not None and self._margin.breaks(self._lines[at - 1], line)
        style = self._style if self._style in line.prices else next(iter(line.prices), None)
        if style:
            price = line.prices[style]
            entry = UnitLines(line, price, named_in(price, style), self._category)
            is_unit, is_doubtful = self._judge(at, entry, style, goes_on)
            doubt: Doubt = ("unit", line.number)
            if is_doubtful:
                self._outline.doubtful[doubt] = -price.points if is_unit else price.points
            if is_unit != (doubt in self._changed):
                self._outline.entries.append(entry)
                self._outline.lines += 1
                self._open = entry
                if style == "leading" and hides_a_price(entry.named.options):
                    self._outline.passed_over.append(line)
                return
            if is_unit and style == self._style and not goes_on and entry.is_bare:
                # The total has shown it to be a heading.
                self._category, above = None, None
            is_like_a_unit, is_shown = is_doubtful and entry.named.is_like_a_unit, is_doubtful
        else:
            is_like_a_unit, is_shown = self._judge_unpriced(at, line, goes_on)
        if is_like_a_unit:
            self._outline.like_units.add(line.number)
        self._outline.lines += not (goes_on or line.bullet)
        if is_shown:
            self._outline.passed_over.append(line)
        if above and (goes_on or not (is_like_a_unit or (style and is_shown))):
            above.details.append((line, goes_on))
        elif not line.bullet and self._style == "bracket":
            # Its options are not those of the unit before it.
            self._open = None

    def _judge(self, at: int, entry: UnitLines, style: Style, goes_on: bool) -> tuple[bool, bool]:
        """Whether a line with points is a unit, and whether that is doubtful."""
        line, above, is_like_a_unit = entry.line, self._open, entry.named.is_like_a_unit
        if above and style != "leading" and self._is_within(line, above):
            is_group = GROUP.match(line.text) is not None
            return False, not is_group and (is_like_a_unit or not line.bullet)
        if style != self._style:
            # Somebody has added it by hand, or it is a remark.
            is_named = is_unit_name(entry.named.name)
            return (is_like_a_unit and not goes_on) or (is_named and style == "leading"), True
        if style == "bracket" and goes_on and above and self._has_options(at, above):
            if self._lines[at - 1].text.endswith(",") or entry.price.rest[:1] == ",":
                return False, False
            if not (is_like_a_unit or entry.price.rest[:1] == ":"):
                is_option = "," in entry.price.text or entry.price.points < _CHEAPEST_UNIT
                return not (is_option or self._margin.is_like_mail), True
        if style == "bracket" and entry.price.rest[:1].isalpha() and not is_like_a_unit:
            # Points in the middle of a sentence.
            return False, True
        return True, entry.is_bare and self._is_sum_of_next(at, entry.price.points)

    def _is_within(self, line: Line, above: UnitLines) -> bool:
        unit = above.line
        if line.bullet:
            return line.bullet != unit.bullet or line.indent > unit.indent + 1
        if GROUP.match(line.text) and above.price.rest == ":" and not _is_next_unit(line, above):
            return True
        # Pasting often takes the indent off the first line alone.
        is_first = above is self._outline.entries[0]
        return line.indent > unit.indent + 1 and not (is_first or unit.bullet or line.follows_gap)

    def _has_options(self, at: int, above: UnitLines) -> bool:
        return above.price.rest[:1] in (":", ",") and not self._lines[at - 1].text.endswith(")")

    def _is_sum_of_next(self, at: int, points: float) -> bool:
        """As a heading is that the player has made up."""
        below = self._lines[at + 1 : at + 60]
        prices = (one.prices.get(self._style) for one in below if not GROUP.match(one.text))
        return points in accumulate(price.points for price in prices if price)

    def _judge_unpriced(self, at: int, line: Line, goes_on: bool) -> tuple[bool, bool]:
        """Whether a line without points looks like a unit, and whether it may be one."""
        named, above = naming(line.text), self._open
        # Options and profiles stand in brackets, and may repeat their unit's name.
        if above and (self._is_within(line, above) or line.text.startswith(("(", "["))):
            return False, False
        is_named = is_unit_name(without_numbers(named.name))
        models = 0 if _NO_MODELS.match(named.name) else named.models or 0
        if self._style == "leading" and hides_a_price(line.text):
            return False, True
        if goes_on and self._lines[at - 1].text.endswith(","):
            return False, False
        if goes_on:
            return models >= SMALLEST_REGIMENT, is_named or models >= SMALLEST_REGIMENT
        if is_named or (models and not (above and GROUP.match(line.text))):
            return True, True
        # Where each unit has one line, a line between them may be another.
        is_between = above is not None and not line.follows_gap and not line.bullet
        return False, is_between and self._style != "bracket" and not LABELLED.match(line.text)
