"""A place to paste text into."""

from typing import Protocol

from battle_assistant.presenters.navigator import Navigator, Presenter
from battle_assistant.presenters.parts import Button, Group, Page, Text
from battle_assistant.presenters.patterns import main_button
from battle_assistant.text.language import _, say
from battle_assistant.wording import Phrase, Plural, Refusal

_PREVIEW = 600


class Clipboard(Protocol):
    async def copy(self, text: str) -> bool:
        """Gives whether the text is known to be on the clipboard."""

    async def paste(self) -> str | None:
        """None if the clipboard cannot be read."""


class PasteBox(Presenter[str]):
    """It has no text field, so that megabytes of chat cost no more than a line."""

    def __init__(self, app: Navigator, title: str, clipboard: Clipboard | None) -> None:
        super().__init__(app)
        self._title, self._clipboard = title, clipboard
        self._text = ""

    def page(self) -> Page:
        text, has_text = self._text, bool(self._text)
        advice = _("Paste now, with your terminal's keys: often Ctrl+V, Ctrl+Shift+V or Cmd+V.")
        amount = Plural("{count} line pasted", "{count} lines pasted", len(text.splitlines()))
        preview = say(text[:_PREVIEW]) + ("…" if len(text) > _PREVIEW else "")
        pasted = [Text("amount", say(amount) if text else ""), Text("preview", preview, "aside")]
        bar = [
            Button("clear", _("Clear the text"), self._clear, key="backspace", enabled=has_text),
            main_button(_("Use this text"), self._use, enabled=has_text),
        ]
        if self._clipboard:
            bar.insert(0, Button("clipboard", _("From the clipboard"), self._read, key="ctrl+v"))
        return Page(
            self._title,
            body=[Text("advice", advice), Group("pasted", pasted, "section")],
            bar=bar,
            view="filled" if text else "empty",
            pasted=self._add,
        )

    async def _read(self) -> None:
        text = await self._clipboard.paste() if self._clipboard else None
        if self not in self.app.stack:
            return
        if text is None:
            raise Refusal(Phrase("The clipboard cannot be read. Paste with your terminal's keys."))
        if not text.strip():
            raise Refusal(Phrase("The clipboard holds no text."))
        if not self._text.endswith(text):
            self._add(text, False)

    def _add(self, text: str, continues: bool) -> None:
        if not continues and self._text[-1:] not in ("", "\r", "\n"):
            self._text += "\n"
        self._text += text

    def _clear(self) -> None:
        self._text = ""

    def _use(self) -> None:
        # Terminals send a pasted line end as the Enter key does.
        self.close(self._text.replace("\r\n", "\n").replace("\r", "\n"))
