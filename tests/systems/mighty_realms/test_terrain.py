"""Territories, terrain lists, deployment and the first turn."""

import pytest

from tests.systems.mighty_realms.driver import MIA, OLE, PACK, Game, text_of

FREE = "pieces of your choice that suit the territory"
IN_TURN = "Take turns to place them"
# The six pieces of a patrol, by each territory's German name.
PIECES = {
    "Flachland": f"6 {FREE}",
    "Farmland": f"2 farm buildings, 2 fields and 2 {FREE}",
    "Hügel": f"4 hills and 2 {FREE}",
    "Wald": "6 woods",
    "Holzfällerlager": "1 sawmill and 5 woods",
    "Ruinen": f"3 ruins and 3 {FREE}",
    "Verlassene Mine": f"1 collapsed mine and 5 {FREE}",
    "Mine": f"1 mine entrance and 5 {FREE}",
    "Verlassener Turm": f"1 ruined tower and 5 {FREE}",
    "Magierturm": f"1 wizard tower in the centre and 5 {FREE}",
    "Festungsruine": f"1 ruined fortress (or 4–6 pieces of ruin) in the centre and 5 {FREE}",
    "Dungeon": f"1 dungeon entrance and 5 {FREE}",
}
FORCED = {
    "Dorf": "village",
    "Stadt": "city-siege",
    "Hauptstadt": "capital-siege",
    "Festung": "fortress-siege",
}


def terrain(scenario, territory, **answers):
    return Game.of(scenario, territory=territory).play(answers).briefing("Terrain")


def test_there_are_sixteen_territories():
    assert {one.name.in_language("de") for one in PACK.territories.values()} == {*PIECES, *FORCED}


@pytest.mark.parametrize(("territory", "pieces"), PIECES.items())
def test_a_territory_gives_its_pieces_and_the_rest_are_free(territory, pieces):
    assert terrain("patrol", territory).splitlines()[0].startswith(f"You need {pieces}. ")


@pytest.mark.parametrize(("territory", "scenario"), FORCED.items())
def test_a_settlement_forces_its_scenario(territory, scenario):
    assert Game(territory).outcome("scenario") == scenario


@pytest.mark.parametrize(
    ("scenario", "placing"),
    [
        (
            "will-of-the-gods",
            f"5 woods. {IN_TURN}, Ute first. Ute places 3, and Jan 2.\nLeft out: 1 wood\n",
        ),
        ("supply-run", f"6 woods. {IN_TURN}, Jan first."),
        ("patrol", f"6 woods. {IN_TURN}, Ute first."),
        ("open-battle", f"6 woods. {IN_TURN}, Ute first."),
        ("ambush", f"6 woods. {IN_TURN}, Ute first."),
        ("rocky-road", f"4 woods. {IN_TURN}, Ute first.\nLeft out: 2 woods"),
        ("invasion", "Ute places 3 more pieces: 3 woods\nLeft out: 3 woods"),
    ],
)
def test_the_scenario_says_who_places_how_many(scenario, placing):
    assert placing in terrain(scenario, "forest")


def test_an_invasion_adds_only_the_territorys_own_pieces():
    assert "Ute places 1 more piece: 1 mine entrance" in terrain("invasion", "mine")
    assert "Ute places" not in terrain("invasion", "plains")


@pytest.mark.parametrize("face", range(1, 7))
def test_one_die_gives_the_number_of_ruins(face):
    assert f"You need {face} ruin" in terrain("patrol", "ruins", ruins=[face])


@pytest.mark.parametrize("face", range(1, 7))
def test_a_river_is_extra_and_one_die_lays_it(face):
    lines = terrain("patrol", {"type": "forest", "river": True}, river=[face])
    assert ("short side, 1 bridge" if face <= 3 else "long side, 2 bridges") in lines
    assert "6 woods" in lines


def test_a_centre_piece_is_the_objective_of_an_open_battle():
    game = Game.of("open-battle", territory="wizard-tower").play()
    assert "Objective in the centre: wizard tower" in game.briefing("Terrain")
    assert f"You need 6 {FREE}" in game.briefing("Terrain")
    assert "Objective (wizard tower)" in game.paper()


def test_a_siege_has_four_pieces_of_its_own_and_no_river():
    game = Game({"type": "city", "river": True}).play()
    assert "river" not in game.asked
    assert 'Ute places 4 pieces, each 12" or more' in game.briefing("Terrain")


