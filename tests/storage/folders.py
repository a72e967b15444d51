"""Users' folders and backups to test with."""

from pathlib import Path

import pytest

from battle_assistant.files.writing import set_date, write_file
from battle_assistant.storage.backup import make_backup, restore_backup

VERSION_1 = Path(__file__).parents[1] / "old_files" / "1"
_DAY = 24 * 60 * 60 * 10**9


def on_day(path, day):
    set_date(path, (19_000 + day) * _DAY)
    return path


def put(home, name, text="text", day=None):
    write_file(home / name, text)
    return home / name if day is None else on_day(home / name, day)


def files_in(home):
    paths = (path for path in home.rglob("*") if path.is_file() and "index" not in path.name)
    return {path.relative_to(home).as_posix(): path.read_bytes() for path in paths}


def carry(source, target):
    return restore_backup(target, make_backup(source, pytest.fail), "backup.zip")


def flipped(content, at, bit):
    return content[:at] + bytes([content[at] ^ 1 << bit]) + content[at + 1 :]
