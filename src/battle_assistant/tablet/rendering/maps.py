"""A map as SVG in a window that scrolls. `maps.js` zooms it, and gives it its picture."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from battle_assistant.presenters.parts import Map
from battle_assistant.tablet.rendering.controls import sign
from battle_assistant.tablet.rendering.icons import icon
from battle_assistant.text.language import _
from battle_assistant.text.maps import layers, shapes
from battle_assistant.text.maps.scene import Place, Scene


def _layer(content: str, *, is_spoken: bool = False) -> str:
    """The page leaves a layer alone while its sign stays."""
    hidden = "" if is_spoken else ' aria-hidden="true"'
    return f'<g data-drawn="{sign(content)}"{hidden}>{content}</g>'


@lru_cache(maxsize=8192)
def _target(place: Place) -> str:
    """What takes the tap. On a grid, all of the nearest cell does."""
    (x, y), key, told = shapes.scaled(place.at), shapes.plain(place.key), shapes.plain(place.told)
    radius = 44 if place.cell else 36 if place.name else 20
    is_open = " data-open" if place.mark == "open" else ""
    return (
        f'<circle cx="{x}" cy="{y}" r="{radius}" data-place="{key}"{is_open} role="button" '
        f'tabindex="-1" aria-label="{told}"/>'
    )


@lru_cache(maxsize=8)
def _drawn(scene: Scene) -> tuple[str, str]:
    """What lies below the chosen place's ring, and the targets above it."""
    source = f'data-picture="{shapes.plain(scene.picture)}"' if scene.picture else ""
    below = [shapes.symbols(), layers.backdrop(scene, source), *layers.layers(scene)]
    targets = "".join(map(_target, scene.by_key.values()))
    return "".join(map(_layer, below)), _layer(targets, is_spoken=True)


def map_html(part: Map, element_id: str) -> h.Element:
    scene, (below, targets) = part.scene, _drawn(part.scene)
    ring = _layer(layers.chosen(scene, part.chosen))
    frame = f'role="none" viewBox="{layers.view_box(scene)}" {shapes.PEN}'
    picture = f"<svg {frame}>{below}{ring}{targets}</svg>"
    attributes: dict[str, h.Attribute] = {"data-map": part.id, "data-grid": bool(scene.grid)}
    attributes["data-board"] = scene.is_board
    steps = (("in", _("Zoom in"), "more"), ("out", _("Zoom out"), "less"))
    return h.div(".map", attributes, id=element_id)[
        h.div(".window", role="group", aria_label=_("Map"), tabindex=0)[Markup(picture)],
        h.div(".zoom")[
            (
                h.button(".button.step", type="button", data_zoom=way, aria_label=name)[icon(word)]
                for way, name, word in steps
            )
        ],
    ]
