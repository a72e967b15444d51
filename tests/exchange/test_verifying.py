import json
import random

import pytest

from battle_assistant.battle.events import ENDING
from battle_assistant.battle.rolls import Roll
from battle_assistant.exchange.chat.codes import chat_code
from battle_assistant.exchange.checking import files_to_check, kind_of
from battle_assistant.exchange.gm_files.battle_files import read_battle_file
from battle_assistant.exchange.round_report.formats import FORMATS
from battle_assistant.exchange.round_report.report import make_report
from battle_assistant.files.documents import read_document
from battle_assistant.files.folders import shipped
from battle_assistant.session.unattended import play_file
from battle_assistant.wording import Refusal
from tests.battles import go_on
from tests.exchange.table import (
    EXAMPLE,
    OPEN_BATTLE,
    TAKEN,
    campaign_of,
    chatted,
    checked,
    edited,
    exported,
    fight,
    finish,
    inbox_of,
    start,
    told,
)

BATTLE_FILES = [
    path
    for path in files_to_check([shipped("examples")])
    if path.suffix == ".yaml" and kind_of(read_document(path)) == "battle"
]
FORFEIT = {"ending": "defender-absent"}
RICHER = EXAMPLE + "house_tables: {forfeit_payout: 999}\n"


def both_routes(campaign, session):
    return [checked(campaign, exported(session)), checked(campaign, chatted(session))]


def test_a_file_and_its_chat_code_verify_under_one_check_code(home):
    campaign = campaign_of()
    by_file, by_chat = both_routes(campaign, fight(home, campaign, 0, {}))
    assert (by_file.status, by_chat.status) == ("verified", "verified")
    assert by_file.essentials.check_code == by_chat.essentials.check_code


def _step(result, key):
    return next(step for step in result["log"] if step["move"].get("key") == key)


def _entry(entries, key):
    return next(entry for entry in entries if entry["key"] == key)


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (
            lambda r: r["summary"].update(winner="defender"),
            "says “Björn wins”, but its own dice and entries give “Mia wins”",
        ),
        (
            lambda r: r["summary"]["resource_points"].update(attacker=500),
            "Mia's resource points: the result says 500",
        ),
        (
            lambda r: r["summary"].pop("territory"),
            "Territory: the result says nothing, but playing it again gives conquered",
        ),
        (lambda r: r["setup"]["attacker"].update(points=500), "Mia – Points: the result says 500"),
        (
            lambda r: r["rulings"].update(undecided="defender-wins"),
            "no winner is named: the result says Defender wins",
        ),
        (
            lambda r: _entry(r["rolls"], "scenario").update(faces=[6, 1]),
            "Scenario: the result says 6 1, but playing it again gives 3 4",
        ),
        (
            lambda r: _entry(r["answers"], "scenario").update(source="app"),
            "Scenario: it is not listed as its steps show",
        ),
        (lambda r: r["undos"].clear(), "list of undone steps"),
        (lambda r: r["corrections"].clear(), "list of corrections"),
        (lambda r: r["table_rulings"].clear(), "list of table rulings"),
        (lambda r: _step(r, "scenario")["move"].update(value=[1, 2]), "Step 2 – Scenario"),
        (lambda r: _step(r, "scenario")["move"].update(value=[7, 0]), "no face"),
        (lambda r: _step(r, "scenario")["events"][1].update(value="ambush"), "says Ambush"),
        (lambda r: r["log"].pop(), "has not ended"),
        (lambda r: r["log"].clear(), "has not ended"),
        (lambda r: r["pack"].update(forfeit_payout=999), "The tables in the file are not"),
    ],
)
def test_no_field_of_a_file_is_taken_on_trust(home, change, named):
    campaign = campaign_of()
    session = start(home, campaign.rules, campaign.setup_for(campaign.pairings[1].stated))
    go_on(session, **TAKEN, weather=[2, 2])
    session.undo()
    session.answer("weather", [1, 2])
    session.rule("rounds", 5, "The club closes")
    text = exported(finish(session, TAKEN))
    assert checked(campaign, text).status == "verified"
    result = checked(campaign, edited(text, change))
    assert (result.status, result.recomputed) == ("differs", False)
    assert named in told(result.reasons)


