"""Text files, however an editor or a messenger saved them."""

import math
import unicodedata
from pathlib import Path

from battle_assistant.files.errors import FileFault, accessing
from battle_assistant.wording import Phrase

MEGABYTE = 1_000_000
LARGEST_FILE = 8 * MEGABYTE

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "mac_roman"]


def read_text(path: Path, largest: int = LARGEST_FILE) -> str:
    with accessing(path), path.open("rb") as file:
        return text_in(file.read(largest + 1), path, largest)


def text_in(content: bytes, name: object, largest: int = LARGEST_FILE) -> str:
    if len(content) > largest:
        raise too_large(name, largest)
    return decode(content, name)


def too_large(name: object, largest: int) -> FileFault:
    return FileFault(name, Phrase("The file is larger than {size} kB.", size=largest // 1000))


def decode(content: bytes, name: object) -> str:
    """The text, with composed umlauts and plain line ends."""
    # Imported here, as the home screen should not wait for it.
    from charset_normalizer import from_bytes

    readings = from_bytes(
        content,
        cp_isolation=_ENCODINGS,
        # Chat codes and tables look like noise, and are text all the same.
        threshold=math.inf,
        # Guessing the language takes a third of German Windows files for Mac Roman.
        language_threshold=math.inf,
        # A line such as `charset=…` outlives saving the file in another encoding.
        preemptive_behaviour=False,
    )
    # Valid UTF-8 is no accident, but a few words of it may rank below another reading.
    best = min(readings, key=lambda one: one.encoding != "utf_8" or "\0" in str(one), default=None)
    if best is None or "\0" in str(best):
        raise FileFault(name, Phrase("This is not a text file."))
    return tidy(str(best))


def tidy(text: str) -> str:
    lines = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", lines)
