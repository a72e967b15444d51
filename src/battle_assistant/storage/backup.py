"""All of the user's battles and settings in one ZIP file, and back."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from battle_assistant.files.errors import FileFault, system_cause
from battle_assistant.files.plain_text import MEGABYTE, too_large
from battle_assistant.files.writing import write_file
from battle_assistant.storage.saves import SUFFIX, Save
from battle_assistant.storage.shelf import Shelf
from battle_assistant.wording import Phrase

LARGEST_BACKUP = 400 * MEGABYTE
_LARGEST_MEMBER = 30 * MEGABYTE
_MOST_MEMBERS = 10_000
_MARK = "battle-assistant-backup-1"
# Up to two plain folder names and a file name: nothing that could lead out of the user's folder.
_SAFE_NAME = re.compile(r"(?:\w[\w-]*/){0,2}\w[\w .-]*\.(?:sqlite|json|ya?ml|txt)")
_NOT_KEPT = ("exports/", "deleted/", "index.json")


@dataclass
class Restored:
    added: int = 0
    unchanged: int = 0
    faults: list[FileFault] = field(default_factory=list)


def _is_kept(name: str) -> bool:
    return bool(_SAFE_NAME.fullmatch(name)) and not name.startswith(_NOT_KEPT)


def make_backup(home: Path) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.writestr(_MARK, "")
        for path in sorted(home.rglob("*")):
            name = path.relative_to(home).as_posix()
            try:
                if _is_kept(name) and path.is_file():
                    archive.write(path, name)
            except OSError as error:
                raise FileFault(path, system_cause(error)) from None
    return content.getvalue()


def _members(content: bytes, name: str) -> Iterator[tuple[str, bytes]]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            members = archive.infolist()
            if _MARK not in archive.namelist():
                raise zipfile.BadZipFile
            sizes = [member.file_size for member in members]
            if (
                len(sizes) > _MOST_MEMBERS
                or max(sizes) > _LARGEST_MEMBER
                or sum(sizes) > LARGEST_BACKUP
            ):
                raise too_large(name, LARGEST_BACKUP)
            for member in members:
                if _is_kept(member.filename):
                    yield member.filename, archive.read(member)
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, OSError):
        raise FileFault(
            name, Phrase("This is not a complete backup of Battle Assistant.")
        ) from None


def restore_backup(home: Path, content: bytes, name: str) -> Restored:
    """Adds, and never loses: of two versions of a battle that have parted ways, both are kept."""
    restored, shelf = Restored(), Shelf(home)
    for member, data in _members(content, name):
        target = home / member
        if not member.endswith(SUFFIX):
            if not target.exists():
                write_file(target, data)
            continue
        arriving = home / "restoring" / target.name
        write_file(arriving, data)
        try:
            if _take(shelf, arriving):
                restored.added += 1
            else:
                restored.unchanged += 1
        except FileFault as fault:
            restored.faults.append(FileFault(target.name, fault.cause))
        arriving.unlink(missing_ok=True)
    return restored


def _take(shelf: Shelf, arriving: Path) -> bool:
    steps = Save(arriving).read()[1]
    for here in shelf.folder.glob(f"{arriving.name.removesuffix(SUFFIX)}*{SUFFIX}"):
        try:
            known = Save(here).read()[1]
        except FileFault:
            continue
        if known[: len(steps)] == steps:
            return False
        if steps[: len(known)] == known:
            write_file(here, arriving.read_bytes())
            return True
    shelf.restore(arriving)
    return True
