"""Small pictures for the table: its terrain, and arrows for troops that arrive."""

from collections.abc import Sequence

from htpy import Element, Node, g, li, path, rect, svg, ul

from battle_assistant.battle.panels import Arrow, Box, Edge, Feature, Picture
from battle_assistant.text.language import say

# Each is drawn around the origin, and reaches up to 14 from it.
_SIZE = 28
_SHAPES: dict[Picture, str] = {
    "wood": "M-6-12l5 8h-3l5 8h-3l4 5h-16l4-5h-3l5-8h-3zM-6 9v4M8-6l4 6h-2l4 7h-11l3-7h-2zM8 7v5",
    "hill": "M-14 9q4-18 10-18t8 11q2-5 4-5t6 12zM4 2l2 7",
    "field": "M-9-9h22l-4 18h-22zM-3-9l-4 18M2-9l-4 18M7-9l-4 18",
    "building": "M-13 0l13-12 13 12h-3v11h-20v-11zM-3 11v-8h6v8",
    "tower": "M-8-13h4v3h2v-3h4v3h2v-3h4v7l-2 2 2 17h-16l2-17-2-2zM0-2v4M-2 13v-5h4v5",
    "ruin": "M-12 11v-20l4-2v6h4v5h4v4h4v-7l4 3 4-1v12zM-8 2v4M3 11v-3",
    "entrance": "M-14 11l4-15 9-7 10 6 5 16zM-5 11v-10h10v10M-7 1h14",
    "monument": "M0-14l4 5 1 16h4v6h-18v-6h4l1-16zM-5 7h10",
    "objective": "M-7 13v-26M-7-12h18l-5 6 5 6h-18z",
    "other": "M-12 9l2-12 8-7 10 4 5 15zM-2-10l2 9 8-5",
    "choice": "M0-12a12 12 0 1 0 .01 0zM-4-3a4 4 0 1 1 6 3.5q-2 1-2 2.5M0 7v.2",
    "river": "M-14-4q3.5-4 7 0t7 0 7 0 7 0v9q-3.5 4-7 0t-7 0-7 0-7 0z",
    "crossing": "M-12-7h24v14h-24zM-6-7v14M0-7v14M6-7v14",
}
_ARROW = "M0-22l12 17h-7v27h-10v-27h-7z"
_TURNS: dict[Edge, int] = {"bottom": 0, "left": 90, "top": 180, "right": 270}
_BANKS = 14


def feature_svg(picture: Picture, box: Box, *, is_upright: bool = False) -> Node:
    """A piece of terrain in a `box` of units. A crossing lies across a river that `is_upright`."""
    x, y, width, height = box
    if picture == "river":
        across, down = (_BANKS, height) if is_upright else (width, _BANKS)
        left, top = x + (width - across) // 2, y + (height - down) // 2
        return rect(class_="feature river", x=left, y=top, width=across, height=down)
    turn = 90 * (picture == "crossing" and not is_upright)
    # Only a crossing may reach out of its box, onto the banks.
    scale = 1 if picture == "crossing" else min(1, round(height / _SIZE, 2))
    placed = f"translate({x + width // 2} {y + height // 2}) rotate({turn}) scale({scale})"
    return path(class_=["feature", picture], d=_SHAPES[picture], transform=placed)


def arrow_svg(arrow: Arrow, box: Box) -> Node:
    x, y, width, height = box
    x = {"left": x + 22, "right": x + width - 22}.get(arrow.edge, x + width // 2)
    placed = f"translate({x} {y + height // 2}) rotate({_TURNS[arrow.edge]})"
    return path(class_=["arrow", {"unsure": arrow.is_open}], d=_ARROW, transform=placed)


def terrain_key(features: Sequence[Feature], arrows: Sequence[Arrow]) -> Element:
    """The table's legend: each name once, beside its picture."""
    pictures: dict[str, Node] = {
        say(one.name): path(class_=["feature", one.picture], d=_SHAPES[one.picture])
        for one in features
    }
    for arrow in arrows:
        small = g(transform="scale(.62)")[arrow_svg(arrow, (-22, -22, 44, 44))]
        pictures.setdefault(say(arrow.name), small)
    entries = [
        li[svg(viewBox="-15 -15 30 30", aria_hidden="true")[picture], name]
        for name, picture in pictures.items()
    ]
    return ul(class_="legend")[entries]
