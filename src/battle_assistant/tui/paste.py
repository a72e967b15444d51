"""A place to paste text into."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from textual import events
from textual.widget import Widget

from battle_assistant.spelling import printable
from battle_assistant.text.language import _
from battle_assistant.tui.page import Page
from battle_assistant.tui.typed_text import text_of, with_plain_line_ends
from battle_assistant.tui.widgets.buttons import Tap
from battle_assistant.tui.widgets.labels import Aside, Plain
from battle_assistant.wording import Phrase, Plural, Refusal

if TYPE_CHECKING:
    from battle_assistant.tui.platform import Clipboard

_PREVIEW = 600
_USE = "n"
# In seconds. Until the keys have rested so long, Enter is a line end and no button has a key.
_PAUSE = 0.5


class PastePage(Page[str]):
    """It has no text field, so that megabytes of chat cost no more than a line."""

    def __init__(self, heading: str, clipboard: "Clipboard | None" = None) -> None:
        super().__init__(heading)
        self._clipboard = clipboard
        self._text = ""
        self._last_key_at = float("-inf")

    def body(self) -> Iterable[Widget]:
        yield Plain(_("Paste now, with your terminal's keys: often Ctrl+V, Ctrl+Shift+V or Cmd+V."))
        yield Plain(id="amount", classes="spaced")
        yield Aside(id="preview")

    def bar(self) -> Iterable[Widget]:
        if self._clipboard:
            yield Tap(_("From the clipboard"), self._read_clipboard, key="ctrl+v", id="clipboard")
        yield Tap(_("Clear the text"), self._clear, key="backspace", id="clear", disabled=True)
        yield Tap(_("Use this text"), self._use, key=_USE, main=True, id="next", disabled=True)

    def on_paste(self, event: events.Paste) -> None:
        self._add(event.text, on_new_line=True)

    def on_key(self, event: events.Key) -> None:
        text = text_of([event])
        is_command = event.key in ("enter", "tab") or (event.key == _USE and self._text)
        if text and (self._goes_on(event) or not is_command):
            event.stop().prevent_default()
            self._last_key_at = event.time
            self._add(text, on_new_line=False)

    def take_burst(self, keys: Sequence[events.Key]) -> bool:
        text, goes_on = text_of(keys), self._goes_on(keys[0])
        if not (goes_on or text.strip()):
            return False
        self._last_key_at = keys[-1].time
        self._add(text, on_new_line=not goes_on)
        return True

    def _goes_on(self, key: events.Key) -> bool:
        return key.time - self._last_key_at < _PAUSE

    async def _read_clipboard(self) -> None:
        text = await self._clipboard.paste() if self._clipboard else None
        if not self.is_current:
            return
        if text is None:
            raise Refusal(Phrase("The clipboard cannot be read. Paste with your terminal's keys."))
        if not text.strip():
            raise Refusal(Phrase("The clipboard holds no text."))
        if not self._text.endswith(text):
            self._add(text, on_new_line=True)

    def _add(self, text: str, *, on_new_line: bool) -> None:
        if on_new_line and self._text[-1:] not in ("", "\r", "\n"):
            self._text += "\n"
        self._text += text
        self._show()

    def _clear(self) -> None:
        self._text = ""
        self._show()

    def _show(self) -> None:
        text = self._text
        amount = Plural("{count} line pasted", "{count} lines pasted", len(text.splitlines()))
        self.query_one("#amount", Plain).show(amount if text else "")
        shown = printable(text[:_PREVIEW]) + ("…" if len(text) > _PREVIEW else "")
        self.query_one("#preview", Aside).show(shown)
        for button in self.query("#clear, #next"):
            button.disabled = not text
        self.hush()
        self.focus_main()

    def _use(self) -> None:
        self.leave(with_plain_line_ends(self._text))
