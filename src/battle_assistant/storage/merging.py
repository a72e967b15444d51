"""Puts a backup's files among those that are here, so that neither side loses anything."""

import os
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import cast

from battle_assistant.files.errors import FileFault, system_cause
from battle_assistant.files.leftovers import unfinished_path
from battle_assistant.files.writing import (
    holds,
    portable_name,
    set_date,
    write_file,
    write_new_file,
)
from battle_assistant.storage import campaigns
from battle_assistant.storage.backup_file import Member
from battle_assistant.storage.card import Card
from battle_assistant.storage.saves import SUFFIX, Save, SaveMeta, damaged
from battle_assistant.storage.shelf import Shelf, move_save
from battle_assistant.storage.tidying import RESTORING
from battle_assistant.wording import Phrase, Wording

RECEIVED = "received"
_SET_ASIDE = "set-aside"


@dataclass
class Restored:
    """`added`, `unchanged` and `deleted` count battles. `files` are the others that came back."""

    added: int = 0
    unchanged: int = 0
    deleted: int = 0
    # Battles that went on differently here and there, and those that only this device has deleted.
    parted: list[Card] = field(default_factory=list)
    still_deleted: list[Card] = field(default_factory=list)
    files: list[str] = field(default_factory=list)
    notes: list[Wording] = field(default_factory=list)
    faults: list[FileFault] = field(default_factory=list)
    held_back: dict[str, Member] = field(default_factory=dict)
    # When a battle of the backup was last played, in nanoseconds.
    last_played: int = 0


def not_restored(member: Member, error: FileFault | OSError) -> FileFault:
    fault = error if isinstance(error, FileFault) else FileFault("", system_cause(error))
    cause = Phrase("It was not restored. {cause}", cause=fault.cause)
    return FileFault(member.name, cause, fault.line)


def set_aside(home: Path, name: str, content: bytes) -> str:
    """Keeps the version of a file that is not in force. Gives its place in the user's folder."""
    return write_new_file(home / _SET_ASIDE / name, content).relative_to(home).as_posix()


@dataclass
class _Version:
    """One save of a battle. `exported` is the last export's revision and number of steps."""

    path: Path
    meta: SaveMeta
    steps: list[str]
    card: Card
    exported: list[int]

    @classmethod
    def read(cls, path: Path) -> "_Version":
        meta, steps = Save(path).read()
        try:
            revision, count = map(int, meta["exported"])
            return cls(path, meta, steps, Card.read(meta["card"]), [revision, count])
        except (KeyError, TypeError, ValueError):
            raise damaged(path) from None

    def continues(self, other: "_Version") -> bool:
        return self.steps[: len(other.steps)] == other.steps


