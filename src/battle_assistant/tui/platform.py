"""What differs between a terminal and a tablet. This is the terminal's way."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from battle_assistant.files.errors import FileFault
from battle_assistant.files.folders import export_folder
from battle_assistant.files.writing import write_new_file
from battle_assistant.text.language import _, say

if TYPE_CHECKING:
    from textual.widget import Widget

    from battle_assistant.tui.app import BattleAssistant


@dataclass(frozen=True)
class PickedFile:
    name: str
    content: bytes


class Clipboard(Protocol):
    async def copy(self, text: str) -> bool:
        """Gives whether the text is known to be on the clipboard."""

    async def paste(self) -> str | None:
        """None if the clipboard cannot be read."""


class UnsureCopy(Exception):
    """The terminal was asked to copy. It never says whether it has."""


class Platform:
    """The waiting methods must be called from `app.launch`, as they may open a page."""

    can_quit = True
    shows_keys = True

    def __init__(self, clipboard: Clipboard | None = None) -> None:
        self._clipboard = clipboard

    async def hand_over(self, app: "BattleAssistant", name: str, content: bytes) -> str | None:
        """Give the user a file. Returns what to tell them, or None if they gave up."""
        from battle_assistant.tui.file_picker import FilePicker

        folder = Path(app.preferences.get("export_folder", "") or export_folder())
        while True:
            try:
                return _("Saved as {path}", path=str(write_new_file(folder / name, content)))
            except FileFault as fault:
                picker = FilePicker(
                    _("Choose another folder"), folders=True, warning=say(fault.reason)
                )
            if not (chosen := await app.push_screen_wait(picker)):
                return None
            folder = chosen[0]

    async def pick_files(
        self, app: "BattleAssistant", title: str, *, several: bool = False
    ) -> list[PickedFile]:
        """With `several`, the user may also take all the files of a folder."""
        from battle_assistant.tui.file_picker import FilePicker, read_picked

        paths = await app.push_screen_wait(FilePicker(title, several=several))
        return [PickedFile(path.name, read_picked(path)) for path in paths or ()]

    async def copy(self, app: "BattleAssistant", text: str) -> None:
        """Returns only if the text has been copied."""
        if not (self._clipboard and await self._clipboard.copy(text)):
            app.copy_to_clipboard(text)
            raise UnsureCopy

    async def paste(self, app: "BattleAssistant", title: str) -> str | None:
        from battle_assistant.tui.paste import PastePage

        return await app.push_screen_wait(PastePage(title, self._clipboard))

    def keep_awake(self, on: bool) -> None:
        """A terminal has no say in this."""

    def settings(self, app: "BattleAssistant") -> list["Widget"]:
        from battle_assistant.tui.widgets.labels import Aside

        return [Aside(_("Battles are kept in {folder}", folder=str(app.home)))]
