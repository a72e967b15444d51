"""What the web worker calls, once Pyodide and the saves are loaded."""

import asyncio
import json
import os
import traceback
from collections.abc import Callable
from importlib import import_module

from battle_assistant.tablet.link import Link
from battle_assistant.tablet.ready_queue import ReadyQueue

# Textual reads these when it is imported.
_ENVIRONMENT = {
    "COLORTERM": "truecolor",
    "TERM": "xterm-256color",
    "TEXTUAL_ANIMATIONS": "none",
    "TEXTUAL_COLOR_SYSTEM": "truecolor",
    "TEXTUAL_DRIVER": "battle_assistant.tablet.driver:PageDriver",
    "PYDANTIC_DISABLE_PLUGINS": "__all__",
}


def connect(post: Callable[[str], None], status: str) -> Link:
    return Link(post, json.loads(status))


async def run(link: Link, entry: str) -> str:
    """Runs the app that `entry` (`module:function`) makes. Gives any error that ended it."""
    os.environ.update(_ENVIRONMENT, LANGUAGE=link.status["language"])
    ready = ReadyQueue(asyncio.get_running_loop())
    ready.install()

    from textual.worker import WorkerFailed

    from battle_assistant.tablet.driver import PageDriver

    PageDriver.link, PageDriver.ready = link, ready
    module, _, function = entry.partition(":")
    app = getattr(import_module(module), function)(link)

    await app.run_async()
    error = app._exception.error if isinstance(app._exception, WorkerFailed) else app._exception
    return "".join(traceback.format_exception(error)) if error else ""
