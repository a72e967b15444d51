import json
import os
import random
import shutil
import sqlite3
import sys
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest

from battle_assistant.battle.rolls import Roll
from battle_assistant.dice import D6, SCATTER
from battle_assistant.files.errors import FileFault
from battle_assistant.rulebooks import restore_rules, shipped_rules, stored_pack
from battle_assistant.session.app_dice import throw
from battle_assistant.session.open_battle import OpenBattle
from battle_assistant.storage.saves import CannotSave, ChangedElsewhere
from battle_assistant.storage.shelf import Shelf
from battle_assistant.text.language import say
from tests.battles import finish, go_on, setup_of, start
from tests.refusals import refused

OPEN_BATTLE = {"scenario": [3, 4], "weather": [2, 3], "winds": [3]}
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs fork or resource limits")


def test_the_apps_dice_are_fair():
    rolls = Counter(
        face for seed in range(600) for face in throw(str(seed), Roll("k", "", [D6] * 10))
    )
    chi_squared = sum((rolls[face] - 1000) ** 2 / 1000 for face in range(1, 7))
    assert chi_squared < 20.5  # The 0.1% bound for five degrees of freedom.
    hits = sum(throw(str(seed), Roll("k", "", [SCATTER])) == [9] for seed in range(3000))
    assert 900 < hits < 1100


def test_an_impossible_die_is_refused_and_changes_nothing(home):
    session = start(home)
    before = session.save.path.read_bytes()
    with refused("no face “7”"):
        session.answer("scenario", [7, 1])
    assert session.battle.question.key == "scenario"
    assert session.save.path.read_bytes() == before


def test_roll_everything_is_one_step_to_undo(home):
    session = go_on(start(home), "weather", scenario=[3, 4])
    session.roll_everything()
    assert session.battle.question.key == "briefing"
    session.undo()
    assert session.battle.question.key == "weather"


def test_the_revision_rises_only_when_a_changed_battle_is_exported_again(home):
    session = finish(go_on(start(home), **OPEN_BATTLE))
    assert session.result().revision == 1
    session.note_export(session.result())
    session = OpenBattle.resume(session.save.path)
    assert session.result().revision == 1
    session.rule("winner", "attacker", "we misread the objective")
    assert session.result().revision == 2


def test_a_result_that_may_have_gone_out_stays_open_and_uses_up_its_revision(home):
    session = finish(go_on(start(home), **OPEN_BATTLE))
    session.note_export(session.result(), is_certain=False)
    assert [listing.card.exported for listing in Shelf(home).listings()] == [False]
    session = OpenBattle.resume(session.save.path)
    session.rule("winner", "attacker", "we misread the objective")
    assert session.result().revision == 2


def test_an_undo_brings_back_the_basket_as_it_was(home):
    basket = {"ram": 2, "miners": 1, "shields": 2}
    session = go_on(start(home, "city"), "defender_purchases", attacker_purchases=basket)
    assert session.draft("defender_purchases") is None
    session.undo()
    for one in (session, OpenBattle.resume(session.save.path)):
        assert one.draft("attacker_purchases") == basket


def test_an_undo_does_not_offer_the_dice_again(home):
    session = go_on(start(home), "weather", scenario=[3, 4])
    session.undo()
    assert session.draft("scenario") is None


def test_a_correction_is_one_step_to_undo_and_takes_back_no_other_roll(home):
    session = go_on(start(home), **OPEN_BATTLE)
    before = session.battle.state
    session.rule("scenario", "ambush", "agreed")
    assert session.battle.question.key == "briefing"
    assert not session.undo_needs_consent
    session.undo()
    assert session.battle.state == before


def test_a_battle_too_long_for_a_result_says_so(home, monkeypatch):
    session = finish(go_on(start(home), **OPEN_BATTLE))
    monkeypatch.setattr("battle_assistant.exchange.results.MOST_STEPS", 5)
    with refused("a result holds 5 at most. It stays saved."):
        session.result()


def test_a_battle_keeps_the_tables_it_began_with(home):
    pack = stored_pack(shipped_rules("mighty-realms").pack)
    pack["equipment"]["siege-tower"]["price"] = 400
    cheaper = restore_rules("mighty-realms", pack)
    path = OpenBattle.start(Shelf(home), cheaper, setup_of("city")).save.path
    session = go_on(OpenBattle.resume(path), "attacker_purchases")
    session.answer("attacker_purchases", {"siege-tower": 5})
    assert session.battle.question.key == "defender_purchases"


def test_an_outcome_on_record_stands_even_if_the_stored_tables_say_otherwise(home):
    session = go_on(start(home), "briefing", **OPEN_BATTLE)
    meta, _ = session.save.read()
    rows = meta["pack"]["tables"]["winds"]["rows"]
    rows["calm"]["roll"], rows["dark"]["roll"] = "5", "3-4"
    session.save.append(len(session.history.steps), [], {"pack": meta["pack"]})
    assert OpenBattle.resume(session.save.path).battle.state.outcome("winds") == "calm"


def test_two_windows_cannot_overwrite_each_other(home):
    first = start(home)
    second = OpenBattle.resume(first.save.path)
    first.answer("scenario", [3, 4])
    with refused("gone on in another window", ChangedElsewhere):
        second.answer("scenario", [4, 5])
    assert OpenBattle.resume(first.save.path).battle.state.outcome("scenario") == "open-battle"


