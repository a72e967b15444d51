"""What a map shows at one moment. Its texts are in the reader's language, and it holds no rule."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import field, replace
from functools import cached_property
from typing import Literal, NamedTuple, Self, TypeAlias

from battle_assistant.frozen import frozen
from battle_assistant.season.grid import Grid, GridCell
from battle_assistant.season.grid import Point as Point

# Whether a place can be chosen, or is one that something is wrong with.
Mark: TypeAlias = Literal["", "open", "closed", "flawed"]
# Left, top, width and height.
Box: TypeAlias = tuple[float, float, float, float]
SEA = "sea"
# The kinds of a handle that switches a border between two pins.
BORDER_ON, BORDER_OFF = "border-on", "border-off"

# In cells, around the land.
_SHORE = 0.85
# In cells, for the names of a board's rows and columns.
_MARGIN = 0.36


# Each carries white letters, and neighbours in the list differ most.
_BANNERS = (
    *("#b3261e", "#1b4f9c", "#1d6b35", "#7a2f9e", "#a66300", "#2b2b2b"),
    *("#007079", "#b01e73", "#6b6400", "#6d3f1f", "#5a5fd6", "#566b78"),
)


def banner_colour(number: int) -> str:
    return _BANNERS[number % len(_BANNERS)]


class Banner(NamedTuple):
    """A side on the map. Its `letter` tells it apart without its colour."""

    letter: str
    colour: str
    name: str
    remark: str = ""


class Piece(NamedTuple):
    """An army on a board, with a letter of its own. `facing` counts hex sides from the north."""

    side: Banner
    figure: str = ""
    facing: int | None = None


class Place(NamedTuple):
    """A cell or a pin. `told` says all that is drawn of it, for those who cannot see that.

    A `kind` is a word that may have a picture. A place without a name is mere ground.
    On a board, `features` are further kinds, `owner` is that of the `structure`, and a `note` is
    a few characters, such as a cost.
    """

    key: str
    at: Point
    kind: str
    told: str
    name: str = ""
    cell: GridCell | None = None
    owner: Banner | None = None
    is_seat: bool = False
    has_river: bool = False
    has_battle: bool = False
    has_changed: bool = False
    mark: Mark = ""
    takes_taps: bool = True
    features: tuple[str, ...] = ()
    structure: str = ""
    pieces: tuple[Piece, ...] = ()
    note: str = ""


class Arrow(NamedTuple):
    start: Point
    end: Point
    side: Banner


@frozen(eq=False, kw_only=True)
class Scene:
    """A map at one moment, as every renderer takes it.

    It equals only itself, so a renderer knows at once that it has drawn it before. `size` is the
    width and height of a picture, in the units of the places. `links` are borders that no cells
    show, and each of the `rivers` runs from its source down. A scene that `is_board` shows its
    whole grid, with armies on it. Each of its `walls` stands on the edge from one place to another,
    and its `trail` leads from place to place.
    """

    grid: Grid | None
    size: Point = (0, 0)
    picture: str = ""
    places: Sequence[Place]
    banners: Sequence[Banner] = ()
    kind_names: Mapping[str, str] = field(default_factory=dict)
    rivers: Sequence[Sequence[Point]] = ()
    links: Sequence[tuple[Point, Point]] = ()
    arrows: Sequence[Arrow] = ()
    is_board: bool = False
    walls: Sequence[tuple[Point, Point]] = ()
    trail: Sequence[Point] = ()

    @cached_property
    def signs(self) -> Mapping[str, str]:
        """The kinds that are on this map, with their names."""
        kinds = {kind for o in self.places for kind in (o.kind, o.structure, *o.features)}
        kinds -= set() if self.is_board else {SEA}
        return {kind: name for kind, name in self.kind_names.items() if kind in kinds}

    @cached_property
    def by_key(self) -> Mapping[str, Place]:
        """The places that take a tap."""
        return {one.key: one for one in self.places if one.takes_taps}

    @cached_property
    def attacked(self) -> Set[Point]:
        return {one.end for one in self.arrows}

    @cached_property
    def box(self) -> Box:
        """The part that is shown: all of a picture, and of a grid whatever is not open sea."""
        if not self.grid:
            return 0, 0, *self.size
        if self.is_board:
            corners = self.grid.corners
            right = max(o.at[0] for o in self.places) + max(x for x, _y in corners)
            bottom = max(o.at[1] for o in self.places) + max(y for _x, y in corners)
            return -_MARGIN, -_MARGIN, right + 1.3 * _MARGIN, bottom + 1.3 * _MARGIN
        shown = [one.at for one in self.places if one.kind != SEA or one.takes_taps]
        xs, ys = zip(*(shown or [one.at for one in self.places]), strict=True)
        left, top = min(xs) - _SHORE, min(ys) - _SHORE
        return left, top, max(xs) + _SHORE - left, max(ys) + _SHORE - top

    def with_places(self, places: Iterable[Place]) -> Self:
        """The scene with some places replaced. The others stay the same, and need no redrawing."""
        new = {one.key: one for one in places}
        return replace(self, places=[new.get(one.key, one) for one in self.places])

    def marked(self, keys: Iterable[str], mark: Mark, told: str = "") -> Self:
        places = (self.by_key[key] for key in keys if key in self.by_key)
        return self.with_places(o._replace(mark=mark, told=f"{o.told}{told}") for o in places)

    def step_from(self, here: Place, way: Point) -> Place | None:
        """The next place that way. Sideways, hexes zigzag along their row."""

        def ahead(one: Place) -> float:
            return (one.at[0] - here.at[0]) * way[0] + (one.at[1] - here.at[1]) * way[1]

        def cost(one: Place) -> tuple[float, bool]:
            leaves_its_row = bool(one.cell and here.cell and one.cell.row != here.cell.row)
            return round(3 * math.dist(one.at, here.at) - 2 * ahead(one), 3), leaves_its_row

        places = self.by_key.values()
        return min(
            (o for o in places if ahead(o) > 0.4 * math.dist(o.at, here.at)), key=cost, default=None
        )


def letters_for(names: Sequence[str]) -> dict[str, str]:
    """Each name's initial. Where two share one, they get their number or a second letter."""
    letters = {name: [*filter(str.isalnum, name)] or ["?"] for name in names}
    initials = Counter(own[0].upper() for own in letters.values())
    given: dict[str, str] = {}
    for position, (name, (first, *rest)) in enumerate(letters.items(), start=1):
        initial = first.upper()
        wishes = [
            *([initial] if initials[initial] == 1 else []),
            *re.findall(r"(?<!\d)\d{1,2}$", name),
            *(initial + letter.lower() for letter in rest),
            *map(str, range(position, position + len(names))),
        ]
        given[name] = next(one for one in wishes if one not in given.values())
    return given
