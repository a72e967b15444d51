"""Text files, however an editor or a messenger saved them."""

import codecs
import unicodedata
from pathlib import Path

from battle_assistant.files.errors import FileFault, system_cause
from battle_assistant.wording import Phrase

MEGABYTE = 1_000_000
LARGEST_FILE = 8 * MEGABYTE

_MARKED = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path, largest: int = LARGEST_FILE) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(largest + 1)
    except OSError as error:
        raise FileFault(path, system_cause(error)) from None
    if len(content) > largest:
        raise too_large(path, largest)
    return decode(content, path)


def too_large(name: object, largest: int) -> FileFault:
    return FileFault(name, Phrase("The file is larger than {size} kB.", size=largest // 1000))


def decode(content: bytes, name: object) -> str:
    """UTF-8, UTF-16 or Windows-1252, with composed umlauts and plain line ends."""
    for encoding in _encodings(content):
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return tidy(text)
    raise FileFault(name, Phrase("This is not a text file."))


def tidy(text: str) -> str:
    lines = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", lines)


def _encodings(content: bytes) -> list[str]:
    for mark, encoding in _MARKED:
        if content.startswith(mark):
            return [encoding]
    start = content[:200]
    # Without a mark, UTF-16 shows by the zero in every second byte of plain letters.
    if start[1::2].count(0) > len(start) / 4 and not start[::2].count(0):
        return ["utf-16-le"]
    if start[::2].count(0) > len(start) / 4 and not start[1::2].count(0):
        return ["utf-16-be"]
    # A file with real UTF-8 in it and a broken byte is damaged, not Windows-1252.
    has_utf8 = not content.decode("utf-8", "ignore").isascii()
    return ["utf-8"] if has_utf8 else ["utf-8", "cp1252"]
