"""Messages between the app, which runs in a web worker, and the page around it."""

import asyncio
import json
from collections.abc import Callable
from itertools import count
from typing import Any

Message = dict[str, Any]


class Link:
    """Each message is a JSON object with a `kind`. `status` is the latest from the page."""

    def __init__(self, post: Callable[[str], None], status: Message) -> None:
        self.status = status
        self._post = post
        self._handlers: dict[str, Callable[[Message], object]] = {}
        self._waiting: dict[int, asyncio.Future[Any]] = {}
        self._numbers = count()

    def on(self, kind: str, handler: Callable[[Message], object]) -> None:
        self._handlers[kind] = handler

    def tell(self, kind: str, **details: object) -> None:
        self._post(json.dumps({"kind": kind, **details}))

    async def ask(self, kind: str, **details: object) -> Any:
        number = next(self._numbers)
        self._waiting[number] = asyncio.get_running_loop().create_future()
        self.tell(kind, number=number, **details)
        try:
            return await self._waiting[number]
        finally:
            del self._waiting[number]

    def receive(self, text: str) -> None:
        message = json.loads(text)
        if message["kind"] == "status":
            self.status = message["status"]
        if message["kind"] == "answer":
            waiting = self._waiting.get(message["number"])
            if waiting and not waiting.done():
                waiting.set_result(message.get("value"))
        elif handler := self._handlers.get(message["kind"]):
            handler(message)
