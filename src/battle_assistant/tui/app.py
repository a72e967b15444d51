"""The app: its theme, language and folders, and what happens when something goes wrong."""

import gc
import traceback
from collections.abc import Awaitable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from rich.text import Text
from textual import events
from textual.app import App
from textual.screen import Screen

from battle_assistant.files.folders import export_folder, user_folder
from battle_assistant.files.leftovers import SECONDS_FOR_A_WRITE
from battle_assistant.storage.preferences import Preferences
from battle_assistant.storage.shelf import Shelf
from battle_assistant.storage.tidying import tidy_up
from battle_assistant.text.language import (
    LANGUAGES,
    _,
    chosen_language,
    set_language,
    system_language,
)
from battle_assistant.tui.fingers import Fingers
from battle_assistant.tui.home import Home
from battle_assistant.tui.page import Page
from battle_assistant.tui.platform import Platform
from battle_assistant.tui.themes import DARK, THEMES
from battle_assistant.wording import Refusal

SMALLEST = (40, 20)


class BattleAssistant(App[None]):
    TITLE = "Battle Assistant"
    CSS_PATH = "styles.tcss"
    ENABLE_COMMAND_PALETTE = False
    # A finger that slips would select text instead of tapping.
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (72, "-wide"), (100, "-roomy")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (36, "-high"), (48, "-tall")]

    def __init__(self, platform: Platform | None = None, home: Path | None = None) -> None:
        super().__init__()
        self.platform = platform or Platform()
        self.home = home or user_folder()
        self.shelf = Shelf(self.home)
        self.preferences = Preferences(self.home)
        self.animation_level = "none"
        self._fingers = Fingers(self)
        stored = self.preferences.get("language", "")
        set_language(chosen_language() or (stored if stored in LANGUAGES else system_language()))
        for theme in THEMES.values():
            self.register_theme(theme)
        self.theme = THEMES.get(self.preferences.get("theme", ""), DARK).name

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return dict(DARK.variables)

    def get_default_screen(self) -> Screen[Any]:
        return Home()

    def on_ready(self) -> None:
        if not gc.isenabled():
            gc.freeze()
            gc.enable()
        self._tidy_up()
        # What was too young to be told from another window's work in progress.
        self.set_timer(SECONDS_FOR_A_WRITE + 1, self._tidy_up)

    def _tidy_up(self) -> None:
        tidy_up(self.home, Path(self.preferences.get("export_folder", "") or export_folder()))

    def follow_preferences(self) -> None:
        """After a restore has changed them."""
        if (stored := self.preferences.get("language", "")) in LANGUAGES:
            set_language(stored)
        if theme := THEMES.get(self.preferences.get("theme", "")):
            self.theme = theme.name

    async def on_event(self, event: events.Event) -> None:
        match event:
            case events.MouseDown() | events.MouseUp() if not event.is_forwarded:
                if self._fingers.take(event):
                    return
        await super().on_event(event)

    def on_resize(self, event: events.Resize) -> None:
        from battle_assistant.tui.dialogs import TooSmall

        cramped = event.size.width < SMALLEST[0] or event.size.height < SMALLEST[1]
        if cramped and not isinstance(self.screen, TooSmall):
            self.push_screen(TooSmall(*SMALLEST))
        elif not cramped and isinstance(self.screen, TooSmall):
            self.pop_screen()

    def launch(self, errand: Awaitable[None]) -> None:
        """Run something that waits for other pages. A Refusal shows on the page it ends on."""

        async def guarded() -> None:
            try:
                await errand
            except Refusal as refusal:
                self.page.complain(refusal.reason)

        self.run_worker(guarded())

    @property
    def page(self) -> Page[Any]:
        return next(screen for screen in reversed(self.screen_stack) if isinstance(screen, Page))

    def go_home(self) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()

    def action_backup(self) -> None:
        from battle_assistant.tui.settings import back_up

        self.launch(back_up(self))

    def _fatal_error(self) -> None:
        """In place of Textual's traceback: a log file, and a line that says where it is."""
        log = self.home / "error.log"
        error = getattr(self._exception, "error", self._exception)
        with suppress(OSError):
            self.home.mkdir(parents=True, exist_ok=True)
            with log.open("a", encoding="utf-8") as file:
                file.write(f"\n{datetime.now().isoformat()}\n")
                traceback.print_exception(error, file=file)
        message = _(
            "Battle Assistant has stopped on an unexpected error. Your battles are saved up to "
            "the last step shown. The details are in {path}",
            path=str(log),
        )
        self._exit_renderables.append(Text(message))
        self._close_messages_no_wait()
