"""The two sides, as every rule system offers and names them, and which of them won."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from battle_assistant.battle.model import SIDES, Side, side_name
from battle_assistant.battle.panels import Panel
from battle_assistant.battle.questions import Choice, Option
from battle_assistant.battle.rolls import RollOff
from battle_assistant.battle.system import AnyPlay, Setup
from battle_assistant.dice import D6
from battle_assistant.wording import Joined, Phrase, Wording

_GERMAN_SIDES = {"attacker": "Angreifer", "defender": "Verteidiger"}
WINNER = "winner"
DRAW = "draw"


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


def winner_choice(
    setup: Setup,
    label: Wording | None = None,
    context: Callable[[], Sequence[Panel]] | None = None,
) -> Choice:
    options = [replace(option, icon="victory") for option in side_options(setup)]
    options.append(Option(DRAW, Phrase("Draw"), aliases=["unentschieden"], icon=DRAW))
    label, sentence = label or Phrase("Winner"), partial(who_won, setup)
    return Choice(WINNER, label, options, DRAW, context=context, sentence=sentence)


def ask_winner(
    play: AnyPlay, label: Wording, context: Callable[[], Sequence[Panel]] | None = None
) -> Side | None:
    """For a battle whose winner the players name. None is a draw."""
    named = play.ask(winner_choice(play.setup, label, context))
    return as_side(play.decide(winner_choice(play.setup), named))


def who_won(setup: Setup, winner: str | None) -> Wording:
    if side := as_side(winner):
        return Phrase("{player} wins", player=setup.player(side))
    return Phrase("Draw") if winner == DRAW else Phrase("Not played")
