"""Which pins on a picture are near each other, and the borders that the app proposes for them."""

import math
from collections.abc import Set
from functools import lru_cache
from heapq import nsmallest
from typing import TypeAlias

from battle_assistant.season.grid import Point
from battle_assistant.systems.mighty_realms.season.chronicle import RealmsChronicle, RealmsMap

# Two territories' names, in alphabetical order.
Pair: TypeAlias = tuple[str, str]

_USUAL_SHAPE = (4, 3)
_NEAREST = 10
# Two pins are paired unless the way by a third is short: 1 is a right angle at the third.
# A little more leaves out the diagonals of a square, and much less brings in those too.
_PROPOSED, _NEAR = 1.05, 0.7


def pair_of(one: str, other: str) -> Pair:
    return (one, other) if one <= other else (other, one)


def shape_of(drawn: RealmsMap | None) -> tuple[int, int]:
    """The picture's width and height."""
    return (drawn and drawn.picture_size) or _USUAL_SHAPE


def proposed_borders(chronicle: RealmsChronicle) -> Set[Pair]:
    """The pairs of pins that have no other pin between them."""
    return {pair for pair, detour in _detours(_pins(chronicle)).items() if detour >= _PROPOSED}


def near_pairs(chronicle: RealmsChronicle) -> Set[Pair]:
    """The proposed borders, and those that a GM may well want besides."""
    return {pair for pair, detour in _detours(_pins(chronicle)).items() if detour >= _NEAR}


def _pins(chronicle: RealmsChronicle) -> tuple[tuple[str, Point], ...]:
    width, height = shape_of(chronicle.map)
    pinned = ((one.name, one.pin) for one in chronicle.territories if one.pin)
    return tuple((name, (x * width, y * height)) for name, (x, y) in pinned)


@lru_cache(maxsize=4)
def _detours(pins: tuple[tuple[str, Point], ...]) -> dict[Pair, float]:
    """For near pins: the shortest way by a third pin against the direct way, both squared."""
    detours = {}
    for name, here in pins:
        others = ((math.dist(here, there), other, there) for other, there in pins if other != name)
        nearest = nsmallest(_NEAREST, others)
        for at, (direct, other, there) in enumerate(nearest):
            # A third that is further away than the second cannot lie between them.
            ways = (first**2 + math.dist(third, there) ** 2 for first, _, third in nearest[:at])
            detours[pair_of(name, other)] = min(ways, default=math.inf) / (direct**2 or 1)
    return detours
