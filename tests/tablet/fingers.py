"""Plays the presenters' scripts by touch, in the browser."""

import re
from types import SimpleNamespace

from battle_assistant.files.folders import shipped
from tests.presenters.mighty_realms.gm import Routine

_PLACES = """(all) => all.map((one) => [one.dataset.place, "open" in one.dataset, one.ariaLabel])"""


def play(script):
    """Nothing in it waits for an event loop, and Playwright holds the only one."""
    for _ in script.__await__():
        raise AssertionError("the script has waited")


class Finger(Routine):
    """The presenters' script names some controls by id, and the page has that as `data-tap`."""

    def __init__(self, tablet, folder):
        self.tablet, self._folder = tablet, folder

    def _control(self, wanted):
        top = self.tablet.top
        if wanted.startswith("#"):
            return top.locator(f'xpath=.//*[@data-tap="{wanted[1:]}"]')
        return top.get_by_role("button", name=re.compile(f"^{wanted}")).first

    def find(self, wanted):
        return self._control(wanted).count()

    async def tap(self, *wanted):
        for one in wanted:
            self.tablet.until(lambda one=one: self.find(one), one)
            self.tablet.touch(self._control(one))
            self.tablet.rest()

    async def choose(self, name):
        await self.tap(name)

    async def type(self, wanted, text):
        self.tablet.touch(self.tablet.top.locator(f'[data-field="{wanted[1:]}"]'))
        self.tablet.page.keyboard.type(text)
        self.tablet.rest()

    async def number(self, field, value):
        await self.tap(f"#field-{field}-number", *(f"#digit-{one}" for one in str(value)), "#next")

    async def at_front(self, place, player):
        page = self.tablet.page
        card = page.locator(".card").filter(has=page.get_by_role("heading", name=place))
        self.tablet.touch(card.get_by_role("switch", name=re.compile(f" durch {player} ")))
        self.tablet.rest()

    async def give_text(self, button, text):
        self.tablet.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
        await self.tap(button)
        self.tablet.until(self._has_taken_in, "the pasted text")

    def _has_taken_in(self):
        return self.tablet.shows("übernehmen") or self.tablet.shows("Ergebnisse: ")

    async def give_file(self, button, name, text):
        file = {"name": name, "mimeType": "application/json", "buffer": text.encode()}
        with self.tablet.page.expect_file_chooser() as chooser:
            self.tablet.touch(self._control(button))
        chooser.value.set_files(file)
        self.tablet.see("Ergebnisse: 1 von").rest()

    async def take_file(self, button):
        file = self.tablet.download(self._control(button).inner_text().strip(), self._folder)
        return file.read_text(encoding="utf-8")


class MapFinger(Finger):
    is_german = True

    @property
    def window(self):
        return self.tablet.page.locator(".map .window")

    @property
    def places(self):
        found = self.window.locator("[data-place]").evaluate_all(_PLACES)
        return {
            key: SimpleNamespace(mark="open" if is_open else "", owner="Neutral" not in told)
            for key, is_open, told in found
        }

    def place(self, name):
        return self.window.locator(f'[data-place="{name}"]')

    async def touch(self, *places):
        for one in places:
            if isinstance(one, str):
                self.tablet.touch(self.place(one))
            else:
                box = self.window.locator("> svg").bounding_box()
                spot = (
                    box["x"] + box["width"] * one[0] / 100,
                    box["y"] + box["height"] * one[1] / 100,
                )
                self.tablet.page.touchscreen.tap(*spot)
            self.tablet.rest()

    async def type(self, wanted, text):
        await super().type(wanted, text)
        # Nobody types a name within the time of a double tap.
        self.tablet.page.wait_for_timeout(300)

    async def give_picture(self, button, content):
        self.offer_picture(button, content)
        self.tablet.until(lambda: self.window.locator("image[href]").count(), "the picture")

    def offer_picture(self, button, content, name="karte.png"):
        with self.tablet.page.expect_file_chooser() as chooser:
            self.tablet.touch(self._control(button))
        chooser.value.set_files({"name": name, "mimeType": "image/png", "buffer": content})

    def new_campaign(self):
        play(self.tap("#desk", "#new"))
        play(self.type("#name", "Westmark"))
        play(self.tap("#next"))
        return self

    def example(self):
        play(self.tap("#desk", "#take-over"))
        self.tablet.pick("Datei öffnen", shipped("examples") / "season-on-a-map.yaml")
        self.window.wait_for()
        self.tablet.rest()
        return self


class Device(MapFinger):
    """One of a club's devices, which share nothing but the clipboard's text."""

    def do(self, *taps):
        play(self.tap(*taps))
        return self

    def copied(self, button="#next"):
        control = self._control(button)
        self.tablet.until(lambda: control.get_attribute("data-prepared") is not None, "the parcel")
        self.do(button)
        return self.tablet.page.evaluate("navigator.clipboard.readText()")

    def paste(self, button, *texts):
        self.tablet.page.evaluate("(text) => navigator.clipboard.writeText(text)", "\n".join(texts))
        return self.do(button)

    def take_over(self, season):
        self.do("#desk", "#take-over").paste("#paste", season)
        self.window.wait_for()
        return self

    def read(self, message, phase):
        self.paste("#paste", message).tablet.see(phase).rest()
        return self

    def sealed(self):
        return self.do("#next").copied()

    def code_on_screen(self):
        return self.tablet.page.locator(".qr").screenshot()
