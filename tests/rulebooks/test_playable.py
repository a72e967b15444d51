"""House tables that are accepted can be played, saved, resumed, shown and verified."""

import json
import os
import random
from collections import defaultdict

import pytest

from battle_assistant.battle.play import Asked
from battle_assistant.exchange.chat.codes import chat_message
from battle_assistant.exchange.checking import rules_panels
from battle_assistant.exchange.gm_files.battle_files import read_battle_file
from battle_assistant.exchange.round_report.inbox import Inbox
from battle_assistant.exchange.verification.verifying import Verifier
from battle_assistant.files.documents import Document
from battle_assistant.files.errors import FileFault
from battle_assistant.rulebooks import current_rules, shipped_rules
from battle_assistant.rulebooks.house import playable
from battle_assistant.session.open_battle import OpenBattle
from battle_assistant.session.unattended import odds_of
from battle_assistant.storage.shelf import Shelf
from battle_assistant.systems import SYSTEM_IDS
from battle_assistant.systems.mighty_realms.pack.asked_ids import is_taken
from battle_assistant.text.language import say
from battle_assistant.text.lookup import Lookup
from battle_assistant.text.plain import panels_text
from battle_assistant.text.sheet import sheet_html
from tests import battles
from tests.battles import setup_of
from tests.cli.commands import FIELD, run, written
from tests.rulebooks.tinkering import any_house_tables
from tests.wandering import any_setup, everything_shown, go_on, texts_in, undeclared_outcomes

# HOUSE_TABLES=1000 pytest tests/rulebooks/test_playable.py searches further.
TRIES = int(os.environ.get("HOUSE_TABLES", "12"))
MOST_TAPS = 600


def laid(home, changes):
    (home / "house-tables").mkdir(parents=True, exist_ok=True)
    (home / "house-tables" / "ours.json").write_text(json.dumps(changes, indent=1))
    return playable(current_rules(changes.get("system", "mighty-realms")))


def setup_touching(rules, changes, chance):
    """Of some random set-ups, the one that names most of what has changed."""
    changed = json.dumps(changes)
    sieges = ["city", "capital", "fortress"] * any(
        map(changes.get, ("siege", "equipment", "machines"))
    )
    words = [*sieges * 5, *set(changed.split('"')[1::2])]
    setups = [any_setup(rules, chance) for _ in range(8)]
    return max(setups, key=lambda one: sum(f'"{word}"' in json.dumps(one) for word in words))


def assert_each_key_is_asked_once(battle):
    state, asked = battle.state, defaultdict(list)
    for call in dict.fromkeys(["preparation", *(e.procedure for e in state.answers.values())]):
        for entry in battle.look_back(call).trail:
            asked[isinstance(entry, Asked), entry.question.key].append(say(entry.question.label))
    assert not {key: labels for key, labels in asked.items() if len(set(labels)) > 1}


def play_through(home, rules, setup, chance):
    session = OpenBattle.start(Shelf(home), rules, setup, "seed")
    for _ in range(MOST_TAPS):
        everything_shown(session.battle)
        if session.battle.summary is not None:
            break
        go_on(session, chance)
    battle, result = session.battle, session.result()
    assert_each_key_is_asked_once(battle)
    assert undeclared_outcomes(battle) == []
    assert OpenBattle.resume(session.save.path).battle.summary == battle.summary
    inbox = Inbox(Verifier())
    inbox.add_content("result", result.to_json().encode())
    inbox.add_content("chat", chat_message(battle, session.history, result).encode())
    told = [(one.status, *map(say, one.reasons)) for one in inbox.results]
    assert told == [("verified",)] * 2, [say(fault.reason) for fault in inbox.unreadable]
    assert sheet_html(result.replayed())
    for lookup in (Lookup(rules), Lookup(rules, battle.preparation)):
        assert list(texts_in(lookup.articles))
    file = read_battle_file(Document("battle", {"system": rules.system.id, **setup}))
    assert panels_text([*odds_of(file)[1], *rules_panels(rules)])


@pytest.mark.parametrize("system", SYSTEM_IDS)
@pytest.mark.parametrize("seed", range(TRIES))
def test_any_house_tables_are_refused_or_can_be_played(home, system, seed):
    chance = random.Random(f"{system}/{seed}")
    changes = any_house_tables(system, chance)
    try:
        rules = laid(home, changes)
    except FileFault as fault:
        rules, line = None, fault.line
    if rules:
        play_through(home, rules, setup_touching(rules, changes, chance), chance)
    else:
        assert line


