"""One SQLite file for each battle: its steps in order, and a few named values."""

import json
import os
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from typing import Any, TypedDict, cast
from urllib.parse import quote

from battle_assistant.files.errors import FileFault, newer_version, system_cause
from battle_assistant.files.leftovers import unfinished_path
from battle_assistant.files.shallow_json import load_json
from battle_assistant.storage import checksums
from battle_assistant.wording import Phrase, Wording

# Every write sets it. Format 1 lacks some kinds of step, and is read in the same way.
FORMAT_VERSION = 2
SUFFIX = ".battle.sqlite"
# After a save's name, SQLite's record of a write that is under way or was cut short.
JOURNAL = "-journal"
_SECONDS_TO_WAIT_FOR_A_LOCK = 2
_SCHEMA = (
    "CREATE TABLE steps (number INTEGER PRIMARY KEY, step TEXT NOT NULL)",
    "CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
)
# A value that stays the same costs no write.
_SET_VALUE = "INSERT INTO meta VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET value = excluded.value"
# What a damaged file makes SQLite, or the reading of its texts, raise.
_DAMAGE = (sqlite3.Error, ValueError, TypeError, OverflowError, RecursionError, MemoryError)
_OUT_OF_REACH = ("SQLITE_BUSY", "SQLITE_CANTOPEN", "SQLITE_PERM", "SQLITE_READONLY")


class SaveMeta(TypedDict, total=False):
    """The named values that a save holds beside its steps. Each is stored as JSON.

    A write gives only those that change, and a newer app's save may hold further ones.
    """

    id: str
    # The app's dice follow from it.
    seed: str
    system: str
    # The tables that the battle began with, as `rulebooks` stores them.
    pack: Any
    # The revision of the last export, and how many steps it held.
    exported: list[int]
    # Whether that export only may have gone out.
    uncertain: bool
    # What was entered towards questions: the number of steps then, and each key with its value.
    draft: list[object]
    # The fields of a `Card`.
    card: Mapping[str, object]
    # Of a campaign that a player follows: the GM's message, who he is and what he has sealed and
    # sent, and the fields of a `TurnCard`.
    message: Mapping[str, object]
    turn: Mapping[str, object]
    turn_card: Mapping[str, object]
    # Of a campaign: what it has noted of its battles on this device, by the names of their saves.
    battles: Mapping[str, Any]


class CannotSave(FileFault):
    """The disk refused. What was saved before is intact."""


class ChangedElsewhere(FileFault):
    """Another window has added to this battle since it was opened here."""


def damaged(path: Path) -> FileFault:
    return FileFault(path, Phrase("This save is damaged. It has been left as it is."))


def _cause(error: Exception) -> Wording:
    if isinstance(error, OSError):
        return system_cause(error)
    name = getattr(error, "sqlite_errorname", "")
    if name == "SQLITE_FULL":
        return Phrase("The disk is full.")
    if name.startswith("SQLITE_IOERR"):
        return Phrase("The disk is full, or cannot be written to.")
    if name.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_PERM")):
        return Phrase("Access is denied, or the folder is read-only.")
    if name.startswith("SQLITE_BUSY"):
        return Phrase("Another program is using this file.")
    return str(error)


def address_of(path: PurePath, mode: str) -> str:
    """With the slashes escaped too, or SQLite takes a Windows share's server for a web host."""
    return f"file:{quote(os.fsencode(path), safe='')}?mode={mode}"


def _connect(path: Path, mode: str = "rw") -> sqlite3.Connection:
    address = address_of(path.absolute(), mode)
    return sqlite3.connect(
        address, timeout=_SECONDS_TO_WAIT_FOR_A_LOCK, isolation_level=None, uri=True
    )


