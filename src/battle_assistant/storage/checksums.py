"""Checksums inside a save, as SQLite does not notice a changed letter.

They are rows among the named values. A stored save may lack them, cover only its first steps, or
have `null` for one. Such parts are taken on trust until they are written.
"""

import json
import sqlite3
import zlib
from collections.abc import Iterable, Mapping, Sequence

from battle_assistant.files.shallow_json import load_json

# With a value's key, that value's checksum. Alone, the number of steps covered and their checksum.
PREFIX = "checksum:"


def _checksum(texts: Iterable[str], so_far: int = 0) -> int:
    for text in texts:
        so_far = zlib.crc32(str.encode(text), so_far)
    return so_far


def after_write(database: sqlite3.Connection, written: Mapping[str, str]) -> dict[str, str]:
    """The rows to set once steps and these values are written. Only new steps are read."""
    row = database.execute("SELECT value FROM meta WHERE key = ?", [PREFIX]).fetchone()
    covered, so_far = load_json(row[0]) if row else (0, 0)
    if not row:
        written = dict(database.execute("SELECT key, value FROM meta"))
    rows = database.execute("SELECT step FROM steps WHERE number >= ? ORDER BY number", [covered])
    steps = [step for (step,) in rows]
    sums = {PREFIX + key: str(_checksum([text])) for key, text in written.items()}
    return {**sums, PREFIX: json.dumps([covered + len(steps), _checksum(steps, so_far)])}


def values_hold(rows: Mapping[str, str]) -> bool:
    sums = {key.removeprefix(PREFIX): text for key, text in rows.items() if key.startswith(PREFIX)}
    return all(
        key in rows and text in ("null", str(_checksum([rows[key]])))
        for key, text in sums.items()
        if key
    )


def steps_hold(rows: Mapping[str, str], steps: Sequence[str]) -> bool:
    covered, expected = load_json(rows.get(PREFIX, "[0, 0]"))
    return bool(0 <= covered <= len(steps) and _checksum(steps[:covered]) == expected)
