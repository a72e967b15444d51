import subprocess
import sys
from xml.etree.ElementTree import fromstring

import pytest

from battle_assistant.dice import ARTILLERY, D3, D6, D10, DIRECTION, HIT, MISFIRE, SCATTER
from battle_assistant.text.language import speaking
from battle_assistant.text.pictures.dice import die_svg, face_name


@pytest.mark.parametrize("die", [D3, D6])
def test_a_face_has_as_many_pips_as_it_counts(die):
    pips = [len(fromstring(die_svg(die, face)).findall("circle")) for face in die.faces]
    assert pips == list(die.faces)


@pytest.mark.parametrize("die", [D3, D6, D10, DIRECTION, SCATTER, ARTILLERY])
def test_no_two_faces_look_or_sound_alike(die):
    assert len({die_svg(die, face) for face in (*die.faces, None)}) == len(die.faces) + 1
    assert len({face_name(die, face) for face in die.faces}) == len(die.faces)


def test_an_arrow_points_where_its_name_says():
    up_left = next(face for face in SCATTER.faces if SCATTER.symbol(face) == "↖")
    assert face_name(SCATTER, up_left) == "Arrow up left"
    assert "rotate(315)" in die_svg(SCATTER, up_left)


def test_a_nine_is_a_hit_only_on_the_scatter_die():
    with speaking("de"):
        names = [face_name(D10, 9), face_name(SCATTER, HIT), face_name(ARTILLERY, MISFIRE)]
    assert names == ["9", "Treffer", "Fehlschuss"]


def test_dice_are_drawn_without_loading_the_rules():
    script = (
        "import sys, battle_assistant.text.pictures.dice;"
        "print({'pydantic', 'battle_assistant.battle'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
