"""The screens of a round that is played by phone: the GM's, and the players'."""

from pathlib import Path
from tempfile import TemporaryDirectory

from battle_assistant.text.language import language
from tests.presenters.mighty_realms.club import club_in


async def own_turns(tour):
    with TemporaryDirectory() as folder:
        async with club_in(Path(folder), language=language()) as club:
            await _a_round(tour, club)


async def _a_round(tour, club):
    async def look(device, name, *taps):
        await device.tap(*taps)
        tour.look_at(device, f"turn-{name}")

    gm, ute, jan = club.gm, await club.phone("Ute"), await club.phone("Jan")
    gm.host.can_scan = ute.host.can_scan = True
    await look(gm, "ask")
    await look(gm, "send", "#next")
    await look(gm, "round-qr", "#qr")
    await gm.tap("#back")
    message, second = await club.message(), await club.phone("Ute", "tablet")
    await second.tap("#campaign")
    await second.give_text("#paste", message)
    await look(second, "who")
    await look(second, "first-screen", "Ute")
    await look(second, "no-orders", "#next")
    await second.touch("Tannicht")
    await look(second, "orders", "#army-1-defend")
    await look(second, "army", "#army-0-open")
    await look(second, "sealed", "#next")
    await look(second, "qr", "#qr")
    await look(second, "sent", "#next")
    await second.tap("#again", "#next")
    await look(second, "home", "#back")
    codes = await club.all_orders(message)
    await club.paste(*codes[:3], second.host.clipboard, codes[3][:-30])
    await look(gm, "waiting")
    await look(gm, "codes", "#codes")
    await gm.tap("#all-out", "#next")
    await club.paste(*codes)
    await look(gm, "all-in")
    await gm.tap("#next")
    message = await club.message()
    await look(gm, "reactions")
    await jan.read(message)
    await look(jan, "react", "#next", "#front-0-army-0")
    await jan.tap("#undo")
    await club.paste(*await club.all_reactions(message))
    await gm.tap("#next")
    await jan.read(await club.message())
    await look(jan, "battle")
    await look(gm, "battles")
    await gm.tap("#deadline", "#yes", "#next", "#face-3", "#next")
    await jan.read(await club.message())
    await look(jan, "builds", "#next", "#upgrades-marketplace")
    await look(jan, "trade", "#dealings", "#trade")
    await look(gm, "gm-builds")
