"""Asking who won, and saying it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from battle_assistant.battle.model import Side
from battle_assistant.battle.panels import Panel
from battle_assistant.battle.questions import Choice, Option
from battle_assistant.battle.sides import as_side, side_options
from battle_assistant.battle.system import AnyPlay, Setup
from battle_assistant.wording import Phrase, Wording

WINNER = "winner"
DRAW = "draw"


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
