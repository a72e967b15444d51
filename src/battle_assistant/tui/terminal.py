"""The app as it runs in a terminal: with an eye for pasted keys, and a log for a crash."""

import io
import sys
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from rich.console import Console
from textual import events

from battle_assistant.presenters.desktop.paste_box import Clipboard
from battle_assistant.text.language import _
from battle_assistant.tui.app import BattleAssistant
from battle_assistant.tui.bursts import Bursts
from battle_assistant.tui.host import TerminalHost


class TerminalApp(BattleAssistant):
    def __init__(self, clipboard: Clipboard | None = None, home: Path | None = None) -> None:
        super().__init__(TerminalHost(clipboard, self.copy_to_clipboard, self.exit), home)
        self.bursts = Bursts(self, super().on_event)
        # Textual prints its traceback there once it has stopped.
        self._traceback = io.StringIO()
        self.error_console = Console(file=self._traceback, markup=False, width=100)

    async def on_event(self, event: events.Event) -> None:
        if not await self.bursts.hold(event):
            await super().on_event(event)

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
    app = TerminalApp(clipboard)
    app.run()
    if told := app.log_crash():
        print(told, file=sys.stderr)
    return app.return_code or 0
