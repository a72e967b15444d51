"""The two sides, as every rule system offers and names them."""

from typing import Any

from battle_assistant.battle.model import SIDES, Side, side_name
from battle_assistant.battle.questions import Option
from battle_assistant.battle.rolls import RollOff
from battle_assistant.battle.system import AnyPlay, Setup
from battle_assistant.dice import D6
from battle_assistant.wording import Joined, Wording

_GERMAN_SIDES = {"attacker": "Angreifer", "defender": "Verteidiger"}


def side_options(setup: Setup) -> list[Option]:
    return [
        Option(
            side, setup.player(side), aliases=[_GERMAN_SIDES[side], setup.player(side)], side=side
        )
        for side in SIDES
    ]


def roll_off(
    setup: Setup, key: str, label: Wording, help: Wording | None, bonus: tuple[int, int] = (0, 0)
) -> RollOff:
    return RollOff(key, label, (D6, D6), bonus, owners=[*map(setup.player, SIDES)], help=help)


def as_side(value: object) -> Side | None:
    return next((side for side in SIDES if side == value), None)


def force_title(setup: Setup, side: Side) -> Wording:
    return Joined([side_name(side), setup.player(side)], ": ")


def pair(play: AnyPlay, key: str) -> dict[Side, Any] | None:
    """Both sides' outcomes `key.attacker` and `key.defender`, once both are decided."""
    values: dict[Side, Any] = {side: play.outcome(f"{key}.{side}") for side in SIDES}
    return None if None in values.values() else values
