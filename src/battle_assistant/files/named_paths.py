"""The files and folders that typed, pasted or dropped text names."""

import errno
import os
from contextlib import suppress
from pathlib import Path

from battle_assistant.files.dropped_paths import likeliest, readings
from battle_assistant.files.errors import FileFault, system_cause

_WINDOWS = os.name == "nt"
_LONGEST_SHOWN = 300


def named_paths(text: str, folder: Path) -> list[Path]:
    """All of them exist. The text may follow the folder's own path, as in a field that held it."""
    added = text.removeprefix(str(folder))
    for attempt in dict.fromkeys((text, added)):
        for reading in readings(attempt, windows=_WINDOWS):
            if not any(_fault(_within(folder, name)) for name in reading):
                return [_within(folder, name) for name in reading]
    for name in likeliest(text, windows=_WINDOWS):
        if fault := _fault(_within(folder, name)):
            raise fault
    return [folder]


def _within(folder: Path, name: str) -> Path:
    path = Path(name)
    # Any other tilde starts a name, as in Word's "~$list.docx".
    with suppress(RuntimeError):
        path = path.expanduser() if path.parts[:1] == ("~",) else path
    return folder / path


def _fault(path: Path) -> FileFault | None:
    shown = str(path)[:_LONGEST_SHOWN]
    try:
        path.stat()
    except OSError as error:
        return FileFault(shown, system_cause(error))
    except ValueError:
        # Text that no system takes for a path, such as a whole chat.
        return FileFault(shown, system_cause(OSError(errno.ENOENT, "")))
    return None
