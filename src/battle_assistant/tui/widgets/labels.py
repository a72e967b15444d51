"""Text that is never read as markup."""

from textual.content import Content

from battle_assistant.text.language import say
from battle_assistant.tui.widgets.drawn import Drawn
from battle_assistant.wording import Wording


class Plain(Drawn):
    DEFAULT_CSS = "Plain { height: auto; }"

    def __init__(
        self, text: Wording = "", *, id: str | None = None, classes: str | None = None
    ) -> None:
        super().__init__(id=id, classes=classes)
        self.content = Content(say(text))

    def render(self) -> Content:
        return self.content

    def show(self, text: Wording) -> None:
        if (said := say(text)) != self.content.plain:
            self.content = Content(said)
            self.redraw()


class Heading(Plain):
    pass


class Aside(Plain):
    pass
