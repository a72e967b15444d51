"""From a unit's lines in a text list to its listing."""

import re

from battle_assistant.armies.listing import Listing
from battle_assistant.armies.text_outline import GROUP, LABELLED, Entry
from battle_assistant.armies.troop_types import known_unit
from battle_assistant.battle.army import MOST_MODELS
from battle_assistant.spelling import comparable

_RULES = re.compile(
    r"(?:special rules|sonderregeln|spezialregeln|regole speciali|reglas especiales"
    r"|règles spéciales|zasady specjalne|特殊规则)\W",
    re.IGNORECASE,
)
_STEM = 5
_LARGEST_RETINUE = 4


def listing_of(entry: Entry) -> Listing:
    named, category = entry.named, entry.category
    texts = [" ".join(filter(None, (named.options, entry.price.rest)))]
    for line, goes_on in entry.details:
        if goes_on and not LABELLED.match(line.text):
            texts[-1] += f" {line.text}"
        else:
            texts.append(line.text)
    models = named.models or _models_within(entry)
    # Players set a heading above their characters, and none above the rest.
    if category == "characters" and (_role(entry) == "unit" or models > _LARGEST_RETINUE):
        category = None
    mixed = category in (None, "mercenaries", "allies")
    return Listing(
        name=named.name,
        nickname=named.nickname,
        points=entry.price.points,
        models=models,
        category=category,
        character=None if mixed else category == "characters",
        options=[_uncounted(text) for text in texts if not _RULES.match(text)],
        rules=list(filter(_RULES.match, texts)),
        line=entry.line.number,
    )


def _role(entry: Entry) -> str | None:
    known = known_unit(entry.named.name[:100])
    return known.role if known else None


def _uncounted(text: str) -> str:
    return group[2] if (group := GROUP.match(text)) else text


def _models_within(entry: Entry) -> int:
    """The sum of lines such as `• 7x Knight`. Items are counted in that way too."""
    role = _role(entry)
    if role == "character" or (entry.category == "characters" and role != "unit"):
        return 1
    stems = [comparable(word)[:_STEM] for word in entry.named.name.split()[:10] if len(word) > 3]

    def is_namesake(model: str) -> bool:
        return any(stem in comparable(model[:40].partition(",")[0]) for stem in stems)

    groups = [(line, match) for line, _ in entry.details if (match := GROUP.match(line.text))]
    if not groups:
        inline = GROUP.match(entry.price.rest.lstrip(": "))
        return max(1, min(int(inline[1]), MOST_MODELS)) if inline and is_namesake(inline[2]) else 1
    first, model = groups[0]
    if first.bullet != "•" and entry.price.rest != ":" and not is_namesake(model[2]):
        return 1
    alike = (
        int(match[1])
        for line, match in groups
        if line.bullet == first.bullet and line.indent <= first.indent + 1
    )
    return max(1, sum(alike))
