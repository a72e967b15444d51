"""Dice as they lie on the table."""

from functools import lru_cache

from htpy import Node, circle, path, rect, svg, text
from markupsafe import Markup

from battle_assistant.dice import ARTILLERY, D3, D6, D10, DIRECTION, HIT, MISFIRE, SCATTER, Die
from battle_assistant.text.language import say
from battle_assistant.wording import Phrase

# Each pip's column and row, counted from the middle.
_PIPS = {
    1: [(0, 0)],
    2: [(-1, -1), (1, 1)],
    3: [(-1, -1), (0, 0), (1, 1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    6: [(-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)],
}
_AIM_NAMES = {
    1: Phrase("Arrow up"),
    2: Phrase("Arrow up right"),
    3: Phrase("Arrow right"),
    4: Phrase("Arrow down right"),
    5: Phrase("Arrow down"),
    6: Phrase("Arrow down left"),
    7: Phrase("Arrow left"),
    8: Phrase("Arrow up left"),
    HIT: Phrase("Hit"),
}


def face_name(die: Die, face: int) -> str:
    """What a screen reader says for the face."""
    if die in (SCATTER, DIRECTION):
        return say(_AIM_NAMES.get(face, face))
    return say(Phrase("Misfire") if (die, face) == (ARTILLERY, MISFIRE) else face)


@lru_cache(maxsize=128)
def die_svg(die: Die, face: int | None) -> Markup:
    """No face is the empty place of a die to come."""
    body = (
        path(class_="body", d="M0-23 22.5-8V9L0 23-22.5 9V-8Z")
        if die == D10
        else rect(class_="body", x=-22, y=-22, width=44, height=44, rx=9)
    )
    root = svg(class_=["die", {"empty": face is None}], viewBox="-24 -24 48 48", aria_hidden="true")
    return Markup(root[body, None if face is None else _face(die, face)])


def _face(die: Die, face: int) -> Node:
    if die in (D3, D6) and face in _PIPS:
        radius = "5.5" if face == 1 else "4.3"
        return [circle(class_="pip", cx=11 * x, cy=11 * y, r=radius) for x, y in _PIPS[face]]
    if (die, face) == (SCATTER, HIT):
        sights = path(class_="stroke", d="M0-17v8M0 17v-8M-17 0h8M17 0h-8")
        return [circle(class_="stroke", r=12), sights, circle(class_="pip", r=4)]
    if die in (SCATTER, DIRECTION):
        turn = f"rotate({45 * (face - 1)})"
        return path(class_="pip", d="M0-17 12-1H4V16H-4V-1H-12Z", transform=turn)
    if (die, face) == (ARTILLERY, MISFIRE):
        blast = (
            "M0-19 4-10 13-14 10-4 19 0 10 4 14 13 4 10 0 19-4 10-13 14-10 4-19 0-10-4-14-13-4-10Z"
        )
        return [path(class_="blast", d=blast), path(class_="cross", d="M-4-4 4 4M4-4-4 4")]
    if die == D10:
        facets = "M0-23 17 8 0 17-17 8ZM17 8l5.5 1M-17 8l-5.5 1M0 17v6"
        return [path(class_="facets", d=facets), text(class_="small", y=9)[face]]
    return text(y=10)[face]
