"""The GM sees whatever changed after dice or secrets were seen, by file and by chat alike."""

import pytest

import battle_assistant
from battle_assistant.rulebooks import shipped_rules
from battle_assistant.text.language import say
from tests.battles import go_on, setup_of
from tests.exchange.table import chatted, checked, exported, finish, start

RULES = shipped_rules("mighty-realms")
BOUGHT = {"attacker_purchases": {"ram": 1}, "defender_purchases": {"boiling-oil": 1}}


def siege(cannons=1, **attacker):
    setup = setup_of("city")
    setup["attacker"] |= {"war_machines": {"cannon": cannons}, **attacker}
    return setup


def remarks(session, **answers):
    finish(session, answers)
    by_file, by_chat = (checked(None, text) for text in (exported(session), chatted(session)))
    assert (by_file.status, by_chat.status) == ("verified", "verified")
    for language in ("de", "en"):
        told = [say(remark, language) for remark in by_file.remarks]
        assert told == [say(remark, language) for remark in by_chat.remarks]
    return told


def faces(session, key):
    return " ".join(map(str, session.battle.state.answer(key)))


def test_a_battle_played_straight_has_no_remark(home):
    assert remarks(start(home, RULES, siege()), **BOUGHT) == []


def test_the_apps_dice_replaced_by_way_of_the_set_up(home):
    session = go_on(start(home, RULES, siege()), "attacker_fire")
    session.roll("attacker_fire")
    rolled = faces(session, "attacker_fire")
    session.change_setup(siege(2))
    session.answer("attacker_fire", [6, 6, 6, 6])
    told = remarks(session)
    assert (
        f"“Ute's artillery fires”: the app's dice {rolled} were replaced by own dice 6 6 6 6."
    ) in told
    assert any(remark.endswith("were seen: Ute: Cannon from 1 to 2.") for remark in told)


def test_dice_that_a_set_up_does_away_with(home):
    session = go_on(start(home, RULES, siege()), attacker_fire=[1, 2])
    session.change_setup(siege(0))
    assert "“Ute's artillery fires”: own dice 1 2 no longer count." in remarks(session)


def test_the_apps_dice_replaced_by_way_of_an_undo(home):
    session = start(home, RULES, siege())
    session.roll("winds")
    rolled = faces(session, "winds")
    session.undo()
    other = int(rolled) % 4 + 1
    assert remarks(session, winds=[other]) == [
        "1 undo of a roll",
        f"“Winds of magic”: the app's dice {rolled} were replaced by own dice {other}.",
    ]


@pytest.mark.parametrize("route", ["correction", "undo", "set-up"])
def test_purchases_changed_after_the_reveal_come_with_both_lists(home, route):
    session = go_on(start(home, RULES, siege()), "relief_force", **BOUGHT)
    if route == "correction":
        session.answer("attacker_purchases", {"shields": 1})
    elif route == "set-up":
        session.change_setup(siege(points=100))
    while route == "undo" and session.battle.question.key != "attacker_purchases":
        session.undo()
    told = remarks(session, **BOUGHT | {"attacker_purchases": {"shields": 1}})
    (changed,) = [remark for remark in told if "after the reveal" in remark]
    assert changed == "“Ute's siege shop” changed after the reveal: first 1 ram, then 1 shield."


def test_a_hidden_list_that_was_opened_again_is_named_but_not_told(home):
    session = go_on(start(home, RULES, siege()), "defender_purchases", **BOUGHT)
    session.undo()
    assert remarks(session, attacker_purchases={"shields": 1}) == [
        "“Ute's siege shop” was hidden, and opened again by an undo."
    ]


def test_orders_changed_after_the_reveal(home):
    setup = {"attacker": {"player": "Ari"}, "defender": {"player": "Bo"}, "secret_orders": True}
    session = go_on(start(home, shipped_rules("army-orders"), setup), "briefing")
    session.answer("attacker_orders", {"order": "a"})
    (told,) = remarks(session)
    assert told.startswith("“Ari's orders” changed after the reveal: first Order: ")


