"""Cells that were copied from a spreadsheet or saved as CSV, as rows with their line numbers."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from battle_assistant.files.errors import FileFault
from battle_assistant.files.plain_text import LARGEST_FILE, tidy, too_large
from battle_assistant.wording import Phrase

_SEPARATORS = "\t;,"
_ROWS_TO_JUDGE_BY = 50


def read_rows(text: str, name: str, most: int) -> list[tuple[int, list[str]]]:
    """The rows that are not empty. The separator is the one that divides the most of them."""
    if len(text) > LARGEST_FILE:
        raise too_large(name, LARGEST_FILE)
    # A table sent through a chat often comes in a code fence, and Excel may name its separator.
    text = re.sub(r'(?m)^(```.*|"?sep=.*)', "", tidy(text))
    divided = dict.fromkeys(_SEPARATORS, 0)
    for separator in _SEPARATORS:
        with suppress(FileFault):
            for _, cells in islice(_rows(text, separator, name), _ROWS_TO_JUDGE_BY):
                divided[separator] += len(cells) > 1
    return list(islice(_rows(text, max(divided, key=divided.__getitem__), name), most))


def _rows(text: str, separator: str, name: str) -> Iterator[tuple[int, list[str]]]:
    # Quotes wrap a cell only if they wrap all of it. The csv module refuses `"Alte" Mühle`, or
    # drops its quotes.
    cell = rf' *+(?:"((?:[^"]|"")*+)" *+|([^{separator}\n]*+))([{separator}\n])'
    line, start, cells = 1, 1, []
    for match in re.finditer(cell, text + "\n"):
        wrapped, bare, end = match.groups("")
        if bare.startswith('"') and bare.count('"') == 1:
            raise FileFault(name, Phrase("A bracket or quote opened here is not closed."), line)
        cells.append((bare or wrapped.replace('""', '"')).strip())
        line += match[0].count("\n")
        if end == "\n":
            if any(cells):
                yield start, cells
            start, cells = line, []
