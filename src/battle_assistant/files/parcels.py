"""The texts in whatever was sent: a plain file, a zip archive or a mail, told apart by content."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import PurePath
from typing import IO

from battle_assistant.files.errors import FileFault
from battle_assistant.files.limits import (
    DEEPEST_PARCEL,
    LARGEST_PARCEL,
    MOST_FILES,
    MOST_UNPACKED,
    too_many_files,
)
from battle_assistant.files.plain_text import LARGEST_FILE, MEGABYTE, decode, too_large
from battle_assistant.frozen import frozen
from battle_assistant.wording import Phrase

_START = 32_000
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)
_OTHER_ARCHIVE = re.compile(rb"7z\xbc\xaf|Rar!\x1a|\x1f\x8b|BZh\d1AY|\xfd7zXZ|(?s:.{257})ustar")
_MEDIA = re.compile(
    rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|OggS\0|ID3[\2-\4]|\x1aE\xdf\xa3|%PDF-"
    rb"|(?s:RIFF....(?:WEBP|WAVE|AVI )|\0...ftyp)"
)
# Without these headers a mail is plain text, and is read as such.
_MAIL = re.compile(
    rb"(?:\xef\xbb\xbf)?(?:From .*\n)?(?:[!-9;-~]+:.*\n(?:[ \t].*\n)*+)*?"
    rb"(?:mime-version|content-type|content-transfer-encoding):",
    re.IGNORECASE,
)


@frozen
class Text:
    name: str
    text: str


@frozen
class Other:
    """A file that is no text, such as a picture."""

    fault: FileFault


Piece = Text | Other | FileFault
# A tuple is the content and the name of a file that may be a text.
_Unpacked = tuple[bytes, str] | Other | FileFault


def pieces_in(file: IO[bytes], name: str) -> Iterator[Piece]:
    """All that a file holds. A fault stands for something unreadable that may have held text."""
    # Searching a text takes far longer than unpacking it, so none is given before all have fitted.
    found: list[_Unpacked] = []
    try:
        for one in _Unpacker().pieces(file, name, 0):
            found.append(one)
    except _TooMany:
        found.append(FileFault(name, too_many_files()))
    except _TooLarge:
        cause = Phrase(
            "Unpacked, this is larger than {size} MB. Nothing in it was read.",
            size=MOST_UNPACKED // MEGABYTE,
        )
        found = [FileFault(name, cause)]
    for one in found:
        yield _plain(*one) if isinstance(one, tuple) else one


def texts_in(content: bytes, name: str) -> Iterator[str]:
    """The texts in a file, without pictures and the like. Refuses what could not be read."""
    for piece in pieces_in(io.BytesIO(content), name):
        if isinstance(piece, FileFault):
            raise piece
        if isinstance(piece, Text):
            yield piece.text


def is_system_litter(path: PurePath) -> bool:
    """What macOS leaves in folders and archives."""
    return path.name == ".DS_Store" or path.name.startswith("._")


class _TooMany(Exception):
    pass


class _TooLarge(Exception):
    pass


class _Unpacker:
    """Counts over all levels of one parcel."""

    def __init__(self) -> None:
        self._files = 0
        self._bytes = 0

    def pieces(self, file: IO[bytes], name: str, depth: int) -> Iterator[_Unpacked]:
        self._files += 1
        if self._files > MOST_FILES:
            raise _TooMany
        start = file.read(_START)
        if _MEDIA.match(start):
            yield Other(FileFault(name, Phrase("This is not a text file.")))
            return
        self._bytes += len(start)
        is_zip = start.startswith(_ZIP)
        if _OTHER_ARCHIVE.match(start):
            yield FileFault(name, Phrase("Only zip archives can be read. Unpack this one first."))
        elif not (is_zip or _MAIL.match(start)):
            yield start + self._read(file, LARGEST_FILE + 1), name
        elif depth >= DEEPEST_PARCEL:
            yield FileFault(name, Phrase("This is packed too many times. Unpack it first."))
        elif is_zip and not depth and file.seekable():
            # Read where it lies, an export may hold any amount of pictures and films.
            yield from self._archive(file, name, depth)
        elif len(content := start + self._read(file, LARGEST_PARCEL + 1)) > LARGEST_PARCEL:
            yield too_large(name, LARGEST_PARCEL)
        elif is_zip:
            yield from self._archive(io.BytesIO(content), name, depth)
        else:
            yield from self._mail(content, name, depth)

    def _read(self, file: IO[bytes], most: int) -> bytes:
        content = file.read(most)
        self._bytes += len(content)
        if self._bytes > MOST_UNPACKED:
            raise _TooLarge
        return content

    def _mail(self, content: bytes, name: str, depth: int) -> Iterator[_Unpacked]:
        from battle_assistant.files.mails import mail_parts

        for part in mail_parts(content.removeprefix(b"\xef\xbb\xbf"), name):
            if isinstance(part, FileFault):
                yield part
            else:
                yield from self.pieces(io.BytesIO(part[1]), part[0], depth + 1)

    def _archive(self, file: IO[bytes], name: str, depth: int) -> Iterator[_Unpacked]:
        damaged = FileFault(name, Phrase("This archive is damaged or cut off. Export it again."))
        try:
            archive = zipfile.ZipFile(file)
        except _ZIP_FAULTS:
            yield damaged
            return
        with archive:
            if len(archive.infolist()) < _files_promised(file):
                yield damaged
            for member in archive.infolist():
                if not is_system_litter(PurePath(member.filename)):
                    yield from self._member(archive, member, f"{name}/{member.filename}", depth)

    def _member(
        self, archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str, depth: int
    ) -> Iterator[_Unpacked]:
        cause = Phrase("This cannot be unpacked: it is damaged, locked or packed in a rare way.")
        # The other methods unpack without regard to how much is asked for.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            yield FileFault(name, cause)
            return
        try:
            with archive.open(member) as file:
                if not name.endswith("/"):
                    yield from self.pieces(file, name, depth + 1)
        except _ZIP_FAULTS:
            yield FileFault(name, cause)


def _files_promised(archive: IO[bytes]) -> int:
    """By the archive's last record. `zipfile` ignores it, and so misses files that damage hides."""
    archive.seek(max(0, archive.seek(0, io.SEEK_END) - _START))
    record = archive.read().rpartition(_ZIP[1])[2]
    count = int.from_bytes(record[6:8], "little")
    return 0 if count == 0xFFFF else count


def _plain(content: bytes, name: str) -> Piece:
    is_too_large = len(content) > LARGEST_FILE
    try:
        text = decode(content[:_START] if is_too_large else content, name)
    except FileFault as fault:
        return Other(fault)
    return too_large(name, LARGEST_FILE) if is_too_large else Text(name, text)
