import pytest

from tests.systems.mighty_realms.driver import SCENARIO_DICE
from tests.tablet.gallery_briefings import PLAYERS, WEATHER, WINDS, with_allies
from tests.tablet.gallery_turns import SIEGE
from tests.tui.driver import playing


@pytest.mark.parametrize(
    ("territory", "answers", "goal"),
    [
        ("forest", {"scenario": SCENARIO_DICE["patrol"]}, "durchbrechen"),
        ("capital", SIEGE, "Mauern"),
    ],
)
async def test_80_by_24_shows_scenario_goal_sides_weather_and_winds(home, territory, answers, goal):
    async with playing(home, (80, 24), "de") as player:
        sky = {"weather": WEATHER["fog"], "winds": WINDS["vortex"]}
        await player.resume(with_allies(player.app.navigator.shelf, territory, **sky, **answers))
        for words in ("Szenario:", goal, *PLAYERS, "Wetter:", "Winde der Magie:", "lenkt sie."):
            assert words in player.words
