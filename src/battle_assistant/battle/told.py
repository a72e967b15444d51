"""What the players have told a battle, each thing with the question that it answered."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeAlias

from battle_assistant.battle.engine import Battle
from battle_assistant.battle.events import ENDING, PREPARATION, Move
from battle_assistant.battle.keys import series_of
from battle_assistant.battle.play import Upshot
from battle_assistant.battle.questions import Question
from battle_assistant.battle.sameness import Given
from battle_assistant.battle.system import AnyPlay
from battle_assistant.frozen import frozen

# By the kind of move and the subject, the latest first.
Answers: TypeAlias = Mapping[tuple[str, str], Sequence[Given]]


@frozen
class Acted:
    """An action of the rounds, with what was answered in it.

    One that can be used again and again has a `series`, as its number says nothing.
    """

    call: str
    answers: Answers
    series: str | None


@frozen
class Tapped:
    """A move on a tracker or an action, and where the trackers stood before it."""

    move: Move
    marks: Mapping[str, object]


def subject_in(call: str, question: Question[Any]) -> str:
    """Without the call, whose number changes when an earlier use of its action drops out."""
    subject = question.subject or question.key
    return subject if call in (PREPARATION, ENDING) else subject.removeprefix(call)


def given_in(play: AnyPlay) -> Iterator[Given]:
    for entry in play.trail:
        key = entry.question.key
        if isinstance(entry, Upshot):
            if entry.ruled:
                ruling = Move(kind="rule", key=key, value=entry.value, reason=entry.ruled)
                yield Given(entry.question, ruling)
        elif answer := play.state.answers.get(key):
            move = Move(kind="answer", key=key, value=answer.value, source=answer.source)
            yield Given(entry.question, move)


def merged(newer: Answers, older: Answers) -> Answers:
    return {key: [*newer.get(key, ()), *older.get(key, ())] for key in {**older, **newer}}


def filed(call: str, given: Given) -> Answers:
    return {(given.move.kind, subject_in(call, given.question)): [given]}


def answers_in(play: AnyPlay) -> Answers:
    # An answer that stands in spite of a doubt was entered against it.
    told = (replace(one, insisted=one.question.doubts(one.move.value)) for one in given_in(play))
    return {key: one for given in told for key, one in filed(play.call, given).items()}


def _was_doubted(battle: Battle, tapped: Tapped) -> bool:
    """Without the tracker's own earlier value, as only the last of many taps is repeated."""
    move, draw_board = tapped.move, battle.rules.system.board
    marks = {key: value for key, value in tapped.marks.items() if key != move.key}
    then = replace(battle.preparation, state=replace(battle.state, marks=marks))
    tracker = draw_board(then).tracker(move.key) if draw_board else None
    return tracker is not None and tracker.doubts(move.value)


def rounds_of(
    battle: Battle, taps: Sequence[Tapped], answers: Mapping[str, Answers]
) -> list[Given | Acted]:
    draw_board = battle.rules.system.board
    # A stored log may have trackers behind a preparation that waits, or that has no such tracker.
    board = draw_board and not battle.preparation.pending and draw_board(battle.preparation)
    trackers = {one.key: one for one in board.all_trackers()} if board else {}
    turn = board.turn.key if board and board.turn else None
    on_demand = {series_of(one.call) for one in board.on_demand} if board else set()
    rounds: list[Given | Acted] = []
    for tapped, following in zip(taps, [*taps[1:], None], strict=False):
        move = tapped.move
        if move.kind == "act":
            series = series_of(move.key) if series_of(move.key) in on_demand else None
            rounds.append(Acted(move.key, answers[move.key], series))
        # Of many taps on one counter the last will do, but each turn has its own rolls.
        elif move.key == turn or not following or following.move.key != move.key:
            tracker = trackers.get(move.key) or Question(move.key, "")
            insisted = tracker.doubt is not None and _was_doubted(battle, tapped)
            rounds.append(Given(tracker, move, insisted=insisted))
    return rounds
