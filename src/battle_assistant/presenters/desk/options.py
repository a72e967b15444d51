"""A screen of the GM's desk."""

from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.navigator import Presenter
from battle_assistant.presenters.parts import Page
from battle_assistant.text.language import say


class CampaignOptions(Presenter[None]):
    def __init__(self, editing: Editing) -> None:
        super().__init__(editing.app)
        self._editing = editing

    def page(self) -> Page:
        return Page(say(self._editing.chronicle.name), tools=[self.back()])
