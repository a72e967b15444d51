"""Rounds in which each side has one turn."""

from battle_assistant.battle.board import Clock
from battle_assistant.battle.model import Side, opponent
from battle_assistant.battle.panels import Figure, Line
from battle_assistant.battle.questions import Number
from battle_assistant.battle.system import AnyPlay
from battle_assistant.battle.tiles import upshot_tiles
from battle_assistant.frozen import frozen
from battle_assistant.wording import Phrase, Wording

_TRACKER = "turn"


@frozen
class Turn:
    """`following` names the next turn, and is None in the last."""

    round: int
    side: Side
    opens_round: bool
    title: Wording
    following: Wording | None
    tracker: Number
    clock: Clock


def first_turn_lines(play: AnyPlay, key: str) -> list[Line]:
    """Who goes first, or that a roll-off will tell."""
    label = Phrase("First turn")
    figure = Figure(label, Phrase("Roll-off"), Phrase("after deployment"), "first-turn")
    undecided = Line(Phrase("roll-off after deployment"), label, figures=[figure])
    return upshot_tiles(play, key, "first-turn") or [undecided]


def round_now(play: AnyPlay) -> int:
    return int(play.state.marks.get(_TRACKER, 0)) // 2 + 1


def rounds_left(play: AnyPlay, rounds: int) -> Wording | None:
    """Why the battle cannot have been played to its end yet."""
    if round_now(play) >= rounds:
        return None
    return Phrase(
        "By the app's count this is round {round} of {rounds}, and the battle is decided only "
        "after the last. Go on if you stopped early, or played on without the app.",
        round=round_now(play),
        rounds=rounds,
    )


def already_under_way(play: AnyPlay) -> Wording | None:
    """Why the battle cannot count as not played."""
    if round_now(play) == 1:
        return None
    return Phrase("The battle has been played up to round {round}.", round=round_now(play))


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
    return Turn(number, side, opens_round, title, following, tracker, Clock(number, rounds, side))
