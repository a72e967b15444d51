"""Settings, remembered players and a half-finished set-up."""

import json
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from battle_assistant.files.errors import FileFault
from battle_assistant.files.shallow_json import kept_mapping
from battle_assistant.files.writing import write_file

T = TypeVar("T")
FILE = "preferences.json"


class Preferences:
    """Conveniences only: a file that cannot be read or written never stops the app."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self._path = home / FILE
        self._values = kept_mapping(self._path)

    def get(self, key: str, otherwise: T) -> T:
        """The value, if it is of the same type as `otherwise`."""
        value = self._values.get(key)
        return value if isinstance(value, type(otherwise)) else otherwise

    def set(self, key: str, value: object) -> None:
        # Another window may have changed other keys since this one read them.
        self._values = {**self._values, **kept_mapping(self._path), key: value}
        with suppress(FileFault):
            write_file(self._path, json.dumps(self._values, indent=1))
