"""Showing a detachment's reach on 30 by 20 hexes, against a counter's tap in the same run.

    python -m benchmarks.hex_reach [--taps N] [--only terminal|tablet]

They are elves, who reach furthest, and stand in the middle of the map.
"""

import asyncio
import itertools
import random
import re
import shutil

from playwright.sync_api import sync_playwright

from battle_assistant.exchange.gm_files.season_files import season_text
from battle_assistant.season.grid import Grid
from battle_assistant.session.open_campaign import OpenCampaign
from battle_assistant.systems.hex_campaign.season.chronicle import HexChronicle
from battle_assistant.tablet.building.site import build_site
from benchmarks import taps
from benchmarks.figures import report, run_ways
from benchmarks.tablet_taps import go_on_until, timed_tap
from benchmarks.terminal import APP, SIZE, Terminal
from tests.tablet.device import Host, Tablet, browser
from tests.tui.driver import playing, spot_of

TARGET = 3
GROUNDS = [*["plains"] * 8, "forest", "forest", "hills", "mountains", "swamp", "river", "city"]
# Each tap picks up another detachment. They stand so close that all stay in sight.
HEXES = ["N10", "P10", "O11", "O9"]


def _player(name, edge, hexes):
    own = [{"name": f"{name} {at}", "points": 1500, "at": at, "facing": "south"} for at in hexes]
    army = {"army": "wood-elves", "collection": 1500, "edge": edge}
    return {"player": name, **army, "detachments": own}


def campaign():
    chance = random.Random(1)
    cells = {cell.name: chance.choice(GROUNDS) for cell in Grid("hex", 30, 20)}
    players = [_player("Ute", "north", HEXES), _player("Jan", "south", ["M14", "O14", "R13"])]
    drawn = {"grid": "hex", "size": [30, 20], "cells": cells}
    content = {"name": "Lustria", "map": drawn, "players": players, "rounds": [{"round": 5}]}
    return HexChronicle.read(content)


async def spots(home):
    async with playing(home, SIZE, "de") as player:
        await player.keys("m", "1")
        window = await player.wait_for("#map")
        return [spot_of(window, name) for name in HEXES]


def in_the_terminal(folder, count):
    counter, buttons = taps.open_app(taps.KINDS[0], folder / "counter")
    up_and_down = itertools.cycle(zip(buttons, taps.COUNTER, strict=True))
    OpenCampaign.create(home := folder / "home", campaign())
    places = itertools.cycle(asyncio.run(spots(shutil.copytree(home, folder / "copy"))))
    terminal, pairs = Terminal(APP, home), []
    terminal.seconds_until("Neue Schlacht")
    terminal.rest(2)
    taps.press(terminal, "m1")
    for _tap in range(count):
        ours = taps.timed(terminal, next(places), "Wohin zieht")[0]
        button, (_name, awaited) = next(up_and_down)
        pairs.append((1000 * ours, 1000 * taps.timed(counter, button, awaited)[0]))
    terminal.close()
    counter.close()
    report("Terminal: a detachment's reach", pairs, TARGET)


def on_the_tablet(folder, count):
    build_site(folder / "site")
    (file := folder / "season.yaml").write_text(season_text(campaign()), encoding="utf-8")
    address = Host(folder / "site").address
    with (
        sync_playwright() as playwright,
        browser(playwright, folder / "one") as one,
        browser(playwright, folder / "other") as other,
    ):
        battle, desk = (Tablet(context).open(address).settle_in() for context in (one, other))
        go_on_until(battle.tap("Siege"), "Round 1 of 6")
        counter = battle.control(re.compile("^More: Ute in the courtyard"))
        desk.tap("For the GM", re.compile("^Take it over")).pick("Open a file", file)
        desk.see("The armies").rest()
        pairs = []
        for name in itertools.islice(itertools.cycle(HEXES), count):
            ours = timed_tap(desk, desk.page.locator(f'[data-place="{name}"]'))
            desk.see(f"Where does Ute {name} go?")
            pairs.append((ours, timed_tap(battle, counter)))
        report("Tablet: a detachment's reach", pairs, TARGET)


if __name__ == "__main__":
    ways = {"terminal": in_the_terminal, "tablet": on_the_tablet}
    run_ways(__doc__, "30 by 20 hexes", ways, usual_taps=30)
