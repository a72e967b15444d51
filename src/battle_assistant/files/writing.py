"""Writing files so that a crash leaves the old one or the new one, never half of either."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from battle_assistant.files.errors import FileFault, system_cause
from battle_assistant.files.leftovers import clear_once, unfinished_path

_WINDOWS_DEVICES = re.compile(r"con(in\$|out\$)?|prn|aux|nul|(com|lpt)[0-9¹²³]", re.IGNORECASE)
_LONGEST_STEM_IN_BYTES = 120


def write_file(path: Path, content: str | bytes) -> None:
    unfinished = unfinished_path(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with unfinished.open("wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(path)
    except OSError as error:
        with suppress(OSError):
            unfinished.unlink()
        raise FileFault(path, system_cause(error)) from None


def file_stem(*parts: object) -> str:
    """Users' text as the start of a file name that is harmless on every system."""
    words = re.findall(r"[^\W_]+", " ".join(str(part) for part in parts if part))
    stem = "-".join(words).encode()[:_LONGEST_STEM_IN_BYTES].decode(errors="ignore").strip("-")
    return f"battle-{stem}".strip("-") if not stem or _WINDOWS_DEVICES.fullmatch(stem) else stem


def portable_name(name: str) -> str:
    """One file's or folder's name, changed only where Windows cannot have it."""
    name = re.sub(r'[\x00-\x1f<>:"/\\|?*]|[. ]\Z', "_", name)
    return f"_{name}" if _WINDOWS_DEVICES.fullmatch(name.partition(".")[0].rstrip()) else name


def set_date(path: Path, changed: int) -> None:
    """In nanoseconds. Some network folders refuse, which costs only the date."""
    with suppress(OSError, OverflowError):
        os.utime(path, ns=(changed, changed))


def write_new_file(
    path: Path, content: bytes, may_replace: Callable[[Path], bool] = lambda _path: False
) -> Path:
    """Under the name wanted or, if other content has it, that name with a number."""
    clear_once(path.parent)
    stem, dot, suffixes = path.name.partition(".")
    number = 1
    while os.path.lexists(path) and not (holds(path, content) or may_replace(path)):
        number += 1
        path = path.with_name(f"{stem}-{number}{dot}{suffixes}")
    write_file(path, content)
    return path


def holds(path: Path, content: bytes) -> bool:
    with suppress(OSError):
        return path.stat().st_size == len(content) and path.read_bytes() == content
    return False
