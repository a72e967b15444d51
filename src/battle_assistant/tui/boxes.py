"""Where things go: cells in boxes, placed in rows and columns of characters.

A box is no widget, as Textual is slow to mount, style and lay out widgets within widgets.
"""

from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, replace
from functools import cached_property
from typing import TYPE_CHECKING, Literal, Protocol, TypeAlias

from textual.geometry import Region

from battle_assistant.frozen import frozen
from battle_assistant.presenters import parts

if TYPE_CHECKING:
    from battle_assistant.dice import Die

Leaf: TypeAlias = (
    parts.Text | parts.Button | parts.TextField | parts.Rows | parts.Panels | parts.Meter
) | parts.Map
Role: TypeAlias = Literal[
    "", "title", "tool", "name", "less", "number", "more", "edge", "centred", "qr"
]

_WIDE, _GUTTER, _PADDING = 70, 2, 2
_NARROWEST_NAME = 17
_BESIDE_A_MAP = (26, 40)


@frozen
class Cell:
    """A part that holds no others. A `slim` one has no frame, and an empty row sets one `apart`.

    A button may show the `face` of a die, and a title is followed by as much `more` as fits.
    """

    part: Leaf
    role: Role = ""
    _: KW_ONLY
    slim: bool = False
    apart: bool = False
    small_dice: bool = False
    face: "tuple[Die, int] | None" = None
    more: str = ""


@frozen
class Box:
    """Cells and boxes in one layout.

    A `row` shares the width, and `tiles` take as many columns of `width` as fit.
    In a `line` the child at `wide` takes the room that the others leave, and in a `flow` each takes
    what it needs. `ends` is a flow whose last child keeps to the right. Of `halves`, the second
    child stands beside the others where there is room. Of a `mapped` pair, the first is the wider.
    """

    layout: Literal["stack", "centre", "halves", "mapped", "row", "tiles", "line", "flow", "ends"]
    children: Sequence["Node"]
    _: KW_ONLY
    width: int = 0
    wide: int = 0
    gap: int = 0
    apart: bool = False
    vacant: bool = False

    @cached_property
    def shown(self) -> list["Node"]:
        """The children that have anything to show."""
        children = () if self.vacant else self.children
        return [child for child in children if isinstance(child, Cell) or child.shown]


Node: TypeAlias = Cell | Box
Places: TypeAlias = dict[str, Region]
# Each child with its left edge and its width.
_Row: TypeAlias = list[tuple[Node, int, int]]


class Ruler(Protocol):
    def width_of(self, cell: Cell) -> int:
        """What it needs so as not to wrap."""

    def height_of(self, cell: Cell, width: int) -> int: ...


def cells(node: Node, *, vacant_too: bool = False) -> Iterator[Cell]:
    """The cells within a node, in reading order."""
    if isinstance(node, Cell):
        yield node
    elif vacant_too or not node.vacant:
        for child in node.children:
            yield from cells(child, vacant_too=vacant_too)


def _is_apart(node: Node) -> bool:
    return node.apart or (isinstance(node, Box) and any(map(_is_apart, node.shown[:1])))


def _side_by_side(children: Sequence[Node], widths: Sequence[int], gap: int) -> _Row:
    return [(child, sum(widths[:at]) + gap * at, widths[at]) for at, child in enumerate(children)]


