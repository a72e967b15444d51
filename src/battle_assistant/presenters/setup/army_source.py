"""Where a list comes from: a file, or the clipboard."""

from io import BytesIO

from battle_assistant.armies import read_list, read_sent
from battle_assistant.armies.listing import ReadList
from battle_assistant.presenters.errands import PASTE, PICK
from battle_assistant.presenters.navigator import Navigator, Presenter
from battle_assistant.presenters.parts import Group, Page, Part, Text
from battle_assistant.presenters.pasting import take_paste
from battle_assistant.presenters.patterns import entry
from battle_assistant.text.language import _


class ListSource(Presenter[ReadList]):
    """Stays open when a list cannot be read, with the reason on top."""

    def __init__(self, app: Navigator, title: str) -> None:
        super().__init__(app)
        self._title = title

    def page(self) -> Page:
        by_file = entry(
            "open",
            _("Open a list's file"),
            _("JSON, .ros, .rosz or text"),
            self._from_file,
            key="o",
            first=True,
            icon="file",
            errand=PICK,
        )
        by_text = entry(
            "paste",
            _("Paste a list"),
            _("from the builder or a chat"),
            self._from_clipboard,
            key="v",
            icon="paste",
            errand=PASTE,
        )
        advice = _(
            "Export your list from Old World Builder, New Recruit or Battle Builder, "
            "with its points."
        )
        why = _(
            "A list is optional. It saves typing, and lets the app name and propose your units."
        )
        ways = Group("ways", [by_file, by_text], "tiles", 36)
        body: list[Part] = [
            Text("advice", advice),
            Group("source", [ways, Text("why", why, "aside")], "section"),
        ]
        return Page(self._title, body=body, floats=True)

    async def _from_file(self) -> None:
        for file in (await self.app.host.pick_files(self.app, _("Army list")))[:1]:
            self.close(read_sent(BytesIO(file.content), file.name))

    async def _from_clipboard(self) -> None:
        await take_paste(self.app, _("Army list"), self._take)

    def _take(self, text: str) -> None:
        self.close(read_list(text, _("Pasted list")))
