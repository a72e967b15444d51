"""The totals that a text list prints, and what they say about a reading of it."""

from collections.abc import Sequence
from itertools import pairwise

from battle_assistant.armies.listing import Roster
from battle_assistant.armies.text_head import Head
from battle_assistant.armies.text_lines import Line
from battle_assistant.armies.text_outline import Outline
from battle_assistant.wording import Phrase, Refusal

# Armies are written for a multiple of this, and seldom leave as much unspent.
_STEP = 50
_MOST = 10


class Totals:
    def __init__(self, head: Head, lines: Sequence[Line], body: Sequence[Line]) -> None:
        self._head = head
        self._lines = [line for line in lines if line.total]
        printed = [line.total for line in self._lines if line.total]
        # A force's heading stands above that of its first section, and repeats their points.
        sections = [
            line.price
            for line, below in pairwise([*body, None])
            if line and line.kind == "heading" and not (below and below.kind == "heading")
        ]
        self._sections = sum(price.points for price in sections if price) if all(sections) else 0
        self._prices = [*(price for _, price in head.titles), *reversed(printed)]
        subtotals = sum(price.points for price in printed)
        found = [*(price.points for price in self._prices[:_MOST]), self._sections, subtotals]
        self.stated = [points for points in found if points]

    def confirm(self, units: Outline) -> bool:
        return any(map(units.adds_up_to, self.stated))

    def settle(self, roster: Roster, units: Outline, *, is_closed: bool) -> list[Line]:
        """Notes total and limit, and refuses a list that ends early. Returns what was neither."""
        points, titles = units.points, self._head.titles
        roster.points_limit = next((price.limit for price in self._prices if price.limit), None)
        # A bare number above the list may be a year, or a dear unit.
        unsure = [
            (line, price)
            for line, price in titles
            if not (price.is_worded or self._head.is_exact or units.adds_up_to(price.points))
        ]
        sure = [price for price in self._prices if all(price is not one for _, one in unsure)]
        stated = next(iter([*(price.points for price in sure), self._sections]))
        if self.confirm(units):
            stated = points
        is_exact = self._head.is_exact or stated == self._sections
        may_be_limit = not is_exact and not stated % _STEP
        if may_be_limit and points < stated < points + _STEP:
            roster.points_limit = roster.points_limit or stated
            stated = points
        roster.stated_points = stated or None
        last = units.entries[-1].line.number
        is_closed = is_closed or any(line.number > last for line in self._lines)
        if points + 1 <= stated and not (is_closed or may_be_limit or units.like_units):
            raise Refusal(
                Phrase(
                    "The list seems to be cut off: it states {stated} points, "
                    "but its units add up to {total}.",
                    stated=int(stated),
                    total=int(points),
                )
            )
        return [line for line, _ in unsure]
