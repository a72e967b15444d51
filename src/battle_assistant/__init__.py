"""An offline table companion for tabletop wargame campaigns.

The names in `__all__` are the public Python API. Every module of this package is internal.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from battle_assistant.api import (
        InputError,
        Outcome,
        odds,
        play,
        read_army,
        report,
        season_standing,
        verify,
    )

__all__ = [
    "InputError",
    "Outcome",
    "odds",
    "play",
    "read_army",
    "report",
    "season_standing",
    "verify",
]


def __getattr__(name: str) -> object:
    # Lazily, because the app's home screen must not wait for the rules.
    if name in __all__:
        from battle_assistant import api

        return getattr(api, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
