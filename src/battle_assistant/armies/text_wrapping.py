"""Lines that a mail program has broken."""

from collections.abc import Sequence
from dataclasses import replace

from battle_assistant.armies.text_lines import Line
from battle_assistant.armies.text_names import naming
from battle_assistant.armies.text_prices import Style, prices_in
from battle_assistant.armies.troop_types import is_unit_name

_NARROWEST = 28
_WIDEST = 110
# Quoting and double spaces shift the margin a little.
_SLACK = 4


class Margin:
    """The right edge of the lines that have points, and of those between them."""

    def __init__(self, lines: Sequence[Line]) -> None:
        priced = [at for at, line in enumerate(lines) if line.prices] or [0]
        between = lines[max(0, priced[0] - 1) : priced[-1] + 1]
        self._width = max((max(line.widths) for line in between), default=0)

    @property
    def is_like_mail(self) -> bool:
        return _NARROWEST <= self._width <= _WIDEST

    def breaks(self, above: Line, line: Line) -> bool:
        """Whether `line` may go on from `above`, where its first word had no room."""
        if line.follows_gap or line.bullet or {above.kind, line.kind} != {"text"}:
            return False
        needed = above.widths[1] + 1 + len(line.text.partition(" ")[0])
        is_full = self.is_like_mail and needed > self._width - _SLACK
        return is_full or above.text.endswith(",")


def rejoined(lines: Sequence[Line], style: Style, margin: Margin) -> list[Line]:
    """Where the points end a unit, its name may stand some lines above them."""
    joined: list[Line] = []
    for line in lines:
        if not (joined and _is_unfinished(joined[-1], line, style, margin)):
            joined.append(line)
            continue
        above = joined.pop()
        text, widths = f"{above.text} {line.text}", (above.widths[0], line.widths[1])
        joined.append(replace(above, text=text, prices=prices_in(text), widths=widths))
    return joined


def _is_unfinished(above: Line, line: Line, style: Style, margin: Margin) -> bool:
    if style == "leading" or style in above.prices or len(above.text) > 1000:
        return False
    # In brackets, only `Name: options (90 pts)` ends in its points.
    if style == "bracket" and (above.bullet or ":" not in above.text or ":" in line.text):
        return False
    if style == "bracket" and (price := line.prices.get(style)) and price.rest:
        return False
    begins = naming(line.prices.get(style, line).text)
    is_next_unit = begins.models and is_unit_name(begins.name) and not above.text.endswith(",")
    return margin.breaks(above, line) and not is_next_unit
