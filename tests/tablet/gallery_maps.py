"""The screens with a map: on a new one, and on a club's picture."""

from battle_assistant.presenters.desk.forms import open_campaign
from battle_assistant.session.open_campaign import OpenCampaign
from battle_assistant.systems.mighty_realms.season.chronicle import RealmsChronicle
from tests.presenters.device import Device
from tests.presenters.mighty_realms.mapped import example, marked, on_a_new_map, on_a_picture
from tests.tablet.gallery_season import Guide


async def _guide(tour, prefix, chronicle=None):
    app = tour.player.app
    app.host = tour.player.host = Device()
    campaign = OpenCampaign.create(app.home, chronicle or RealmsChronicle(name="Westmark"))
    gm = Guide(tour, campaign, prefix)
    await gm.do(lambda: open_campaign(app, campaign))
    return gm


async def new_map(tour):
    gm = await _guide(tour, "map")
    await on_a_new_map(gm)
    await gm.look("round-0")
    await gm.look("builds", "#builds-0")
    await gm.tap("#back")
    await gm.close_round()
    await gm.look("orders")
    await gm.tap("#orders-0", "#army-0-attack")
    await gm.touch(next(name for name, one in gm.places.items() if one.mark == "closed"))
    await gm.look("target")
    await gm.touch(marked(gm)[0])
    await gm.look("editor", "#back", "#edit-map")
    await gm.look("paints", "#paint")
    await gm.look("other-map", "#back", "#back", "#options", "#map-choice")


async def picture_map(tour):
    gm = await _guide(tour, "pins")
    await on_a_picture(gm)
    await gm.look("round-0")


async def battles_on_the_map(tour):
    gm = await _guide(tour, "map", example())
    await gm.look("battles")
    await gm.touch("Eichdorf")
    await gm.look("territory")
    await gm.look("earlier", "#earlier")
