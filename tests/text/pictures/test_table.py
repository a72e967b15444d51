from xml.etree.ElementTree import fromstring

import pytest
from yaml import safe_load

from battle_assistant.battle.panels import Area, Schematic
from battle_assistant.files.folders import shipped
from battle_assistant.text.pictures.table import table_svg

NAMES = {"attacker": "Maximiliane-Wilhelma", "defender": "Wolfram von Hohenems"}


def drawing(*areas):
    return fromstring(f"<div>{table_svg(Schematic(None, areas))}</div>")


def shipped_schematics():
    file = shipped("data") / "tables/mighty-realms/layouts.yaml"
    layouts = safe_load(file.read_text(encoding="utf-8"))["layouts"]
    return [pytest.param(zones, id=key) for key, zones in layouts.items()]


@pytest.mark.parametrize("code", ["de", "en"])
@pytest.mark.parametrize("zones", list(shipped_schematics()))
def test_shipped_labels_fit_their_zones_with_long_names(zones, code):
    areas = []
    for zone in zones:
        label = zone["label"] if isinstance(zone["label"], str) else zone["label"][code]
        areas.append(
            Area(label.format(**NAMES), tuple(zone.get("box", ())) or None, edge=zone.get("edge"))
        )
    picture = drawing(*areas)
    written = [" ".join(label.itertext()).replace("- ", "-") for label in picture.findall("svg/g")]
    assert written == [area.label for area in areas if area.box]
    assert [one.text for one in picture.findall("svg/text")] == [a.label for a in areas if a.edge]
    assert not list(picture.iter("li"))


def test_a_label_that_cannot_fit_gets_a_number_and_a_key():
    picture = drawing(Area("Hill", (0, 0, 6, 6)), Area("<b>Watchtower</b>", (8, 8, 1, 2)))
    assert [text.text for text in picture.iter("text")] == ["Hill", "1"]
    assert [entry.text for entry in picture.findall("ol/li")] == ["<b>Watchtower</b>"]
    assert picture.find("svg").get("aria-label").endswith("Hill; <b>Watchtower</b>")


def test_a_label_moves_out_from_under_a_later_zone():
    picture = drawing(Area("Camp", (0, 0, 12, 8)), Area("Tent", (4, 0, 4, 5)))
    tent, camp = picture.findall("svg/rect")[-1], picture.find("svg/g/text")
    assert int(camp.get("y")) - 14 > int(tent.get("y")) + int(tent.get("height"))


def test_a_zone_that_is_wholly_covered_is_still_named():
    picture = drawing(Area("Cellar", (4, 4, 4, 4)), Area("House", (4, 4, 4, 4)))
    assert [entry.text for entry in picture.findall("ol/li")] == ["Cellar"]


def test_no_table_is_drawn_when_nothing_has_a_place():
    assert [part.tag for part in drawing(Area("Camp"))] == ["div"]
