"""Writing files so that a crash leaves the old one or the new one, never half of either."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from battle_assistant.files.errors import FileFault, system_cause

_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", re.IGNORECASE)
_LONGEST_STEM_IN_BYTES = 120


def write_file(path: Path, content: str | bytes) -> None:
    unfinished = path.parent / f".{os.getpid()}-{path.name[:40]}.part"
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


def write_new_file(
    path: Path, content: bytes, may_replace: Callable[[Path], bool] = lambda _path: False
) -> Path:
    """Under the name wanted or, if other content has it, that name with a number."""
    stem, dot, suffixes = path.name.partition(".")
    number = 1
    while os.path.lexists(path) and not (_holds(path, content) or may_replace(path)):
        number += 1
        path = path.with_name(f"{stem}-{number}{dot}{suffixes}")
    write_file(path, content)
    return path


def _holds(path: Path, content: bytes) -> bool:
    with suppress(OSError):
        return path.stat().st_size == len(content) and path.read_bytes() == content
    return False
