"""Stands in for the page, so that the tablet's app runs in plain Python."""

import asyncio
import json
from base64 import b64decode
from contextlib import asynccontextmanager
from html.parser import HTMLParser

from battle_assistant.exchange import computer_seals
from battle_assistant.exchange.seals import Letter
from battle_assistant.storage.tidying import LAST_PAGE
from battle_assistant.tablet.app import TabletApp
from battle_assistant.tablet.link import Link
from battle_assistant.text.language import speaking

STATUS = {
    "language": "en",
    "prefersDark": False,
    "canShare": True,
    "mayResume": True,
    "textSize": 16,
    "offline": "ready",
    "hasUpdate": False,
    "storage": {"isHealthy": True, "isLasting": False},
    "build": "0123456",
    "version": "0.1.0 (0123456)",
}
_PATIENCE = 60


async def sealing(name, given):
    """What `seals.js` does."""
    if name == "newKey":
        return json.dumps(computer_seals.new_key())
    key, *letter = json.loads(given)
    key = bytes.fromhex(key) if name == "seal" else key
    content = getattr(computer_seals, name)(key, Letter(*map(bytes.fromhex, letter)))
    return json.dumps(content and content.hex())


class Reading(HTMLParser):
    """The text of some HTML, and what a tap on each of its controls would report."""

    def __init__(self, html):
        super().__init__()
        self.text, self.tags, self.taps = "", set(), {}
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        given = dict(attrs)
        if part := given.get("data-tap"):
            row = int(given.get("data-row", 0))
            self.taps[part, row] = {"id": part, "row": row, "sign": given["data-sign"]}

    def handle_data(self, data):
        self.text += data


class StandIn:
    def __init__(self, home, status):
        self.home, self.frame, self.parcels = home, None, {}
        self._sent, self._outbox, self._last_parcels = 0, asyncio.Queue(), {}
        self._link = Link(self._outbox.put_nowait, status, sealing)
        self.app = TabletApp(self._link, home)
        self.running = asyncio.create_task(self.app.run())
        self.running.add_done_callback(lambda _task: self._outbox.put_nowait('{"kind": "ended"}'))

    async def until(self, condition):
        while not condition():
            message = json.loads(await asyncio.wait_for(self._outbox.get(), _PATIENCE))
            match message["kind"]:
                case "frame":
                    self.frame, self.parcels = message, {}
                case "parcel":
                    # As the page does, since a content comes only when it has changed.
                    known = self._last_parcels.get(message["id"], {})
                    self.parcels[message["id"]] = self._last_parcels[message["id"]] = (
                        known | message
                    )
                case "ended":
                    self.running.result()

    async def send(self, *messages):
        """All at once, as when they have waited for a slow app."""
        for message in messages:
            self._sent += 1
            self._link.receive(json.dumps({**message, "number": self._sent}))
        await self.until(lambda: self.frame and self.frame["handled"] == self._sent)

    @property
    def top(self):
        return self.frame["over"] or self.frame["page"]

    @property
    def text(self):
        return Reading(self.top["html"]).text

    @property
    def kept(self):
        return json.loads((self.home / LAST_PAGE).read_bytes())

    def tap_on(self, part, row=0, drawn=None, **more):
        drawn = drawn or self.top
        taps = Reading(drawn["html"]).taps
        assert (part, row) in taps, f"{part} is not among {[name for name, _row in taps]}"
        return {"kind": "tap", "view": drawn["view"], **taps[part, row], **more}

    async def tap(self, *parts):
        for part in parts:
            await self.send(self.tap_on(part))

    async def type(self, part, text):
        await self.send({"kind": "type", "view": self.top["view"], "id": part, "text": text})

    async def back(self):
        await self.send({"kind": "back"})

    async def bring(self, part, errand, outcome):
        await self.send(self.tap_on(part, brought={errand: outcome}))

    async def hand_on(self, part, errand, outcome):
        """Gives the content of the parcel that the page has used."""
        await self.until(lambda: part in self.parcels)
        parcel = self.parcels[part]
        await self.send(self.tap_on(part, brought={errand: outcome}, stamp=parcel["stamp"]))
        return b64decode(parcel["content"])


@asynccontextmanager
async def opened(home, **status):
    """The same `home` again is a reload."""
    home.mkdir(exist_ok=True)
    with speaking("en"):
        page = StandIn(home, {**STATUS, **status})
        try:
            await page.send()
            yield page
        finally:
            page.running.cancel()
            page.app.navigator.go_home()
