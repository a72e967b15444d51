"""The further moves that one tap may make, each for the battle as the one before has left it."""

from battle_assistant.battle.engine import Battle
from battle_assistant.battle.events import Move
from battle_assistant.battle.logged import Mover
from battle_assistant.battle.questions import Form, Notice
from battle_assistant.battle.rolls import Counted, Roll


def answer_move(battle: Battle, key: str, value: object) -> Move:
    source = "real" if isinstance(battle.question_for(key), Roll) else "player"
    if isinstance(value, Counted):
        source, value = "counted", list(value)
    return Move.model_validate({"kind": "answer", "key": key, "value": value, "source": source})


def _as_usual(battle: Battle, applies: object) -> Move | None:
    question = battle.question
    return answer_move(battle, question.key, question.fallback()) if question and applies else None


def answering(*values: object) -> Mover:
    """Gives the values to the next questions, one each."""
    waiting = [value for value in values if value is not None]

    def mover(battle: Battle) -> Move | None:
        question = battle.question
        return answer_move(battle, question.key, waiting.pop(0)) if waiting and question else None

    return mover


def in_passing(battle: Battle) -> Move | None:
    return _as_usual(battle, isinstance(battle.question, Notice) and battle.question.in_passing)


def through_series(series: str, *, with_forms: bool = False) -> Mover:
    """Passes a series of notices and, `with_forms`, the forms that may stay as they are."""

    def mover(battle: Battle) -> Move | None:
        question = battle.question
        if isinstance(question, Form):
            return _as_usual(battle, with_forms and question.may_stay)
        return _as_usual(battle, isinstance(question, Notice) and question.series == series)

    return mover


def as_tracked(start: Battle) -> Mover:
    """The answers that the board gives to the ending."""
    keys = start.board.closing if start.board else ()

    def mover(battle: Battle) -> Move | None:
        asked = battle.question
        is_given = asked and asked.key in keys and not asked.doubts(asked.fallback())
        return _as_usual(battle, is_given)

    return mover
