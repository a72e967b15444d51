"""Python files as bytecode, packed for the browser. The same files give the same bytes."""

import gzip
import io
import json
import zipfile
from pathlib import Path

from battle_assistant.tablet.building.programs import Programs, run
from battle_assistant.wording import Phrase


def compile_sources(programs: Programs, pyodide: Path, folder: Path) -> None:
    """Replaces each .py with a .pyc. Only Pyodide's own Python writes bytecode that it can read."""
    script = Path(__file__).with_name("compile.mjs")
    run([programs.node, script, pyodide, folder], Phrase("Compiling for the browser failed."))


def files_in(folder: Path) -> dict[str, bytes]:
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {name: path.read_bytes() for name, path in sorted(paths.items()) if path.is_file()}


def zipped(folder: Path) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files_in(folder).items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def bundled(folder: Path) -> bytes:
    """In gzip: one line of JSON with each file's name and length, then the files.

    The browser unpacks this while Python starts. A zip file would have to wait for Python.
    """
    files = files_in(folder)
    index = json.dumps([[name, len(content)] for name, content in files.items()])
    return gzip.compress(b"".join([index.encode(), b"\n", *files.values()]), mtime=0)