class Merger:
    def __init__(self, home: Path) -> None:
        self.restored = Restored()
        self._home, self._shelf = home, Shelf(home)
        # By the battle's id, as a file may have been renamed. Saves that arrive are not added:
        # two copies that lay side by side come back side by side.
        self._saves: dict[str, list[Path]] = defaultdict(list)
        for path in self._shelf.paths():
            with suppress(FileFault):
                self._saves[str(Save(path).value("id"))].append(path)

    def take(self, member: Member) -> None:
        name = "/".join(map(portable_name, member.name.split("/")))
        if os.name != "nt" and os.path.lexists(self._home / member.name):
            name = member.name
        target = self._home / name
        try:
            if target.parent in (self._shelf.folder, self._shelf.bin) and name.endswith(SUFFIX):
                with self._waiting(member) as arriving:
                    self._merge(_Version.read(arriving), target, member.changed)
                self.restored.last_played = max(self.restored.last_played, member.changed)
            elif target.parent == self._home / campaigns.FOLDER and name.endswith(campaigns.SUFFIX):
                with self._waiting(member) as arriving:
                    self.restored.notes += campaigns.merge(
                        self._home, arriving, target, member.changed
                    )
            elif self._take_file(member, name):
                self.restored.files.append(name)
                if name != member.name:
                    renamed = Phrase(
                        "“{old}” is now called “{new}”, as Windows allows no such name.",
                        old=member.name,
                        new=name,
                    )
                    self.restored.notes.append(renamed)
        except (FileFault, OSError) as error:
            self.restored.faults.append(not_restored(member, error))

    def _take_file(self, member: Member, name: str) -> bool:
        target = self._home / name
        if holds(target, member.content):
            return False
        if name.startswith((f"{RECEIVED}/", f"{_SET_ASIDE}/")):
            # These are numbered as they come, so the same file may have another name here.
            if member.content and any(
                holds(one, member.content) for one in target.parent.glob("*")
            ):
                return False
            target = write_new_file(target, member.content)
        elif not target.exists():
            write_file(target, member.content)
        elif target.stat().st_mtime_ns > member.changed:
            stays = Phrase(
                "{name} is newer on this device, and stays. The backup's is kept as {place}.",
                name=name,
                place=set_aside(self._home, name, member.content),
            )
            self.restored.notes.append(stays)
            return False
        else:
            replaced = Phrase(
                "{name} is now the backup's. The older one from this device is kept as {place}.",
                name=name,
                place=set_aside(self._home, name, target.read_bytes()),
            )
            write_file(target, member.content)
            self.restored.notes.append(replaced)
        set_date(target, member.changed)
        return True

    @contextmanager
    def _waiting(self, member: Member) -> Iterator[Path]:
        """A save as a file, so that it can be checked before it joins the others."""
        waiting = unfinished_path(self._home / RESTORING / "save")
        write_file(waiting, member.content)
        try:
            yield waiting
        finally:
            with suppress(OSError):
                waiting.unlink(missing_ok=True)
                waiting.parent.rmdir()

    def _merge(self, arriving: _Version, target: Path, changed: int) -> None:
        restored = self.restored
        versions = self._versions(str(arriving.meta.get("id")))
        # The same steps first, then a save that has gone on, then the one that lacks the fewest.
        versions.sort(key=lambda one: (one.steps != arriving.steps, -len(one.steps)))
        here = next((v for v in versions if v.continues(arriving) or arriving.continues(v)), None)
        was_deleted = target.parent == self._shelf.bin
        if here is None:
            place = move_save(arriving.path, target)
            set_date(place, changed)
            if versions:
                restored.parted.append(arriving.card)
        elif here.continues(arriving):
            self._update(here, here, arriving.exported, here.path.stat().st_mtime_ns)
            restored.unchanged += 1
            if here.path.parent == self._shelf.bin and not was_deleted:
                restored.still_deleted.append(here.card)
            return
        else:
            self._update(here, arriving, arriving.exported, changed)
            place = here.path
            if place.parent == self._shelf.bin and not was_deleted:
                place = self._shelf.restore(place)
                self._saves[str(arriving.meta.get("id"))].append(place)
        restored.deleted += place.parent == self._shelf.bin
        restored.added += place.parent != self._shelf.bin

    def _versions(self, battle_id: str) -> list[_Version]:
        versions = []
        for path in self._saves[battle_id]:
            with suppress(FileFault):
                versions.append(_Version.read(path))
        return versions

    def _update(self, here: _Version, further: _Version, exported: list[int], changed: int) -> None:
        """Through SQLite, as Windows replaces no file that another window has open."""
        exported = max(here.exported, exported)
        if further is here and exported == here.exported:
            return
        card = {**further.meta["card"], "exported": exported[1] == len(further.steps)}
        meta: SaveMeta = {**further.meta, "card": card, "exported": exported}
        changed_values = {key: value for key, value in meta.items() if here.meta.get(key) != value}
        saved = len(here.steps)
        Save(here.path).append(saved, further.steps[saved:], cast(SaveMeta, changed_values))
        set_date(here.path, changed)
        self._shelf.forget_index()
