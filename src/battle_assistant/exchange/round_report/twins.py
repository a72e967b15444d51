"""Results that name their territory differently, and are probably one battle all the same."""

import json
import re
from collections import defaultdict
from collections.abc import Hashable, Sequence
from difflib import SequenceMatcher

from battle_assistant.battle.events import WITH_FACES
from battle_assistant.exchange.verification.comparing import part_of
from battle_assistant.exchange.verification.verifying import Checked
from battle_assistant.spelling import name_key

_ALIKE = 0.75
# Keeps the search linear when a script has given thousands of battles the same dice.
_MOST_COMPARED = 20


def outcome_of(checked: Checked) -> list[object]:
    """All that the report takes from a battle."""
    summary = checked.essentials.summary
    return [summary.get(key) for key in ("winner", "territory", "claim", "resource_points")]


def _dice(checked: Checked) -> str:
    answers = checked.essentials.answers.items()
    rolls = {key: faces for key, (source, faces) in answers if source in WITH_FACES}
    return json.dumps(rolls, sort_keys=True) if rolls else ""


def _ground(checked: Checked) -> object:
    return part_of(checked.essentials.setup, "territory").get("type")


def _are_alike(one: Checked, other: Checked) -> bool:
    names = [name_key(checked.battle_id.territory) for checked in (one, other)]
    shorter, longer = sorted(names, key=len)
    return shorter in longer or SequenceMatcher(None, shorter, longer).ratio() >= _ALIKE


def twins(battles: Sequence[Checked]) -> list[list[int]]:
    """Groups the positions of battles that one attacker fought against one defender in a round."""
    groups: dict[int, list[int]] = {}
    by_dice: dict[Hashable, list[int]] = defaultdict(list)
    for at, battle in enumerate(battles):
        if name := battle.battle_id.territory:
            # "Hex 12" and "Hex 13" are two places.
            same = by_dice[_dice(battle) or at, *re.findall(r"-?\d+", name_key(name))]
            alike = (one for one in same[-_MOST_COMPARED:] if _are_alike(battles[one], battle))
            first = next(alike, at)
            groups.setdefault(first, []).append(at)
            same += [at] if first == at else []
    named = list(groups)
    for at, battle in enumerate(battles):
        if not battle.battle_id.territory:
            groups.setdefault(_likeliest(battle, battles, named, at), []).append(at)
    return list(groups.values())


def _likeliest(unnamed: Checked, battles: Sequence[Checked], named: list[int], own: int) -> int:
    """The battle with its dice, or else one on its kind of territory, best with its outcome."""
    dice = _dice(unnamed)
    same_dice = [at for at in named if dice and _dice(battles[at]) == dice]
    possible = same_dice or [at for at in named if _ground(battles[at]) == _ground(unnamed)]
    agreeing = [at for at in possible if outcome_of(battles[at]) == outcome_of(unnamed)]
    return (agreeing or possible or [own])[0]
