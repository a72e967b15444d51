"""A list with lines that were not taken, and the picking of units from one."""

from tests.armies.layouts import LAYOUTS
from tests.presenters.test_dividing import RIDERS, deploying


async def army_lists(tour):
    player, home = tour.player, tour.player.app.home
    await player.tap("#new", "#field-territory.type-option-15", "#next", "#army")
    await tour.bring("#paste", "paste", LAYOUTS["battle first"].replace("132 - ", ""))
    await tour.look("list-with-remarks")
    await player.resume(deploying(home))
    await tour.look("dividing-step-of-a-siege")
    await tour.look("dividing-relief", "#pick-1")
    await tour.look("dividing-relief-at-fault", RIDERS)
    await player.resume(deploying(home, "patrol"))
    await tour.look("dividing-step-of-a-patrol")
    await tour.look("dividing-waves", "#pick-1")
    await player.resume(deploying(home, "invasion"))
    await tour.look("dividing-zones", "#pick-1")
