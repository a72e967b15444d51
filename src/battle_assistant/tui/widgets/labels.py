"""Text that is never read as markup."""

from textual.widgets import Static

from battle_assistant.text.language import say
from battle_assistant.wording import Wording


class Plain(Static):
    def __init__(
        self, text: Wording = "", *, id: str | None = None, classes: str | None = None
    ) -> None:
        self._shown = say(text)
        super().__init__(self._shown, markup=False, id=id, classes=classes)

    def show(self, text: Wording) -> None:
        if (said := say(text)) != self._shown:
            self._shown = said
            self.update(said)


class Heading(Plain):
    pass


class Aside(Plain):
    pass
