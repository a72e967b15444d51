"""Buttons, texts and meters as rows of styled text, each at most as wide as its place."""

from typing import NamedTuple

from textual.content import Content

from battle_assistant.presenters.parts import Button, Meter, Text
from battle_assistant.tui.boxes import Cell

SIDE_COLOURS = {"attacker": "$accent", "defender": "$secondary", None: ""}
_KEY_SYMBOLS = {"escape": "esc", "backspace": "⌫"}
_ARROWS = {"": ("", ""), "on": ("", " ▸"), "back": ("◂ ", ""), "down": ("", " ▾")}
_TEXTS = {"heading": "bold $primary", "question": "bold $primary", "aside": "$quiet"}
_ROUND, _HEAVY, _DASHED, _DOUBLE = "╭─╮│╰╯", "┏━┓┃┗┛", "┌╌┐╎└┘", "╔═╗║╚╝"
_MAIN, _FOCUSED = "$background on $primary", "$background on $foreground"
_NARROWEST_FRAME, _FACE, _NUMBER, _SHORTEST_BAR = 7, 7, 2, 16


class State(NamedTuple):
    """What a cell shows besides its part."""

    key: str = ""
    has_focus: bool = False


def key_name(key: str) -> str:
    return _KEY_SYMBOLS.get(key, key)


def wrapped(text: Content, width: int) -> list[Content]:
    if text.cell_length <= width and "\n" not in text.plain:
        return [text]
    return [row.rstrip() for row in text.wrap(max(width, 1))]


def _padded(row: Content, width: int, *, centred: bool = False) -> Content:
    spare = max(width - row.cell_length, 0)
    before = spare // 2 if centred else 0
    return Content.assemble(" " * before, row, " " * (spare - before))


