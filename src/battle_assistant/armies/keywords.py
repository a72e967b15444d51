"""The words in `data/armies/keywords.yaml`, and the ways to look for them."""

import re
from functools import cache, lru_cache

from battle_assistant.battle.army import Category, MachineKind
from battle_assistant.battle.model import Model
from battle_assistant.files.documents import read_shipped
from battle_assistant.files.folders import shipped
from battle_assistant.spelling import comparable

Words = tuple[str, ...]

_UNITS = re.compile("^(?:unidades|unites|unita|jednostki)|(?:units|einheiten|单位)$")
_WORD = re.compile(r"[^\W_]+")


class Keywords(Model):
    factions: dict[str, Words]
    lores: dict[str, Words]
    extra_lores: dict[str, Words]
    categories: dict[Category, Words]
    other_games: dict[str, Words]
    general: Words
    on_foot: Words
    adds_wizard_level: Words
    makes_wizard: Words
    war_machines: dict[MachineKind, Words]
    gun_carriers: Words
    vehicles: Words
    monsters: Words
    riders: Words
    steeds: Words
    riding_arms: Words
    swift: Words
    stomping: Words
    large: Words
    beasts: Words


@cache
def keywords() -> Keywords:
    document = read_shipped(shipped("data") / "armies" / "keywords.yaml")
    with document.blamed():
        return Keywords.read(document.data)


def is_among(names: Words, *texts: str) -> bool:
    """Whether one of the texts is, as a whole, one of the names."""
    return not _folded(names).isdisjoint(map(comparable, texts))


def mentions(words: Words, *texts: str) -> bool:
    """Whether a word ends in a keyword: that finds `Großkanone` and passes over `Mortarch`."""
    return _pattern(words, r"\b").search(_spaced(texts)) is not None


def ends_in(words: Words, *texts: str) -> bool:
    """Whether a text ends in a keyword: a `Forest Dragon` is a dragon, a `Dragon Helm` is none."""
    return _pattern(words, "(?:,|$)").search(_spaced(texts)) is not None


def faction_of(army: str) -> str | None:
    for faction, words in keywords().factions.items():
        if any(word in comparable(army) for word in _folded(words)):
            return faction
    return None


def other_game_in(text: str) -> str | None:
    games, words = keywords().other_games.items(), f" {_spaced((text,))} "
    return next(
        (game for game, signs in games if any(f" {_spaced((s,))} " in words for s in signs)), None
    )


def category_of(heading: str) -> Category | None:
    bare = _UNITS.sub("", comparable(heading))
    categories = keywords().categories.items()
    return next((category for category, names in categories if bare in _folded(names)), None)


def lore_id(name: str) -> str | None:
    return _lore_ids().get(comparable(name))


@cache
def _lore_ids() -> dict[str, str]:
    lores = keywords().lores | keywords().extra_lores
    return {comparable(name): lore for lore, names in lores.items() for name in names}


@cache
def _folded(names: Words) -> frozenset[str]:
    return frozenset(map(comparable, names))


@cache
def _pattern(words: Words, end: str) -> re.Pattern[str]:
    choices = "|".join(_spaced((word,)).replace(" ", " ?") for word in words)
    return re.compile(rf"(?:{choices})(?:e?[sn]|er?)?{end}")


@lru_cache(maxsize=64)
def _spaced(texts: Words) -> str:
    return ", ".join(" ".join(map(comparable, _WORD.findall(text))) for text in texts)
