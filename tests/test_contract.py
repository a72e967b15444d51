"""What every rule system owes the screens, the saves and the GM, tried on random battles."""

import json
import os
import random
import re
from pathlib import Path

import pytest

from battle_assistant.exchange.gm_files.battle_files import read_battle_file
from battle_assistant.exchange.result_essentials import essentials_of
from battle_assistant.exchange.results import read_result, write_result
from battle_assistant.exchange.verification.replay import replay_essentials
from battle_assistant.exchange.verification.verifying import Verifier
from battle_assistant.files.documents import read_document
from battle_assistant.rulebooks import fingerprint, restore_rules, shipped_rules, stored_pack
from battle_assistant.session.drafts import SetupDraft
from battle_assistant.session.open_battle import OpenBattle
from battle_assistant.session.unattended import odds_of, play_file
from battle_assistant.storage.shelf import Shelf
from battle_assistant.systems import DEFAULT_SYSTEM, SYSTEM_IDS
from battle_assistant.text.language import say
from battle_assistant.text.lookup import Lookup
from battle_assistant.text.sheet import sheet_html
from tests.wandering import (
    any_setup,
    change_something,
    everything_shown,
    go_on,
    texts_in,
    undeclared_outcomes,
)

ROOT = Path(__file__).parent.parent
# CONTRACT_BATTLES=300 pytest tests/test_contract.py searches further.
BATTLES = int(os.environ.get("CONTRACT_BATTLES", "8"))
MOST_TAPS = 400
MOST_CHANGES = 6
UNFILLED_GAP = re.compile(r"\{\w+\}")

each_system = pytest.mark.parametrize("system", SYSTEM_IDS)
each_battle = pytest.mark.parametrize("seed", range(BATTLES))


@pytest.fixture(autouse=True)
def no_house_tables(tmp_path, monkeypatch):
    monkeypatch.setenv("BATTLE_ASSISTANT_HOME", str(tmp_path))


def wander(system, seed, folder):
    """A session at the start and after each tap of a random battle, with its source of chance."""
    chance, rules = random.Random(f"{system}/{seed}"), shipped_rules(system)
    session = OpenBattle.start(Shelf(folder), rules, any_setup(rules, chance), str(seed))
    changes = chance.randrange(MOST_CHANGES + 1)
    for _ in range(MOST_TAPS):
        yield session
        has_ended = session.battle.summary is not None
        if changes and (has_ended or chance.random() < 0.15):
            changes -= 1
            change_something(session, chance)
        elif has_ended:
            return
        else:
            go_on(session, chance)
    raise AssertionError("the battle does not end")


def as_saved(battle):
    def plain(part):
        return sorted(part) if isinstance(part, frozenset) else part.model_dump(mode="json")

    state = json.dumps(vars(battle.state), default=plain)
    return json.loads(state), battle.question and battle.question.key


@each_system
@each_battle
def test_no_dead_end_and_every_moment_can_be_shown(system, seed, tmp_path):
    for session in wander(system, seed, tmp_path):
        battle = session.battle
        assert battle.question or battle.board or battle.summary is not None
        assert not [text for text in everything_shown(battle) if UNFILLED_GAP.search(text)]
        json.dumps(battle.rules.system.figures(battle.preparation))
        assert undeclared_outcomes(battle) == []
    assert battle.summary["winner"] in ("attacker", "defender", "draw", None)


@each_system
def test_a_misspelt_outcome_key_fails_and_an_undecided_one_does_not(system, tmp_path):
    play = next(wander(system, 0, tmp_path)).battle.preparation
    assert (play.outcome("winner"), play.upshot("winner")) == (None, None)
    for look_up in (play.outcome, play.upshot, play.lines_of):
        with pytest.raises(KeyError, match="declares no outcome 'winer'"):
            look_up("winer")


def test_no_rule_system_looks_an_outcome_up_unchecked():
    sources = (ROOT / "src" / "battle_assistant" / "systems").rglob("*.py")
    assert [path for path in sources if b"state.outcome(" in path.read_bytes()] == []


