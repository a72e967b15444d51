"""Launch and memory, as ratios to a one-button Textual app in the same run.

    python -m benchmarks.app [--repeats N]

Both apps run in a pseudo-terminal of 106 by 40, in German, and take turns. Times are medians.
"""

import argparse
import shutil
import tempfile
from pathlib import Path
from statistics import median

from battle_assistant.storage.shelf import Shelf
from benchmarks.terminal import APP, BARE, Terminal
from tests.battles import example


def launch(arguments, home, text):
    terminal = Terminal(arguments, home)
    seconds = terminal.seconds_until(text)
    terminal.close()
    return seconds


def measure_launch(folder, repeats):
    empty, full = folder / "empty", folder / "full"
    save = example(full, "siege").save.path
    for number in range(499):
        shutil.copy(save, Shelf(full).path_of(f"copy{number}"))
    runs = [(BARE, empty, "Tapped 0"), (APP, empty, "Neue Schlacht"), (APP, full, "Neue Schlacht")]
    # The first round fills the caches and the index, and does not count.
    times = [[launch(*run) for run in runs] for _ in range(repeats + 1)][1:]
    bare, without, with_500 = map(median, zip(*times, strict=True))
    print(f"Launch of the bare app: {bare * 1000:.0f} ms")
    print(f"Launch, no battles: {without / bare:.2f} times (target 1.4)")
    print(f"Launch, 500 battles: {with_500 / bare:.2f} times (target 1.4)")


def measure_memory(home):
    example(home, "siege")
    bare, app = Terminal(BARE, home), Terminal(APP, home)
    bare.seconds_until("Tapped 0")
    bare.click(3, 1)
    bare.seconds_until("Tapped 1")
    app.seconds_until("Neue Schlacht")
    # A round of the siege, the next turn, the briefing, and the look-up.
    for keys, text in (
        ("1", "Innenhof"),
        ("n", "Jan am Zug"),
        ("b", "Gebiet"),
        ("\x1b", "Innenhof"),
        ("r", "in dieser Schlacht"),
    ):
        app.rest()
        app.send(keys)
        app.seconds_until(text)
    app.rest()
    ratio = app.peak_memory() / bare.peak_memory()
    print(f"Peak memory of the bare app: {bare.peak_memory() / 1000:.0f} MB")
    print(f"Peak memory in a siege, with briefing and look-up: {ratio:.2f} times (target 2.2)")
    bare.close()
    app.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--repeats", type=int, default=11)
    repeats = parser.parse_args().repeats
    with tempfile.TemporaryDirectory() as temporary:
        measure_launch(Path(temporary), repeats)
        measure_memory(Path(temporary, "memory"))
