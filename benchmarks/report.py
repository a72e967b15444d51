"""`report` on 240 results against commit dc09811, and how it grows to 2,400 results.

    python -m benchmarks.report

The contestants take turns, as whole commands. Times are medians of processor time.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from battle_assistant.exchange.gm_files.battle_files import read_battle_file
from battle_assistant.exchange.results import result_stem
from battle_assistant.files.documents import Document
from battle_assistant.session.unattended import play_file
from benchmarks.figures import report, seconds

YARDSTICK = "dc09811"
SMALL, LARGE = 240, 2400
YARDSTICK_TARGET, GROWTH_TARGET = 0.5, 11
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


def yardstick_in(folder: Path) -> dict[str, str]:
    """The environment in which Python finds that commit's package."""
    archive = folder.with_suffix(".zip")
    subprocess.run(["git", "archive", "--output", archive, YARDSTICK], check=True)
    shutil.unpack_archive(archive, folder)
    return os.environ | {"PYTHONPATH": str(folder / "src")}


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        os.environ["BATTLE_ASSISTANT_HOME"] = str(Path(name, "home"))
        yardstick = yardstick_in(Path(name, "yardstick"))

        def command(count):
            return "-m", "battle_assistant", "--lang", "en", "report", Path(name, str(count))

        def timed(count, environment=None):
            return 1000 * seconds(*command(count), env=environment)

        for count in (SMALL, LARGE):
            write_results(Path(name, str(count)), count)
        # This also fills the caches.
        for environment in (None, yardstick):
            told = subprocess.check_output([sys.executable, *command(SMALL)], env=environment)
            if f"{SMALL} battles count".encode() not in told:
                sys.exit(f"The report did not count {SMALL} battles.")
        pairs = [(timed(SMALL), timed(SMALL, yardstick)) for _ in range(5)]
        report(f"{SMALL} results, against {YARDSTICK}", pairs, YARDSTICK_TARGET)
        report(f"{LARGE} results, against {SMALL}", [(timed(LARGE), timed(SMALL))], GROWTH_TARGET)


if __name__ == "__main__":
    main()
