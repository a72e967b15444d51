"""The few questions and lines that every rule system words the same way."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from battle_assistant.battle.model import SIDES, Entry, Side, side_name
from battle_assistant.battle.panels import Article, Line, Notes, Panel
from battle_assistant.battle.questions import Choice, Option
from battle_assistant.battle.system import AnyPlay, Setup
from battle_assistant.battle.tables import Pack
from battle_assistant.spelling import unknown
from battle_assistant.wording import Joined, Phrase, Refusal, Wording

WINNER = "winner"
DRAW = "draw"
_GERMAN_SIDES = {"attacker": "Angreifer", "defender": "Verteidiger"}


def side_options(setup: Setup) -> list[Option]:
    return [
        Option(side, setup.player(side), aliases=[_GERMAN_SIDES[side], setup.player(side)])
        for side in SIDES
    ]


def winner_choice(
    setup: Setup,
    label: Wording | None = None,
    context: Callable[[], Sequence[Panel]] | None = None,
) -> Choice:
    options = [*side_options(setup), Option(DRAW, Phrase("Draw"), aliases=["unentschieden"])]
    return Choice(WINNER, label or Phrase("Winner"), options, DRAW, context=context)


def ask_winner(
    play: AnyPlay, label: Wording, context: Callable[[], Sequence[Panel]] | None = None
) -> Side | None:
    """For a battle whose winner the players name. None is a draw."""
    named = play.ask(winner_choice(play.setup, label, context))
    return as_side(play.decide(winner_choice(play.setup), named))


def as_side(value: object) -> Side | None:
    return next((side for side in SIDES if side == value), None)


def who_won(setup: Setup, winner: str | None) -> Wording:
    if side := as_side(winner):
        return Phrase("{player} wins", player=setup.player(side))
    return Phrase("Draw") if winner == DRAW else Phrase("Not played")


def force_title(setup: Setup, side: Side) -> Wording:
    return Joined([side_name(side), setup.player(side)], ": ")


def ruling_text(pack: Pack, key: str) -> Wording:
    return Phrase("Our ruling: {text}", text=pack.rulings[key])


def ruling(pack: Pack, key: str) -> Line:
    return Line(ruling_text(pack, key), tone="aside")


def topic(pack: Pack, key: str) -> Line:
    return Line(pack.topics[key].text, pack.topics[key].name)


def found(play: AnyPlay, *keys: str) -> list[Line]:
    """The lines of those findings that the run has come to."""
    return [finding.line() for finding in map(play.finding, keys) if finding]


def pair(play: AnyPlay, key: str) -> dict[str, Any] | None:
    """Both sides' outcomes `key.attacker` and `key.defender`, once both are decided."""
    values: dict[str, Any] = {side: play.state.outcome(f"{key}.{side}") for side in SIDES}
    return None if None in values.values() else values


def entry_articles(
    chapter: Wording, entries: Mapping[str, Entry], applying: Sequence[str | None] = ()
) -> list[Article]:
    return [
        Article(chapter, one.name, [Notes(None, [Line(one.text)])], key in applying, one.aliases)
        for key, one in entries.items()
        if one.text
    ]


def must_exist(mentioned: str | None, existing: Mapping[str, object], *place: str | int) -> None:
    """For a pack's own check that the ids it mentions are there."""
    if mentioned is not None and mentioned not in existing:
        raise Refusal(unknown(mentioned, existing), place)