def test_other_tables_are_named_and_the_gms_own_decide(home):
    for result in both_routes(campaign_of(), fight(home, campaign_of(RICHER), answers=FORFEIT)):
        assert (result.status, result.recomputed) == ("other-rules", False)
        assert "when the defender finds no date" in told(result.reasons)


def test_other_tables_cannot_hide_behind_the_gms_fingerprint(home):
    campaign = campaign_of()
    honest = json.loads(exported(fight(home, campaign, answers=FORFEIT)))
    text = exported(fight(home, campaign_of(RICHER), answers=FORFEIT))
    result = checked(campaign, edited(text, lambda r: r.update(rules=honest["rules"])))
    assert result.status == "differs"
    assert "says 999, but playing it again gives 150" in told(result.reasons)


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        (
            {"rulings": {"undecided": "defender-wins"}},
            "no winner is named: the result has Defender wins",
        ),
        (
            {"attacker": {"points": 1100}},
            "Mia – Points: the result has 1100, the campaign file has 1000",
        ),
        (
            {"attacker": {"upgrades": ["academy", "temple"]}},
            "Mia – Upgrades: the result has Academy, Temple",
        ),
        ({"attacker": {"artefact": "griffon-blade"}}, "Mia – Artefact: the result has Griffon"),
        (
            {"attacker": {"wizard_tower": True}},
            "Mia – The realm owns a wizard tower: the result has yes",
        ),
        (
            {"defender": {"ally": {"player": "Jan", "faction": "dwarfs", "points": 500}}},
            "Björn – Ally: the result has Jan",
        ),
        ({"territory": {"type": "hills"}}, "Territory: the result has Hills"),
        ({"attacker": {"player": "Miah"}}, "Did you mean “Mia”?"),
        ({"attacker": {"player": "Jan"}}, "no such pairing"),
        ({"round": 2}, "round 2, not to round 3"),
        ({"campaign": "Ostmark"}, "Ostmark"),
    ],
)
def test_what_is_not_as_in_the_campaign_file_is_named(home, changes, named):
    campaign = campaign_of()
    for result in both_routes(campaign, fight(home, campaign, **changes)):
        assert result.status == "other-rules"
        assert named in told(result.reasons)


def test_spelling_an_unnamed_territory_and_what_the_gm_left_open_are_no_differences(home):
    campaign = campaign_of()
    attacker = {"player": "BJOERN", "points": 750}
    changes = {"attacker": attacker, "defender": {"points": 900}, "territory": {"name": ""}}
    assert checked(campaign, exported(fight(home, campaign, 2, **changes))).status == "verified"


def test_another_rules_revision_is_no_accusation(home):
    text = edited(exported(fight(home, campaign_of())), lambda r: r["rules"].update(revision=99))
    result = checked(None, text)
    assert result.status == "cannot-recheck"
    assert "nobody's fault" in told(result.reasons)


def test_undone_rolls_corrected_dice_and_table_rulings_are_listed(home):
    campaign = campaign_of()
    session = start(home, campaign.rules, campaign.setup_for(campaign.pairings[1].stated))
    session.answer("scenario", [1, 2])
    session.undo()
    finish(session, {**TAKEN, "weather": [2, 2]})
    session.answer("weather", [1, 2])
    session.rule("winner", "defender", "We misread the range")
    by_file, by_chat = both_routes(campaign, finish(session, {}))
    for result in (by_file, by_chat):
        assert (result.status, result.essentials.summary["winner"]) == ("verified", "defender")
        for words in ("1 undo of a roll", "1 corrected roll", "Björn (We misread the range)"):
            assert words in told(result.remarks)
    assert "“Scenario”: own dice 1 2 were replaced by own dice 3 4." in told(by_file.remarks)
    assert "“Weather”: own dice 2 2 were replaced by own dice 1 2." in told(by_file.remarks)


def test_the_gm_learns_of_an_odd_set_up_that_the_players_confirmed(home):
    session = fight(home, campaign_of(), attacker={"points": 2600})
    assert "has 2600 points" in told(checked(None, exported(session)).remarks)


