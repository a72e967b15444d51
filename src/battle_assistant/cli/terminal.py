"""The app as it runs in a terminal: with the system's clipboard, and an eye for pasted keys."""

from pathlib import Path

from textual import events

from battle_assistant.cli.clipboard import system_clipboard
from battle_assistant.tui.app import BattleAssistant
from battle_assistant.tui.bursts import Bursts
from battle_assistant.tui.platform import Platform


class TerminalApp(BattleAssistant):
    # Textual would look for the style sheet beside this file.
    CSS_PATH = "../tui/styles.tcss"

    def __init__(self, home: Path | None = None) -> None:
        super().__init__(Platform(system_clipboard()), home)
        self.bursts = Bursts(self, super().on_event)

    async def on_event(self, event: events.Event) -> None:
        if not await self.bursts.hold(event):
            await super().on_event(event)


def run() -> int:
    app = TerminalApp()
    app.run()
    return app.return_code or 0
