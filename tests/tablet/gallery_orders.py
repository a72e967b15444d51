"""The screens of a campaign with order sheets: the GM's, and a player's."""

from tests.presenters.army_orders.nebelmeer import EXAMPLE, found, private_message, receive
from tests.presenters.desk import take_over
from tests.presenters.device import Device


def _in_memory(tour):
    tour.player.app.host = tour.player.host = Device()
    return tour.player


async def order_sheets(tour):
    await found(_in_memory(tour))
    await tour.look("orders-preparation")
    await tour.look("orders-realms", "#realms")
    await tour.look("orders-realm", "#realm-0")


async def encounters(tour):
    await take_over(gm := _in_memory(tour), EXAMPLE)
    await tour.look("orders-hub")
    await tour.look("orders-private", "#private")
    await tour.look("orders-report", "#private-1")
    await tour.look("orders-round", "#back", "#back", "#rounds", "#round-1")
    await tour.look("orders-special-read", "#encounter-0")
    await tour.look("orders-flight", "#back", "#encounter-2")
    await gm.tap("#back", "#back", "#back", "#orders-0", "#army-101-3", "#next")
    await gm.tap("#orders-1", "#army-302-0", "#next", "#reveal", "#yes")
    await tour.look("orders-choosing", "#next", "Ute")
    await tour.look("orders-pursuit", "#option-1", "Jan", "#option-1")
    await tour.look("orders-encounters", "#back")
    await gm.tap("#undo", "#undo")
    message = await private_message(gm, 0)
    await gm.do(gm.app.go_home)
    await receive(gm, message)
    await tour.look("orders-own", "#yes")
    await tour.look("orders-special", "#next", "#army-223-2", "#special")
    await gm.type("#text", "v gegen Neutrale, sonst n")
    await tour.look("orders-sheet", "#army-101", "#next")
    await tour.look("orders-drafted", "#back")
