"""Python files as bytecode, packed for the browser. The same files give the same bytes."""

import json
from pathlib import Path

import zstandard

from battle_assistant.tablet.building.programs import Programs, run
from battle_assistant.wording import Phrase


def compile_sources(programs: Programs, pyodide: Path, folder: Path) -> None:
    """Replaces each .py with a .pyc. Only Pyodide's own Python writes bytecode that it can read.

    It leaves out docstrings and assertions.
    """
    script = Path(__file__).with_name("compile.mjs")
    failure = Phrase("Compiling for the browser failed.")
    run([programs.node, script, pyodide, folder], failure)


def files_in(folder: Path) -> dict[str, bytes]:
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {name: path.read_bytes() for name, path in sorted(paths.items()) if path.is_file()}


def bundled(folder: Path) -> bytes:
    """In Zstandard: one line of JSON with each file's name and length, then the files.

    The browser unpacks this while Python starts. A zip file would have to wait for Python, and
    is larger, as it packs each file by itself.
    """
    files = files_in(folder)
    index = json.dumps([[name, len(content)] for name, content in files.items()])
    return zstandard.compress(b"".join([index.encode(), b"\n", *files.values()]), level=19)
