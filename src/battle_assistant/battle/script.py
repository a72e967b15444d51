"""Plays a battle from a list of answers instead of a screen."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import field
from typing import Any

from battle_assistant.battle.engine import Battle
from battle_assistant.battle.events import ENDING, Move, Source, Step
from battle_assistant.battle.history import History
from battle_assistant.battle.play import Upshot
from battle_assistant.battle.questions import Briefing, Notice, Question
from battle_assistant.battle.rolls import Roll
from battle_assistant.battle.system import Rules
from battle_assistant.frozen import frozen
from battle_assistant.spelling import comparable, find_id
from battle_assistant.wording import Refusal


@frozen
class Script:
    """`table_rulings` maps an outcome's key to its value and reason.

    With `roll`, missing dice are rolled by it and missing choices take their default.
    """

    setup: object
    answers: Mapping[str, object] = field(default_factory=dict)
    table_rulings: Mapping[str, tuple[object, str]] = field(default_factory=dict)
    roll: Callable[[Roll], list[int]] | None = None
    # Where the answers came from, if not from real dice and the players.
    sources: Mapping[str, Source] = field(default_factory=dict)
    stop_at_briefing: bool = False


class Run:
    """A script played as far as its answers go. A Refusal's place starts at the file's top."""

    def __init__(self, rules: Rules, script: Script) -> None:
        self.script = script
        self.battle, events = Battle.begin(rules, script.setup)
        move = Move(kind="set-up", value=self.battle.state.setup)
        self.history = History.of([Step(move=move, events=tuple(events))])
        self._answers = {comparable(key): key for key in script.answers}
        self._rulings = {comparable(key): key for key in script.table_rulings}
        if self._is_unplayed() and not script.stop_at_briefing:
            self._move(Move(kind="act", key=ENDING))
        while self._rule() or self._take_offer() or self._go_on():
            pass

    @property
    def unused(self) -> list[str]:
        """The keys of answers and table rulings that the battle never came to."""
        return [*self._answers.values(), *self._rulings.values()]

    def _is_unplayed(self) -> bool:
        if ENDING in self._answers:
            with suppress(Refusal):
                ending = self.script.answers[self._answers[ENDING]]
                return bool(find_id(ending, self.battle.rules.system.unplayed_endings))
        return False

    def _move(self, move: Move, *place: str) -> bool:
        try:
            self.battle, events = self.battle.after(move)
        except Refusal as refusal:
            raise refusal.under(*place) from None
        self.history.add(Step(move=move, events=tuple(events)))
        return True

    def _rule(self) -> bool:
        for key in self._open_to_ruling() if self._rulings else ():
            if written := self._rulings.pop(comparable(key), None):
                value, reason = self.script.table_rulings[written]
                move = Move(kind="rule", key=key, value=value, reason=reason)
                return self._move(move, "table_rulings", written)
        return False

    def _open_to_ruling(self) -> list[str]:
        trail = self.battle.preparation.trail
        prepared = (entry.question.key for entry in trail if isinstance(entry, Upshot))
        return [*prepared, *self.battle.state.outcomes]

    def _take_offer(self) -> bool:
        return any(self._use_answer(offer.question) for offer in self.battle.offers)

    def _use_answer(self, question: Question[Any]) -> bool:
        written = self._answers.pop(comparable(question.key), None)
        if written is None:
            return False
        try:
            value = question.read(self.script.answers[written])
        except Refusal as refusal:
            raise refusal.under("answers", written) from None
        usual: Source = "real" if isinstance(question, Roll) else "player"
        return self._answer(question, value, self.script.sources.get(written, usual))

    def _answer(self, question: Question[Any], value: object, source: Source) -> bool:
        return self._move(Move(kind="answer", key=question.key, value=value, source=source))

    def _go_on(self) -> bool:
        question, roll = self.battle.question, self.script.roll
        prepared = isinstance(question, Briefing) or not self.battle.preparation.pending
        if self.script.stop_at_briefing and prepared:
            return False
        if question is None:
            return not self.battle.ending_began and self._move(Move(kind="act", key=ENDING))
        if self._use_answer(question):
            return True
        if isinstance(question, Notice):
            return self._answer(question, True, "player")
        if roll is None:
            return False
        if isinstance(question, Roll):
            return self._answer(question, roll(question), "app")
        return self._answer(question, question.fallback(), "default")
