"""Taps from launch to round 1 of one city siege with real dice, against the last release.

    python -m benchmarks.tablet_siege [--list]

Needs that release's commit. Each version plays in a process of its own, on its presenters.
"""

import argparse
import io
import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

RELEASE, TARGET = "dc09811", 0.8
_CHECKOUT = Path(__file__).parents[1]
_PLAYERS = Path(__file__).with_name("tablet_siege_players.py")


def played_in(checkout):
    """The taps, and the siege that they have led to."""
    variables = {
        **os.environ,
        "PYTHONPATH": os.pathsep.join([str(checkout / "src"), str(checkout)]),
    }
    command = [sys.executable, "-P", str(_PLAYERS)]
    return json.loads(subprocess.check_output(command, cwd=checkout, env=variables))


def played_in_the_release():
    command = ["git", "archive", "--format=zip", RELEASE, "src", "data", "examples", "tests"]
    sources = subprocess.run(command, cwd=_CHECKOUT, capture_output=True, check=False).stdout
    if not sources:
        sys.exit(f"This checkout lacks commit {RELEASE}.")
    with TemporaryDirectory() as name:
        zipfile.ZipFile(io.BytesIO(sources)).extractall(name)
        return played_in(Path(name))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--list", action="store_true", help="name every tap")
    options = parser.parse_args()
    ours, theirs = played_in(_CHECKOUT), played_in_the_release()
    if ours["siege"] != theirs["siege"]:
        sys.exit(f"The sieges differ:\n{ours['siege']}\n{theirs['siege']}")
    for name, played in (("Now", ours), ("Release", theirs)) if options.list else ():
        for stage, taps in played["taps"].items():
            print(f"{name}, {stage}: {' | '.join(taps)}")
    rows = {stage: [len(one["taps"][stage]) for one in (ours, theirs)] for stage in ours["taps"]}
    rows["in all"] = now, before = [sum(column) for column in zip(*rows.values(), strict=True)]
    print(f"{'Taps':<12}{'now':>5}{RELEASE:>9}")
    for stage, (one, other) in rows.items():
        print(f"{stage:<12}{one:>5}{other:>9}{one / other:>7.2f}×")
    print(f"target {TARGET}: {'met' if now / before <= TARGET else 'missed'}")


if __name__ == "__main__":
    main()
