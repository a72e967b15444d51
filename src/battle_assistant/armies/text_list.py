"""Lists as text, from any builder and as players have edited them."""

import re
from collections.abc import Sequence
from typing import get_args

from battle_assistant.armies.keywords import faction_of, other_game_in
from battle_assistant.armies.listing import (
    Roster,
    another_game,
    check_unit_count,
    no_list,
    no_points,
)
from battle_assistant.armies.text_head import Head, is_army_title, is_game_line, read_head
from battle_assistant.armies.text_lines import Line, read_lines
from battle_assistant.armies.text_names import naming, without_numbers
from battle_assistant.armies.text_outline import Outline, UnitLines, outline
from battle_assistant.armies.text_prices import Style
from battle_assistant.armies.text_totals import Totals
from battle_assistant.armies.text_units import listing_of
from battle_assistant.armies.troop_types import is_unit_name
from battle_assistant.files.errors import FileFault
from battle_assistant.wording import Phrase, Refusal

# Lines of greeting above a list without a header. With more, the text only quotes a list.
_LONGEST_PREAMBLE = 12
_FEWEST_NAMES = 3
_STRANGE_POINTS = re.compile(r"[\[(][0-9]{2,4} ?[^\s\d\])]{1,8}[\])]$|^[0-9]{3} |[: ][0-9]{2,3}$")


def read_text_list(text: str, file: str) -> Roster:
    lines = read_lines(text)
    head = read_head(lines)
    body, after = _split_at_closing(lines[head.end :])
    totals = Totals(head, [*lines[: head.end], *body, *after], body)
    readings = [outline(body, style, totals.stated) for style in get_args(Style)]
    units = max(readings, key=lambda one: _rank(one, totals))
    check_unit_count(len(units.entries))
    _check_game(lines, units)
    _check_is_list(head, lines, units, file)
    later = outline(after, units.style)
    _check_one_list(body, after, units, later, file)
    roster = Roster(list(map(listing_of, units.entries)), head.name, head.army)
    if not totals.confirm(units):
        pairs = zip(units.entries, roster.listings, strict=True)
        roster.unconfirmed = [listing for entry, listing in pairs if _is_ambiguous(entry)]
    # Anything may follow a builder's last line.
    beyond = [entry.line for entry in later.entries]
    beyond += [line for line in later.passed_over if line.prices]
    unread = [*totals.settle(roster, units, is_closed=bool(after)), *beyond, *head.doubtful]
    unread += [line for line in units.passed_over if _is_news(line, units, totals)]
    roster.passed_over = sorted({(line.number, line.text) for line in unread})
    return roster


def _rank(units: Outline, totals: Totals) -> tuple[bool, int]:
    in_style = sum(units.style in entry.line.prices for entry in units.entries)
    return bool(in_style) and totals.confirm(units), in_style


def _is_ambiguous(entry: UnitLines) -> bool:
    """The points of `2x Cannon` may be those of one, or of both."""
    return bool(entry.repeat and entry.repeat.units > 1 and not entry.price.is_each)


def _is_news(line: Line, units: Outline, totals: Totals) -> bool:
    """Where the total is right, what does not look like a unit was none."""
    return not totals.confirm(units) or line.number in units.like_units


def _split_at_closing(lines: Sequence[Line]) -> tuple[Sequence[Line], Sequence[Line]]:
    begun = False
    for at, line in enumerate(lines):
        if begun and line.kind == "closing":
            return lines[:at], lines[at:]
        begun = begun or bool(line.prices)
    return lines, []


def _known(units: Outline) -> int:
    return sum(is_unit_name(entry.named.name) for entry in units.entries)


def _check_game(lines: Sequence[Line], units: Outline) -> None:
    """Players call their lists anything, so the units have the last word."""
    if not units.entries or 3 * _known(units) > len(units.entries):
        return
    around = [*lines[:8], *(line for line in lines[8:] if not line.prices or line.kind != "text")]
    if any("old world" in line.text.lower() for line in around if is_game_line(line)):
        return
    if game := other_game_in(" ".join(line.text[:100] for line in around[:200])):
        raise another_game(game)


def _check_is_list(head: Head, lines: Sequence[Line], units: Outline, file: str) -> None:
    closed = any(line.kind == "closing" and len(line.text) < 80 for line in lines[-5:])
    sections = {line.category for line in lines} - {None}
    if not units.entries:
        names = sum(is_unit_name(without_numbers(naming(line.text).name)) for line in lines[:200])
        if not (head.is_exact or closed or len(sections) > 1 or names >= _FEWEST_NAMES):
            raise no_list()
        strange = [line for line in lines if _STRANGE_POINTS.search(line.text)]
        if len(strange) > 1 and not head.titles:
            cause = Phrase(
                "The app cannot read these points. Write them as in “160 - 6 Riders” "
                "or “6 Riders [160 pts]”."
            )
            raise FileFault(file, cause, strange[0].number)
        raise Refusal(Phrase("This list has no units.")) if head.titles else no_points()
    priced_sections = any(line.category and line.prices for line in lines)
    if head.is_exact or priced_sections or 2 * _known(units) > max(2, len(units.entries)):
        return
    # Without any sign of a builder or of the game, a number on a line could be anything.
    first = units.entries[0]
    lines_a_unit = units.lines / len(units.entries)
    plausible = len(units.entries) >= 2 and lines_a_unit <= 1.5
    if units.style == "bracket":
        sized = any(entry.named.models for entry in units.entries)
        plausible = lines_a_unit <= 15 and (not first.price.is_round or sized)
    preamble = sum(line.number < first.line.number for line in lines)
    has_army = any(faction_of(line.text[:100]) for line, _ in head.titles)
    has_sign = closed or plausible or has_army or len(sections) > 1
    if preamble > _LONGEST_PREAMBLE or not (has_sign or (_known(units) and lines_a_unit <= 5)):
        raise no_list()


def _check_one_list(
    body: Sequence[Line], after: Sequence[Line], units: Outline, later: Outline, file: str
) -> None:
    begins = units.entries[0].line.number
    # A builder's title further down costs more than any unit.
    titles = [
        entry.line
        for entry in units.entries[1:]
        if is_army_title(entry.line) and 4 * entry.price.points > units.points
    ]
    titles += [line for line in (*body, *after) if line.number > begins and is_game_line(line)]
    titles += [entry.line for entry in later.entries] if len(later.entries) > 1 else []
    if titles:
        cause = Phrase("A second list starts here. Read one at a time.")
        raise FileFault(file, cause, min(line.number for line in titles))
