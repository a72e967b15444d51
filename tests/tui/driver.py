"""Plays the app as a player would: by what is written on its buttons."""

import asyncio
import re
from contextlib import asynccontextmanager

from textual import events
from textual._xterm_parser import XTermParser
from textual.widget import Widget

from battle_assistant.text.language import speaking
from battle_assistant.tui.app import BattleAssistant
from battle_assistant.tui.battle.opening import resume_battle
from battle_assistant.tui.widgets.buttons import Tap
from battle_assistant.tui.widgets.rows import Rows
from tests.tui.terminal import Terminal


class Player:
    """With `by_keys`, every tap is made with a button's key, or with Tab and Enter.

    Before each tap it checks that nothing on the screen is cut off, or left from earlier.
    """

    def __init__(self, app, pilot, by_keys=False):
        self.app, self.pilot, self.by_keys = app, pilot, by_keys
        self.taps = 0
        self._clock = 0
        self.terminal = Terminal(app)

    async def settle(self):
        # A tap passes through the app's queue, perhaps a worker, and the screen's queue.
        for _ in range(3):
            await asyncio.sleep(0)
            await self.pilot.pause(0)
        while (drawing := getattr(self.app.screen, "_drawing", None)) and drawing.locked():
            await self.pilot.pause(0)

    @property
    def battle(self):
        return next(s for s in reversed(self.app.screen_stack) if hasattr(s, "session")).battle

    @property
    def asked(self):
        return self.battle.question.key if self.battle.question else None

    @property
    def text(self):
        """What is on the screen."""
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    @property
    def dialog(self):
        return " ".join(str(text.content) for text in self.app.screen.query("#dialog Plain"))

    def find(self, wanted):
        """The buttons that match a selector, or whose text starts with or contains the words."""
        screen = self.app.screen
        if numbered := re.fullmatch(r"(.+):(\d+)", wanted):
            return list(screen.query(numbered[1]))[int(numbered[2]) - 1 :][:1]
        if wanted[0] in "#.":
            return [tap for tap in screen.query(wanted) if is_there(tap)]
        labels = {tap: str(tap.label).lstrip("[✓] ") for tap in screen.query(Tap) if is_there(tap)}
        return [tap for tap, text in labels.items() if text.startswith(wanted)] or [
            tap for tap, text in labels.items() if wanted in text
        ]

    async def wait_for(self, wanted):
        for _ in range(200):
            if (found := self.find(wanted)) and found[0].size:
                return found[0]
            await self.pilot.pause(0.02)
        raise AssertionError(f"no button {wanted!r} on\n{self.text}")

    async def tap(self, *buttons):
        for wanted in buttons:
            button = await self.wait_for(wanted)
            assert not (faults := cut_off(self.app.screen)), f"{faults} on\n{self.text}"
            assert not (rows := await self.stale_rows()), f"rows {rows} are stale on\n{self.text}"
            await (self._press(button) if self.by_keys else self._click(button))
            self.taps += 1
            await self.settle()

    async def stale_rows(self):
        """The rows in which the terminal shows something else than a full repaint would."""
        for _ in range(50):
            if not (rows := self.terminal.differences()):
                break
            await self.pilot.pause(0.02)
        return rows

    async def _click(self, button):
        button.scroll_visible(animate=False, immediate=True)
        await self.pilot.pause(0)
        middle = (button.outer_size.width // 2, min(button.outer_size.height // 2, 2))
        x, y = button.region.offset + middle
        assert self.app.get_widget_at(x, y)[0] is button, f"{button} is covered on\n{self.text}"
        await self.touch(x, y)

    async def touch(self, x, y, after=1.0):
        """As a terminal reports it, so many seconds after the last. The Pilot skips the app."""
        self._clock += after
        for kind in (events.MouseDown, events.MouseUp):
            event = kind(None, x, y, 0, 0, 1, False, False, False)
            event.time = self._clock
            self.app.post_message(event)
        await self.pilot.pause()

    async def send(self, text, after=1.0, between=0.0):
        """What a terminal writes, so many seconds after the last input and between its keys."""
        self._clock += after
        for event in list(XTermParser().feed(text)):
            self._clock += between
            event.time = self._clock
            self.app.post_message(event)
        await self.settle()
        while (bursts := getattr(self.app, "bursts", None)) and bursts.held:
            await self.pilot.pause(0.02)
        await self.settle()

    async def paste(self, text):
        """As a terminal that marks a paste sends it."""
        await self.send(f"\x1b[200~{text}\x1b[201~")

    async def _press(self, button):
        typing = type(self.app.focused).__name__ == "Input"
        if button.key and not typing:
            await self.pilot.press(button.key)
            return
        for _ in range(80):
            if self.app.focused is button:
                await self.pilot.press("enter")
                return
            await self.pilot.press("tab")
        raise AssertionError(f"Tab does not reach {button}")

    async def resume(self, session):
        resume_battle(self.app, session.save.path)
        await self.wait_for("#menu")
        await self.settle()

    async def option(self, number):
        """Tap a choice's option by its position, in whatever language."""
        await self.tap(f"Options Tap:{number}")

    async def dice(self, *faces):
        await self.tap(*(f"#face-{face}" for face in faces))

    async def row(self, words):
        rows = self.app.screen.query_one(Rows)
        rows.highlighted = next(
            at for at, one in enumerate(rows.options) if words in str(one.prompt)
        )
        rows.focus()
        await self.pilot.press("enter")
        await self.settle()

    async def type(self, selector, text):
        self.app.screen.query_one(selector).focus()
        await self.settle()
        await self.pilot.press(*text)
        await self.settle()


def is_there(widget):
    return widget.display and (widget.can_focus or not isinstance(widget, Tap))


@asynccontextmanager
async def playing(home, size=(106, 40), language="en", by_keys=False, kind=BattleAssistant):
    with speaking(language):
        app = kind(home=home)
        async with app.run_test(size=size) as pilot:
            player = Player(app, pilot, by_keys)
            await player.settle()
            yield player


def cut_off(screen):
    """The widgets that reach past the screen's side, or are too small for their text."""
    faults = []
    for widget in screen.query("Tap, Plain, Panels, Input"):
        if not (widget.region and widget.visible):
            continue
        width, height = widget.size
        # A button would give the height of its whole bar.
        measure = Widget if isinstance(widget, Tap) else type(widget)
        needed = measure.get_content_height(widget, widget.size, screen.size, width)
        if widget.region.right > screen.size.width or widget.region.x < 0:
            faults.append(f"{widget} sticks out")
        elif isinstance(widget, Tap) and (widget.region.height < 3 or widget.region.width < 5):
            faults.append(f"{widget} is too small for a finger")
        elif needed > height:
            faults.append(f"{widget} needs {needed} rows and has {height}")
        elif type(widget).__name__ == "Panels":
            rows = widget.rows(width)
            faults += [
                f"{row.plain!r} is too long" for row in rows if row.rstrip().cell_length > width
            ]
    return faults
