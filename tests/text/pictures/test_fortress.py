import re
from itertools import combinations
from xml.etree.ElementTree import fromstring

import pytest

from battle_assistant.text.language import speaking
from battle_assistant.text.pictures.fortress import fortress_legend, fortress_svg
from tests.text.test_drawings import drawn, fortress

EVERYTHING = dict.fromkeys(["reinforced", "oil", "wizard", "machine", "breached"], True)


def groups(sections, **options):
    found = fromstring(fortress_svg(sections, **options)).findall("g[@aria-label]")
    return {group.get("aria-label").split(",")[0]: group for group in found}


def edges(group):
    x, y = map(float, re.findall(r"[\d.]+", group.get("transform")))
    width, height = (float(group.find("rect").get(name)) for name in ("width", "height"))
    return [round(at, 1) for at in (x - width / 2, y - height / 2, x + width / 2, y + height / 2)]


@pytest.mark.parametrize("walls", range(1, 17))
def test_every_section_has_a_fingers_room_of_its_own_on_a_phone(walls):
    _, _, width, height = map(int, fromstring(fortress_svg(fortress(walls))).get("viewBox").split())
    boxes = [edges(group) for group in groups(fortress(walls)).values()]
    assert len(boxes) == walls + 5
    for left, top, right, bottom in boxes:
        assert min(right - left, bottom - top) * 340 / width >= 48
        assert min(left, top, width - right, height - bottom) >= 0
    for one, other in combinations(boxes, 2):
        assert one[2] <= other[0] or other[2] <= one[0] or one[3] <= other[1] or other[3] <= one[1]


def test_the_gate_is_at_the_top_as_in_the_terminal():
    tops = {name: edges(group)[1] for name, group in groups(fortress(6)).items()}
    assert tops["Gate"] < tops["Wall 3"] < tops["Wall 5"]
    assert re.findall(r"\w+", drawn(fortress(6), 38)[0]) == ["T1", "W1", "Gate", "W2", "T2"]


def test_a_section_says_its_state_and_remark_in_the_language_of_the_moment():
    sections, remarks = fortress(6, oil=True, held_by="attacker"), {"wall-2": '"><b>'}
    english = groups(sections, remarks=remarks)["Wall 2"]
    with speaking("de"):
        german = groups(sections, remarks=remarks)["Mauer 2"]
    assert english.get("aria-label") == 'Wall 2, oil, held by the attacker, "><b>, W2'
    assert german.get("aria-label") == 'Mauer 2, Öl, vom Angreifer besetzt, "><b>, M2'
    assert ["".join(group.itertext()) for group in (english, german)] == ["W2", "M2"]


def test_sections_without_a_control_are_dimmed_pictures():
    control = {"role": "button", "data-tap": "a&b"}
    found = groups(fortress(6), controls={"wall-1": control}, chosen=["wall-1"])
    assert control.items() <= found["Wall 1"].attrib.items()
    assert found["Wall 1"].get("class") == "section wall control chosen"
    assert (found["Gate"].get("role"), found["Gate"].get("class")) == ("img", "section gate dimmed")
    assert "dimmed" not in fortress_svg(fortress(6))


@pytest.mark.parametrize("mark", [*EVERYTHING, "held_by"])
def test_each_mark_has_a_shape_even_beside_all_others(mark):
    def shapes(**marks):
        return set(re.findall(r'<rect class="\w+"| d="[^"]+"', fortress_svg(fortress(6, **marks))))

    marks = {**EVERYTHING, "held_by": "attacker"}
    assert shapes(**marks) - shapes(**{**marks, mark: "defender" if mark == "held_by" else False})


def test_a_strict_page_can_show_the_drawing_twice():
    sections = fortress(6, **EVERYTHING)
    assert not re.search(r"\bid=|style", fortress_svg(sections) + fortress_legend(sections))


def test_the_legend_has_only_the_marks_in_use():
    legend = fromstring(fortress_legend(fortress(6, oil=True, breached=True)))
    assert list(legend.itertext()) == ["oil", "breached"]
    assert fortress_legend(fortress(6)) == ""
