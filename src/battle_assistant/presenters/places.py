"""Where the user is, so that a restart can bring them back there."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile
from typing import Any

from battle_assistant.presenters.navigator import Bookmark, Navigator, Presenter
from battle_assistant.wording import Refusal


def lasting_screens(app: Navigator) -> list[Presenter[Any]]:
    """The home screen, and those above it that can be opened again."""
    home, *others = app.stack
    return [home, *takewhile(lambda screen: screen.bookmark(), others)]


def place_of(app: Navigator) -> list[Bookmark]:
    return [mark for screen in lasting_screens(app) if (mark := screen.bookmark())]


def return_to(app: Navigator, place: Sequence[Bookmark]) -> None:
    """As far as the way is still open."""
    for bookmark in place:
        top = app.stack[-1]
        with suppress(Refusal):
            top.reopen(bookmark)
        if app.stack[-1] is top:
            return
