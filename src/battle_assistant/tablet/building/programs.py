"""The programs that the build runs: Node.js, npm and pip."""

import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Self

from battle_assistant.files.errors import system_cause
from battle_assistant.frozen import frozen
from battle_assistant.tablet.building.pins import OLDEST_NODE
from battle_assistant.wording import Joined, Phrase, Refusal, Wording

_LINES_OF_A_COMPLAINT = 8


def run(command: list[str | Path], failure: Wording) -> str:
    """The program's output. If it fails, a refusal with `failure` and its last words."""
    try:
        done = subprocess.run(
            command,
            capture_output=True,
            stdin=subprocess.DEVNULL,
            encoding="utf-8",
            errors="replace",
        )
    except OSError as error:
        raise Refusal(Joined([failure, system_cause(error)], "\n")) from None
    if done.returncode:
        lines = (done.stderr or done.stdout).strip().splitlines()[-_LINES_OF_A_COMPLAINT:]
        raise Refusal(Joined([failure, *(line[:300] for line in lines)], "\n"))
    return done.stdout


@frozen
class Programs:
    node: str
    npm: str

    @classmethod
    def find(cls) -> Self:
        node, npm = shutil.which("node"), shutil.which("npm")
        needed = Phrase(
            "Building the tablet edition needs Node.js {version} or newer, and npm. "
            "Install the LTS version from nodejs.org, which has both. "
            "Then try again in a new terminal window.",
            version=OLDEST_NODE,
        )
        if not (node and npm):
            missing = Joined(name for name, path in (("node", node), ("npm", npm)) if not path)
            raise Refusal(Joined([needed, Phrase("Not found: {names}", names=missing)], " "))
        version = re.match(r"v(\d+)", run([node, "--version"], needed))
        if not version or int(version[1]) < OLDEST_NODE:
            raise Refusal(needed)
        return cls(node, npm)


def pip() -> list[str]:
    # An environment made by uv has no pip of its own, and any pip can download.
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    if found := shutil.which("pip3") or shutil.which("pip"):
        return [found]
    raise Refusal(Phrase("Building the tablet edition needs pip. Install it and try again."))
