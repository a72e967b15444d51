"""Plays the presenters as a player would, with no renderer: by what is written on the buttons."""

import asyncio
import re
from collections import Counter
from contextlib import asynccontextmanager

from battle_assistant.presenters.battle.opening import resume_battle
from battle_assistant.presenters.parts import Button, Rows, TextField
from battle_assistant.presenters.starting import start
from battle_assistant.text.language import speaking
from tests.presenters.device import Device
from tests.presenters.onlooker import Onlooker
from tests.presenters.page_text import caption, page_text


class Player(Onlooker):
    """With `by_keys`, a button that has a key is pressed with it.

    It checks each page that a renderer could draw. `own_words` are the user's, with any braces.
    """

    def __init__(self, app, by_keys=False, own_words=""):
        super().__init__(app)
        self.app, self.host, self.by_keys, self._own_words = app, app.host, by_keys, own_words
        self.taps = 0
        self._tasks, self._asked, self._checked = [], [], None
        self._ask, app.ask = app.ask, self._note_and_ask
        app.spawn = lambda coroutine: self._tasks.append(asyncio.create_task(coroutine))

    async def _note_and_ask(self, presenter):
        self._asked.append(presenter)
        return await self._ask(presenter)

    async def settle(self):
        """Until each intent has ended, or waits for the player or for a slow clipboard."""
        while True:
            self._check(self.app.page())
            for task in [task for task in self._tasks if task.done()]:
                self._tasks.remove(task)
                task.result()
            self._asked = [one for one in self._asked if one in self.app.stack]
            if len(self._tasks) == len(self._asked) + getattr(self.host, "is_stalling", False):
                return
            await asyncio.sleep(0)

    def leave(self):
        for task in self._tasks:
            task.cancel()
        self.app.go_home()

    def _check(self, page):
        if page is self._checked:
            return
        self._checked, text, parts = page, page_text(page), list(page.parts())
        keys = [one.key for one in parts if isinstance(one, Button) and one.enabled and one.key]
        for names in ([part.id for part in parts], keys):
            twice = [name for name, count in Counter(names).items() if count > 1]
            assert not twice, f"{twice} more than once on\n{text}"
        ours = text
        for typed in (self._own_words, *(one.value for one in parts if isinstance(one, TextField))):
            ours = ours.replace(typed, "") if "{" in typed else ours
        assert not re.search(r"\{\w+\}", ours), f"a gap on\n{text}"

    @property
    def page(self):
        return self.app.page()

    @property
    def text(self):
        return page_text(self.page)

    @property
    def dialog(self):
        return self.text if self.page.is_dialog else ""

    @property
    def notice(self):
        return self.page.notice.text if self.page.notice else ""

    @property
    def draft(self):
        return self.app.stack[-1].draft

    def find(self, wanted):
        """The button with this `#id`, or those whose text is, starts with or has the words."""
        buttons = [part for part in self.page.parts() if isinstance(part, Button)]
        if wanted.startswith("#"):
            return [button for button in buttons if button.id == wanted[1:]]
        return (
            [one for one in buttons if one.label == wanted]
            or [one for one in buttons if one.label.startswith(wanted)]
            or [one for one in buttons if wanted in caption(one)]
        )

    async def tap(self, *buttons):
        for wanted in buttons:
            found = self.find(wanted)
            assert found and found[0].enabled, f"no button {wanted!r} to tap on\n{self.text}"
            if self.by_keys and found[0].key:
                assert self.app.press_key(found[0].key)
            else:
                self.app.press(found[0].id)
            self.taps += 1
            await self.settle()

    async def do(self, intent):
        """A short cut past the buttons."""
        self.app.carry_out(intent)
        await self.settle()

    async def resume(self, session):
        await self.do(lambda: resume_battle(self.app, session.save.path))

    async def option(self, number):
        """Tap a choice's option by its position, in whatever language."""
        await self.tap(f"#option-{number}")

    async def dice(self, *faces):
        await self.tap(*(f"#face-{face}" for face in faces))

    async def number(self, key, value):
        """Enter a field's number on the pad of digits."""
        await self.tap(f"#field-{key}-number", *(f"#digit-{one}" for one in str(value)), "#next")

    async def row(self, words):
        rows = next(part for part in self.page.parts() if isinstance(part, Rows))
        found = [at for at, row in enumerate(rows.rows) if words in f"{row.label}\n{row.detail}"]
        assert found, f"no row {words!r} on\n{self.text}"
        self.app.pick_row(rows.id, found[0])
        await self.settle()

    @property
    def places(self):
        """The map's places, by a territory's name or else by a cell's."""
        places = self.page.part("map").scene.by_key.values()
        return {one.name or (one.cell and one.cell.name) or one.told: one for one in places}

    async def touch(self, *places):
        """Each is one of the map's `places`, or a spot beside them in percent."""
        for one in places:
            if isinstance(one, str):
                self.app.tap_place("map", self.places[one].key)
            else:
                self.app.point("map", *one)
            self.taps += 1
            await self.settle()

    async def type(self, wanted, text, *, enter=False):
        """It replaces what the field with this `#id` holds."""
        assert isinstance(self.page.part(wanted[1:]), TextField), f"no {wanted} on\n{self.text}"
        self.app.type(wanted[1:], text)
        await self.settle()
        if enter:
            assert self.app.submit(wanted[1:])
            await self.settle()

    async def paste(self, text, *, continues=False):
        self.app.paste(text, continues=continues)
        await self.settle()


@asynccontextmanager
async def playing(home, language="en", host=None, **manner):
    with speaking(language):
        player = Player(start(host or Device(), home), **manner)
        try:
            await player.settle()
            yield player
        finally:
            player.leave()
