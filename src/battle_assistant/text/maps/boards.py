"""A board in SVG: a whole grid with named rows and columns, on which armies stand and move."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from battle_assistant.season.grid import Grid, GridCell, reachable, stretches
from battle_assistant.text.maps import shapes
from battle_assistant.text.maps.looks import INK, LOOKS, PAPER, RIVER, pictured
from battle_assistant.text.maps.scene import Piece, Place, Scene
from battle_assistant.text.maps.shapes import CELLS_REMEMBERED, line, outline, path, scaled, towards

_ROAD, _RIVER = "road", "river"
# These show by their colour or as a line.
_UNPICTURED = ("plains", "wall", _ROAD, _RIVER)
_MIDDLE = 'stroke="none" text-anchor="middle"'
# By how many share a cell: their size, and where each stands.
_CROWDS = {
    1: (1, [(0, 0)]),
    2: (0.72, [(-17, -11), (17, 15)]),
    3: (0.62, [(0, -18), (-19, 16), (19, 16)]),
}


def ground(scene: Scene, grid: Grid) -> str:
    by_kind = defaultdict(list)
    for one in scene.places:
        by_kind[pictured(one.kind)].append(outline(grid, one.at))
    cells = (
        path(own, f'fill="{LOOKS[k].ground}" stroke-opacity=".3"') for k, own in by_kind.items()
    )
    rivers, roads = [*_rivers(scene, grid)], [*_roads(scene, grid)]
    return "".join(
        [
            *cells,
            path(rivers, 'stroke="#e4f0f4" stroke-width="15"'),
            path(rivers, f'stroke="{RIVER}" stroke-width="10"'),
            path(roads, 'stroke="#8a6f45" stroke-width="16"'),
            path(roads, 'stroke="#e3c996" stroke-width="12"'),
            *map(_scenery, scene.places),
            *_names(scene, grid),
        ]
    )


def _with(scene: Scene, feature: str) -> dict[GridCell, None]:
    return {one.cell: None for one in scene.places if one.cell and feature in one.features}


def _roads(scene: Scene, grid: Grid) -> Iterator[str]:
    paved = _with(scene, _ROAD)
    for cell in paved:
        onward = [one for one in grid.around(cell) if one in paved and one > cell]
        yield from (line(map(grid.centre, (cell, one))) for one in onward or [cell])


def _rivers(scene: Scene, grid: Grid) -> Iterator[str]:
    """The rivers' lines. They branch, and never run in a ring."""
    wet = _with(scene, _RIVER)

    def onward(cell: GridCell) -> list[GridCell]:
        return [one for one in grid.around(cell) if one in wet]

    for river in stretches(wet, onward):
        x, y = grid.centre(river[0])
        yield "" if river[1:] else line([(x - 0.3, y + 0.15), (x + 0.3, y - 0.15)])
        steps = reachable(river[:1], onward).items()
        yield from (line(map(grid.centre, (cell, above))) for cell, above in steps if above)


def _names(scene: Scene, grid: Grid) -> Iterator[str]:
    left, top, _width, _height = scene.box
    looks = f'fill="#6b5b45" {_MIDDLE}'
    for column in range(grid.columns):
        x, y = scaled((grid.centre(GridCell(column, 0))[0], top))
        yield shapes.text(GridCell(column, 0).name[:-1], x, y + 23, 22, looks)
    for row in range(grid.rows):
        x, y = scaled((left, row + 0.5))
        yield shapes.text(str(row + 1), x + 15, y + 8, 22, looks)


def _symbol(kind: str, x: float, y: float, size: float) -> str:
    return f'<use href="#map-{pictured(kind)}" transform="translate({x} {y}) scale({size})"/>'


def _scenery(place: Place) -> str:
    kinds = place.features if "bridge" in place.features else (place.kind, *place.features)
    return _pictures(place.at, kinds)


@lru_cache(maxsize=CELLS_REMEMBERED)
def _pictures(at: tuple[float, float], kinds: tuple[str, ...]) -> str:
    shown = [one for one in kinds if one not in _UNPICTURED][-len(_CROWDS) :]
    (x, y), (size, spots) = scaled(at), _CROWDS[len(shown) or 1]
    spread = zip(shown, spots, strict=False)
    return "".join(_symbol(kind, x + across, y + down, size) for kind, (across, down) in spread)


