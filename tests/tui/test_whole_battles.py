"""From the home screen to the export, by pointer and by keys, at each size in each language."""

import json

import pytest

from tests.presenters.evenings import EVENINGS
from tests.tui.driver import playing

WAYS = [
    pytest.param((80, 24), "en", True, id="80x24-en-keys"),
    pytest.param((80, 24), "de", False, id="80x24-de-pointer"),
    pytest.param((43, 40), "de", False, id="43x40-de-pointer"),
    pytest.param((106, 40), "en", False, id="106x40-en-pointer"),
    pytest.param((40, 20), "de", True, id="40x20-de-keys"),
]


def exported(player):
    (path,) = (player.app.navigator.home / "exports").glob("*.battle.json")
    return json.loads(path.read_text(encoding="utf-8"))


@pytest.mark.parametrize("evening", EVENINGS)
@pytest.mark.parametrize(("size", "language", "by_keys"), WAYS)
async def test_a_whole_battle(home, evening, size, language, by_keys):
    async with playing(home, size, language, by_keys) as player:
        await evening(player, exported)