def test_a_battle_given_up_before_its_first_turn_verifies_by_both_routes(home):
    campaign = campaign_of()
    session = start(home, campaign.rules, campaign.setup_for(campaign.pairings[1].stated))
    session.answer("scenario", OPEN_BATTLE)
    session.act(ENDING)
    finish(session, {"ending": "defender-conceded"})
    assert [one.status for one in both_routes(campaign, session)] == ["verified"] * 2


@pytest.mark.parametrize("path", BATTLE_FILES, ids=lambda path: path.stem)
def test_every_example_verifies_by_both_routes_and_is_reported(path):
    result = play_file(read_battle_file(read_document(path)), auto=True, seed=1).result
    report = make_report(inbox := inbox_of(None, result.to_json(), chat_code(result)))
    assert [one.status for one in inbox.results] == ["verified"] * 2
    assert (len(report.battles), report.problems) == (1, [])
    for form in FORMATS.values():
        assert inbox.results[0].essentials.check_code in form.render(report)


@pytest.mark.parametrize("path", BATTLE_FILES, ids=lambda path: path.stem)
def test_every_examples_set_up_serves_as_a_campaigns_pairing(home, path):
    file = read_battle_file(read_document(path))
    pairing = {key: value for key, value in file.setup.items() if key not in ("campaign", "round")}
    players = list(file.rules.read_setup(file.setup).players().values())
    content = {"name": "X", "system": file.rules.system.id, "players": players}
    campaign = campaign_of(json.dumps({**content, "pairings": [pairing]}))
    for result in both_routes(campaign, fight(home, campaign, 0, {})):
        assert result.status == "verified", told(result.reasons)


def _wander(session, chance):
    """One tap of a player who tries everything."""
    battle = session.battle
    board, question = battle.board, battle.question
    if session.can_undo and chance.random() < 0.1:
        session.undo()
    elif isinstance(question, Roll):
        session.roll(question.key)
    elif question:
        options = [one.id for one in getattr(question, "options", ()) if not one.locked]
        is_choice = options and isinstance(question.fallback(), str)
        session.answer(question.key, chance.choice(options) if is_choice else question.fallback())
    elif board:
        calls = [action.call for action in (*board.due, *board.on_demand)]
        fields = [board.turn, *(field for group in board.trackers for field in group.fields)]
        if calls and chance.random() < 0.5:
            session.act(chance.choice(calls))
        elif field := chance.choice(fields):
            options = [option.id for option in getattr(field, "options", ())]
            session.mark(field.key, chance.choice(options or [1, 2, 7, True]))


@pytest.mark.parametrize("path", BATTLE_FILES, ids=lambda path: path.stem)
@pytest.mark.parametrize("seed", range(3))
def test_whatever_the_app_allows_verifies_by_both_routes(home, path, seed):
    file, chance, refused = read_battle_file(read_document(path)), random.Random(seed), 0
    session = start(home, file.rules, file.setup)
    for _ in range(70):
        try:
            _wander(session, chance)
        except Refusal:
            refused += 1
    assert refused < 70
    for result in both_routes(None, finish(session, {})):
        assert result.status == "verified", told(result.reasons)


def _places(node):
    children = node.items() if isinstance(node, dict) else enumerate(node)
    for key, child in children:
        yield node, key
        if isinstance(child, dict | list) and key != "pack":
            yield from _places(child)


def test_no_edit_of_a_file_stops_the_report(home):
    campaign, chance = campaign_of(), random.Random(5)
    text = exported(fight(home, campaign, 0, {}))
    odd = [None, True, -1, 10**15, 1.5, "", "x", "\ud800", [], [[]], {}, {"units": [{}]}, {"a": 1}]

    def spoil(result):
        node, key = chance.choice(list(_places(result)))
        node[key] = chance.choice(odd)

    inbox = inbox_of(campaign, *(edited(text, spoil) for _ in range(60)))
    assert len(inbox.results) + len(inbox.unreadable) == 60
    original = json.loads(text)["summary"]
    assert all(one.essentials.summary == original for one in inbox.results if one.recomputed)
    assert all(form.render(make_report(inbox)) for form in FORMATS.values())
