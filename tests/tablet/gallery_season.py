"""The season's screens, as three rounds for six players bring them up."""

from battle_assistant.presenters.desk.forms import open_campaign
from battle_assistant.season.chronicle import Chronicle
from battle_assistant.session.open_campaign import OpenCampaign
from tests.presenters.device import Device
from tests.presenters.mighty_realms.gm import Gm
from tests.presenters.mighty_realms.three_rounds import ROUNDS


class _Guide(Gm):
    def __init__(self, tour, campaign):
        super().__init__(tour.player, campaign)
        self._tour = tour

    async def look(self, name, *taps):
        await self._tour.look(f"season-{name}", *taps)


async def season(tour):
    app = tour.player.app
    # Files come and go in memory.
    app.host = tour.player.host = Device()
    gm = _Guide(tour, OpenCampaign.create(app.home, Chronicle(name="Grenzlande")))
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
    await gm.look("problem", "#reason-1")
    await gm.look("problems", "#back", "#problems")
