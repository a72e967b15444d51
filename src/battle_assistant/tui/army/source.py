"""Where a list comes from: a file, or the clipboard."""

from collections.abc import Iterable

from textual.widget import Widget

from battle_assistant.armies import parse_army
from battle_assistant.battle.army import ArmyList
from battle_assistant.files.plain_text import decode
from battle_assistant.text.language import _
from battle_assistant.tui.page import Page
from battle_assistant.tui.widgets.buttons import Tap, Tiles, caption
from battle_assistant.tui.widgets.labels import Aside, Plain


class SourcePage(Page[ArmyList]):
    """Stays open when a list cannot be read, with the reason on top."""

    def body(self) -> Iterable[Widget]:
        yield Plain(_("Export your list from Old World Builder or New Recruit, with its points."))
        by_file = caption(_("Open a list's file"), _("JSON or text"))
        by_text = caption(_("Paste a list"), _("from the builder or a chat"))
        yield Tiles(
            Tap(by_file, self._from_file, key="o", id="open", classes="option first"),
            Tap(by_text, self._from_clipboard, key="v", id="paste", classes="option"),
            width=36,
        ).add_class("spaced")
        yield Aside(
            _("A list is optional. It saves typing, and lets the app name and propose your units."),
            classes="spaced",
        )

    async def _from_file(self) -> None:
        app = self.assistant
        for file in (await app.platform.pick_files(app, _("Army list")))[:1]:
            self.leave(parse_army(decode(file.content, file.name), file.name))

    async def _from_clipboard(self) -> None:
        app = self.assistant
        if text := await app.platform.paste(app, _("Army list")):
            self.leave(parse_army(text, _("Pasted list")))
