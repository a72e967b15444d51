"""An army list as a battle's set-up carries it, whichever builder it came from."""

import json
from collections import Counter
from functools import cached_property, lru_cache
from typing import Annotated, Any, Literal, TypeAlias, get_args

from pydantic import BeforeValidator, Field

from battle_assistant.battle.model import Count, Id, Model, Name, Positive, YesNo, spelt
from battle_assistant.spelling import comparable, read_whole
from battle_assistant.wording import Refusal

# The field of a force that holds its list.
LIST_KEY = "army"
MOST_UNITS = 200
MOST_MODELS = 1000
MOST_EXTRA_LORES = 8
HIGHEST_WIZARD_LEVEL = 4

Category: TypeAlias = Literal["characters", "core", "special", "rare", "mercenaries", "allies"]
MachineKind: TypeAlias = Literal["cannon", "stone-thrower", "bolt-thrower", "other"]
# The fields of a unit that a reader may have to guess.
Guess: TypeAlias = Literal["character", "wizard_level", "war_machine", "cavalry", "monster"]

_whole = BeforeValidator(read_whole)
# A label with its number must still fit a field of the set-up.
_LONGEST_LABEL = 60


class Unit(Model):
    name: Name
    # What the player calls this unit, where the list keeps that apart from its name.
    nickname: Name | None = None
    points: Count
    models: Annotated[int, Field(ge=1, le=MOST_MODELS), _whole] = 1
    category: Annotated[Category, spelt(*get_args(Category))] | None = None
    general: YesNo = False
    character: YesNo = False
    wizard_level: Annotated[int, Field(ge=0, le=HIGHEST_WIZARD_LEVEL), _whole] = 0
    # A known lore is an id such as `high-magic`; any other is the list's own text.
    lore: Name | None = None
    # Lores that a special rule opens beside the chosen one, such as `lady`.
    extra_lores: Annotated[tuple[Name, ...], Field(max_length=MOST_EXTRA_LORES)] = ()
    war_machine: Annotated[MachineKind, spelt(*get_args(MachineKind))] | None = None
    cavalry: YesNo = False
    # A single monster, ridden or not.
    monster: YesNo = False
    # The fields that the player has yet to confirm.
    guessed: Annotated[tuple[Guess, ...], Field(max_length=len(get_args(Guess)))] = ()


class ArmyList(Model):
    name: Name | None = None
    # The army in the list's own words, kept even when it is no known faction.
    army: Name | None = None
    faction: Id | None = None
    points_limit: Positive | None = None
    # The total that the list itself prints, kept only where its units add up to another.
    stated_points: Count | None = None
    units: Annotated[tuple[Unit, ...], Field(min_length=1, max_length=MOST_UNITS)]

    @property
    def points(self) -> int:
        return sum(unit.points for unit in self.units)

    @cached_property
    def labels(self) -> tuple[str, ...]:
        """What to call each unit. Those of one name are numbered, so that no two are alike."""
        names = [(unit.nickname or unit.name)[:_LONGEST_LABEL].rstrip() for unit in self.units]
        counts = Counter(map(comparable, names))
        taken, labels = set(counts), []
        for name in names:
            label, number = name, 0
            while counts[comparable(name)] > 1 and comparable(label) in taken:
                number += 1
                label = f"{name} {number}"
            taken.add(comparable(label))
            labels.append(label)
        return tuple(labels)

    @property
    def named(self) -> list[tuple[str, Unit]]:
        return list(zip(self.labels, self.units, strict=True))

    def machines(self, kind: str) -> list[str]:
        """Their labels. Each unit is one machine, as its models may be the crew."""
        return [label for label, unit in self.named if unit.war_machine == kind]

    def stored(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)


def stored_list(raw: object) -> ArmyList | None:
    """The list that a draft or a remembered player holds. A damaged one counts as none."""
    return _from_json(json.dumps(raw, default=str)) if isinstance(raw, dict) else None


# The set-up screen asks again after every tap.
@lru_cache(maxsize=8)
def _from_json(text: str) -> ArmyList | None:
    try:
        return ArmyList.read(json.loads(text))
    except Refusal:
        return None
