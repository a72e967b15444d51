"""How a rule system describes the pages of its set-up."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from battle_assistant.battle.army import ArmyList
from battle_assistant.battle.questions import Question
from battle_assistant.wording import Wording

Draft: TypeAlias = Mapping[str, Any]


@dataclass(frozen=True)
class ListUse:
    """What a force's army list does in the set-up. Both functions speak of dotted paths."""

    fills: Callable[[ArmyList], Mapping[str, Any]]
    # Warnings, given the values that the page's fields would have.
    check: Callable[[ArmyList, Mapping[str, Any]], Sequence[Wording]]
    hint: Wording | None = None


@dataclass(frozen=True)
class SetupPage:
    """One page of the set-up screen. Field keys are dotted paths into the set-up.

    `force` is the path of the force that the page describes: the screen then asks for its player
    first, and remembers the fields for them. `more` are the fields that few battles need. `ally`
    is the path of a force that the page offers to add. With `lists`, the force may have an army
    list, in its field `army`.
    """

    title: Wording
    fields: Sequence[Question[Any]]
    more: Sequence[Question[Any]] = ()
    force: str | None = None
    ally: str | None = None
    lists: ListUse | None = None
