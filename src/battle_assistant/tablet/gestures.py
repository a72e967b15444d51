"""What the page reports of fingers and keys, in Textual's terms, and where the text fields are."""

import sys
from collections.abc import Iterator
from typing import Any

from textual import events
from textual.app import App
from textual.errors import NoWidget
from textual.geometry import Region, Size
from textual.keys import _character_to_key
from textual.widget import Widget

from battle_assistant.tablet.link import Message

_CHARACTERS = {"enter": "\r", "tab": "\t", "escape": "\x1b", "backspace": "\x7f"}
_FIELD_CLASSES = {"textual.widgets._input": "Input", "textual.widgets._text_area": "TextArea"}


def events_of(gesture: Message) -> Iterator[events.Event]:
    match gesture:
        case {"type": "tap", "x": x, "y": y, "time": milliseconds}:
            for kind in (events.MouseDown, events.MouseUp):
                event = kind(None, x, y, 0, 0, 1, False, False, False)
                # The finger's own time tells a double tap, however long the tap has waited here.
                event.time = milliseconds / 1000
                yield event
        case {"type": "key", "key": key}:
            yield events.Key(key, _CHARACTERS.get(key))
        case {"type": "text", "text": text}:
            for character in text:
                yield events.Key(_character_to_key(character), character)
        case {"type": "paste", "text": text}:
            yield events.Paste(text)
        case {"type": "resize", "columns": columns, "rows": rows}:
            yield events.Resize(Size(columns, rows), Size(columns, rows))


def swipe(app: App[Any], x: int, y: int, rows: int) -> None:
    """Scrolls the innermost thing under the finger that can still move that way."""
    try:
        touched, _ = app.get_widget_at(x, y)
    except NoWidget:
        return
    for widget in touched.ancestors_with_self:
        if isinstance(widget, Widget) and widget.allow_vertical_scroll:
            room = widget.max_scroll_y - widget.scroll_y if rows > 0 else widget.scroll_y
            if room > 0:
                widget.scroll_to(y=widget.scroll_y + rows, animate=False, immediate=True)
                return


def text_fields(app: App[Any]) -> list[Message]:
    """The page must know them before a tap, as iOS opens its keyboard only within the gesture."""
    # Importing TextArea only to find none would slow the start.
    classes = tuple(
        getattr(sys.modules[module], name)
        for module, name in _FIELD_CLASSES.items()
        if module in sys.modules
    )
    return [
        _field(app, widget, region.intersection(clip))
        for widget, (region, clip) in app.screen._compositor.visible_widgets.items()
        if isinstance(widget, classes)
        and widget.focusable
        and not getattr(widget, "read_only", False)
    ]


def _field(app: App[Any], widget: Widget, region: Region) -> Message:
    focused = widget is app.focused
    return {
        **region._asdict(),
        "focused": focused,
        "cursorRow": app.cursor_position.y if focused else region.y,
        "numeric": getattr(widget, "type", "text") == "integer",
    }
