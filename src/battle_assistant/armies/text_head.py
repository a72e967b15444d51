"""What stands above a text list's units: its name, its army and its total."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from battle_assistant.armies.keywords import faction_of
from battle_assistant.armies.text_lines import Line
from battle_assistant.armies.text_names import naming
from battle_assistant.armies.text_outline import named_in, outline
from battle_assistant.armies.text_prices import Price, bracketed
from battle_assistant.armies.troop_types import is_unit_name

_GAME = re.compile(r"warhammer|the old world", re.IGNORECASE)
_DASH = re.compile(r" [-–—|] ")
_MOST_TITLES = 3
# Lines between a greeting and the builder's own title.
_NEAR = 3
# No unit comes so near to the points of all the others together.
_TITLE_SHARE = 0.8
_FEWEST_OTHERS = 3
_DEAREST_UNIT = 750


@dataclass
class Head:
    """`end` is the position of the first line below it. A builder's title `is_exact`."""

    end: int = 0
    name: str = ""
    army: str = ""
    titles: list[tuple[Line, Price]] = field(default_factory=list)
    is_exact: bool = False
    # Titles that could as well be a unit.
    doubtful: list[Line] = field(default_factory=list)


def is_game_line(line: Line) -> bool:
    """Old World Builder's second line names the game, the army and the rules it was built by."""
    return line.kind == "text" and bool(_GAME.match(line.text)) and "," in line.text


def is_army_title(line: Line) -> bool:
    """New Recruit and Battle Builder put army, name and total on one line."""
    price = line.prices.get("bracket")
    if not price or price.rest or line.bullet or ":" in price.text:
        return False
    parts = _DASH.split(price.text[:300])
    is_unit = any(is_unit_name(naming(part).name) and faction_of(part) for part in parts)
    return len(parts) > 1 and any(map(faction_of, parts)) and not is_unit


def read_head(lines: Sequence[Line]) -> Head:
    head = Head()
    for at, line in enumerate(lines):
        if at < head.end or line.kind in ("total", "closing"):
            continue
        below = lines[at + 1 : at + 3]
        if below and not line.category and _names_the_game(line, below):
            return _with_game(head, lines, at)
        if below and is_game_line(below[0]):
            return _with_game(head, lines, at)
        if line.category or len(head.titles) == _MOST_TITLES:
            break
        if line.prices:
            if not _is_title(lines, at):
                break
            _take_title(head, line)
            head.end = at + 1
            head.doubtful += [line] if _could_be_a_unit(line, below[0]) else []
    return head


def _could_be_a_unit(line: Line, below: Line) -> bool:
    is_set_off = line.kind == "heading" or below.follows_gap or is_army_title(line)
    prices = (line.prices[style] for style in line.prices.keys() & below.prices.keys())
    return not is_set_off and any(price.points <= _DEAREST_UNIT for price in prices)


def _names_the_game(title: Line, below: Sequence[Line]) -> bool:
    """A game of any name, which only the army beside it gives away."""
    line, is_apart = below[0], len(below) > 1 and below[1].follows_gap
    if line.prices or line.bullet or line.follows_gap or not is_apart or line.text[:1] == "(":
        return False
    price = title.prices.get("bracket")
    if not price or price.rest or ":" in price.text or is_unit_name(naming(price.text).name):
        return False
    return "leading" not in title.prices and any(map(faction_of, line.text[:200].split(",")[1:]))


def _with_game(head: Head, lines: Sequence[Line], at: int) -> Head:
    title, game = lines[at : at + 2]
    # The last one, as a list may be called `Siege [2000 pts]`.
    price = next(reversed(bracketed(title.text)), None)
    head.titles = [(title, price)] if price else []
    head.name, head.end, head.is_exact = price.text if price else title.text, at + 2, True
    text, after = game.text, lines[at + 2 : at + 5]
    # Mail may have broken the line, and a gap follows its end.
    gap = next((at for at, line in enumerate(after) if line.follows_gap), 0)
    if not any(line.prices or line.kind != "text" for line in after[:gap]):
        text, head.end = " ".join(line.text for line in (game, *after[:gap])), head.end + gap
    parts = text[:400].split(",")[1:]
    head.army = next(filter(faction_of, parts), parts[0]).strip()
    return head


def _is_title(lines: Sequence[Line], at: int) -> bool:
    line, below = lines[at], lines[at + 1 :]
    style, price = next(reversed(line.prices.items()))
    if not below or line.bullet:
        return False
    if line.kind == "heading":
        return below[0].kind == "heading" or is_army_title(line)
    if ("leading" not in line.prices and is_army_title(line)) or price.limit:
        return True
    named = named_in(price, style)
    if is_unit_name(named.name) or price.rest or len(line.prices) > 1:
        return False
    if below[0].category == "characters":
        return True
    if named.models or named.options:
        return False
    if any(is_army_title(other) or is_game_line(other) for other in below[:_NEAR]):
        return True
    if below[0].bullet and not below[0].prices:
        return False
    styles = {style for other in below for style in other.prices}
    rests = [outline(below, style) for style in sorted(styles)]
    rest = max(rests, key=lambda one: len(one.entries), default=None)
    if not rest or len(rest.entries) < 2:
        return False
    if any(other.total and rest.adds_up_to(other.total.points - price.points) for other in below):
        return False
    if any(one.adds_up_to(price.points) and len(one.entries) > 1 for one in rests):
        return True
    is_unlike = rest.style != style or len(rest.entries) >= _FEWEST_OTHERS
    is_unlike = is_unlike and not _could_be_a_unit(line, below[0])
    return is_unlike and price.points >= _TITLE_SHARE * rest.points


def _take_title(head: Head, line: Line) -> None:
    price = next(reversed(bracketed(line.text)), None) or next(reversed(line.prices.values()))
    head.titles.insert(0 if is_army_title(line) else len(head.titles), (line, price))
    if head.army or (head.name and line.kind == "heading"):
        return
    parts = _DASH.split(price.text[:300])
    # The army comes first in New Recruit, and between name and composition in Battle Builder.
    order = [*range(len(parts) - 2, 0, -1)] if price.is_round else []
    order += range(len(parts)) if len(parts) > 1 else ()
    at = next((at for at in order if faction_of(parts[at])), len(parts))
    head.army = "".join(parts[at : at + 1])
    head.name = " - ".join(parts[:at] or parts[1:])
    head.is_exact = bool(head.army)
