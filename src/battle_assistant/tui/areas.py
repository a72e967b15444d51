"""An area of the screen: it holds the widgets of its cells, and uses them again."""

from collections import defaultdict
from collections.abc import Callable, Mapping

from textual.geometry import NULL_OFFSET, NULL_SPACING, Region, Size
from textual.layout import Layout, WidgetPlacement
from textual.reactive import Reactive
from textual.widget import Widget

from battle_assistant.presenters import parts
from battle_assistant.tui.boxes import Box, Cell, Places, Placing, cells
from battle_assistant.tui.controls import CellWidget, Label, Tap, View
from battle_assistant.tui.looks import natural_width


def _kind_for(cell: Cell) -> Callable[[Cell], CellWidget]:
    if isinstance(cell.part, parts.TextField | parts.Rows):
        # The home screen has neither.
        from battle_assistant.tui.entries import Field, Lines, RowList

        if isinstance(cell.part, parts.Rows):
            return RowList
        return Lines if cell.part.has_lines else Field
    if isinstance(cell.part, parts.Map):
        from battle_assistant.tui.maps import MapWindow

        return MapWindow
    return Tap if isinstance(cell.part, parts.Button) else Label


class _AsPlaced(Layout):
    name = "placed"

    def arrange(
        self, parent: Widget, children: list[Widget], size: Size, greedy: bool = True
    ) -> list[WidgetPlacement]:
        assert isinstance(parent, Area)
        return [
            WidgetPlacement(region, NULL_OFFSET, NULL_SPACING, widget)
            for widget, region in parent.place(size).items()
        ]


class Area(Widget):
    """Places the widgets of its cells. One without a place waits unseen, vacant or as a spare."""

    # Its length follows from its places, so a new one calls for no second layout.
    virtual_size = Reactive(Size(0, 0), repaint=False)

    def __init__(self, name: str) -> None:
        super().__init__(id=name)
        self._box, self._view = Box("stack", []), View()
        self._widgets: dict[str, CellWidget] = {}
        self._spares: list[CellWidget] = []
        self._placed: tuple[Size, dict[CellWidget, Region]] | None = None
        self._is_tight = False

    @property
    def layout(self) -> Layout:
        return _AsPlaced()

    @property
    def shown(self) -> list[CellWidget]:
        """The widgets that are shown, in reading order."""
        return [self._widgets[cell.part.id] for cell in cells(self._box)]

    def take(self, box: Box, keys: Mapping[str, str], view: View) -> list[CellWidget]:
        """Gives each cell a widget: its own, else a spare one. Gives those that had to be made."""
        self._is_tight &= view == self._view
        self._box, self._view, earlier = box, view, self._widgets
        wanted = {cell.part.id: cell for cell in cells(box, vacant_too=True)}
        # A vacant part may have the id of one that is shown.
        wanted |= {cell.part.id: cell for cell in cells(box)}
        self._widgets = {
            name: earlier.pop(name)
            for name, cell in wanted.items()
            if type(earlier.get(name)) is _kind_for(cell)
        }
        spares, made = defaultdict[object, list[CellWidget]](list), []
        for widget in (*self._spares, *reversed(earlier.values())):
            spares[type(widget)].append(widget)
        for name, cell in wanted.items():
            if name not in self._widgets:
                kind = _kind_for(cell)
                if not spares[kind]:
                    made.append(kind(cell))
                    spares[kind].append(made[-1])
                self._widgets[name] = spares[kind].pop()
            self._widgets[name].show(cell, keys.get(name, ""), view)
        self._spares = [widget for of_a_kind in spares.values() for widget in of_a_kind]
        return made

    async def show(self, box: Box, keys: Mapping[str, str], view: View) -> None:
        if made := self.take(box, keys, view):
            await self.mount_all(made)
        size, before = self._placed or (self.size, {})
        self._placed = None
        after = self.place(size) if size.width else {}
        if self.children and (after != before or not size.width):
            # Textual arranges a widget's children anew only when one of them asks.
            self.children[0].refresh(repaint=False, layout=True)
        for widget, region in after.items():
            if isinstance(widget, Label):
                widget.repaint_if_changed(region.size)

    def width_of(self, cell: Cell) -> int:
        return natural_width(cell, self._widgets[cell.part.id].key)

    def height_of(self, cell: Cell, width: int) -> int:
        return self._widgets[cell.part.id].height_at(width)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return Placing(self._box, width, self).height

    def place(self, size: Size) -> dict[CellWidget, Region]:
        if self._placed is None or self._placed[0] != size:
            places = self._places(size)
            self._placed = size, {self._widgets[name]: region for name, region in places.items()}
        return self._placed[1]

    def _places(self, size: Size) -> Places:
        return Placing(self._box, size.width, self).places


class Body(Area):
    """The area that scrolls. It gives up its empty rows if that brings more into sight."""

    _wanted_row: float | None = None

    async def show(self, box: Box, keys: Mapping[str, str], view: View) -> None:
        self._wanted_row = None
        await super().show(box, keys, view)

    def scroll_to_row(self, row: float) -> None:
        """At once, or else when the next layout has made the body long enough."""
        self.scroll_to(y=row, animate=False, force=True, immediate=True)
        self._wanted_row = None if self.scroll_y == row else row

    def watch_virtual_size(self) -> None:
        if self._wanted_row is not None:
            self.call_next(self.scroll_to_row, self._wanted_row)

    def _places(self, size: Size) -> Places:
        placing = Placing(self._box, size.width, self, airy=not self._is_tight)
        if placing.height > size.height > 0 and not self._is_tight:
            tight = Placing(self._box, size.width, self, airy=False)
            if tight.count_within(size.height) > placing.count_within(size.height):
                # For the rest of the view, so that nothing jumps back and forth.
                placing, self._is_tight = tight, True
        return self._filling(placing.places, max(size.height - placing.height, 0))

    def _filling(self, places: Places, spare: int) -> Places:
        """A long list takes the spare rows, and a group in the centre stands amid them."""
        for node in self._box.children:
            is_a_list = isinstance(node, Cell) and isinstance(node.part, parts.Rows)
            own = [places[cell.part.id] for cell in cells(node) if cell.part.id in places]
            if own and (is_a_list or (isinstance(node, Box) and node.layout == "centre")):
                top, down = (own[0].bottom, spare) if is_a_list else (own[0].y, spare // 2)
                places = {
                    name: region.translate((0, down if region.y >= top else 0))
                    for name, region in places.items()
                }
                if isinstance(node, Cell):
                    places[node.part.id] = own[0].grow((0, 0, spare, 0))
                break
        return places
