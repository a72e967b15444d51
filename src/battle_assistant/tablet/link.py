"""Messages between the app, which runs in a web worker, and the page around it."""

import asyncio
import json
from collections.abc import Callable
from typing import Any

Message = dict[str, Any]


class Link:
    """Each message is a JSON object with a `kind`. `status` is the latest from the page."""

    def __init__(self, post: Callable[[str], None], status: Message) -> None:
        self.status = status
        self.inbox: asyncio.Queue[Message] = asyncio.Queue()
        self._post = post

    def tell(self, kind: str, **details: object) -> None:
        self._post(json.dumps({"kind": kind, **details}))

    def receive(self, text: str) -> None:
        self.inbox.put_nowait(json.loads(text))
