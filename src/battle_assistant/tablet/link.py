"""Messages between the app, which runs in a web worker, and the page around it."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from typing import Any

Message = dict[str, Any]
# Takes a function's name and its arguments as JSON, and gives JSON.
Sealing = Callable[[str, str], Awaitable[str]]


class Link:
    """Each message is a JSON object with a `kind`. `status` is the latest from the page."""

    def __init__(self, post: Callable[[str], None], status: Message, sealing: Sealing) -> None:
        self.status = status
        self.inbox: asyncio.Queue[Message] = asyncio.Queue()
        self._post, self._sealing = post, sealing
        # How many calls of `seals.js` are under way.
        self.calls = 0

    async def call(self, name: str, *given: object) -> Any:
        """Runs a function of `seals.js`."""
        self.calls += 1
        try:
            return json.loads(await self._sealing(name, json.dumps(given)))
        finally:
            self.calls -= 1

    def tell(self, kind: str, **details: object) -> None:
        self._post(json.dumps({"kind": kind, **details}))

    def receive(self, text: str) -> None:
        self.inbox.put_nowait(json.loads(text))
