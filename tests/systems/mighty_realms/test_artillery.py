"""The artillery before round 1."""

import pytest

from battle_assistant.text.language import say
from tests.refusals import refused
from tests.systems.mighty_realms.driver import MIA, OLE, SYSTEM, Game

EVERY_KIND = {"other": 1, "bolt-thrower": 1, "stone-thrower": 1, "cannon": 1}


def siege(attacker=(), defender=(), territory="city", **more):
    def army(machines):
        return {"upgrades": ["workshop"], "war_machines": dict(machines)}

    return Game(territory, army(attacker), army(defender), **more)


def firers(game):
    return [say(owner, "en") for owner in game.question.owners]


def damage(game):
    """The machines lost by attacker and defender, and the breaches."""
    figures = SYSTEM.figures(game.preparation)
    return *figures["machines_lost"].values(), figures["breaches"]


def test_the_steps_come_in_the_order_of_the_rules():
    game = siege({"cannon": 2}, {"cannon": 1})
    game.play({"defender_fire": [6, 1], "attacker_fire": [6, 6], "attacker_effects": [4, 1]})
    assert game.asked[game.asked.index("deployment.2") + 1 :] == [
        *("machine_sections", "defender_fire", "defender_target.1", "attacker_fire"),
        *("attacker_effects", "attacker_target.1", "attacker_target.2"),
        *("occupants.wall-1", "volleys"),
    ]


def test_the_defender_has_two_dice_for_each_cannon_and_stone_thrower():
    game = siege(defender=EVERY_KIND).play(until="defender_fire")
    assert firers(game) == ["Cannon"] * 2 + ["Stone thrower"] * 2


def test_the_attacker_also_fires_bolt_throwers_and_then_miners():
    game = siege(EVERY_KIND).play({"attacker_purchases": {"miners": 2}}, until="attacker_fire")
    names = ["Cannon", "Stone thrower", "Bolt thrower", "Miners 1", "Miners 2"]
    assert firers(game) == [name for name in names for _ in range(2)]


def test_each_six_of_the_defender_destroys_another_machine_which_does_not_fire():
    game = siege({"cannon": 3}, {"cannon": 2}).play(
        {"defender_fire": [6, 5, 6, 1], "defender_target.1": "cannon.2"}, until="defender_target.2"
    )
    assert game.options == ["cannon.1", "cannon.3", "none"]
    assert firers(game.answer("cannon.1")) == ["Cannon 3"] * 2


def test_a_hit_without_a_target_is_lost_and_bought_equipment_is_none():
    game = siege({"other": 1}, {"cannon": 1})
    game.play({"attacker_purchases": {"siege-tower": 1}, "defender_fire": [6, 6]})
    assert damage(game) == (1, 0, 0)
    assert game.due == ["move.siege-tower.1.1"]


def test_a_target_out_of_range_or_sight_is_not_hit():
    game = siege({"cannon": 1}, {"cannon": 1})
    assert damage(game.play({"defender_fire": [6, 1], "defender_target.1": "none"})) == (0, 0, 0)


@pytest.mark.parametrize("face", range(1, 7))
@pytest.mark.parametrize(
    ("firer", "kills", "breaches"),
    [("cannon", 1, 1), ("stone-thrower", 1, 1), ("bolt-thrower", 1, 0), ("miners", 0, 1)],
)
def test_a_six_is_rolled_again_for_a_machine_on_1_to_3_or_a_section(firer, kills, breaches, face):
    mining = firer == "miners"
    game = siege({} if mining else {firer: 1}, {"other": 1})
    dice = {"attacker_fire": [5, 6], "attacker_effects": [face]}
    game.play({"attacker_purchases": {"miners": int(mining)}, **dice})
    assert damage(game) == ((0, kills, 0) if face <= 3 else (0, 0, breaches))


@pytest.mark.parametrize(
    ("dice", "sixes_hit", "every_die"),
    [
        ({"attacker_fire": [1, 3]}, (0, 0, 0), (0, 2, 0)),
        ({"attacker_fire": [4, 5]}, (0, 0, 0), (0, 0, 2)),
        ({"attacker_fire": [4, 6], "attacker_effects": [2]}, (0, 1, 0), (0, 1, 1)),
        ({"attacker_fire": [6, 6], "attacker_effects": [6, 6]}, (0, 0, 2), (0, 0, 2)),
    ],
)
def test_a_switch_lets_every_die_act(dice, sixes_hit, every_die):
    for switch, expected in {"sixes-hit": sixes_hit, "every-die": every_die}.items():
        game = siege({"cannon": 1}, {"other": 2}, rulings={"attacker_artillery": switch})
        assert damage(game.play(dice)) == expected


