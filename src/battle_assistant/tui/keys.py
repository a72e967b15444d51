"""Gives every control a key. Where its presenter named none, it is lent a free one."""

from collections.abc import Iterator, Sequence
from itertools import chain
from string import ascii_lowercase

from textual.events import Key

from battle_assistant.presenters.parts import Button, Map, Page, TextField
from battle_assistant.tui.boxes import Box, Cell, cells

# No digits, as they are dice, and no letter that is pressed by habit, such as U for Undo.
_SMALL = [letter for letter in ascii_lowercase if letter not in "abemnqruwx"]
_CAPITALS = ascii_lowercase.upper()
# Once the letters have run out, a key is one of these and then a letter.
_PREFIXES = (",", ".", ";", ":", "<", ">")
_PAIRS = [prefix + letter for prefix in _PREFIXES for letter in ascii_lowercase + _CAPITALS]


class Keys:
    """The keys of a screen's controls. Each keeps its own, and within a view no other gets it."""

    def __init__(self) -> None:
        self.by_id: dict[str, str] = {}
        self._lent: dict[str, str] = {}
        self._view, self._prefix = "", ""

    def hand_out(self, page: Page, areas: Sequence[Box]) -> None:
        whole = Box("stack", areas)
        every = [cell.part for cell in cells(whole, vacant_too=True)]
        named = {one.key for one in every if isinstance(one, Button) and one.key}
        staying = {one.id for one in every} if page.view != self._view else self._lent.keys()
        self._view = page.view
        self._lent = {
            name: key for name, key in self._lent.items() if name in staying and key not in named
        }
        # Where any text is taken as a paste, typing reaches the field and needs all letters.
        kinds = Button if page.pasted else Button | TextField | Map
        controls = [cell for cell in cells(whole) if isinstance(cell.part, kinds)]
        given = {cell.part.id: getattr(cell.part, "key", None) for cell in controls}
        self._lend([one for one in controls if not given[one.part.id]], named, page)
        self.by_id = {name: key or self._lent.get(name, "") for name, key in given.items()}

    def _lend(self, controls: Sequence[Cell], named: set[str], page: Page) -> None:
        taken = named | set(self._lent.values())

        def lend(cell: Cell, wishes: Iterator[str]) -> None:
            if cell.part.id not in self._lent:
                free = (f"alt+{key}" if page.pasted else key for key in wishes)
                self._lent[cell.part.id] = next((key for key in free if key not in taken), "")
                taken.add(self._lent[cell.part.id])

        # A stepper's minus is the capital of its plus. Its name and number are pressed least.
        minus = None
        for cell in controls:
            if cell.role == "less":
                minus = cell
            elif cell.role not in ("name", "number"):
                lend(cell, chain(_SMALL, _CAPITALS, _PAIRS))
                if minus and cell.role == "more":
                    lend(minus, chain([self._lent[cell.part.id].upper()], _CAPITALS, _PAIRS))
        for cell in controls:
            lend(cell, chain(_SMALL, _CAPITALS, _PAIRS))

    def spelt(self, event: Key) -> str:
        """The key that the event completes, or nothing while its second half is to come."""
        prefix, self._prefix = self._prefix, ""
        letter = event.character if event.is_printable else None
        if event.key.startswith("alt+"):
            letter = event.key[-1].upper() if "shift+" in event.key else event.key[4:]
            letter = event.character if event.is_printable else letter
            if self.owner(f"alt+{letter}"):
                return f"alt+{letter}"
        if letter and any(key[:-1] == letter for key in self._lent.values()) and not prefix:
            self._prefix = letter
            return ""
        return prefix + letter if letter else event.key

    def owner(self, key: str) -> str | None:
        return next((name for name, lent in self._lent.items() if lent == key), None)
