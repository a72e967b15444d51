"""Hosts for the presenters' tests."""

import asyncio

from battle_assistant.presenters.desktop.pictures import scaled_down
from battle_assistant.presenters.desktop.sealing import Sealing
from battle_assistant.presenters.errands import Parcel, Receipt
from battle_assistant.tui.host import TerminalHost


class Device(Sealing):
    """All in memory: the user picks `files`, and is given `handed`."""

    can_share, can_scan, usual_theme, address = False, False, "dark", ""

    def __init__(self, *, copies_surely=True):
        self.files, self.handed, self.clipboard, self.in_view = {}, {}, "", None
        self.is_awake = self.has_quit = False
        self.is_ready = asyncio.Event()
        self.is_ready.set()
        self._copies_surely, self._is_copying = copies_surely, False

    @property
    def is_stalling(self):
        return self._is_copying and not self.is_ready.is_set()

    def handed_as(self, suffix):
        (content,) = (content for name, content in self.handed.items() if name.endswith(suffix))
        return content

    async def hand_over(self, app, parcel):
        self.handed[parcel.name] = parcel.content
        return Receipt(parcel.name)

    print_page = hand_over

    async def share_text(self, app, text):
        self.handed["message"] = text
        return Receipt("shared")

    async def pick_files(self, app, title, *, several=False):
        files = [
            Parcel(name, content.encode() if isinstance(content, str) else content)
            for name, content in self.files.items()
        ]
        return files if several else files[:1]

    async def pick_picture(self, app, title):
        return next(map(scaled_down, await self.pick_files(app, title)), None)

    async def copy(self, app, text):
        self._is_copying = True
        await self.is_ready.wait()
        self._is_copying, self.clipboard = False, text
        return self._copies_surely

    async def paste(self, app, title):
        return self.clipboard

    async def scan(self, app):
        return self.in_view

    def keep_awake(self, on):
        self.is_awake = on

    def settings(self, app):
        return ()

    def remarks(self, app, *, has_battles):
        return ()

    def quit(self):
        self.has_quit = True


class Desktop(TerminalHost):
    """With real folders and the desktop's own pages. `sent` is what it asked to have copied."""

    def __init__(self, clipboard=None):
        self.sent = []
        super().__init__(clipboard, self.sent.append, lambda: None)
