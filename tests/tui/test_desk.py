"""The GM's desk in a terminal. Each tap checks that nothing on the screen is cut off."""

from battle_assistant.session.campaign_sources import chronicle_in
from battle_assistant.session.open_campaign import OpenCampaign
from tests.presenters.ostmark import BY_HAND, SEASON
from tests.tui.driver import playing


def saved(home, text):
    return OpenCampaign.create(home, chronicle_in(text, "season.yaml")).path


async def test_a_round_by_hand_is_entered_and_the_next_paired_by_keys(home):
    path = saved(home, BY_HAND)
    async with playing(home, (80, 24), by_keys=True) as gm:
        await gm.tap("#desk", "#campaign-1", "#results", "#battle-1", "#winner-1", "#next", "#back")
        await gm.tap("#standings", "#next", "#next", "#option-3")
    assert OpenCampaign(path).chronicle.round(2).pairings[0].players == ["Cem", "Ben"]


async def test_a_closed_round_is_corrected_by_touch_on_a_narrow_screen(home):
    path = saved(home, f"{SEASON}    closed: yes\n")
    async with playing(home, (40, 20), "de") as gm:
        await gm.tap("#desk", "#campaign-1", "#round", "#battle-0-0", "#attacker", "#yes", "#next")
    assert OpenCampaign(path).course.world().territories["Birkau"].owner == "Ben"


async def test_a_key_that_comes_twice_at_once_begins_one_round_and_goes_on_in_it(home):
    path = saved(home, f"{SEASON}    closed: yes\n")
    async with playing(home) as gm:
        await gm.tap("#desk", "#campaign-1")
        await gm.send("nn")
        assert gm.app.navigator.page().title.endswith("'s orders")
    assert OpenCampaign(path).chronicle.latest_round == 2
