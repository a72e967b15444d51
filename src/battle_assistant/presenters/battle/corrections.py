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
from battle_assistant.presenters.parts import Button, Group, Part
from battle_assistant.presenters.patterns import chooser
from battle_assistant.text.language import _, say


def _as_given(moves: Moves, asked: Asked) -> object:
    is_counted = moves.battle.state.answers[asked.question.key].source == "counted"
    return Counted(asked.value) if is_counted else asked.value


async def correct(moves: Moves, asked: Asked, die: int | None = None) -> bool:
    """Gives False if the players went back. `die` is the position of the one that is wrong."""
    if asked.question.sealed_until and not await moves.may_reopen(asked.question):
        return False
    question = replace(asked.question, sealed_until=None)
    screen = SingleQuestion(moves.app, question, _as_given(moves, asked), picked=die)
    value = await moves.app.ask(screen)
    if value is None:
        return False
    return value == asked.value or await moves.correct(question.key, value)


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
        """For `Panels.dice`."""
        return {roll.key: self._dice_of(asked, roll) for asked, roll in self._rolls}

    def _dice_of(self, asked: Asked, roll: Roll) -> list[Button]:
        faces = _as_given(self._moves, asked)
        assert isinstance(faces, list)
        mend = partial(correct, self._moves, asked)
        return [
            die_button(f"rolled-{at + 1}", roll, faces, at, partial(mend, at))
            for at in range(len(faces))
        ]

    def buttons(self) -> list[Part]:
        parts: list[Part] = []
        for asked, _roll in self._rolls:
            intent = partial(correct, self._moves, asked)
            mend = Button("mend", _("Correct a die…"), intent, key="z", kind="minor")
            parts.append(Group("mending", [mend], text_only=True))
        for asked in self._forms:
            form, intent = asked.question, partial(correct, self._moves, asked)
            parts.append(
                chooser("move", say(form.label), form.describe(asked.value), intent, key="v")
            )
        return parts
