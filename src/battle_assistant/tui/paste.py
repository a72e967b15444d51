"""A place to paste text into."""

from collections.abc import Iterable

from textual import events
from textual.widget import Widget

from battle_assistant.spelling import printable
from battle_assistant.text.language import _
from battle_assistant.tui.page import Page
from battle_assistant.tui.widgets.buttons import Tap
from battle_assistant.tui.widgets.labels import Aside, Plain

_PREVIEW = 600


class PastePage(Page[str]):
    """It has no text field, so that megabytes of chat cost no more than a line."""

    def __init__(self, heading: str) -> None:
        super().__init__(heading)
        self._pasted: list[str] = []

    def body(self) -> Iterable[Widget]:
        yield Plain(_("Paste now, with your terminal's keys: often Ctrl+V, Ctrl+Shift+V or Cmd+V."))
        yield Aside(id="preview")

    def bar(self) -> Iterable[Widget]:
        yield Tap(
            _("Use this text"),
            lambda: self.leave("\n".join(self._pasted)),
            key="n",
            main=True,
            id="next",
            disabled=True,
        )

    def on_paste(self, event: events.Paste) -> None:
        self._pasted.append(event.text)
        text = "\n".join(self._pasted)
        shown = printable(text[:_PREVIEW]) + ("…" if len(text) > _PREVIEW else "")
        self.query_one("#preview", Aside).show(shown)
        self.query_one("#next").disabled = False
        self.focus_main()
