"""What is due in each turn, and what the trackers make of the battle."""

from itertools import product

import pytest

from battle_assistant.battle.panels import Line
from battle_assistant.text.language import say
from tests.refusals import refused
from tests.systems.mighty_realms.driver import (
    MIA,
    OLE,
    SCENARIOS,
    SIEGES,
    SYSTEM,
    Game,
    faces_for,
    text_of,
)

WAVES = {
    (number, side): [f"{player} brings on the {wave}"]
    for side, player in {"attacker": "Ute", "defender": "Jan"}.items()
    for number, wave in {2: "next 25%", 3: "last 50%"}.items()
}
RELIEF = {(number, "defender"): [f"Relief force: needs {10 - number}+"] for number in range(2, 7)}
ALONE = {"patrol": WAVES, **dict.fromkeys(SIEGES, RELIEF)}
WITH_ALLIES = ALONE | {
    "supply-run": {(2, "defender"): ["Mia enters from either short table edge"]},
    "patrol": WAVES
    | {
        (3, "attacker"): [*WAVES[3, "attacker"], "Ole arrives"],
        (3, "defender"): [*WAVES[3, "defender"], "Mia arrives"],
    },
    "ambush": {
        (2, "attacker"): ["Reserves: Ole rolls for each unit: on 4+"],
        (3, "attacker"): ["Ole brings on all units"],
    },
    "invasion": {
        (2, "attacker"): ["Reserves: Ole arrives on 5+"],
        (3, "attacker"): ["Reserves: Ole arrives on 3+"],
        (4, "attacker"): ["Ole arrives without a roll"],
    },
}
PLAYERS = {"attacker": "Ute", "defender": "Jan"}


def to_do(game):
    rolls = [Line(action.detail or "", action.label) for action in game.board.due]
    return text_of([*rolls, *game.board.reminders]).splitlines()


def fail_every_roll(game):
    for call in game.due:
        game.act(call)
        while game.question:
            game.answer([1] * len(game.question.dice) if game.key == call else 2)


def besieged(purchases, defences=(), **answers):
    workshop = {"upgrades": ["workshop"]}
    baskets = {"attacker_purchases": purchases, "defender_purchases": dict(defences)}
    return Game("city", workshop, workshop).play(baskets | answers)


@pytest.mark.parametrize("allies", [False, True], ids=["alone", "with allies"])
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_each_turn_lists_what_is_due_and_nothing_else(scenario, allies):
    game = Game.of(scenario, *([{"ally": OLE}, {"ally": MIA}] if allies else []))
    relief = {"relief_force": "ally" if allies else "own"}
    game.play(relief if scenario in SIEGES else {})
    expected = (WITH_ALLIES if allies else ALONE).get(scenario, {})
    rounds, order = (5, reversed(PLAYERS)) if scenario == "ambush" else (6, PLAYERS)
    turns = list(product(range(1, rounds + 1), order))
    for turn, (number, side) in enumerate(turns):
        game.mark("turn", turn)
        assert say(game.board.title, "en") == f"Round {number} of {rounds} · {PLAYERS[side]}'s turn"
        for line, start in zip(to_do(game), expected.get((number, side), []), strict=True):
            assert line.startswith(start)
            assert start.removeprefix("Reserves: ") in game.paper()
        assert (game.board.next_turn is None) == (turn == len(turns) - 1)
        fail_every_roll(game)


def test_patrol_waves_name_their_points_without_the_ally():
    game = Game.of("patrol", {"points": 1200, "ally": OLE}).play({"first_turn": [1, 6]})
    assert to_do(game.mark("turn", 2))[0].endswith("(500 points)")
    assert to_do(game.mark("turn", 3))[0].endswith("(300 points)")
    assert to_do(game.mark("turn", 5))[0].endswith("(600 points)")


@pytest.mark.parametrize(("number", "face", "comes"), [(2, 4, 0), (2, 5, 1), (3, 2, 0), (3, 3, 1)])
def test_an_invading_ally_who_has_come_is_not_due_again(number, face, comes):
    game = Game.of("invasion", {"ally": OLE}).play().go_to(number, "attacker")
    game.act(game.due[0], [face])
    assert len(to_do(game.go_to(number + 1, "attacker"))) == 1 - comes


@pytest.mark.parametrize(("faces", "come"), [([4, 3, 6], 2), ([4, 5, 6], 3)])
def test_an_ambushed_ally_rolls_for_each_unit(faces, come):
    game = Game.of("ambush", {"ally": OLE}).play().go_to(2, "attacker")
    [call] = game.due
    assert game.act(call, 3, faces).outcome(call) == come
    assert bool(to_do(game.go_to(3, "attacker"))) == (come < 3)


