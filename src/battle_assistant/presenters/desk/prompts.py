"""Asking for one line of text."""

from collections.abc import Awaitable, Callable

from battle_assistant.battle.questions import Words
from battle_assistant.presenters.navigator import Navigator, Presenter
from battle_assistant.presenters.parts import Page, Part, Text, TextField
from battle_assistant.presenters.patterns import main_button
from battle_assistant.text.language import _, say


class Prompt(Presenter[None]):
    """Asks for a line of text, and stays open with it if `use` refuses that."""

    def __init__(self, app: Navigator, words: Words, use: Callable[[str], Awaitable[None]]) -> None:
        super().__init__(app)
        self._words, self._use, self._text = words, use, words.default

    def page(self) -> Page:
        words = self._words
        field = TextField(
            "text", self._text, self._take, longest=words.longest, submitted=self._save, first=True
        )
        body: list[Part] = [Text("help", say(words.help), "aside")] if words.help else []
        save = main_button(_("Save"), self._save)
        return Page(say(words.label), body=[*body, field], bar=[save], floats=True)

    def _take(self, text: str) -> None:
        self._text = text

    async def _save(self) -> None:
        await self._use(self._words.read(self._text))
        self.close()
