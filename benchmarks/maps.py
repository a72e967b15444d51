"""The map's taps, making and drawing, each as a ratio in the same run.

    python -m benchmarks.maps [--taps N] [--only terminal|tablet|commands]

The season has 12 realms on a new map of about 150 territories, in its second round.
"""

import asyncio
import gc
import itertools
import shutil
import time

from battle_assistant.files.documents import Document
from battle_assistant.files.folders import shipped
from battle_assistant.presenters.mighty_realms.map_files import MAP_FILES
from battle_assistant.rulebooks.campaigns import Rulebook
from battle_assistant.season.edits import with_next_round
from battle_assistant.season.grid import Grid
from battle_assistant.session.open_campaign import OpenCampaign
from battle_assistant.systems.mighty_realms.season.chronicle import RealmsChronicle
from battle_assistant.text.maps import layers
from battle_assistant.text.maps.characters import map_text
from battle_assistant.text.maps.poster import Poster
from benchmarks.figures import report, run_ways
from benchmarks.map_taps import desk_and_counter, terminal_pairs
from benchmarks.season import TYPES, seconds
from benchmarks.tablet_taps import timed_tap
from benchmarks.terminal import SIZE
from tests.tui.driver import playing, spot_of

TAP_TARGET, NEW_TARGET, TENFOLD_TARGET = 2, 1.5, 11
SEASON = with_next_round(MAP_FILES.new(RealmsChronicle(name="Westmark"), 12, "taps"))
# Three, as a second tap on a territory closes its card.
PLACES = [one.name for one in SEASON.territories if one.type == "forest"][12:15]
# The keys or the buttons that lead from the first screen to each kind of tap.
KINDS = {
    "A territory's card": ("", []),
    "A river in the editor": ("kg", ["#edit-map", "#tool-river"]),
}


async def spots(home, keys):
    async with playing(home, SIZE, "de") as player:
        await player.keys(*keys)
        window = await player.wait_for("#map")
        return [spot_of(window, name) for name in PLACES]


def in_the_terminal(folder, count):
    for number, (kind, (keys, _buttons)) in enumerate(KINDS.items()):
        OpenCampaign.create(home := folder / f"map-{number}", SEASON)
        places = asyncio.run(spots(shutil.copytree(home, folder / f"copy-{number}"), f"m1{keys}"))
        pairs = terminal_pairs(home, f"m1{keys}", places, "\x1b[", count)
        report(f"Terminal: {kind}", pairs, TAP_TARGET)


def on_the_tablet(folder, count):
    with desk_and_counter(folder, SEASON) as (desk, timed_counter):
        desk.see("The realms").rest()
        for kind, (_keys, buttons) in KINDS.items():
            for button in buttons:
                desk.touch(desk.top.locator(f'[data-tap="{button[1:]}"]'))
                desk.rest()
            places = itertools.cycle(desk.page.locator(f'[data-place="{one}"]') for one in PLACES)
            pairs = [(timed_tap(desk, next(places)), timed_counter()) for _ in range(count)]
            report(f"Tablet: {kind}", pairs, TAP_TARGET)


def all_land(columns, rows, run):
    """Its names are new in each run, so that nothing is drawn from memory."""
    cells = enumerate(Grid("hex", columns, rows))
    places = [
        {
            "name": f"Ort {run}-{at}",
            "type": TYPES[at % len(TYPES)],
            "at": cell.name,
            "river": at % 7 == 0,
            "owner": "AB"[at * 2 // (columns * rows)],
        }
        for at, cell in cells
    ]
    places[0]["type"] = places[-1]["type"] = "capital"
    realms = [
        {"player": one["owner"], "faction": "empire", "capital": one["name"]}
        for one in (places[0], places[-1])
    ]
    drawn = {"grid": "hex", "size": [columns, rows]}
    return {"name": "Land", "map": drawn, "realms": realms, "territories": places}


def drawing_milliseconds(columns, rows, run):
    chronicle = RealmsChronicle.read(all_land(columns, rows, run))
    course = Rulebook(Document("", {})).work_out(chronicle)
    for cached in (layers.outline, layers._edges):
        cached.cache_clear()
    start = time.process_time()
    scene = MAP_FILES.scene(course, None)
    assert Poster(scene, "", "").svg and map_text(scene, 100)
    return 1000 * (time.process_time() - start)


def as_commands(folder, count):
    command, pairs = ("-m", "battle_assistant"), []
    for run in range(count // 3):
        new = ("map", "--new", "mighty-realms", "--players", "12", "--out", str(folder / f"{run}"))
        example = ("season", str(shipped("examples") / "season.yaml"))
        pairs.append([1000 * seconds(*command, *one) for one in (new, example)])
    report("A new map for 12, against `season`", pairs, NEW_TARGET)
    sizes = ((60, 50), (20, 15))
    # As the commands and the terminal app have it.
    gc.set_threshold(50_000)
    pairs = [[drawing_milliseconds(*size, run) for size in sizes] for run in range(count // 3)]
    report("Drawing 3,000 cells, against 300", pairs, TENFOLD_TARGET)


if __name__ == "__main__":
    ways = {"terminal": in_the_terminal, "tablet": on_the_tablet, "commands": as_commands}
    heading = f"{len(SEASON.territories)} territories"
    run_ways(__doc__, heading, ways, usual_taps=30)
