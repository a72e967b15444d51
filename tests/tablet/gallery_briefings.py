"""The briefing of every scenario and siege under every sky, and those of the other systems."""

from itertools import cycle

from battle_assistant.session.open_battle import OpenBattle
from tests.battles import example, go_on
from tests.systems.mighty_realms.driver import SCENARIO_DICE
from tests.tablet.gallery_turns import RULES, SIEGE

OTHER_SYSTEMS = ("heider", "army-orders", "tournament")
WEATHER = {
    "fog": [1, 1],
    "mud": [1, 2],
    "clear": [2, 3],
    "thunderstorm": [3, 4],
    "soft-ground": [4, 4],
    "foreboding": [4, 5],
    "heavy-rain": [5, 5],
    "frost": [5, 6],
    "night": [6, 6],
}
WINDS = {"vortex": [6], "dark": [5], "flux": [1], "light": [2], "calm": [3]}
LONGEST = [("fog", "vortex"), ("heavy-rain", "dark"), ("night", "light")]
PLAYERS = ("Henriette", "Ole", "Maximilian", "Mia")


def with_allies(shelf, territory, **answers):
    """Four armies with long names, up to the briefing."""
    setup = {"territory": {"type": territory, "name": "Finsterforst"}}
    for side, (player, ally) in {"attacker": PLAYERS[:2], "defender": PLAYERS[2:]}.items():
        army = {"player": player, "faction": "warriors-of-chaos", "points": 2000}
        setup[side] = army | {"upgrades": ["workshop", "temple", "mages-guild"]}
        setup[side]["ally"] = {"player": ally, "faction": "chaos-dwarfs", "points": 500}
    session = OpenBattle.start(shelf, RULES, setup, "briefing")
    return go_on(session, "briefing", night=[5], **answers)


def realms_battles(shelf):
    """Each scenario under the skies with the longest rules, and each other weather once."""
    others = zip(cycle(SCENARIO_DICE), WEATHER, cycle(WINDS))
    for scenario, weather, winds in [
        *((one, *sky) for one in SCENARIO_DICE for sky in LONGEST),
        *others,
    ]:
        dice = {
            "scenario": SCENARIO_DICE[scenario],
            "weather": WEATHER[weather],
            "winds": WINDS[winds],
        }
        yield f"{scenario}-{weather}-{winds}", with_allies(shelf, "forest", **dice)
    for territory in ("village", "city", "capital", "fortress"):
        for weather, winds in LONGEST[:2]:
            dice = {"weather": WEATHER[weather], "winds": WINDS[winds]}
            yield f"{territory}-{winds}", with_allies(shelf, territory, **dice, **SIEGE)


async def briefings(tour):
    """Each as it comes up by itself, and as it is opened in the first turn."""
    player = tour.player
    for name, session in realms_battles(player.app.shelf):
        await player.resume(session)
        await tour.look(f"briefing-{name}")
        if "vortex" in name:
            await player.do(lambda: go_on(player.session))
            await tour.look(f"briefing-{name}-later", "#briefing")
            await player.tap("#back")
    for name in OTHER_SYSTEMS:
        await player.resume(example(player.app.home, name))
        await tour.look(f"briefing-{name}", "#briefing")
        await player.tap("#back")