def test_a_target_changed_after_its_save_was_seen(home):
    hit = {"attacker_fire": [6, 1], "attacker_effects": [4], "attacker_target.1": "gate"}
    saved = {"defender_purchases": {"reinforced-gate": 1}, "save.1": [6]}
    session = go_on(start(home, RULES, siege()), **hit, **saved)
    session.answer("attacker_target.1", "wall-1")
    told = " ".join(remarks(session))
    assert "changed after dice were seen: first Gate, then Wall 1." in told
    assert "“Save for Gate”: own dice 6 no longer count." in told


def test_a_slip_that_was_mended_before_anything_was_seen_is_no_remark(home):
    session = start(home, RULES, siege())
    session.change_setup(siege(2))
    go_on(session, "briefing")
    session.answer("relief_force", "own")
    assert remarks(session) == []


def test_dice_that_only_follow_their_player_were_not_replaced(home):
    setup = setup_of()
    session = go_on(start(home, RULES, setup), scenario=[3, 4], first_turn=[5, 2])
    session.change_setup(setup | {"attacker": setup["defender"], "defender": setup["attacker"]})
    attacker, defender = remarks(session)
    assert "Attacker: Player from Ute to Jan" in attacker
    assert "Defender: Player from Jan to Ute" in defender


def test_an_upgrade_and_an_ally_that_were_added_late(home):
    session = go_on(start(home, RULES, siege()), "briefing")
    ally = {"player": "Ole", "faction": "beastmen", "points": 500}
    session.change_setup(siege(upgrades=["workshop", "temple"], ally=ally))
    told = [remark.partition("seen: ")[2] for remark in remarks(session)]
    assert told == ["Ute: now with Temple.", "Ole joined in."]


def test_a_roll_of_the_rounds_and_a_ruling_on_one(home):
    session = go_on(start(home, RULES, setup_of()), scenario=[3, 4], weather=[1, 1], winds=[3])
    session.act("sight.1")
    session.answer("sight.1", [1])
    session.answer("sight.1", [6])
    session.rule("sight.1", 20, "misread")
    assert remarks(session) == [
        "1 corrected roll",
        "“Sight in inches, round 1”: own dice 1 were replaced by own dice 6.",
        "Table ruling on “Sight in inches, round 1”: 20 (misread). The rules gave: 16.",
    ]


def test_dice_that_auto_made_up_are_named_and_the_files_own_are_not(tmp_path):
    file = tmp_path / "battle.json"
    file.write_text(str(setup_of() | {"answers": {"scenario": [3, 4]}}).replace("'", '"'))
    outcome = battle_assistant.play(file, auto=True, seed=1, out=tmp_path)
    (result,) = battle_assistant.verify(outcome.result_file)
    (made_up,) = [remark for remark in result["remarks"] if "made up afterwards" in remark]
    assert "Weather" in made_up
    assert "Scenario" not in made_up


def test_a_hit_on_a_section_is_not_the_changed_target_of_a_hit_on_a_machine(home):
    setup = siege()
    setup["defender"] |= {"war_machines": {"cannon": 1}}
    hit = {"attacker_fire": [6, 1], "attacker_effects": [4], "attacker_target.1": "wall-6"}
    hurt = {"occupants.wall-6": 1, "occupants.wall-6.hits": [1]}
    session = go_on(start(home, RULES, setup), defender_fire=[1, 1], **hit, **hurt)
    session.answer("attacker_effects", [1])
    assert not any("Which one?" in remark for remark in remarks(session))


@pytest.mark.parametrize(
    ("rolls", "told"),
    [
        ([[1, 2]], "Der Wurf 1 2 (eigene Würfel) zählt nicht mehr."),
        ([[1, 2], [3, 4]], "Die Würfe 1 2 (eigene Würfel), 3 4 (eigene Würfel) zählen nicht mehr."),
    ],
)
def test_the_german_counts_rolls_and_not_dice(home, rolls, told):
    session = go_on(start(home, RULES, siege()), "attacker_fire")
    for roll in rolls:
        session.answer("attacker_fire", roll)
    session.change_setup(siege(0))
    result = checked(None, exported(finish(session, {})))
    *_, setup, dice = (say(remark, "de") for remark in result.remarks)
    assert setup.endswith("Ute: Kanone: erst 1, dann 0.")
    assert dice.endswith(told)
