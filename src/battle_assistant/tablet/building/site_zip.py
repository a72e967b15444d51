"""The site as one ZIP file, to unpack on a host. The same files give the same bytes."""

import io
import stat
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path

_UNIX = 3


def _seal(archive: zipfile.ZipFile) -> bytes:
    """A checksum of the files, as a publisher may add his own to the ZIP."""
    listed = "".join(f"{one.filename} {one.CRC}\n" for one in archive.infolist())
    return f"battle-assistant tablet build, checksum {zlib.crc32(listed.encode()):08x}".encode()


def zipped(files: Mapping[str, bytes]) -> bytes:
    """With no folder around them, as hosts that take a ZIP look for index.html at its top."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            # It has a fixed date, and a mode that lets a web server read it.
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = _UNIX, (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
        archive.comment = _seal(archive)
    return packed.getvalue()


def is_zipped_site(path: Path) -> bool:
    """Whether this is a ZIP that `zipped` has made, and that nobody has changed."""
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.comment == _seal(archive)
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        return False
