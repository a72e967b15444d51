"""From a unit's lines in a text list to its listing."""

import re

from battle_assistant.armies.listing import Listing
from battle_assistant.armies.text_groups import GROUP, models_within
from battle_assistant.armies.text_outline import LABELLED, UnitLines
from battle_assistant.armies.troop_types import known_unit

_RULES = re.compile(
    r"(?:special rules|sonderregeln|spezialregeln|regole speciali|reglas especiales"
    r"|règles spéciales|zasady specjalne|特殊规则)\W",
    re.IGNORECASE,
)
_LARGEST_RETINUE = 4


def listing_of(entry: UnitLines) -> Listing:
    named, category = entry.named, entry.category
    texts = [" ".join(filter(None, (named.options, entry.price.rest)))]
    for line, goes_on in entry.details:
        if goes_on and not LABELLED.match(line.text):
            texts[-1] += f" {line.text}"
        else:
            texts.append(line.text)
    models = _models(entry)
    # Players set a heading above their characters, and none above the rest.
    if category == "characters" and (_role(entry) == "unit" or models > _LARGEST_RETINUE):
        category = None
    mixed = category in (None, "mercenaries", "allies")
    return Listing(
        name=named.name,
        nickname=named.nickname,
        points=entry.points,
        models=models,
        copies=entry.repeat.units if entry.repeat else 1,
        may_count_crew=models != named.models,
        category=category,
        character=None if mixed else category == "characters",
        options=[_uncounted(text) for text in texts if not _RULES.match(text)],
        rules=list(filter(_RULES.match, texts)),
        line=entry.line.number,
    )


def _role(entry: UnitLines) -> str | None:
    known = known_unit(entry.named.name[:100])
    return known.role if known else None


def _uncounted(text: str) -> str:
    return group[2] if (group := GROUP.match(text)) else text


def _models(entry: UnitLines) -> int:
    named, role = entry.named, _role(entry)
    counts_units = (
        entry.repeat and entry.repeat.units > 1 and not (named.times or entry.price.times)
    )
    if named.models and not counts_units:
        return named.models
    if role == "character" or (entry.category == "characters" and role != "unit"):
        return 1
    return models_within(named.name, entry.price.rest, [line for line, _ in entry.details]) or 1