ANY_ROW = {"name": "Ours", "dice": "D6", "rows": {"any": {"roll": "1-6", "name": "Any"}}}
ROLLED = {"name": "Ours", "pieces": [{"name": "ford", "dice": "D3"}]}
NO_VILLAGE = {
    "scenarios": {"village": "remove"},
    "territories": {"village": {"scenario": "patrol"}},
}


def after_every_wind(table):
    rows = {key: {"then": table} for key in ("flux", "light", "calm", "dark", "vortex")}
    return {"tables": {table: ANY_ROW, "winds": {"rows": rows}}}


def with_vortex(changes):
    changes["tables"]["winds"]["rows"]["calm"]["vortex"] = True
    return changes


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("changes", "territory"),
    [
        (NO_VILLAGE, {"type": "village"}),
        ({"scenarios": {"village": "remove"}, "territories": {"village": "remove"}}, "plains"),
        (with_vortex(after_every_wind("vortex")), "plains"),
        (after_every_wind("st.-elmo"), "city"),
        ({"territories": {"river": ROLLED}}, {"type": "river", "river": True}),
    ],
)
def test_sensible_house_tables_work(home, changes, territory, seed):
    setup = {**setup_of(), "territory": territory}
    play_through(home, laid(home, changes), setup, random.Random(seed))


def test_a_table_called_vortex_keeps_its_key_and_the_vortex_takes_another(home):
    rules = laid(home, after_every_wind("vortex"))
    session = OpenBattle.start(Shelf(home), rules, setup_of(), "seed")
    answers = {"winds": [6], "vortex": [2], "vortex.place": [3, 8]}
    state = battles.go_on(session, **answers).battle.state
    assert (state.outcome("vortex"), state.outcome("vortex.place")) == ("any", '→ 8"')


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("siege:\n  walls: 0", 2, "0 is not between 1 and 16"),
        ("machines:\n  mk.2: {name: Mk. 2}", 2, "dot"),
        ("territories:\n  capital: remove", 2, "rely on “capital”"),
        (f"territories:\n  night: {json.dumps(ROLLED)}", 2, "question called “night”"),
        ("upgrades:\n  claim: {name: Claim, reward: {dice: D6, times: 5}}", 2, "called “claim”"),
        (json.dumps(after_every_wind("First-Turn"), indent=1), 3, "called “first-turn”"),
        ("system: heider\nfeatures:\n  hill: remove", 3, "rely on “hill”"),
        ("system: heider\nfates:\n  stays: remove", 3, "rely on “stays”"),
        ("system: tournament\nterrain:\n  pass: {name: Pass, count: 1}", 3, "meaning of its own"),
    ],
)
def test_check_refuses_what_a_battle_would_fail_on(tmp_path, text, line, cause):
    result = run("check", written(tmp_path, text, "ours.yaml"))
    assert result.exit_code == 1
    assert f"ours.yaml, line {line}: " in result.stderr
    assert cause in result.stderr


def test_a_battle_that_was_fought_by_tables_now_refused_opens_and_verifies(home, tmp_path):
    written(home / "house-tables", "siege: {walls: 0}", "ours.yaml")
    assert "not between" in run("play", written(tmp_path, FIELD)).stderr
    play = OpenBattle.start(Shelf(home), current_rules("mighty-realms"), setup_of(), "seed")
    session = battles.finish(battles.go_on(play))
    assert OpenBattle.resume(session.save.path).battle.summary == session.battle.summary
    assert Verifier().check_file(session.result(), "result").status == "verified"


def test_a_removed_default_is_asked_for(home, tmp_path):
    written(home / "house-tables", "system: hex-campaign\nsites: {open: remove}", "ours.yaml")
    sides = "attacker: {player: Ute, points: 500}\ndefender: {player: Jan, points: 500}"
    result = run("play", written(tmp_path, f"system: hex-campaign\n{sides}"), "--auto")
    assert "site: “open” is not known here" in result.stderr


@pytest.mark.parametrize("system", SYSTEM_IDS)
def test_the_shipped_tables_pass_the_same_check(system):
    shipped_rules(system).pack.check_playable()


@pytest.mark.parametrize("seed", range(12))
def test_house_ids_are_kept_off_every_key_that_the_procedures_use(home, seed):
    chance, rules = random.Random(seed), shipped_rules("mighty-realms")
    setup = setup_touching(rules, {"siege": seed % 2}, chance)
    session = OpenBattle.start(Shelf(home), rules, setup, "seed")
    while session.battle.summary is None:
        go_on(session, chance)
    keys = {*session.battle.state.answers, *session.battle.state.outcomes}
    assert {key for key in keys if not is_taken(key)} <= {"night", "ruins", "butchery"}
