"""A hex campaign on a phone, by touch and in German."""

from tests.presenters.hex_campaign.table import NORTH, SOUTH, enter_players, found
from tests.tablet.device import PHONE
from tests.tablet.fingers import MapFinger, play


async def _to_its_end(two):
    await found(two)
    await two.tap("#grid", "#next", "#next")
    await enter_players(two)
    await two.tap("#field-points-number", "#digit-9", "#digit-0", "#digit-0", "#next", "#next")
    await two.tap("#next", "#divide-0", "#divide-1", "#next", "#next")
    for cell, facing in (("C1", SOUTH), ("C10", NORTH)):
        await two.touch(cell)
        await two.tap(facing)
    await two.tap("Fertig", "Runde 1")
    for start, end, facing in (("C1", "C5", SOUTH), ("C10", "C6", NORTH)):
        await two.touch(start, end)
        await two.tap(facing, "Zug von")
    await two.touch("C5", "C6")
    await two.tap("Angreifen", "Zur Schlacht", "#back")
    two.tablet.reload()
    await two.tap(
        "Schlacht fortsetzen", "#menu", "#end", "#option-1", "#face-6", "Zurück zur Karte"
    )
    two.tablet.see("Jan 1 sammelt sich auf C7 mit 450 von 900 Punkten.")
    await two.tap("Zug von")
    await two.touch("C7", "C6")
    await two.tap("Angreifen", "Zur Schlacht", "#menu", "#end", "#option-2", "Zurück zur Karte")
    await two.tap("Kampagne beenden")


def test_from_the_first_screen_to_victory(switch_on, host, new_tab, tmp_path):
    with switch_on(locale="de-DE", size=PHONE) as context:
        tablet = new_tab(context).open(host.address).settle_in()
        play(_to_its_end(MapFinger(tablet, tmp_path)))
        assert tablet.shows("Ute hat die Kampagne gewonnen.")
