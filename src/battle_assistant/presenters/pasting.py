"""Pasting text. What is refused stays in a box, where it can be mended."""

from collections.abc import Callable

from battle_assistant.files.errors import FileFault
from battle_assistant.presenters.errands import PASTE
from battle_assistant.presenters.navigator import Navigator, Presenter
from battle_assistant.presenters.parts import Button, Page, Part, Text, TextField
from battle_assistant.presenters.patterns import main_button
from battle_assistant.text.language import _, say
from battle_assistant.wording import Refusal

# In letters. Nobody mends more than this by hand, and a box would stall on it.
_LONGEST = 200_000
_QUOTED = 120


async def take_paste(app: Navigator, title: str, use: Callable[[str], object]) -> str | None:
    """Gives the text that `use` did not refuse, or None if the user gave up."""
    text = await app.host.paste(app, title)
    while text:
        try:
            use(text)
            return text
        except Refusal as refusal:
            if len(text) > _LONGEST:
                raise
            text = await app.ask(Mending(app, title, text, refusal))
    return None


class Mending(Presenter[str]):
    def __init__(self, app: Navigator, title: str, text: str, fault: Refusal) -> None:
        super().__init__(app)
        self._title, self._text, self._fault = title, text, fault.reason
        # Not every renderer numbers the lines in its box.
        line = fault.line if isinstance(fault, FileFault) else None
        self._faulty = "".join(text.splitlines()[line - 1 : line]).strip() if line else ""

    def page(self) -> Page:
        label = _("Mend the text here, or paste it again")
        body: list[Part] = [
            Text("fault", say(self._fault), icon="warning"),
            *([Text("line", say(self._faulty[:_QUOTED]), "aside")] if self._faulty else ()),
            TextField("text", self._text, self._take, label=label, has_lines=True),
        ]
        bar = [
            Button("paste", _("Paste again"), self._again, key="v", icon="paste", errand=PASTE),
            main_button(_("Use this text"), self._use),
        ]
        return Page(self._title, body=body, bar=bar)

    def _take(self, text: str) -> None:
        self._text = text

    async def _again(self) -> None:
        if text := await self.app.host.paste(self.app, self._title):
            self.close(text)

    def _use(self) -> None:
        self.close(self._text or None)
