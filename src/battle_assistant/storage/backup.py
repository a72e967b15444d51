"""All of the user's files in one ZIP file, and back."""

import os
import stat
from collections.abc import Callable, Collection, Iterator
from pathlib import Path

from battle_assistant.files.errors import FileFault, accessing, system_cause
from battle_assistant.files.leftovers import is_unfinished
from battle_assistant.files.plain_text import too_large
from battle_assistant.storage import backup_file, campaigns
from battle_assistant.storage.backup_file import LARGEST_BACKUP, Member
from battle_assistant.storage.merging import Merger, Restored
from battle_assistant.storage.saves import JOURNAL, SUFFIX, Save
from battle_assistant.storage.shelf import INDEX, Shelf
from battle_assistant.storage.tidying import LAST_PAGE, RESTORING, is_old_leftover
from battle_assistant.wording import Phrase

RECEIVED_INDEX = "received-index.json"
# What has been handed over already, and what the app makes again by itself.
_NOT_KEPT = {"exports", RESTORING, LAST_PAGE, INDEX, RECEIVED_INDEX, "error.log", backup_file.MARK}
_MADE_BY_THE_SYSTEM = {".DS_Store", "Thumbs.db", "desktop.ini"}
_SAVES = (SUFFIX, campaigns.SUFFIX)

OnFault = Callable[[FileFault], object]


def _is_kept(name: str) -> bool:
    parts = name.split("/")
    return not (
        parts[0] in _NOT_KEPT
        or parts[-1] in _MADE_BY_THE_SYSTEM
        or is_unfinished(parts[-1])
        or is_old_leftover(name)
        or name.endswith(tuple(suffix + JOURNAL for suffix in _SAVES))
    )


def make_backup(home: Path, on_fault: OnFault) -> bytes:
    """`on_fault` hears of each file that is left out, and of each save that is kept but damaged."""
    return backup_file.packed(_members(home, on_fault))


def _members(home: Path, on_fault: OnFault) -> Iterator[Member]:
    """Within the limits of a restore. Saves and settings come first, should those be reached."""
    names = sorted(_names(home, "", on_fault, ())) if os.path.lexists(home) else []
    saves = (f"{Shelf(home).folder.name}/", f"{campaigns.FOLDER}/")
    names.sort(key=lambda name: "/" in name and not name.startswith(saves))
    room, taken = LARGEST_BACKUP, set[str]()
    for name in names:
        try:
            member = _member(home / name, name, on_fault)
            # With the most that headers, the list of files and a useless compression can add.
            size = len(member.content) * 1001 // 1000 + 10 * len(member.name) + 1000
            if size > room or len(taken) + 1 >= backup_file.MOST_MEMBERS:
                raise FileFault(name, Phrase("The backup has no room left for it."))
            if member.name in taken or backup_file.leads_out(member.name):
                raise FileFault(name, Phrase("A backup cannot hold this name. Rename the file."))
        except FileFault as fault:
            left_out = Phrase("It is not in the backup. {cause}", cause=fault.cause)
            on_fault(FileFault(name, left_out))
            continue
        room -= size
        taken.add(member.name)
        yield member


def _names(folder: Path, prefix: str, on_fault: OnFault, above: tuple[str, ...]) -> Iterator[str]:
    """Links are followed, as house tables may lie in a folder that the group shares."""
    if (real := os.path.realpath(folder)) in above:
        return
    try:
        paths = [path for path in folder.iterdir() if _is_kept(prefix + path.name)]
    except OSError as error:
        cause = Phrase("It is not in the backup. {cause}", cause=system_cause(error))
        on_fault(FileFault(prefix or folder, cause))
        return
    for path in paths:
        if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises where access is denied
            yield from _names(path, f"{prefix}{path.name}/", on_fault, (*above, real))
        else:
            yield prefix + path.name


def _member(path: Path, name: str, on_fault: OnFault) -> Member:
    with accessing(name):
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise FileFault(name, Phrase("This is not an ordinary file."))
        if status.st_size > backup_file.LARGEST_MEMBER:
            raise too_large(name, backup_file.LARGEST_MEMBER)
        content = _save(path, name, on_fault) if name.endswith(_SAVES) else path.read_bytes()
    return Member(name.encode(errors="replace").decode(), content, status.st_mtime_ns)


def _save(path: Path, name: str, on_fault: OnFault) -> bytes:
    try:
        Save(path).read()
        return Save(path).content()
    except FileFault as fault:
        content, cause = path.read_bytes(), fault.cause
    on_fault(
        FileFault(name, Phrase("It is in the backup, but will not open. {cause}", cause=cause))
    )
    return content


def restore_backup(
    home: Path, content: bytes, name: str, held_back: Collection[str] = ()
) -> Restored:
    """Adds, and never loses. The files named in `held_back` are the caller's to merge."""
    merger = Merger(home)
    for found in backup_file.unpacked(content, name):
        if isinstance(found, FileFault):
            merger.restored.faults.append(found)
        elif found.name in held_back:
            merger.restored.held_back[found.name] = found
        elif _is_kept(found.name):
            merger.take(found)
    return merger.restored
