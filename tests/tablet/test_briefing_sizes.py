"""The briefing's first screen in German, at each size."""

import pytest

from tests.tablet.device import LANDSCAPE, PHONE, UPRIGHT
from tests.tablet.easel import MISFITS, Easel, faults_of
from tests.tablet.gallery import frames_of
from tests.tablet.gallery_briefings import OTHER_SYSTEMS, PLAYERS, briefings

# The words of each tile that is wholly in sight, and whatever is cut short on the page.
FIRST_SCREEN = """() => {
    const bar = document.querySelector("#page .bottom").getBoundingClientRect().top;
    const words = (one) => one.textContent.replaceAll("\\u00ad", "");
    const isCut = (one) => one.scrollHeight > one.clientHeight + 4;
    const tiles = [...document.querySelectorAll(".lead > .figure")];
    return {
        seen: tiles.filter((one) => one.getBoundingClientRect().bottom <= bar).map(words),
        hidden: tiles.filter((one) => one.getBoundingClientRect().bottom > bar).map(words),
        cut: [...document.querySelectorAll(".body .opens"), ...tiles.filter(isCut)].map(words),
    };
}"""
GOALS = {
    "will-of-the-gods": "das Monument",
    "supply-run": "Nordkante",
    "patrol": "durch die feindliche Zone",
    "open-battle": "das strategische Ziel",
    "ambush": "Einheitenstärke 10+",
    "rocky-road": "Einheitenstärke 10+",
    "invasion": "marke",
    "village": "die Dorfmitte",
    **dict.fromkeys(("city", "capital", "fortress"), "Mauern und Türme"),
}


@pytest.fixture(scope="module")
def frames(walked):
    return walked("briefings", lambda: frames_of("de", briefings))


def wanted(name):
    if name in OTHER_SYSTEMS:
        return ["Ute", "Jan"]
    goal = next(words for scenario, words in GOALS.items() if name.startswith(scenario))
    return ["Szenario", goal, *PLAYERS, "Wetter", "Winde der Magie"]


@pytest.mark.parametrize("size", [LANDSCAPE, UPRIGHT, PHONE], ids=str)
def test_the_first_screen_holds_scenario_goal_sides_and_sky_uncut(frames, switch_on, host, size):
    with switch_on(size=size) as context:
        easel, faults = Easel(context.new_page(), host.address), {}
        for name, frame in frames.items():
            easel.show(frame)
            screen = easel.page.evaluate(FIRST_SCREEN)
            seen = " ".join(screen["seen"])
            lacking = [one for one in wanted(name.removeprefix("briefing-")) if one not in seen]
            misfits = easel.page.evaluate(MISFITS, False)
            if found := [*lacking, *screen["hidden"], *screen["cut"], *misfits]:
                faults[name] = found
        assert faults == {}
        some = dict([*frames.items()][-8:])
        assert faults_of(easel, some, MISFITS, True, text=2) == {}
