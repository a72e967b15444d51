"""Where builds keep what they have made, and whether all of it is still there."""

import json
import os
from pathlib import Path

import platformdirs

_SIZES = "sizes.json"


def cache_folder() -> Path:
    if home := os.environ.get("BATTLE_ASSISTANT_HOME"):
        return Path(home).absolute() / "cache"
    return platformdirs.user_cache_path("battle-assistant", appauthor=False).absolute()


def _sizes(folder: Path) -> dict[str, int]:
    files = (path for path in folder.glob("*/**/*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.stat().st_size for path in files}


def note_as_whole(folder: Path) -> None:
    """Lists the files in its subfolders, for `is_intact`."""
    (folder / _SIZES).write_text(json.dumps(_sizes(folder)))


def is_intact(folder: Path) -> bool:
    """Programs that clean caches remove single files."""
    try:
        return bool(json.loads((folder / _SIZES).read_bytes()) == _sizes(folder))
    except (OSError, ValueError):
        return False
