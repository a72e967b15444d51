"""The screens of a Heider campaign: preparing it, a player's move, and a war to its end."""

from pathlib import Path
from tempfile import TemporaryDirectory

from battle_assistant.systems.heider.season.chronicle import HeiderChronicle
from battle_assistant.text.language import language
from tests.presenters.heider.heath import EXAMPLE, heath, war
from tests.presenters.mighty_realms.club import club_in, season


async def heider(tour):
    async def look(device, name, *taps):
        await device.tap(*taps)
        tour.look_at(device, f"heider-{name}")

    with TemporaryDirectory() as folder:
        async with club_in(Path(folder, "a"), HeiderChronicle(name="Heide"), language()) as club:
            await _preparing(club.gm, look)
        async with club_in(Path(folder, "b"), season(EXAMPLE), language()) as club:
            await _planning(club, look)
        async with heath(Path(folder, "c"), language=language()) as club:
            await war(club, look)
            await look(club.gm, "bulletin")
            await look(club.gm, "over", "#back")


async def _preparing(gm, look):
    await look(gm, "empty")
    await gm.tap("#next")
    await gm.type("#player", "Ute")
    await look(gm, "army", "#people-wardens-elves")
    await gm.tap("#another")
    await gm.type("#player", "Jan")
    await look(gm, "army-under-way", "#people-legion-undead", "#unfold")
    await look(gm, "players", "#next")
    await look(gm, "new-map", "#next")
    await look(gm, "painter", "#edit-map", "#brush-built")
    await look(gm, "switches", "#back", "#next")
    await look(gm, "round-1", "#next")
    await look(gm, "gm-order", "#orders-0")
    await gm.touch("A1")
    await look(gm, "gm-refused")


async def _planning(club, look):
    message, mia, jan = await club.message(), await club.phone("Mia"), await club.phone("Jan")
    await mia.read(message)
    await mia.touch("C5")
    await look(mia, "move")
    await mia.touch("A5")
    await look(mia, "hungry")
    await look(mia, "sheet", "#army")
    await mia.tap("#back")
    await mia.send()
    await look(mia, "sent")
    await jan.read(message)
    await look(jan, "recruit", "#recruit")
    await look(club.gm, "round", "#rounds", "#round-2")
    await look(club.gm, "outcome", "#battle-0")
    await look(club.gm, "way-back", "#back", "#way-0")
