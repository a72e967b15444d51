"""Tells pasted text from typing, in terminals that do not mark a paste, as on Windows 10.

There the text arrives as keys, each of which would press a button. So a key waits for a moment,
and keys that come faster than fingers can type go to the page together.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from textual import events
from textual.app import App

from battle_assistant.tui.screens import PageScreen
from battle_assistant.tui.typed_text import is_prose, text_of

# In seconds. The first is just over a tick of Windows's clock. A long paste comes in pieces.
_BETWEEN_KEYS = 0.02
_BETWEEN_PIECES = 0.15
_SAMPLE = 200


class Bursts:
    def __init__(self, app: App[Any], deliver: Callable[[events.Event], Awaitable[None]]) -> None:
        self._app, self._deliver = app, deliver
        self.held: list[events.Key] = []

    async def hold(self, event: events.Event) -> bool:
        """Gives whether the event is kept for later. Other input never overtakes it."""
        if not isinstance(event, events.InputEvent | events.Paste) or event.is_forwarded:
            return False
        if not (isinstance(event, events.Key) and event.character):
            if not isinstance(event, events.MouseMove):
                await self._release()
            return False
        # Keys typed while the app was busy also arrive together, but bear their own times.
        gap = event.time - self.held[-1].time if self.held else 0
        if gap > _BETWEEN_KEYS and gap > self._patience():
            await self._release()
        self.held.append(event)
        if len(self.held) == 1:
            self._wait()
        return True

    def _patience(self) -> float:
        return _BETWEEN_PIECES if is_prose(text_of(self.held[-_SAMPLE:])) else _BETWEEN_KEYS

    def _wait(self) -> None:
        # Through the app's queue, so that the keys which wait there are seen first.
        look = (self._look_again, self.held, len(self.held))
        asyncio.get_running_loop().call_later(self._patience(), self._app.call_later, *look)

    async def _look_again(self, burst: list[events.Key], length: int) -> None:
        if burst is not self.held:
            return
        is_one_key_held_down = all(one.key == burst[0].key for one in burst)
        if len(burst) > length and not is_one_key_held_down:
            self._wait()
        else:
            await self._release()

    async def _release(self) -> None:
        keys, self.held = self.held, []
        screen = self._app.screen if len(keys) > 1 else None
        if not (isinstance(screen, PageScreen) and screen.take_burst(keys)):
            for key in keys:
                await self._deliver(key)
