"""How a siege's artillery grows from 15 war machines to 30: python -m benchmarks.big_siege

Each of four armies has that many of every kind, and 30 is the most that a set-up takes. Both sizes
are timed in one run, played as by `play --auto` but without starting the program.
"""

import os
import platform
import sys
import time

from battle_assistant.exchange.gm_files.battle_files import read_battle_file
from battle_assistant.files.documents import Document
from battle_assistant.session.unattended import play_file

SMALL, LARGE = 15, 30
# Twice the hits, each with twice the work, as every answer runs the preparation again.
TARGET = 4
KINDS = ("cannon", "stone-thrower", "bolt-thrower", "other")
SEEDS = range(3)


def siege(machines: int) -> Document:
    def army(player: str, faction: str) -> dict[str, object]:
        battery = dict.fromkeys(KINDS, machines)
        return {"player": player, "faction": faction, "points": 2000, "war_machines": battery}

    workshop = {"upgrades": ["workshop"]}
    battle = {
        "territory": {"type": "capital"},
        "attacker": {**army("A", "skaven"), **workshop, "ally": army("C", "empire")},
        "defender": {**army("B", "dwarfs"), **workshop, "ally": army("D", "empire")},
    }
    return Document("benchmark", battle)


def seconds(machines: int, seed: int) -> float:
    """Processor time, which other work disturbs least."""
    file = read_battle_file(siege(machines))
    before = time.process_time()
    played = play_file(file, auto=True, seed=seed)
    if not played.figures["machines_lost"]["attacker"]:
        raise SystemExit("The artillery hit no machine.")
    return time.process_time() - before


def main() -> int:
    # The first battle pays for loading the rules.
    seconds(SMALL, 0)
    # The sizes take turns, in case the machine's load drifts.
    runs = [(seconds(SMALL, seed), seconds(LARGE, seed)) for seed in SEEDS]
    small, large = (sum(size) / len(SEEDS) for size in zip(*runs, strict=True))
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    print(f"{SMALL} machines: {small:.2f} s; {LARGE}: {large:.2f} s (mean of {len(SEEDS)} battles)")
    print(f"ratio: {large / small:.1f} (target: at most {TARGET})")
    return 0 if large / small <= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
