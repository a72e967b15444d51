"""The commas and quotes that a spreadsheet, or a chat's Copy, leaves around a list's lines."""

import re
from collections.abc import Sequence

from battle_assistant.armies.keywords import category_of
from battle_assistant.armies.text_names import SMALLEST_REGIMENT, naming
from battle_assistant.armies.text_prices import MARKUP, bracketed, prices_in, total_in
from battle_assistant.armies.troop_types import is_unit_name, mount_type

_SEPARATORS = ",; \t"
_CELL = re.compile(r'"((?:[^"]|"")*+)"([,;\s]*+)')


def without_separators(lines: Sequence[str]) -> list[str]:
    """Only a comma at which mail may have broken a unit's options is kept."""
    lines = [_unquoted(line) for line in lines]
    filled = [line.rstrip() for line in lines if line.strip()]
    is_table = 5 * sum(line.endswith((",", ";")) for line in filled) >= 4 * len(filled)
    return [
        line if not is_table and _may_go_on(line, below) else line.rstrip(_SEPARATORS)
        for line, below in zip(lines, [*lines[1:], ""], strict=True)
    ]


def _unquoted(line: str) -> str:
    cell = _CELL.fullmatch(line)
    return cell[1].replace('""', '"') + cell[2] if cell else line


def _may_go_on(line: str, below: str) -> bool:
    bare = line.rstrip(_SEPARATORS)
    if line[len(bare) :].strip() != "," or not below.strip(_SEPARATORS):
        return False
    text = bare.strip(MARKUP)
    if not text or total_in(text) or "trailing" in prices_in(text):
        return False
    price = next(iter(bracketed(text)), None)
    is_whole = price and not price.rest and naming(price.text).is_like_a_unit
    return not (is_whole or _starts_anew(below))


def _starts_anew(line: str) -> bool:
    """With a heading or a unit. A mount may have a unit's name, and so may a free weapon."""
    price = next(iter(bracketed(line.strip(MARKUP))), None)
    if not (price and price.points):
        return False
    named = naming(price.text)
    if category_of(price.text) or (named.models or 0) >= SMALLEST_REGIMENT:
        return True
    return is_unit_name(named.name) and not mount_type(named.name)
