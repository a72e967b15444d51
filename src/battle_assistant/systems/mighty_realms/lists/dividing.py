"""Dividing an army by points, in whole units.

Units are given by their position, the ones to prefer first. The sums that they can reach are the
bits of one number, so the work grows with the points and never with the combinations.
"""

from collections.abc import Mapping
from typing import TypeAlias

Points: TypeAlias = Mapping[int, int]


def _reachable(points: Points, highest: int) -> list[int]:
    """The sums up to `highest` of the first none, one, two… of the units."""
    within = (1 << highest + 1) - 1
    sums = [1]
    for cost in points.values():
        sums.append((sums[-1] | sums[-1] << cost) & within)
    return sums


def _making(points: Points, sums: list[int], total: int) -> list[int]:
    chosen = []
    for (position, cost), without in reversed(list(zip(points.items(), sums, strict=False))):
        if not without >> total & 1:
            chosen.append(position)
            total -= cost
    return sorted(chosen)


def up_to(points: Points, most: int) -> list[int]:
    """The units that come nearest to `most` without passing it."""
    if sum(points.values()) <= most:
        return sorted(points)
    sums = _reachable(points, most)
    return _making(points, sums, sums[-1].bit_length() - 1)


def at_least(points: Points, least: int) -> list[int] | None:
    """The units that reach `least` with the fewest points, if all of them together do."""
    if sum(points.values()) < least:
        return None
    sums = _reachable(points, least + max(points.values(), default=0))
    enough = sums[-1] >> least
    return _making(points, sums, least + (enough & -enough).bit_length() - 1)
