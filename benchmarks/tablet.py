"""The tablet edition's download, reopening and taps, each against its own yardstick.

    python -m benchmarks.tablet [--starts N] [--evenings N]

Needs Chromium, Node.js, npm and the first release's commit. The contestants take turns, so other
load falls on them alike.
"""

import argparse
import gzip
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from battle_assistant.tablet.building.site import build_site
from benchmarks.figures import report, verdict
from benchmarks.tablet_starts import time_starts
from benchmarks.tablet_taps import time_taps
from tests.tablet.released_site import RELEASE, released_site

MOST_MEGABYTES, READABLE_TARGET, ANSWER_TARGET, TAP_TARGET = 10, 3, 2.5, 1


def gzipped_megabytes(site):
    """Every file, as a first visit fetches them all for offline use."""
    files = (path.read_bytes() for path in site.rglob("*") if path.is_file())
    return sum(len(gzip.compress(content, 6)) for content in files) / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--starts", type=int, default=9)
    parser.add_argument("--evenings", type=int, default=5, help="how often all taps are played")
    options = parser.parse_args()
    released = released_site() or sys.exit(f"This checkout lacks commit {RELEASE}.")
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        build_site(site := folder / "site")
        ours, theirs = gzipped_megabytes(site), gzipped_megabytes(released)
        figures = f"{ours:>6.1f} MB {theirs:>6.1f} MB {ours / theirs:>6.2f}×"
        print(f"{'Download, against the release':<44}{figures}  {verdict(ours, MOST_MEGABYTES)}")

        if options.starts:
            readable, answered = time_starts(playwright, site, folder, options.starts)
            report("Readable, against a plain page", readable, READABLE_TARGET)
            report("A tap answered, against bare Pyodide", answered, ANSWER_TARGET)
        print("Tap to paint, against the release")
        for tap, pairs in time_taps(playwright, site, released, options.evenings).items():
            report(f"  {tap}", pairs, TAP_TARGET)


if __name__ == "__main__":
    main()
