"""Real dice on their way into the app: face by face, or only those that count."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from battle_assistant.battle.panels import Line, OddsTable, Throw
from battle_assistant.battle.rolls import Begun, Counted, Roll, RollOff
from battle_assistant.dice import Die
from battle_assistant.presenters.parts import Button, DicePad, Intent
from battle_assistant.text.language import _, say
from battle_assistant.text.pictures.dice import face_name
from battle_assistant.wording import Joined, Wording


def die_button(name: str, roll: Roll, faces: Begun, at: int, intent: Intent) -> Button:
    """One die of a throw. A counted one whose face nobody has entered shows a dash."""
    face = roll.seen(faces)[at]
    is_unseen = face is None and faces[at] is not None
    shown = ("–" if is_unseen else "?") if face is None else face_name(roll.die_at(at), face)
    whose = roll.owner_of(at) or _("Die {number}", number=at + 1)
    return Button(name, say(Joined([whose, shown], ": ")), intent, icon="less" if is_unseen else "")


class DiceEntry:
    """One roll's faces as they are tapped in.

    A face goes to the die that was picked, or else to the first that has none.
    `finish` has the app roll the dice without a face. A `draft` that is a whole roll is being
    corrected: a face for a picked die ends that at once, and other faces are typed over it.
    """

    def __init__(
        self,
        roll: Roll,
        submit: Callable[[list[int]], object],
        draft: Any,
        keep: Callable[[object], None],
        finish: Callable[[Begun], object] | None = None,
    ) -> None:
        self.roll, self._submit, self._keep, self._finish = roll, submit, keep, finish
        given = Counted(draft["counted"]) if isinstance(draft, dict) else draft or []
        is_whole = roll.first_gap(given) is None
        self.old: list[int] = given if is_whole else []
        self._begun: Begun = [] if is_whole else given
        self._picked: int | None = None

    @property
    def faces(self) -> list[int]:
        """The faces that have been entered, up to the first die without one."""
        return self.roll.as_far_as_needed(self._begun)

    @property
    def in_hand(self) -> int:
        """The position of the die that the next face is for."""
        return len(self.faces) if self._picked is None else self._picked

    @property
    def takes_sixes(self) -> bool:
        """Whether a tap on an empty die is all that it needs, as only a six counts."""
        return bool(self.roll.owners) and self.roll.counting_faces == "6" and not self.old

    def pad(self, others: Sequence[Button]) -> DicePad:
        """The keypad. Its buttons stay from the first die to the last, so that nothing moves."""
        die = self.roll.die_at(self.in_hand)
        faces = [self._face_button(die, face) for face in die.faces]
        return DicePad("pad", die, faces, self._half_way(others))

    def _half_way(self, others: Sequence[Button]) -> Sequence[Button]:
        rolling = next((one for one in others if one.rolls), None)
        if not (self._begun and self._finish and rolling):
            return others
        rest = replace(rolling, label=_("Roll the rest"), intent=partial(self._finish, self._begun))
        return [
            rest if one is rolling else replace(one, enabled=one.enabled and not one.rolls)
            for one in others
        ]

    def throw(self, title: Wording | None, lines: list[Line], table: OddsTable | None) -> Throw:
        roll = self.roll
        if isinstance(roll, RollOff) and len(self.faces) >= len(roll.dice):
            lines = [Line(_("A tie. Both roll again."), tone="warning"), *lines]
        slots = [(roll.die_at(at), face) for at, face in enumerate(roll.seen(self._lying()))]
        return Throw(title, slots, lines, table, roll.owners, roll.needs, roll.key)

    def dice(self) -> list[Button]:
        """A button for each die of the throw."""
        lying, buttons = self._lying(), []
        for at, face in enumerate(self.roll.seen(lying)):
            intent = partial(self._six if face is None and self.takes_sixes else self.pick, at)
            die = die_button(f"die-{at + 1}", self.roll, lying, at, intent)
            buttons.append(replace(die, chosen=at == self.in_hand))
        return buttons

    def rest_misses(self) -> list[Button]:
        """The short way through a pool: no die counts but those that have been entered."""
        roll, lying = self.roll, self._lying()
        if roll.needs is None or not roll.owners or len(roll.dice) < 2 or self.old:
            return []
        faces = roll.counting_faces
        if any(face and face >= roll.needs for face in lying):
            label = _("No more sixes") if faces == "6" else _("No more {faces}", faces=faces)
        else:
            label = _("No sixes") if faces == "6" else _("No {faces}", faces=faces)
        whole = Counted(roll.dice[0].faces[0] if face is None else face for face in lying)
        return [Button("count-none", label, partial(self._submit, whole), key="0", about=roll.key)]

    def pick(self, at: int) -> None:
        self._picked = at

    def _lying(self) -> list[Any]:
        """Each die on the table, with its new face, its old one or None."""
        lying: list[Any] = [*self._begun, *self.old[len(self._begun) :]]
        # After a tie, a roll-off needs more dice than it began with.
        while len(lying) <= len(self.faces) or len(lying) % len(self.roll.dice):
            lying.append(None)
        is_counted = isinstance(self._begun or self.old, Counted)
        return Counted(lying) if is_counted else lying

    def _face_button(self, die: Die, face: int) -> Button:
        # A ten is on the key 0, and a misfire on X.
        key = "x" if face == 0 else str(face % 10)
        name, entered = f"face-{face}", partial(self._enter, face)
        return Button(name, die.symbol(face), entered, key=key, repeats=True, about=self.roll.key)

    def _six(self, at: int) -> object:
        self.pick(at)
        return self._enter(self.roll.die_at(at).faces[-1])

    def _enter(self, face: int) -> object:
        at = self.in_hand
        if self._picked is None and self.old:
            faces = [*self._begun, face]
            self.old = [] if isinstance(self.old, Counted) else self.old
        else:
            faces = self._lying()
            faces[at] = face
        self._picked, is_counted = None, isinstance(faces, Counted)
        if self.roll.first_gap(faces) is None:
            whole = self.roll.as_far_as_needed(faces)
            return self._submit(Counted(whole) if is_counted else whole)
        self._keep({"counted": faces} if is_counted else faces)
        self._begun = faces
        return None
