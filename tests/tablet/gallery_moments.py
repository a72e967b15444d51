"""Each scenario's deployment, and the rules that a battle's rounds have at hand."""

from tests.battles import example
from tests.presenters.desk import create
from tests.systems.mighty_realms.driver import SCENARIO_DICE

_DEPLOYMENTS = ("will-of-the-gods", "supply-run", "ambush", "rocky-road", "invasion")


async def moments(tour):
    player, home = tour.player, tour.player.app.home
    for name in _DEPLOYMENTS:
        await player.resume(
            example(home, "field-battle", until="deployment.1", scenario=SCENARIO_DICE[name])
        )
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
