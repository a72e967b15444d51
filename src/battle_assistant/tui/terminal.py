"""The app in a terminal: one Textual screen for its pages, and one for each dialog."""

import asyncio
import io
import sys
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from rich.console import Console
from textual import events
from textual.app import App, ComposeResult
from textual.screen import ModalScreen, Screen
from textual.widgets import Static

from battle_assistant.files.leftovers import SECONDS_FOR_A_WRITE
from battle_assistant.presenters.desktop.paste_box import Clipboard
from battle_assistant.presenters.starting import clear_leftovers, start
from battle_assistant.presenters.warm_up import warm_up
from battle_assistant.text.language import _
from battle_assistant.tui.bursts import Bursts
from battle_assistant.tui.double_taps import DoubleTapFilter
from battle_assistant.tui.host import TerminalHost
from battle_assistant.tui.screens import PageScreen, screen_for
from battle_assistant.tui.themes import THEMES

SMALLEST = (40, 20)
# Long enough for a key to get in, and to be answered.
_SECONDS_BETWEEN_CHORES = 0.05


class TooSmall(ModalScreen[None]):
    def compose(self) -> ComposeResult:
        text = _(
            "Please make the window larger: at least {width} × {height}.",
            width=SMALLEST[0],
            height=SMALLEST[1],
        )
        yield Static(text, markup=False)


class TerminalApp(App[None]):
    TITLE = "Battle Assistant"
    CSS_PATH = Path(__file__).with_name("styles.tcss")
    ENABLE_COMMAND_PALETTE = False
    # A finger that slips would select text instead of tapping.
    ALLOW_SELECT = False

    def __init__(
        self,
        clipboard: Clipboard | None = None,
        home: Path | None = None,
        chores: Iterator[str] | None = None,
    ) -> None:
        """The `chores` are done one at a time, once the home screen is painted."""
        super().__init__()
        self._chores = chores or iter(())
        self.navigator = start(TerminalHost(clipboard, self.copy_to_clipboard, self.exit), home)
        self.navigator.on_change = self._ask_for_redraw
        self.navigator.spawn = self.run_worker
        self.animation_level = "none"
        self.is_drawn = True
        self._double_taps = DoubleTapFilter(self, self.navigator)
        self.bursts = Bursts(self, super().on_event)
        self._is_cramped = False
        # Textual prints its traceback there once it has stopped.
        self._traceback = io.StringIO()
        self.error_console = Console(file=self._traceback, markup=False, width=100)
        for theme in THEMES.values():
            self.register_theme(theme)
        # Assigning it would have the style sheet parsed twice.
        self.set_reactive(App.theme, THEMES[self.navigator.theme].name)
        self.stylesheet.set_variables(self.get_css_variables())

    def get_default_screen(self) -> Screen[None]:
        return screen_for(self.navigator, self.navigator.stack[0], self.navigator.page())

    def on_ready(self) -> None:
        self.call_after_refresh(clear_leftovers, self.navigator)
        # What was too young to be told from another window's work in progress.
        self.set_timer(SECONDS_FOR_A_WRITE + 1, lambda: clear_leftovers(self.navigator))
        self.set_timer(_SECONDS_BETWEEN_CHORES, self._do_a_chore)

    def _do_a_chore(self) -> None:
        if next(self._chores, None):
            self.set_timer(_SECONDS_BETWEEN_CHORES, self._do_a_chore)

    async def on_event(self, event: events.Event) -> None:
        if await self.bursts.hold(event):
            return
        match event:
            case events.MouseUp() if not event.is_forwarded and self._double_taps.drops(event):
                return
        await super().on_event(event)

    def on_resize(self, event: events.Resize) -> None:
        is_cramped = event.size.width < SMALLEST[0] or event.size.height < SMALLEST[1]
        if is_cramped != self._is_cramped:
            self._is_cramped = is_cramped
            self._ask_for_redraw()

    def _ask_for_redraw(self) -> None:
        """Quick taps are all carried out, and drawn together."""
        if self.is_drawn:
            self.is_drawn = False
            self.call_later(self._redraw)

    async def _redraw(self) -> None:
        self.is_drawn = True
        navigator = self.navigator
        top, page = navigator.stack[-1], navigator.page()
        self.theme = THEMES[navigator.theme].name
        with self.batch_update():
            while not (isinstance(screen := self.screen, PageScreen) and screen.presenters):
                self.pop_screen()
            fits = top in screen.presenters or not (page.is_dialog or screen.page.is_dialog)
            if fits:
                await screen.show(top, page)
            elif screen.presenter not in navigator.stack:
                # A page that has closed must not shine through the dialog.
                await screen.show(screen.presenters[-1])
            # The widgets now ask for their layout. Without it, new words would show in old places.
            await asyncio.sleep(0)
        screen.check_idle()
        # Outside the batch, which would hold a new screen back until the next frame.
        if not fits:
            await self.push_screen(screen_for(navigator, top, page))
        if self._is_cramped:
            await self.push_screen(TooSmall())

    def action_help_quit(self) -> None:
        """Textual answers Ctrl+C in English."""
        self.navigator.tell(_("Ctrl+Q quits the app."))

    def log_crash(self) -> str | None:
        """After a run that an error has ended: writes the log, and gives what to tell the user."""
        if not (details := self._traceback.getvalue()):
            return None
        log = self.navigator.home / "error.log"
        with suppress(OSError):
            log.parent.mkdir(parents=True, exist_ok=True)
            with log.open("a", encoding="utf-8") as file:
                file.write(f"\n{datetime.now().isoformat()}\n{details}")
        return _(
            "Battle Assistant has stopped on an unexpected error. Your battles are saved up to "
            "the last step shown. The details are in {path}",
            path=str(log),
        )


def run(clipboard: Clipboard | None) -> int:
    chores = warm_up("battle_assistant.tui.panel_rows", "battle_assistant.tui.entries")
    app = TerminalApp(clipboard, chores=chores)
    app.run()
    if told := app.log_crash():
        print(told, file=sys.stderr)
    return app.return_code or 0
