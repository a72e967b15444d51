"""The lines below a unit that count its models, such as `• 7x Knight`."""

import re
from collections.abc import Sequence

from battle_assistant.armies.text_lines import Line
from battle_assistant.battle.army import MOST_MODELS
from battle_assistant.spelling import comparable

GROUP = re.compile(r"([0-9]{1,4}) ?[x×] (.+)")
_STEM = 5


def is_namesake(unit: str, model: str) -> bool:
    stems = [comparable(word)[:_STEM] for word in unit.split()[:10] if len(word) > 3]
    return any(stem in comparable(model[:40].partition(",")[0]) for stem in stems)


def models_within(name: str, rest: str, details: Sequence[Line]) -> int | None:
    """The models of the unit `name`, whose line ends in `rest`. Items are counted that way too."""
    groups = [(line, match) for line in details if (match := GROUP.match(line.text))]
    if not groups:
        inline = GROUP.match(rest.lstrip(": "))
        return min(int(inline[1]), MOST_MODELS) if inline and is_namesake(name, inline[2]) else None
    first, model = groups[0]
    is_named = is_namesake(name, model[2])
    if first.bullet != "•" and rest != ":" and not is_named:
        return None
    return sum(
        int(match[1])
        for line, match in groups
        if line.bullet == first.bullet and line.indent <= first.indent + 1
        # A musician or a champion is one of the models that are counted already.
        if not is_named or int(match[1]) > 1 or is_namesake(name, match[2])
    )
