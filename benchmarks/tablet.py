"""The tablet edition's size, offline start and taps, against a one-button app built the same way.

    python -m benchmarks.tablet [--starts N] [--taps N]

Needs Chromium, Node.js and npm. The two apps take turns, so other load falls on both alike.
"""

import argparse
import re
import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from battle_assistant.tablet.building.site import Entry, build_site
from tests.tablet.device import Host, Tablet, browser
from tests.tablet.siege import beside, button, enter_the_shop, go_on_until

BASELINE = Entry("one_button:make_app", Path(__file__).with_name("one_button.py"))
MOST_MEGABYTES, START_TARGET, TAP_TARGET, SCREEN_TARGET = 25, 1.4, 5, 10

NOTE_THE_START = """new MutationObserver(() => (window.startedAfter ??= performance.now()))
    .observe(document, { subtree: true, attributeFilter: ["data-ready"] })"""
# From lifting the finger to the frame in which the pattern first matches.
TIME_THE_NEXT_TAP = """(pattern) => {
    const rows = document.querySelector(".xterm-rows");
    window.painted = new Promise((done) => addEventListener("pointerup", ({ timeStamp }) => {
        const observer = new MutationObserver(() => {
            if (!new RegExp(pattern).test(rows.textContent)) return;
            observer.disconnect();
            setTimeout(() => done(performance.now() - timeStamp));
        });
        observer.observe(rows, { subtree: true, childList: true });
    }, { once: true, capture: true }));
}"""


def start(tablet, address):
    milliseconds = tablet.open(address).page.evaluate("startedAfter")
    # The app goes on loading behind its first screen, which would slow the other one's start.
    tablet.page.goto("about:blank")
    return milliseconds


def tap(tablet, target, expected):
    place = tablet.see(target)[0]
    tablet.page.evaluate(TIME_THE_NEXT_TAP, expected)
    tablet.touch(place)
    milliseconds = tablet.page.evaluate("painted")
    tablet.rest()
    return milliseconds


def report(name, pairs, target):
    ours, theirs = (median(times) for times in zip(*pairs, strict=True))
    ratio = ours / theirs
    verdict = f"target {target}: {'met' if ratio <= target else 'missed'}"
    print(f"{name:<28}{ours:>7.0f} ms {theirs:>7.0f} ms {ratio:>6.2f}×  {verdict}", flush=True)


def measure_taps(app, plain, count):
    tapped = 0

    def against_baseline(target, expected):
        nonlocal tapped
        tapped += 1
        return tap(app, target, expected), tap(plain, "Tapped", f"Tapped {tapped} ")

    enter_the_shop(app)
    up_and_down = [("+", " 100 spent"), ("−", " 0 spent")] * (count // 2)
    pairs = [against_baseline(beside("Shields", sign), text) for sign, text in up_and_down]
    report("Tap: a purchase, saved", pairs, TAP_TARGET)

    go_on_until(app, "Round 1 of 6")
    app.scroll_to("Ute's models")
    pairs = [against_baseline(button("+"), f" {n + 1} +[│┃]{{2}} +\\+") for n in range(count)]
    report("Tap: a counter, saved", pairs, TAP_TARGET)

    turns = [
        ("Jan's turn ▸", "· Jan's turn"),
        (re.compile("(Round|Ute's turn).*▸"), "· Ute's turn"),
    ]
    report("Tap: the next turn, saved", [against_baseline(*turn) for turn in turns * 4], TAP_TARGET)

    there_and_back = [(button("Menu"), "Table ruling"), (button("Back"), "Undo")]
    pairs = [against_baseline(*step) for step in there_and_back * 4]
    report("Tap: another screen", pairs, SCREEN_TARGET)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--starts", type=int, default=7)
    parser.add_argument("--taps", type=int, default=20)
    options = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        megabytes = build_site(folder / "app") / 1e6
        build_site(folder / "plain", entry=BASELINE)
        verdict = "met" if megabytes <= MOST_MEGABYTES else "missed"
        print(f"Site: {megabytes:.1f} MB, target {MOST_MEGABYTES}: {verdict}")

        playwright = stack.enter_context(sync_playwright())
        visits = []
        for name in ("app", "plain"):
            context = stack.enter_context(browser(playwright, folder / f"{name}-profile"))
            context.add_init_script(NOTE_THE_START)
            host = Host(folder / name)
            visits.append((Tablet(context).open(host.address).settle_in(), host.address))
            host.stop()
            visits[-1][0].page.goto("about:blank")

        print(f"{'Medians':<28}{'app':>10} {'one button':>10}")
        starts = [[start(*visit) for visit in visits] for _ in range(options.starts)]
        report("Offline start", starts, START_TARGET)
        app, plain = (tablet.open(address).settle_in() for tablet, address in visits)
        measure_taps(app, plain, options.taps)


if __name__ == "__main__":
    main()
