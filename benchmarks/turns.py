"""A player's turn and the GM's side of it, each as a ratio in the same run.

    python -m benchmarks.turns [--taps N] [--only terminal|tablet|commands]

Each is timed on a new map for 3 realms, and on one for 12.
"""

import asyncio
import itertools
import os
import shutil
from pathlib import Path

from battle_assistant.exchange.gm_files.season_files import season_text
from battle_assistant.presenters.mighty_realms.map_files import MAP_FILES
from battle_assistant.systems.mighty_realms.season.chronicle import RealmsChronicle
from benchmarks import taps
from benchmarks.commands import LIBRARIES
from benchmarks.figures import report, run_ways, seconds
from benchmarks.map_taps import devices_and_counter
from benchmarks.tablet_taps import timed_tap
from benchmarks.terminal import APP, SIZE, Terminal
from tests.presenters.driver import playing as presenting
from tests.presenters.mighty_realms.club import Phone
from tests.tablet.device import LANDSCAPE, PHONE
from tests.tablet.test_own_turns import command, written
from tests.tui.driver import playing

SEASONS = {
    count: MAP_FILES.new(RealmsChronicle(name="Westmark"), count, "turns") for count in (3, 12)
}
# In the terminal's benchmark too, a change of screen may take four times a tap's target.
TAP_TARGET, SCREEN_TARGET, COMMAND_TARGET = 2, 8, 2
ORDERS = "orders: [{points: 1000, action: defend}, {points: 1000, action: defend}]"


def message_of(folder, season):
    file = written(folder / "season.yaml", season_text(season))
    return file, written(
        folder / "message.txt", command(folder / "gm", "season", file, "--message")
    )


def codes_for(folder, message, season):
    orders = written(folder / "orders.yaml", ORDERS)
    return [
        command(folder / one, "turn", message, "--player", one, "--orders", orders)
        for one in season.player_names
    ]


def as_commands(folder, count):
    os.environ["BATTLE_ASSISTANT_HOME"] = str(folder / "gm")
    for realms, season in SEASONS.items():
        file, message = message_of(folder, season)
        chat = written(folder / "chat.txt", "\n".join(codes_for(folder, message, season)))
        turn = ("turn", message, "--player", season.player_names[0])
        for name, arguments in {
            "season --message": ("season", file, "--message"),
            "turn": turn,
            "turn --orders": (*turn, "--orders", folder / "orders.yaml"),
            "season --results": ("season", file, "--results", chat),
        }.items():
            ours = ("-m", "battle_assistant", *map(str, arguments))
            pairs = [
                [1000 * seconds(*one) for one in (ours, ("-c", LIBRARIES))]
                for _ in range(count // 3)
            ]
            report(f"{realms} realms: {name}", pairs, COMMAND_TARGET)


def _tablet_taps(folder, phone, gm, season, count):
    """Each kind of tap, with its target and its times."""
    message = written(
        folder / "message.txt", gm.take_over(season_text(season)).do("#next").copied()
    )
    phone.do("#campaign").read(message.read_text(encoding="utf-8"), "Wer bist du?")
    phone.do("#player-1", "#next", "#army-0-defend", "#army-0-open")

    def timed(device, *controls):
        return [timed_tap(device.tablet, device._control(one)) for one in controls]

    targets = [name for name, place in phone.places.items() if place.mark == "open"][:2]
    places = itertools.cycle(map(phone.place, targets))
    yield "a target", TAP_TARGET, [timed_tap(phone.tablet, next(places)) for _ in range(count)]
    steps = ["#army-0-less", "#army-0-more"]
    yield "an army's points", TAP_TARGET, timed(phone, *steps * (count // 2))
    sealing, drawing = [], []
    for step in steps * 2:
        sealing += timed(phone.do(step), "#next")
        drawing += timed(phone, "#qr")
        phone.do("#back", "#back")
    yield "sealing", SCREEN_TARGET, sealing
    yield "its QR code", SCREEN_TARGET, drawing
    pasting, opening = [], []
    for _ in range(3):
        chat = "\n".join(codes_for(folder, message, season))
        gm.tablet.page.evaluate("(text) => navigator.clipboard.writeText(text)", chat)
        pasting += timed(gm, "#paste" if gm.find("#paste") else "#next")
        opening += timed(phone.do("#back", "#back"), "#turn-0")
        phone.do("#edit")
    yield "the GM pastes all codes", SCREEN_TARGET, pasting
    yield "from the home screen", SCREEN_TARGET, opening


def on_the_tablet(folder, count):
    with devices_and_counter(folder) as (device, counter):
        for realms, season in SEASONS.items():
            phone, gm = device(PHONE, "de-DE"), device(LANDSCAPE, "de-DE")
            for kind, target, times in _tablet_taps(folder, phone, gm, season, count):
                pairs = [(ours, counter()) for ours in times]
                report(f"Tablet, {realms} realms: {kind}", pairs, target)


async def _at_the_orders(home, message):
    async with presenting(home, "de") as player:
        phone = Phone(player, "#player-1")
        await phone.read(message)
        await phone.tap("#next", "#army-0-defend")
    async with playing(shutil.copytree(home, Path(f"{home}-copy")), SIZE, "de") as player:
        await player.keys("t", "c")
        opener = (await player.wait_for("#army-0-open")).region.offset
        await player.tap("#army-0-open")
        return opener, [
            (await player.wait_for(f"#army-0-{one}")).region.offset for one in ("less", "more")
        ]


def in_the_terminal(folder, count):
    counter, buttons = taps.open_app(taps.KINDS[0], folder / "counter")
    up_and_down = itertools.cycle(zip(buttons, taps.COUNTER, strict=True))
    for realms, season in SEASONS.items():
        home, message = folder / f"home-{realms}", message_of(folder, season)[1]
        opener, steps = asyncio.run(_at_the_orders(home, message.read_text(encoding="utf-8")))
        terminal, pairs = Terminal(APP, home), []
        terminal.seconds_until("Neue Schlacht")
        terminal.rest(2)
        taps.press(terminal, "tc")
        taps.timed(terminal, opener, "\x1b[")
        for tap in range(count):
            ours = taps.timed(terminal, steps[tap % 2], "\x1b[")[0]
            button, (_name, awaited) = next(up_and_down)
            pairs.append((1000 * ours, 1000 * taps.timed(counter, button, awaited)[0]))
        terminal.close()
        report(f"Terminal, {realms} realms: an army's points", pairs, TAP_TARGET)
    counter.close()


if __name__ == "__main__":
    ways = {"terminal": in_the_terminal, "tablet": on_the_tablet, "commands": as_commands}
    sizes = {realms: len(one.territories) for realms, one in SEASONS.items()}
    heading = f"{sizes} territories"
    run_ways(__doc__, heading, ways, usual_taps=20)
