"""A screen about one round, which an undo or another window may take away under it."""

from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.navigator import Presenter
from battle_assistant.presenters.parts import Page
from battle_assistant.presenters.patterns import empty_state
from battle_assistant.text.language import say
from battle_assistant.wording import Refusal


class RoundScreen(Presenter[None]):
    def __init__(self, editing: Editing, number: int) -> None:
        super().__init__(editing.app)
        self.editing, self.number = editing, number

    def round_page(self) -> Page:
        raise NotImplementedError

    def page(self) -> Page:
        try:
            return self.round_page()
        except Refusal as refusal:
            why = empty_state("why", say(refusal.reason), "warning")
            return Page(say(self.editing.chronicle.name), tools=[self.back()], body=[why])
