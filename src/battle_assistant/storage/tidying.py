"""Clears away what a killed app left in the user's folders."""

import os
import re
import sys
from itertools import islice
from pathlib import Path

from battle_assistant.files.leftovers import clear_folder, remove_if_abandoned

# Where a backup's saves wait while they are checked.
RESTORING = "restoring"
# What the tablet shows while it starts.
LAST_PAGE = "last-page.json"
# Far more than the app makes, in case the data folder is one that holds much else.
_MOST_FOLDERS = 500
# The first version gave its unfinished saves these names, which do not say who is writing.
_OLD_LEFTOVER = re.compile(
    rf"(battles/[^/]+\.battle\.part|{RESTORING}/[^/]+\.battle\.sqlite)(-journal)?"
)


def is_old_leftover(name: str) -> bool:
    """`name` is the path within the user's folder."""
    return bool(_OLD_LEFTOVER.fullmatch(name))


def tidy_up(home: Path, exports: Path) -> None:
    for folder, _inner, names in islice(os.walk(home), _MOST_FOLDERS):
        clear_folder(Path(folder))
        place = Path(folder).relative_to(home).as_posix()
        for name in names:
            if is_old_leftover(f"{place}/{name}"):
                remove_if_abandoned(Path(folder, name))
    # macOS would ask the user for leave to look into the documents. The next export clears them.
    if sys.platform != "darwin":
        clear_folder(exports)