def test_miners_need_no_sight_and_leave_the_gate_to_the_cannon():
    game = siege({"cannon": 1}, territory={"type": "city", "walls": 1})
    dice = {"attacker_fire": [6, 1, 6, 6, 6, 6, 6, 6], "attacker_effects": [4] * 7}
    game.play({"attacker_purchases": {"miners": 3}, **dice}, until="attacker_target.1")
    assert game.options == ["wall-1", "tower-1", "tower-2", "tower-3", "tower-4"]
    assert len(game.play().breached) == 6


@pytest.mark.parametrize(("face", "saved"), [(4, False), (5, True)])
@pytest.mark.parametrize(
    ("effect", "target"), [(4, "gate"), (4, "tower-1"), (1, "other.1")], ids=str
)
def test_a_reinforced_target_saves_on_5_or_more(effect, target, face, saved):
    game = siege({"cannon": 1}, {"other": 1}).play(
        {
            "defender_purchases": {"reinforced-gate": 1, "reinforced-tower": 1},
            "machine_sections": {"other.1": "tower-1"},
            "attacker_fire": [6, 1],
            "attacker_effects": [effect],
            "attacker_target.1": target,
            "save.1": [face],
        }
    )
    assert sum(damage(game)) == (0 if saved else 1)


def test_a_reinforced_gate_does_not_shelter_a_machine():
    game = siege({"cannon": 1}, {"other": 1}).play(
        {
            "defender_purchases": {"reinforced-gate": 1},
            "machine_sections": {"other.1": "gate"},
            "attacker_fire": [6, 1],
            "attacker_effects": [1],
        }
    )
    assert "save.1" not in game.asked
    assert (damage(game), game.sections["gate"].machine) == ((0, 1, 0), False)


def test_models_on_a_breached_section_are_hit_on_4_or_more():
    dice = {"attacker_fire": [6, 1], "attacker_effects": [5], "attacker_target.1": "Turm 2"}
    models = {"occupants.tower-2": 6, "occupants.tower-2.hits": [1, 2, 3, 4, 5, 6]}
    game = siege({"cannon": 1}).play(dice | models)
    assert game.breached == {"tower-2"}
    assert "Models hit on Tower 2: 3 (S3, AP −1)" in game.briefing()


@pytest.mark.parametrize(("territory", "free"), [("city", 1), ("capital", 2), ("fortress", 2)])
@pytest.mark.parametrize("upgrade", ["cannon-towers", "engineers-hall"])
def test_free_machines_stand_on_towers_and_fire(upgrade, territory, free):
    game = Game(territory, {}, {"upgrades": [upgrade]}).play(until="machine_sections")
    with refused("“wall-1” is not known"):
        game.answer({"cannon.1": "wall-1"})
    assert len(game.answer({}).question.dice) == 2 * free


def test_the_engineers_may_choose_a_machine_that_does_not_fire_first():
    game = Game("city", {}, {"upgrades": ["engineers-hall"]})
    assert "defender_fire" not in game.play({"free_machine.1": "bolt-thrower"}).asked


def test_a_section_holds_one_machine_and_the_courtyard_any_number():
    game = siege(defender={"other": 2}).play(until="machine_sections")
    with refused("room for one war machine"):
        game.answer({"other.1": "wall-1", "other.2": "wall-1"})
    assert game.answer({"other.1": "courtyard", "other.2": "Innenhof"}).key == "volleys"


def test_an_allys_machines_fire_unless_the_ally_is_the_relief_force():
    cannon = {"war_machines": {"cannon": 1}}
    for relief, fires in {"none": True, "own": True, "ally": False}.items():
        game = Game("city", {"ally": OLE | cannon}, {"ally": MIA | cannon})
        asked = game.play({"relief_force": relief}).asked
        assert ("attacker_fire" in asked, "defender_fire" in asked) == (True, fires)


def test_a_table_ruling_adds_a_hit_or_spares_a_machine():
    game = siege({"cannon": 1}, {"cannon": 1}).play().rule("defender_hits", 1).play()
    assert damage(game) == (1, 0, 0)
    assert damage(game.rule("destroyed.attacker.cannon.1", False).play()) == (0, 0, 0)


def test_a_corrected_die_closes_its_breach():
    game = siege({"cannon": 1}).play({"attacker_fire": [6, 1], "attacker_effects": [5]})
    assert game.breached == {"wall-1"}
    assert game.correct("attacker_fire", [5, 1]).breached == set()
