"""Files that get their name only when they are complete, and those that a kill left behind."""

import os
import re
import sys
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

# No write takes this long.
SECONDS_FOR_A_WRITE = 60
# After this long, a process with the writer's number is another one.
_SECONDS_FOR_A_NUMBER = 24 * 60 * 60
_UNFINISHED = re.compile(r"\.(\d{1,9})-.{1,40}\.part(?:-journal)?", re.DOTALL)


def unfinished_path(path: Path) -> Path:
    return path.parent / f".{os.getpid()}-{path.name[:40]}.part"


def is_unfinished(name: str) -> bool:
    return bool(_UNFINISHED.fullmatch(name))


def remove_if_abandoned(path: Path, writer: int | None = None) -> None:
    with suppress(OSError):
        age = time.time() - path.lstat().st_mtime
        patience = {True: _SECONDS_FOR_A_NUMBER, None: SECONDS_FOR_A_WRITE}
        running = _is_running(writer) if writer else None
        if running is False or age > patience[running]:
            path.unlink()


def _is_running(process: int) -> bool | None:
    """None where that cannot be asked: on Windows, the signal would interrupt the process."""
    if sys.platform in ("win32", "emscripten"):
        return None
    try:
        os.kill(process, 0)
    except OSError as error:
        return not isinstance(error, ProcessLookupError)
    return True


def clear_folder(folder: Path) -> None:
    with suppress(OSError):
        for path in folder.iterdir():
            if found := _UNFINISHED.fullmatch(path.name):
                remove_if_abandoned(path, int(found[1]))


# For a folder that gets many files in a row.
clear_once = cache(clear_folder)
