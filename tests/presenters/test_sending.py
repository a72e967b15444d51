"""A round goes out in messages that no chat cuts, and counts as sent only when it is."""

import pytest

from battle_assistant.presenters.errands import Receipt
from tests.presenters.desk import campaign_in, take_over
from tests.presenters.device import Device
from tests.presenters.driver import playing
from tests.presenters.long_round import long_round

# Three bytes to a letter.
WIDE = "龍" * 24


class Phone(Device):
    """Its share sheet says only that an app was chosen."""

    can_share, address = True, "https://club.example/app/"

    def __init__(self):
        super().__init__()
        self.messages = []

    async def share_text(self, app, text):
        self.messages.append(text)
        return Receipt("chosen", is_certain=False)

    async def hand_over(self, app, parcel):
        return Receipt("chosen", is_certain=False)


def next_step(gm):
    return gm.find("#next")[0].label


@pytest.mark.parametrize("way", ["#next", "#file"])
async def test_a_shared_round_is_sent_once_the_gm_says_so(home, way):
    async with playing(home, host=Phone()) as gm:
        await take_over(gm)
        await gm.tap("#send", way, "#back")
        assert next_step(gm) == "Send the round"
        await gm.tap("#send", way, "I have sent it")
        assert next_step(gm) == "Collect results"


async def test_the_gm_can_say_so_later_without_sharing_again(home):
    async with playing(home, host=Phone()) as gm:
        await take_over(gm)
        await gm.tap("#send", "#next", "#back", "#send", "I have sent it")
        assert next_step(gm) == "Collect results"


async def test_over_the_limit_in_bytes_text_and_link_go_as_two_messages(home):
    async with playing(home, host=Phone()) as gm:
        await take_over(gm, long_round(10, WIDE))
        await gm.tap("#send", "Send message 1 of 2", "Send message 2 of 2", "I have sent it")
        assert next_step(gm) == "Collect results"
        text, link = gm.host.messages
    assert len(text + link) < 2000 < len((text + link).encode())
    assert max(len(text.encode()), len(link.encode())) <= 2000
    assert "Copy the next message" in text and "BR1" not in text
    assert link.startswith("https://club.example/app/#BR1-")
    assert len(campaign_in(link).pairings) == 10


async def test_a_round_of_two_messages_is_not_sent_with_the_first(home):
    async with playing(home) as gm:
        await take_over(gm, long_round(10, WIDE))
        await gm.tap("#send", "Copy message 1 of 2", "Back to message 1", "Copy message 1 of 2")
        await gm.tap("#back")
        assert next_step(gm) == "Send the round"
        await gm.tap("#send", "#next", "Copy message 2 of 2", "#back")
        assert next_step(gm) == "Collect results"
        assert len(campaign_in(gm.host.clipboard).pairings) == 10
