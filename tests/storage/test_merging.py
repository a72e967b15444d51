"""A restore onto a device that has battles and files of its own."""

import pytest

from battle_assistant.session.open_battle import OpenBattle
from battle_assistant.storage.backup import make_backup, restore_backup
from battle_assistant.storage.saves import ChangedElsewhere
from battle_assistant.storage.shelf import Shelf
from battle_assistant.text.language import say
from tests.battles import finish, go_on, start
from tests.refusals import refused
from tests.storage.folders import carry, files_in, on_day, put


@pytest.fixture
def other(tmp_path):
    return tmp_path / "other"


def listed(home):
    return [(one.card.attacker, one.changed) for one in Shelf(home).listings()]


def test_battles_keep_their_order_and_dates(home, other):
    for name, day in (("Ute", 2), ("Mia", 3), ("Ben", 1)):
        on_day(start(home, attacker=name).save.path, day)
    carry(home, other)
    assert listed(other) == listed(home)
    assert [name for name, _ in listed(other)] == ["Mia", "Ute", "Ben"]


def test_a_renamed_save_is_brought_forward_and_not_doubled(home, other):
    session = start(home)
    carry(home, other)
    (arrived,) = Shelf(other).paths()
    renamed = arrived.rename(arrived.with_name("Finale.battle.sqlite"))
    assert carry(home, other).unchanged == 1
    session.answer("scenario", [4, 5])
    assert carry(home, other).added == 1
    assert Shelf(other).paths() == [renamed]
    assert listed(other) == listed(home)
    assert OpenBattle.resume(renamed).history.steps == session.history.steps


def test_a_battle_deleted_here_stays_deleted_unless_it_has_gone_on(home, other):
    session, shelf = start(home), Shelf(other)
    carry(home, other)
    shelf.delete(shelf.paths()[0])
    assert [card.attacker for card in carry(home, other).still_deleted] == ["Ute"]
    assert (len(shelf.listings()), len(shelf.deleted())) == (0, 1)
    session.answer("scenario", [4, 5])
    carry(home, other)
    assert (len(shelf.listings()), len(shelf.deleted())) == (1, 0)


def test_a_battle_deleted_in_the_backup_is_not_deleted_here(home, other):
    path = start(home).save.path
    carry(home, other)
    Shelf(home).delete(path)
    carry(home, other)
    assert (len(Shelf(other).listings()), Shelf(other).deleted()) == (1, [])


def test_a_battle_that_is_open_in_another_window_is_brought_forward(home, other):
    session = start(home)
    carry(home, other)
    window = OpenBattle.resume(Shelf(other).paths()[0])
    window.save.stay_open()
    window.keep_draft("scenario", [1])
    session.answer("scenario", [4, 5])
    restored = carry(home, other)
    assert (restored.added, restored.faults) == (1, [])
    with refused("gone on in another window", ChangedElsewhere):
        window.answer("scenario", [5, 6])
    window.save.close()


def test_a_whole_copy_comes_back_beside_a_damaged_save(home):
    path = start(home).save.path
    content = make_backup(home, pytest.fail)
    path.write_bytes(b"torn")
    assert [restore_backup(home, content, "backup.zip").added for _ in range(2)] == [1, 0]
    assert (len(Shelf(home).paths()), path.read_bytes()) == (2, b"torn")


def test_an_export_is_never_forgotten(home, other):
    session = finish(go_on(start(home)))
    before_export = make_backup(home, pytest.fail)
    carry(home, other)
    assert not Shelf(other).listings()[0].card.exported
    session.note_export(session.result())
    carry(home, other)
    restore_backup(other, before_export, "backup.zip")
    assert Shelf(other).listings()[0].card.exported


def test_further_steps_from_a_device_that_never_exported_give_the_next_revision(home, other):
    session = finish(go_on(start(home)))
    carry(home, other)
    session.note_export(session.result())
    corrected = OpenBattle.resume(Shelf(other).paths()[0])
    corrected.undo()
    go_on(corrected)
    carry(other, home)
    assert OpenBattle.resume(session.save.path).result().revision == 2
    assert not Shelf(home).listings()[0].card.exported


@pytest.mark.parametrize(
    ("day", "in_force", "aside"), [(1, b"here", b"backup"), (3, b"backup", b"here")]
)
def test_of_two_house_tables_the_newer_holds_and_the_other_is_kept(
    home, other, day, in_force, aside
):
    put(home, "house-tables/a.yaml", "backup", day)
    put(other, "house-tables/a.yaml", "here", 2)
    (note,) = carry(home, other).notes
    assert "kept as set-aside/house-tables/a.yaml" in say(note)
    carry(home, other)
    assert files_in(other) == {
        "house-tables/a.yaml": in_force,
        "set-aside/house-tables/a.yaml": aside,
    }


def test_received_files_of_one_name_are_all_kept_once(home, other):
    put(home, "received/Mark-R1/chat.txt", "Monday")
    put(home, "received/Mark-R1/chat-2.txt", "Tuesday")
    put(other, "received/Mark-R1/chat.txt", "Tuesday")
    for _ in range(2):
        carry(home, other)
    assert sorted(files_in(other).values()) == [b"Monday", b"Tuesday"]
