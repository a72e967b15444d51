from battle_assistant.armies.correcting import corrected, with_unit
from battle_assistant.battle.army import ArmyList, Unit


def test_a_unit_is_only_one_of_machine_cavalry_and_monster():
    riders = Unit(name="Guns", points=90, cavalry=True, guessed=("cavalry", "character"))
    gun = corrected(riders, "war_machine", "cannon")
    assert (gun.war_machine, gun.cavalry, gun.guessed) == ("cannon", False, ("character",))


def test_a_new_general_is_a_character_and_takes_the_old_ones_place():
    army = ArmyList(units=(Unit(name="A", points=1, general=True), Unit(name="B", points=1)))
    units = with_unit(army, 1, corrected(army.units[1], "general", True)).units
    assert [(unit.general, unit.character) for unit in units] == [(False, False), (True, True)]


def test_mending_a_units_points_ends_the_doubt_about_the_total():
    army = ArmyList(units=(Unit(name="A", points=90),), stated_points=100)
    assert with_unit(army, 0, corrected(army.units[0], "points", 100)).stated_points is None
