"""A Heider campaign of 12 armies on 15 by 15 squares, each figure as a ratio in the same run.

    python -m benchmarks.heider [--taps N] [--only opening|terminal|tablet]

It is opened in a new process, as in `benchmarks.season`. A tap is a player's choice of a square.
"""

import asyncio
import itertools
import os
import random
import shutil

from battle_assistant.exchange.gm_files.season_files import season_text
from battle_assistant.season.edits import with_next_round
from battle_assistant.systems.heider.season.chronicle import HeiderChronicle
from benchmarks.figures import report, run_ways, seconds
from benchmarks.map_taps import devices_and_counter, terminal_pairs
from benchmarks.season import write_save
from benchmarks.tablet_taps import timed_tap
from benchmarks.terminal import SIZE
from benchmarks.turns import message_of
from tests.presenters.driver import playing as presenting
from tests.presenters.mighty_realms.club import Phone
from tests.systems.heider.season.marching import random_campaign
from tests.tablet.device import PHONE
from tests.tui.driver import playing, spot_of

USUAL_TARGET, LONG_TARGET, TAP_TARGET = 2, 11, 2
FROM_A_SAVE = """
import sys
from pathlib import Path
from battle_assistant.session.open_campaign import OpenCampaign
sys.exit(len(OpenCampaign(Path(sys.argv[1])).course.rounds) != int(sys.argv[2]))
"""


def campaign(rounds):
    return random_campaign(random.Random(1), 12, rounds, (15, 15))[0]


def opening(folder, count):
    os.environ["BATTLE_ASSISTANT_HOME"] = str(folder)
    two = [{"player": one, "faction": one} for one in ("alliance", "horde")]
    seats = {
        at: {"site": "capital", "faction": o["faction"]}
        for at, o in zip(("A1", "B1"), two, strict=True)
    }
    drawn = {"grid": "square", "size": [2, 1], "cells": seats}
    empty = HeiderChronicle.read({"name": "Heide", "armies": two, "map": drawn})
    ways = {"file": [], "save": []}
    for size, chronicle in enumerate((empty, campaign(40), campaign(400))):
        (file := folder / f"{size}.yaml").write_text(season_text(chronicle), encoding="utf-8")
        ways["file"].append(("-m", "battle_assistant", "season", str(file), "--json"))
        save = write_save(folder, chronicle)
        ways["save"].append(("-c", FROM_A_SAVE, str(save), str(len(chronicle.rounds))))
        battles = sum(len(one.battles) for one in chronicle.rounds)
        print(f"{len(chronicle.rounds)} rounds, {battles} battles")
    for way, commands in ways.items():
        runs = [[1000 * seconds(*one) for one in commands] for _ in range(count // 4)]
        report(f"From a {way}: 40 rounds", [(o[1], o[0]) for o in runs], USUAL_TARGET)
        report(f"From a {way}: 400 rounds", [(o[2], o[1]) for o in runs], LONG_TARGET)


def _message(folder):
    return message_of(folder, with_next_round(campaign(40)))[1].read_text(encoding="utf-8")


def _two_squares(device):
    return [name for name, place in device.places.items() if place.mark == "open"][:2]


async def _at_the_map(home, message):
    async with presenting(home, "de") as player:
        await (phone := Phone(player, "#player-1")).read(message)
        squares = _two_squares(phone)
    async with playing(shutil.copytree(home, home.with_name("copy")), SIZE, "de") as player:
        await player.keys("t")
        window = await player.wait_for("#map")
        return [spot_of(window, one) for one in squares]


def in_the_terminal(folder, count):
    spots = asyncio.run(_at_the_map(home := folder / "home", _message(folder)))
    report("Terminal: a square", terminal_pairs(home, "t", spots, "ziehen", count), TAP_TARGET)


def on_the_tablet(folder, count):
    with devices_and_counter(folder) as (device, counter):
        phone = device(PHONE, "de-DE").do("#campaign").read(_message(folder), "Wer bist du?")
        squares = itertools.cycle(map(phone.place, _two_squares(phone.do("#player-1"))))
        pairs = [(timed_tap(phone.tablet, next(squares)), counter()) for _tap in range(count)]
        report("Tablet: a square", pairs, TAP_TARGET)


if __name__ == "__main__":
    ways = {"opening": opening, "terminal": in_the_terminal, "tablet": on_the_tablet}
    run_ways(__doc__, "12 armies on 15 by 15 squares", ways, usual_taps=20)
