"""Finding a file or a folder by its list, or by a path that is typed or dropped."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from battle_assistant.files.dropped_paths import is_whole_path, one_line
from battle_assistant.files.errors import FileFault, accessing
from battle_assistant.files.named_paths import named_paths
from battle_assistant.files.plain_text import too_large
from battle_assistant.presenters.errands import Parcel
from battle_assistant.presenters.navigator import Navigator, Presenter
from battle_assistant.presenters.parts import Button, Page, Row, Rows, TextField
from battle_assistant.storage.backup_file import LARGEST_BACKUP
from battle_assistant.text.language import _, say
from battle_assistant.wording import Phrase, Refusal, Wording

_MOST_ROWS = 500
_LONGEST_DROP = 100_000


def read_picked(path: Path) -> Parcel:
    with accessing(path):
        if path.stat().st_size > LARGEST_BACKUP:
            raise too_large(path, LARGEST_BACKUP)
        return Parcel(path.name, path.read_bytes())


def _entries(folder: Path) -> tuple[list[Path], list[Path]]:
    """Folders by name, and files with the newest first: that is the one just received."""
    with accessing(folder):
        visible = [path for path in folder.iterdir() if not path.name.startswith(".")]
        folders = sorted(
            (path for path in visible if path.is_dir()), key=lambda path: path.name.casefold()
        )
        files = sorted(
            (path for path in visible if path.is_file()), key=lambda path: -path.stat().st_mtime
        )
    return folders, files


class FilePicker(Presenter[list[Path]]):
    """With `folders` it picks one of those. With `several`, a folder's files may all be taken."""

    def __init__(
        self,
        app: Navigator,
        title: str,
        *,
        several: bool = False,
        folders: bool = False,
        warning: Wording | None = None,
    ) -> None:
        super().__init__(app)
        self._title, self._several, self._folders, self._warning = title, several, folders, warning
        self._folder, self._typed = Path.cwd(), ""
        self._rows: list[Row] = []
        self._drops = 0

    def opened(self) -> None:
        last = Path(self.app.preferences.get("picker_folder", "") or Path.cwd())
        for folder in (last, Path.home(), Path(Path.cwd().anchor)):
            try:
                self._enter(folder)
                break
            except FileFault:
                continue
        if self._warning:
            self.app.complain(self._warning)

    def page(self) -> Page:
        path = TextField(
            "path",
            self._typed,
            self._type,
            placeholder=_("Type or paste a path"),
            submitted=self._open_typed,
            first=self._is_edited,
        )
        return Page(
            self._title,
            head=[path],
            body=[Rows("rows", self._rows)],
            bar=list(self._bar()),
            view=f"{self._drops} {self._folder}",
            pasted=self._take_drop,
        )

    def _bar(self) -> Iterator[Button]:
        yield Button("up", _("Up"), partial(self._enter, self._folder.parent), key="backspace")
        if self._folders:
            here = partial(self._choose, [self._folder])
            yield Button("here", _("Use this folder"), here, key="a", kind="main")
        elif self._several:
            yield Button("here", _("All files here"), self._choose_all, key="a")

    @property
    def _is_edited(self) -> bool:
        return self._typed != str(self._folder)

    def _enter(self, folder: Path) -> None:
        folders, files = _entries(folder)
        self._folder, self._typed = folder, str(folder)
        self._rows = [
            *(
                Row(say(path.name), _("file"), partial(self._choose, [path]))
                for path in ([] if self._folders else files)
            ),
            *(Row(say(f"{one.name}/"), _("folder"), partial(self._enter, one)) for one in folders),
        ]
        # In a crowded folder: the newest files at the start, and the folders at the end.
        del self._rows[_MOST_ROWS // 2 : -_MOST_ROWS // 2]

    def _choose(self, paths: list[Path]) -> None:
        self.app.preferences.set("picker_folder", str(self._folder))
        self.close(paths)

    def _choose_all(self) -> None:
        self._choose(_entries(self._folder)[1])

    def _type(self, text: str) -> None:
        self._typed = text

    def _take_drop(self, text: str, _continues: bool) -> None:
        """It replaces what the field holds, unless it completes a path that is being typed."""
        line = one_line(text[:_LONGEST_DROP])
        self._typed = self._typed + line if self._is_edited and not is_whole_path(line) else line
        self._drops += 1
        if text.endswith("\r"):
            self._open_typed()

    def _open_typed(self) -> None:
        paths = named_paths(self._typed, self._folder)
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
