"""Lines that stand for several units, such as `2x Great Cannon [125 pts]`."""

from collections.abc import Sequence
from dataclasses import replace

from battle_assistant.armies.text_groups import is_namesake, models_within
from battle_assistant.armies.text_lines import Line
from battle_assistant.armies.text_names import Naming
from battle_assistant.armies.text_prices import Price, Style
from battle_assistant.armies.troop_types import MOST_ALIKE, stands_alone
from battle_assistant.frozen import frozen


@frozen
class Repeat:
    """`is_each` if the line's points are those of one unit, and not of all together.

    One that `may_be_models` is a single unit of `times` models, unless its points are for each.
    """

    times: int
    is_each: bool
    may_be_models: bool = False

    @property
    def units(self) -> int:
        return 1 if self.may_be_models and not self.is_each else self.times

    def turned(self) -> "Repeat":
        return replace(self, is_each=not self.is_each)


def repeat_of(named: Naming, price: Price, style: Style, details: Sequence[Line]) -> Repeat | None:
    """The likelier reading. A printed total may turn it."""
    if price.times or named.times:
        return Repeat(price.times or named.times, price.is_each or bool(price.times))
    times = named.models or 0
    if not 1 < times <= MOST_ALIKE:
        return None
    is_alone = stands_alone(named.name)
    if price.is_each:
        # `5 Knights, 24 points each` are one unit.
        return Repeat(times, True) if is_alone or named.has_sign else None
    if not (is_alone or named.has_sign):
        return None
    # New Recruit prints equal units once, with the points and the models of one.
    is_recruit = named.has_sign and style == "bracket" and not price.is_round
    within = models_within(named.name, price.rest, details) or times
    is_listed = any(is_namesake(named.name, line.text) for line in details[:1])
    if named.has_sign and (within > times or (within < times and is_listed and is_recruit)):
        return Repeat(times, is_recruit)
    if named.has_sign and is_alone:
        return Repeat(times, is_recruit or bool(price.points % times))
    return Repeat(times, False, may_be_models=True)
