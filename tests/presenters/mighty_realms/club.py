"""A GM and his players, each on a device of his own, with nothing between them but a chat."""

from contextlib import AsyncExitStack, asynccontextmanager

from battle_assistant.exchange.gm_files.season_files import read_season
from battle_assistant.files.documents import parse_document
from tests.presenters.driver import playing
from tests.presenters.mighty_realms.gm import Gm, running

# In the north, Jan lies between Ute and Mia. In the south, Pia lies between Olaf and Rolf.
SEASON = """
name: Westmark
map: {grid: hex, size: [8, 7]}
realms:
  - {player: Ute, faction: skaven, capital: Rattenfels, artefacts: [griffon-blade]}
  - {player: Jan, faction: dwarfs, capital: Eisenhall}
  - {player: Mia, faction: empire, capital: Auerstadt}
  - {player: Olaf, faction: orcs-and-goblins, capital: Grimmzahn}
  - {player: Pia, faction: high-elves, capital: Silberturm}
  - {player: Rolf, faction: vampire-counts, capital: Nachtburg}
territories:
  - {name: Rattenfels, type: capital, at: B2}
  - {name: Gruft, type: dungeon, owner: Ute, artefact: talisman-of-ulric, at: B3}
  - {name: Moorhof, type: plains, owner: Ute, at: C3}
  - {name: Tannicht, type: forest, owner: Jan, at: D2}
  - {name: Eisenhall, type: capital, at: E2}
  - {name: Stollen, type: abandoned-mine, owner: Jan, at: E3}
  - {name: Weiler, type: village, owner: Mia, at: F3}
  - {name: Auerstadt, type: capital, river: true, at: G3}
  - {name: Furt, type: village, at: C4}
  - {name: Heide, type: plains, at: E4}
  - {name: Senke, type: plains, at: G4}
  - {name: Kuppe, type: hills, owner: Olaf, at: C5}
  - {name: Grimmzahn, type: capital, at: B5}
  - {name: Hain, type: forest, owner: Pia, at: D5}
  - {name: Silberturm, type: capital, at: E5}
  - {name: Anger, type: farmland, owner: Rolf, at: F5}
  - {name: Nachtburg, type: capital, at: G5}
rounds:
  - {round: 1, secret: yes}
"""
PLAYERS = ("Ute", "Jan", "Mia", "Olaf", "Pia", "Rolf")


def season(text=SEASON):
    return read_season(parse_document(text, "season.yaml"))[0]


class Phone(Gm):
    """A player's device."""

    def __init__(self, player, name):
        super().__init__(player, None)
        self.name = name

    @property
    def turn(self):
        return self.app.stack[1].turn

    async def read(self, message):
        """From wherever he is. The first time, he says who he is."""
        await self.do(self.app.go_home)
        await self.tap("#campaign")
        await self.give_text("#paste", message)
        if self.page.part("players"):
            await self.tap(self.name)

    async def send(self):
        """From an editor to the code in the chat."""
        await self.tap("#next", "#next")
        return self.host.clipboard

    async def orders(self, message, *armies):
        """A name is attacked, and anything else is as for `order`."""
        await self.read(message)
        await self.tap("#edit" if self.find("#edit") else "#next")
        for at, army in enumerate(armies):
            if isinstance(army, str):
                await self.touch(army)
                continue
            await self.tap(f"#army-{at}-{army[0]}")
            for one in army[1:]:
                if isinstance(one, str):
                    await self.choose(one)
                else:
                    await self.tap(f"#army-{at}-open")
                    await self.points(at, one)
        return await self.send()


class Club:
    def __init__(self, gm, folder, devices, language):
        self.gm, self._folder, self._devices, self._language = gm, folder, devices, language
        self._phones = {}

    async def phone(self, name, device=""):
        if (key := name + device) not in self._phones:
            player = playing(self._folder / key, self._language)
            self._phones[key] = Phone(await self._devices.enter_async_context(player), name)
        return self._phones[key]

    async def message(self):
        """Sends the phase's message, from the first screen or from the one that has opened."""
        gm = self.gm
        if not gm.find("#deadline") or gm.page.part("headline"):
            await gm.tap("#send" if gm.find("#send") else "#next")
        await gm.tap("#next")
        return gm.host.clipboard

    async def paste(self, *texts):
        gm = self.gm
        await gm.give_text("#paste" if gm.find("#paste") else "#next", "\n".join(texts))

    async def all_orders(self, message):
        """Ute attacks Jan, whom Mia supports, and explores. The others take land or defend."""
        orders = {
            "Ute": ["Tannicht", ("defend", 500), ("expedition",)],
            "Jan": [("defend",), "Heide"],
            "Mia": [("defend",), ("defend", 500), ("support", "Jan")],
            "Olaf": ["Furt", "Hain"],
            "Pia": [("defend",)],
            "Rolf": ["Senke"],
        }
        return [await (await self.phone(one)).orders(message, *orders[one]) for one in PLAYERS]

    async def all_reactions(self, message):
        codes = []
        for name in ("Jan", "Mia", "Pia"):
            await (phone := await self.phone(name)).read(message)
            await phone.tap("#next", "#front-0-army-0")
            codes.append(await phone.send())
        return codes

    async def up_to_the_battles(self):
        await self.paste(*await self.all_orders(await self.message()))
        await self.gm.tap("#next")
        await self.paste(*await self.all_reactions(await self.message()))
        await self.gm.tap("#next")
        return await self.message()

    async def up_to_the_builds(self):
        """No battle is played."""
        await self.up_to_the_battles()
        await self.gm.tap("#deadline", "#yes", "#next", "#face-3", "#next")
        return await self.message()


@asynccontextmanager
async def club_in(folder, chronicle=None, language="en"):
    async with AsyncExitStack() as devices:
        gm = await devices.enter_async_context(
            running(folder / "gm", chronicle or season(), language)
        )
        yield Club(gm, folder, devices, language)
