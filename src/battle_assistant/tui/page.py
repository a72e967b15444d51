"""The frame of every screen: a title with a few buttons, a scrolling body and a pinned bar."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalScroll
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Input

from battle_assistant.text.language import _
from battle_assistant.tui.painting import PromptScreen
from battle_assistant.tui.typed_text import is_prose, text_of
from battle_assistant.tui.widgets.buttons import Bar, Tap, assistant
from battle_assistant.tui.widgets.labels import Plain
from battle_assistant.wording import Wording

if TYPE_CHECKING:
    from battle_assistant.tui.app import BattleAssistant

T = TypeVar("T")


class Body(VerticalScroll, can_focus=False, inherit_bindings=False):
    pass


def body_over_bar(body: Iterable[Widget], bar: Iterable[Widget]) -> Iterable[Widget]:
    yield Body(*body)
    if buttons := list(bar):
        yield Bar(*buttons, classes="pinned")


class Message(Plain):
    """Floats above the pinned bar, so that no button moves from under a finger. A tap closes it."""

    def on_click(self) -> None:
        self.set_classes("")


class Keyed(Screen[T]):
    """A screen whose buttons answer to their keys, and to the arrows."""

    AUTO_FOCUS = ""
    BINDINGS = [
        Binding("down", "step(1)", id="next-button", show=False),
        Binding("up", "step(-1)", id="previous-button", show=False),
        Binding("right", "app.focus_next", id="button-to-the-right", show=False),
        Binding("left", "app.focus_previous", id="button-to-the-left", show=False),
        Binding("pagedown", "leaf(1)", id="page-down", show=False),
        Binding("pageup", "leaf(-1)", id="page-up", show=False),
    ]

    def on_key(self, event: events.Key) -> None:
        for tap in self.walk_children(Tap):
            if tap.key and tap.key in (event.key, event.character) and tap.focusable and tap.region:
                event.stop()
                event.prevent_default()
                tap.action_press()
                return

    def take_burst(self, keys: Sequence[events.Key]) -> bool:
        """Gives whether keys that came all at once were a paste, and so must press no button."""
        text = text_of(keys)
        if not is_prose(text):
            return False
        if isinstance(self.focused, Input):
            # One line is the same as typing it. After a tab or a line end, the field is left.
            if len(text.splitlines()) == 1 and "\t" not in text:
                return False
            self.focused.post_message(events.Paste(text.strip().replace("\t", " ")))
        return True

    def action_step(self, direction: int) -> None:
        """Move to the next button or, where there is only text to read, scroll it."""
        body = next(iter(self.query(Body)), None)
        if body and body.max_scroll_y and not any(one.can_focus for one in body.query("*")):
            body.scroll_relative(y=3 * direction, animate=False)
        elif direction > 0:
            self.focus_next()
        else:
            self.focus_previous()

    def action_leaf(self, direction: int) -> None:
        for body in self.query(Body):
            body.scroll_relative(y=direction * (body.size.height - 2), animate=False)

    def focus_main(self) -> None:
        """So that Enter takes the obvious next step."""
        for selector in (".first", ".main", "Body Tap", "Rows", "Tap"):
            shown = (one for one in self.query(selector) if one.focusable and one.display)
            if widget := next(shown, None):
                self.set_focus(widget, scroll_visible=False)
                return


class Page(Keyed[T], PromptScreen[T]):
    """Give it a `heading`, and `body` and `bar` for the usual layout, or `content` for another."""

    def __init__(self, heading: Wording = "") -> None:
        super().__init__()
        self.heading = heading
        self._title_line, self._message_line = Plain(), Message()

    @property
    def assistant(self) -> "BattleAssistant":
        return assistant(self)

    def compose(self) -> ComposeResult:
        tools = list(self.tools())
        self._title_line, self._message_line = (
            Plain(self.heading, id="title"),
            Message(id="message"),
        )
        with HorizontalGroup(id="top", classes="crowded" if len(tools) > 1 else ""):
            yield self._title_line
            yield HorizontalGroup(*tools, id="tools")
        yield self._message_line
        yield from self.content()

    def tools(self) -> Iterable[Widget]:
        yield Tap(_("Back"), self.leave, key="escape", id="back")

    def content(self) -> Iterable[Widget]:
        return body_over_bar(self.body(), self.bar())

    def body(self) -> Iterable[Widget]:
        return ()

    def bar(self) -> Iterable[Widget]:
        return ()

    def on_mount(self) -> None:
        self.focus_main()

    def leave(self, result: T | None = None) -> None:
        if self.app.screen is self:
            self.dismiss(result)

    def open(self, page: Screen[Any]) -> None:
        self.app.push_screen(page)

    async def rebuild(self) -> None:
        """Compose the page anew, keeping the place in it."""
        focused = self.focused.id if self.focused else None
        scrolled = [body.scroll_y for body in self.query(Body)]
        with self.app.batch_update():
            await self.recompose()
            self.focus_main()
            for widget in self.query(f"#{focused}") if focused else ():
                self.set_focus(widget, scroll_visible=False)
            for body, y in zip(self.query(Body), scrolled, strict=False):
                body.scroll_to(y=y, animate=False)

    def retitle(self, heading: Wording) -> None:
        self.heading = heading
        self._title_line.show(heading)

    def tell(self, text: Wording, *, error: bool = False) -> None:
        self._message_line.show(text)
        self._message_line.refresh(layout=True)
        self._message_line.set_classes("shown error" if error else "shown")

    def complain(self, text: Wording) -> None:
        self.tell(text, error=True)

    def hush(self) -> None:
        if self._message_line.has_class("shown"):
            self._message_line.set_classes("")
