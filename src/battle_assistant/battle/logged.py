"""A battle with its log: the steps that a tap adds, corrections included.

A correction starts the battle again from its set-up, and repeats every earlier move that still
holds. So a corrected battle is one that was played that way from the start. The repeated moves are
ordinary steps, and the GM's check needs no opinion on what should have been kept.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field, replace
from typing import Self

from battle_assistant.battle.engine import Battle
from battle_assistant.battle.events import ENDING, Move, Step
from battle_assistant.battle.recollection import Recollection, kept_dice
from battle_assistant.battle.rolls import Roll
from battle_assistant.battle.sameness import Given, Reseating
from battle_assistant.battle.state import State
from battle_assistant.battle.system import Rules
from battle_assistant.battle.told import Tapped
from battle_assistant.frozen import frozen

# Gives the next move of a tap for the battle so far, or None when the tap is done.
Mover = Callable[[Battle], Move | None]


@frozen
class _Past:
    """`rounds` are the trackers and actions since the last restart, and `marks` their values.

    `earlier` is what the battle had been told before that. `done` and `acting` say how far its
    repetition has come.
    """

    rounds: tuple[Tapped, ...] = ()
    earlier: Recollection | None = None
    done: int = 0
    acting: str | None = None
    marks: Mapping[str, object] = field(default_factory=dict)

    def noting(self, step: Step, battle_before: Callable[[], Battle]) -> "_Past":
        past = self._noting_move(step, battle_before)
        marked = {event.key: event.value for event in step.events if event.kind == "marked"}
        return replace(past, marks={**past.marks, **marked}) if marked else past

    def _noting_move(self, step: Step, battle_before: Callable[[], Battle]) -> "_Past":
        move, earlier = step.move, self.earlier
        if move.kind == "restart":
            battle = battle_before()
            earlier = (earlier or Recollection()).with_battle(battle, self.rounds, self.done)
            return _Past(earlier=_following_players(earlier, battle, move))
        if move.kind == "set-up" and earlier:
            return replace(self, earlier=_following_players(earlier, battle_before(), move))
        if move.kind not in ("mark", "act"):
            return self
        # Once the players go on by themselves, what has not been repeated is over.
        done = step.kept if step.kept is not None else len(earlier.rounds) if earlier else 0
        if (move.kind, move.key) == ("act", ENDING):
            return replace(self, done=done)
        acting = move.key if move.kind == "act" and step.kept is not None else None
        return _Past((*self.rounds, Tapped(move, self.marks)), earlier, done, acting, self.marks)

    def next_move(self, battle: Battle) -> tuple[Move, int] | None:
        return self.earlier.next_move(battle, self.done, self.acting) if self.earlier else None


def _following_players(earlier: Recollection, battle: Battle, move: Move) -> Recollection:
    reseating = Reseating.between(battle.setup, battle.rules.read_setup(move.value))
    return earlier.after(reseating) if reseating.renamed or reseating.changed_sides else earlier


@frozen
class LoggedBattle:
    battle: Battle
    past: _Past = _Past()

    @classmethod
    def of(cls, rules: Rules, standing: Sequence[Step]) -> Self:
        """The course of the steps that no undo has taken back."""
        state, past = State(), _Past()
        for step in standing:
            past = past.noting(step, lambda: Battle(rules, state.copy()))
            for event in step.events:
                state.apply(event)
        return cls(Battle(rules, state), past)

    def kept_dice(self) -> Move | None:
        """Those dice of the pending roll that have their faces from before a correction."""
        roll, call, earlier = self.battle.question, self.battle.current.call, self.past.earlier
        if not (earlier and isinstance(roll, Roll)):
            return None
        return kept_dice(earlier.answers.get(call, {}), call, roll)

    def tap(self, move: Move | None, then: Mover | None = None) -> tuple[Self, list[Step]]:
        """Makes a move, those that `then` adds, and the earlier ones that hold again."""
        logged, steps = self, list[Step]()
        move = move or (then and then(self.battle))
        while move:
            logged, added = logged._moved(move)
            steps += added
            move = then and then(logged.battle)
        joined = [step.model_copy(update={"joined": True}) for step in steps[1:]]
        return logged, [*steps[:1], *joined]

    def _moved(self, move: Move) -> tuple[Self, list[Step]]:
        # Made in place first, as that refuses a move which the battle does not allow.
        in_place, step = self._after(move)
        if self.battle.is_reopened_by(move):
            return self._restarted(move) or (in_place, [step])
        logged, repeated = in_place._caught_up()
        return logged, [step, *repeated]

    def _restarted(self, move: Move) -> tuple[Self, list[Step]] | None:
        """Plays the battle again with a change. None if the replay never reaches it."""
        setup = move.value if move.kind == "set-up" else self.battle.state.setup
        logged, restart = self._after(Move(kind="restart", key=move.key, value=setup))
        if move.kind == "set-up" or not (earlier := logged.past.earlier):
            logged, repeated = logged._caught_up()
            return logged, [restart, *repeated]
        call, question = self.battle.addressed_by(move)
        read = move.model_copy(update={"value": question.read(move.value)})
        own = Given(question, read, insisted=True)
        past = replace(logged.past, earlier=earlier.with_correction(call, own))
        logged, repeated = replace(logged, past=past)._caught_up()
        if own.move not in (step.move for step in repeated):
            return None
        # The correction itself is the players' move, and no repetition.
        steps = [s.model_copy(update={"kept": None}) if s.move == own.move else s for s in repeated]
        return logged, [restart, *steps]

    def _caught_up(self) -> tuple[Self, list[Step]]:
        logged, steps = self, list[Step]()
        while found := logged.past.next_move(logged.battle):
            logged, step = logged._after(*found)
            steps.append(step)
        return logged, steps

    def _after(self, move: Move, kept: int | None = None) -> tuple[Self, Step]:
        battle, events = self.battle.after(move)
        step = Step(move=move, events=tuple(events), kept=kept)
        return type(self)(battle, self.past.noting(step, lambda: self.battle)), step
