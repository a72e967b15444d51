"""A small campaign of either kind at the desk, in which Ben attacks Ada's Birkau in round 1."""

import json
import re
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from battle_assistant.exchange.outgoing import OutgoingRound
from battle_assistant.files.documents import Document
from battle_assistant.presenters.desk.screen import DeskScreen
from battle_assistant.rulebooks.campaigns import Rulebook
from battle_assistant.session.campaign_sources import chronicle_in
from tests.battles import go_on
from tests.exchange.table import HELD, OPEN_BATTLE, TAKEN, chatted, fight
from tests.presenters.desk import take_over
from tests.presenters.driver import playing
from tests.presenters.mighty_realms.gm import Gm

OPENING = """
name: Ostmark
realms:
  - {player: Ada, faction: empire, capital: Lindwacht}
  - {player: Ben, faction: dwarfs, capital: Kargfels}
  - {player: Cem, faction: skaven, capital: Nagloch}
territories:
  - {name: Lindwacht, type: capital, owner: Ada}
  - {name: Birkau, type: forest, owner: Ada}
  - {name: Auland, type: plains, owner: Ada}
  - {name: Kargfels, type: capital, owner: Ben}
  - {name: Halde, type: hills, owner: Ben}
  - {name: Nagloch, type: capital, owner: Cem}
  - {name: Ried, type: plains}
rounds:
  - round: 0
    builds: {Ada: {territories: [Auland]}, Ben: {upgrades: [bowyer]}}
  - round: 1
    reactions_done: yes
    orders:
"""
# Without loot, round 1 ends with 300 RP for Ada, 100 for Ben and 300 for Cem.
SEASON = f"""{OPENING}
      Ada: [{{points: 1000, action: defend, target: Birkau}}]
      Ben: [{{points: 1000, action: attack, target: Birkau}}]
"""
BY_HAND = """
name: Ostmark
players:
  - {name: Ada, force: {faction: empire}}
  - {name: Ben, force: {faction: dwarfs}}
  - {name: Cem, force: {faction: skaven}}
rounds:
  - round: 1
    pairings:
      - territory: {name: Birkau, type: forest}
        attacker: {player: Ben, points: 1000}
        defender: {player: Ada, points: 1000}
"""
KINDS = {"season": SEASON, "by-hand": BY_HAND}
ROUTED = {"scenario": OPEN_BATTLE, "ending": "attacker-destroyed", "claim": "Halde"}


def round_file(text, number=1):
    chronicle = chronicle_in(text, "season.yaml")
    course = Rulebook(Document("season.yaml", {})).work_out(chronicle)
    return OutgoingRound(chronicle, course.round(number)).file


def revisions(campaign, first, *corrections, battle=0):
    """The chat messages of one battle. Each correction gives other answers."""
    with TemporaryDirectory() as folder:
        session = fight(Path(folder), campaign, battle, first)
        messages = []
        for answers in ({}, *corrections):
            for key, value in answers.items():
                session.answer(key, value)
            go_on(session, **first)
            messages.append(chatted(session))
            session.note_export(session.result())
        return messages


@cache
def results(text, number=1, battle=0):
    """The attacker's win, its correction to a defeat, and a defeat from another device."""
    campaign = round_file(text, number)
    won, corrected = revisions(campaign, TAKEN, {"facts": HELD["facts"]}, battle=battle)
    return won, corrected, *revisions(campaign, HELD, battle=battle)


def code_in(message):
    return re.search(r"BA\d-(\w{4}-\w{4})-", message)[1]


class AtTheDesk(Gm):
    """A GM whose campaign has been opened from the list."""

    def __init__(self, player):
        hub = next(one for one in player.app.stack if isinstance(one, DeskScreen))
        super().__init__(player, hub.editing.campaign)

    async def to_hub(self):
        while len(self.app.stack) > 3:
            await self.do(self.app.stack[-1].close)

    async def to_round(self, number):
        await self.to_hub()
        await self.tap("#rounds", f"#round-{number}")

    async def collect(self, number, *messages):
        """Opens a round's results, and pastes each message there."""
        await self.to_round(number)
        await self.tap("Collect results")
        for message in messages:
            await self.give_text("#paste", message)

    async def begin_next_round(self):
        """A season's round must have all its outcomes. The new round has no battles."""
        await self.to_hub()
        if self.find("#following"):
            await self.tap("#following", "With new pairings")
        else:
            await self.close_round()
            await self.tap("#reveal", "#yes", "#next")

    def winners(self, number=1):
        battles = self.campaign.course.round(number).battles
        return [one.outcome and one.outcome.winner for one in battles]

    async def report(self, number=1):
        await self.collect(number)
        await self.tap("#report", "#export")
        return json.loads(await self.take_file("JSON"))

    async def export(self):
        await self.to_hub()
        await self.tap("#options")
        text = await self.take_file("#export")
        await self.tap("#back")
        return text


@asynccontextmanager
async def taken_over(home, text=SEASON):
    async with playing(home) as player:
        await take_over(player, text)
        assert not player.notice
        yield AtTheDesk(player)


@asynccontextmanager
async def reopened(home):
    """After a restart, or in a second window."""
    async with playing(home) as player:
        await player.tap("#desk", "#campaign-1")
        yield AtTheDesk(player)
