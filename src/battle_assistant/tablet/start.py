"""What the web worker calls, once Pyodide and the saves are loaded."""

import json
import os
import traceback
from collections.abc import Callable
from importlib import import_module

from battle_assistant.tablet.link import Link


def connect(post: Callable[[str], None], status: str) -> Link:
    return Link(post, json.loads(status))


async def run(link: Link, entry: str) -> str:
    """Runs the app that `entry` (`module:function`) makes. Gives the error that ended it."""
    os.environ.update(LANGUAGE=link.status["language"], PYDANTIC_DISABLE_PLUGINS="__all__")
    module, _, function = entry.partition(":")
    try:
        await getattr(import_module(module), function)(link).run()
    except Exception as error:
        return "".join(traceback.format_exception(error))
    return ""
