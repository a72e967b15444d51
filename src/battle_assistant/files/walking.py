"""The files in a folder, and whether two paths lead to the same one."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path

from battle_assistant.files.errors import FileFault
from battle_assistant.files.limits import MOST_FILES, too_many_files
from battle_assistant.files.parcels import is_system_litter
from battle_assistant.frozen import frozen

# Those of Path raise where access is denied. Reading the file will say what is wrong.
is_folder, is_file = os.path.isdir, os.path.isfile


def is_hidden(path: Path) -> bool:
    return path.name.startswith(".")


def files_below(folder: Path, already: int = 0) -> list[Path]:
    """Also links that lead nowhere, and folders that are hidden or do not open, each as a whole."""
    found: list[Path] = []
    waiting, entered = [folder], set[str]()
    while waiting:
        here = waiting.pop()
        if (real := os.path.realpath(here)) in entered:
            continue
        entered.add(real)
        try:
            inside = [path for path in here.iterdir() if not is_system_litter(path)]
        except OSError:
            found.append(here)
            continue
        for path in inside:
            if is_folder(path):
                (found if is_hidden(path) else waiting).append(path)
            elif is_file(path) or not os.path.exists(path):  # noqa: PTH110
                found.append(path)
        if already + len(found) > MOST_FILES:
            raise FileFault(folder, too_many_files())
    return sorted(found)


def same_file_as(paths: Iterable[Path]) -> Callable[[Path], bool]:
    """Tells these files by any path, link or letter case."""
    known = set(map(_identity, paths)) - {None}
    return lambda path: bool(known) and _identity(path) in known


def _identity(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return None
    # Some network drives number no file.
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.normcase(path.resolve())


@frozen
class Delivery:
    """A file to read. One that merely lies in a folder may be anything; a hidden one is listed."""

    path: Path
    named: bool = True
    hidden: bool = False


def deliveries(
    paths: Iterable[Path], leaving_out: Iterable[Path] = (), *, with_hidden: bool = False
) -> list[Delivery]:
    """The files among the paths, and those in the folders and below, each once."""
    found: dict[Path, Delivery] = {}
    for path in paths:
        if not is_folder(path):
            found[path] = Delivery(path)
            continue
        for inner in files_below(path, already=len(found)):
            if with_hidden or not is_hidden(inner):
                found.setdefault(inner, Delivery(inner, named=False, hidden=is_hidden(inner)))
    is_left_out = same_file_as(leaving_out)
    return [one for one in found.values() if not is_left_out(one.path)]
