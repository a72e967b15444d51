"""The backup as a ZIP file: what may be in it, and whether each file came through whole."""

import io
import json
import re
import struct
import time
import zipfile
import zlib
from collections.abc import Iterable, Iterator

from battle_assistant.files.errors import FileFault
from battle_assistant.files.plain_text import MEGABYTE, too_large
from battle_assistant.files.shallow_json import load_json
from battle_assistant.frozen import frozen
from battle_assistant.wording import Phrase

LARGEST_BACKUP = 400 * MEGABYTE
# What the page takes from its file picker.
LARGEST_FOR_A_TABLET = 64 * MEGABYTE
LARGEST_MEMBER = 30 * MEGABYTE
MOST_MEMBERS = 10_000
# It lists every file with its exact date. In the first backups it is empty.
MARK = "battle-assistant-backup-1"
_NANOSECONDS = 10**9
_DIRECTORY_END = b"PK\x05\x06"
_LEADS_OUT = re.compile(r"\A(?:[/\\]|[A-Za-z]:)|(?:\A|[/\\])\.{0,2}(?:/|\Z)|(?:\A|[/\\])\.\.\\")
# What the ZIP reader raises on damage.
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, struct.error),
    *(EOFError, ValueError, OverflowError, RuntimeError, OSError),
)


@frozen
class Member:
    """`name` is the path within the user's folder, and `changed` is in nanoseconds."""

    name: str
    content: bytes
    changed: int


def leads_out(name: str) -> bool:
    return bool(_LEADS_OUT.search(name))


def packed(members: Iterable[Member]) -> bytes:
    content, dates = io.BytesIO(), {}
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for member in members:
            archive.writestr(member.name, member.content)
            dates[member.name] = member.changed
        archive.writestr(MARK, json.dumps(dates))
    return content.getvalue()


def unpacked(content: bytes, name: str) -> Iterator[Member | FileFault]:
    """Each file or what is wrong with it. A backup whose directory is damaged is refused."""
    archive, dates = _opened(content, name)
    damaged = Phrase("This file is damaged in the backup, and was not restored.")
    for entry in archive.infolist():
        try:
            data = _read(archive, entry)
        except _DAMAGE:
            yield FileFault(entry.filename, damaged)
            continue
        if entry.filename == MARK or entry.filename.endswith("/"):
            continue
        if leads_out(entry.filename):
            cause = Phrase("This name leads out of the app's folder. The file was not restored.")
            yield FileFault(entry.filename, cause)
            continue
        changed = dates.get(entry.filename, _date_of(entry, content))
        if changed is None:
            cause = Phrase("Its date is damaged in the backup, so it has today's.")
            yield FileFault(entry.filename, cause)
        yield Member(entry.filename, data, time.time_ns() if changed is None else changed)
    for missing in sorted(dates.keys() - set(archive.namelist())):
        yield FileFault(missing, damaged)


def _opened(content: bytes, name: str) -> tuple[zipfile.ZipFile, dict[str, int]]:
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
        sizes = [entry.file_size for entry in archive.infolist()]
        # A wrong length in the directory hides the entries after it from the ZIP reader.
        (stated,) = struct.unpack_from("<H", content, content.rindex(_DIRECTORY_END) + 10)
        dates = load_json(_read(archive, archive.getinfo(MARK)) or "{}")
        is_whole = stated == len(sizes) and all(type(one) is int for one in dict.values(dates))
    except (*_DAMAGE, KeyError, TypeError):
        is_whole = False
    if not is_whole:
        cause = Phrase("This is not a complete backup of Battle Assistant, or it is damaged.")
        raise FileFault(name, cause)
    if len(sizes) > MOST_MEMBERS:
        raise FileFault(name, Phrase("There are more than {limit} files.", limit=MOST_MEMBERS))
    if sum(size for size in sizes if size <= LARGEST_MEMBER) > LARGEST_BACKUP:
        raise too_large(name, LARGEST_BACKUP)
    return archive, dates


def _read(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    """The ZIP reader checks the checksum, and that both copies of the name agree."""
    is_plain = entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    if not is_plain or entry.file_size > LARGEST_MEMBER:
        raise zipfile.BadZipFile
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)


def _date_of(entry: zipfile.ZipInfo, content: bytes) -> int | None:
    """No checksum covers it, but the file's own header has a second copy."""
    clock, day = struct.unpack_from("<HH", content, entry.header_offset + 10)
    date = (1980 + (day >> 9), day >> 5 & 15, day & 31)
    if (*date, clock >> 11, clock >> 5 & 63, (clock & 31) * 2) != entry.date_time:
        return None
    try:
        return int(time.mktime((*entry.date_time, 0, 0, -1))) * _NANOSECONDS
    except OverflowError:
        return None
