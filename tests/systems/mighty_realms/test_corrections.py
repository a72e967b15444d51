"""An answer belongs to what it answered: this machine, this player, this scenario."""

import pytest

from battle_assistant.text.language import say
from tests.systems.mighty_realms.driver import OLE, SCENARIO_DICE, Game, setup_of, text_of

CANNONS = {"war_machines": {"cannon": 3}}
WORKSHOP = {"upgrades": ["workshop"]}
THREE_BREACHES = {
    "attacker_fire": [6, 1, 6, 1, 6, 1],
    "attacker_effects": [4, 4, 5],
    "attacker_target.1": "wall-2",
    "attacker_target.2": "wall-1",
    "attacker_target.3": "wall-6",
}
UTE = {"player": "Ute", "faction": "beastmen"}
JAN = {"player": "Jan", "faction": "dwarfs"}


def labels(game):
    return [say(field.label, "en") for field in game.board.all_trackers()]


def test_each_cannon_keeps_its_own_target_when_an_earlier_hit_drops_out():
    game = Game("city", CANNONS).play(THREE_BREACHES)
    game.correct("attacker_fire", [5, 1, 6, 1, 6, 1])
    assert (game.key, game.breached) == ("volleys", {"wall-1", "wall-6"})


def test_only_the_cannon_that_gains_a_hit_is_asked_for_its_target():
    two = {"attacker_fire": [5, 1, 6, 1, 6, 1], "attacker_effects": [4, 5]}
    targets = {"attacker_target.1": "wall-1", "attacker_target.2": "wall-6"}
    game = Game("city", CANNONS).play(two | targets)
    game.correct("attacker_fire", [6, 1, 6, 1, 6, 1]).answer([4, 4, 5])
    assert say(game.question.label, "en").startswith("Cannon 1:")
    assert game.answer("gate").breached == {"gate", "wall-1", "wall-6"}


def test_a_save_stays_with_the_hit_that_it_was_thrown_against():
    game = Game("city", CANNONS, WORKSHOP)
    targets = {"attacker_target.1": "gate", "attacker_target.2": "gate"}
    saves = {"save.1": [6], "save.2": [1], "defender_purchases": {"reinforced-gate": 1}}
    game.play(THREE_BREACHES | targets | saves)
    game.correct("attacker_fire", [5, 1, 6, 1, 6, 1])
    assert game.breached == {"gate", "wall-6"}


def test_a_machine_does_not_fire_with_the_dice_of_the_one_that_was_destroyed_in_its_place():
    hit = {"defender_fire": [6, 1], "defender_target.1": "cannon.1"}
    game = Game("city", CANNONS, {"war_machines": {"cannon": 1}}).play(hit)
    assert game.correct("defender_target.1", "cannon.3").key == "attacker_fire"


def test_another_scenario_clears_the_ticks_and_shows_its_own_steps():
    game = Game.of("patrol").play().go_to(2, "attacker").mark("attacker_through")
    game.correct("scenario", SCENARIO_DICE["rocky-road"])
    assert not any(offer.open_offer for offer in game.battle.offers)
    game.asked.clear()
    assert game.play().asked == ["briefing", "terrain", "deployment.1"]
    assert game.battle.state.marks == {"turn": 2}
    assert game.standing == "As it stands: Jan wins"


def test_a_tick_does_not_pass_between_scenarios_that_word_it_alike():
    game = Game.of("ambush").play().mark("attacker_through")
    game.rule("scenario", "rocky-road").play()
    assert game.battle.state.marks == {}


def test_a_reroll_belongs_to_the_scenario_that_it_replaced():
    game = Game.of("patrol").correct("scenario_reroll", SCENARIO_DICE["ambush"])
    assert game.correct("scenario", SCENARIO_DICE["invasion"]).outcome("scenario") == "invasion"


@pytest.mark.parametrize("swapped", [(JAN, UTE), ({"player": "Jan"}, {"player": "Ute"})])
def test_a_roll_off_stays_with_its_players_when_they_change_sides(swapped):
    game = Game().play({"first_turn": [3, 3, 5, 2]}).mark("objective", "attacker")
    game.move("set-up", value=setup_of("plains", *swapped)).play()
    assert game.battle.state.answer("first_turn") == [3, 3, 2, 5]
    assert say(game.board.title, "en").endswith("Ute's turn")
    assert game.standing == "As it stands: Ute wins"


def test_a_renamed_player_keeps_everything():
    game = Game("city", WORKSHOP).play({"attacker_purchases": {"ram": 1}})
    answers = game.mark("attacker_in_yard", 4).battle.state.answers.keys()
    game.move("set-up", value=setup_of("city", WORKSHOP | {"player": "Uta"}))
    assert (game.battle.state.answers.keys(), game.question) == (answers, None)
    assert "Uta in the courtyard" in labels(game)
    assert game.standing == "As it stands: Uta wins"


