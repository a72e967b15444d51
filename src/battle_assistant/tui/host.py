"""The terminal's way with files and the clipboard."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from battle_assistant.files.errors import FileFault
from battle_assistant.files.writing import write_new_file
from battle_assistant.presenters.desktop.paste_box import Clipboard, PasteBox
from battle_assistant.presenters.desktop.sealing import Sealing
from battle_assistant.presenters.errands import Parcel, Receipt
from battle_assistant.presenters.navigator import Navigator
from battle_assistant.presenters.parts import Group, Intent, Part, Text
from battle_assistant.presenters.starting import folder_for_exports
from battle_assistant.text.language import _

if TYPE_CHECKING:
    from battle_assistant.storage.pictures import Picture


class TerminalHost(Sealing):
    """`send_to_terminal` asks it to copy a text. It never says whether it has."""

    can_share = can_scan = False
    usual_theme = "dark"
    address = ""

    def __init__(
        self,
        clipboard: Clipboard | None,
        send_to_terminal: Callable[[str], None],
        stop: Intent,
    ) -> None:
        self._clipboard, self._send_to_terminal = clipboard, send_to_terminal
        self.quit: Intent | None = stop

    async def hand_over(self, app: Navigator, parcel: Parcel) -> Receipt | None:
        from battle_assistant.presenters.desktop.file_picker import FilePicker
        from battle_assistant.presenters.desktop.pictures import as_png

        folder, content = folder_for_exports(app), parcel.content
        content = as_png(content) if parcel.is_svg else content
        while True:
            try:
                path = write_new_file(folder / parcel.name, content)
                return Receipt(_("Saved as {path}", path=str(path)))
            except FileFault as fault:
                title = _("Choose another folder")
                picker = FilePicker(app, title, folders=True, warning=fault.reason)
            if not (chosen := await app.ask(picker)):
                return None
            folder = chosen[0]

    async def share_text(self, app: Navigator, text: str) -> Receipt | None:
        return await self.hand_over(app, Parcel("message.txt", text.encode()))

    print_page = hand_over

    async def pick_files(
        self, app: Navigator, title: str, *, several: bool = False
    ) -> list[Parcel]:
        from battle_assistant.presenters.desktop.file_picker import FilePicker, read_picked

        paths = await app.ask(FilePicker(app, title, several=several))
        return [read_picked(path) for path in paths or ()]

    async def pick_picture(self, app: Navigator, title: str) -> "Picture | None":
        from battle_assistant.presenters.desktop.pictures import scaled_down

        return next(map(scaled_down, await self.pick_files(app, title)), None)

    async def copy(self, app: Navigator, text: str) -> bool:
        if self._clipboard and await self._clipboard.copy(text):
            return True
        self._send_to_terminal(text)
        return False

    async def paste(self, app: Navigator, title: str) -> str | None:
        return await app.ask(PasteBox(app, title, self._clipboard))

    async def scan(self, app: Navigator) -> str | None:
        return None

    def keep_awake(self, on: bool) -> None:
        """A terminal has no say in this."""

    def settings(self, app: Navigator) -> Sequence[Part]:
        keys = _(
            "Keys: a button's key stands in its frame. Tab and the arrows reach every button, "
            "Enter presses it, Page Up and Page Down scroll."
        )
        folder = _("Battles are kept in {folder}", folder=str(app.home))
        return [
            Text("folder", folder, "aside"),
            Group("about", [Text("keys", keys, "aside")], "section"),
        ]

    def remarks(self, app: Navigator, *, has_battles: bool) -> Sequence[Part]:
        return ()
