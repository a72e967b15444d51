"""Builds the wheel, installs it with pipx, and uses it from a folder outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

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


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        environment = os.environ | {
            "PIPX_HOME": str(folder / "pipx"),
            "PIPX_BIN_DIR": str(folder / "bin"),
            "PIPX_MAN_DIR": str(folder / "man"),
            "BATTLE_ASSISTANT_HOME": str(folder / "home"),
        }

        def run(*command: object) -> str:
            done = subprocess.run(
                list(map(str, command)),
                cwd=folder,
                env=environment,
                capture_output=True,
                encoding="utf-8",
            )
            if done.returncode:
                sys.exit(f"{command} failed:\n{done.stdout}{done.stderr}")
            return done.stdout

        # Without options, build makes the wheel from the sdist, which proves that one too.
        run(sys.executable, "-m", "build", "--outdir", folder, ROOT)
        run(sys.executable, "-m", "pipx", "install", next(folder.glob("*.whl")))
        program = folder / "bin" / "battle-assistant"
        shutil.copy(ROOT / "examples" / "siege.yaml", folder)
        played = json.loads(run(program, "play", "siege.yaml", "--json", "--out", "results"))
        assert played["scenario"] == "capital-siege", played
        run(program, "verify", played["result_file"])
        run(program, "sheet", played["result_file"], "--out", "report.html")
        run(program, "report", "results", "--format", "html")
        assert "Nebel" in run(program, "--lang", "de", "roll", "weather", "--dice", "1,1")
        assert run(program, "--lang", "de", "--help").startswith("Aufruf:")
        run(folder / "pipx/venvs/battle-assistant/bin/python", "-c", START_THE_APP)
    print("The wheel installs with pipx and runs outside the checkout.")


if __name__ == "__main__":
    main()
