import errno
import os
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote, urlsplit

import pytest

from battle_assistant.files.errors import FileFault
from battle_assistant.storage.saves import ChangedElsewhere, Save, address_of
from battle_assistant.storage.shelf import Shelf
from battle_assistant.text.language import say
from tests.battles import start
from tests.refusals import refused
from tests.storage.folders import VERSION_1, flipped


def format_of(save):
    with closing(sqlite3.connect(save.path)) as database:
        return database.execute("PRAGMA user_version").fetchone()[0]


def test_a_refused_write_leaves_the_format_as_it_is(tmp_path):
    save = Save(tmp_path / "a.battle.sqlite")
    save.create(["0"], {})
    assert format_of(save) == 2
    run_sql(save, "PRAGMA user_version = 1")
    with refused("gone on in another window", ChangedElsewhere):
        save.append(5, ["5"], {})
    assert format_of(save) == 1


STEPS = ['{"dice": [3, 4]}', '{"dice": [1, 6]}']
VALUES = {"id": "abc", "seed": "1234", "pack": {"price": 350}, "card": "a", "exported": [1, 2]}


@pytest.fixture
def save(tmp_path):
    save = Save(tmp_path / "a.battle.sqlite")
    save.create(STEPS[:1], VALUES)
    save.append(1, STEPS[1:], {})
    return save


def run_sql(save, *statements):
    with closing(sqlite3.connect(save.path, isolation_level=None)) as database:
        for statement in statements:
            database.execute(statement)


def alter(save, old, new):
    assert old in save.path.read_bytes()
    save.path.write_bytes(save.path.read_bytes().replace(old, new))


def assert_damaged(save):
    with refused("This save is damaged", FileFault):
        save.read()


@pytest.mark.parametrize(
    ("old", "new"),
    [(b"[3, 4]", b"[3, 5]"), (b"1234", b"1235"), (b"350", b"250"), (b"[1, 2]", b"[0, 2]")],
)
def test_a_changed_digit_in_a_step_or_a_value_is_damage(save, old, new):
    alter(save, old, new)
    assert_damaged(save)


@pytest.mark.parametrize(
    "loss", ["DELETE FROM steps WHERE number = 1", "DELETE FROM meta WHERE key = 'exported'"]
)
def test_a_lost_last_step_or_value_is_damage(save, loss):
    run_sql(save, loss)
    assert_damaged(save)


def test_each_flipped_bit_is_named_or_changes_nothing(save):
    whole, named = save.path.read_bytes(), 0
    # Most of so small a file is unused, and zero.
    used = [at for at in range(len(whole)) if any(whole[max(0, at - 3) : at + 4])]
    for at in used:
        save.path.write_bytes(flipped(whole, at, at % 8))
        try:
            assert save.read() == (VALUES, STEPS), at
        except FileFault as fault:
            named += 1
            assert re.search("damaged|newer version", say(fault.reason)), at
    assert named > len(used) / 2


def test_a_save_with_a_trigger_and_voided_checksums_opens_and_is_covered_once_written(save):
    run_sql(
        save,
        "CREATE TRIGGER void_checksum AFTER UPDATE ON meta "
        "WHEN new.key IN ('card', 'exported', 'draft') "
        "BEGIN UPDATE meta SET value = 'null' WHERE key = 'checksum:' || new.key; END",
        "INSERT INTO steps VALUES (2, '[5, 5]')",
        "UPDATE meta SET value = '7' WHERE key = 'card'",
    )
    assert save.read() == ({**VALUES, "card": 7}, [*STEPS, "[5, 5]"])
    save.append(3, ["[2, 2]"], {"card": "Aue"})
    assert save.read() == ({**VALUES, "card": "Aue"}, [*STEPS, "[5, 5]", "[2, 2]"])
    whole = save.path.read_bytes()
    for old, new in [(b"[5, 5]", b"[5, 6]"), (b"Aue", b"Aul")]:
        save.path.write_bytes(whole)
        alter(save, old, new)
        assert_damaged(save)


def test_a_save_of_format_1_is_raised_and_covered_by_its_next_write(tmp_path):
    old = VERSION_1 / "heider" / "under-way.battle.sqlite"
    save = Save(Path(shutil.copyfile(old, tmp_path / old.name)))
    meta, steps = save.read()
    assert save.path.read_bytes() == old.read_bytes()
    save.append(len(steps), [], {"draft": None})
    assert (save.read(), format_of(save)) == (({**meta, "draft": None}, steps), 2)
    alter(save, meta["seed"].encode(), b"x" + meta["seed"][1:].encode())
    assert_damaged(save)


def test_a_late_step_costs_sqlite_no_more_work_than_an_early_one(tmp_path, monkeypatch):
    connect, instructions = sqlite3.connect, []

    def counting(*arguments, **options):
        database = connect(*arguments, **options)
        database.set_progress_handler(lambda: instructions.append(1), 1)
        return database

    monkeypatch.setattr(sqlite3, "connect", counting)
    work = []
    for count in (20, 2000):
        save = Save(tmp_path / f"{count}.battle.sqlite")
        save.create(["{}"] * count, VALUES)
        instructions.clear()
        save.append(count, ["{}"], {"card": "b"})
        work.append(len(instructions))
    assert work[1] <= work[0]


@pytest.mark.parametrize(
    "folder",
    [
        "Runde #3",
        "100%25 Würfel",
        "a&mode=ro",
        pytest.param("wer?", marks=pytest.mark.skipif(os.name == "nt", reason="no such name")),
    ],
)
def test_a_folder_may_have_the_signs_of_a_web_address_in_its_name(tmp_path, folder):
    save = Save(tmp_path / folder / "a.battle.sqlite")
    save.create(STEPS[:1], VALUES)
    save.append(1, STEPS[1:], {})
    assert save.read() == (VALUES, STEPS)
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [save.path]


@pytest.mark.parametrize(
    "name", [r"\\nas\Verein\a.sqlite", r"\\?\UNC\nas\Verein\a.sqlite", r"C:\Björn\a.sqlite"]
)
def test_sqlite_is_given_a_windows_path_letter_for_letter(name, tmp_path, monkeypatch):
    address = address_of(PureWindowsPath(name), "rwc")
    parts = urlsplit(address)
    assert (parts.netloc, unquote(parts.path), parts.query) == ("", name, "mode=rwc")
    if os.name != "nt":
        # Here it is one odd file name, which shows what SQLite has made of the address.
        monkeypatch.chdir(tmp_path)
        with closing(sqlite3.connect(address, uri=True)) as database:
            database.execute("CREATE TABLE t (a)")
        assert [path.name for path in tmp_path.iterdir()] == [name]


def test_a_save_that_another_program_has_locked_is_not_called_damaged(save, monkeypatch):
    monkeypatch.setattr("battle_assistant.storage.saves._SECONDS_TO_WAIT_FOR_A_LOCK", 0)
    with closing(sqlite3.connect(save.path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with refused("Another program is using", FileFault):
            save.read()


def test_deleting_a_save_that_windows_holds_open_says_so(home, monkeypatch):
    def refuse(path, target):
        error = PermissionError(errno.EACCES, "in use")
        error.winerror = 32
        raise error

    path = start(home).save.path
    monkeypatch.setattr(Path, "rename", refuse)
    with refused("open in another window", FileFault):
        Shelf(home).delete(path)
