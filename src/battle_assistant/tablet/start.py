"""What the web worker calls, once Pyodide and the saves are loaded."""

import json
import os
import traceback
from collections.abc import Callable

from battle_assistant.tablet.link import Link, Sealing


def connect(post: Callable[[str], None], status: str, sealing: Sealing) -> Link:
    return Link(post, json.loads(status), sealing)


async def run(link: Link) -> str:
    """Runs the app. Gives the error that ended it."""
    os.environ.update(LANGUAGE=link.status["language"], PYDANTIC_DISABLE_PLUGINS="__all__")
    try:
        from battle_assistant.tablet.app import TabletApp

        await TabletApp(link).run()
    except Exception as error:
        return "".join(traceback.format_exception(error))
    return ""
