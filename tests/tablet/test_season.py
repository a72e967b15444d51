"""A season's first round for six on the tablet, by touch and in German."""

import re

from tests.presenters.mighty_realms.gm import Routine
from tests.presenters.mighty_realms.three_rounds import opening_purchases, round_1
from tests.tablet.device import Tablet


class Finger(Routine):
    """The presenters' script names some controls by id, and the page has that as `data-tap`."""

    def __init__(self, tablet, folder):
        self.tablet, self._folder = tablet, folder

    def _control(self, wanted):
        top = self.tablet.top
        if wanted.startswith("#"):
            return top.locator(f'[data-tap="{wanted[1:]}"]')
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


def play(script):
    """Nothing in it waits for an event loop, and Playwright holds the only one."""
    for _ in script.__await__():
        raise AssertionError("the script has waited")


def test_a_round_for_six_with_results_by_file_chat_and_paper(switch_on, host, tmp_path):
    clipboard = ["clipboard-read", "clipboard-write"]
    with switch_on(locale="de-DE", permissions=clipboard) as context:
        tablet = Tablet(context).open(host.address).settle_in()
        gm = Finger(tablet, tmp_path)
        play(gm.tap("#desk", "#new"))
        play(gm.type("#name", "Grenzlande"))
        play(gm.tap("#next"))
        play(gm.set_up())
        play(opening_purchases(gm))
        play(round_1(gm))
        play(gm.tap("#standings", "Mia"))
        # Five territories and the capital; the start, the bowyer and two villages.
        tablet.reload().see("Siegpunkte: 10").see("Armeepool: 2350")
        assert tablet.errors == []
