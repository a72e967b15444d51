"""Questions that dice answer."""

import re
from collections.abc import Sequence
from dataclasses import KW_ONLY
from typing import TypeAlias

from battle_assistant.battle.model import Side
from battle_assistant.battle.panels import OddsTable, TableLine, Thrown
from battle_assistant.battle.questions import Question
from battle_assistant.battle.tables import Row, Table
from battle_assistant.dice import Die
from battle_assistant.frozen import frozen
from battle_assistant.spelling import quoted, read_whole
from battle_assistant.wording import Joined, Phrase, Plural, Refusal, Wording

# The faces of a roll that is under way. A die that has none yet is None, or left off the end.
Begun: TypeAlias = Sequence[int | None]


class Counted(list[int]):
    """Faces that nobody has seen: they stand for how many real dice count, and how many do not."""


@frozen
class Roll(Question[list[int]]):
    """A question that dice answer.

    `owners` names, die by die, whom or what a die is for, when their order matters.
    `needs` is the lowest face that counts, where each die counts by itself. With `die_ids`, each
    die keeps its face when a correction adds other dice to the roll or takes some away.
    """

    dice: Sequence[Die]
    _: KW_ONLY
    owners: Sequence[Wording] = ()
    table: Table[Row] | None = None
    needs: int | None = None
    die_ids: Sequence[str] = ()

    def next_die(self, faces: Sequence[int]) -> Die | None:
        """The die to throw after these faces, or None when the roll is complete."""
        return self.dice[len(faces)] if len(faces) < len(self.dice) else None

    def die_at(self, position: int) -> Die:
        return self.dice[position % len(self.dice)]

    def as_far_as_needed(self, faces: Begun) -> list[int]:
        """The faces up to the first gap, or to the die that completes the roll."""
        taken: list[int] = []
        for face in faces:
            if face is None or self.next_die(taken) is None:
                break
            taken.append(face)
        return taken

    def first_gap(self, faces: Begun) -> int | None:
        """The position of the first die that still needs a face."""
        taken = self.as_far_as_needed(faces)
        return len(taken) if self.next_die(taken) else None

    def seen(self, faces: Begun) -> Begun:
        """The faces, with None for any that may only stand for a counted die."""
        if not isinstance(faces, Counted):
            return faces
        lowest, *_, highest = self.dice[0].faces
        unsure = [lowest] if self.needs == highest else [lowest, highest]
        return [None if face in unsure else face for face in faces]

    def owner_of(self, position: int) -> Wording | None:
        return self.owners[position % len(self.owners)] if self.owners else None

    def thrown(self, faces: Sequence[int]) -> Thrown:
        return [(self.die_at(at), face) for at, face in enumerate(faces)]

    @property
    def counting_faces(self) -> str:
        return str(self.needs) if self.needs == self.dice[0].faces[-1] else f"{self.needs}+"

    def standing_for(self, hits: int, dice: int) -> list[int]:
        lowest, *_, highest = self.dice[0].faces
        return [highest] * hits + [lowest] * (dice - hits)

    def describe_count(self, faces: Sequence[int]) -> Wording:
        hits = sum(face >= (self.needs or 0) for face in faces)
        if self.counting_faces == "6":
            return Plural(
                "{count} six on {dice}D6", "{count} sixes on {dice}D6", hits, dice=len(faces)
            )
        return Phrase(
            "{hits} of {dice} with {faces}", hits=hits, dice=len(faces), faces=self.counting_faces
        )

    def read(self, raw: object) -> list[int]:
        if isinstance(raw, str):
            raw = re.findall(r"[^\s,;+]+", raw)
        faces = [read_whole(face) for face in (raw if isinstance(raw, list | tuple) else [raw])]
        self._check_count(faces)
        for die, face in self.thrown(faces):
            if face not in die.faces:
                reason = Phrase(
                    "This die has no face {face}. It shows {faces}.",
                    face=quoted(face),
                    faces=Joined(die.faces),
                )
                raise Refusal(reason)
        return faces

    def _check_count(self, faces: Sequence[int]) -> None:
        if len(faces) != len(self.dice):
            raise Refusal(
                Plural(
                    "This roll takes {count} face, not {given}.",
                    "This roll takes {count} faces, not {given}.",
                    len(self.dice),
                    given=len(faces),
                )
            )

    def describe(self, value: list[int]) -> Wording:
        return " ".join(die.symbol(face) for die, face in self.thrown(value))


@frozen
class RollOff(Roll):
    """The attacker's die, then the defender's, again and again while they tie."""

    bonus: tuple[int, int] = (0, 0)

    def _lead(self, pair: Sequence[int]) -> int:
        return pair[0] + self.bonus[0] - pair[1] - self.bonus[1]

    def winner(self, faces: Sequence[int]) -> Side:
        return "attacker" if self._lead(faces[-2:]) > 0 else "defender"

    def next_die(self, faces: Sequence[int]) -> Die | None:
        decided = faces and len(faces) % 2 == 0 and self._lead(faces[-2:])
        return None if decided else self.dice[len(faces) % 2]

    def _check_count(self, faces: Sequence[int]) -> None:
        if not faces or len(faces) % 2:
            raise Refusal(
                Phrase("A roll-off takes pairs of faces: the attacker's, then the defender's.")
            )
        if any(self.next_die(faces[:end]) is None for end in range(2, len(faces), 2)):
            raise Refusal(Phrase("An earlier pair has already decided this roll-off."))
        if self.next_die(faces):
            raise Refusal(Phrase("The last pair is a tie. Roll again and add that pair."))


def odds_table(table: Table[Row], rolled: str | None = None, *, titled: bool = True) -> OddsTable:
    lines = [
        TableLine(row.roll.replace("-", "–"), row.name, table.chance_of(key), key == rolled)
        for key, row in table.in_order()
    ]
    return OddsTable(table.name if titled else None, lines)
