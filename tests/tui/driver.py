"""Plays the app as a player would: by what is written on its buttons."""

import asyncio
import re
from contextlib import asynccontextmanager
from functools import partial

from textual import events
from textual._xterm_parser import XTermParser
from textual.geometry import Offset
from textual.widgets import Input

from battle_assistant.presenters.battle.opening import resume_battle
from battle_assistant.presenters.parts import Panels, Plan
from battle_assistant.text.language import speaking
from battle_assistant.tui.controls import Label, Tap
from battle_assistant.tui.entries import RowList
from battle_assistant.tui.terminal import TerminalApp
from tests.presenters.onlooker import Onlooker
from tests.presenters.page_text import caption


class Player(Onlooker):
    """With `by_keys`, every tap is made with the key that its button shows.

    Before each tap it checks that nothing on the screen is cut off, or left from an earlier page.
    """

    def __init__(self, app, pilot, by_keys=False):
        super().__init__(app.navigator)
        self.app, self.pilot, self.by_keys = app, pilot, by_keys
        self._clock = 0

    async def settle(self):
        # A tap passes through the app's queue, perhaps a worker, and the screen's queue.
        for _ in range(3):
            await asyncio.sleep(0)
            await self.pilot.pause(0)
        while not self.app.is_drawn:
            await self.pilot.pause(0)
        await self.pilot.pause()

    @property
    def text(self):
        """What is on the screen."""
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    @property
    def words(self):
        return " ".join(self.text.translate(dict.fromkeys(map(ord, "┃│"), " ")).split())

    def find(self, wanted):
        """The widgets with an id, or the buttons that begin with or hold the words."""
        screen = self.app.screen
        if wanted[0] == "#":
            own = [one for one in screen.shown if _plain(one.cell.part.id) == _plain(wanted[1:])]
            return own or list(screen.query(f"#{_plain(wanted[1:])}"))
        labels = {tap: caption(tap.part) for tap in screen.shown if isinstance(tap, Tap)}
        return [tap for tap, text in labels.items() if tap.part.label.startswith(wanted)] or [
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
            assert not (faults := stale(self.app)), f"{faults} on\n{self.text}"
            await (self._press(button) if self.by_keys else self._click(button))
            await self.settle()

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
        while self.app.bursts.held:
            await self.pilot.pause(0.02)
        await self.settle()

    async def paste(self, text):
        """As a terminal that marks a paste sends it."""
        await self.send(f"\x1b[200~{text}\x1b[201~")

    async def keys(self, *keys):
        for key in keys:
            await self.pilot.press(key)
            await self.settle()

    async def _press(self, button):
        while isinstance(self.app.focused, Input) and len(button.key) <= 2:
            await self.pilot.press("tab")
        is_a_pair = len(button.key) == 2
        await self.pilot.press(*(button.key if is_a_pair else [button.key]))

    async def resume(self, session):
        navigator = self.app.navigator
        navigator.carry_out(partial(resume_battle, navigator, session.save.path))
        await self.settle()

    async def open(self, presenter):
        """Gives the list that will hold what it closes with."""
        given = []

        async def ask():
            given.append(await self.app.navigator.ask(presenter))

        self.app.navigator.carry_out(ask)
        await self.settle()
        return given

    async def option(self, number):
        await self.tap(f"#option-{number}")

    async def dice(self, *faces):
        await self.tap(*(f"#face-{face}" for face in faces))

    async def row(self, words):
        rows = self.app.screen.query_one(RowList)
        rows.highlighted = next(
            at for at, one in enumerate(rows.options) if words in str(one.prompt)
        )
        rows.focus()
        await self.pilot.press("enter")
        await self.settle()

    async def type(self, selector, text):
        (await self.wait_for(selector)).focus()
        await self.settle()
        await self.pilot.press(*text)
        await self.settle()


@asynccontextmanager
async def playing(home, size=(106, 40), language="en", by_keys=False, clipboard=None):
    with speaking(language):
        app = TerminalApp(clipboard, home)
        async with app.run_test(size=size) as pilot:
            player = Player(app, pilot, by_keys)
            await player.settle()
            yield player


def _plain(part_id):
    return re.sub(r"[^A-Za-z0-9]", "-", part_id)


def painted(widget):
    """The widget's rows, as the screen has them if it is in sight."""
    return [strip.text for strip in widget.render_lines(widget.outer_size.region)]


def stale(app):
    """The buttons of the page that the screen lacks, or shows with other words."""
    page = app.navigator.page()
    drawn = {tap.part.id: tap for tap in app.screen.shown if isinstance(tap, Tap)}
    plans = [part for part in page.parts() if isinstance(part, Plan)]
    # A terminal has other buttons for these.
    on_plans = [one for at in plans for one in (*at.sections.values(), *at.pieces, *at.others)]
    panels = (part for part in page.parts() if isinstance(part, Panels))
    on_plans += [die for one in panels for throw in one.dice.values() for die in throw]
    wanted = {part.id: part for part in page.buttons() if part not in on_plans}
    in_sight = (tap for tap in drawn.values() if tap.size and not tap.cell.face)
    return sorted(drawn.keys() ^ wanted.keys()) or [
        tap.part.id
        for tap in in_sight
        if not set(wanted[tap.part.id].label) - {" "} <= set("".join(painted(tap)))
    ]


def cut_off(screen):
    """The widgets that reach past the screen's side, or are too small for their text."""
    faults = []
    for widget in screen.shown:
        if not widget.region:
            continue
        name, (width, height) = widget.cell.part.id, widget.size
        if widget.region.right > screen.size.width or widget.region.x < 0:
            faults.append(f"{name} sticks out")
        elif isinstance(widget, Tap) and not widget.cell.slim and (height < 3 or width < 5):
            faults.append(f"{name} is too small for a finger")
        elif isinstance(widget, Label):
            rows = widget.rows(width)
            if len(rows) > height:
                faults.append(f"{name} needs {len(rows)} rows and has {height}")
            faults += [
                f"{row.plain!r} is too long" for row in rows if row.rstrip().cell_length > width
            ]
    return faults


def spot_of(window, key):
    """Where a map's place is on the screen."""
    spot = window.lettering.spots[key]
    return window.region.offset + Offset(spot.column, spot.row) - window.corner
