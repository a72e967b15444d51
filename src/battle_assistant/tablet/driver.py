"""Textual's driver for the page. It uses private parts of Textual, which is pinned for that."""

import asyncio
from collections import deque
from collections.abc import Iterator, Sized
from typing import Any, ClassVar

from textual.app import App
from textual.driver import Driver
from textual.geometry import Offset
from textual.message import Message as TextualMessage

from battle_assistant.tablet import gestures
from battle_assistant.tablet.aim import Frames, Layout
from battle_assistant.tablet.link import Link, Message
from battle_assistant.text.language import language

# The alternate screen, no cursor, no wrapping.
_SET_UP_TERMINAL = "\x1b[?1049h\x1b[?25l\x1b[?7l"
_SECONDS_BETWEEN_LOOKS = 0.004
# An app that never comes to rest must still get its taps. A count, as a slow device needs longer.
_MOST_LOOKS = 400
_SECONDS_BETWEEN_CHORES = 0.05


class PageDriver(Driver):
    """Hands the app one gesture at a time, each when the one before it has been drawn.

    A tap that arrived while the screen was being rebuilt would otherwise hit nothing.
    """

    link: ClassVar[Link]
    # The event loop's callbacks that are ready to run.
    ready: ClassVar[Sized] = ()
    # Work for the pauses between gestures, done by taking an item.
    chores: ClassVar[Iterator[object] | None] = None

    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self._output: list[str] = []
        self._gestures: deque[Message] = deque()
        self._wake = asyncio.Event()
        self._feeder: asyncio.Task[None] | None = None
        self._frames = Frames()
        self._handled = 0
        self._reported: Message = {}

    def write(self, data: str) -> None:
        self._output.append(data)

    def flush(self) -> None:
        if self._output:
            self.link.tell("output", text="".join(self._output))
            self._output.clear()
            self._frames.add(self._layout())
            self._wake.set()

    def send_message(self, message: TextualMessage) -> None:
        self._app.post_message(message)

    def start_application_mode(self) -> None:
        self.write(_SET_UP_TERMINAL)
        self.flush()
        self.link.on("gesture", self._queue)
        self._deliver({"type": "resize", **self.link.status["size"]})
        self._feeder = self._loop.create_task(self._feed())
        self._feeder.add_done_callback(self._stop_on_error)

    def disable_input(self) -> None:
        if self._feeder:
            self._feeder.cancel()

    def stop_application_mode(self) -> None:
        self.disable_input()

    def open_url(self, url: str, new_tab: bool = True) -> None:
        """The tablet edition contacts no other host."""

    def _queue(self, gesture: Message) -> None:
        last = self._gestures[-1] if self._gestures else {}
        # Scrolling would lag behind the finger if every row were drawn.
        if gesture["type"] == "swipe" and all(
            last.get(k) == gesture[k] for k in ("type", "x", "y")
        ):
            gesture["rows"] += self._gestures.pop()["rows"]
        self._gestures.append(gesture)
        self._wake.set()

    async def _feed(self) -> None:
        while not self._app._dom_ready:
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
        while True:
            await self._rest()
            self._wake.clear()
            self._report()
            await self._do_chores()
            if not self._gestures:
                await self._wake.wait()
            if self._gestures and self._app.screen_stack:
                if not self._is_resting():
                    await self._rest()
                gesture = self._gestures.popleft()
                self._deliver(gesture)
                self._handled = gesture["count"]

    async def _do_chores(self) -> None:
        while PageDriver.chores and not self._gestures:
            await asyncio.sleep(_SECONDS_BETWEEN_CHORES)
            if self._wake.is_set():
                return
            if next(PageDriver.chores, None) is None:
                PageDriver.chores = None

    def _stop_on_error(self, feeder: asyncio.Task[None]) -> None:
        """Otherwise the app would stay on the screen and take no more taps."""
        if not feeder.cancelled() and isinstance(error := feeder.exception(), Exception):
            self._app._handle_exception(error)

    def _layout(self) -> Layout:
        return self._app.screen._compositor.visible_widgets if self._app.screen_stack else {}

    def _deliver(self, gesture: Message) -> None:
        if gesture["type"] == "tap":
            touched = Offset(gesture["x"], gesture["y"])
            if (point := self._frames.aim(touched, gesture["frame"], self._layout())) is None:
                return
            gesture = {**gesture, **point._asdict()}
        if gesture["type"] == "swipe":
            gestures.swipe(self._app, gesture["x"], gesture["y"], gesture["rows"])
        for event in gestures.events_of(gesture):
            self.process_message(event)

    async def _rest(self) -> None:
        for _ in range(_MOST_LOOKS):
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
            if self._is_resting():
                return

    def _is_resting(self) -> bool:
        app = self._app
        if len(self.ready) or app._batch_count or app._resize_timer or not app.screen_stack:
            return False
        screen = app.screen
        return not (
            screen._layout_required
            or screen._scroll_required
            or screen._repaint_required
            or screen._recompose_required
            or screen._dirty_widgets
            or screen._callbacks
        )

    def _report(self) -> None:
        if not self._app.screen_stack:
            return
        state = {
            "handled": self._handled,
            "fields": gestures.text_fields(self._app),
            "background": self._app.screen.background_colors[1].hex6,
            "dark": self._app.current_theme.dark,
            "language": language(),
        }
        if state != self._reported:
            self._reported = state
            self.link.tell("drawn", **state)
