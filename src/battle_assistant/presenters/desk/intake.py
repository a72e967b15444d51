"""How results come in, on each screen that collects them."""

import asyncio
from collections.abc import Sequence
from typing import Any, TypeAlias

from battle_assistant.presenters.navigator import Presenter
from battle_assistant.presenters.pasting import take_paste
from battle_assistant.session.round_results import Progress, RoundResults
from battle_assistant.text.language import _
from battle_assistant.wording import Wording

# Each by its name and content.
Files: TypeAlias = Sequence[tuple[str, bytes]]
_FILES_BETWEEN_PAINTS = 10
_BAR = 16


class Intake:
    """A check runs to its end even when the GM has gone on to another page, but then in silence."""

    def __init__(self, screen: Presenter[Any]) -> None:
        self._screen, self._app = screen, screen.app

    async def picked(self) -> Files:
        files = await self._app.host.pick_files(self._app, _("Add results"), several=True)
        return [(file.name, file.content) for file in files]

    async def pasted(self, results: RoundResults) -> Files:
        """A chat as a file, once it holds a result."""

        def check(text: str) -> None:
            results.refuse_without_results(_("Pasted text"), text.encode(errors="replace"))

        text = await take_paste(self._app, _("Paste a chat"), check)
        return [("chat.txt", text.encode(errors="replace"))] if text else []

    async def show_progress(self, progress: Progress) -> None:
        for done, total in progress:
            if done % _FILES_BETWEEN_PAINTS == 0:
                bar = ("█" * (_BAR * done // total)).ljust(_BAR, "░")
                self._tell(f"{_('Checking results')} {bar} {done}/{total}")
                await asyncio.sleep(0.01)

    def hide_progress(self) -> None:
        if self._is_in_sight:
            self._app.dismiss_notice()

    def tell_added(self, results: RoundResults) -> None:
        self._tell(results.added.message, is_error=not results.added.went_well)

    @property
    def _is_in_sight(self) -> bool:
        return self._app.stack[-1] is self._screen

    def _tell(self, text: Wording, *, is_error: bool = False) -> None:
        if self._is_in_sight:
            self._app.tell(text, is_error=is_error)
