"""The app's start, whichever renderer draws it, and the way back to where the user was."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import Any

from battle_assistant.files.folders import export_folder, user_folder
from battle_assistant.presenters.home import Home
from battle_assistant.presenters.navigator import Bookmark, Host, Navigator, Presenter
from battle_assistant.storage.tidying import tidy_up
from battle_assistant.text.language import (
    LANGUAGES,
    chosen_language,
    set_language,
    system_language,
)
from battle_assistant.wording import Refusal


def start(host: Host, home: Path | None = None) -> Navigator:
    app = Navigator(host, home or user_folder())
    stored = app.preferences.get("language", "")
    set_language(chosen_language() or (stored if stored in LANGUAGES else system_language()))
    app.open(Home(app))
    return app


def folder_for_exports(app: Navigator) -> Path:
    return Path(app.preferences.get("export_folder", "") or export_folder())


def clear_leftovers(app: Navigator) -> None:
    """For a renderer to call once the first page is up."""
    tidy_up(app.home, folder_for_exports(app))


def lasting_screens(app: Navigator) -> list[Presenter[Any]]:
    """The home screen, and those above it that can be opened again."""
    home, *others = app.stack
    return [home, *takewhile(lambda screen: screen.bookmark(), others)]


def place_of(app: Navigator) -> list[Bookmark]:
    return [mark for screen in lasting_screens(app) if (mark := screen.bookmark())]


def return_to(app: Navigator, place: Sequence[Bookmark]) -> None:
    """Opens the screens of these bookmarks again, as far as the way is still open."""
    for bookmark in place:
        top = app.stack[-1]
        with suppress(Refusal):
            top.reopen(bookmark)
        if app.stack[-1] is top:
            return
