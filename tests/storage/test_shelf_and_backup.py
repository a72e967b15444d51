import io
import zipfile

import pytest

from battle_assistant.files.errors import FileFault
from battle_assistant.session.open_battle import OpenBattle
from battle_assistant.storage.backup import make_backup, restore_backup
from battle_assistant.storage.preferences import Preferences
from battle_assistant.storage.shelf import Shelf
from tests.battles import start
from tests.refusals import refused


def scenarios(home):
    return sorted(str(listing.card.scenario) for listing in Shelf(home).listings())


@pytest.mark.parametrize("index", [None, "{", "[]", '{"x": 1}'])
def test_the_index_is_rebuilt_from_the_saves(home, index):
    session = start(home)
    assert scenarios(home) == ["None"]
    session.answer("scenario", [4, 5])
    if index:
        (home / "index.json").write_text(index)
    assert scenarios(home) == ["ambush"]


@pytest.mark.parametrize("content", ["", "[1]", '{"language": 3}'])
def test_broken_preferences_fall_back_on_the_defaults(home, content):
    home.mkdir()
    (home / "preferences.json").write_text(content)
    assert Preferences(home).get("language", "none") == "none"


def test_restoring_brings_a_battle_forward_but_never_back(home, tmp_path):
    session = start(home)
    early = make_backup(home, pytest.fail)
    session.answer("scenario", [4, 5])
    other = tmp_path / "other"
    assert restore_backup(other, early, "early.zip").added == 1
    assert restore_backup(other, make_backup(home, pytest.fail), "late.zip").added == 1
    assert restore_backup(other, early, "early.zip").unchanged == 1
    assert scenarios(other) == ["ambush"]


def test_restoring_keeps_both_versions_of_a_battle_that_went_two_ways(home, tmp_path):
    session, other = start(home), tmp_path / "other"
    restore_backup(other, make_backup(home, pytest.fail), "backup.zip")
    session.answer("scenario", [4, 5])
    OpenBattle.resume(Shelf(other).listings()[0].path).answer("scenario", [5, 6])
    for _ in range(2):
        restore_backup(other, make_backup(home, pytest.fail), "backup.zip")
    assert scenarios(other) == ["ambush", "invasion"]


def test_a_backup_writes_nothing_outside_the_users_folder(home, tmp_path):
    home.mkdir()
    content = io.BytesIO(make_backup(home, pytest.fail))
    with zipfile.ZipFile(content, "a") as archive:
        for name in (
            "../outside.json",
            "battles/../../outside.json",
            str(tmp_path / "outside.json"),
        ):
            archive.writestr(name, "{}")
    restore_backup(home, content.getvalue(), "backup.zip")
    assert not list(tmp_path.rglob("outside.json"))


def test_a_cut_off_backup_is_refused(home):
    start(home)
    with refused("backup.zip: This is no", FileFault):
        restore_backup(home, make_backup(home, pytest.fail)[:-40], "backup.zip")
