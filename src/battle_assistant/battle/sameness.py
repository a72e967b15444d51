"""Whether an earlier answer still answers a question: it must read the same to the players."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, Self, TypeAlias

from battle_assistant.battle.events import Move
from battle_assistant.battle.model import Text
from battle_assistant.battle.questions import Choice, Form, Question
from battle_assistant.battle.rolls import Roll, RollOff
from battle_assistant.battle.system import Setup
from battle_assistant.wording import Joined, Phrase, Plural, Refusal

# A player's earlier name, and the name that they have now.
Renamed: TypeAlias = Mapping[str, str]


@dataclass(frozen=True)
class Given:
    """An answer, a table ruling or a tracker's value, with the question that it was given to."""

    question: Question[Any]
    move: Move
    renamed: Renamed = field(default_factory=dict)

    def after_renaming(self, renamed: Renamed) -> Self:
        earlier = {old: renamed.get(new, new) for old, new in self.renamed.items()}
        return replace(self, renamed={**renamed, **earlier})

    def move_for(self, question: Question[Any]) -> Move | None:
        """The same move for today's question, or None if that asks something else."""
        then = _as_asked(self.question, self.move.value, self.renamed)
        for value in self._candidates(question):
            with suppress(Refusal):
                # A form that has gained a field would be filled in unseen.
                if question.read(value) == value and _as_asked(question, value, {}) == then:
                    return self.move.model_copy(update={"key": question.key, "value": value})
        return None

    def _candidates(self, question: Question[Any]) -> Iterator[Any]:
        """When the players have changed sides, the same thing is said with another value."""
        yield (value := self.move.value)
        if isinstance(question, RollOff) and isinstance(self.question, RollOff):
            yield [value[at ^ 1] for at in range(len(value))]
        elif isinstance(question, Choice):
            yield from (option.id for option in question.options)


def _as_asked(question: Question[Any], value: Any, renamed: Renamed) -> object:
    asked = _outline([question.label, question.by, question.about], renamed)
    if isinstance(question, Roll):
        dice = [
            (_outline(question.owner_of(at), renamed), die, face)
            for at, (die, face) in enumerate(question.thrown(value))
        ]
        if isinstance(question, RollOff):
            return asked, [set(dice[at : at + 2]) for at in range(0, len(dice), 2)]
        return asked, dice
    if isinstance(question, Form):
        return asked, [_as_asked(one, value.get(one.key), renamed) for one in question.fields]
    return asked, None if value is None else _outline(question.describe(value), renamed)


def _outline(said: object, renamed: Renamed) -> object:
    """Wordings as plain values that can be compared."""
    match said:
        case str():
            return renamed.get(said, said)
        case Phrase():
            return _outline([said.template, said.values], renamed)
        case Plural():
            return _outline([said.one, said.count, said.values], renamed)
        case Joined():
            return _outline(said.parts, renamed)
        case Text():
            return said.in_language("en")
        case Mapping():
            return tuple((key, _outline(part, renamed)) for key, part in said.items())
        case list() | tuple():
            return tuple(_outline(part, renamed) for part in said)
    return said


def renamed_between(earlier: Setup, later: Setup) -> Renamed:
    """A new name for a force of the same faction is the same player. A swap is no renaming."""
    before, after = earlier.players(), later.players()
    return {
        name: after[place]
        for place, name in before.items()
        if place in after
        and name not in after.values()
        and after[place] not in before.values()
        and _faction(earlier, place) == _faction(later, place)
    }


def _faction(setup: Setup, place: str) -> object:
    force: object = setup
    for key in place.split("."):
        force = getattr(force, key)
    return getattr(force, "faction", None)
