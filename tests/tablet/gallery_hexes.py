"""The screens of a hex campaign: its preparation, a move, and an attack."""

from tests.presenters.desk import take_over
from tests.presenters.device import Device
from tests.presenters.hex_campaign.table import EXAMPLE, enter_players, found


def _two(tour):
    tour.player.app.host = tour.player.host = Device()
    return tour.player


async def hexes_prepared(tour):
    await found(two := _two(tour))
    await tour.look("hexes-which-map")
    await tour.look("hexes-new-map", "#next")
    await tour.look("hexes-painter", "#edit-map")
    await two.tap("#back", "#next")
    await enter_players(two)
    await tour.look("hexes-players")
    await tour.look("hexes-detachments", "#next", "#next", "#divide-0")
    await tour.look("hexes-detachment", "#add-1")
    await two.tap("#next", "#next", "#next")
    await two.touch("C1")
    await tour.look("hexes-deployment")


async def hexes_played(tour):
    await take_over(two := _two(tour), EXAMPLE)
    await tour.look("hexes-turn")
    await two.touch("C3")
    await tour.look("hexes-reach")
    await two.touch("D4")
    await tour.look("hexes-facing")
    await two.touch("E4")
    await tour.look("hexes-attack")
    await tour.look("hexes-briefing", "#next")
    await tour.look("hexes-waiting", "#back")
    await tour.look("hexes-outcome", "#enter", "#winner-1")
    await tour.look("hexes-outcome-told", "#face-6")
    await tour.look("hexes-round", "#next", "#round")
    await tour.look("hexes-correction", "#move-0")
    await tour.look("hexes-points", "#back", "#back", "#side-1")
    await two.tap("#back", "#undo", "#undo")
    await two.touch("F3", "E4")
    await tour.look("hexes-approaches")
