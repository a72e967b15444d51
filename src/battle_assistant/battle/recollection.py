"""What the players had told a battle before it was restarted, and which of it still holds."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import field, replace
from typing import Any, Self

from battle_assistant.battle.board import Board
from battle_assistant.battle.engine import Battle
from battle_assistant.battle.events import ENDING, PREPARATION, Move, Source, joint_source
from battle_assistant.battle.keys import series_of
from battle_assistant.battle.play import Asked, Upshot
from battle_assistant.battle.questions import Number, Question
from battle_assistant.battle.rolls import Roll
from battle_assistant.battle.sameness import Given, Reseating
from battle_assistant.battle.system import AnyPlay
from battle_assistant.battle.told import (
    Acted,
    Answers,
    Tapped,
    answers_in,
    filed,
    merged,
    rounds_of,
    subject_in,
)
from battle_assistant.frozen import frozen
from battle_assistant.wording import Refusal


@frozen
class Recollection:
    """`answers` are by procedure. `rounds` are the trackers and actions in their order.

    `left_open` are the procedures that the players broke off to end the battle.
    """

    answers: Mapping[str, Answers] = field(default_factory=dict)
    rounds: Sequence[Given | Acted] = ()
    ends: bool = False
    left_open: frozenset[str] = frozenset()

    def with_battle(self, battle: Battle, taps: Sequence[Tapped], done: int) -> Self:
        """Adds a battle, given the trackers and actions that led to it.

        `done` of the earlier rounds had been dealt with. The others wait behind its own.
        """
        calls = [PREPARATION, *(one.move.key for one in taps if one.move.kind == "act")]
        plays = [battle.look_back(call) for call in [*calls, *[ENDING] * battle.ending_began]]
        answers = {play.call: answers_in(play) for play in plays}
        waiting = battle.question is not None and not battle.ending_began
        left_open = frozenset(play.call for play in plays if play.pending and battle.ending_began)
        return replace(
            self,
            answers={
                call: merged(answers.get(call, {}), self.answers.get(call, {}))
                for call in {**self.answers, **answers}
            },
            rounds=[*rounds_of(battle, taps, answers), *(self.rounds[done:] if waiting else ())],
            ends=battle.ending_began or (waiting and self.ends),
            left_open=left_open,
        )

    def with_correction(self, call: str, given: Given) -> Self:
        def corrected(answers: Answers) -> Answers:
            return merged(filed(call, given), answers)

        rounds = [
            replace(one, answers=corrected(one.answers))
            if isinstance(one, Acted) and one.call == call
            else one
            for one in self.rounds
        ]
        answers = {**self.answers, call: corrected(self.answers.get(call, {}))}
        return replace(self, answers=answers, rounds=rounds)

    def after(self, reseating: Reseating) -> Self:
        key_now = reseating.key

        def follow(answers: Answers) -> Answers:
            return {
                (kind, key_now(subject)): [one.after(reseating) for one in given]
                for (kind, subject), given in answers.items()
            }

        rounds = [
            Acted(key_now(one.call), follow(one.answers), one.series and key_now(one.series))
            if isinstance(one, Acted)
            else one.after(reseating)
            for one in self.rounds
        ]
        answers = {key_now(call): follow(answers) for call, answers in self.answers.items()}
        left_open = frozenset(map(key_now, self.left_open))
        return replace(self, answers=answers, rounds=rounds, left_open=left_open)

    def next_move(self, battle: Battle, done: int, acting: str | None) -> tuple[Move, int] | None:
        """The next earlier move that holds, and how many of `rounds` are then dealt with.

        `acting` is the latest action, if it was one of the earlier ones.
        """
        plays = [(battle.preparation, self.answers.get(PREPARATION, {}))]
        if acting and not battle.ending_began:
            plays.append((battle.look_back(acting), self._answers_for(acting, done)))
        if battle.ending_began:
            plays.append((battle.look_back(ENDING), self.answers.get(ENDING, {})))
        for play, answers in plays:
            if move := _move_in(play, answers, is_current=play.call == battle.current.call):
                return move, done
        if battle.board and (found := self._in_the_rounds(battle, battle.board, done)):
            return found
        if self.ends and battle.can_end and (battle.board or battle.current.call in self.left_open):
            return Move(kind="act", key=ENDING), len(self.rounds)
        return None

    def _answers_for(self, call: str, done: int) -> Answers:
        latest = self.rounds[done - 1] if 0 < done <= len(self.rounds) else None
        if isinstance(latest, Acted) and latest.series == series_of(call):
            return latest.answers
        return self.answers.get(call, {})

    def _in_the_rounds(self, battle: Battle, board: Board, done: int) -> tuple[Move, int] | None:
        for at, earlier in enumerate(self.rounds[done:], start=done):
            if isinstance(earlier, Acted):
                calls = (a.call for a in board.on_demand if series_of(a.call) == earlier.series)
                move = _acting_again(battle, next(calls, earlier.call), earlier.answers)
            else:
                move = _marking_again(board, earlier)
                tracker = move and board.tracker(move.key)
                is_doubted = move and tracker and earlier.is_newly_doubted(tracker, move)
                leaves_turn = board.turn and earlier.move.key == board.turn.key
                # A roll that has moved into this turn may lift the doubt.
                if (leaves_turn or is_doubted) and (due := self._due_again(battle, board)):
                    return due, at
                move = None if is_doubted else move
            if move:
                return move, at + 1
        due = self._due_again(battle, board)
        return (due, len(self.rounds)) if due else None

    def _due_again(self, battle: Battle, board: Board) -> Move | None:
        """A roll that was made in another turn, or before an earlier correction."""
        made = (one.call for one in board.due if self.answers.get(one.call))
        return next(filter(None, (_acting_again(battle, c, self.answers[c]) for c in made)), None)


def kept_dice(answers: Answers, call: str, roll: Roll) -> Move | None:
    """Each die with the latest face that it was given. A die that is new to the roll has None."""
    faces: list[int | None] = [None] * len(roll.die_ids)
    sources: set[Source] = set()
    for given in answers.get(("answer", subject_in(call, roll)), ()):
        for at, face in enumerate(given.faces_for(roll)):
            if faces[at] is None and face is not None:
                faces[at] = face
                sources.add(given.move.source)
    if not sources:
        return None
    return Move(kind="answer", key=roll.key, value=faces, source=joint_source(sources))


def _holding(answers: Answers, kind: str, call: str, question: Question[Any]) -> Move | None:
    if isinstance(question, Roll) and question.die_ids:
        kept = kept_dice(answers, call, question)
        return kept if kept and None not in kept.value else None
    for given in answers.get((kind, subject_in(call, question)), ()):
        if move := given.move_for(question):
            # The answer that a doubted one had replaced does not come back.
            return None if given.is_newly_doubted(question, move) else move
    return None


def _move_in(play: AnyPlay, answers: Answers, *, is_current: bool) -> Move | None:
    """Table rulings and offers come first, as the question that waits may follow from them."""
    for entry in play.trail:
        is_offer = isinstance(entry, Asked) and entry.question.key not in play.state.answers
        if is_offer or (isinstance(entry, Upshot) and not entry.ruled):
            kind = "answer" if is_offer else "rule"
            if move := _holding(answers, kind, play.call, entry.question):
                return move
    if is_current and play.pending:
        return _holding(answers, "answer", play.call, play.pending)
    return None


def _marking_again(board: Board, earlier: Given) -> Move | None:
    tracker = board.tracker(earlier.move.key)
    if isinstance(tracker, Number) and tracker is board.turn:
        # A battle that has been cut short stands at its last turn.
        return earlier.move.model_copy(update={"value": min(earlier.move.value, tracker.high)})
    if tracker and not earlier.question.label:
        earlier = replace(earlier, question=tracker, renamed={})
    return earlier.move_for(tracker) if tracker else None


def _acting_again(battle: Battle, call: str, answers: Answers) -> Move | None:
    """An action is the same one if its first question is."""
    with suppress(Refusal):
        first = battle.after(move := Move(kind="act", key=call))[0].question
        if not (first and answers) or _holding(answers, "answer", call, first):
            return move
    return None
