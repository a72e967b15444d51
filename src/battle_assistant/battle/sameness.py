"""Whether an earlier answer still answers a question: it must read the same to the players."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import field, replace
from typing import Any, Self, TypeAlias

from battle_assistant.battle.events import Move
from battle_assistant.battle.model import SIDES, Text, opponent
from battle_assistant.battle.questions import Choice, Form, Question
from battle_assistant.battle.rolls import Begun, Roll, RollOff
from battle_assistant.battle.system import Setup
from battle_assistant.frozen import frozen
from battle_assistant.wording import Joined, Phrase, Plural, Refusal

# A player's earlier name, and the name that they have now.
Renamed: TypeAlias = Mapping[str, str]

_OTHER_SIDE: Mapping[str, str] = {side: opponent(side) for side in SIDES}


def mirrored(key: str) -> str:
    """The same key for the other side."""
    return re.sub("|".join(SIDES), lambda side: _OTHER_SIDE[side[0]], key)


@frozen
class Reseating:
    """What has become of the players between two set-ups."""

    renamed: Renamed
    changed_sides: bool

    @classmethod
    def between(cls, earlier: Setup, later: Setup) -> Self:
        moved = any(earlier.player(side) == later.player(opponent(side)) for side in SIDES)
        return cls(_renamed_between(earlier, later), moved)

    def key(self, earlier: str) -> str:
        """A key that names a side means that side's player."""
        return mirrored(earlier) if self.changed_sides else earlier


@frozen
class Given:
    """An answer, a table ruling or a tracker's value, with the question that it was given to.

    It is `insisted` on if the players entered it against a doubt.
    """

    question: Question[Any]
    move: Move
    renamed: Renamed = field(default_factory=dict)
    insisted: bool = False

    def after(self, reseating: Reseating) -> Self:
        renamed = reseating.renamed
        earlier = {old: renamed.get(new, new) for old, new in self.renamed.items()}
        move = self.move.model_copy(update={"key": reseating.key(self.move.key)})
        return replace(self, move=move, renamed={**renamed, **earlier})

    def is_newly_doubted(self, question: Question[Any], move: Move) -> bool:
        """Whether the same move, for today's question, is one that the players must confirm."""
        return not self.insisted and question.doubts(move.value)

    def move_for(self, question: Question[Any]) -> Move | None:
        """The same move for today's question, or None if that asks something else."""
        if isinstance(question, Roll) and question.die_ids:
            faces = self.faces_for(question)
            again = self.move.model_copy(update={"key": question.key, "value": faces})
            return None if None in faces else again
        then = _as_asked(self.question, self.move.value, self.renamed)
        for value in self._candidates(question):
            with suppress(Refusal):
                # A form that has gained a field would be filled in unseen.
                if question.read(value) == value and _as_asked(question, value, {}) == then:
                    return self.move.model_copy(update={"key": question.key, "value": value})
        return None

    def faces_for(self, roll: Roll) -> Begun:
        """The faces that this answer has for the dice of today's roll."""
        known = {}
        if isinstance(self.question, Roll):
            known = dict(zip(_dice_of(self.question, self.renamed), self.move.value, strict=False))
        return [known.get(die) for die in _dice_of(roll, {})]

    def _candidates(self, question: Question[Any]) -> Iterator[Any]:
        """When the players have changed sides, the same thing is said with another value."""
        yield (value := self.move.value)
        if isinstance(question, RollOff) and isinstance(self.question, RollOff):
            yield [value[at ^ 1] for at in range(len(value))]
        elif isinstance(question, Choice):
            yield from (option.id for option in question.options)
        elif isinstance(question, Form) and isinstance(self.question, Form):
            yield {
                mirrored(key): _OTHER_SIDE.get(one, one) if isinstance(one, str) else one
                for key, one in value.items()
            }


def _dice_of(roll: Roll, renamed: Renamed) -> list[object]:
    return [
        outline([roll.label, roll.about, roll.owner_of(at), die], renamed)
        for at, die in enumerate(roll.die_ids)
    ]


def _as_asked(question: Question[Any], value: Any, renamed: Renamed) -> object:
    asked = outline([question.label, question.by, question.about], renamed)
    if isinstance(question, Roll):
        dice = [
            (outline(question.owner_of(at), renamed), die, face)
            for at, (die, face) in enumerate(question.thrown(value))
        ]
        if isinstance(question, RollOff):
            return asked, [set(dice[at : at + 2]) for at in range(0, len(dice), 2)]
        return asked, dice
    if isinstance(question, Form):
        # Each side's fields stand in the order of the sides.
        return asked, Counter(_as_asked(f, value.get(f.key), renamed) for f in question.fields)
    return asked, None if value is None else outline(question.describe(value), renamed)


def outline(said: object, renamed: Renamed) -> object:
    """Wordings as plain values that can be compared."""
    match said:
        case str():
            return renamed.get(said, said)
        case Phrase():
            return outline([said.template, said.values], renamed)
        case Plural():
            return outline([said.one, said.count, said.values], renamed)
        case Joined():
            return outline(said.parts, renamed)
        case Text():
            return said.in_language("en")
        case Mapping():
            return tuple((key, outline(part, renamed)) for key, part in said.items())
        case list() | tuple():
            return tuple(outline(part, renamed) for part in said)
    return said


def _renamed_between(earlier: Setup, later: Setup) -> Renamed:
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
