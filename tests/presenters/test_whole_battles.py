"""From the home screen to the export, by taps and by keys, in each language."""

import json

import pytest

from battle_assistant.api import verify
from tests.presenters.driver import playing
from tests.presenters.evenings import EVENINGS

WAYS = [("en", True), ("en", False), ("de", True), ("de", False)]


def exported(player):
    """The result, once the GM's check has passed it."""
    path = player.app.home / "sent.battle.json"
    path.write_bytes(player.host.handed_as(".battle.json"))
    (checked,) = verify(path)
    assert (checked["status"], checked["reasons"]) == ("verified", [])
    assert checked["check_code"] in player.notice
    return json.loads(path.read_bytes())


@pytest.mark.parametrize("evening", EVENINGS)
@pytest.mark.parametrize(("language", "by_keys"), WAYS)
async def test_a_whole_battle(home, evening, language, by_keys):
    async with playing(home, language, by_keys=by_keys) as player:
        await evening(player, exported)
