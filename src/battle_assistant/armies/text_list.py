"""Lists exported as text: Old World Builder's layouts and New Recruit's."""

import re
from collections import Counter
from itertools import pairwise

from battle_assistant.armies.keywords import category_of, faction_of
from battle_assistant.armies.listing import Listing, Roster, check_unit_count, no_list, no_points
from battle_assistant.armies.text_lines import Kind, Line, read_lines
from battle_assistant.battle.army import MOST_MODELS, Category
from battle_assistant.files.errors import FileFault
from battle_assistant.wording import Phrase, Refusal

_UNIT_LINES = ("bracket", "leading", "trailing")
_MODELS = re.compile(r"([0-9]{1,4})(?: ?[x×])? (?=.)")
_MODELS_WITHIN = re.compile(r"• ?([0-9]{1,3})x ")
_GAME = re.compile(r"warhammer|the old world", re.IGNORECASE)
_RULES = re.compile(r"(?:special rules|sonderregeln|spezialregeln)\W", re.IGNORECASE)
# Mail breaks lines at about this length.
_WRAPPED = 55
# Lines of greeting above a list without a header. With more, the text only quotes a list.
_LONGEST_PREAMBLE = 12


def read_text_list(text: str, file: str) -> Roster:
    lines = read_lines(text)
    roster = Roster([])
    body = _read_header(lines, roster)
    layout = _layout(lines, body, has_header=bool(roster.army))
    check_unit_count(sum(line.kind in _UNIT_LINES for line in body))
    _check_one_list(body, layout, file)
    roster.listings = _read_units(body, layout, file)
    if roster.stated_points is None:
        # The total of a force repeats those of its sections.
        sections = [line for line in body if line.kind == "heading"]
        totals = [line.points for line in sections if "force" not in line.text.lower()]
        roster.stated_points = sum(filter(None, totals)) or None
    total = sum(listing.points for listing in roster.listings)
    closed = any(line.kind == "closing" for line in body)
    if not closed and total + 1 <= (roster.stated_points or 0):
        raise Refusal(
            Phrase(
                "The list seems to be cut off: it states {stated} points, "
                "but its units add up to {total}.",
                stated=int(roster.stated_points or 0),
                total=int(total),
            )
        )
    return roster


def _read_header(lines: list[Line], roster: Roster) -> list[Line]:
    """Fills in name, total and army, and returns the lines below them."""
    for at, (title, below) in enumerate(pairwise(lines)):
        if _is_header(title, below, lines[at + 2 : at + 3]):
            roster.name, roster.stated_points = title.text, title.points
            if below.kind == "other":
                roster.army = _army(below.text)
                return lines[at + 2 :]
            return lines[at + 1 :]
        if title.kind in _UNIT_LINES or (title.kind == "heading" and category_of(title.text)):
            break
    return lines


def _is_header(title: Line, below: Line, after: list[Line]) -> bool:
    if title.kind == "rule":
        return False
    if below.kind == "other" and _GAME.match(below.text) and "," in below.text:
        return True
    if title.points is None or title.kind not in ("bracket", "heading") or category_of(title.text):
        return False
    # A unit is followed by its options. A title is followed by the game, or by the first section.
    if title.kind == "heading":
        return below.kind != "bracket"
    if below.kind in ("leading", "trailing"):
        return True
    if below.kind == "heading":
        return category_of(below.text) in (None, "characters") and not title.rest
    after_game = [line.kind for line in after]
    return (
        "," in below.text
        and faction_of(below.text[:200]) is not None
        and (after_game in (["rule"], ["trailing"]))
    )


def _army(game_line: str) -> str:
    """The line names the game, the army and then the rules it was built by."""
    parts = game_line[:400].split(",")[1:]
    return next(filter(faction_of, parts), parts[0] if parts else "").strip()


def _layout(lines: list[Line], body: list[Line], has_header: bool) -> Kind:
    """Where the points stand. Refuses a text that has none, or is no list."""
    counts = Counter(line.kind for line in body if line.kind in _UNIT_LINES)
    sections = any(
        line.kind == "heading" and line.points and category_of(line.text) for line in body
    )
    closed = any(line.kind == "closing" and len(line.text) < 80 for line in lines[-5:])
    if not counts:
        headings = {category_of(line.text) for line in body if line.kind == "heading"} - {None}
        raise no_points() if has_header or closed or len(headings) > 1 else no_list()
    layout, units = counts.most_common(1)[0]
    if sections and counts["bracket"]:
        return "bracket"
    # Without any sign of a builder, a dash and a number could be anything.
    lines_a_unit = len(body) / units
    plausible = lines_a_unit <= 15 if layout == "bracket" else units >= 2 and lines_a_unit <= 1.5
    preamble = next(at for at, line in enumerate(body) if line.kind == layout)
    if has_header or sections or (preamble <= _LONGEST_PREAMBLE and (closed or plausible)):
        return layout
    raise no_list()


def _check_one_list(body: list[Line], layout: Kind, file: str) -> None:
    begun = closed = False
    for line in body:
        if closed and line.kind == layout:
            cause = Phrase("A second list starts here. Read one at a time.")
            raise FileFault(file, cause, line.number)
        begun = begun or line.kind == layout
        closed = closed or (begun and line.kind == "closing")


def _read_units(body: list[Line], layout: Kind, file: str) -> list[Listing]:
    listings: list[Listing] = []
    category: Category | None = None
    last = max(line.number for line in body if line.kind == layout)
    # The units reach down to the closing line, where there is one.
    last = next((ln.number for ln in body if ln.kind == "closing" and ln.number > last), last)
    above = body[0]
    for line in body:
        if line.kind == "closing" and listings:
            break
        if line.kind == "heading":
            # An allied contingent has sections of its own.
            category = "allies" if category == "allies" else category_of(line.text)
        elif line.kind == layout:
            listings.append(_listing(line, category))
        elif listings and line.kind != "rule":
            if layout == "leading" and line.number < last and not _is_wrapped(above):
                # This layout has no total that would give a lost unit away.
                raise FileFault(file, Phrase("This unit has no points."), line.number)
            _add_details(listings[-1], line.text)
        above = line
    return listings


def _is_wrapped(line: Line) -> bool:
    return line.text.endswith(",") or len(line.text) >= _WRAPPED


def _listing(line: Line, category: Category | None) -> Listing:
    name, options = line.text, line.rest
    if line.kind != "bracket":
        name, _, options = name.partition(",")
    models = 1
    if (count := _MODELS.match(name)) and 0 < int(count[1]) <= MOST_MODELS:
        models, name = int(count[1]), name[count.end() :]
    mixed = category in (None, "mercenaries", "allies")
    return Listing(
        name=name,
        points=line.points or 0,
        models=models,
        category=category,
        character=None if mixed else category == "characters",
        options=[options],
        line=line.number,
    )


def _add_details(listing: Listing, text: str) -> None:
    if not listing.options[1:] and (within := _MODELS_WITHIN.match(text)):
        listing.models = max(listing.models, int(within[1]))
    (listing.rules if _RULES.match(text) else listing.options).append(text)
