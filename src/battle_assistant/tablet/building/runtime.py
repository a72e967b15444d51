"""The third-party half of the site. It is downloaded and compiled once, and kept in a cache."""

import hashlib
import json
import re
import shutil
import tempfile
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path

from battle_assistant.tablet.building import bundles, notices, pins
from battle_assistant.tablet.building.cache import cache_folder, is_intact, note_as_whole
from battle_assistant.tablet.building.programs import Programs, pip, run
from battle_assistant.wording import Phrase, Wording

_HERE = Path(__file__).parent
_FONTS = {"atkinson-hyperlegible-next": (400, 700), "alegreya-sc": (700,)}
_COPIED = (
    "pyodide/pyodide.asm.wasm",
    "idiomorph/dist/idiomorph.esm.js",
    *(
        f"@fontsource/{font}/files/{font}-{subset}-{weight}-normal.woff2"
        for font, weights in _FONTS.items()
        for weight in weights
        for subset in ("latin", "latin-ext")
    ),
)
# These keep their places beside each other, or need another name: many hosts send .mjs as a
# type that browsers refuse to run.
_PLACED = {
    "pyodide/pyodide.mjs": "pyodide.js",
    "pyodide/pyodide.asm.mjs": "pyodide.asm.js",
    "fzstd/esm/index.mjs": "fzstd.js",
    "hpke/index.js": "hpke.js",
    "zxing-wasm/dist/es/reader/index.js": "zxing/reader/index.js",
    "zxing-wasm/dist/es/share.js": "zxing/share.js",
    "zxing-wasm/dist/reader/zxing_reader.wasm": "zxing/zxing_reader.wasm",
}
# Of the standard library: tools for programmers, what needs a network or other processes, second
# versions of what is compiled in, and readers of formats that the app does not take.
# All encodings stay, as a mail may name any of them.
_UNUSED = {
    *("_pyrepl", "bdb", "cProfile", "doctest", "modulefinder", "optparse", "pdb", "pickletools"),
    *("profile", "pstats", "pyclbr", "pydoc", "tabnanny", "timeit", "trace", "unittest"),
    *("ftplib", "imaplib", "multiprocessing", "poplib", "smtplib", "socketserver"),
    *("wsgiref", "xmlrpc"),
    *("_pydatetime", "_pyio", "argparse", "configparser", "mailbox", "plistlib", "statistics"),
    *("tarfile", "tomllib", "wave"),
}
# The QR library imports `http.client` by way of `xml.sax`.
_UNUSED_PARTS = ("http/cookie", "http/server.", "xml/dom/", "xml/etree/")
_UNUSED_IN_WHEELS = ("pydantic/v1/", "pydantic/mypy.", "pydantic/experimental/", "segno/cli.")


def _recipe() -> str:
    """Changes whenever the cached files would."""
    names = ("pins.py", "runtime.py", "bundles.py", "notices.py", "compile.mjs")
    files = [*(_HERE / name for name in names), *sorted((_HERE / "licences").iterdir())]
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:12]


def prepared_runtime(programs: Programs, progress: Callable[[Wording], None]) -> Path:
    """A folder with `site` to publish, `icons` to choose from, and `pyodide` to compile with."""
    folder = cache_folder() / f"tablet-{_recipe()}"
    if is_intact(folder):
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as name:
        work = Path(name)
        progress(Phrase("Downloading Pyodide and the libraries…"))
        _download(programs, work)
        progress(Phrase("Compiling the libraries…"))
        made = _assemble(programs, work)
        # Another build may have been quicker.
        if not is_intact(folder):
            shutil.rmtree(folder, ignore_errors=True)
            made.rename(folder)
    return folder


def _download(programs: Programs, work: Path) -> None:
    failure = Phrase("The download failed. The first build needs a network connection.")
    (work / "package.json").write_text(json.dumps({"dependencies": pins.NPM_PACKAGES}))
    quietly = ("--ignore-scripts", "--no-package-lock", "--no-audit", "--no-fund")
    run([programs.npm, "install", "--prefix", work, *quietly], failure)

    def wheels(versions: Mapping[str, str], platform: str) -> None:
        target = ("--platform", platform, "--python-version", pins.PYTHON_VERSION)
        only = ("--implementation", "cp", "--only-binary=:all:", "--no-deps")
        wanted = (f"{name}=={version}" for name, version in versions.items())
        run([*pip(), "download", "--dest", work / "wheels", *target, *only, *wanted], failure)

    wheels(pins.WHEELS, pins.WASM_PLATFORM)
    wheels(pins.FALLBACK_WHEELS, pins.FALLBACK_PLATFORM)


def _is_needed(name: str) -> bool:
    folder, _, file = name.rpartition("/")
    if file.endswith(".so"):
        return "emscripten" in file
    if ".dist-info" in folder:
        return file == "METADATA"
    return (
        bool(file) and not name.startswith(_UNUSED_IN_WHEELS) and not file.endswith((".pyi", ".c"))
    )


def _assemble(programs: Programs, work: Path) -> Path:
    modules, sources, made = work / "node_modules", work / "sources", work / "made"
    wheels = sorted((work / "wheels").glob("*.whl"))
    for path in wheels:
        with zipfile.ZipFile(path) as wheel:
            needed = [name for name in wheel.namelist() if _is_needed(name)]
            wheel.extractall(sources / "libraries", needed)
    with zipfile.ZipFile(modules / "pyodide" / "python_stdlib.zip") as library:
        names = (name for name in library.namelist() if not name.startswith(_UNUSED_PARTS))
        needed = [name for name in names if re.split("[/.]", name)[0] not in _UNUSED]
        library.extractall(sources / "python", needed)
    shutil.copytree(modules / "pyodide", made / "pyodide")
    shutil.copytree(modules / "lucide-static" / "icons", made / "icons")
    bundles.compile_sources(programs, modules / "pyodide", sources)

    runtime = made / "site" / "runtime"
    runtime.mkdir(parents=True)
    for name, place in ({name: Path(name).name for name in _COPIED} | _PLACED).items():
        (runtime / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(modules / name, runtime / place)
    # Without its list of packages, Pyodide has nothing that it could fetch from elsewhere.
    about = json.loads((modules / "pyodide" / "pyodide-lock.json").read_bytes())["info"]
    (runtime / "pyodide-lock.json").write_text(json.dumps({"info": about, "packages": {}}))
    # Pyodide asks for this file in any case. The worker gives it the bundle instead.
    zipfile.ZipFile(runtime / "python_stdlib.zip", "w").close()
    (runtime / "python.bundle").write_bytes(bundles.bundled(sources / "python"))
    (runtime / "libraries.bundle").write_bytes(bundles.bundled(sources / "libraries"))
    (made / "site" / "licences.txt").write_bytes(notices.licences(modules, wheels).encode())
    # Node looks for Pyodide's own dependencies beside it.
    shutil.copytree(modules / "ws", made / "node_modules" / "ws")
    note_as_whole(made)
    return made
