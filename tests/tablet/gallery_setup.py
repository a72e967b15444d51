"""The set-up's pages that depend on what was entered, and results that nobody has won."""

from battle_assistant.rulebooks import system_names
from battle_assistant.text.language import say
from tests.battles import example


async def _switch_to(player, system):
    await player.tap("#system", say(system_names()[system]))


async def setups(tour):
    player = tour.player
    await player.tap("#new", "#field-territory.type-option-14", "#next")
    await player.tap("#field-attacker.faction-option-14", "#field-attacker.upgrades-workshop")
    await tour.look("own-upgrades", "#field-attacker.upgrades")
    await tour.look("all-upgrades", "#rare")
    await player.tap("#next", "#previous")
    await _switch_to(player, "heider")
    await tour.look("heider-set-up-faction", "#next")
    await player.tap("#field-attacker.faction-option-1", "#field-attacker.hunger-more")
    await tour.look("heider-set-up-hunger", "#next")
    for system in ("army-orders", "hex-campaign"):
        await player.tap("#previous")
        await _switch_to(player, system)
        await tour.look(f"{system}-set-up-army", "#next")


async def undecided(tour):
    player = tour.player
    await player.resume(example(player.app.home, "army-orders", until="winner"))
    await player.option(3)
    await tour.play_on("draw", {})
    await player.do(lambda: player.session.note_export(player.session.result(), is_certain=False))
    await tour.look("result-of-a-draw-perhaps-sent")
    await player.tap("#home", "#all", "#delete")
    await player.row("Ute")
    await tour.look("archive-after-deleting")
