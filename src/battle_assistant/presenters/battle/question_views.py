"""The view for each kind of question, and a screen for one outside the battle's usual order."""

from dataclasses import replace
from functools import partial
from typing import Any

from battle_assistant.battle.questions import Choice, Flag, Notice, Question, Words
from battle_assistant.battle.rolls import Counted, Roll
from battle_assistant.battle.shop import Purchase
from battle_assistant.presenters.battle.asking import Asking, View
from battle_assistant.presenters.battle.decisions import (
    FormView,
    NoticeView,
    choice_page,
    flag_page,
)
from battle_assistant.presenters.battle.roll import RollView
from battle_assistant.presenters.battle.shop import ShopView
from battle_assistant.presenters.navigator import Navigator, Presenter
from battle_assistant.presenters.parts import Intent, Page
from battle_assistant.text.language import say


def view_for(asking: Asking[Any]) -> View:
    match asking.question:
        case Roll():
            return RollView(asking).page
        case Purchase():
            return ShopView(asking, SingleQuestion).page
        case Choice():
            return partial(choice_page, asking)
        case Flag():
            return partial(flag_page, asking)
        case Notice():
            return NoticeView(asking).page
    return FormView(asking).page


class SingleQuestion(Presenter[Any]):
    """Closes with the answer. With `roll`, it offers the app's dice and then closes with None."""

    def __init__(
        self,
        app: Navigator,
        question: Question[Any],
        value: Any = None,
        roll: Intent | None = None,
        picked: int | None = None,
    ) -> None:
        super().__init__(app)
        self._question, self._roll = question, roll
        rolling = self._close_and_roll if roll else None
        self._view = view_for(
            Asking(app, question, self._submit, value, roll=rolling, picked=picked)
        )

    def page(self) -> Page:
        title, is_short = say(self._question.label), isinstance(self._question, Words)
        return replace(self._view(), title=title, floats=is_short)

    def _submit(self, value: object) -> None:
        checked = self._question.read(value)
        self.close(value if isinstance(value, Counted) else checked)

    def _close_and_roll(self) -> object:
        self.close()
        return self._roll() if self._roll else None