def test_another_player_gets_neither_the_purchases_nor_the_dice():
    game = Game("city", WORKSHOP).play({"attacker_purchases": {"ram": 1}})
    game.move("set-up", value=setup_of("city", WORKSHOP | OLE | {"points": 2000}))
    assert game.key == "attacker_purchases"


def relieved_in_round_three():
    game = Game("city").play({"relief_force": "own"})
    game.go_to(2, "defender").act("relief.2", [1, 2])
    return game.go_to(3, "defender").act("relief.3", [5, 5], [1])


def test_a_relief_force_that_came_earlier_after_all_arrives_once():
    game = relieved_in_round_three().correct("relief.2", [6, 6])
    assert game.key == "relief.2.edge"
    game.answer([6])
    assert [game.outcome("relief.2"), game.outcome("relief.3")] == [True, None]
    assert say(game.board.title, "en").startswith("Round 3")
    assert game.due == []


def test_a_relief_force_that_had_not_come_after_all_is_rolled_for_again():
    game = relieved_in_round_three().correct("relief.3", [1, 1])
    assert game.go_to(4, "defender").due == ["relief.4"]


def test_reserve_rolls_of_another_scenario_are_not_done():
    game = Game.of("invasion", {"ally": OLE}).play().go_to(2, "attacker")
    game.act("arrival.attacker.0", [6]).rule("scenario", "ambush").play().go_to(2, "attacker")
    assert game.due == ["arrival.attacker.0"]
    assert not game.battle.state.finished
    assert not game.battle.state.marks.get("arrived.attacker")


def test_a_roll_keeps_its_round_when_the_other_player_turns_out_to_begin():
    game = Game.of("invasion", {"ally": OLE}).play({"first_turn": [6, 1]})
    game.mark("turn", 1).mark("turn", 2).act("arrival.attacker.0", [6]).mark("turn", 3)
    assert game.correct("first_turn", [1, 6]).outcome("arrival.attacker.0") is True


def test_a_ram_keeps_its_strike_when_an_earlier_one_drops_out():
    siege = Game("city", WORKSHOP | {"war_machines": {"cannon": 1}})
    game = siege.play({"attacker_purchases": {"ram": 1}})
    game.act("ram.ram.1", "wall-1", [2]).act("ram.ram.2", "wall-5", [6], 0)
    game.correct("attacker_fire", [6, 1]).answer([4], "wall-1", 0, True)
    assert (game.question, game.breached) == (None, {"wall-1", "wall-5"})


def test_a_ruling_on_the_number_of_breaches_reaches_the_drawing():
    assert Game("city", CANNONS).play(THREE_BREACHES).rule("breaches", 0).breached == set()


def test_a_ruling_on_which_sections_are_breached_changes_all_that_follows():
    game = Game("city", CANNONS).play(THREE_BREACHES | {"occupants.wall-2": 5})
    assert game.rule("breaches.which", ["gate", "wall-6"]).key == "occupants.gate"
    assert (game.play().breached, game.outcome("breaches")) == ({"gate", "wall-6"}, 2)
    assert game.outcome("occupants.wall-2.hits") is None


def test_a_machine_that_a_ruling_spares_fires():
    hit = {"defender_fire": [6, 1], "defender_target.1": "cannon.1"}
    game = Game("city", CANNONS, {"war_machines": {"cannon": 1}}).play(hit)
    game.rule("machines_lost.attacker.which", [])
    assert (game.key, len(game.question.dice)) == ("attacker_fire", 6)
    assert game.outcome("machines_lost.attacker") == 0


def test_a_ruling_stays_with_its_player():
    game = Game().play({"first_turn": [6, 1]}).rule("first_turn", "defender")
    game.move("set-up", value=setup_of("plains", JAN, UTE)).play()
    assert say(game.board.title, "en").endswith("Jan's turn")


def test_a_machine_falls_with_its_tower_and_stays_lost():
    stations = {"machine_sections": {"cannon.1": "tower-2", "cannon.2": "wall-1"}}
    game = Game("city", (), {"war_machines": {"cannon": 2}}).play(stations)
    game.mark("held.wall-1", "attacker").mark("held.tower-2", "attacker")
    game.mark("held.tower-2", "defender")
    assert [key for key, section in game.sections.items() if section.machine] == ["wall-1"]
    tower = next(one for one in game.board.trackers[0].parts() if one.section == "tower-2")
    assert "Cannon 1 fell with Tower 2." in text_of(tower.panels)
