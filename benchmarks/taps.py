"""Tap to paint, with the save, as ratios to a one-button Textual app in the same run.

    python -m benchmarks.taps [--taps N] [--only WORD]

Each kind of tap has an app of its own in a pseudo-terminal of 106 by 40, in German. They and the
one-button app take turns. A tap lasts until the last thing that it paints. Times are medians.
The processor's time, which includes what the app does after painting, stands beside them.
"""

import argparse
import asyncio
import shutil
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from benchmarks.terminal import APP, BARE, SIZE, Terminal
from tests.battles import example
from tests.tui.driver import playing

WITHIN_A_SCREEN, TO_ANOTHER_SCREEN = 5, 20
# A player reads the home screen first, and the app loads ahead in that time.
_SECONDS_AT_HOME = 2


@dataclass(frozen=True)
class Kind:
    """`keys` lead from the home screen to the buttons, which are tapped in turn.

    Each button comes with a text that its tap must paint. After each `run` of taps, the keys
    `back` restore the start, untimed.
    """

    name: str
    prepare: Callable[[Path], object]
    keys: str
    buttons: Sequence[tuple[str, str]]
    back: Sequence[str] = ""
    run: int = 1
    target: int = WITHIN_A_SCREEN


def siege(until=None, **answers):
    return lambda home: example(home, "siege", until, **answers)


def contested_courtyard(steps=0):
    def prepare(home):
        session = example(home, "siege")
        session.mark("attacker_in_yard", 1)
        session.mark("defender_in_yard", 1)
        while len(session.history.steps) < steps:
            session.mark("gate_control", ("attacker", "defender")[len(session.history.steps) % 2])

    return prepare


def field_battle(home):
    example(home, "field-battle")


def field_briefing(home):
    example(home, "field-battle", "briefing")


def elsewhere(name, prepare, keys, button, painted, back):
    return Kind(name, prepare, keys, [(button, painted)], back, target=TO_ANOTHER_SCREEN)


def half_entered_dice(home):
    example(home, "siege", "attacker_fire").keep_draft("attacker_fire", [1])


# Two attackers against one defender, then one: each tap changes who would win.
COUNTER = [
    ("#field-attacker-in-yard-more", "Ute gewinnt"),
    ("#field-attacker-in-yard-less", "Jan gewinnt"),
]
PURCHASE = [
    ("#ware-reinforced-tower-more", " 350 ausgegeben"),
    ("#ware-reinforced-tower-less", " 0 ausgegeben"),
]
HOLDER = [
    ("#field-objective-option-1", "✓ Ute"),
    ("#field-objective-option-2", "✓ Jan"),
]
TERRITORY = [
    ("#field-territory-type-option-2", "✓ Farmland"),
    ("#field-territory-type-option-1", "✓ Flachland"),
]
# Undone, and then the battle is opened anew, so that no turn finds room made by a later one.
TEN_TURNS = ("u" * 10 + "mh1", 10)
# The focus is in a name's field.
ALT_P = "\x1bp"
KINDS = [
    Kind("A counter", contested_courtyard(), "1", COUNTER),
    Kind("The same from step 2,000", contested_courtyard(steps=2000), "1", COUNTER),
    Kind("An option", field_battle, "1", HOLDER),
    Kind("A purchase", siege("defender_purchases"), "1i", PURCHASE),
    Kind("A die of a pool", half_entered_dice, "1", [("#face-4", "●")], "u"),
    Kind("The next turn, in the field", field_battle, "1", [("#next", "▸")], *TEN_TURNS),
    Kind("The next turn, in a siege", siege(), "1", [("#next", "▸")], *TEN_TURNS),
    Kind("A choice in the set-up", lambda home: None, "n", TERRITORY),
    elsewhere("The next question", siege("deployment.1"), "1", "#next", "Schritt 2", "u"),
    elsewhere("From the briefing on", field_briefing, "1", "#next", "Gelände aufbauen", "u"),
    elsewhere("Into the shop", siege("defender_purchases"), "1", "#next", "ausgegeben", "mh1"),
    elsewhere("Into the rounds", siege(), "", "#resume-1", "Innenhof", "mh"),
    elsewhere("The briefing", siege(), "1", "#briefing", "Gebiet", "\x1b"),
    elsewhere("Back to the rounds", siege(), "1b", "#back", "Innenhof", "b"),
    elsewhere("The menu", siege(), "1", "#menu", "Tischentscheid", "\x1b"),
    elsewhere("The set-up's next page", lambda home: None, "n", "#next", "Fraktion", [ALT_P]),
]


async def places(kind, home):
    """Where the buttons are, found in a copy of the app's folder."""
    async with playing(home, SIZE, "de") as player:
        for key in kind.keys:
            await player.keys(key)
        regions = [(await player.wait_for(selector)).region for selector, _ in kind.buttons]
    return [(region.x + 2, region.y + region.height // 2) for region in regions]


def open_app(kind, folder):
    home, copy = folder / "home", folder / "copy"
    home.mkdir(parents=True)
    kind.prepare(home)
    shutil.copytree(home, copy)
    buttons = asyncio.run(places(kind, copy))
    terminal = Terminal(APP, home)
    terminal.seconds_until("Neue Schlacht")
    terminal.rest(_SECONDS_AT_HOME)
    press(terminal, kind.keys)
    return terminal, buttons


def press(terminal, keys):
    for key in keys:
        terminal.send(key)
        terminal.seconds_until("\x1b[")
        terminal.rest(0.3)


def timed(terminal, place, painted):
    """The seconds of one tap, by the clock and of the processor."""
    before = terminal.processor_seconds()
    terminal.click(*place)
    return terminal.seconds_to_rest(painted), terminal.processor_seconds() - before


def medians(taps):
    return [median(seconds) * 1000 for seconds in zip(*taps, strict=True)]


def measure(kinds, folder, count):
    bare = Terminal(BARE, folder)
    bare.seconds_until("Tapped 0")
    bare.rest()
    apps = [open_app(kind, folder / str(number)) for number, kind in enumerate(kinds)]
    plain, times = [], [[] for _ in kinds]
    for tap in range(count):
        plain.append(timed(bare, (3, 1), f"Tapped {tap + 1}"))
        for kind, (terminal, buttons), own in zip(kinds, apps, times, strict=True):
            which = tap % len(buttons)
            own.append(timed(terminal, buttons[which], kind.buttons[which][1]))
            if (tap + 1) % kind.run == 0:
                press(terminal, kind.back)
    for terminal in (bare, *(terminal for terminal, _ in apps)):
        terminal.close()

    least, least_work = medians(plain)
    print(f"{'':<28}{'to paint':>17}{'processor':>19}")
    print(f"{'One button':<28}{least:>6.1f} ms{least_work:>16.1f} ms")
    for kind, own in zip(kinds, times, strict=True):
        spent, work = medians(own)
        verdict = "met" if spent / least <= kind.target else "missed"
        print(
            f"{kind.name:<28}{spent:>6.1f} ms {spent / least:>6.2f}×"
            f"{work:>8.1f} ms {work / least_work:>6.2f}×  target {kind.target}: {verdict}"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--taps", type=int, default=60)
    parser.add_argument("--only", default="", help="Only the kinds with this word in their name.")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        measure([one for one in KINDS if options.only in one.name], Path(temporary), options.taps)
