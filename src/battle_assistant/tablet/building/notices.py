"""The licences of everything in the site, as one text."""

import re
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from battle_assistant.tablet.building.pins import NPM_PACKAGES, PYTHON_VERSION

# Pyodide's package has no licence files, and pydantic-core's has none for what is compiled in.
_KEPT_HERE = Path(__file__).with_name("licences")
_LICENCE_FILE = re.compile(r"\.dist-info/(licenses/.*[^/]|(LICEN[CS]E|COPYING|NOTICE)[^/]*)$")


def licences(modules: Path, wheels: Iterable[Path]) -> str:
    parts = (
        f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{text}" for title, text in _parts(modules, wheels)
    )
    return "\n\n".join(parts)


def _parts(modules: Path, wheels: Iterable[Path]) -> Iterator[tuple[str, str]]:
    def kept(name: str) -> str:
        return (_KEPT_HERE / name).read_text(encoding="utf-8")

    yield "Battle Assistant", kept("battle-assistant.txt")
    yield f"pyodide {NPM_PACKAGES['pyodide']}", kept("pyodide.txt")
    yield "Inside Pyodide", kept("pyodide-parts.txt")
    yield (
        f"Python {PYTHON_VERSION}, from Pyodide: as bytecode, without docstrings and some modules",
        kept("python.txt"),
    )
    yield "Inside Python", kept("python-parts.txt")
    for name, version in NPM_PACKAGES.items():
        if name != "pyodide":
            (licence,) = (modules / name).glob("LICENSE*")
            yield f"{name} {version}", licence.read_text(encoding="utf-8")
    yield "Inside zxing-wasm", kept("zxing-parts.txt")
    for path in wheels:
        with zipfile.ZipFile(path) as wheel:
            names = filter(_LICENCE_FILE.search, wheel.namelist())
            text = "\n".join(wheel.read(name).decode(errors="replace") for name in names)
        yield " ".join(path.name.split("-")[:2]), text
    yield "Inside pydantic-core", kept("pydantic-core-parts.txt")
