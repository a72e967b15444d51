"""A map in characters, with a cursor. It shows the part around the cursor that it has room for."""

import math
from functools import lru_cache
from typing import cast

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Offset, Region, Size
from textual.strip import Strip

from battle_assistant.presenters.parts import Map
from battle_assistant.text.language import _
from battle_assistant.text.maps.characters import EDGE, LEGIBLE, Lettering, lettering
from battle_assistant.text.maps.looks import DEEP_WATER, INK, LOOKS, PAPER, SAND, pictured
from battle_assistant.text.maps.scene import Place, Point, Scene
from battle_assistant.tui.boxes import Cell
from battle_assistant.tui.controls import Label, View, holder_of
from battle_assistant.tui.looks import wrapped

# In rows: for the lines that tell of the cursor's place, and for the buttons below the map.
_TOLD, _BELOW = 2, 1
_LOWEST = 8
# The narrowest cell at each step of the zoom.
_ZOOMS = (3, LEGIBLE, 8, 12)
_VEILED, _CURSOR = "#cfcabe", "#fff200"
_UNDERLINED = Style(underline=True)


@lru_cache(maxsize=256)
def _style(ink: str, ground: str, *, bold: bool = False) -> Style:
    return Style(color=ink, bgcolor=ground, bold=bold)


def _style_of(place: Place) -> Style:
    if place is EDGE:
        return _style("#7d6f58", SAND)
    if place.mark == "closed":
        return _style(place.owner.colour if place.owner else "#5c564c", _VEILED)
    if place.pieces:
        return _style("#ffffff", place.pieces[0].side.colour, bold=True)
    if place.owner and place.structure:
        return _style(place.owner.colour, PAPER, bold=True)
    if place.owner:
        return _style("#ffffff", place.owner.colour, bold=place.is_seat)
    return _style(INK, LOOKS[pictured(place.kind)].ground, bold=place.mark == "open")


@lru_cache(maxsize=2)
def _nearest(scene: Scene, point: Point | None) -> Place | None:
    """The place nearest to a point. Without one, an open place in the map's middle."""
    places = [*scene.by_key.values()]
    if point is None:
        places = [one for one in places if one.mark == "open"] or places
    left, top, width, height = scene.box
    near = point or (left + width / 2, top + height / 2)
    return min(places, key=lambda one: math.dist(one.at, near), default=None)