def _in_the_middle(rows: list[Content], height: int) -> list[Content]:
    spare = max(height - len(rows), 0)
    return [Content()] * (spare // 2) + rows + [Content()] * (spare - spare // 2)


def _frame(rows: list[Content], width: int, signs: str, style: str, key: str = "") -> list[Content]:
    top_left, level, top_right, upright, bottom_left, bottom_right = list(signs)
    note, side = f" {key} " if key else "", (upright, style)
    bottom = (level * width + note + level)[-(width - 2) :]
    return [
        Content.styled(top_left + level * (width - 2) + top_right, style),
        *(Content.assemble(side, _padded(row, width - 2), side) for row in rows),
        Content.styled(bottom_left + bottom + bottom_right, style),
    ]


def natural_width(cell: Cell, key: str) -> int:
    match part := cell.part:
        case Button() if cell.face:
            return _face(cell, State(key), _FACE)[0].cell_length
        case Button() if cell.slim:
            lead, end = _brackets(cell, key)
            return len(lead) + _one_line(cell).cell_length + len(end)
        case Button():
            longest = max(_caption(cell).cell_length, len(part.detail), len(key_name(key)) + 1)
            return max(longest + 4, _NARROWEST_FRAME)
        case Text() if cell.role == "edge":
            return 2
        case Text() if cell.role == "number":
            return max(len(part.text), _NUMBER + 1)
        case Text():
            return Content(part.text).cell_length + len(cell.more)
        case Meter():
            return len(part.text) + _SHORTEST_BAR
    return _NARROWEST_FRAME


def text_rows(cell: Cell, text: Text, width: int, height: int) -> list[Content]:
    style = _TEXTS.get(text.kind) or SIDE_COLOURS[text.side]
    if cell.role == "edge":
        return [Content.styled("┃", "$primary")] * height
    if not text.text:
        return []
    if cell.role == "qr":
        rows = [Content.styled(row, "#000000 on #ffffff") for row in text.text.split("\n")]
        # A part of it would be of no use.
        return [_padded(row, width, centred=True) for row in rows if row.cell_length <= width]
    if text.kind == "banner":
        rows = wrapped(Content.styled(text.text, "bold"), width - 4)
        centred = [_padded(row, width - 2, centred=True) for row in rows]
        return _frame(centred, width, _DOUBLE, "$primary")
    said = _title(text.text, cell.more, width) if cell.role == "title" else Content(text.text)
    rows = wrapped(said.stylize_before(style) if style else said, width)
    if cell.role in ("centred", "number"):
        rows = [_padded(row, width, centred=True) for row in rows]
    return _in_the_middle(rows, height)


def _title(title: str, more: str, width: int) -> Content:
    """The subtitle gives up its last pieces before it would take another row."""
    pieces = more.split(" · ") if more else []
    while pieces and len(" · ".join([title, *pieces])) > width:
        pieces.pop()
    return Content.assemble((title, "bold"), *(f" · {piece}" for piece in pieces))


def meter_rows(meter: Meter, width: int) -> list[Content]:
    if (room := width - len(meter.text) - 1) < 1:
        return wrapped(Content.styled(meter.text, "bold"), width)
    filled = round(room * meter.used / meter.total) if meter.total else 0
    bar = ("█" * filled, "$primary"), ("░" * (room - filled), "$frame")
    return [Content.assemble(*bar, (f" {meter.text}", "bold"))]


def _button(cell: Cell) -> Button:
    assert isinstance(cell.part, Button)
    return cell.part


def _caption(cell: Cell) -> Content:
    button = _button(cell)
    before, after = _ARROWS[button.arrow]
    if button.value:
        return Content.assemble(f"{button.label}: ", (button.value + after, "bold"))
    marks = {True: "[✓] ", False: "[ ] ", None: "✓ " if button.chosen else ""}
    label = button.label.rjust(_NUMBER) if cell.role == "number" and cell.slim else button.label
    caption = Content.styled(marks[button.checked] + before + label + after, "bold")
    if banner := button.banner:
        return Content.assemble(
            (f"{banner.letter:^3}", f"bold #ffffff on {banner.colour}"), " ", caption
        )
    return caption


def _one_line(cell: Cell) -> Content:
    detail = _button(cell).detail
    return _caption(cell) + (f" · {detail}" if detail else "")


def _brackets(cell: Cell, key: str) -> tuple[str, str]:
    """A tool and a line of a list go without, and a digit need not name its key."""
    button = _button(cell)
    lead = f"{key_name(key)} " if key and key != button.label else ""
    is_bare = cell.role == "tool" or button.kind == "option" or button.checked is not None
    return (lead or "  ", "") if is_bare else (f"[{lead}", "]")


def _ground(button: Button) -> str:
    if not button.enabled:
        return "$quiet"
    if button.kind == "main":
        return _MAIN
    return "on $chosen" if button.chosen or button.checked else ""


def button_rows(cell: Cell, state: State, width: int, height: int) -> list[Content]:
    if cell.face:
        return _face(cell, state, width)
    return _slim(cell, state, width) if cell.slim else _framed(cell, state, width, height)


def _slim(cell: Cell, state: State, width: int) -> list[Content]:
    button, (lead, end) = _button(cell), _brackets(cell, state.key)
    room, ground = width - len(lead) - len(end), _ground(button)
    if state.has_focus:
        ground = f"underline {_MAIN}" if ground == _MAIN else _FOCUSED
    is_tinted = button.enabled and button.kind != "main" and not state.has_focus
    caption = _caption(cell)
    if is_tinted and button.needs_attention:
        caption = caption.stylize("$warning")
    if _one_line(cell).cell_length <= room:
        detail = f" · {button.detail}" if button.detail else ""
        rows = [Content.assemble(caption, (detail, "$quiet" if is_tinted else ""))]
    else:
        below = Content.styled(button.detail, "$quiet" if is_tinted else "")
        rows = wrapped(caption, room) + (wrapped(below, room) if button.detail else [])
    first = Content(lead)
    if is_tinted:
        first = first.stylize("bold $primary", len(end))
    widest = max(row.cell_length for row in rows)
    leads = [first, *[Content(lead[: len(end)].ljust(len(lead)))] * (len(rows) - 1)]
    whole = (Content.assemble(a, _padded(b, widest), end) for a, b in zip(leads, rows, strict=True))
    return [row.stylize_before(ground) if ground else row for row in whole]


def _framed(cell: Cell, state: State, width: int, height: int) -> list[Content]:
    button = _button(cell)
    is_listed = button.kind == "option"
    room = width - (4 if is_listed else 2)
    rows = [_one_line(cell)]
    if is_listed or rows[0].cell_length > room:
        rows = wrapped(_caption(cell), room)
        rows += wrapped(Content(button.detail), room) if button.detail else []
    rows = [" " + row if is_listed else _padded(row, room, centred=True) for row in rows]
    signs = _HEAVY if state.has_focus else _ROUND if button.enabled else _DASHED
    colour = (
        "$primary" if button.needs_attention else "$foreground" if state.has_focus else "$quiet"
    )
    ground = _ground(button)
    colour = "$background" if ground == _MAIN else colour
    rows = _frame(_in_the_middle(rows, height - 2), width, signs, colour, key_name(state.key))
    return [row.stylize_before(ground) for row in rows] if ground else rows


def _face(cell: Cell, state: State, width: int) -> list[Content]:
    """A face is its own key, unless it names another."""
    # The home screen loads no dice.
    from battle_assistant.tui.dice_faces import FACE_STYLE, face_lines

    assert cell.face
    (die, face), style = cell.face, "bold $background on $secondary"
    style = style if state.has_focus else FACE_STYLE
    symbol = die.symbol(face)
    key = Content.styled("" if state.key == symbol else state.key, "bold $primary")
    if cell.slim:
        return [Content.assemble(key, (f" {symbol} ", style))]
    rows = [Content.styled(line, style) for line in face_lines(die, face, width)]
    return rows + ([_padded(key, width, centred=True)] if key else [])