def test_fog_is_rolled_in_three_rounds_and_then_lifts():
    game = Game().play({"weather": [1, 1]})
    for number, sight in {1: 16, 2: 26, 3: 36}.items():
        assert "Sight, Fog: ?" in game.go_to(number, "attacker").conditions
        game.act(*game.due, [6])
        assert f'Sight, Fog: {sight}"' in game.go_to(number, "defender").conditions
    assert to_do(game.go_to(4, "attacker")) == ["Fog: It has lifted: sight is no longer limited."]
    assert game.conditions == ""


def test_skipped_rounds_need_no_rolls():
    game = Game().play({"weather": [1, 1], "winds": [1]})
    assert game.go_to(5, "defender").due == ["each-round.flux.5"]
    assert game.end(facts={"objective": "attacker"})["winner"] == "attacker"


def test_the_vortex_takes_a_rolled_direction():
    game = Game().play({"winds": [6]})
    [call] = game.due
    assert game.act(call, [7]).outcome(call) == "←"


def test_the_first_round_shows_where_the_vortex_starts():
    game = Game().play({"winds": [6], "vortex": [7, 4]})
    assert '← 4"' in [say(line.text)[:4] for line in game.battle.board.conditions]


def test_the_talisman_heals_as_each_later_round_begins():
    game = Game(defender={"artefact": "talisman-of-ulric"}).play()
    assert [len(to_do(game.mark("turn", turn))) for turn in range(5)] == [0, 0, 1, 0, 1]


def test_misfired_machines_are_recalled_in_the_defenders_first_turn():
    game = Game("city", {}, {"war_machines": {"other": 1}}).play()
    assert [len(to_do(game.mark("turn", turn))) for turn in range(4)] == [0, 1, 0, 0]


@pytest.mark.parametrize("number", range(2, 7))
def test_the_relief_force_comes_when_dice_and_round_make_10(number):
    call = f"relief.{number}"
    game = Game("city").play({"relief_force": "own"}).go_to(number, "defender")
    assert game.act(call, faces_for(9 - number)).outcome(call) is False
    assert game.correct(call, faces_for(10 - number)).key == f"{call}.edge"
    assert game.answer([1]).go_to(6, "defender").due == ([call] if number == 6 else [])


def test_one_die_gives_the_relief_forces_edge():
    game = Game("city").play({"relief_force": "own"}).go_to(2, "defender")
    game.act("relief.2", [6, 6], [1])
    edges = [game.correct("relief.2.edge", [f]).outcome("relief.2.edge") for f in range(1, 7)]
    assert edges == ["left", "left", "opposite", "opposite", "right", "right"]


def test_correcting_an_earlier_failure_does_not_send_the_relief_force_away():
    game = Game("city").play({"relief_force": "own"})
    game.go_to(2, "defender").act("relief.2", [1, 1])
    game.go_to(3, "defender").act("relief.3", [6, 6], [1])
    assert game.correct("relief.2", [1, 2]).go_to(4, "defender").due == []


def test_a_siege_tower_sticks_on_1_and_a_battering_ram_moves_a_die_plus_2():
    game = besieged({"siege-tower": 1, "battering-ram": 1, "ram": 1})
    tower, ram = game.due
    assert game.act(tower, [1]).outcome(tower) == "stuck"
    assert game.correct(tower, [2]).outcome(tower) == "rolls"
    assert game.act(ram, [4]).outcome(ram) == 6
    assert game.go_to(1, "defender").due == []
    assert game.mark("halted.siege-tower.1").go_to(2, "attacker").due == ["move.battering-ram.1.2"]


@pytest.mark.parametrize(
    ("ram", "section", "needs"),
    [
        ("ram", "wall-2", 6),
        ("ram", "gate", 5),
        ("battering-ram", "wall-2", 5),
        ("battering-ram", "gate", 4),
    ],
)
def test_a_ram_breaches_walls_and_more_easily_the_gate_but_no_tower(ram, section, needs):
    game = besieged({ram: 1}).act(f"ram.{ram}.1")
    assert not any(option.startswith("tower") for option in game.options)
    assert game.answer(section, [needs - 1]).breached == set()
    game.act(f"ram.{ram}.2", section, [needs], 2, [3, 4])
    assert (game.breached, game.outcome(f"ram.{ram}.2.occupants.hits")) == ({section}, 1)
    assert section not in game.act(f"ram.{ram}.3").options


@pytest.mark.parametrize(("face", "breached"), [(4, {"gate"}), (5, set())])
def test_a_reinforced_gate_saves_against_a_ram(face, breached):
    game = besieged({"ram": 1}, {"reinforced-gate": 1}).act("ram.ram.1", "gate", [6], [face])
    assert game.play().breached == breached