class Save:
    """Between two writes the file is whole and unlocked, so it can be copied or synced."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._stays_open = False
        # With the file's stamp after the last write through it.
        self._open: tuple[sqlite3.Connection, object] | None = None

    def stay_open(self) -> None:
        """Until `close`. Opening the file for each step would add to every tap."""
        self._stays_open = True

    def close(self) -> None:
        if self._open:
            self._open[0].close()
        self._stays_open, self._open = False, None

    def _stamp(self) -> object:
        with suppress(OSError):
            status = self.path.stat()
            return status.st_ino, status.st_ctime_ns, status.st_mtime_ns, status.st_size
        return None

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        (database, stamp), self._open = self._open or (None, None), None
        if database and stamp != self._stamp():
            # Another program has changed, replaced or moved the file.
            database.close()
            database = None
        database = database or _connect(self.path)
        try:
            yield database
            if self._stays_open:
                self._open = database, self._stamp()
        finally:
            if not self._open:
                database.close()

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        if not self.path.is_file():
            raise FileFault(self.path, Phrase("There is no such file or folder."))
        try:
            with closing(_connect(self.path)) as database:
                database.execute("BEGIN")
                if _format_of(database) > FORMAT_VERSION:
                    raise FileFault(self.path, newer_version())
                yield database
        except FileFault:
            raise
        except _DAMAGE as error:
            if getattr(error, "sqlite_errorname", "").startswith(_OUT_OF_REACH):
                raise FileFault(self.path, _cause(error)) from None
            raise damaged(self.path) from None

    def read(self) -> tuple[SaveMeta, list[str]]:
        """The named values, and each step as JSON."""
        with self._reading() as database:
            rows = dict(database.execute("SELECT key, value FROM meta"))
            numbered = database.execute("SELECT number, step FROM steps ORDER BY number").fetchall()
            steps = [step for _, step in numbered if isinstance(step, str)]
            if not (
                steps
                and [number for number, _ in numbered] == list(range(len(steps)))
                and all(isinstance(key, str) for key in rows)
                and checksums.steps_hold(rows, steps)
                and database.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
            ):
                raise damaged(self.path)
            return self._values(rows), steps

    def value(self, key: str) -> object:
        """Only this value is checked, so it can name a save that is damaged elsewhere."""
        with self._reading() as database:
            keys = [key, checksums.PREFIX + key]
            rows = database.execute("SELECT key, value FROM meta WHERE key IN (?, ?)", keys)
            return self._values(dict(rows)).get(key)

    def _values(self, rows: Mapping[str, str]) -> SaveMeta:
        if not checksums.values_hold(rows):
            raise damaged(self.path)
        own = (key for key in rows if not key.startswith(checksums.PREFIX))
        return cast(SaveMeta, {key: load_json(rows[key]) for key in own})

    def content(self) -> bytes:
        """The file between two writes, even while another window plays or after one was killed."""
        with self._reading():
            return self.path.read_bytes()

    def create(self, steps: Sequence[str], meta: SaveMeta) -> None:
        """The file gets its name only when it is complete."""
        unfinished = unfinished_path(self.path)
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            unfinished.unlink(missing_ok=True)
            with closing(_connect(unfinished, "rwc")) as database:
                database.execute("BEGIN")
                for statement in _SCHEMA:
                    database.execute(statement)
                _insert(database, 0, steps, meta)
            unfinished.replace(self.path)
        except (OSError, sqlite3.Error) as error:
            with suppress(OSError):
                unfinished.unlink()
            raise CannotSave(self.path, _cause(error)) from None

    def append(self, saved: int, steps: Sequence[str], meta: SaveMeta) -> None:
        """Add steps after the `saved` ones and set values, all or nothing."""
        try:
            with self._writing() as database:
                database.execute("BEGIN IMMEDIATE")
                if database.execute("SELECT max(number) + 1 FROM steps").fetchone()[0] != saved:
                    cause = Phrase("This battle has gone on in another window.")
                    raise ChangedElsewhere(self.path, cause)
                _insert(database, saved, steps, meta)
        except FileFault:
            raise
        except sqlite3.Error as error:
            raise CannotSave(self.path, _cause(error)) from None
        except _DAMAGE:
            raise CannotSave(self.path, damaged(self.path).cause) from None


def _format_of(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def _insert(database: sqlite3.Connection, first: int, steps: Sequence[str], meta: SaveMeta) -> None:
    if _format_of(database) < FORMAT_VERSION:
        database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
    database.executemany("INSERT INTO steps VALUES (?, ?)", enumerate(steps, first))
    values = {key: json.dumps(value) for key, value in meta.items()}
    database.executemany(_SET_VALUE, values.items())
    database.executemany(_SET_VALUE, checksums.after_write(database, values).items())
    database.execute("COMMIT")
