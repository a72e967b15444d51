"""How `report` grows from 240 results to 2,400: python -m benchmarks.report

Both sizes are timed in one run, as whole commands and without the time for a single result.
"""

import os
import platform
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from battle_assistant.exchange.gm_files.battle_files import read_battle_file
from battle_assistant.exchange.results import result_stem
from battle_assistant.files.documents import Document
from battle_assistant.session.unattended import play_file

SMALL, LARGE = 240, 2400
TARGET = 11
PLACES = ("plains", "forest", "hills", "capital")


def write_results(folder: Path, count: int) -> None:
    """One in four is a siege."""
    folder.mkdir()
    for number in range(count):
        army = {"points": 1500, "upgrades": ["workshop"], "war_machines": {"cannon": 2}}
        battle = {
            "campaign": "Benchmark",
            "round": 1,
            "territory": {"name": f"Field {number}", "type": PLACES[number % len(PLACES)]},
            "attacker": {"player": f"Attacker {number % 6}", "faction": "empire", **army},
            "defender": {"player": f"Defender {number % 5}", "faction": "dwarfs", **army},
        }
        played = play_file(read_battle_file(Document("benchmark", battle)), auto=True, seed=1)
        path = folder / f"{result_stem(played.run.battle.setup)}.battle.json"
        path.write_text(played.result.to_json(), encoding="utf-8")


def seconds(folder: Path, count: int) -> float:
    """Processor time, which other work disturbs least. Windows has only the clock."""
    command = [sys.executable, "-m", "battle_assistant", "--lang", "en", "report", str(folder)]
    clock, before = time.perf_counter(), sum(os.times()[2:4])
    report = subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout
    if f"{count} battle" not in report:
        raise SystemExit(f"The report did not count {count} battles.")
    return sum(os.times()[2:4]) - before or time.perf_counter() - clock


def main() -> int:
    with tempfile.TemporaryDirectory() as name:
        os.environ["BATTLE_ASSISTANT_HOME"] = str(Path(name, "home"))
        folders = {count: Path(name, str(count)) for count in (1, SMALL, LARGE)}
        for count, folder in folders.items():
            write_results(folder, count)
        # The small runs stand on both sides of the large one, in case the machine's load drifts.
        runs = [(count, seconds(folders[count], count)) for count in (1, SMALL, LARGE, SMALL)]
    start, large = runs[0][1], runs[2][1]
    small = (runs[1][1] + runs[3][1]) / 2
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    print(f"1 result: {start:.2f} s; {SMALL}: {small:.2f} s; {LARGE}: {large:.2f} s")
    print(f"ratio: {large / small:.1f} (target: at most {TARGET})")
    print(f"ratio without the time for a single result: {(large - start) / (small - start):.1f}")
    return 0 if large / small <= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
