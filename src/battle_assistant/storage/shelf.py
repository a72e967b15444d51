"""All saved battles, listed from a small index that is rebuilt from the saves when it is stale."""

import json
import os
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from battle_assistant.files.errors import FileFault, system_cause
from battle_assistant.files.shallow_json import kept_mapping
from battle_assistant.files.writing import write_file
from battle_assistant.storage.card import Card, Listed, listed
from battle_assistant.storage.saves import JOURNAL, SUFFIX
from battle_assistant.wording import Phrase

INDEX = "index.json"
# Windows moves no file that is open.
_SHARING_VIOLATION = 32

Listing = Listed[Card]


class Shelf:
    def __init__(self, home: Path) -> None:
        self.folder = home / "battles"
        self.bin = home / "deleted"
        self._index = home / INDEX

    def path_of(self, battle_id: str) -> Path:
        return self.folder / f"{battle_id}{SUFFIX}"

    def listings(self) -> list[Listing]:
        """The latest first."""
        known = kept_mapping(self._index)
        listings, index = [], {}
        for name, stamp in _stamps(self.folder).items():
            listing = _listing(self.folder / name, stamp, known.get(name))
            listings.append(listing)
            if listing.card:
                entry = known.get(name)
                fresh = isinstance(entry, list) and entry[:1] == [stamp]
                index[name] = entry if fresh else [stamp, asdict(listing.card)]
        if index != known:
            # The index only saves time, so a disk that refuses it changes nothing.
            with suppress(FileFault):
                write_file(self._index, json.dumps(index))
        return sorted(listings, key=lambda listing: -listing.changed)

    def deleted(self) -> list[Listing]:
        found = [
            listed(self.bin / name, stamp[0], Card) for name, stamp in _stamps(self.bin).items()
        ]
        return sorted(found, key=lambda listing: -listing.changed)

    def paths(self) -> list[Path]:
        """Every save, the deleted ones last."""
        return [one / name for one in (self.folder, self.bin) for name in sorted(_stamps(one))]

    def forget_index(self) -> None:
        """For a save that has changed and kept its date."""
        with suppress(OSError):
            self._index.unlink()

    def delete(self, path: Path) -> Path:
        """Move a save to the bin, from where `restore` brings it back."""
        return move_save(path, self.bin / path.name)

    def restore(self, path: Path) -> Path:
        return move_save(path, self.folder / path.name)


def _stamps(folder: Path) -> dict[str, list[int]]:
    stamps = {}
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                if entry.name.endswith(SUFFIX):
                    status = entry.stat()
                    stamps[entry.name] = [status.st_mtime_ns, status.st_size]
    return stamps


def _listing(path: Path, stamp: list[int], indexed: Any) -> Listing:
    with suppress(TypeError, LookupError):
        if indexed[0] == stamp:
            return Listed(path, stamp[0], Card.read(indexed[1]))
    return listed(path, stamp[0], Card)


def move_save(path: Path, target: Path) -> Path:
    """Never onto another save, nor beside a stray journal, which SQLite would play into it."""
    while os.path.lexists(target) or os.path.lexists(f"{target}{JOURNAL}"):
        target = target.with_name(f"{target.name.removesuffix(SUFFIX)}-copy{SUFFIX}")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        return path.rename(target)
    except OSError as error:
        if getattr(error, "winerror", None) == _SHARING_VIOLATION:
            cause = Phrase("This battle is open in another window or program. Close it there.")
            raise FileFault(path, cause) from None
        raise FileFault(path, system_cause(error)) from None
