"""Rounds in which each side has one turn."""

from dataclasses import dataclass

from battle_assistant.battle.model import Side, opponent
from battle_assistant.battle.questions import Number
from battle_assistant.battle.system import AnyPlay
from battle_assistant.wording import Phrase, Wording

_TRACKER = "turn"


@dataclass(frozen=True)
class Turn:
    """`following` names the next turn, and is None in the last."""

    round: int
    side: Side
    opens_round: bool
    title: Wording
    following: Wording | None
    tracker: Number


def current_turn(play: AnyPlay, first: Side, rounds: int) -> Turn:
    last = 2 * rounds - 1
    turn = min(play.state.marks.get(_TRACKER, 0), last)
    number, opens_round = turn // 2 + 1, turn % 2 == 0
    side = first if opens_round else opponent(first)
    title = Phrase(
        "Round {round} of {rounds} · {player}'s turn",
        round=number,
        rounds=rounds,
        player=play.setup.player(side),
    )
    following: Wording | None = Phrase("{player}'s turn", player=play.setup.player(opponent(side)))
    if not opens_round:
        following = Phrase("Round {round}", round=number + 1) if turn < last else None
    tracker = Number(_TRACKER, Phrase("Turn"), high=last)
    return Turn(number, side, opens_round, title, following, tracker)
