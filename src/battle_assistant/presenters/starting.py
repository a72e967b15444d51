"""The app's start, whichever renderer draws it."""

from pathlib import Path

from battle_assistant.files.folders import export_folder, user_folder
from battle_assistant.presenters.home import Home
from battle_assistant.presenters.navigator import Host, Navigator
from battle_assistant.storage.tidying import tidy_up
from battle_assistant.text.language import (
    LANGUAGES,
    chosen_language,
    set_language,
    system_language,
)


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