def _shares(width: int, count: int, gap: int) -> list[int]:
    return [(width + gap + at) // count - gap for at in range(count)]


class Placing:
    """The `places` of all cells by their ids, and their `height`. It is `airy` with empty rows."""

    def __init__(self, root: Box, width: int, ruler: Ruler, *, airy: bool = True) -> None:
        self._ruler, self._airy = ruler, airy
        self.places: Places = {}
        self.height = self._place(root, 0, 0, width)

    def count_within(self, rows: int) -> int:
        """How many cells end within so many rows."""
        return sum(region.bottom <= rows for region in self.places.values())

    def _place(self, node: Node, x: int, top: int, width: int) -> int:
        """Places a node and all within it, and gives its height."""
        if isinstance(node, Cell):
            if height := self._ruler.height_of(node, width):
                self.places[node.part.id] = Region(x, top, width, height)
            return height
        y = top
        for row in self._rows(node, node.shown, width):
            gap = int(y > top and self._airy and _is_apart(row[0][0]))
            height = max(self._place(child, x + left, y + gap, own) for child, left, own in row)
            for child, left, own in row if height else ():
                if isinstance(child, Cell) and _stretches(child, row):
                    self.places[child.part.id] = Region(x + left, y + gap, own, height)
            y += height and gap + height
        return y - top

    def _rows(self, box: Box, children: list[Node], width: int) -> list[_Row]:
        if len(children) > 1 and box.layout == "halves" and width >= _WIDE:
            first, second, *further = children
            columns = [Box("stack", [first, *further]), second]
            return [_side_by_side(columns, _shares(width, 2, _GUTTER), _GUTTER)]
        if len(children) > 1 and box.layout == "mapped" and width >= _WIDE:
            beside = min(max(width // 3, _BESIDE_A_MAP[0]), _BESIDE_A_MAP[1])
            return [_side_by_side(children, [width - beside - _GUTTER, beside], _GUTTER)]
        if children and box.layout in ("row", "tiles"):
            return self._columns(box, children, width)
        if children and box.layout == "line":
            return self._line(box, children, width)
        if children and box.layout in ("flow", "ends"):
            return self._flow(box, children, width)
        return [[(child, 0, width)] for child in children]

    def _columns(self, box: Box, children: list[Node], width: int) -> list[_Row]:
        fit = len(children) if box.layout == "row" else (width + box.gap) // (box.width + box.gap)
        count = max(min(fit, len(children)), 1)
        widths = _shares(width, count, box.gap)
        starts = range(0, len(children), count)
        return [_side_by_side(children[at : at + count], widths, box.gap) for at in starts]

    def _line(self, box: Box, children: list[Node], width: int) -> list[_Row]:
        wide = min(box.wide, len(children) - 1)
        widths = [0 if at == wide else self._width(one) for at, one in enumerate(children)]
        widths[wide] = width - sum(widths) - box.gap * (len(children) - 1)
        if widths[wide] < min(box.width or _NARROWEST_NAME, self._width(children[wide])):
            return self._flow(replace(box, gap=1), children, width)
        return [_side_by_side(children, widths, box.gap)]

    def _flow(self, box: Box, children: list[Node], width: int) -> list[_Row]:
        rows: list[_Row] = []
        # Buttons whose frames touch give up their padding before they take another row.
        squeeze = _PADDING if not box.gap and self._width(box) > width else 0
        left = width
        for child in children:
            own = min(self._width(child) - squeeze, width)
            if left + own > width or not rows:
                rows.append([])
                left = 0
            if box.layout == "ends" and child is children[-1]:
                left = width - own
            rows[-1].append((child, left, own))
            left += own + box.gap
        return rows

    def _width(self, node: Node) -> int:
        if isinstance(node, Cell):
            return self._ruler.width_of(node)
        widths = [self._width(child) for child in node.shown]
        if node.layout in ("stack", "centre", "halves", "mapped"):
            return max(widths)
        return sum(widths) + node.gap * (len(widths) - 1)


def _stretches(cell: Cell, row: _Row) -> bool:
    """Framed buttons among their like are equally high, and a name stands at their middle."""
    if cell.role == "edge":
        return True
    if cell.role in ("title", "name"):
        return not cell.slim
    is_even = all(isinstance(one, Cell) for one, _left, _width in row)
    is_stretchy = isinstance(cell.part, parts.Button) or cell.role == "number"
    return is_even and is_stretchy and not cell.slim and cell.face is None