def test_a_corrected_ram_moves_its_own_breach_and_no_other():
    game = besieged({"ram": 1}).act("ram.ram.1", "gate", [1]).act("ram.ram.2", "gate", [6], 0)
    assert game.correct("ram.ram.1", [2]).breached == {"gate"}
    # The die was thrown against the gate, so it is asked again.
    assert game.correct("ram.ram.2.target", "wall-4").key == "ram.ram.2"
    assert game.answer([6], 0).breached == {"wall-4"}
    assert game.board.tracker("breached.wall-4").fallback() is True


def test_a_roll_breaches_a_section_that_was_marked_whole():
    game = besieged({}).mark("breached.tower-3", False).act("breach.1", "tower-3", 0)
    assert game.breached == {"tower-3"}


def test_a_ram_against_a_wall_that_the_set_up_has_lost_is_void():
    game = besieged({"ram": 1}).act("ram.ram.1", "wall-6", [6], 0)
    game.move("set-up", value=game.battle.state.setup | {"territory": {"type": "city", "walls": 4}})
    assert (game.battle.look_back("ram.ram.1").upshots, game.breached) == ([], set())


def test_the_wagon_trackers_fill_in_the_ending():
    game = Game.of("supply-run").play()
    assert game.board.standing is None
    assert game.go_to(2, "attacker").standing == "As it stands: a draw"
    assert game.mark("wagon.1", "escaped").standing == "As it stands: Jan wins"
    game.mark("tokens.1", 1).mark("tokens.2", 2).mark("tokens_lost", 1)
    assert game.end()["facts"] == {"wagons_lost": 1, "wagons_escaped": 1, "plunder_tokens": 2}


def test_nobody_is_said_to_win_before_the_first_round_is_over():
    game = Game.of("invasion").play()
    assert game.board.standing is None
    assert game.go_to(2, "attacker").standing == "As it stands: Jan wins a complete victory"


@pytest.mark.parametrize(
    ("scenario", "marks", "standing", "at_once"),
    [
        ("will-of-the-gods", {"objective": "attacker"}, "Ute wins", False),
        ("supply-run", {"wagon.1": "destroyed", "tokens.2": 2}, "Ute has won", True),
        ("patrol", {"attacker_through": True, "defender_through": True}, "Jan wins", False),
        ("invasion", {"markers": 2}, "Ute wins", False),
        ("city-siege", {"attacker_in_yard": 1}, "Ute wins", False),
        ("city-siege", {"walls_cleared": True}, "Ute has won", True),
        ("city-siege", {"relief_entered": True}, "Jan has won", True),
    ],
)
def test_the_trackers_say_who_would_win_now(scenario, marks, standing, at_once):
    game = Game.of(scenario).play({"relief_force": "own"} if scenario in SIEGES else {})
    for key, value in marks.items():
        game.mark(key, value)
    assert standing in game.standing
    assert game.board.decided == at_once
    assert PLAYERS[game.end()["winner"]] in standing


def test_only_one_sudden_end_of_a_siege_can_be_marked():
    game = Game("city").play({"relief_force": "own"}).mark("walls_cleared")
    with refused("Which came first?"):
        game.mark("relief_entered")
    assert "Jan has won" in game.mark("walls_cleared", False).mark("relief_entered").standing


def test_a_relief_force_that_is_corrected_away_wins_nothing():
    game = Game("city").play({"relief_force": "own"}).mark("relief_entered")
    assert not game.correct("relief_force", "none").board.decided
    assert game.end()["facts"]["relief_entered"] is False


def test_each_once_a_battle_ability_has_its_tracker():
    attacker = {"upgrades": ["champions-arena", "daemon-forge", "mages-guild"]}
    game = Game("plains", attacker, {"ally": MIA | {"upgrades": ["temple", "stables"]}}).play()
    assert [field.key for field in game.board.trackers[-1].fields] == [
        *("used.attacker.champions-arena", "used.attacker.daemon-forge"),
        *("used.defender.ally.temple", "used.defender.ally.stables"),
    ]


def test_a_table_ruling_on_the_length_reaches_rounds_and_briefing():
    game = Game().play().go_to(6, "attacker").rule("rounds", 4)
    assert say(game.board.title, "en").startswith("Round 4 of 4")
    assert "after round 4" in game.at_a_glance


def test_the_briefing_follows_the_relief_force():
    game = Game.of("city-siege").play({"relief_force": "own"})
    assert "Relief force, off the table" in game.briefing()
    game.mark("arrived.relief")
    assert "off the table" not in game.briefing()
    assert "The relief force has arrived" in game.briefing()


def test_without_a_relief_force_the_schematic_has_no_zones_for_it():
    for force, zones in (("own", 3), ("none", 0)):
        preparation = Game.of("city-siege").play({"relief_force": force}).preparation
        schematic = SYSTEM.briefing(preparation)[-1]
        assert sum("Relief" in say(area.label, "en") for area in schematic.areas) == zones
