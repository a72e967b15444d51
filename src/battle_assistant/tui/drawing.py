"""Turns parts into widgets, and changes only what differs when the parts come anew."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from textual.containers import ItemGrid, VerticalScroll
from textual.widget import Widget

from battle_assistant.presenters import parts
from battle_assistant.presenters.parts import Part
from battle_assistant.tui.controls import Face, Gauge, PanelText, Tap, Words, widget_id
from battle_assistant.tui.stand_ins import Drawable, in_characters

_FACES_IN_A_ROW = 6
_FACE_WIDTH = 5
_FEW = 8


@dataclass(frozen=True)
class Node:
    """A widget to be. One with the same `identity` is kept, and shown the `part` or `children`."""

    identity: Hashable
    make: Callable[..., Widget]
    part: object = None
    children: Sequence["Node"] = ()


class Box(Widget):
    """Its classes say how it lays out its children."""


class Body(VerticalScroll, can_focus=False, inherit_bindings=False):
    pass


def box(name: str, classes: str, children: Sequence[Node]) -> Node:
    make = partial(Box, id=widget_id(name), classes=classes)
    return Node((name, classes), make, children=children)


def grid(name: str, classes: str, children: Sequence[Node], width: int = 1) -> Node:
    """As many columns of that width as fit. Buttons among their like are equally high."""
    is_even = all(isinstance(child.part, parts.Button) for child in children)
    make = partial(
        ItemGrid,
        id=widget_id(name),
        classes=classes,
        min_column_width=width,
        stretch_height=is_even,
    )
    return Node((name, classes, width, is_even), make, children=children)


def _leaf(kind: Callable[..., Widget], part: Part, *details: Hashable) -> Node:
    return Node((part.id, kind, details), partial(kind, part, *details), part)


def _either(part: parts.Text | parts.Button, classes: str) -> Node:
    return _leaf(Words if isinstance(part, parts.Text) else Tap, part, classes)


def _group(group: parts.Group) -> Node:
    children = nodes_for(group.parts)
    if group.layout == "halves" and len(children) > 2:
        first, second, *further = children
        children = [box(f"{group.id}-left", "stack", [first, *further]), second]
    if group.layout == "row":
        return grid(group.id, "row", children)
    if group.layout == "tiles":
        # A few buttons that have the page to themselves may grow with the window.
        has_keys = all(isinstance(part, parts.Button) and part.key for part in group.parts)
        few = "few" if has_keys and len(children) <= _FEW else ""
        single = "single" if len(children) == 1 else ""
        return grid(group.id, f"tiles {few} {single}", children, group.width)
    return box(group.id, "stack" if group.layout == "due" else group.layout, children)


def _dice_pad(pad: parts.DicePad) -> Node:
    sides = zip(pad.faces, pad.die.faces, strict=True)
    faces = [_leaf(Face, button, pad.die, face) for button, face in sides]
    children = [
        grid(f"{pad.id}-faces", "faces", faces, _FACE_WIDTH),
        grid(f"{pad.id}-others", "row", nodes_for(pad.others)),
    ]
    return box(pad.id, "pad stacked" if len(faces) > _FACES_IN_A_ROW else "pad", children)


def _beside(beside: parts.Beside) -> Node:
    """What comes after has a place in the left half and one below. The width shows one of them."""
    before, after = (replace(one, columns=False) for one in (beside.before, beside.after))
    left = [_leaf(PanelText, before), _leaf(PanelText, replace(after, id="aside"), "only-wide")]
    halves = [box(f"{beside.id}-left", "stack", left), _group(beside.main)]
    below = box(f"{beside.id}-below", "section only-narrow", [_leaf(PanelText, beside.after)])
    return box(beside.id, "stack", [box(f"{beside.id}-halves", "halves", halves), below])


def _node(part: Drawable) -> Node:
    match part:
        case parts.Text() | parts.Button():
            return _either(part, "")
        case parts.Group():
            return _group(part)
        case parts.Panels():
            return _leaf(PanelText, part)
        case parts.Stepper():
            roles = ("name", "step less", "number", "step more")
            controls = (part.label, part.less, part.number, part.more)
            return box(part.id, "stepper", list(map(_either, controls, roles)))
        case parts.DicePad():
            return _dice_pad(part)
        case parts.Meter():
            remark = parts.Text(f"{part.id}-remark", part.remark, "label")
            return box(f"{part.id}-box", "stack", [_either(remark, ""), _leaf(Gauge, part)])
        case parts.Beside():
            return _beside(part)
        case parts.TextField() | parts.Rows():
            from battle_assistant.tui.entries import Field, Lines, RowList

            if isinstance(part, parts.Rows):
                return _leaf(RowList, part)
            return _leaf(Lines if part.has_lines else Field, part)


def nodes_for(shown: Sequence[Part]) -> list[Node]:
    return [_node(plain) for part in shown for plain in in_characters(part)]


class Drawing:
    """The widgets that stand for some nodes, with those inside them."""

    def __init__(self, nodes: Sequence[Node]) -> None:
        self._drawn = {node.identity: _drawn(node) for node in nodes}
        self._mark_the_first()

    def _mark_the_first(self) -> None:
        for at, widget in enumerate(self.widgets):
            widget.set_class(at == 0, "leading", update=widget.is_attached)

    @property
    def widgets(self) -> list[Widget]:
        return [widget for widget, _ in self._drawn.values()]

    async def update(self, parent: Widget, nodes: Sequence[Node]) -> None:
        wanted = [node.identity for node in nodes]
        staying = [identity for identity in self._drawn if identity in wanted]
        if staying != [identity for identity in wanted if identity in self._drawn]:
            staying = []  # They have changed places.
        if gone := [widget for key, (widget, _) in self._drawn.items() if key not in staying]:
            await parent.remove_children(gone)
        kept, self._drawn = {identity: self._drawn[identity] for identity in staying}, {}
        fresh: list[Widget] = []
        for node in nodes:
            self._drawn[node.identity] = kept.get(node.identity) or _drawn(node)
            widget, inner = self._drawn[node.identity]
            if node.identity not in kept:
                fresh.append(widget)
                continue
            if fresh:
                await parent.mount_all(fresh, before=widget)
                fresh = []
            await _show(widget, inner, node)
        if fresh:
            await parent.mount_all(fresh)
        self._mark_the_first()


def _drawn(node: Node) -> tuple[Widget, Drawing]:
    inner = Drawing(node.children)
    return node.make(*inner.widgets), inner


async def _show(widget: Any, inner: Drawing, node: Node) -> None:
    if node.part is None:
        await inner.update(widget, node.children)
    else:
        widget.show(node.part)
