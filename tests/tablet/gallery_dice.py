"""Pools of dice, their corrections, the reveal, and what can be cancelled."""

from battle_assistant.text.language import language
from tests.battles import example


async def dice(tour):
    player, home = tour.player, tour.player.app.home
    await player.resume(example(home, "siege", "defender_purchases"))
    await tour.look("last-shop", "#next", "#ware-boiling-oil-more", "#ware-reinforced-gate-more")
    await tour.look("reopening", "#next", "#undo")
    await tour.look("lists-reopened", "#yes", "#next", "#reveal")
    await tour.look("briefing-to-skip", "#option-1")
    await tour.look("table-skipped", "#all-set")
    await player.resume(example(home, "siege", "attacker_fire"))
    await tour.look("pool-begun", "#face-2", "#die-3")
    await tour.look("pool-counted", "#count-none")
    await tour.look("pool-mended", "#rolled-5")
    await tour.look("pool-after-mending", "#face-6")
    await tour.look("target-after-dice", "#face-2", "#face-5")
    await player.resume(example(home, "siege", "occupants.wall-3.hits"))
    await tour.look("pool-to-count")
    await player.resume(example(home, "siege"))
    await tour.look("ending-to-cancel", "#end")
    await tour.look(
        "roll-to-cancel",
        "#cancel",
        "Rammbock" if language() == "de" else "Battering",
        "#section-wall-1",
    )
    await player.resume(example(home, "siege", "terrain"))
    await tour.look("table-step")
