"""Each scenario's deployment, and the rules that a battle's rounds have at hand."""

from tests.battles import example
from tests.presenters.desk import create

_SCENARIO_DICE = {
    "will-of-the-gods": [1, 2],
    "supply-run": [2, 2],
    "ambush": [4, 5],
    "rocky-road": [5, 5],
    "invasion": [5, 6],
}


async def moments(tour):
    player, home = tour.player, tour.player.app.home
    for name, dice in _SCENARIO_DICE.items():
        await player.resume(example(home, "field-battle", until="deployment.1", scenario=dice))
        await tour.look(f"deployment-of-{name}")
    await player.resume(example(home, "siege"))
    await tour.look("rare-trackers", "#rare-2")
    await tour.look("rules-of-a-siege", "#next", "#all-rules")
    await player.tap("#next", "#section-gate", "Jan", "#next")
    await tour.look("section-beside-the-gate", "#section-wall-1")
    await player.tap("#next", "#menu", "#home")
    await create(player)
    await tour.look("zones", "#options", "#zones")
    await tour.look("zones-of-a-siege", "#scenario-city-siege")
