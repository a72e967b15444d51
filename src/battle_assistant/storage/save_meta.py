"""The named values that a save holds beside its steps. Each is stored as JSON."""

from collections.abc import Mapping
from typing import Any, TypedDict


class SaveMeta(TypedDict, total=False):
    """A write gives only those that change, and a newer app's save may hold further ones."""

    id: str
    # The app's dice follow from it.
    seed: str
    system: str
    # The tables that the battle began with, as `rulebooks` stores them.
    pack: Any
    # The revision of the last export, and how many steps it held.
    exported: list[int]
    # Whether that export only may have gone out.
    uncertain: bool
    # What was entered towards a question: the number of steps then, its key, and the value.
    draft: list[object]
    # The fields of a `Card`.
    card: Mapping[str, object]
