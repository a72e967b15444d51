"""A presenter's page on a Textual screen: its frame, its keys and its focus."""

import asyncio
from collections.abc import Sequence
from typing import Any, NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalGroup
from textual.content import Content
from textual.screen import ModalScreen, Screen
from textual.widget import Widget
from textual.widgets import Static

from battle_assistant.presenters.errands import PASTE
from battle_assistant.presenters.navigator import Navigator, Presenter
from battle_assistant.presenters.parts import Page
from battle_assistant.tui.areas import Area, Body
from battle_assistant.tui.controls import CellWidget, Tap, View
from battle_assistant.tui.drawing import Frame, frame_for
from battle_assistant.tui.focus import first_field, main_id, next_steps
from battle_assistant.tui.keys import Keys
from battle_assistant.tui.typed_text import is_prose, text_of

# In seconds. Until pasted keys have rested so long, Enter is a line end and no button has a key.
_PAUSE = 0.5
_SCROLL_STEP = 3
# From so many rows on, buttons have frames and are high enough for a finger.
_ROWS_FOR_FRAMES = 36


class NoticeLine(Static):
    """Floats above the bar, so that no button moves from under a finger. A tap closes it."""

    def on_click(self) -> None:
        if isinstance(self.screen, PageScreen):
            self.screen.navigator.dismiss_notice()


def _is_typing(widget: Widget | None) -> bool:
    return widget is not None and widget.check_consume_key("a", "a")


class _Place(NamedTuple):
    """Where the players are in a presenter, or were when another came to lie over it."""

    presenter: Presenter[Any]
    page: Page
    keys: Keys
    focused: str | None
    scrolled: float