@each_system
@each_battle
def test_undo_restores_each_earlier_moment(system, seed, tmp_path):
    moments = []
    for session in wander(system, seed, tmp_path):
        moments.append(as_saved(session.battle))
    for moment in reversed(moments[:-1]):
        session.undo()
        assert as_saved(session.battle) == moment
    assert not session.can_undo


@each_system
@each_battle
def test_reopening_matches(system, seed, tmp_path):
    for tap, session in enumerate(wander(system, seed, tmp_path)):
        if tap % 5 == seed % 5 or session.battle.summary is not None:
            reopened = OpenBattle.resume(session.save.path).battle
            assert as_saved(reopened) == as_saved(session.battle)
            assert not reopened.derived


@each_system
@each_battle
def test_the_export_verifies(system, seed, tmp_path):
    chance = random.Random(seed)
    for session in wander(system, seed, tmp_path):
        if session.can_undo and chance.random() < 0.1:
            session.undo()
    result = read_result(read_document(write_result(session.result(), "battle", tmp_path)))
    checked = Verifier().check_file(result, "battle")
    assert (checked.status, [say(reason, "en") for reason in checked.reasons]) == ("verified", [])
    assert (
        replay_essentials(session.battle.rules, essentials_of(result)).summary
        == session.battle.summary
    )


@each_system
def test_an_edited_winner_does_not_verify(system, tmp_path):
    *_, session = wander(system, 0, tmp_path)
    result = session.result()
    other = "attacker" if result.summary["winner"] != "attacker" else "defender"
    edited = result.model_copy(update={"summary": {**result.summary, "winner": other}})
    assert Verifier().check_file(edited, "battle").status == "differs"


@each_system
@each_battle
def test_opening_the_set_up_again_changes_nothing(system, seed):
    rules = shipped_rules(system)
    setup = rules.read_setup(any_setup(rules, random.Random(seed)))
    draft = SetupDraft(rules, {}, setup.model_dump(mode="json", exclude_none=True))
    assert rules.read_setup(draft.setup()) == setup


@each_system
def test_a_stored_pack_gives_the_same_rules(system):
    pack = shipped_rules(system).pack
    restored = restore_rules(system, json.loads(json.dumps(stored_pack(pack)))).pack
    # The suggested layouts are never stored, and come from today's pack on demand.
    stored, shipped = (one.model_dump(exclude={"layouts"}) for one in (restored, pack))
    assert (stored, fingerprint(restored)) == (shipped, fingerprint(pack))


@each_system
def test_the_look_up_reads_in_both_languages_with_and_without_a_battle(system, tmp_path):
    *_, session = wander(system, 0, tmp_path)
    rules, play = session.battle.rules, session.battle.preparation
    assert set(rules.system.applying(play)) <= {*rules.pack.topics, *rules.pack.tables}
    for lookup in (Lookup(rules), Lookup(rules, play)):
        assert lookup.articles
        assert not [text for text in texts_in(lookup.articles) if UNFILLED_GAP.search(text)]
    assert any(article.applies for article in lookup.articles)


@pytest.mark.parametrize("system", [one for one in SYSTEM_IDS if one != DEFAULT_SYSTEM])
def test_the_example_finishes_by_its_own_answers_and_has_odds_and_a_sheet(system):
    file = read_battle_file(read_document(ROOT / "examples" / f"{system}.yaml"))
    played = play_file(file)
    assert (played.run.battle.summary["winner"], file.warnings(played.run)) == ("attacker", [])
    assert "Ute" in sheet_html(played.run.battle)
    assert odds_of(file)[1]


def test_no_screen_or_shared_module_names_a_system():
    source = ROOT / "src" / "battle_assistant"
    names = "|".join(one.replace("-", "[-_]") for one in SYSTEM_IDS)
    naming = re.compile(rf"""["']({names})["']|(systems|presenters)\.({names})\b""")
    own = {
        source / "systems",
        *(source / "presenters" / one.replace("-", "_") for one in SYSTEM_IDS),
    }
    shared = (path for path in source.rglob("*.py") if own.isdisjoint(path.parents))
    named = {path.name for path in shared if naming.search(path.read_text("utf-8"))}
    # The words that chat codes are compressed with are no branch.
    assert named <= {"dictionary.py", "round_dictionary.py"}
