"""Turns a page's parts into cells in boxes."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple, TypeGuard

from battle_assistant.presenters import parts
from battle_assistant.presenters.parts import Page, Part
from battle_assistant.text.language import _
from battle_assistant.tui.boxes import Box, Cell, Node, Role
from battle_assistant.tui.stand_ins import Drawable, drawings_last, in_characters

_SHORTEST_TITLE, _NARROWEST_OTHERS, _NARROWEST_FACE = 24, 28, 5
_FEW, _NARROWEST_LIST = 4, 24
# What a slim button's key and brackets take, beyond the frame that a tile's width allows for.
_KEY_ROOM = 3
_STEPPER: Sequence[Role] = ("name", "less", "number", "more")


class Frame(NamedTuple):
    """The areas of a screen, from the top down. Only the body scrolls."""

    top: Box
    head: Box
    body: Box
    bar: Box


def frame_for(page: Page, *, slim: bool) -> Frame:
    """A page as boxes. On a `slim` screen, no button has a frame."""
    title = Cell(parts.Text("title", page.title), "title", slim=slim, more=page.subtitle)
    tools = [Cell(tool, "tool", slim=slim) for tool in page.tools]
    gap = 2 if slim else 0
    if page.is_dialog:
        title, tools = Cell(parts.Text("title", page.title, "heading")), []
    bar = _nodes(page.bar, slim, large_dice=True)
    are_buttons = all(isinstance(one, Cell) for one in bar)
    return Frame(
        Box("line", [title, Box("ends", tools, gap=gap)], width=_SHORTEST_TITLE, gap=gap),
        Box("stack", _nodes(page.head, slim)),
        Box("stack", _spaced(_nodes(page.body, slim)) if slim else _nodes(page.body, slim)),
        Box("ends" if slim and are_buttons else "row", bar, gap=gap),
    )


def _nodes(shown: Sequence[Part], slim: bool, *, large_dice: bool = False) -> list[Node]:
    large_dice = large_dice or not slim
    return [_node(plain, slim, large_dice) for part in shown for plain in in_characters(part)]


def _node(part: Drawable, slim: bool, large_dice: bool) -> Node:
    match part:
        case parts.Group():
            box = _group(part, slim, large_dice)
            return replace(box, vacant=True) if part.vacant else box
        case parts.Stepper():
            controls = zip((part.label, part.less, part.number, part.more), _STEPPER, strict=True)
            name, *steps = (Cell(*one, slim=slim) for one in controls)
            return Box("line", [name, Box("ends", steps, gap=int(slim))], gap=int(slim))
        case parts.DicePad():
            return _dice_pad(part, slim, large_dice)
        case parts.Meter():
            remark = parts.Text(f"{part.id}-remark", part.remark)
            return Box("stack", [Cell(remark), Cell(part)])
        case parts.Beside():
            before, after = (replace(one, columns=False) for one in (part.before, part.after))
            return Box("halves", _nodes([before, part.main, after], slim))
        case parts.QrCode():
            from battle_assistant.text.qr_codes import qr_in_characters

            drawn = qr_in_characters(part.code)
            need = _(
                "A camera must see all of it: {columns} columns and {rows} rows. Make the window "
                "larger or its font smaller, or save the picture.",
                columns=drawn.index("\n"),
                rows=drawn.count("\n") + 1,
            )
            size = parts.Text(f"{part.id}-size", need, "aside")
            return Box("stack", [Cell(size), Cell(parts.Text(part.id, drawn), "qr")])
        case parts.Text():
            return Cell(part, slim=slim, apart=part.kind in ("heading", "question"))
    return Cell(part, slim=slim, apart=isinstance(part, parts.Panels))


def _group(group: parts.Group, slim: bool, large_dice: bool) -> Box:
    slim = slim or group.layout in ("ledger", "due", "mapped")
    children = _nodes(drawings_last(group.parts), slim, large_dice=large_dice)
    match group.layout:
        case "halves":
            return Box(
                "halves", [Box("stack", [one], apart=at > 0) for at, one in enumerate(children)]
            )
        case "mapped":
            return Box("mapped", children)
        case "row" | "pager":
            return Box("flow" if slim else "row", children, gap=int(slim))
        case "tiles":
            return _tiles(group, children, slim)
        case "line":
            return Box("line", children, gap=int(slim))
        case "due":
            edge = Cell(parts.Text(f"{group.id}-edge", ""), "edge")
            card = Box("stack", _close(children))
            return Box("line", [edge, card], wide=1, apart=True, vacant=not card.shown)
        case "ledger":
            return Box("stack", _close(children), apart=True)
        case "centre":
            centred = (
                replace(one, role="centred", apart=True) if _is_text(one) else one
                for one in children
            )
            return Box("centre", list(centred))
    return Box("stack", children, apart=group.layout in ("section", "card", "roster"))


def _is_text(node: Node) -> TypeGuard[Cell]:
    return isinstance(node, Cell) and isinstance(node.part, parts.Text)


def _spaced(nodes: Sequence[Node]) -> list[Node]:
    """Without frames, an empty row marks where a group of buttons has ended."""
    later = (
        replace(one, apart=True) if _layout(before) not in (None, _layout(one)) else one
        for before, one in pairwise(nodes)
    )
    return [*nodes[:1], *later]


def _layout(node: Node) -> str | None:
    return node.layout if isinstance(node, Box) and node.shown else None


def _close(nodes: Sequence[Node]) -> list[Node]:
    """The nodes with no empty rows among them, and with small dice."""
    return [
        replace(one, apart=False, children=_close(one.children))
        if isinstance(one, Box)
        else replace(one, apart=False, small_dice=True)
        for one in nodes
    ]


def _tiles(group: parts.Group, children: list[Node], slim: bool) -> Box:
    buttons = [part for part in group.parts if isinstance(part, parts.Button)]
    are_buttons = len(buttons) == len(children)
    if not slim:
        return Box("tiles", children, width=group.width, gap=int(not are_buttons))
    if are_buttons and not any(one.kind == "option" or one.detail for one in buttons):
        longest = max((len(one.label) for one in buttons), default=0)
        if len(buttons) <= _FEW or longest <= _FEW:
            return Box("flow", children, gap=1)
        return Box("tiles", children, width=group.width + _KEY_ROOM, gap=1)
    # Without frames, only an empty row tells one field of a form from the next.
    spaced = children if are_buttons else [replace(one, apart=True) for one in children]
    return Box("tiles", spaced, width=max(group.width, _NARROWEST_LIST), gap=2)


def _dice_pad(pad: parts.DicePad, slim: bool, large: bool) -> Box:
    sides = zip(pad.faces, pad.die.faces, strict=True)
    faces = [Cell(button, slim=not large, face=(pad.die, face)) for button, face in sides]
    others = Box("flow" if slim else "row", _nodes(pad.others, slim), gap=int(slim))
    keypad = Box("tiles" if large else "flow", faces, width=_NARROWEST_FACE, gap=1)
    return Box("line", [keypad, others], wide=1, width=_NARROWEST_OTHERS, gap=1)
