"""When attacker and defender are swapped, what was entered follows its player or drops out."""

import pytest

from battle_assistant.battle.changes import changes_in
from battle_assistant.rulebooks import shipped_rules
from battle_assistant.session.open_battle import OpenBattle
from battle_assistant.storage.shelf import Shelf
from battle_assistant.text.language import say
from tests.battles import example, finish, go_on, setup_of, start

PATROL, SUPPLY_RUN, OPEN_BATTLE, AMBUSH = [2, 3], [2, 2], [3, 4], [4, 5]


def swapped(session):
    setup = session.battle.state.setup
    session.change_setup(setup | {"attacker": setup["defender"], "defender": setup["attacker"]})
    return session


def ticks(session):
    return {key: value for key, value in session.battle.state.marks.items() if key != "turn"}


def remarks(session):
    return [say(one, "en") for one in changes_in(session.battle, session.history.steps)]


def field(home, scenario):
    return go_on(start(home), scenario=scenario, weather=[3, 3], winds=[3])


def siege(home, **answers):
    setup = setup_of("city")
    for side in ("attacker", "defender"):
        setup[side]["war_machines"] = {"cannon": 1}
    session = OpenBattle.start(Shelf(home), shipped_rules("mighty-realms"), setup, "fixed")
    return go_on(session, **{"defender_fire": [1, 1], "attacker_fire": [1, 2], **answers})


@pytest.mark.parametrize("system", ["tournament", "hex-campaign"])
def test_victory_points_follow_their_player_there_and_back(home, system):
    session = example(home, system)
    session.mark("attacker_unit.1", 150)
    assert ticks(go_on(swapped(session))) == {"defender_unit.1": 150}
    assert ticks(go_on(swapped(session))) == {"attacker_unit.1": 150}


def test_victory_points_do_not_pass_to_a_third_player(home):
    session = example(home, "hex-campaign")
    session.mark("defender_unit.1", 150)
    setup = session.battle.state.setup
    newcomer = setup["defender"] | {"player": "Newcomer"}
    session.change_setup(setup | {"attacker": newcomer, "defender": setup["attacker"]})
    assert ticks(go_on(session)) == {}


def test_a_tournament_is_not_asked_again_and_has_the_same_winner(home):
    session = finish(example(home, "tournament"), score={"attacker_units": 900})
    assert session.battle.summary["winner"] == "attacker"
    assert swapped(session).battle.summary["winner"] == "defender"
    assert all("The set-up changed" in remark for remark in remarks(session))


def test_a_tick_follows_its_player(home):
    session = field(home, PATROL)
    session.mark("defender_through", True)
    assert ticks(go_on(swapped(session))) == {"attacker_through": True}
    assert not any("no longer" in remark for remark in remarks(finish(session)))


def test_the_facts_follow_their_player(home):
    session = finish(field(home, OPEN_BATTLE), facts={"objective": "attacker"})
    assert go_on(swapped(session), "facts").battle.summary["facts"] == {"objective": "defender"}


@pytest.mark.parametrize(
    ("scenario", "key", "value", "told"),
    [
        (AMBUSH, "attacker_through", True, "“Ute has broken through”: yes "),
        (SUPPLY_RUN, "wagon.1", "escaped", "“Wagon 1”: escaped "),
        (None, "walls_cleared", True, "“Walls and towers cleared”: yes "),
    ],
)
def test_a_tick_that_only_one_role_can_have_drops_out_with_a_remark(
    home, scenario, key, value, told
):
    session = field(home, scenario) if scenario else siege(home)
    session.mark(key, value)
    assert ticks(go_on(swapped(session))) == {}
    (remark,) = [one for one in remarks(finish(session)) if "changed sides" in one]
    assert remark.startswith(told)


def test_a_siege_asks_again_for_all_that_belongs_to_a_role(home):
    hit = {"attacker_fire": [6, 1], "attacker_effects": [4], "attacker_target.1": "gate"}
    bought = {"attacker_purchases": {"ram": 1}, "defender_purchases": {"reinforced-gate": 1}}
    same = hit | bought | {"relief_force": "own", "save.1": [1], "occupants.gate": 0}
    session = siege(home, **same)
    session.mark("turn", 3)
    for call, answers in {"ram.ram.1": {"ram.ram.1": [1]}, "relief.2": {}}.items():
        session.act(call)
        go_on(session, **answers)
    swapped(session)
    go_on(session, defender_fire=[1, 1], **same)
    repeated = {step.move.key for step in session.history.steps if step.kept is not None}
    assert repeated.isdisjoint({*same, "defender_fire", "ram.ram.1", "relief.2"})


def test_the_gm_hears_of_each_players_own_dice_and_purchases(home):
    session = swapped(siege(home, attacker_fire=[1, 2], defender_fire=[3, 4]))
    assert session.battle.question.key == "attacker_purchases"
    oil = {"boiling-oil": 1}
    go_on(session, defender_purchases=oil, attacker_fire=[5, 5], defender_fire=[2, 2])
    told = remarks(finish(session))
    (utes,) = [remark for remark in told if remark.startswith("“Ute's artillery")]
    assert ("1 2" in utes, "2 2" in utes) == (True, True)
    assert not any("Jan's siege shop" in remark for remark in told)


def test_dice_that_the_players_have_traded_were_replaced(home):
    dice = {"attacker_fire": [1, 2], "defender_fire": [3, 4]}
    told = remarks(finish(go_on(swapped(siege(home, **dice)), **dice)))
    assert "“Ute's artillery fires”: own dice 1 2 were replaced by own dice 3 4." in told
