"""A scene in SVG, layer by layer from the ground up. A screen redraws only those that change."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from battle_assistant.season.grid import Grid, GridCell, Point
from battle_assistant.text.maps import boards, shapes
from battle_assistant.text.maps.looks import (
    DEEP_WATER,
    FLAW,
    INK,
    LOOKS,
    PAPER,
    RIVER,
    SAND,
    SHALLOWS,
    pictured,
)
from battle_assistant.text.maps.scene import BORDER_OFF, BORDER_ON, SEA, Banner, Place, Scene
from battle_assistant.text.maps.shapes import (
    CELLS_REMEMBERED,
    PIN,
    UNIT,
    line,
    outline,
    path,
    scaled,
    towards,
)

# In cells: how far a realm's outline keeps from its cells' edges.
_INSET = 0.05
# How near an arrow comes to a cell's centre.
_INSIDE, _BETWEEN_PIECES = 0.2, 0.27
_WATERS = (SEA, "lake")


def view_box(scene: Scene) -> str:
    return " ".join(str(round(value * UNIT)) for value in scene.box)


def _whole(scene: Scene) -> str:
    return 'x="{}" y="{}" width="{}" height="{}"'.format(*view_box(scene).split())


def backdrop(scene: Scene, source: str) -> str:
    """The sea, or the picture on plain ground. `source` is the attribute that says where it is."""
    colour = DEEP_WATER if scene.grid and not scene.is_board else SAND
    ground = f'<rect {_whole(scene)} fill="{colour}" stroke="none"/>'
    picture = f'<image {_whole(scene)} {source} preserveAspectRatio="none"/>'
    return ground + (picture if source else "")


def layers(scene: Scene) -> list[str]:
    grid = scene.grid
    if grid and scene.is_board:
        return _board(scene, grid)
    ground = [_land(scene, grid), _realms(scene, grid)] if grid else []
    places = "".join(_place(one) for one in scene.places)
    arrows = "".join(shapes.arrow(one, _INSIDE if grid else PIN) for one in scene.arrows)
    # Between pins an arrow would cover a name, and on a grid it would be lost among the pictures.
    stacked = [places, _veil(scene), arrows] if grid else [arrows, places, _veil(scene)]
    return [*ground, _ways(scene), _marks(scene), *stacked, _events(scene)]


def _board(scene: Scene, grid: Grid) -> list[str]:
    return [
        boards.ground(scene, grid),
        boards.trail(scene),
        "".join(map(boards.structure, scene.places)) + boards.walls(scene),
        _marks(scene),
        _veil(scene),
        "".join(map(boards.pieces, scene.places)),
        "".join(shapes.arrow(one, _BETWEEN_PIECES) for one in scene.arrows),
        _events(scene),
    ]


def _land(scene: Scene, grid: Grid) -> str:
    by_kind = defaultdict(list)
    for one in scene.places:
        if one.kind != SEA or one.takes_taps:
            by_kind[pictured(one.kind)].append(outline(grid, one.at))
    sea = by_kind.pop(SEA, [])
    shore = [*_shore(scene, grid)]
    cells = (
        path(own, f'fill="{LOOKS[kind].ground}" stroke-opacity="{0 if kind == "lake" else 0.25}"')
        for kind, own in by_kind.items()
    )
    return "".join(
        [
            path(shore, f'stroke="{SHALLOWS}" stroke-width="52" stroke-opacity=".5"'),
            path(shore, f'stroke="{SHALLOWS}" stroke-width="30"'),
            path(sea, 'stroke="#fff" stroke-opacity=".45"'),
            *cells,
            path(shore, 'stroke="#6b5b45" stroke-width="8"'),
            path(shore, f'stroke="{SAND}" stroke-width="5.5"'),
            _compass(scene),
        ]
    )


def _compass(scene: Scene) -> str:
    """The compass, in a corner of open sea if there is one. The zoom has the fourth corner."""
    left, top, width, height = scene.box
    corners = [(left + 1, top + height - 1), (left + 1, top + 1), (left + width - 1, top + 1)]
    land = [one.at for one in scene.places if one.kind != SEA or one.takes_taps]
    free = (at for at in corners if all(math.dist(at, one) > 1.6 for one in land))
    return next((shapes.use("compass", *scaled(at)) for at in free), "")


def _shore(scene: Scene, grid: Grid) -> Iterator[str]:
    dry = {one.cell: one.at for one in scene.places if one.cell and one.kind not in _WATERS}
    for cell, at in dry.items():
        yield _edges(grid, at, tuple(one not in dry for one in grid.around(cell)), 0)


@lru_cache(maxsize=CELLS_REMEMBERED)
def _edges(grid: Grid, at: Point, is_outer: Sequence[bool], inset: float) -> str:
    """A cell's outer edges, moved inwards. Each runs on to where a neighbour's edge takes over."""
    outer, inner, count = (
        shapes.corners(grid, at),
        shapes.corners(grid, at, 1 - 2 * inset),
        len(is_outer),
    )

    def end(corner: int, next_edge: int, next_corner: int) -> Point:
        if is_outer[next_edge % count]:
            return inner[corner % count]
        share = 2 * inset if grid.kind == "hex" else inset
        return towards(outer[corner % count], outer[next_corner % count], share)

    edges = (n for n in range(count) if is_outer[n])
    return "".join(line([end(n, n - 1, n - 1), end(n + 1, n + 1, n + 2)]) for n in edges)


def _realms(scene: Scene, grid: Grid) -> str:
    held: dict[Banner, dict[GridCell, Point]] = defaultdict(dict)
    for one in scene.places:
        if one.owner and one.cell:
            held[one.owner][one.cell] = one.at
    free_seats = [outline(grid, o.at, 0.92) for o in scene.places if o.is_seat and not o.owner]
    drawn = [path(free_seats, 'stroke="#a67400" stroke-width="6"')]
    for banner, cells in held.items():
        colour, areas = banner.colour, (outline(grid, at) for at in cells.values())
        edges = (
            _edges(grid, at, tuple(one not in cells for one in grid.around(cell)), _INSET)
            for cell, at in cells.items()
        )
        drawn.append(path(areas, f'fill="{colour}" fill-opacity=".2" stroke="none"'))
        drawn.append(path(edges, f'stroke="{colour}" stroke-width="8"'))
    return "".join(drawn)


def _ways(scene: Scene) -> str:
    rivers, links = [*map(shapes.curve, scene.rivers)], [*map(line, scene.links)]
    dashes = ' stroke-dasharray="2 8"' if scene.grid else ""
    return "".join(
        [
            path(rivers, 'stroke="#e4f0f4" stroke-width="11"'),
            path(rivers, f'stroke="{RIVER}" stroke-width="7.5"'),
            path(links, 'stroke="#fff" stroke-width="7" stroke-opacity=".75"'),
            path(links, f'stroke-width="3"{dashes}'),
        ]
    )


@lru_cache(maxsize=CELLS_REMEMBERED)
def _place(place: Place) -> str:
    x, y = scaled(place.at)
    if place.kind in (BORDER_ON, BORDER_OFF):
        return shapes.symbol(place.kind, x, y)
    if not place.name:
        is_calm = place.kind == SEA and place.cell and (place.cell.column + 2 * place.cell.row) % 3
        return "" if is_calm else shapes.symbol(place.kind, x, y - 8)
    if place.cell:
        drawn = shapes.symbol(place.kind, x, y - 11) + shapes.place_name(place.name, x, y + 22, 77)
    else:
        drawn = _pin(place, x, y)
    if place.owner:
        drawn += shapes.badge(place.owner, x - 21, y - 28, 13 if place.is_seat else 9.5)
    return drawn


def _pin(place: Place, x: int, y: int) -> str:
    rim = f'stroke="{place.owner.colour}" stroke-width="6"' if place.owner else 'stroke-width="2"'
    ground = LOOKS[pictured(place.kind)].ground
    return "".join(
        [
            f'<circle cx="{x}" cy="{y}" r="{PIN * UNIT:.0f}" fill="{ground}" {rim}/>',
            shapes.use("river", x, y + 19) if place.has_river else "",
            shapes.symbol(place.kind, x, y - 2),
            shapes.place_name(place.name, x, y + 49, 116),
        ]
    )


def _marks(scene: Scene) -> str:
    def marked(mark: str) -> list[str]:
        share = 0.93 if scene.grid else 1
        return [outline(scene.grid, one.at, share) for one in scene.places if one.mark == mark]

    is_open, flawed = marked("open"), marked("flawed")
    return "".join(
        [
            path([*is_open, *flawed], 'stroke="#fff" stroke-width="8"'),
            path(is_open, 'stroke-width="4.5" stroke-dasharray="8 9"'),
            path(flawed, f'stroke="{FLAW}" stroke-width="6" stroke-dasharray="1 10"'),
        ]
    )


def _veil(scene: Scene) -> str:
    closed = (outline(scene.grid, one.at) for one in scene.places if one.mark == "closed")
    return path(closed, f'fill="{PAPER}" fill-opacity=".5" stroke="none"')


def _events(scene: Scene) -> str:
    drawn = []
    for one in scene.places:
        signs = ["battle"] * one.has_battle + ["changed"] * one.has_changed
        for at, sign in enumerate(signs):
            x, y = scaled(one.at)
            drawn.append(shapes.use(sign, x + 21 + 13 * at, y - 28 + 24 * at))
    return "".join(drawn)


def chosen(scene: Scene, key: str) -> str:
    if not (place := scene.by_key.get(key)):
        return ""
    around = [outline(scene.grid, place.at, 1.04)]
    return path(around, 'stroke="#fff" stroke-width="11"') + path(
        around, f'stroke="{INK}" stroke-width="5"'
    )
