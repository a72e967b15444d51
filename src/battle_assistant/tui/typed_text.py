"""The text that keys spell."""

from collections.abc import Iterable

from textual.events import Key

_SPACING = {"enter": "\r", "ctrl+j": "\n", "tab": "\t"}
_SHORTEST_PROSE = 6
_FEWEST_LETTERS = 3


def text_of(keys: Iterable[Key]) -> str:
    """With line ends and tabs, and without other control keys."""
    return "".join(_SPACING.get(key.key) or _visible(key.character or "") for key in keys)


def _visible(character: str) -> str:
    return "" if character < " " or character == "\x7f" else character


def is_prose(text: str) -> bool:
    """A few commands or a row of dice may also arrive at once, over a slow connection."""
    letters = {character for character in text if character.isalpha()}
    return len(text) >= _SHORTEST_PROSE and len(letters) >= _FEWEST_LETTERS
