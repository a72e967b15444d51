"""The GM's desk, for the gallery."""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.exchange.table import EXAMPLE, HELD, TAKEN, campaign_of, chatted, fight


async def desk(tour):
    gm = tour.player
    await tour.look("desk-first-visit", "#desk")
    await tour.look("desk-new", "#new", "#kind-2")
    await gm.type("#name", "Westmark")
    await tour.look("desk-hub-empty", "#next")
    await gm.tap("#back")
    await tour.look("desk-take-over", "#take-over")
    await tour.bring("#paste", "paste", EXAMPLE.replace("dwarfs", "dwarvs"))
    await tour.look("desk-mending")
    await tour.bring("#paste", "paste", EXAMPLE)
    await tour.look("desk-hub")
    await tour.look("desk-players", "#players")
    await tour.look("desk-player", "#player-2")
    await tour.look("desk-who", "#back", "#back", "#pair")
    await tour.look("desk-pairing", "#back", "#pairing-2")
    await tour.look("desk-send", "#back", "#send")
    await tour.look("desk-deadline", "#deadline")
    await tour.look("desk-options", "#back", "#back", "#options")
    await tour.look("desk-rulings", "#rulings")
    await tour.look("desk-measurements", "#back", "#measurements")
    await tour.look("desk-house-tables", "#back", "#tables")
    await gm.tap("#back", "#back", "#results")
    with TemporaryDirectory() as other:
        fought = ((0, {}), (1, TAKEN), (1, HELD))
        chat = "\n".join(chatted(fight(Path(other), campaign_of(), *one)) for one in fought)
    await tour.bring("#paste", "paste", chat)
    await tour.look("desk-conflict")
    await tour.look("desk-results", "#problem-1-2-out")
    await tour.look("desk-counted", "#battle-1")
    await tour.look("desk-paper", "#back", "#battle-3", "#winner-1")
    await tour.look("desk-report", "#next", "#report")
    await tour.look("desk-standings", "#back", "#back", "#standings")
    await tour.look("desk-next-round", "#back", "#following")
    await tour.look("desk-paired-by-standing", "#option-3")
    await tour.look("desk-steps", "#options", "#history")
    await tour.look("desk-campaigns", "#back", "#delete", "#yes")