class MapWindow(Label, can_focus=True):
    """A map's widget. The arrows move the cursor and Enter taps its place, as a click does."""

    BINDINGS = [
        Binding("left", "step(-1, 0)", id="map-left", show=False),
        Binding("right", "step(1, 0)", id="map-right", show=False),
        Binding("up", "step(0, -1)", id="map-up", show=False),
        Binding("down", "step(0, 1)", id="map-down", show=False),
        Binding("plus", "zoom(1)", id="map-nearer", show=False),
        Binding("minus", "zoom(-1)", id="map-further", show=False),
        Binding("enter", "tap", id="tap-place", show=False),
    ]

    def __init__(self, cell: Cell) -> None:
        super().__init__(cell)
        # By where it lies, as painting a place changes its key.
        self._cursor: Point | None = None
        self._corner: Offset | None = None
        self._zoom, self._chosen = 0, ""
        self._shown: object = None
        # By row: what it was last drawn from, and how it came out.
        self._rows: dict[int, tuple[object, Strip]] = {}

    @property
    def part(self) -> Map:
        return cast(Map, self.cell.part)

    def show(self, cell: Cell, key: str, view: View) -> None:
        part = cast(Map, cell.part)
        if view != self.view:
            self._cursor = self._corner = None
            self._zoom = int(any(one.mark == "open" for one in part.scene.places))
        if part.chosen != self._chosen and (place := part.scene.by_key.get(part.chosen)):
            self._cursor = place.at
        self._chosen = part.chosen
        super().show(cell, key, view)

    def height_at(self, width: int) -> int:
        """All that the screen's other areas leave."""
        return max(holder_of(self).room_for_the_body - _BELOW, _LOWEST)

    @property
    def cursor(self) -> Place | None:
        return _nearest(self.part.scene, self._cursor)

    @property
    def lettering(self) -> Lettering:
        size = self.outer_size
        return lettering(self.part.scene, size.width, size.height - _TOLD, _ZOOMS[self._zoom])

    @property
    def corner(self) -> Offset:
        """The map's column and row at the top left. It moves only to keep the cursor in sight."""
        size, cursor = self.outer_size, self.cursor
        drawn, rows = self.lettering, size.height - _TOLD
        x, y, width = drawn.spots.get(cursor.key if cursor else "", (0, 0, 0))
        corner = self._corner or Offset(x + (width - size.width) // 2, y + 1 - rows // 2)

        def within(start: int, first: int, last: int, room: int, whole: int) -> int:
            if whole <= room:
                return (whole - room) // 2
            return min(max(min(max(start, last - room), first), 0), whole - room)

        self._corner = Offset(
            within(corner.x, x - 1, x + width + 1, size.width, drawn.width),
            within(corner.y, y, y + 2, rows, drawn.height),
        )
        return self._corner

    def repaint_if_changed(self, size: Size) -> None:
        if self._shown != (shown := (self.part, self.key, size)):
            self._shown = shown
            self.refresh()

    def render_lines(self, crop: Region) -> list[Strip]:
        size, cursor = self.outer_size, self.cursor
        corner, drawn = self.corner, self.lettering
        lit = {self.part.chosen, cursor.key if cursor and self.has_focus else ""}
        lit_rows = {
            drawn.spots[key].row + down for key in lit & drawn.spots.keys() for down in (0, 1)
        }
        told, strips = self._told(cursor, size), []
        for y in crop.line_range:
            if y >= size.height - _TOLD:
                strips.append(self._strip(told[y - size.height + _TOLD :][:1], size.width))
                continue
            row = corner.y + y
            # Most rows stay as they are from tap to tap.
            content = self.part.scene.grid, *drawn.written.get(row, ())
            key = (content, self.app.theme, corner.x, size.width, row in lit_rows and lit)
            if row not in self._rows or self._rows[row][0] != key:
                self._rows[row] = key, self._row(drawn, row, corner.x, size.width, lit)
            strips.append(self._rows[row][1])
        return [strip.crop(crop.x, crop.right) for strip in strips]

    def _row(self, drawn: Lettering, row: int, left: int, width: int, lit: set[str]) -> Strip:
        is_island = self.part.scene.grid and not self.part.scene.is_board
        ground = _style("#4a5d6b", DEEP_WATER) if is_island else _style("#6b5b45", SAND)

        def style(place: Place | None) -> Style:
            if not place:
                return ground
            is_lit = place.takes_taps and place.key in lit
            own = _style("#000000", _CURSOR, bold=True) if is_lit else _style_of(place)
            # A line below each cell parts it from the next.
            is_foot = place.cell and drawn.spots[place.key].row != row
            return own + _UNDERLINED if is_foot else own

        runs = drawn.runs(row, range(left, left + width))
        return self._filtered(Strip([Segment(text, style(place)) for text, place in runs], width))

    def _told(self, cursor: Place | None, size: Size) -> list[Content]:
        if cursor and self.has_focus:
            return wrapped(Content.styled(cursor.told, "bold"), size.width)
        keys = Content.assemble((self.key, "bold $primary"), " ", _("Map: arrows, Enter, + and −"))
        banners = (
            Content.assemble((one.letter, f"bold #ffffff on {one.colour}"), f" {one.name}")
            for one in self.part.scene.banners
        )
        return [keys, *wrapped(Content("  ").join(banners), size.width)]

    def watch_has_focus(self, _has_focus: bool) -> None:
        self.refresh()

    def action_step(self, across: int, down: int) -> None:
        if (here := self.cursor) and (there := self.part.scene.step_from(here, (across, down))):
            self._cursor = there.at
            self.refresh()

    def action_zoom(self, step: int) -> None:
        """Zooms to the next step that makes a difference."""
        width = self.lettering.width
        while 0 <= self._zoom + step < len(_ZOOMS):
            self._zoom += step
            if self.lettering.width != width:
                break
        self._corner = None
        self.refresh()

    def action_tap(self) -> None:
        if (app := holder_of(self).listener) and (place := self.cursor):
            self._cursor = place.at
            app.tap_place(self.part.id, place.key)

    def on_click(self, event: events.Click) -> None:
        event.stop()
        drawn, (x, y) = self.lettering, event.offset + self.corner
        place, app = drawn.place_at(x, y), holder_of(self).listener
        if event.y >= self.outer_size.height - _TOLD or not app:
            return
        if place and place.takes_taps:
            self._cursor = place.at
            self.action_tap()
        else:
            app.point(self.part.id, *drawn.in_percent(x, y))
