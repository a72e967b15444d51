"""The terrain and the arrows in the table's drawing."""

import random
from collections import Counter
from itertools import combinations
from xml.etree.ElementTree import fromstring

import pytest

from battle_assistant.battle.panels import Schematic
from battle_assistant.rulebooks import fingerprint
from battle_assistant.systems.mighty_realms.facts import scenario_of
from battle_assistant.systems.mighty_realms.layout import table_schematic, turn_schematic
from battle_assistant.text.language import say
from battle_assistant.text.pictures.table import table_svg
from battle_assistant.text.sheet import sheet_html
from battle_assistant.text.table_drawing import table_rows
from tests.systems.mighty_realms.driver import MIA, OLE, SCENARIO_DICE, SCENARIOS, SIEGES, Game
from tests.systems.mighty_realms.test_layout import SHORT_EDGES, cells, with_house

ALLIES = ({"ally": OLE}, {"ally": MIA})


def table(game):
    (drawing,) = table_schematic(game.preparation, scenario_of(game.preparation))
    return drawing


def in_turn(game, number, side):
    (drawing,) = turn_schematic(game.preparation, scenario_of(game.preparation), number, side)
    return drawing


def pictures(drawing):
    return Counter(feature.picture for feature in drawing.features)


def edges(drawing):
    return {(arrow.edge, arrow.is_open) for arrow in drawing.arrows}


def rows(drawing, width=50):
    return ["".join(text for text, _ in row) for row in table_rows(drawing, width)]


def by_a_river(scenario, face, territory="forest", **more):
    place = {"type": territory, "river": True}
    return Game.of(scenario, *ALLIES, territory=place, **more).play({"river": [face]})


@pytest.mark.parametrize(
    ("scenario", "territory", "pieces"),
    [
        ("patrol", "plains", {"choice": 6}),
        ("patrol", "farmland", {"building": 2, "field": 2, "choice": 2}),
        ("patrol", "lumber-camp", {"building": 1, "wood": 5}),
        ("patrol", "ruins", {"ruin": 3, "choice": 3}),
        ("patrol", "dungeon", {"entrance": 1, "choice": 5}),
        ("supply-run", "wizard-tower", {"tower": 1, "choice": 5}),
        ("rocky-road", "forest", {"wood": 4}),
        ("will-of-the-gods", "hills", {"monument": 1, "hill": 4, "choice": 1}),
        ("open-battle", "mine", {"objective": 1, "entrance": 1, "choice": 5}),
        ("open-battle", "fortress-ruins", {"ruin": 1, "choice": 6}),
        ("invasion", "plains", {"building": 2}),
        ("invasion", "forest", {"building": 2, "wood": 3}),
        *((siege, "", {"choice": 4}) for siege in SIEGES),
    ],
)
def test_the_table_has_the_pieces_of_this_battle(scenario, territory, pieces):
    assert pictures(table(Game.of(scenario, territory=territory).play())) == pieces


def test_invasion_has_a_building_in_the_centre_of_zone_1_and_one_in_zone_2():
    drawing = table(Game.of("invasion").play())
    first, second = (area.box for area in drawing.areas if area.side == "defender")
    central, other = (feature.box for feature in drawing.features)
    assert (2 * central[0] + central[2], 2 * central[1] + central[3]) == (12, 2 * first[1] + 3)
    assert cells(other) <= cells(second)


@pytest.mark.parametrize("scenario", SCENARIO_DICE)
@pytest.mark.parametrize(("face", "size", "crossings"), [(3, (1, 12), 1), (4, (12, 1), 2)])
def test_the_river_runs_as_rolled_and_no_piece_stands_in_it(scenario, face, size, crossings):
    drawing = table(by_a_river(scenario, face))
    (river,) = (one.box for one in drawing.features if one.picture == "river")
    over = [one.box for one in drawing.features if one.picture == "crossing"]
    assert (river[2:], len(over)) == (size, crossings)
    assert all(cells(box) <= cells(river) for box in over)
    boxes = [one.box for one in drawing.features if one.picture != "crossing"]
    boxes += [arrow.box for arrow in drawing.arrows]
    assert all(cells(one).isdisjoint(cells(other)) for one, other in combinations(boxes, 2))


def test_a_siege_has_no_river():
    assert "river" not in pictures(table(Game({"type": "city", "river": True}).play()))


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_the_terrain_stands_still_from_the_set_up_to_the_last_turn(scenario):
    game = Game.of(scenario, *ALLIES, territory="farmland").play(until="terrain")
    first = next(one for one in game.question.context() if isinstance(one, Schematic))
    game.play()
    turns = [in_turn(game, n, side) for n in range(1, 6) for side in ("attacker", "defender")]
    assert first.features
    assert all(one.features == first.features for one in (table(game), *turns))


def test_a_patrol_s_waves_come_by_their_own_edge_in_rounds_2_and_3():
    game = Game.of("patrol").play()
    assert edges(table(game)) == {("top", False), ("bottom", False)}
    came = [edges(in_turn(game, number, "defender")) for number in (1, 2, 3, 4)]
    assert came == [set(), {("bottom", False)}, {("bottom", False)}, set()]
    assert edges(in_turn(game, 2, "attacker")) == {("top", False)}


def test_the_wagons_ally_may_choose_a_short_edge_and_without_one_nobody_comes():
    game = Game.of("supply-run", *ALLIES).play()
    assert edges(in_turn(game, 2, "defender")) == {("left", True), ("right", True)}
    assert not in_turn(game, 2, "attacker").arrows
    assert not table(Game.of("supply-run").play()).arrows