class PageScreen(Screen[None]):
    """Shows one presenter after another with the same widgets, as a new screen is slow to make."""

    AUTO_FOCUS = ""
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
        self._covered: list[_Place] = []
        self._visit = 0
        self._body, self._bar = Body("body"), Area("bar")
        self._areas = (Area("top"), Area("head"), self._body, self._bar)
        self._notice = NoticeLine(markup=False, id="message")
        self._keys = Keys()
        self._is_slim, self._theme = True, ""
        self._last_key_at = float("-inf")

    def _frame(self) -> Frame:
        self._is_slim = self.app.size.height < _ROWS_FOR_FRAMES
        frame = frame_for(self.page, slim=self._is_slim)
        self._keys.hand_out(self.page, frame)
        return frame

    def compose(self) -> ComposeResult:
        self._theme = self.app.theme
        for area, box in zip(self._areas, self._frame(), strict=True):
            for widget in area.take(box, self._keys.by_id, View(self._visit, self.page.view)):
                area.compose_add_child(widget)
        yield from (
            [VerticalGroup(*self._areas, id="dialog")] if self.page.is_dialog else self._areas
        )
        yield self._notice

    def on_mount(self) -> None:
        self._show_notice()
        self._focus_start()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        # Textual would style every widget anew each time that a screen comes to the top.
        event.refresh_styles, self._theme = self._theme != self.app.theme, self.app.theme

    async def on_resize(self) -> None:
        if self._is_slim != (self.app.size.height < _ROWS_FOR_FRAMES):
            self.navigator.changed()

    @property
    def presenters(self) -> list[Presenter[Any]]:
        """Those of its presenters that are still open, the topmost last."""
        own = [*(one.presenter for one in self._covered), self.presenter]
        return [one for one in own if one in self.navigator.stack]

    async def show(self, presenter: Presenter[Any], page: Page | None = None) -> None:
        """Without a `page`, a presenter is shown as it was left."""
        had_a_notice = self.page.notice is not None
        left = self._turn_to(presenter)
        self.page = page or (left.page if left else self.page)
        # The body comes last, as a map in it fills what the others leave.
        areas = zip(self._areas, self._frame(), strict=True)
        for area, box in sorted(areas, key=lambda one: one[0] is self._body):
            await area.show(box, self._keys.by_id, View(self._visit, self.page.view))
        self.view = self.page.view
        if self.page.notice or had_a_notice:
            self._show_notice()
        if left and left.page.view == self.view:
            self._keep_focus(left.focused, left.page)
            self._body.scroll_to_row(left.scrolled)
        else:
            self._body.scroll_to_row(0)
            self._focus_start()

    def _turn_to(self, presenter: Presenter[Any]) -> _Place | None:
        """Gives where the players last were in it, unless it is new."""
        focused = self.focused.cell.part.id if isinstance(self.focused, CellWidget) else None
        here = _Place(self.presenter, self.page, self._keys, focused, self._body.scroll_y)
        places = (*self._covered, here)
        left = next((one for one in places if one.presenter is presenter), None)
        stack = self.navigator.stack
        self._covered = [one for one in places if one is not left and one.presenter in stack]
        if left is not here:
            self.presenter, self._keys = presenter, left.keys if left else Keys()
            self._visit += 1
        return left

    def _keep_focus(self, focused: str | None, before: Page) -> None:
        kept, page = self.widget_for(focused), self.page
        has_new_main = main_id(page) not in (None, main_id(before)) and not first_field(page)
        if kept and kept.allow_focus() and not has_new_main:
            self.set_focus(kept, scroll_visible=False)
        else:
            self._focus_start()

    @property
    def shown(self) -> list[CellWidget]:
        """The widgets that are shown, in reading order."""
        return [widget for area in self._areas for widget in area.shown]

    @property
    def room_for_the_body(self) -> int:
        others = (area for area in self._areas if area is not self._body)
        return self.app.size.height - sum(map(self._height_of, others))

    def _height_of(self, area: Area) -> int:
        size = self.app.size
        return area.get_content_height(size, size, size.width - area.gutter.width)

    def widget_for(self, part_id: str | None) -> CellWidget | None:
        return next((one for one in self.shown if one.cell.part.id == part_id), None)

    @property
    def focus_chain(self) -> list[Widget]:
        return [widget for widget in self.shown if widget.allow_focus()]

    def _show_notice(self) -> None:
        notice = self.page.notice
        self._notice.display = notice is not None
        if notice:
            self._notice.update(Content(notice.text))
            self._notice.set_class(notice.is_error, "error")
            above = self._height_of(self._bar)
            self._notice.styles.offset = (0, 0 if self.page.is_dialog else -above)

    def _focus_start(self) -> None:
        widgets = {one.cell.part.id: one for one in self.shown if one.allow_focus()}
        obvious = (widgets[name] for name in next_steps(self.page) if name in widgets)
        self.set_focus(next(obvious, None), scroll_visible=False)

    @property
    def listener(self) -> Navigator | None:
        """Who gets a tap. None once the page has gone, lest it reach the one after it."""
        navigator = self.navigator
        is_shown = navigator.stack[-1] is self.presenter and navigator.page().view == self.view
        return navigator if is_shown else None

    async def on_paste(self, event: events.Paste) -> None:
        """On a page with one button for pasting, the text goes to the box that this opens."""
        ways = [one for one in self.navigator.page().buttons() if one.errand == PASTE]
        if len(ways) == 1 and not _is_typing(self.focused):
            self.navigator.press(ways[0].id)
            await asyncio.sleep(0)
        self.navigator.paste(event.text)

    async def on_key(self, event: events.Key) -> None:
        """Unlike a tap, a key may be typed ahead of the page that it is meant for."""
        text = text_of([event]) if self.page.pasted else ""
        if text and self._goes_on(event):
            self._take_keys([event])
        elif not self._press(event):
            if not (text and event.is_printable):
                return
            self._take_keys([event])
        event.stop().prevent_default()
        # An intent that is a coroutine begins now, or the next key would find the same page.
        await asyncio.sleep(0)

    def _press(self, event: events.Key) -> bool:
        """Gives whether the key meant anything. One that was lent counts only on its own page."""
        name = self._keys.spelt(event)
        if not name or self.navigator.press_key(name):
            return True
        widget = self.widget_for(self._keys.owner(name)) if self.listener else None
        if isinstance(widget, Tap):
            widget.action_press()
            widget.scroll_visible(animate=False)
        elif widget:
            self.set_focus(widget)
        return widget is not None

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
        body = self._body
        if body.max_scroll_y and not any(one.allow_focus() for one in body.shown):
            body.scroll_relative(y=_SCROLL_STEP * direction, animate=False)
        elif direction > 0:
            self.focus_next()
        else:
            self.focus_previous()

    def action_leaf(self, direction: int) -> None:
        self._body.scroll_relative(y=direction * (self._body.size.height - 2), animate=False)


class DialogScreen(PageScreen, ModalScreen[None]):
    pass


def screen_for(navigator: Navigator, presenter: Presenter[Any], page: Page) -> PageScreen:
    return (DialogScreen if page.is_dialog else PageScreen)(navigator, presenter, page)
