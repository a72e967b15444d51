"""Sets up a private Python environment in .venv, and runs Battle Assistant or its checks.

python run.py [ARGUMENTS]   the app, or one of its commands
python run.py tablet serve  the touch app, in this computer's browser
python run.py test          ruff, mypy, import-linter, pytest and, with Node.js, ESLint
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
# More than there are cores, as the tests of screens spend much of their time waiting.
WORKERS = min(2 * (os.cpu_count() or 1), 6)
CHECKS = [
    ["ruff", "check", "."],
    ["ruff", "format", "--check", "."],
    ["mypy"],
    ["lint-imports"],
    ["pytest", "--numprocesses", str(WORKERS), "--dist", "worksteal"],
]


def set_up(extras):
    """Installs only when the requirements have changed, so that later starts need no network."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = ENVIRONMENT / f"installed{extras}"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up .venv. This needs the network once.", file=sys.stderr)
    if not (ENVIRONMENT / "pyvenv.cfg").exists() or not any(PROGRAMS.glob("pip*")):
        venv.create(ENVIRONMENT, with_pip=True)
    install = ["install", "--quiet", "--disable-pip-version-check", "--editable", f".{extras}"]
    if subprocess.call([PROGRAMS / "python", "-m", "pip", *install], cwd=ROOT):
        sys.exit("The installation failed. Is the network there?")
    stamp.write_text(wanted)


def lint_javascript():
    """Gives whether it passed. Without Node.js it is skipped, except in CI."""
    print("== eslint", flush=True)
    if not (npm := shutil.which("npm")):
        print("ESLint needs Node.js and npm, which are not installed.", file=sys.stderr)
        return not os.environ.get("CI")
    wanted = (ROOT / "package.json").read_bytes()
    stamp = ROOT / "node_modules" / "installed"
    if not stamp.exists() or stamp.read_bytes() != wanted:
        quietly = ["--ignore-scripts", "--no-package-lock", "--no-audit", "--no-fund"]
        if subprocess.call([npm, "install", "--loglevel=error", *quietly], cwd=ROOT):
            return False
        stamp.write_bytes(wanted)
    return not subprocess.call([npm, "run", "--silent", "lint"], cwd=ROOT)


def run_checks(pytest_arguments):
    set_up("[dev]")
    failed = [] if lint_javascript() else ["eslint"]
    for program, *arguments in CHECKS:
        arguments += pytest_arguments if program == "pytest" else []
        print("==", program, *arguments, flush=True)
        if subprocess.call([PROGRAMS / program, *arguments], cwd=ROOT):
            failed.append(program)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


def main():
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is how an old Python finds out
        sys.exit("Battle Assistant needs Python 3.11 or later.")
    if sys.argv[1:2] == ["test"]:
        run_checks(sys.argv[2:])
    else:
        set_up("")
        # Ctrl+C reaches the app too, which ends in its own way.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call([PROGRAMS / "python", "-m", "battle_assistant", *sys.argv[1:]]))


if __name__ == "__main__":
    main()
