"""The same taps in this app and in the first release, from the lifted finger to the paint."""

import re
import time
from collections import defaultdict
from contextlib import ExitStack
from tempfile import TemporaryDirectory

from tests.tablet.device import Host, Tablet, browser
from tests.tablet.released_site import MOST_STEPS, ReleasedPage, button

# A new ResizeObserver reports in the frame under way, or else in the next, just before its paint.
AFTER_PAINT = """(then) => new ResizeObserver((_, observer) => {
    observer.disconnect();
    setTimeout(then);
}).observe(document.documentElement)"""
# This app draws once, when it has saved and ceases to be busy. The release may draw several times:
# its first change of words or pips counts, if the expected words are there.
TIME_THE_NEXT_TAP = f"""(expected) => {{
    const root = document.documentElement;
    const terminal = document.querySelector(".xterm-rows");
    const text = () => terminal.textContent.replaceAll("\\u00a0", " ");
    const gist = () => (terminal ? text().replace(/[^\\p{{L}}\\d●✓]/gu, "") : root.innerHTML);
    const before = gist();
    const isDrawn = () => (terminal ? text().includes(expected) : !("busy" in root.dataset));
    const changes = terminal ? {{ subtree: true, childList: true }} : {{ attributes: true }};
    window.painted = new Promise((done) => addEventListener("pointerup", ({{ timeStamp }}) => {{
        new MutationObserver((_, observer) => {{
            if (!isDrawn() || gist() === before) return;
            observer.disconnect();
            ({AFTER_PAINT})(() => done(performance.now() - timeStamp));
        }}).observe(terminal ?? root, changes);
    }}, {{ once: true, capture: true }}));
}}"""
_PLACE = """(control) => {
    control.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = control.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""
_PAINTED = """Promise.race([painted, new Promise((_, fail) =>
    setTimeout(fail, 20000, new Error("The tap was not answered as expected")))])"""
# A player reads before tapping, and both apps load ahead in that time.
_SECONDS_TO_READ, _SECONDS_AT_HOME = 0.5, 3
# The middle row of the release's dice has the pips of 1, 3, 5 and 6.
_RELEASED_THREE = re.compile("^[^●]*●[^●]*(●).*(?:Roll for us|Take back a die)")


def go_on_until(tablet, text):
    """With the main button, or else the first choice."""
    for _ in range(MOST_STEPS):
        if tablet.shows(text):
            return
        main = tablet.top.locator(".main:enabled")
        choices = tablet.top.locator("main [data-tap]:not(.thrown)")
        tablet.touch(main.last if main.count() else choices.first)
        tablet.rest()
    raise AssertionError(f"{text!r} never came:\n{tablet.outline}")


def timed_tap(tablet, control, expected=""):
    return _timed(tablet, control.evaluate(_PLACE), expected)


def _timed(device, place, expected):
    device.page.evaluate(TIME_THE_NEXT_TAP, expected)
    time.sleep(_SECONDS_TO_READ)
    device.page.touchscreen.tap(*place)
    milliseconds = device.page.evaluate(_PAINTED)
    device.rest()
    return milliseconds


class Contest:
    def __init__(self, app, release, times):
        self._app, self._release, self._times = app, release, times

    def tap(self, kind, name, expected="", released=None):
        """Times a tap if it has a `kind`. `released` finds it in the release, if not by `name`."""
        app, release = self._app, self._release
        ours = timed_tap(app, app.control(re.compile(f"^{name}")), expected)
        place = release.see(released or re.compile(f"[│┃] *({name})"))[0]
        theirs = _timed(release, place, expected)
        if kind:
            self._times[kind].append((ours, theirs))

    def go_on_until(self, text):
        go_on_until(self._app, text)
        self._release.go_on_until(text)

    def next_turns(self, kind):
        for _ in range(4):
            self.tap(kind, r"(\w+'s turn|Round \d)", released=re.compile("┃ *(.*▸)"))

    def go_home(self):
        self.tap(None, "Menu")
        self.tap("To the home screen", "Home", "New battle")


def _set_up(contest):
    contest.tap("To the set-up", "New battle", "Farmland")
    for territory in ("Forest", "Hills", "Mine"):
        contest.tap("A field of the set-up", territory)
    contest.tap("To the set-up's next page", "Attacker", "Faction")
    contest.tap(None, "Close", "Try an example")


def _field_battle(contest):
    contest.tap("Into a new battle", "Field battle", "Real dice?")
    # An open battle with a river, under a clear sky and in calm winds.
    for _ in range(5):
        contest.tap("A die", "3$", released=_RELEASED_THREE)
    contest.tap("The last die, to the briefing", "3$", "Set up the table", _RELEASED_THREE)
    contest.go_on_until("Round 1 of 6")
    contest.next_turns("The next turn in the field")
    contest.go_home()


def _siege(contest):
    contest.tap("Into a new battle", "Siege", "Real dice?")
    contest.tap(None, "3$", released=_RELEASED_THREE)
    contest.go_on_until("I am Ute")
    contest.tap("Into the shop", "I am Ute", "Shields")
    for _ in range(4):
        contest.tap("A purchase", "More: Shields", released=button("+", beside="Shields"))
    contest.go_on_until("Round 1 of 6")
    for _ in range(4):
        contest.tap("A counter", "More: Ute in the courtyard", released=button("+"))
    contest.next_turns("The next turn in a siege")
    for name, kind, expected in (
        ("Briefing", "To the briefing", "Victory"),
        ("Rules", "To the look-up", "in this battle"),
        ("Menu", "To the menu", "Table ruling"),
    ):
        contest.tap(kind, name, expected)
        contest.tap("Back to the round", "Back", "Undo")
    contest.tap("To the ending", "End the battle", "Played to the end")
    contest.tap("To the result", "Ute conceded", "Export for the GM")


def time_taps(playwright, site, released, evenings):
    """Pairs of milliseconds for each kind of tap. Each evening starts both apps afresh."""
    times = defaultdict(list)
    for _ in range(evenings):
        with ExitStack() as stack:
            contexts, addresses = [], []
            for one in (site, released):
                profile = stack.enter_context(TemporaryDirectory())
                contexts.append(stack.enter_context(browser(playwright, profile)))
                addresses.append((host := Host(one)).address)
                stack.callback(host.stop)
            app = Tablet(contexts[0]).open(addresses[0]).settle_in()
            release = ReleasedPage(contexts[1].new_page()).open(addresses[1])
            time.sleep(_SECONDS_AT_HOME)
            for play in (_set_up, _field_battle, _siege):
                play(Contest(app, release, times))
    return times
