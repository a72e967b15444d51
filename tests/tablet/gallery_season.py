"""The season's screens, as three rounds for six players bring them up."""

from battle_assistant.presenters.desk.forms import open_campaign
from battle_assistant.session.open_campaign import OpenCampaign
from battle_assistant.systems.mighty_realms.season.chronicle import RealmsChronicle
from tests.presenters.device import Device
from tests.presenters.mighty_realms.gm import Gm
from tests.presenters.mighty_realms.three_rounds import ROUNDS

TWO_ATTACKERS = """
name: Ostmark
realms:
  - {player: Ute, faction: skaven, capital: Rattenfels}
  - {player: Jan, faction: dwarfs, capital: Eisenhall}
  - {player: Mia, faction: empire, capital: Auerstadt}
territories:
  - {name: Rattenfels, type: capital}
  - {name: Eisenhall, type: capital}
  - {name: Auerstadt, type: capital}
  - {name: Tannicht, type: forest, owner: Jan}
rounds:
  - round: 1
    reactions_done: true
    orders:
      Ute: [{points: 1000, action: attack, target: Tannicht}]
      Mia: [{points: 800, action: attack, target: Tannicht}]
      Jan: [{points: 1000, action: defend, target: Tannicht}]
    outcomes:
      Tannicht: [{attacker: Ute, winner: attacker}, {attacker: Mia, winner: attacker}]
"""


class Guide(Gm):
    def __init__(self, tour, campaign, prefix="season"):
        super().__init__(tour.player, campaign)
        self._tour, self._prefix = tour, prefix

    async def look(self, name, *taps):
        await self._tour.look(f"{self._prefix}-{name}", *taps)


async def season(tour):
    app = tour.player.app
    # Files come and go in memory.
    app.host = tour.player.host = Device()
    gm = Guide(tour, OpenCampaign.create(app.home, RealmsChronicle(name="Grenzlande")))
    await gm.do(lambda: open_campaign(app, gm.campaign))
    await gm.set_up()
    for play in ROUNDS:
        await play(gm)
    await gm.look("standings", "#standings")
    await gm.look("sheet", "#realm-0")
    await gm.look("territories", "#back", "#back", "#territories")
    await gm.row("Gruft")
    await gm.look("territory")
    await gm.look("rounds", "#back", "#back", "#rounds")
    await gm.look("round", "#round-1")
    await gm.look("overruling", "#orders-0", "#army-0-more")
    await gm.look("closed-round", "#reason-1")
    await gm.look("problem", "#yes")
    await gm.look("problems", "#back", "#problems")


async def two_attackers(tour):
    await tour.player.tap("#desk", "#take-over")
    await tour.bring("#paste", "paste", TWO_ATTACKERS)
    await tour.look("season-two-attackers")
    await tour.look("season-front", "#front-0")
    await tour.look("season-deciding-battle", "#pair-1")
