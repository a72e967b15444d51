"""Where gettext finds a language's compiled catalogue.

The wheel and the tablet's site carry only that. A checkout has only the `.po` files, and keeps
their compiled form under a hash of their content, so that it cannot go stale.
"""

import atexit
from functools import cache
from importlib.util import source_hash
from pathlib import Path

from battle_assistant.files.errors import FileFault
from battle_assistant.files.writing import write_file

DOMAIN = "battle-assistant"
LOCALE = Path(__file__).parent.parent / "locale"


def place_of(code: str) -> Path:
    """Of a compiled catalogue, below the folder that gettext is given."""
    return Path(code, "LC_MESSAGES", f"{DOMAIN}.mo")


@cache
def compiled_folder(code: str, locale: Path = LOCALE) -> Path:
    sources = sorted((locale / code).glob("*.po"))
    if not sources:
        return locale
    content_hash = source_hash(b"".join(path.read_bytes() for path in sources)).hex()
    folder = locale / "__pycache__" / f"{code}-{content_hash}"
    return folder if (folder / place_of(code)).is_file() else _compile_into(folder, code, sources)


def compiled_files(locale: Path = LOCALE) -> dict[Path, Path]:
    """Each translated language's compiled catalogue, by its place in a shipped locale folder."""
    codes = (path.name for path in locale.iterdir())
    files = {place_of(code): compiled_folder(code, locale) / place_of(code) for code in codes}
    return {place: file for place, file in files.items() if file.is_file()}


def _compile_into(folder: Path, code: str, sources: list[Path]) -> Path:
    """Gives the folder that took it."""
    # Imported here, as launches that find the compiled form should not wait for them.
    import shutil
    import tempfile

    import polib

    whole, *others = (polib.pofile(str(path), encoding="utf-8") for path in sources)
    for other in others:
        whole.extend(other)
    for outdated in set(folder.parent.glob(f"{code}-*")) - {folder}:
        shutil.rmtree(outdated, ignore_errors=True)
    try:
        write_file(folder / place_of(code), whole.to_binary())
    except FileFault:
        # A read-only checkout compiles at each launch.
        folder = Path(tempfile.mkdtemp())
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
        write_file(folder / place_of(code), whole.to_binary())
    return folder
