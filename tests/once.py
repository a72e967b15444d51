"""What is slow to make, and the same for all of pytest's workers."""

import os
import sqlite3
from contextlib import closing

_SECONDS_TO_WAIT = 900


def made_once(tmp_path_factory, name, make):
    """The path that `make` wrote to, in whichever worker asked first. Nobody may change it."""
    folder = tmp_path_factory.getbasetemp()
    path = (folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder) / name
    # SQLite has a lock that works on every system, and ends with its process.
    with closing(sqlite3.connect(f"{path}.lock", timeout=_SECONDS_TO_WAIT)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        if not path.exists():
            make(path)
    return path
