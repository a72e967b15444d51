"""Every command on its example, against Python with click, PyYAML and one pydantic model.

    python -m benchmarks.commands [--repeats N] [NAME...]

The two take turns, each in a new process and in German. Times are medians of processor time.
"""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from battle_assistant.files.folders import shipped
from benchmarks.figures import report, seconds

TARGET = 2
LIBRARIES = """
import click, pydantic, yaml
class One(pydantic.BaseModel):
    number: int
"""
APP = ("-m", "battle_assistant", "--lang", "de")
ARMY_LIST = """\
===
Marsh Watch [1020 pts]
Warhammer: The Old World, Empire of Man
===
++ Characters [220 pts] ++
Seer [220 pts]
- General
- Level 3 Wizard
++ Core Units [800 pts] ++
20 Marsh Riders [700 pts]
Marsh Cannon [100 pts]
"""
COMMANDS = (
    "--help",
    "play siege.yaml",
    "play field-battle.yaml",
    "play heider.yaml",
    "roll weather",
    "odds siege.yaml",
    "sheet siege.yaml --out sheet.html",
    "verify result.json",
    "report result.json",
    "check campaign.yaml",
    "check house-tables.yaml",
    "army list.txt",
    "rules Rammbock",
    "season season-on-a-map.yaml",
    "season heider-season.yaml",
    "season hex-season.yaml",
    "season army-orders-season.yaml",
    "season heider-season.yaml --message",
    "turn message.txt --player Mia",
    "turn message.txt --player Mia --orders orders.yaml",
    "map season-on-a-map.yaml --out map.svg",
    "map heider-season.yaml --out heider.svg",
)


def lay_out(folder):
    """The examples, and the files that some commands make for others."""

    def run(command):
        line = [sys.executable, *APP, *command.split()]
        return subprocess.run(line, cwd=folder, check=True, capture_output=True).stdout

    shutil.copytree(shipped("examples"), folder, dirs_exist_ok=True)
    (folder / "list.txt").write_text(ARMY_LIST)
    run("play siege.yaml --out .")
    next(folder.glob("*.battle.json")).rename(folder / "result.json")
    (folder / "message.txt").write_bytes(run("season heider-season.yaml --message"))
    (folder / "orders.yaml").write_text("orders: {move: C5}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--repeats", type=int, default=7)
    parser.add_argument("names", nargs="*", help="only the commands that start with one of these")
    options = parser.parse_args()
    with TemporaryDirectory() as name:
        os.environ["BATTLE_ASSISTANT_HOME"] = str(Path(name, "home"))
        lay_out(Path(name))
        for command in (one for one in COMMANDS if one.startswith(tuple(options.names) or "")):
            both = ((*APP, *command.split()), ("-c", LIBRARIES))
            # The first turn fills the caches, and does not count.
            turns = range(options.repeats + 1)
            pairs = [[1000 * seconds(*one, cwd=name) for one in both] for _ in turns][1:]
            report(command[:43], pairs, TARGET)


if __name__ == "__main__":
    main()
