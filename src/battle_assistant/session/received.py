"""The files that the GM has received. They come over days, so they are kept as they came."""

import hashlib
import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePath
from typing import TypeAlias

from battle_assistant.exchange.verification.verifying import Checked
from battle_assistant.files.errors import FileFault, system_cause
from battle_assistant.files.shallow_json import load_json
from battle_assistant.files.writing import file_stem, set_date, write_file, write_new_file
from battle_assistant.session.received_folders import Round
from battle_assistant.storage.backup import RECEIVED_INDEX
from battle_assistant.storage.merging import RECEIVED

# A file's date, and each result in it as its check code, campaign and round.
_Noted: TypeAlias = tuple[int, list[tuple[str, str, int]]]


@dataclass(frozen=True)
class Mention:
    """A result in a file: its check code, and the round that it names."""

    code: str
    round: Round

    @classmethod
    def of(cls, checked: Checked) -> "Mention":
        occasion = checked.occasion
        return cls(checked.essentials.check_code, Round(occasion.campaign, occasion.round or 0))


class Received:
    """An index of what each file holds saves checking all earlier rounds for every report."""

    def __init__(self, home: Path) -> None:
        self._folder = home / RECEIVED
        self._index_path = home / RECEIVED_INDEX
        self._index: dict[str, _Noted] = {}
        with suppress(OSError, ValueError, TypeError):
            self._index = dict(load_json(self._index_path.read_bytes()))

    def paths(self) -> list[Path]:
        """Of all rounds."""
        return sorted(path for path in self._folder.glob("*/[!.]*") if path.is_file())

    def read(self, path: Path) -> bytes:
        try:
            return path.read_bytes()
        except OSError as error:
            raise FileFault(path.name, system_cause(error)) from None

    def path_for(self, under: Round, name: str) -> Path:
        """A name of the sender's may be anything."""
        stem, *endings = PurePath(name).name.split(".")
        parts = [file_stem(stem), *(file_stem(ending)[:12] for ending in endings[-2:])]
        return self._folder / under.folder / ".".join(parts)

    def keep(self, under: Round, name: str, content: bytes) -> Path:
        return write_new_file(self.path_for(under, name), content)

    def move(self, path: Path, under: Round) -> Path:
        changed, moved = date_of(path), self.keep(under, path.name, self.read(path))
        if moved != path:
            set_date(moved, changed)
            self.remove(path)
        return moved

    def remove(self, path: Path) -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise FileFault(path, system_cause(error)) from None

    def hide(self, path: Path, under: Round) -> None:
        """Out of one round's report only, as another round needs the file."""
        write_file(self._marker(path, under), b"")

    def is_hidden(self, path: Path, under: Round) -> bool:
        with suppress(FileFault):
            return self._marker(path, under).exists()
        return False

    def _marker(self, path: Path, under: Round) -> Path:
        digest = hashlib.sha256(self.read(path)).hexdigest()[:16]
        return self._folder / under.folder / f".taken-out-{digest}"

    def mentions(self, path: Path) -> list[Mention] | None:
        """None for a file that has not been noted as it is now."""
        with suppress(LookupError, TypeError, ValueError):
            changed, noted = self._index[_key(path)]
            if changed == date_of(path):
                return [Mention(str(c), Round(str(name), int(n))) for c, name, n in noted]
        return None

    def note(self, path: Path, mentions: Iterable[Mention]) -> None:
        noted = [(one.code, one.round.campaign, one.round.number) for one in mentions]
        self._index[_key(path)] = date_of(path), noted

    def store_index(self) -> None:
        present = {_key(path) for path in self.paths()}
        self._index = {key: noted for key, noted in self._index.items() if key in present}
        # The index only saves time, so a disk that refuses it changes nothing.
        with suppress(FileFault):
            write_file(self._index_path, json.dumps(self._index))


def _key(path: Path) -> str:
    return f"{path.parent.name}/{path.name}"


def date_of(path: Path) -> int:
    with suppress(OSError):
        return path.stat().st_mtime_ns
    return 0
