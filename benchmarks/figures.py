"""What the benchmarks share: timing a process, and printing a ratio beside its target."""

import argparse
import os
import resource
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

# An installed package has its bytecode, as the libraries have.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def seconds(*arguments, **options):
    """Of Python in a new process, in processor time, which other work disturbs least."""

    def used():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    before = used()
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True, **options)
    return used() - before


def verdict(figure, target):
    return f"target {target}: {'met' if figure <= target else 'missed'}"


def report(name, pairs, target):
    ours, theirs = (median(times) for times in zip(*pairs, strict=True))
    figures = f"{ours:>6.0f} ms {theirs:>6.0f} ms {ours / theirs:>6.2f}×"
    print(f"{name:<44}{figures}  {verdict(ours / theirs, target)}", flush=True)


def run_ways(doc, heading, ways, usual_taps):
    """The command line of a benchmark that times one feature in several editions."""
    parser = argparse.ArgumentParser(description=doc.splitlines()[0])
    parser.add_argument("--taps", type=int, default=usual_taps)
    parser.add_argument("--only", choices=ways)
    options = parser.parse_args()
    print(heading)
    for name in [options.only] if options.only else ways:
        with TemporaryDirectory() as temporary:
            ways[name](Path(temporary), options.taps)
