"""Dice, their notation and their exact odds. Nothing here rolls."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import field
from fractions import Fraction
from math import comb
from typing import TypeAlias

from battle_assistant.frozen import frozen
from battle_assistant.spelling import quoted
from battle_assistant.wording import Phrase, Refusal, Wording

MOST_DICE_IN_NOTATION = 10

Odds: TypeAlias = dict[int, Fraction]


@frozen
class Die:
    """`sides` lists a face once for each equal chance of it; `symbols` replace faces' numbers."""

    id: str
    sides: tuple[int, ...]
    symbols: Mapping[int, str] = field(default_factory=dict, compare=False)

    @property
    def faces(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys(self.sides))

    def symbol(self, face: int) -> str:
        return self.symbols.get(face, str(face))

    def chance(self, faces: Iterable[int]) -> Fraction:
        wanted = set(faces)
        return Fraction(sum(side in wanted for side in self.sides), len(self.sides))

    def at_least(self, needed: int) -> Fraction:
        return self.chance(face for face in self.faces if face >= needed)


def _numbered(sides: int) -> Die:
    return Die(f"D{sides}", tuple(range(1, sides + 1)))


D3, D6, D10 = _numbered(3), _numbered(6), _numbered(10)

_ARROWS = dict(enumerate("↑↗→↘↓↙←↖", start=1))
HIT = 9
MISFIRE = 0
DIRECTION = Die("direction", tuple(_ARROWS), _ARROWS)
# Two of a scatter die's six sides are hits, so hits take four of twelve equal chances.
SCATTER = Die("scatter", (*_ARROWS, *[HIT] * 4), {**_ARROWS, HIT: "◎"})
ARTILLERY = Die("artillery", (2, 4, 6, 8, 10, MISFIRE), {MISFIRE: "✕"})


def read_notation(raw: object) -> tuple[Die, ...]:
    """The dice of `2D6`, `2W6` or `D3`."""
    match = re.fullmatch(r"\s*([0-9]{0,2})\s*[dw]\s*(3|6|10)\s*", str(raw), re.IGNORECASE)
    if not match or not 1 <= int(match[1] or 1) <= MOST_DICE_IN_NOTATION:
        raise Refusal(
            Phrase(
                "{value} is not a roll such as 2D6. Up to {limit} D3, D6 or D10 are possible.",
                value=quoted(raw),
                limit=MOST_DICE_IN_NOTATION,
            )
        )
    return (_numbered(int(match[2])),) * int(match[1] or 1)


def notation(written: str) -> Wording:
    """`2D6` in the reader's language."""
    dice = read_notation(written)
    return Phrase("{count}D{sides}", count=len(dice), sides=len(dice[0].sides))


def add(parts: Iterable[Mapping[int, Fraction]]) -> Odds:
    """The odds of the sum of independent results."""
    total: Odds = {0: Fraction(1)}
    for part in parts:
        summed: Odds = defaultdict(Fraction)
        for so_far, chance in total.items():
            for value, other in part.items():
                summed[so_far + value] += chance * other
        total = {value: chance for value, chance in sorted(summed.items()) if chance}
    return total


def totals(dice: Iterable[Die]) -> Odds:
    return add({face: die.chance([face]) for face in die.faces} for die in dice)


def successes(chances: Iterable[Fraction]) -> Odds:
    """The odds of each number of successes among independent tries."""
    return add(
        {
            hits: comb(tries, hits) * chance**hits * (1 - chance) ** (tries - hits)
            for hits in range(tries + 1)
        }
        for chance, tries in Counter(chances).items()
    )


def at_least(odds: Mapping[int, Fraction], needed: int) -> Fraction:
    return sum((chance for value, chance in odds.items() if value >= needed), Fraction(0))


def percent(chance: Fraction) -> str:
    """Rounded, but never to a certainty that is none."""
    if 0 < chance < Fraction(1, 200):
        return "<1%"
    if Fraction(199, 200) <= chance < 1:
        return ">99%"
    return f"{int(chance * 100 + Fraction(1, 2))}%"
