"""What differs between a terminal and a tablet. This is the terminal's way."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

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


class Platform:
    """The waiting methods must be called from `app.launch`, as they may open a page."""

    can_quit = True
    shows_keys = True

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
        app.copy_to_clipboard(text)

    async def paste(self, app: "BattleAssistant", title: str) -> str | None:
        from battle_assistant.tui.paste import PastePage

        return await app.push_screen_wait(PastePage(title))

    def keep_awake(self, on: bool) -> None:
        """A terminal has no say in this."""

    def settings(self, app: "BattleAssistant") -> list["Widget"]:
        from battle_assistant.tui.widgets.labels import Aside

        return [Aside(_("Battles are kept in {folder}", folder=str(app.home)))]
