"""The tablet's app with two faults: one in a tap, and one in what a tap has started."""

from battle_assistant.presenters.home import Home
from battle_assistant.tablet import platform


def fail(_home):
    raise RuntimeError("a planted fault")


async def fail_later(home):
    fail(home)


def make_app(link):
    Home._rules, Home._settings = fail, fail_later
    return platform.make_app(link)