@pytest.mark.parametrize(
    ("scenario", "steps"),
    [
        ("will-of-the-gods", ["Ute first", "Allies deploy with"]),
        ("supply-run", ["1. Jan", "Mia stays off", "2. Ute", "Ole deploys with"]),
        ("patrol", ["Jan first", "Ute: 500 points · Jan: 500 points", "Allies wait"]),
        ("open-battle", ["Ute first", "Allies deploy with"]),
        ("ambush", ["bait", "2. Ute", "Ole waits", "3. Jan", "Mia deploys with"]),
        ("rocky-road", ["Jan first", "Allies deploy with"]),
        ("invasion", ["1. Ute", "Ole waits", "Jan: 500 points", "Jan: 1000 points", "Mia may"]),
        ("village", ["Ute first", "Allies deploy with"]),
        ("city-siege", ["1. Jan", "Mia deploys with", "2. Ute", "Ole deploys with"]),
        ("capital-siege", ["1. Ute", "Ole deploys with", "2. Jan", "Mia deploys with"]),
        ("fortress-siege", ["1. Jan", "Mia deploys", "2. Ute", "three sides", "Ole deploys"]),
    ],
)
def test_deployment_goes_in_order_and_speaks_only_of_allies_who_are_there(scenario, steps):
    lines = Game.of(scenario, {"ally": OLE}, {"ally": MIA}).play().briefing("Deployment")
    places = [lines.replace(".: ", ". ").index(step) for step in steps]
    assert places == sorted(places)
    alone = Game.of(scenario).play().briefing("Deployment")
    assert " ally" not in alone
    assert "Allies" not in alone


def test_a_least_share_is_rounded_up():
    lines = Game.of("invasion", defender={"points": 1001}).play().briefing("Deployment")
    assert "25%: Jan: 251 points" in lines
    assert "50%: Jan: 501 points" in lines


def test_the_groups_measurements_go_with_their_scenario():
    measured = {"Auf Patrouille": "zones 9 deep", "ambush": "bait 6 wide"}
    game = Game.of("patrol", measurements=measured).play(until="deployment.1")
    shown = text_of(game.question.context())
    assert "zones 9 deep" in shown
    assert "bait 6 wide" not in shown


@pytest.mark.parametrize(
    ("scenario", "first", "rounds"),
    [
        ("will-of-the-gods", "attacker", 6),
        ("supply-run", "attacker", 6),
        ("patrol", None, 6),
        ("open-battle", None, 6),
        ("ambush", "defender", 5),
        ("rocky-road", None, 6),
        ("invasion", None, 6),
        ("village", None, 6),
        ("city-siege", "attacker", 6),
        ("capital-siege", "attacker", 6),
        ("fortress-siege", "attacker", 6),
    ],
)
def test_the_first_turn_is_fixed_or_rolled_after_deployment(scenario, first, rounds):
    game = Game.of(scenario).play(until="deployment.1")
    assert (game.outcome("first_turn"), game.outcome("rounds")) == (first, rounds)
    if first is None:
        assert game.play({"first_turn": [2, 2, 3, 4]}).outcome("first_turn") == "defender"


ACADEMY = {"upgrades": ["academy"]}


@pytest.mark.parametrize(
    ("attacker", "defender", "bonus"),
    [
        (ACADEMY | {"points": 1999}, {}, (1, 0)),
        (ACADEMY, ACADEMY | {"points": 1999}, (0, 1)),
        (ACADEMY, ACADEMY, (0, 0)),
        (ACADEMY, {"ally": MIA}, (1, 0)),
        (ACADEMY | {"points": 1500, "ally": OLE}, {}, (0, 0)),
        ({"points": 1000, "ally": OLE | ACADEMY}, {}, (0, 0)),
        (ACADEMY | {"points": 1000, "capital_lost": True}, {}, (0, 0)),
    ],
)
def test_the_academy_adds_1_for_the_smaller_side(attacker, defender, bonus):
    assert Game("plains", attacker, defender).play(until="first_turn").question.bonus == bonus


def test_the_academy_does_not_change_a_fixed_first_turn():
    game = Game.of("ambush", ACADEMY | {"points": 1000}).play()
    assert game.outcome("first_turn") == "defender"
    assert "Academy" not in game.briefing()
