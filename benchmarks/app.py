"""Launch, memory and tap to paint, as ratios to a one-button Textual app in the same run.

python benchmarks/app.py [--repeats N]

Both apps run in a pseudo-terminal of 106 by 40, in German, and take turns. Times are medians.
"""

import argparse
import asyncio
import shutil
import tempfile
from pathlib import Path
from statistics import median

from terminal import SIZE, Terminal

from battle_assistant.battle.rolls import Roll
from battle_assistant.campaign.battle_files import read_battle_file
from battle_assistant.files.documents import read_document
from battle_assistant.files.folders import shipped
from battle_assistant.session.open_battle import OpenBattle
from battle_assistant.storage.shelf import Shelf
from battle_assistant.text.language import speaking
from battle_assistant.tui.app import BattleAssistant
from battle_assistant.tui.battle.opening import resume_battle

BARE = ["-c", "from one_button import OneButton; OneButton().run()"]
APP = ["-m", "battle_assistant", "--lang", "de"]
TRACKER = "#field-attacker-in-yard"


def siege_in_its_rounds(home, steps=0):
    """The example siege with its own purchases, then tracker steps up to the count."""
    example = read_battle_file(read_document(shipped("examples") / "siege.yaml"))
    session = OpenBattle.start(Shelf(home), example.rules, example.setup, "benchmark")
    while question := session.battle.question:
        if isinstance(question, Roll):
            session.roll(question.key)
        elif question.key.endswith("_purchases"):
            session.answer(question.key, example.envelope.answers[question.key])
        else:
            session.answer(question.key, question.fallback())
    while len(session.history.steps) < steps:
        session.mark("gate_control", ("attacker", "defender")[len(session.history.steps) % 2])
    return session


async def stepper_buttons(home, session):
    with speaking("de"):
        app = BattleAssistant(home=home)
        async with app.run_test(size=SIZE) as pilot:
            resume_battle(app, session.save.path)
            await pilot.pause(1)
            regions = [
                app.screen.query_one(f"{TRACKER} {one}").region for one in (".more", ".less")
            ]
    return [(region.x + 2, region.y + 1) for region in regions]


def launch(arguments, home, text):
    terminal = Terminal(arguments, home)
    seconds = terminal.seconds_until(text)
    terminal.close()
    return seconds


def measure_launch(folder, repeats):
    empty, full = folder / "empty", folder / "full"
    save = siege_in_its_rounds(full).save.path
    for number in range(499):
        shutil.copy(save, Shelf(full).path_of(f"copy{number}"))
    runs = [(BARE, empty, "Tapped 0"), (APP, empty, "Neue Schlacht"), (APP, full, "Neue Schlacht")]
    # The first round fills the caches and the index, and does not count.
    times = [[launch(*run) for run in runs] for _ in range(repeats + 1)][1:]
    bare, without, with_500 = map(median, zip(*times, strict=True))
    print(f"Launch of the bare app: {bare * 1000:.0f} ms")
    print(f"Launch, no battles: {without / bare:.2f} times (target 1.5)")
    print(f"Launch, 500 battles: {with_500 / bare:.2f} times (target 1.5)")


def open_siege(home, steps):
    session = siege_in_its_rounds(home, steps)
    buttons = asyncio.run(stepper_buttons(home, session))
    terminal = Terminal(APP, home)
    terminal.seconds_until("Neue Schlacht")
    terminal.rest()
    terminal.send("1")
    terminal.seconds_until("Stand jetzt")
    terminal.rest()
    return terminal, buttons, len(session.history.steps)


def measure_taps(folder, repeats):
    bare = Terminal(BARE, folder)
    bare.seconds_until("Tapped 0")
    sieges = [open_siege(folder / "early", 0), open_siege(folder / "late", 2000)]
    times = [[], [], []]
    for tap in range(6 * repeats):
        bare.click(3, 1)
        times[0].append(bare.seconds_until(f"Tapped {tap + 1}"))
        bare.rest()
        for (terminal, buttons, _), own in zip(sieges, times[1:], strict=True):
            # One attacker in the courtyard, then none: each tap changes who would win.
            terminal.click(*buttons[tap % 2])
            own.append(terminal.seconds_until(("Ute gewinnt", "Jan gewinnt")[tap % 2]))
            terminal.rest()
    plain, early, late = map(median, times)
    print(f"Tap to paint in the bare app: {plain * 1000:.1f} ms")
    print(f"Tap to paint, saved, from step {sieges[0][2]}: {early / plain:.2f} times (target 2)")
    print(f"The same from step {sieges[1][2]}: {late / early:.2f} times the early tap (target 1)")

    for keys, text in (("b", "Gebiet"), ("\x1b", "Stand jetzt"), ("r", "in dieser Schlacht")):
        sieges[0][0].send(keys)
        sieges[0][0].seconds_until(text)
        sieges[0][0].rest()
    memory = sieges[0][0].peak_memory() / bare.peak_memory()
    print(f"Peak memory of the bare app: {bare.peak_memory() / 1000:.0f} MB")
    for terminal in (bare, sieges[0][0], sieges[1][0]):
        terminal.close()
    print(f"Peak memory in a siege, with briefing and look-up: {memory:.2f} times (target 2.5)")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=11)
    repeats = parser.parse_args().repeats
    with tempfile.TemporaryDirectory() as temporary:
        measure_launch(Path(temporary), repeats)
        measure_taps(Path(temporary), repeats)
