"""Showing a detachment's reach on 30 by 20 hexes, against a counter's tap in the same run.

    python -m benchmarks.hex_reach [--taps N] [--only terminal|tablet]

They are elves, who reach furthest, and stand in the middle of the map.
"""

import asyncio
import itertools
import random
import shutil

from battle_assistant.season.grid import Grid
from battle_assistant.session.open_campaign import OpenCampaign
from battle_assistant.systems.hex_campaign.season.chronicle import HexChronicle
from benchmarks.figures import report, run_ways
from benchmarks.map_taps import desk_and_counter, terminal_pairs
from benchmarks.tablet_taps import timed_tap
from benchmarks.terminal import SIZE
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
    OpenCampaign.create(home := folder / "home", campaign())
    places = asyncio.run(spots(shutil.copytree(home, folder / "copy")))
    pairs = terminal_pairs(home, "m1", places, "Wohin zieht", count)
    report("Terminal: a detachment's reach", pairs, TARGET)


def on_the_tablet(folder, count):
    with desk_and_counter(folder, campaign()) as (desk, timed_counter):
        desk.see("The armies").rest()
        pairs = []
        for name in itertools.islice(itertools.cycle(HEXES), count):
            ours = timed_tap(desk, desk.page.locator(f'[data-place="{name}"]'))
            desk.see(f"Where does Ute {name} go?")
            pairs.append((ours, timed_counter()))
        report("Tablet: a detachment's reach", pairs, TARGET)


if __name__ == "__main__":
    ways = {"terminal": in_the_terminal, "tablet": on_the_tablet}
    run_ways(__doc__, "30 by 20 hexes", ways, usual_taps=30)
