"""Installs the package with pipx, from its wheel and from a git URL, and uses it elsewhere.

The git URL gives the last commit, so it does not have what is uncommitted.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parent.parent
START_THE_APP = """
import asyncio
from battle_assistant.tui.terminal import TerminalApp

async def start():
    app = TerminalApp()
    async with app.run_test() as pilot:
        await pilot.click(app.screen.widget_for("example-siege"))
        for _ in range(300):
            await pilot.pause(0.1)
            if app.screen.widget_for("face-1"):
                return
        raise SystemExit("The example siege did not open.")

asyncio.run(start())
"""


class Installation:
    """One pipx installation in a folder of its own, which is also where its commands run."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir()
        self.folder = folder

    def run(self, *command: object, device: str = "gm") -> str:
        environment = os.environ | {
            "PIPX_HOME": str(self.folder / "pipx"),
            "PIPX_BIN_DIR": str(self.folder / "bin"),
            "PIPX_MAN_DIR": str(self.folder / "man"),
            "BATTLE_ASSISTANT_HOME": str(self.folder / device),
            # It could lead back to the checkout.
            "PYTHONPATH": "",
        }
        done = subprocess.run(
            list(map(str, command)),
            cwd=self.folder,
            env=environment,
            capture_output=True,
            encoding="utf-8",
        )
        if done.returncode:
            sys.exit(f"{command} failed:\n{done.stdout}{done.stderr}")
        return done.stdout

    def app(self, *arguments: object, device: str = "gm") -> str:
        return self.run(self.folder / "bin" / "battle-assistant", *arguments, device=device)

    def write(self, name: str, text: str) -> str:
        (self.folder / name).write_text(text, encoding="utf-8")
        return name


def play_a_battle(installed: Installation) -> None:
    shutil.copy(ROOT / "examples" / "siege.yaml", installed.folder)
    played = json.loads(installed.app("play", "siege.yaml", "--json", "--out", "results"))
    assert played["scenario"] == "capital-siege", played
    installed.app("verify", played["result_file"])
    installed.app("sheet", played["result_file"], "--out", "report.html")
    installed.app("report", "results", "--format", "html")


def make_a_map(installed: Installation) -> None:
    installed.app("map", "--new", "mighty-realms", "--players", 2, "--out", "season.yaml")
    installed.app("map", "season.yaml", "--out", "map.png")
    assert (installed.folder / "map.png").read_bytes().startswith(b"\x89PNG")


def take_a_sealed_turn(installed: Installation) -> None:
    """On the new map, a player attacks a neutral territory, and the GM opens his code."""
    app, season = installed.app, ("season", "season.yaml")
    player = next(iter(json.loads(app(*season, "--json"))["realms"]))
    turn = ("turn", installed.write("message.txt", app(*season, "--message")), "--player", player)
    target = json.loads(app(*turn, "--json", device="player"))["may"]["targets"][0]
    orders = json.dumps({"orders": [{"points": 1000, "action": "attack", "target": target}]})
    sealed = app(*turn, "--orders", installed.write("orders.json", orders), device="player")
    assert target not in sealed, sealed

    with_answer = (*season, "--results", installed.write("chat.txt", sealed), "--json")
    assert json.loads(app(*with_answer))["orders_in"] == [player]
    file = yaml.safe_load((installed.folder / "season.yaml").read_bytes())
    file["rounds"][-1] = {"round": 1, "closed": True}
    installed.write("season.yaml", json.dumps(file))
    assert json.loads(app(*with_answer))["territories"][target]["owner"] == player


def prove(installed: Installation, source: object) -> None:
    installed.run(sys.executable, "-m", "pipx", "install", source)
    play_a_battle(installed)
    make_a_map(installed)
    take_a_sealed_turn(installed)
    assert "Nebel" in installed.app("--lang", "de", "roll", "weather", "--dice", "1,1")
    assert installed.app("--lang", "de", "--help").startswith("Aufruf:")
    installed.run(installed.folder / "pipx/venvs/battle-assistant/bin/python", "-c", START_THE_APP)


def prove_wheel(installed: Installation) -> None:
    # Without options, build makes the wheel from the sdist, which proves that one too.
    installed.run(sys.executable, "-m", "build", "--outdir", installed.folder, ROOT)
    prove(installed, next(installed.folder.glob("*.whl")))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor() as pool:
        proofs = {
            "its wheel": pool.submit(prove_wheel, Installation(Path(folder, "wheel"))),
            "a git URL": pool.submit(
                prove, Installation(Path(folder, "git")), f"git+{ROOT.as_uri()}"
            ),
        }
        for source, proof in proofs.items():
            proof.result()
            print(f"From {source}, it plays a battle, makes a map and takes a sealed turn.")


if __name__ == "__main__":
    main()
