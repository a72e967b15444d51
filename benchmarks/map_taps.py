"""Taps on a campaign's map, in turn with a counter's tap in a battle."""

import itertools
import re
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from battle_assistant.exchange.gm_files.season_files import season_text
from battle_assistant.tablet.building.site import build_site
from benchmarks import taps
from benchmarks.tablet_taps import go_on_until, timed_tap
from benchmarks.terminal import APP, Terminal
from tests.tablet.browsers import browser
from tests.tablet.device import Host, Tablet
from tests.tablet.fingers import Device


def terminal_pairs(home, keys, spots, awaited, count):
    """In milliseconds. The `keys` lead from the home screen to the map."""
    with TemporaryDirectory() as folder:
        counter, buttons = taps.open_app(taps.KINDS[0], Path(folder, "counter"))
        up_and_down = itertools.cycle(zip(buttons, taps.COUNTER, strict=True))
        terminal, pairs = Terminal(APP, home), []
        terminal.seconds_until("Neue Schlacht")
        terminal.rest(2)
        taps.press(terminal, keys)
        for spot in itertools.islice(itertools.cycle(spots), count):
            ours = taps.timed(terminal, spot, awaited)[0]
            button, (_name, shown) = next(up_and_down)
            pairs.append((1000 * ours, 1000 * taps.timed(counter, button, shown)[0]))
        terminal.close()
        counter.close()
    return pairs


@contextmanager
def devices_and_counter(folder):
    """Gives a function that starts a device, and one that times a counter on another."""
    build_site(folder / "site")
    address, numbers = Host(folder / "site").address, itertools.count()
    clipboard = ["clipboard-read", "clipboard-write"]
    with sync_playwright() as playwright, ExitStack() as running:

        def device(*screen):
            profile = folder / f"profile-{next(numbers)}"
            context = browser(playwright, profile, *screen, permissions=clipboard)
            return Device(Tablet(running.enter_context(context)).open(address).settle_in(), folder)

        go_on_until(battle := device().tablet.tap("Siege"), "Round 1 of 6")
        counter = battle.control(re.compile("^More: Ute in the courtyard"))
        yield device, lambda: timed_tap(battle, counter)


@contextmanager
def desk_and_counter(folder, season):
    """The same, with a tablet that has taken the season over."""
    (file := folder / "season.yaml").write_text(season_text(season), encoding="utf-8")
    with devices_and_counter(folder) as (device, counter):
        desk = device().tablet.tap("For the GM", re.compile("^Take it over"))
        yield desk.pick("Open a file", file), counter
