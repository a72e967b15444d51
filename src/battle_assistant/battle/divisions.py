"""An army list divided among the parts of a deployment, by proposal or by its player.

A division decides nothing. A player's own travels as the answer to a notice, so it needs no step
of its own, and is checked without the list, which a chat code leaves out.
"""

import re
import zlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY
from functools import cached_property
from typing import Any, TypeAlias

from battle_assistant.battle.army import MOST_UNITS, ArmyList
from battle_assistant.battle.model import SIDES, Side
from battle_assistant.battle.panels import Panel
from battle_assistant.battle.questions import Notice
from battle_assistant.frozen import frozen
from battle_assistant.wording import Joined, Phrase, Wording

# For each unit, the position of its portion.
Places: TypeAlias = tuple[int, ...]
# Places as they are stored, one letter a unit, by the key of their division.
Picks: TypeAlias = Mapping[str, str]

_KEY = re.compile(rf"(?:{'|'.join(SIDES)})\.[0-9a-f]{{8}}")
_LETTERS = re.compile(rf"[a-z]{{1,{MOST_UNITS}}}")


@frozen
class Portion:
    label: Wording
    least: int = 0
    most: int | None = None

    def fault(self, points: int) -> Wording | None:
        if points < self.least:
            return Phrase("{points} points are still needed", points=self.least - points)
        if self.most is not None and points > self.most:
            return Phrase("{points} points too many", points=points - self.most)
        return None


@frozen
class Division:
    """`other_faults` are those beyond the portions' points."""

    title: Wording
    player: str
    side: Side
    army: ArmyList
    portions: Sequence[Portion]
    proposed: Places
    other_faults: Callable[[Places], Sequence[Wording]] = lambda _places: ()

    @cached_property
    def key(self) -> str:
        """Picks lapse when the list is replaced by one with other units."""
        units = "\n".join(unit.name for unit in self.army.units)
        return f"{self.side}.{zlib.crc32(units.encode(errors='replace')):08x}"

    def places(self, picks: Picks) -> Places:
        own = tuple(ord(letter) - ord("a") for letter in picks.get(self.key, ""))
        fits = len(own) == len(self.proposed) and max(own) < len(self.portions)
        return own if fits else self.proposed

    def picks(self, places: Places) -> dict[str, str]:
        return {self.key: "".join(chr(ord("a") + place) for place in places)}

    def points(self, places: Places, portion: int) -> int:
        return sum(self.army.units[at].points for at in units_in(places, portion))

    def faults(self, places: Places) -> list[Wording]:
        by_points = [
            Joined([portion.label, fault], ": ")
            for at, portion in enumerate(self.portions)
            if (fault := portion.fault(self.points(places, at)))
        ]
        return [*by_points, *self.other_faults(places)]


def units_in(places: Places, portion: int) -> list[int]:
    return [at for at, place in enumerate(places) if place == portion]


def picks_in(answer: object) -> dict[str, str]:
    entries = answer.items() if isinstance(answer, Mapping) else ()
    picks = [
        (key, letters)
        for key, letters in entries
        if _KEY.fullmatch(str(key)) and isinstance(letters, str) and _LETTERS.fullmatch(letters)
    ]
    return dict(picks[: len(SIDES)])


@frozen
class DividingNotice(Notice):
    """Its answer is the players' picks, or that of any notice where they keep what is `earlier`.

    `preview` is its context with other picks.
    """

    _: KW_ONLY
    divisions: Callable[[], Sequence[Division]]
    earlier: Picks
    preview: Callable[[Picks], Sequence[Panel]]

    def read(self, raw: object) -> Any:
        return picks_in(raw) or True
