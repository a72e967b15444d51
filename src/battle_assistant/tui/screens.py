"""A presenter's page on a Textual screen: its frame, its keys and its focus."""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.screen import ModalScreen, Screen
from textual.widget import Widget

from battle_assistant.presenters.navigator import Navigator, Presenter
from battle_assistant.presenters.parts import Message, Page, Rows, Text
from battle_assistant.tui.controls import Words, widget_id
from battle_assistant.tui.drawing import Body, Drawing, Node, box, grid, nodes_for
from battle_assistant.tui.typed_text import is_prose, text_of

# In seconds. Until pasted keys have rested so long, Enter is a line end and no button has a key.
_PAUSE = 0.5
_SCROLL_STEP = 3
_WIDTHS = [(0, "-narrow"), (72, "-wide"), (100, "-roomy")]
_HEIGHTS = [(0, "-short"), (36, "-high"), (48, "-tall")]
_NEXT_STEPS = (".first", ".main", "Body Tap", "RowList", "#back")


class NoticeLine(Words):
    """Floats above the bar, so that no button moves from under a finger. A tap closes it."""

    def on_click(self) -> None:
        if isinstance(self.screen, PageScreen):
            self.screen.navigator.dismiss_notice()


def _notice(message: Message) -> Node:
    told, kind = Text("message", message.text), "error" if message.is_error else ""
    return Node(("message", kind), partial(NoticeLine, told, kind), told)


def _frame(page: Page) -> list[Node]:
    heading = " · ".join(filter(None, [page.title, page.subtitle]))
    title, body = nodes_for([Text("title", heading)]), nodes_for(page.body)
    bar = [grid("bar", "row", nodes_for(page.bar))] if page.bar else []
    notice = [_notice(page.notice)] if page.notice else []
    if page.is_dialog:
        return [box("dialog", "stack", [*title, Node("body", Body, children=body), *bar]), *notice]
    tools = box("tools", "", nodes_for(page.tools))
    top = box("top", "crowded" if len(page.tools) > 1 else "", [*title, tools])
    is_a_list = any(isinstance(part, Rows) for part in page.body)
    scrolling = body if is_a_list else [Node("body", Body, children=body)]
    return [top, *notice, *nodes_for(page.head), *scrolling, *bar]


def _is_typing(widget: Widget | None) -> bool:
    return widget is not None and widget.check_consume_key("a", "a")


