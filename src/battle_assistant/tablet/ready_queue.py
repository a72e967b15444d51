"""Runs asyncio's callbacks in batches.

Pyodide gives every callback a browser task of its own, and in Safari a timer of at least 4 ms.
One tap in Textual is hundreds of callbacks.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from contextvars import Context
from time import monotonic

# After this long the browser gets a turn, to deliver taps and to finish writing a save.
_SECONDS_IN_A_BATCH = 0.03


class ReadyQueue:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._handles: deque[asyncio.Handle] = deque()
        self._due = False

    def __len__(self) -> int:
        return len(self._handles)

    def install(self) -> None:
        self._loop.call_soon = self._call_soon  # type: ignore[method-assign]

    def _call_soon(
        self, callback: Callable[..., object], *args: object, context: Context | None = None
    ) -> asyncio.Handle:
        handle = asyncio.Handle(callback, args, self._loop, context)
        self._handles.append(handle)
        self._ask_for_a_turn()
        return handle

    def _ask_for_a_turn(self) -> None:
        if self._handles and not self._due:
            self._due = True
            self._loop.call_later(0, self._run, context=Context())

    def _run(self) -> None:
        end = monotonic() + _SECONDS_IN_A_BATCH
        try:
            while self._handles and monotonic() < end:
                handle = self._handles.popleft()
                if not handle.cancelled():
                    handle._run()
        finally:
            self._due = False
            self._ask_for_a_turn()