@posix_only
@pytest.mark.parametrize("in_place", [True, False])
def test_a_save_that_stays_open_notices_a_copy_put_in_its_place(home, tmp_path, in_place):
    session = go_on(start(home), **OPEN_BATTLE)
    path = session.save.path
    session.save.stay_open()
    session.mark("objective", "attacker")
    elsewhere = OpenBattle.resume(Path(shutil.copy(path, tmp_path)))
    assert elsewhere.battle.state.marks["objective"] == "attacker"
    elsewhere.mark("objective", "defender")
    (shutil.copyfile if in_place else os.replace)(elsewhere.save.path, path)
    with refused("gone on in another window", ChangedElsewhere):
        session.mark("objective", "nobody")
    assert OpenBattle.resume(path).battle.state.marks["objective"] == "defender"


@posix_only
def test_a_save_that_stays_open_writes_nothing_once_it_has_been_deleted(home):
    session = go_on(start(home), **OPEN_BATTLE)
    session.save.stay_open()
    session.mark("objective", "attacker")
    binned = Shelf(home).delete(session.save.path)
    with refused("Access is denied", CannotSave):
        session.mark("objective", "nobody")
    assert OpenBattle.resume(binned).battle.state.marks["objective"] == "attacker"


def test_a_save_from_a_newer_version_is_refused_and_untouched(home):
    path = start(home).save.path
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 3")
    before = path.read_bytes()
    with refused("newer version", FileFault):
        OpenBattle.resume(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM steps WHERE number = 1",
        "UPDATE steps SET step = '{' WHERE number = 1",
        "UPDATE meta SET value = '[]' WHERE key = 'pack'",
        "DELETE FROM meta WHERE key = 'seed'",
        "DROP TABLE steps",
    ],
)
def test_a_damaged_save_is_reported_and_kept(home, damage):
    path = go_on(start(home), "briefing").save.path
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.execute(damage)
    before = path.read_bytes()
    with refused("damaged", FileFault):
        OpenBattle.resume(path)
    assert path.read_bytes() == before


def in_child(work):
    """Run in a forked process, which may be limited or killed. Gives its id and its pipe."""
    reading, writing = os.pipe()
    if (child := os.fork()) == 0:
        try:
            work(lambda message: os.write(writing, json.dumps(message).encode() + b"\n"))
        finally:
            os._exit(0)
    os.close(writing)
    return child, os.fdopen(reading)


def told_by(work):
    child, pipe = in_child(work)
    with pipe:
        messages = [json.loads(line) for line in pipe]
    os.waitpid(child, 0)
    return messages


@posix_only
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_every_acknowledged_step_survives_200_kills_during_saving(home):
    chance = random.Random(1)
    for _battle in range(10):
        session = go_on(start(home), **OPEN_BATTLE)
        for _kill in range(20):

            def tap_forever(tell, session=session):
                session.save.stay_open()
                while True:
                    session.mark(
                        "objective", ("attacker", "nobody")[len(session.history.steps) % 2]
                    )
                    tell(len(session.history.steps))

            child, pipe = in_child(tap_forever)
            with pipe:
                first = pipe.readline()
                time.sleep(chance.uniform(0, 0.01))
                os.kill(child, 9)
                acknowledged = int([first, *pipe][-1])
            os.waitpid(child, 0)
            session = OpenBattle.resume(session.save.path)
            assert len(session.history.steps) in (acknowledged, acknowledged + 1)
    assert all(listing.card for listing in Shelf(home).listings())


def play_on_a_refusing_disk(session, tell):
    try:
        session.act("ending")
    except CannotSave as fault:
        tell([say(fault.reason), session.battle.ending_began])
    session.keep_unsaved = True
    tell(finish(session, ending="attacker-conceded").result().summary["winner"])


@posix_only
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_full_disk_gives_a_message_and_the_battle_can_still_be_exported(home):
    session = go_on(start(home), **OPEN_BATTLE)

    def work(tell):
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
        play_on_a_refusing_disk(session, tell)
        resource.setrlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        session.note_export(session.result())

    (message, began), winner = told_by(work)
    assert "The disk is full" in message
    assert (began, winner) == (False, "defender")
    # With room again, the steps that waited are saved.
    assert OpenBattle.resume(session.save.path).battle.summary["winner"] == "defender"


@posix_only
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_read_only_folder_gives_a_message_and_the_battle_can_still_be_exported(home):
    session = go_on(start(home), **OPEN_BATTLE)
    finish(go_on(start(home), **OPEN_BATTLE)).result()  # Imports all that the child will need.
    session.save.path.chmod(0o444)
    session.save.path.parent.chmod(0o555)

    def work(tell):
        if os.getuid() == 0:
            os.setuid(65534)  # Root may write anywhere.
        play_on_a_refusing_disk(session, tell)

    (message, began), winner = told_by(work)
    session.save.path.parent.chmod(0o755)
    assert "read-only" in message
    assert (began, winner) == (False, "defender")
    assert OpenBattle.resume(session.save.path).battle.board