class PageScreen(Screen[None]):
    AUTO_FOCUS = ""
    HORIZONTAL_BREAKPOINTS = _WIDTHS
    VERTICAL_BREAKPOINTS = _HEIGHTS
    BINDINGS = [
        Binding("down", "step(1)", id="next-button", show=False),
        Binding("up", "step(-1)", id="previous-button", show=False),
        Binding("right", "app.focus_next", id="button-to-the-right", show=False),
        Binding("left", "app.focus_previous", id="button-to-the-left", show=False),
        Binding("pagedown", "leaf(1)", id="page-down", show=False),
        Binding("pageup", "leaf(-1)", id="page-up", show=False),
    ]

    def __init__(self, navigator: Navigator, presenter: Presenter[Any], page: Page) -> None:
        super().__init__()
        self.navigator, self.presenter = navigator, presenter
        self.page, self.view = page, page.view
        self._drawing = Drawing(_frame(page))
        self._last_key_at = float("-inf")

    def compose(self) -> ComposeResult:
        # Textual would set them after a first layout, and then style and lay out all anew.
        for steps, room in zip((_WIDTHS, _HEIGHTS), self.app.size, strict=True):
            self.add_class([name for least, name in steps if least <= room][-1])
        return self._drawing.widgets

    def on_mount(self) -> None:
        self._focus_main()
        self._follow_spotlight()

    async def show(self, page: Page) -> None:
        before, self.page, focused = self.page, page, self.focused
        await self._drawing.update(self, _frame(page))
        self.view = page.view
        if page.view != before.view:
            for body in self.query(Body):
                body.scroll_to(y=0, animate=False, immediate=True)
        has_lost_focus = not (focused and focused.is_attached and focused.focusable)
        has_new_main = _main_id(page) not in (None, _main_id(before))
        if page.view != before.view or has_lost_focus or has_new_main:
            self._focus_main()
        self._follow_spotlight()

    def _follow_spotlight(self) -> None:
        for widget in (
            self.query(f"#{widget_id(self.page.spotlight)}") if self.page.spotlight else ()
        ):
            self.call_after_refresh(widget.scroll_visible, animate=False)

    def _focus_main(self) -> None:
        """So that Enter takes the obvious next step, and nothing where there is none."""
        minor = set(self.query(".minor"))
        candidates = (one for selector in _NEXT_STEPS for one in self.query(selector))
        obvious = (one for one in candidates if one.focusable and one not in minor)
        self.set_focus(next(obvious, None), scroll_visible=False)

    @property
    def listener(self) -> Navigator | None:
        """None once the page has gone, as a tap on it must not reach the one after it."""
        navigator = self.navigator
        is_shown = navigator.stack[-1] is self.presenter and navigator.page().view == self.view
        return navigator if is_shown else None

    def on_paste(self, event: events.Paste) -> None:
        self.navigator.paste(event.text)

    async def on_key(self, event: events.Key) -> None:
        """Unlike a tap, a key may be typed ahead of the page that it is meant for."""
        text = text_of([event]) if self.page.pasted else ""
        if text and self._goes_on(event):
            self._take_keys([event])
        elif not self.navigator.press_key(event.key, event.character):
            if not (text and event.is_printable):
                return
            self._take_keys([event])
        event.stop().prevent_default()
        # An intent that is a coroutine begins now, or the next key would find the same page.
        await asyncio.sleep(0)

    def take_burst(self, keys: Sequence[events.Key]) -> bool:
        """Gives whether keys that came all at once were a paste, and so must press no button."""
        text, is_typing = text_of(keys), _is_typing(self.focused)
        if self.page.pasted:
            is_editing = is_typing and not all(text_of([key]) for key in keys)
            if is_paste := not is_editing and bool(text.strip() or self._goes_on(keys[0])):
                self._take_keys(keys)
            return is_paste
        if not is_prose(text):
            return False
        if is_typing and self.focused:
            # One line is the same as typing it. After a tab or a line end, the field is left.
            if len(text.splitlines()) == 1 and "\t" not in text:
                return False
            self.focused.post_message(events.Paste(text.strip().replace("\t", " ")))
        return True

    def _goes_on(self, key: events.Key) -> bool:
        return not _is_typing(self.focused) and key.time - self._last_key_at < _PAUSE

    def _take_keys(self, keys: Sequence[events.Key]) -> None:
        continues = len(keys) == 1 or self._goes_on(keys[0])
        self._last_key_at = keys[-1].time
        self.navigator.paste(text_of(keys), continues=continues)

    def action_step(self, direction: int) -> None:
        """Move to the next button or, where there is only text to read, scroll it."""
        body = next(iter(self.query(Body)), None)
        if body and body.max_scroll_y and not any(one.can_focus for one in body.query("*")):
            body.scroll_relative(y=_SCROLL_STEP * direction, animate=False)
        elif direction > 0:
            self.focus_next()
        else:
            self.focus_previous()

    def action_leaf(self, direction: int) -> None:
        for body in self.query(Body):
            body.scroll_relative(y=direction * (body.size.height - 2), animate=False)


def _main_id(page: Page) -> str | None:
    return next((button.id for button in page.buttons() if button.kind == "main"), None)


class DialogScreen(PageScreen, ModalScreen[None]):
    pass


def screen_for(navigator: Navigator, presenter: Presenter[Any], page: Page) -> PageScreen:
    return (DialogScreen if page.is_dialog else PageScreen)(navigator, presenter, page)
