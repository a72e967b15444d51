"""The clubs' own map pictures. Each is kept once under a name that follows from its content."""

import hashlib
from contextlib import suppress
from pathlib import Path

from battle_assistant.files.plain_text import MEGABYTE
from battle_assistant.files.writing import write_file
from battle_assistant.frozen import frozen
from battle_assistant.wording import Phrase, Wording

FOLDER = "pictures"
LARGEST_PICTURE = 30 * MEGABYTE
MOST_PIXELS = 50_000_000
# What a picture is scaled down to, in pixels, and the JPEG's quality in percent.
LONGEST_SIDE, QUALITY = 2048, 85


@frozen
class Picture:
    """A JPEG that a host has scaled down."""

    content: bytes
    size: tuple[int, int]


def too_large_a_picture() -> Wording:
    return Phrase(
        "A picture may have at most {size} MB and {pixels} million pixels.",
        size=LARGEST_PICTURE // MEGABYTE,
        pixels=MOST_PIXELS // 1_000_000,
    )


def no_picture() -> Wording:
    return Phrase("This is no JPEG, PNG, WebP or GIF picture, or it is damaged.")


def keep_picture(home: Path, picture: Picture, name: str = "") -> str:
    """Stores a picture, and gives its name."""
    name = name or f"{hashlib.sha256(picture.content).hexdigest()[:16]}.jpg"
    write_file(_path_of(home, name), picture.content)
    return name


def _path_of(home: Path, name: str) -> Path:
    """A picture's path. A season file may name anything, so only the last part counts."""
    return home / FOLDER / Path(name).name


def has_picture(home: Path, name: str) -> bool:
    with suppress(OSError):
        return _path_of(home, name).is_file()
    return False


def kept_picture(home: Path, name: str) -> bytes | None:
    with suppress(OSError):
        return _path_of(home, name).read_bytes()
    return None
