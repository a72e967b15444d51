"""Correcting an answer: from the menu's list, or with a tap on a die that has just been entered."""

from dataclasses import replace
from functools import partial

from battle_assistant.battle.play import Asked
from battle_assistant.battle.questions import Form
from battle_assistant.battle.rolls import Counted, Roll
from battle_assistant.presenters.battle.dice_entry import die_button
from battle_assistant.presenters.battle.moves import Moves
from battle_assistant.presenters.battle.question_views import SingleQuestion
from battle_assistant.presenters.battle.recap import just_asked
from battle_assistant.presenters.parts import Button, Group, Intent, Part
from battle_assistant.presenters.patterns import chooser
from battle_assistant.text.language import _, say


def _as_given(moves: Moves, asked: Asked) -> object:
    is_counted = moves.battle.state.answers[asked.question.key].source == "counted"
    return Counted(asked.value) if is_counted else asked.value


async def correct(moves: Moves, asked: Asked, die: int | None = None) -> bool:
    """Asks a question again, and gives False if the players went back. `die` is the wrong one."""
    if asked.question.sealed_until and not await moves.may_reopen(asked.question):
        return False
    question = replace(asked.question, sealed_until=None)
    screen = SingleQuestion(moves.app, question, _as_given(moves, asked), picked=die)
    value = await moves.app.ask(screen)
    if value is None:
        return False
    return value == asked.value or await moves.correct(question.key, value)


def dice_to_mend(moves: Moves, asked: Asked, roll: Roll) -> list[Button]:
    faces = _as_given(moves, asked)
    assert isinstance(faces, list)
    return [
        die_button(f"rolled-{at + 1}", roll, faces, at, partial(correct, moves, asked, at))
        for at in range(len(faces))
    ]


def mend_button(intent: Intent) -> Button:
    """The way to a wrong die, for a renderer whose dice take no taps."""
    return Button("mend", _("Correct a die…"), intent, key="z", kind="minor")


class JustAnswered:
    """The ways to mend the last tap: its real dice, and a form that it has left as it was."""

    def __init__(self, moves: Moves) -> None:
        self._moves, answers = moves, moves.battle.state.answers
        tap = moves.session.history.last_tap()
        asked = just_asked(moves.battle, tap)
        self._rolls = [
            (one, one.question)
            for one in asked
            if isinstance(one.question, Roll) and answers[one.question.key].source != "app"
        ][:1]
        joined = {step.move.key for step in tap if step.joined}
        self._forms = [
            one
            for one in asked
            if isinstance(one.question, Form) and one.question.may_stay
            if one.question.key in joined
        ]

    def dice(self) -> dict[str, list[Button]]:
        """The buttons for `Panels.dice`."""
        return {roll.key: dice_to_mend(self._moves, asked, roll) for asked, roll in self._rolls}

    def buttons(self) -> list[Part]:
        parts: list[Part] = []
        for asked, _roll in self._rolls:
            mend = mend_button(partial(correct, self._moves, asked))
            parts.append(Group("mending", [mend], text_only=True))
        for asked in self._forms:
            form, intent = asked.question, partial(correct, self._moves, asked)
            parts.append(
                chooser("move", say(form.label), form.describe(asked.value), intent, key="v")
            )
        return parts
