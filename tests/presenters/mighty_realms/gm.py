"""A GM at the season's screens, and a map for six."""

from contextlib import asynccontextmanager

from battle_assistant.presenters.desk.forms import open_campaign
from battle_assistant.presenters.parts import Rows
from battle_assistant.session.open_campaign import OpenCampaign
from battle_assistant.systems.mighty_realms.season.chronicle import RealmsChronicle
from battle_assistant.systems.mighty_realms.season.sheets import sheet
from battle_assistant.text.language import language
from tests.presenters.driver import playing
from tests.presenters.mighty_realms.three_rounds import opening_purchases

MAP = """Gebiet;Art;Besitzer;Fluss
Rattenfels;Hauptstadt;Ute;
Moorhof;Flachland;Ute;
Gruft;Dungeon;Ute;
Eisenhall;Hauptstadt;Jan;
Tannicht;Wald;Jan;
Stollen;Verlassene Mine;Jan;
Auerstadt;Hauptstadt;Mia;x
Weiler;Dorf;Mia;
Heide;Flachland;Mia;
Grimmzahn;Hauptstadt;Olaf;
Kuppe;Hügel;Olaf;
Senke;Flachland;Olaf;
Silberturm;Hauptstadt;Pia;
Hain;Wald;Pia;
Schlund;Dungeon;Pia;
Nachtburg;Hauptstadt;Rolf;
Anger;Farmland;Rolf;
Trümmer;Ruinen;Rolf;
Sternwarte;Magierturm;;
Furt;Dorf;;
"""
FACTIONS = {
    "Ute": "skaven",
    "Jan": "dwarfs",
    "Mia": "empire",
    "Olaf": "orcs-and-goblins",
    "Pia": "high-elves",
    "Rolf": "vampire-counts",
}


class Routine:
    """The season's usual sequences of taps, for whatever can `tap`, `choose` and `find`."""

    async def look(self, name):
        """A page that is worth a picture."""

    async def order(self, *armies):
        """Each is its action, its points unless it gets the most, and its target or ally."""
        for at, (action, *rest) in enumerate(armies):
            await self.tap(f"#army-{at}-{action}")
            for one in rest:
                await (self.choose(one) if isinstance(one, str) else self.points(at, one))

    async def points(self, army, points):
        if self.find(preset := f"#army-{army}-preset-{points}"):
            await self.tap(preset)
        else:
            await self.tap(f"#army-{army}-number", *(f"#digit-{d}" for d in str(points)), "#next")

    async def buy(self, name):
        """An upgrade by its id, or the next step of a territory."""
        await self.tap(f"#upgrades-{name}" if name.islower() else name)

    async def close_round(self):
        await self.tap("#next", "#next", "#back")

    async def set_up(self):
        """Up to the opening purchases. Gruft holds the Talisman, and Schlund the Griffon Blade."""
        await self.look("empty")
        await self.tap("#table")
        await self.give_text("#paste", MAP)
        await self.look("table")
        await self.tap("#next")
        await self.look("realm")
        for faction in FACTIONS.values():
            await self.tap(f"#faction-{faction}", "#next")
        await self.tap("#next", "#face-3", "#face-3", "#face-4")
        await self.look("dungeons")
        await self.tap("#face-6", "#next", "#next")
        await self.look("start")
        await self.tap("#next")


class Gm(Routine):
    """At the presenters."""

    def __init__(self, player, campaign):
        self._player, self.campaign = player, campaign

    def __getattr__(self, name):
        return getattr(self._player, name)

    def figures(self, player, after_round=None):
        """RP, army pool, army limit and victory points."""
        course = self.campaign.course
        one = sheet(course, course.world(after_round), player)
        figures = (one.resource_points, one.army_pool, one.army_limit, one.victory_points)
        return tuple(figure.total for figure in figures)

    def owner(self, place):
        return self.campaign.course.world().territories[place].owner

    def orders(self, player):
        return self.campaign.chronicle.rounds[-1].orders.get(player, ())

    async def choose(self, name):
        """On the map, or in a short list or a long one."""
        if self.page.part("map"):
            await self.touch(name)
            return
        is_long = any(isinstance(part, Rows) for part in self.page.parts())
        await (self.row(name) if is_long else self.tap(name))

    async def at_front(self, place, player):
        """Taps an army's switch on the card of one attack."""
        cards = self.page.part("fronts").parts
        card = next(one for one in cards if one.parts[0].text.startswith(place))
        army = next(one for one in card.parts if getattr(one, "label", "").split()[2:3] == [player])
        await self.tap(f"#{army.id}")

    async def give_text(self, button, text):
        self.host.clipboard = text
        await self.tap(button)

    async def give_file(self, button, name, text):
        self.host.files = {name: text}
        await self.tap(button)

    async def give_picture(self, button, content):
        await self.give_file(button, "karte.png", content)

    @property
    def is_german(self):
        return language() == "de"

    async def take_file(self, button):
        self.host.handed.clear()
        await self.tap(button)
        return self.host.handed_as("").decode()


async def opened(player, campaign):
    await player.do(lambda: open_campaign(player.app, campaign))
    return Gm(player, campaign)


@asynccontextmanager
async def running(home, chronicle=None, language="en", **manner):
    async with playing(home, language, **manner) as player:
        campaign = OpenCampaign.create(home, chronicle or RealmsChronicle(name="Grenzlande"))
        yield await opened(player, campaign)


@asynccontextmanager
async def in_round_1(home):
    async with running(home) as gm:
        await gm.set_up()
        await opening_purchases(gm)
        yield gm
