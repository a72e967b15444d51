"""Finding a file or a folder in a terminal."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from textual import events
from textual.widget import Widget
from textual.widgets import Input

from battle_assistant.files.dropped_paths import is_whole_path, one_line
from battle_assistant.files.errors import FileFault, system_cause
from battle_assistant.files.named_paths import named_paths
from battle_assistant.files.plain_text import too_large
from battle_assistant.storage.backup import LARGEST_BACKUP
from battle_assistant.text.language import _
from battle_assistant.tui.page import Page
from battle_assistant.tui.typed_text import text_of
from battle_assistant.tui.widgets.buttons import Bar, Tap, perform
from battle_assistant.tui.widgets.rows import Row, Rows
from battle_assistant.wording import Phrase, Refusal

_MOST_ROWS = 500
_SHORTEST_DROP, _LONGEST_DROP = 3, 100_000


def read_picked(path: Path) -> bytes:
    try:
        if path.stat().st_size > LARGEST_BACKUP:
            raise too_large(path, LARGEST_BACKUP)
        return path.read_bytes()
    except OSError as error:
        raise FileFault(path, system_cause(error)) from None


def _entries(folder: Path) -> tuple[list[Path], list[Path]]:
    """Folders by name, and files with the newest first: that is the one just received."""
    try:
        visible = [path for path in folder.iterdir() if not path.name.startswith(".")]
        folders = sorted(
            (path for path in visible if path.is_dir()), key=lambda path: path.name.casefold()
        )
        files = sorted(
            (path for path in visible if path.is_file()), key=lambda path: -path.stat().st_mtime
        )
    except OSError as error:
        raise FileFault(folder, system_cause(error)) from None
    return folders, files


class PathField(Input):
    def on_paste(self, event: events.Paste) -> None:
        """Leaves it to the picker."""
        event.prevent_default()


class FilePicker(Page[list[Path]]):
    def __init__(
        self, heading: str, *, several: bool = False, folders: bool = False, warning: str = ""
    ) -> None:
        super().__init__(heading)
        self._several, self._folders, self._warning = several, folders, warning
        self._folder = Path.cwd()

    def content(self) -> Iterable[Widget]:
        yield PathField(placeholder=_("Type or paste a path"), id="path", select_on_focus=False)
        yield Rows()
        buttons = [Tap(_("Up"), lambda: self._enter(self._folder.parent), key="backspace")]
        if self._folders:
            buttons.append(
                Tap(_("Use this folder"), lambda: self._choose([self._folder]), key="a", main=True)
            )
        elif self._several:
            buttons.append(
                Tap(_("All files here"), lambda: self._choose(_entries(self._folder)[1]), key="a")
            )
        yield Bar(*buttons, classes="pinned")

    def on_mount(self) -> None:
        last = Path(self.assistant.preferences.get("picker_folder", "") or Path.cwd())
        for folder in (last, Path.home(), Path(Path.cwd().anchor)):
            try:
                self._enter(folder)
                break
            except FileFault:
                continue
        if self._warning:
            self.complain(self._warning)

    def _enter(self, folder: Path) -> None:
        folders, files = _entries(folder)
        self._folder = folder
        field = self.query_one(Input)
        field.value = str(folder)
        field.cursor_position = len(field.value)
        rows = [
            *(
                Row(path.name, _("file"), partial(self._choose, [path]))
                for path in files
                if not self._folders
            ),
            *(Row(f"{path.name}/", _("folder"), partial(self._enter, path)) for path in folders),
        ]
        # In a crowded folder: the newest files at the start, and the folders at the end.
        del rows[_MOST_ROWS // 2 : -_MOST_ROWS // 2]
        self.query_one(Rows).show(rows)

    def _choose(self, paths: list[Path]) -> None:
        self.assistant.preferences.set("picker_folder", str(self._folder))
        self.leave(paths)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        perform(self, partial(self._typed, event.value))

    def _typed(self, text: str) -> None:
        paths = named_paths(text, self._folder)
        first = paths[0]
        if len(paths) > 1 and not self._several:
            raise Refusal(
                Phrase("Only one can be opened here, and these are {count}.", count=len(paths))
            )
        if len(paths) == 1 and not first.is_file():
            self._enter(first)
        elif self._folders:
            self._enter(first.parent)
        else:
            self._folder = first.parent
            inside = ([path] if path.is_file() else _entries(path)[1] for path in paths)
            self._choose([file for files in inside for file in files])

    def on_key(self, event: events.Key) -> None:
        """A path may be typed wherever the focus is."""
        is_a_button = any(tap.key == event.character for tap in self.query(Tap))
        if event.is_printable and not is_a_button:
            event.stop().prevent_default()
            self._take(text_of([event]))

    def on_paste(self, event: events.Paste) -> None:
        self._take(event.text)

    def take_burst(self, keys: Sequence[events.Key]) -> bool:
        text = text_of(keys)
        is_editing = not is_whole_path(text) and not all(text_of([key]) for key in keys)
        if is_editing or len(text.strip()) < _SHORTEST_DROP:
            return False
        self._take(text)
        if keys[-1].key == "enter":
            perform(self, partial(self._typed, self.query_one(Input).value))
        return True

    def _take(self, text: str) -> None:
        """It replaces what the field holds, unless it completes a path that is being typed."""
        field = self.query_one(Input)
        line = one_line(text[:_LONGEST_DROP])
        if field.has_focus and field.value != str(self._folder) and not is_whole_path(line):
            field.insert_text_at_cursor(line)
        else:
            field.value = line
            field.cursor_position = len(line)
        self.set_focus(field)
