"""Short questions that interrupt a page."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.screen import ModalScreen

from battle_assistant.text.language import _
from battle_assistant.tui.page import Body, Keyed
from battle_assistant.tui.widgets.buttons import Bar, Tap
from battle_assistant.tui.widgets.labels import Heading, Plain
from battle_assistant.wording import Wording


class Confirm(Keyed[bool], ModalScreen[bool]):
    def __init__(
        self, question: Wording, details: Sequence[Wording], yes: Wording, no: Wording | None = None
    ) -> None:
        super().__init__()
        self._question, self._details = question, details
        self._yes, self._no = yes, no or _("Cancel")

    def compose(self) -> ComposeResult:
        with VerticalGroup(id="dialog"):
            yield Heading(self._question)
            yield Body(*map(Plain, self._details))
            yield Bar(
                Tap(self._no, partial(self._close, False), key="escape", id="no"),
                Tap(self._yes, partial(self._close, True), key="y", main=True, id="yes"),
            )

    def on_mount(self) -> None:
        self.focus_main()

    def _close(self, answer: bool) -> None:
        self.dismiss(answer)


class TooSmall(ModalScreen[None]):
    def __init__(self, width: int, height: int) -> None:
        super().__init__()
        self._text = _(
            "Please make the window larger: at least {width} × {height}.",
            width=width,
            height=height,
        )

    def compose(self) -> ComposeResult:
        yield Plain(self._text)
