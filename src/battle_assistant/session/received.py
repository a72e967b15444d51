"""The files that the GM has received. They come over days, so they are kept as they came."""

import hashlib
import json
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path, PurePath
from typing import NamedTuple

from battle_assistant.exchange.verification.verifying import Checked
from battle_assistant.files.errors import FileFault, accessing
from battle_assistant.files.shallow_json import kept_mapping
from battle_assistant.files.writing import file_stem, write_file, write_new_file
from battle_assistant.frozen import frozen
from battle_assistant.spelling import is_same_name
from battle_assistant.storage.backup import RECEIVED_INDEX
from battle_assistant.storage.merging import RECEIVED

_NO_CAMPAIGN = "no-campaign"
# No name's folder has a dot.
_BY_ID = "id."
_FOLDER = re.compile(r"(?P<owner>.*?)-?R(?P<round>\d{1,9})")


class Mention(NamedTuple):
    """A result in a file: its check code, and the campaign and round that it names, or "" and 0."""

    code: str
    campaign: str
    round: int

    @classmethod
    def of(cls, checked: Checked) -> "Mention":
        battle = checked.battle_id
        return cls(checked.essentials.check_code, battle.campaign, battle.round or 0)


@frozen
class Filing:
    """Whose files are meant. Each lies in the folder of the round that was open when it came.

    A campaign's folders go by its `id`. Those of a mere campaign file go by its name, and so did
    those of a campaign of format 1. With neither, the files of no campaign are meant.
    """

    id: str = ""
    names: Sequence[str] = ()

    def folder(self, number: int) -> str:
        if self.id:
            return _BY_ID + file_stem(self.id, f"R{number}")
        return file_stem(self.names[0], f"R{number}") if self.names else _NO_CAMPAIGN

    def is_called(self, name: str) -> bool:
        return any(is_same_name(name, one) for one in self.names)

    def round_of(self, folder: str) -> int | None:
        """The round of one of its own folders, and 0 for one whose round was not known."""
        found = _FOLDER.fullmatch(folder)
        owner, number = (found["owner"], int(found["round"])) if found else (folder, 0)
        if folder == self.folder(number):
            return number
        if folder == _NO_CAMPAIGN:
            return 0 if self.names else None
        return number if self.may_look_into(folder) and self.is_called(owner) else None

    def may_look_into(self, folder: str) -> bool:
        """Whether a folder may hold its results. A name's may have come under any other name."""
        if folder.startswith(_BY_ID):
            return bool(self.id) and folder.startswith(f"{_BY_ID}{file_stem(self.id)}-")
        return bool(self.names) or not self.id


class Received:
    """All kept files. An index of what each holds spares checking every round for one report."""

    def __init__(self, home: Path) -> None:
        self._folder = home / RECEIVED
        self._index_path = home / RECEIVED_INDEX
        # By file: its date, and its mentions.
        self._index = kept_mapping(self._index_path)

    def paths(self) -> list[Path]:
        return sorted(path for path in self._folder.glob("*/[!.]*") if path.is_file())

    def read(self, path: Path) -> bytes:
        with accessing(path.name):
            return path.read_bytes()

    def keep(self, folder: str, name: str, content: bytes) -> Path:
        """Keeps a file under a harmless form of its sender's name. A copy is kept only once."""
        stem, *endings = PurePath(name).name.split(".")
        parts = [file_stem(stem), *(file_stem(ending)[:12] for ending in endings[-2:])]
        return write_new_file(self._folder / folder / ".".join(parts), content)

    def remove(self, path: Path) -> None:
        with accessing(path):
            path.unlink(missing_ok=True)

    def hide(self, path: Path, folder: str) -> None:
        """Leaves a file out of one round's report, where another round still needs it."""
        write_file(self._marker(path, folder), b"")

    def is_hidden(self, path: Path, folder: str) -> bool:
        with suppress(FileFault):
            return self._marker(path, folder).exists()
        return False

    def _marker(self, path: Path, folder: str) -> Path:
        digest = hashlib.sha256(self.read(path)).hexdigest()[:16]
        return self._folder / folder / f".taken-out-{digest}"

    def mentions(self, path: Path) -> list[Mention] | None:
        """What the index has noted of a file, or None if the file is new or has changed."""
        with suppress(LookupError, TypeError, ValueError):
            changed, noted = self._index[_key(path)]
            if changed == _date_of(path):
                return [Mention(str(code), str(name), int(number)) for code, name, number in noted]
        return None

    def note(self, path: Path, mentions: Iterable[Mention]) -> None:
        self._index[_key(path)] = _date_of(path), list(mentions)

    def store_index(self) -> None:
        present = {_key(path) for path in self.paths()}
        self._index = {key: noted for key, noted in self._index.items() if key in present}
        # The index only saves time, so a disk that refuses it changes nothing.
        with suppress(FileFault):
            write_file(self._index_path, json.dumps(self._index))


def _key(path: Path) -> str:
    return f"{path.parent.name}/{path.name}"


def _date_of(path: Path) -> int:
    with suppress(OSError):
        return path.stat().st_mtime_ns
    return 0
