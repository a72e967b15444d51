import sqlite3
from contextlib import closing

import pytest

from battle_assistant.storage.saves import ChangedElsewhere, Save


def format_of(save):
    with closing(sqlite3.connect(save.path)) as database:
        return database.execute("PRAGMA user_version").fetchone()[0]


def test_the_format_is_raised_with_the_steps_that_need_it_and_never_lowered(tmp_path):
    save = Save(tmp_path / "a.battle.sqlite")
    save.create(["0"], {})
    assert format_of(save) == 1
    with pytest.raises(ChangedElsewhere):
        save.append(5, ["5"], {}, format_version=2)
    assert format_of(save) == 1
    save.append(1, ["1"], {}, format_version=2)
    save.append(2, ["2"], {})
    assert format_of(save) == 2
    assert save.read()[1] == ["0", "1", "2"]
    save.create(["0"], {}, format_version=2)
    assert format_of(save) == 2
