import os
import subprocess
import sys

import pytest

from battle_assistant.files.writing import write_new_file
from battle_assistant.presenters.starting import clear_leftovers
from battle_assistant.storage.tidying import tidy_up
from tests.presenters.driver import playing
from tests.storage.folders import files_in, put

LEFT_BY_A_KILL = [
    ".4711-preferences.json.part",
    "battles/.4711-0a1b.battle.sqlite.part",
    "battles/.4711-0a1b.battle.sqlite.part-journal",
    "battles/0a1b.battle.part",
    "battles/0a1b.battle.part-journal",
    "received/Mark-R1/.4711-chat.txt.part",
    "restoring/0a1b.battle.sqlite",
    "exports/.4711-Mark.battle.json.part",
]
THE_USERS = [
    "battles/0a1b.battle.sqlite-journal",
    "battles/notes.part",
    "exports/film.mp4.part",
    "exports/Ute.battle.part",
    "house-tables/.draft.part",
    "restoring/notes.txt",
]


async def test_the_app_clears_away_what_a_kill_left_and_nothing_else(home):
    for name in (*LEFT_BY_A_KILL, *THE_USERS):
        put(home, name, day=1)
    async with playing(home) as player:
        clear_leftovers(player.app)
        assert sorted(files_in(home)) == sorted(THE_USERS)


def test_what_another_window_is_writing_stays(home):
    names = [f".{os.getppid()}-preferences.json.part", "battles/0a1b.battle.part"]
    for name in names:
        put(home, name)
    tidy_up(home, home / "exports")
    assert sorted(files_in(home)) == names


@pytest.mark.skipif(os.name == "nt", reason="there, only a file's age tells")
def test_a_fresh_file_goes_at_once_if_its_writer_has_ended(home):
    with subprocess.Popen([sys.executable, "-c", ""]) as writer:
        put(home, f".{writer.pid}-preferences.json.part")
    tidy_up(home, home / "exports")
    assert files_in(home) == {}


def test_an_export_clears_the_folder_that_it_goes_to(tmp_path):
    put(tmp_path, "stick/.4711-Mark.battle.json.part", day=1)
    write_new_file(tmp_path / "stick" / "Mark.battle.json", b"{}")
    assert list(files_in(tmp_path)) == ["stick/Mark.battle.json"]
