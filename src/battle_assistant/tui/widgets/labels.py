"""Text that is never read as markup."""

from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from battle_assistant.text.language import say
from battle_assistant.wording import Wording


def keeps_its_size(widget: Widget, text: Content) -> bool:
    """Whether a widget of a set width can show this text without a new layout."""
    width, height = widget.size
    if not width or (widget.styles.width and widget.styles.width.is_auto):
        return False
    least = (
        int(widget.styles.min_height.value) - widget.gutter.height
        if widget.styles.min_height
        else 0
    )
    return max(len(text.wrap(width)), least) == height


class Plain(Static):
    def __init__(
        self, text: Wording = "", *, id: str | None = None, classes: str | None = None
    ) -> None:
        self._shown = say(text)
        super().__init__(self._shown, markup=False, id=id, classes=classes)

    def show(self, text: Wording) -> None:
        if (said := say(text)) != self._shown:
            self._shown = said
            self.update(said, layout=not keeps_its_size(self, Content(said)))


class Heading(Plain):
    pass


class Aside(Plain):
    pass
