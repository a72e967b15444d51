"""Each rule of battle day is shown when it applies, and only then."""

import pytest

from battle_assistant.battle.panels import Section
from battle_assistant.battle.ramparts import neighbours
from battle_assistant.text.language import say
from tests.systems.mighty_realms.driver import SIEGES, SYSTEM, Game, text_of

WORKSHOP = {"upgrades": ["workshop"]}


def siege(attacker=WORKSHOP, defender=WORKSHOP, **answers):
    return Game("capital", attacker, defender).play(answers)


def at(game, section):
    part = next(one for one in game.board.trackers[0].parts() if one.section == section)
    return text_of(part.rules())


def deploying(game, step):
    return text_of(game.play(until=f"deployment.{step}").question.context())


@pytest.mark.parametrize("walls", range(1, 17))
def test_the_sections_form_one_ring_whatever_the_number_of_walls(walls):
    counts = {"wall": walls, "gate": 1, "tower": 4}
    sections = [Section(f"{k}{n}", k, n + 1) for k, count in counts.items() for n in range(count)]
    walked = [sections[0]]
    while (following := neighbours(sections, walked[-1])[1]) != walked[0]:
        assert neighbours(sections, following)[0] == walked[-1]
        walked.append(following)
    assert sorted(walked) == sorted(sections)


def test_oil_starts_on_the_two_walls_beside_the_gate():
    sections = list(siege(defender_purchases={"boiling-oil": 2}).sections.values())
    gate = next(one for one in sections if one.kind == "gate")
    assert {one for one in sections if one.oil} == set(neighbours(sections, gate))


@pytest.mark.parametrize("scenario", SIEGES)
def test_wall_fighting_is_in_the_briefing_and_one_tap_from_the_round(scenario):
    game = Game.of(scenario).play()
    assert len(game.board.rules[0].lines) == 3
    for shown in (game.briefing(), text_of(game.board.all_rules())):
        for rule in ("10 models", "halves WS", "rank bonus", "stones", "swapping", "the gate"):
            assert rule in shown
        assert "partial cover" in shown
        assert "must give it up" in shown


def test_a_field_battle_has_its_own_rules_at_hand_and_none_of_a_siege():
    board = Game.of("supply-run").play().board
    assert "Plundering a wagon" in text_of(board.rules)
    assert "section" not in text_of(board.all_rules())


def test_every_turn_shows_what_wins():
    game = Game.of("open-battle").play().rule("rounds", 4).play()
    assert "after round 4 wins" in say(game.go_to(1, "attacker").board.goal, "en")


def test_each_neighbour_that_friends_hold_adds_one():
    game = siege()
    assert "Jan's combat result: 0" in at(game, "wall-1")
    assert "result: +1" in at(game.mark("held.gate", "defender"), "wall-1")
    assert "result: +1" in at(game.mark("held.wall-2", "defender"), "wall-1")
    assert "result: +2" in at(game.mark("held.tower-1", "defender"), "wall-1")
    shown = at(game.mark("held.gate", "attacker"), "wall-1")
    assert "result: +1" in shown
    assert "Ute may join in from Gate" in shown


def test_a_breach_ends_the_halving_and_forces_the_loser_back():
    game = siege(attacker_purchases={"ram": 1})
    whole = at(game, "wall-1")
    broken = at(game.mark("breached.wall-1"), "wall-1")
    assert ["halve" in whole, "fall back" in whole, "on 6," in whole] == [True, False, True]
    assert ["halve" in broken, "fall back" in broken, "Ram" in broken] == [False, True, False]
    assert "on 5+, in the combat" in at(game, "gate")
    assert "Ram" not in at(game, "tower-1")


def test_a_section_tells_only_what_stands_on_it():
    game = siege(
        defender={**WORKSHOP, "war_machines": {"cannon": 1}},
        defender_purchases={"boiling-oil": 1, "reinforced-gate": 1},
        machine_sections={"cannon.1": "tower-2"},
    )
    places = ("wall-1", "gate", "tower-2", "wall-5")
    for thing, place in zip(("Boiling oil", "Reinforced gate", "Cannon"), places, strict=False):
        assert [one for one in places if thing in at(game, one)] == [place]
    assert "Cannon" not in at(game.mark("held.tower-2", "attacker"), "tower-2")


@pytest.mark.parametrize(
    ("faction", "upgrade", "name", "places"),
    [
        ("wood-elves", "thorn-walls", "Thorn Walls", ["wall-1"]),
        ("bretonnia", "grail-cathedral", "Grail Cathedral", ["wall-1", "tower-1"]),
        ("dwarfs", "temple", "Temple", []),
    ],
)
def test_an_upgrade_is_told_where_it_acts(faction, upgrade, name, places):
    game = siege(defender={"faction": faction, "upgrades": [upgrade]})
    assert [one for one in ("wall-1", "gate", "tower-1") if name in at(game, one)] == places


def test_oil_and_the_wizard_tower_come_up_when_they_act():
    defender = {"upgrades": ["workshop", "mages-guild"]}
    game = siege(defender=defender, defender_purchases={"boiling-oil": 1, "wizard-tower": 1})
    first, second = (
        text_of(game.go_to(2, side).board.reminders) for side in ("attacker", "defender")
    )
    assert ["wizard" in first, "oil" in first] == [True, False]
    assert ["wizard" in second, "oil" in second] == [False, True]


def test_free_troops_come_up_as_the_defender_deploys():
    game = Game("capital", defender={"faction": "skaven", "upgrades": ["rat-ogre-pens"]})
    assert "Rat Ogre" not in deploying(game, 1)
    shown = deploying(game, 2)
    assert "4 Rat Ogres" in shown
    assert "500" in shown


def test_further_spells_come_up_before_the_first_turn():
    game = Game.of("supply-run", {"artefact": "liber-fanatica"}, {"upgrades": ["mages-guild"]})
    assert "spell" not in deploying(game, 1)
    shown = deploying(game, 2)
    assert "Ute, Liber Fanatica" in shown
    assert "Jan, Mages' Guild" in shown


@pytest.mark.parametrize(
    ("method", "told"), [("sixes-hit", "Only a 6 hits"), ("every-die", "every die has its effect")]
)
def test_the_sheet_has_the_artillery_by_the_group_s_ruling(method, told):
    game = Game(
        "city",
        {**WORKSHOP, "war_machines": {"bolt-thrower": 1}},
        {"war_machines": {"cannon": 2, "bolt-thrower": 1}},
        rulings={"attacker_artillery": method},
    ).play({"attacker_purchases": {"miners": 1}}, until="briefing")
    paper = game.paper()
    assert "Dice: 2 for Cannon 1, 2 for Cannon 2." in paper
    assert "2 for Bolt thrower, 2 for Miners." in paper
    assert told in paper
    assert "shoot twice" in paper


def test_only_a_field_battle_s_result_box_asks_for_a_complete_victory():
    for scenario, asked in (("patrol", True), ("city-siege", False)):
        blanks = text_of(SYSTEM.blanks(Game.of(scenario).play().preparation))
        assert ("Complete victory" in blanks) is asked