@pytest.mark.parametrize(
    ("faces", "now", "next_round"),
    [([4, 6], True, False), ([4, 1], True, True), ([3, 1], False, True)],
)
def test_an_ambushed_ally_s_arrows_follow_the_dice(faces, now, next_round):
    game = Game.of("ambush", {"ally": OLE}).play().go_to(2, "attacker")
    assert edges(in_turn(game, 2, "attacker")) == {("top", True)}
    game.act("arrival.attacker.0", 2, faces)
    came = [edges(in_turn(game, number, "attacker")) == {("top", False)} for number in (2, 3)]
    assert came == [now, next_round]


def test_no_arrow_is_drawn_where_the_text_names_no_place():
    assert not table(Game.of("invasion", *ALLIES).play()).arrows
    elsewhere = [{"round": 2, "text": "{player} comes out of the well."}]
    rules = with_house(scenarios={"patrol": {"arrivals": elsewhere}})
    assert not table(Game.of("patrol", rules=rules).play()).arrows


def test_a_change_to_the_drawing_alone_leaves_the_rules_the_same():
    drawn = with_house(siege={"drawn_pieces": 2}, territories={"mine": {"drawn_centre": "ruin"}})
    assert fingerprint(drawn.pack) == fingerprint(with_house().pack)


def test_the_relief_force_s_edge_is_open_until_it_is_rolled():
    game = Game("city").play({"relief_force": "own"}).go_to(4, "defender")
    all_three = {("left", True), ("top", True), ("right", True)}
    assert edges(table(game)) == edges(in_turn(game, 4, "defender")) == all_three
    assert not in_turn(game.act("relief.4", [1, 1]), 4, "defender").arrows
    game.go_to(5, "defender").act("relief.5", [6, 6], [5])
    assert edges(table(game)) == edges(in_turn(game, 5, "defender")) == {("right", False)}
    assert not in_turn(game, 6, "defender").arrows
    assert not table(Game("city").play({"relief_force": "none"})).arrows


def test_arrows_follow_a_group_s_own_zones():
    game = Game.of("patrol", rules=with_house(zones={"patrol": SHORT_EDGES})).play()
    assert edges(in_turn(game, 2, "attacker")) == {("left", False)}


def test_a_house_territory_s_pieces_get_the_picture_that_it_names_or_a_plain_one():
    pieces = [{"name": "Sumpfloch", "count": 2}, {"name": "Tannen", "drawn_as": "Wald"}]
    rules = with_house(territories={"moor": {"name": "Moor", "pieces": pieces}})
    drawing = table(Game.of("rocky-road", territory="moor", rules=rules).play())
    assert pictures(drawing) == {"other": 2, "wood": 1, "choice": 1}


@pytest.mark.parametrize("scenario", SCENARIO_DICE)
@pytest.mark.parametrize("face", [1, 6])
@pytest.mark.parametrize("territory", ["forest", "wizard-tower"])
def test_our_zones_keep_their_whole_labels_beside_river_and_terrain(scenario, face, territory):
    game = by_a_river(scenario, face, territory)
    for drawing in (table(game), in_turn(game, 2, "defender")):
        picture = fromstring(f"<div>{table_svg(drawing)}</div>")
        written = [" ".join(one.itertext()).replace("- ", "-") for one in picture.findall("svg/g")]
        assert written == [say(area.label) for area in drawing.areas if area.box]
        assert "…" not in "".join(rows(drawing))


@pytest.mark.parametrize("seed", range(25))
def test_any_zones_of_a_group_are_named_and_every_piece_is_drawn(seed):
    chance = random.Random(seed)
    corners = [(chance.randrange(12), chance.randrange(12)) for _ in range(chance.randint(1, 6))]
    zones = [
        {
            "label": f"Lager{'ABCDEF'[at]}",
            "box": [x, y, chance.randint(1, 12 - x), chance.randint(1, 12 - y)],
            "side": ("attacker", "defender")[at % 2],
        }
        for at, (x, y) in enumerate(corners)
    ]
    game = by_a_river("patrol", chance.randint(1, 6), rules=with_house(zones={"patrol": zones}))
    drawing = table(game)
    words = "".join(fromstring(f"<div>{table_svg(drawing)}</div>").itertext())
    for zone in zones:
        assert zone["label"] in words
        assert zone["label"] in "".join(rows(drawing))
    for one in (drawing, in_turn(game, 2, "attacker")):
        on_the_table = [row for row in rows(one, 38) if row[0] in "╔║╚"]
        assert {len(row) for row in on_the_table} == {38}
        assert "".join(on_the_table).count("♣") == 6


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_turn_s_table_stands_alone_in_9_rows_of_38(scenario):
    drawing = in_turn(Game.of(scenario, *ALLIES, territory="hills").play(), 2, "defender")
    assert [len(row) for row in rows(drawing, 80)] == [38] * 9
    assert [part.tag for part in fromstring(f"<div>{table_svg(drawing)}</div>")] == ["svg"]
    assert (drawing.title, drawing.remarks) == (None, ())


def test_the_sheet_draws_the_terrain_with_its_key():
    sheet = sheet_html(by_a_river("patrol", 6).battle)
    assert sheet.count('class="feature wood"') == 6 + 1
    assert "2 bridges or fords</li>" in sheet
