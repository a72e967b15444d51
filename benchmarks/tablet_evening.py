"""The taps within a screen that the tablet's benchmark times: at the table, and on the maps."""

import re
import time

from battle_assistant.exchange.gm_files.season_files import season_text
from battle_assistant.season.edits import with_next_round
from benchmarks import heider, hex_reach, maps
from benchmarks.tablet_taps import go_on_until
from benchmarks.turns import message_of

_SECONDS_AT_HOME = 2


def _named(tablet, *names):
    return [tablet.all(re.compile(f"^{name}")).first for name in names]


def _next_turns(contest, kind, tablet):
    contest.tap(kind, tablet, *_named(tablet, r"(\w+'s turn|Round \d)") * 6)


def battles(contest, tablet):
    time.sleep(_SECONDS_AT_HOME)
    tablet.tap("New battle")
    contest.tap("A field of the set-up", tablet, *_named(tablet, "Forest", "Hills", "Mine") * 2)
    tablet.tap("Close", "Field battle")
    # An open battle with a river, under a clear sky and in calm winds.
    contest.tap("A die", tablet, *_named(tablet, "3$") * 5)
    go_on_until(tablet.tap("3"), "Round 1 of 6")
    _next_turns(contest, "The next turn in the field", tablet)

    tablet.tap("Menu", re.compile("^Home"), "Siege", "3")
    go_on_until(tablet, "I am Ute")
    contest.tap("A purchase", tablet.tap("I am Ute"), *_named(tablet, "More: Shields") * 6)
    go_on_until(tablet, "Round 1 of 6")
    contest.tap("A counter", tablet, *_named(tablet, "More: Ute in the courtyard") * 6)
    _next_turns(contest, "The next turn in a siege", tablet)


def heider_message(folder):
    """Of round 41. It must be made before Playwright starts, which holds an event loop."""
    return message_of(folder, with_next_round(heider.campaign(40)))[1].read_text(encoding="utf-8")


def campaigns(contest, device, message):
    def tap(kind, places):
        contest.tap(kind, device.tablet, *map(device.place, places))

    device.take_over(season_text(maps.SEASON))
    for kind, (_keys, buttons) in maps.KINDS.items():
        device.do(*buttons)
        tap(kind, maps.PLACES * 2)

    _go_home(device).take_over(season_text(hex_reach.campaign()))
    tap("A detachment's reach", hex_reach.HEXES * 2)

    _go_home(device).do("#campaign").read(message, "Wer bist du?").do("#player-1")
    squares = [name for name, place in device.places.items() if place.mark == "open"]
    tap("A square of the Heider map", squares[:2] * 3)


def _go_home(device):
    while not device.find("#settings"):
        device.tablet.back()
    return device