def trail(scene: Scene) -> str:
    """The trail's line. Its cells are lit too, as armies and structures hide most of it."""
    way = [line(scene.trail)] if scene.trail else []
    cells = (outline(scene.grid, one) for one in scene.trail)
    lit = path(cells, 'fill="#ffc928" fill-opacity=".55" stroke="none"')
    return (
        lit
        + path(way, 'stroke="#fff" stroke-width="16"')
        + path(way, 'stroke="#d97400" stroke-width="10"')
    )


def walls(scene: Scene) -> str:
    """The walls, each just inside its cell's edge, so that it is plain whose it is."""
    lines = []
    for inside, beyond in scene.walls:
        x, y = towards(inside, beyond, 0.44)
        across, down = (beyond[1] - inside[1]) * 0.42, (beyond[0] - inside[0]) * 0.42
        lines.append(line([(x - across, y + down), (x + across, y - down)]))
    battlements = 'stroke="#cfc5b2" stroke-width="6" stroke-dasharray="8 5" stroke-linecap="butt"'
    return path(lines, 'stroke-width="11" stroke-linecap="square"') + path(lines, battlements)


@lru_cache(maxsize=CELLS_REMEMBERED)
def structure(place: Place) -> str:
    """What is built on a place. It shrinks to make room for armies."""
    if not place.structure:
        return ""
    (x, y), owner = scaled(place.at), place.owner
    where = f"{x - 23} {y - 23}) scale(.58" if place.pieces else f"{x} {y}"
    rim = f'stroke="{owner.colour}" stroke-width="6"' if owner else 'stroke-opacity=".6"'
    tile = f'<rect x="-29" y="-29" width="58" height="58" rx="11" fill="{PAPER}" {rim}/>'
    badge = shapes.badge(owner, -26, -26, 12) if owner else ""
    return (
        f'<g transform="translate({where})">{tile}{shapes.symbol(place.structure, 0, 0)}{badge}</g>'
    )


@lru_cache(maxsize=CELLS_REMEMBERED)
def pieces(place: Place) -> str:
    """The armies on a place. Of more than three, the last tells how many more there are."""
    (x, y), standing = scaled(place.at), [*place.pieces]
    if (more := len(standing) - len(_CROWDS) + 1) > 1:
        standing[-more:] = [Piece(standing[-1].side._replace(letter=f"+{more}", colour=INK))]
    size, spots = _CROWDS[len(standing) or 1]
    aside = 7 if place.structure else 0
    drawn = [
        f'<g transform="translate({x + across + aside} {y + down + aside}) scale({size})">'
        f"{_piece(one)}</g>"
        for one, (across, down) in zip(standing, spots, strict=False)
    ]
    if place.note:
        top, width = y + (22 if standing else 10), 14 + 11 * len(place.note)
        box = f'x="{x - width / 2}" y="{top}" width="{width}" height="24" rx="12"'
        drawn.append(f'<rect {box} fill="{PAPER}"/>')
        drawn.append(shapes.text(place.note, x, top + 19, 20, f'fill="{INK}" {_MIDDLE}'))
    return "".join(drawn)


def _piece(piece: Piece) -> str:
    looks, white = f'fill="{piece.side.colour}" stroke="#fff"', f'fill="#fff" {_MIDDLE}'
    nose = ""
    if piece.facing is not None:
        turned = f'transform="rotate({60 * piece.facing})"'
        nose = f'<path d="M-19-22L0-47 19-22z" {turned} {looks} stroke-width="3"/>'
    letter, figure = piece.side.letter, piece.figure
    return "".join(
        [
            f'{nose}<circle r="29" {looks} stroke-width="3"/>',
            shapes.text(letter, 0, -2 if figure else 10, 24 if figure else 29, white),
            shapes.text(figure, 0, 17, shapes.fitting_size(figure, 42, 19), white) * bool(figure),
        ]
    )
