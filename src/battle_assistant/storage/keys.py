"""The GM's keys, which open the players' sealed answers. They leave only in a backup."""

import hashlib
import json
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from battle_assistant.files.shallow_json import kept_mapping
from battle_assistant.files.writing import write_file

FOLDER = "keys"
_PART = re.compile("[A-Za-z0-9_-]{43}")


def kept_keys(home: Path) -> list[Mapping[str, str]]:
    """The GM's keys, the oldest first, which the players know. A restore may bring a second."""
    dated = []
    for path in (home / FOLDER).glob("[!.]*.jwk"):
        with suppress(OSError):
            dated.append((path.stat().st_mtime_ns, path))
    keys = (kept_mapping(path) for _changed, path in sorted(dated))
    return [
        {"kty": "EC", "crv": "P-256", **{part: str(one[part]) for part in "xyd"}}
        for one in keys
        if all(_PART.fullmatch(str(one.get(part))) for part in "xyd")
    ]


def keep_key(home: Path, key: Mapping[str, str]) -> None:
    """Stores a key under a name of its own, so that no restore replaces it."""
    path = home / FOLDER / f"{hashlib.sha256(key['x'].encode()).hexdigest()[:16]}.jwk"
    with suppress(OSError):
        home.mkdir(parents=True, exist_ok=True)
        path.parent.mkdir(mode=0o700, exist_ok=True)
    write_file(path, json.dumps(key))
