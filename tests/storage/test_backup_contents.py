"""A backup holds everything, and names whatever it cannot hold or give back."""

import io
import os
import shutil
import zipfile
from functools import partial

import pytest

from battle_assistant.files.errors import FileFault
from battle_assistant.storage import backup, backup_file
from battle_assistant.storage.backup import make_backup, restore_backup
from battle_assistant.storage.backup_file import Member, packed, unpacked
from battle_assistant.storage.shelf import Shelf
from battle_assistant.text.language import say
from tests.battles import start
from tests.storage.folders import carry, files_in, flipped, on_day, put

posix_only = pytest.mark.skipif(os.name == "nt", reason="needs links or POSIX names")


def told(faults):
    return " ".join(say(fault.reason) for fault in faults)


def test_every_file_comes_back_whatever_its_name(home, tmp_path):
    for name in (
        "house-tables/Preise (Saison 2) & Türme.yaml",
        "house-tables/alt/2024/Frühjahr/#1, neu.yml",
        "house-tables/exports/index.json",
        "received/Mark-R1/Ergebnis.eml",
        "received/Mark-R1/Chat.zip",
        "received/Mark-R1/DOC-0007",
        "received/Mark-R1/abgebrochen.battle.part",
        ".notizen",
    ):
        put(home, name, name)
    path = start(home).save.path
    shutil.copy(path, path.with_name("Kopie (Konflikt von Jan).battle.sqlite"))
    Shelf(home).delete(start(home, attacker="Mia").save.path)
    restored = carry(home, other := tmp_path / "other")
    assert files_in(other) == files_in(home)
    assert (restored.added, restored.deleted, restored.faults) == (2, 1, [])
    again = carry(home, other)
    assert (again.added, again.deleted, again.unchanged, again.files) == (0, 0, 3, [])
    assert files_in(other) == files_in(home)


def test_what_the_app_makes_again_is_left_out(home):
    for name in ("exports/a.html", "index.json", "battles/.7-a.part", "battles/a.battle.part"):
        put(home, name)
    assert list(unpacked(make_backup(home, pytest.fail), "backup.zip")) == []


@posix_only
def test_linked_folders_are_followed_and_what_cannot_be_read_is_named(home, tmp_path):
    put(tmp_path, "club/prices.yaml")
    home.mkdir()
    (home / "house-tables").symlink_to(tmp_path / "club")
    (home / "loop").symlink_to(home)
    (home / "gone.yaml").symlink_to(tmp_path / "nothing")
    os.mkfifo(home / "pipe")
    content = make_backup(home, (faults := []).append)
    assert [one.name for one in unpacked(content, "")] == ["house-tables/prices.yaml"]
    assert "gone.yaml: It is not in the backup. There is no such file" in told(faults)
    assert "pipe: It is not in the backup. This is not an ordinary file." in told(faults)


@pytest.mark.parametrize(
    ("limit", "value", "reason"),
    [
        ("LARGEST_MEMBER", 150_000, "larger than 150 kB"),
        ("LARGEST_BACKUP", 250_000, "no room left"),
        ("MOST_MEMBERS", 2, "no room left"),
    ],
)
def test_a_backup_keeps_within_the_limits_of_a_restore(
    home, tmp_path, monkeypatch, limit, value, reason
):
    monkeypatch.setattr(backup_file, limit, value)
    monkeypatch.setattr(backup, "LARGEST_BACKUP", backup_file.LARGEST_BACKUP)
    start(home)
    put(home, "archive/videos.zip", "x" * 200_000)
    content = make_backup(home, (faults := []).append)
    assert [fault.file for fault in faults] == ["archive/videos.zip"]
    assert reason in told(faults)
    restored = restore_backup(tmp_path / "other", content, "backup.zip")
    assert (restored.added, restored.faults) == (1, [])


def test_a_damaged_save_is_named_when_it_is_backed_up_and_when_it_is_restored(home, tmp_path):
    put(home, "battles/torn.battle.sqlite", "not a database")
    content = make_backup(home, (faults := []).append)
    assert "torn.battle.sqlite: It is in the backup, but will not open." in told(faults)
    restored = restore_backup(tmp_path / "other", content, "backup.zip")
    assert "torn.battle.sqlite: It was not restored. This save is damaged" in told(restored.faults)


@pytest.mark.parametrize(
    "name", ["../a.yaml", "a/../../a.yaml", "..\\a.yaml", "a\\..\\..\\a.yaml", "C:a.yaml", "/"]
)
def test_a_name_that_leads_out_is_named_and_not_written(home, tmp_path, name):
    name = f"{tmp_path.as_posix()}/a.yaml" if name == "/" else name
    restored = restore_backup(home, packed([Member(name, b"x", 0)]), "backup.zip")
    assert "leads out of the app's folder" in told(restored.faults)
    assert files_in(tmp_path) == {}


@pytest.mark.parametrize(
    ("name", "portable"),
    [
        ("house-tables/Runde 3: neu?.yaml", "house-tables/Runde 3_ neu_.yaml"),
        ("house-tables/aux.yaml", "house-tables/_aux.yaml"),
        ("alt./COM1", "alt_/_COM1"),
    ],
)
def test_a_name_that_windows_forbids_is_changed_and_named(home, name, portable):
    content = packed([Member(name, b"x", 0)])
    (note,) = restore_backup(home, content, "backup.zip").notes
    assert f"“{name}” is now called “{portable}”" in say(note)
    assert restore_backup(home, content, "backup.zip").notes == []
    assert files_in(home) == {portable: b"x"}


@posix_only
def test_such_a_name_is_not_doubled_on_the_device_that_has_it(home):
    put(home, "house-tables/neu?.yaml")
    carry(home, home)
    assert list(files_in(home)) == ["house-tables/neu?.yaml"]


def as_released(home):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("battle-assistant-backup-1", "")
        for name in files_in(home):
            archive.write(home / name, name)
    return content.getvalue()


@pytest.mark.parametrize("pack", [partial(make_backup, on_fault=pytest.fail), as_released])
def test_each_flipped_bit_of_a_backup_is_named_or_changes_nothing(home, pack):
    put(home, "house-tables/Türme.yaml", "equipment: {ram: {price: 100}}", day=1)
    put(home, "preferences.json", '{"language": "de"}', day=2)
    whole = pack(home)
    expected = list(unpacked(whole, "backup.zip"))
    assert {one.name: one.content for one in expected} == files_in(home)
    for at in range(len(whole)):
        for bit in range(8):
            try:
                found = list(unpacked(flipped(whole, at, bit), "backup.zip"))
            except FileFault as fault:
                found = [fault]
            faults = [one for one in found if isinstance(one, FileFault)]
            assert "damaged" in told(faults) if faults else found == expected, (at, bit)


def test_one_damaged_battle_does_not_keep_the_others_from_coming_back(home, tmp_path):
    paths = [on_day(start(home, attacker=name).save.path, 1) for name in ("Ute", "Mia")]
    whole = make_backup(home, pytest.fail)
    broken = flipped(whole, whole.index(paths[0].name.encode()), 0)
    restored = restore_backup(tmp_path / "other", broken, "backup.zip")
    assert f"{paths[0].name}: This file is damaged in the backup" in told(restored.faults)
    assert [one.card.attacker for one in Shelf(tmp_path / "other").listings()] == ["Mia"]
