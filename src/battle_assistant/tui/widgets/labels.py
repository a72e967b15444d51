"""Text that is never read as markup."""

from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from battle_assistant.text.language import say
from battle_assistant.tui.widgets.strips import wrapped
from battle_assistant.wording import Wording


def has_room(widget: Widget, text: Content) -> bool:
    """Whether a widget of a set width can show this text without a new layout.

    A shorter text leaves it as high as it is, so that no button moves from under a finger.
    """
    styles, (width, height) = widget.styles, widget.size
    if not width or (styles.width and styles.width.is_auto):
        return False
    return len(wrapped(text, width)) <= height


class Plain(Static):
    def __init__(
        self, text: Wording = "", *, id: str | None = None, classes: str | None = None
    ) -> None:
        self._shown = say(text)
        super().__init__(self._shown, markup=False, id=id, classes=classes)
        self.set_reactive(Widget.auto_links, False)

    def show(self, text: Wording) -> None:
        if (said := say(text)) != self._shown:
            self._shown = said
            self.update(said, layout=not has_room(self, Content(said)))


class Heading(Plain):
    pass


class Aside(Plain):
    pass
