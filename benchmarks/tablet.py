"""The tablet edition's download, reopening and taps, each against its own yardstick.

    python -m benchmarks.tablet [--starts N] [--evenings N]

Needs Chromium, Node.js and npm. The contestants take turns, so other load falls on them alike.
"""

import argparse
import gzip
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from battle_assistant.tablet.building.site import build_site
from benchmarks.figures import report, verdict
from benchmarks.tablet_evening import battles, campaigns, heider_message
from benchmarks.tablet_starts import time_starts
from benchmarks.tablet_taps import Contest
from tests.tablet.browsers import browser
from tests.tablet.device import Host, Tablet
from tests.tablet.fingers import Device

MOST_MEGABYTES, READABLE_TARGET, ANSWER_TARGET, TAP_TARGET = 9, 3, 1.2, 3


def gzipped_megabytes(site):
    """Every file, as a first visit fetches them all for offline use."""
    files = (path.read_bytes() for path in site.rglob("*") if path.is_file())
    return sum(len(gzip.compress(content, 6)) for content in files) / 1e6


def time_taps(playwright, site, folder, message, evenings):
    """Pairs of milliseconds for each kind of tap. Each evening starts the app afresh."""
    host = Host(site)

    @contextmanager
    def new_tablet(**options):
        with TemporaryDirectory() as profile, browser(playwright, profile, **options) as context:
            yield Tablet(context).open(host.address).settle_in()

    with browser(playwright, folder / "button-profile") as context:
        contest = Contest(context, folder / "button")
        for _ in range(evenings):
            with new_tablet() as tablet:
                battles(contest, tablet)
            clipboard = ["clipboard-read", "clipboard-write"]
            with new_tablet(locale="de-DE", permissions=clipboard) as tablet:
                campaigns(contest, Device(tablet, folder), message)
    host.stop()
    return contest.pairs


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--starts", type=int, default=7)
    parser.add_argument("--evenings", type=int, default=1, help="how often all taps are played")
    options = parser.parse_args()
    with TemporaryDirectory() as name:
        folder = Path(name)
        build_site(site := folder / "site")
        size = gzipped_megabytes(site)
        print(f"{'Download, gzipped':<44}{size:>6.2f} MB  {verdict(size, MOST_MEGABYTES)}")
        message = heider_message(folder)
        with sync_playwright() as playwright:
            if options.starts:
                readable, answered = time_starts(playwright, site, folder, options.starts)
                report("Readable, against a plain page", readable, READABLE_TARGET)
                report("A tap answered, against bare Pyodide", answered, ANSWER_TARGET)
            taps = time_taps(playwright, site, folder, message, options.evenings)
    print("Tap to paint, against a button that stores one value")
    for kind, pairs in taps.items():
        report(f"  {kind}", pairs, TAP_TARGET)


if __name__ == "__main__":
    main()
