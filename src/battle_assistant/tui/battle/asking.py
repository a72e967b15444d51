"""One question on a page of its own, outside the battle's usual order."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from textual.widget import Widget

from battle_assistant.battle.questions import Question
from battle_assistant.tui.page import Page
from battle_assistant.tui.views.base import Asking
from battle_assistant.tui.views.choosing import view_for

if TYPE_CHECKING:
    from battle_assistant.tui.app import BattleAssistant


class QuestionPage(Page[Any]):
    """Closes with the answer. With `roll`, it offers the app's dice and then closes with None."""

    def __init__(
        self, question: Question[Any], value: Any = None, roll: Callable[[], object] | None = None
    ) -> None:
        super().__init__(question.label)
        self._question, self._value, self._roll = question, value, roll

    def content(self) -> Iterable[Widget]:
        roll = self._roll_and_leave if self._roll else None
        yield view_for(Asking(self._question, self._submit, self._value, roll=roll))

    def _submit(self, value: object) -> None:
        self.leave(self._question.read(value))

    def _roll_and_leave(self) -> None:
        if self._roll:
            self._roll()
        self.leave()


async def ask(
    app: "BattleAssistant",
    question: Question[Any],
    value: Any = None,
    roll: Callable[[], object] | None = None,
) -> Any:
    """The answer, or None if the players went back."""
    return await app.push_screen_wait(QuestionPage(question, value, roll))
