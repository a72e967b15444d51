"""The map in characters: by its cursor, by the mouse, and as a picture for the chat."""

import pytest
from PIL import Image

from battle_assistant.session.open_campaign import OpenCampaign
from tests.presenters.mighty_realms.mapped import example
from tests.presenters.mighty_realms.test_map_season import at_its_orders
from tests.tui.driver import playing, spot_of


async def at_the_map(gm):
    await gm.tap("#desk", "#campaign-1")
    return await gm.wait_for("#map")


@pytest.mark.parametrize("size", [(80, 24), (140, 45)])
async def test_the_cursor_goes_from_place_to_place_and_enter_opens_the_card(home, size):
    OpenCampaign.create(home, example())
    async with playing(home, size) as gm:
        window = await at_the_map(gm)
        await gm.touch(*spot_of(window, "Rehwald"))
        assert "It yields nothing." in gm.words
        await gm.keys("up")
        assert "Eichdorf, Village, Tom, attacked by Jan" in gm.words
        await gm.keys("enter")
        assert gm.app.navigator.page().part("map").chosen == "Eichdorf"


async def test_the_cursor_stays_in_sight_at_every_zoom(home):
    OpenCampaign.create(home, example())
    async with playing(home, (80, 24)) as gm:
        window = await at_the_map(gm)
        await gm.keys(window.key, "plus", "plus", "plus")
        assert window.lettering.width > window.size.width
        for key in ["right"] * 7 + ["left"] * 12 + ["down"] * 3:
            await gm.keys(key)
            assert window.region.contains(*spot_of(window, window.cursor.key))


async def test_a_target_is_chosen_with_keys_alone(home):
    path = OpenCampaign.create(home, at_its_orders()).path
    async with playing(home, (80, 24), by_keys=True) as gm:
        await gm.tap("#desk", "#campaign-1", "#orders-0", "#army-0-attack")
        place = (await gm.wait_for("#map")).cursor
        assert place.mark == "open"
        await gm.keys("enter")
    assert OpenCampaign(path).chronicle.round(2).orders["Ute"][0].target == place.name


async def test_sharing_saves_a_png(home):
    OpenCampaign.create(home, example())
    async with playing(home) as gm:
        await at_the_map(gm)
        await gm.tap("#share-map")
    (saved,) = home.parent.rglob("Nebelmark-Round-2.png")
    assert Image.open(saved).format == "PNG"
