import json
from pathlib import Path

import pytest

from battle_assistant.battle.panels import Schematic
from battle_assistant.files.documents import Document
from battle_assistant.files.errors import FileFault
from battle_assistant.rulebooks import changed_parts, restore_rules, stored_pack
from battle_assistant.rulebooks.house import house_rules, read_house_tables
from battle_assistant.systems.mighty_realms.layout import schematic
from battle_assistant.text.language import say
from battle_assistant.text.table_drawing import table_rows
from tests.systems.mighty_realms.driver import SCENARIOS, SIEGES, Game, text_of

RELEASED = Path(__file__).parents[2] / "old_files/1/mighty-realms/result.battle.json"
SUGGESTED = "Where the terrain stands is our suggestion."
SHORT_EDGES = [
    {"label": '{attacker}, 18" deep', "box": [0, 0, 3, 12], "side": "attacker"},
    {"label": "{defender}", "box": [9, 0, 3, 12], "side": "defender"},
]


def with_house(**changes):
    return house_rules("mighty-realms", [read_house_tables(Document("house", changes))])


def drawing_in(scenario, **more):
    game = Game.of(scenario, **more).play(until="deployment.1")
    return next(one for one in game.question.context() if isinstance(one, Schematic))


def boxes(drawing, side):
    return [area.box for area in drawing.areas if area.side == side]


def cells(box):
    left, top, across, down = box
    return {(left + x, top + y) for x in range(across) for y in range(down)}


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_both_sides_have_zones_on_the_table_that_do_not_meet(scenario):
    drawing = drawing_in(scenario)
    assert all(area.box or area.edge for area in drawing.areas)
    ours, theirs = (
        {cell for box in boxes(drawing, side) for cell in cells(box)}
        for side in ("attacker", "defender")
    )
    assert ours
    assert theirs
    assert ours.isdisjoint(theirs)
    assert "The layout is our suggestion" in text_of([drawing])
    assert '"' not in text_of([drawing])


def test_the_wagons_start_at_the_edge_that_is_furthest_from_the_north():
    drawing = drawing_in("supply-run")
    (north,) = (area for area in drawing.areas if "North" in say(area.label, "en"))
    ((_, top, _, down),) = boxes(drawing, "defender")
    assert (north.edge, top + down) == ("top", 12)


def test_the_zones_of_the_rocky_road_lie_outside_the_danger():
    drawing = drawing_in("rocky-road")
    danger = {cell for box in boxes(drawing, None) for cell in cells(box)}
    assert all(danger.isdisjoint(cells(area.box)) for area in drawing.areas if area.side)


@pytest.mark.parametrize("scenario", SIEGES)
def test_the_besiegers_stand_on_three_sides_and_the_gate_faces_the_top(scenario):
    drawing = drawing_in(scenario)
    besiegers = {cell for box in boxes(drawing, "attacker") for cell in cells(box)}
    assert besiegers >= {(0, 9), (6, 0), (11, 9)}
    rows = ["".join(text for text, _ in row) for row in table_rows(drawing, 50)]
    assert "[Gate]" in next(row for row in rows if "■" in row)


def test_the_relief_force_s_edges_are_as_seen_from_the_fortress():
    game = Game("city").play({"relief_force": "own"}, until="deployment.1")
    edges = {
        one.edge: say(one.label, "en") for one in game.question.context()[-1].areas if one.edge
    }
    assert edges == {"left": "Relief 1–2", "top": "Relief 3–4", "right": "Relief 5–6"}


def test_a_group_s_zones_replace_ours_and_change_no_fact():
    rules = with_house(zones={"ambush": SHORT_EDGES})
    assert changed_parts(rules) == []
    saved = restore_rules("mighty-realms", json.loads(json.dumps(stored_pack(rules.pack))))
    shown = text_of([drawing_in("ambush", rules=saved)])
    assert shown == f'Ute, 18" deep\nJan\nYour group has set these zones.\n{SUGGESTED}'


def test_a_scenario_s_own_schematic_still_replaces_ours():
    rules = with_house(scenarios={"ambush": {"schematic": SHORT_EDGES}})
    assert text_of([drawing_in("ambush", rules=rules)]) == f'Ute, 18" deep\nJan\n{SUGGESTED}'


def test_zones_for_a_misspelt_scenario_are_refused():
    with pytest.raises(FileFault) as caught:
        with_house(zones={"ambosh": SHORT_EDGES})
    assert "ambush" in say(caught.value.reason, "en")


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_battle_saved_in_format_1_has_every_zone_on_the_table(scenario):
    pack = restore_rules("mighty-realms", json.loads(RELEASED.read_bytes())["pack"]).pack
    (drawing,) = schematic(pack, pack.scenarios[scenario])
    assert all(area.box or area.edge for area in drawing.areas)
    assert {area.side for area in drawing.areas} >= {"attacker", "defender"}
