"""The tablet's app with faults: in a tap, in what a tap has started, and one that kills Python."""

import json

from battle_assistant.presenters.archive import Archive
from battle_assistant.presenters.home import Home
from battle_assistant.tablet.app import TabletApp


def fail(_home):
    raise RuntimeError("a planted fault")


async def fail_later(home):
    fail(home)


def overflow_the_stack(*_arguments):
    json.loads("[" * 200_000)


def make_app(link):
    Home._rules, Home._settings = fail, fail_later
    app = TabletApp(link)
    # Only in a start that comes back to it.
    if ("archive", "") in app._frames.kept_place():
        Archive.opened = overflow_the_stack
    return app
