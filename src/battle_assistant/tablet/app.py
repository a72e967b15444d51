"""The app on a tablet. It takes the page's messages one by one, and answers with frames."""

import asyncio
from base64 import b64encode
from collections.abc import Coroutine, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any

from battle_assistant.files.folders import shipped
from battle_assistant.presenters.errands import Parcel
from battle_assistant.presenters.navigator import Navigator
from battle_assistant.presenters.parts import Button, Map, Rows
from battle_assistant.presenters.starting import clear_leftovers, return_to, start
from battle_assistant.presenters.warm_up import warm_up
from battle_assistant.storage.pictures import kept_picture
from battle_assistant.tablet.frames import Frames, view_of
from battle_assistant.tablet.host import TabletHost, stamp_of
from battle_assistant.tablet.link import Link, Message
from battle_assistant.tablet.rendering.controls import sign, sign_of
from battle_assistant.wording import Refusal

_LAST_VERSION = "tablet.version"
# Long enough for a frame's save to be written, and for a tap to get in.
_SECONDS_BETWEEN_CHORES = 0.03


def _take_up_campaign(app: Navigator, version: str) -> None:
    """So that a built-in campaign holds from the first screen on. Slow, so once for each build."""
    is_built_in = (shipped("data") / "campaign.json").is_file()
    if is_built_in and app.preferences.get(_LAST_VERSION, "") != version:
        from battle_assistant.session.kept_campaign import kept_campaign

        # The campaign's own page says what is wrong.
        with suppress(Refusal):
            kept_campaign(app.preferences)
        app.preferences.set(_LAST_VERSION, version)
        app.changed()


class TabletApp:
    def __init__(self, link: Link, home: Path | None = None) -> None:
        self._link, self._host = link, TabletHost(link)
        self.navigator = start(self._host, home)
        self.navigator.on_change, self.navigator.spawn = self._note_change, self._spawn
        self._frames = Frames(self.navigator, link.status["build"])
        self._tasks: set[asyncio.Task[None]] = set()
        self._has_changed = True
        # The number of the page's last message that has been dealt with.
        self._handled = 0
        # What the page has been sent: each button's last parcel, and the maps' pictures.
        self._stamps: dict[str, int] = {}
        self._pictures: set[str] = set()

    async def run(self) -> None:
        try:
            _take_up_campaign(self.navigator, self._link.status["version"])
            if self._link.status["mayResume"]:
                self._resume()
            chores = chain(self._tidying(), warm_up("battle_assistant.tablet.rendering.panels"))
            while True:
                await self._settle()
                self._draw()
                self._take(await self._next_message(chain(self._parcels(), chores)))
        except Exception:
            self._frames.forget()
            raise

    def _resume(self) -> None:
        try:
            return_to(self.navigator, self._frames.kept_place())
            self._frames.now()
        except Exception:
            # The place may be damaged. A fault in the app shows again when its screen is opened.
            self.navigator.go_home()

    def _note_change(self) -> None:
        """An intent that takes long, such as checking results, changes the page by itself."""
        if not self._has_changed:
            self._has_changed = True
            self._link.inbox.put_nowait({"kind": "changed"})

    def _spawn(self, intent: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := asyncio.ensure_future(intent))
        task.add_done_callback(self._note_end)

    def _note_end(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self._link.inbox.put_nowait({"kind": "fault", "error": error})

    async def _settle(self) -> None:
        """Until every intent has ended, or waits for the user."""
        page = None
        while self._tasks and page is not (page := self.navigator.page()):
            await asyncio.sleep(0)
            while self._link.calls:
                page = None
                await asyncio.sleep(0)
        self._host.brought = {}

    def _draw(self) -> None:
        frame = self._frames.now()
        # Whether a reload would show the same again.
        lasts = self._frames.keep() == frame
        self._link.tell("frame", handled=self._handled, lasts=lasts, **frame)
        self._has_changed = False
        self._send_pictures()

    def _take(self, message: Message) -> None:
        app, self._has_changed = self.navigator, True
        self._handled = message.get("number", self._handled)
        is_in_view = message.get("view") == view_of(app.stack[-1], app.page())
        match message["kind"]:
            case "tap" if is_in_view:
                self._tap(message)
            case "type" if is_in_view:
                app.type(message["id"], message["text"])
            case "submit" if is_in_view:
                app.submit(message["id"])
            case "back" if is_in_view or "view" not in message:
                app.go_back()
            case "dismiss":
                app.dismiss_notice()
            case "backUp":
                from battle_assistant.presenters.settings import Backup

                app.carry_out(Backup(app).hand_over)
            case "link":
                from battle_assistant.presenters.turn.messages import follow_link

                app.carry_out(lambda: follow_link(app, message["code"]))
            case "status":
                self._link.status = message["status"]
                app.changed()
            case "fault":
                raise message["error"]

    def _tap(self, tap: Message) -> None:
        """A tap that has waited is dropped if its control has come to say something else."""
        app, row = self.navigator, tap.get("row", 0)
        match app.page().part(tap["id"]):
            case Button() as button if sign_of(button) == tap["sign"]:
                self._host.brought, self._host.stamp = tap.get("brought", {}), tap.get("stamp")
                app.press(tap["id"])
            case Rows(rows=rows) if row < len(rows) and sign(rows[row].label) == tap["sign"]:
                app.pick_row(tap["id"], row)
            case Map() if "place" in tap:
                app.tap_place(tap["id"], tap["place"])
            case Map():
                app.point(tap["id"], *tap["point"])

    async def _next_message(self, chores: Iterator[str]) -> Message:
        """Chores are done while none comes, each by taking an item."""
        while True:
            with suppress(TimeoutError):
                return await asyncio.wait_for(self._link.inbox.get(), _SECONDS_BETWEEN_CHORES)
            if next(chores, None) is None:
                return await self._link.inbox.get()

    def _parcels(self) -> Iterator[str]:
        """What the page's buttons will share, copy or print, the main one's first."""
        for button in sorted(self.navigator.page().buttons(), key=lambda one: one.kind != "main"):
            if button.errand and button.errand.prepare:
                # The tap itself will say what is wrong.
                with suppress(Refusal):
                    self._send_parcel(button.id, button.errand.prepare())
                yield button.id

    def _send_parcel(self, button_id: str, parcel: Parcel) -> None:
        """The page keeps each button's last content, and a map's may be a megabyte."""
        details: Message = {"name": parcel.name, "stamp": stamp_of(parcel), "isSvg": parcel.is_svg}
        if self._stamps.get(button_id) != details["stamp"]:
            self._stamps[button_id] = details["stamp"]
            details["content"] = b64encode(parcel.content).decode()
        self._link.tell("parcel", id=button_id, **details)

    def _send_pictures(self) -> None:
        """Each map's picture once, as it would make every frame a hundred times as long."""
        maps = (one for one in self.navigator.page().parts() if isinstance(one, Map))
        for name in {one.scene.picture for one in maps if one.scene.picture} - self._pictures:
            if content := kept_picture(self.navigator.home, name):
                self._pictures.add(name)
                self._link.tell("picture", name=name, content=b64encode(content).decode())

    def _tidying(self) -> Iterator[str]:
        clear_leftovers(self.navigator)
        yield "leftovers"
