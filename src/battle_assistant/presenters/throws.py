"""Dice as a panel of their own."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from battle_assistant.battle.panels import Line, OddsTable, Panel
from battle_assistant.dice import Die
from battle_assistant.wording import Wording


@dataclass(frozen=True)
class Throw:
    """Large dice, with what they gave, or with room for those still to come.

    `owners` say whose each die is, and a face of `needs` or more counts.
    """

    title: Wording | None
    dice: Sequence[tuple[Die, int | None]]
    lines: Sequence[Line] = ()
    table: OddsTable | None = None
    owners: Sequence[Wording] = ()
    needs: int | None = None


Shown: TypeAlias = Panel | Throw
