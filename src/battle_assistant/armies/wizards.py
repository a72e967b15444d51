"""Wizard levels and lores, from the names of a unit's options and rules."""

import re

from battle_assistant.armies.keywords import Words, is_among, keywords, lore_id
from battle_assistant.armies.listing import clean_name
from battle_assistant.battle.army import HIGHEST_WIZARD_LEVEL, MOST_EXTRA_LORES

_WIZARD = (
    r"(?:wizard|zauberer(?:in)?|magier(?:in)?|mag[oa]|stregone"
    r"|hechicer[oa]|sorci(?:er|ère)|czarodziej)"
)
_RANK = r"(?:level|lvl\.?|stufe|livello|nivel|niveau|poziomu?)"
_LEVEL = re.compile(
    rf"{_RANK}[ -]?([1-4])[ -]{_WIZARD}|{_WIZARD} (?:der |d[ei] )?{_RANK} ?([1-4])\b"
    rf"|{_WIZARD} (?:di )?([1-4])[°º]? {_RANK}|^{_RANK} ?([1-4])$|([1-4])级法师",
    re.IGNORECASE,
)
_SOUNDS_LIKE_A_LORE = re.compile(
    r"^(?:lore of|lehre|sapere d\w+|magia) |(?: magic|magie)$", re.IGNORECASE
)


def level_named(option: str) -> int:
    match = _LEVEL.search(option)
    return int(match[match.lastindex or 1]) if match else 0


def with_items(level: int, *options: str) -> int:
    if level and is_among(keywords().adds_wizard_level, *options):
        return min(level + 1, HIGHEST_WIZARD_LEVEL)
    return level or int(is_among(keywords().makes_wizard, *options))


def lore_named(name: str) -> str | None:
    """The id of a known lore, and any other as it is written."""
    text = clean_name(name)
    return None if text.lower() in ("", "none") else lore_id(text) or text


def lores_among(names: Words) -> list[str]:
    lores = (lore_id(name) or (_SOUNDS_LIKE_A_LORE.search(name) and name) for name in names)
    return [lore for lore in lores if lore]


def chosen_lore(options: Words) -> str | None:
    """A known lore before an unknown one, which may be an item that only sounds like one."""
    lores = [lore for lore in lores_among(options) if lore not in keywords().extra_lores]
    known = [lore for lore in lores if lore in keywords().lores]
    return next(reversed(known or lores), None)


def extra_lores(chosen: str | None, options: Words, rules: Words) -> tuple[str, ...]:
    bought = [lore for lore in lores_among(options) if lore in keywords().extra_lores]
    lores = dict.fromkeys((*bought, *lores_among(rules)))
    return tuple(lore for lore in lores if lore != chosen)[:MOST_EXTRA_LORES]
