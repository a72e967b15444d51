"""Real dice on their way into the app: face by face, or only those that count."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from string import ascii_uppercase
from typing import Any

from battle_assistant.battle.panels import Line, OddsTable, Throw
from battle_assistant.battle.questions import Number
from battle_assistant.battle.rolls import Begun, Counted, Roll, RollOff
from battle_assistant.dice import Die
from battle_assistant.presenters.navigator import Navigator, Presenter, run_to_end
from battle_assistant.presenters.parts import Button, DicePad, Group, Page
from battle_assistant.presenters.pickers import NumberPad
from battle_assistant.text.language import _, say
from battle_assistant.text.pictures.dice import face_name
from battle_assistant.wording import Joined, Wording

_MOST_TO_TAP = 12


@dataclass(frozen=True)
class Keys:
    """Where a page has several pads, their ids differ by `prefix`, and one has the keyboard."""

    prefix: str = ""
    are_live: bool = True

    def __call__(self, key: str) -> str | None:
        return key if self.are_live else None


def die_name(roll: Roll, at: int, face: int | None) -> str:
    whose = roll.owner_of(at) or _("Die {number}", number=at + 1)
    shown = "–" if face is None else face_name(roll.die_at(at), face)
    return say(Joined([whose, shown], ": "))


class _Count(Presenter[int]):
    def __init__(self, app: Navigator, question: str, dice: int) -> None:
        super().__init__(app)
        self._question, self._dice = question, dice

    def page(self) -> Page:
        counts = [
            Button(f"count-{n}", str(n), partial(self.close, n), key=str(n) if n < 10 else None)
            for n in range(self._dice + 1)
        ]
        return Page(self._question, body=[Group("counts", counts, "tiles", 7)], floats=True)


class DiceEntry:
    """A face goes to the die that was picked, or else to the first that has none.

    `finish` has the app roll the dice without a face. A `draft` that is a whole roll is being
    corrected: its faces stay until they are typed over.
    """

    def __init__(
        self,
        roll: Roll,
        submit: Callable[[list[int]], object],
        draft: Any,
        keep: Callable[[object], None],
        finish: Callable[[Begun], object] | None = None,
        keys: Keys | None = None,
    ) -> None:
        self.roll, self._submit, self._keep, self._finish = roll, submit, keep, finish
        self._keys = keys or Keys()
        # A draft of counted dice has no faces to go on with.
        given = draft if isinstance(draft, list) else []
        is_whole = bool(given) and roll.first_gap(given) is None
        self._old: list[int] = given if is_whole else []
        self.faces: list[int | None] = [] if is_whole else list(given)
        self._picked: int | None = None

    @property
    def in_hand(self) -> int:
        """The position of the die that the next face is for."""
        return (self.roll.first_gap(self.faces) or 0) if self._picked is None else self._picked

    def pad(self, app_dice: Sequence[Button]) -> DicePad:
        """It has the same buttons from the first die to the last, so that nothing moves."""
        die, prefix = self.roll.die_at(self.in_hand), self._keys.prefix
        faces = [self._face_button(die, face) for face in die.faces]
        return DicePad(f"{prefix}pad", die, faces, self._half_way(app_dice))

    def _half_way(self, app_dice: Sequence[Button]) -> Sequence[Button]:
        rolling = next((one for one in app_dice if one.rolls), None)
        if not (self.faces and self._finish and rolling):
            return app_dice
        rest = replace(rolling, label=_("Roll the rest"), intent=partial(self._finish, self.faces))
        return [
            rest if one is rolling else replace(one, enabled=one.enabled and not one.rolls)
            for one in app_dice
        ]

    def throw(self, title: Wording | None, lines: list[Line], table: OddsTable | None) -> Throw:
        roll = self.roll
        if isinstance(roll, RollOff) and len(self.faces) >= len(roll.dice):
            lines = [Line(_("A tie. Both roll again."), tone="warning"), *lines]
        if isinstance(self._old, Counted):
            lines = [Line(roll.describe_count(self._old), _("So far")), *lines]
        slots = [(roll.die_at(at), face) for at, face in enumerate(self._shown())]
        return Throw(title, slots, lines, table, roll.owners, roll.needs, roll.key)

    def _shown(self) -> list[int | None]:
        shown = [*self.faces, *self.roll.seen(self._old)[len(self.faces) :]]
        # After a tie, a roll-off needs more dice than it began with.
        while len(shown) <= self.in_hand or len(shown) % len(self.roll.dice):
            shown.append(None)
        return shown

    def dice(self) -> list[Button]:
        """One for each die of the throw, to pick it."""
        buttons = []
        for at, face in enumerate(self._shown()):
            is_six = face is None and self.takes_sixes
            buttons.append(
                Button(
                    f"{self._keys.prefix}die-{at + 1}",
                    die_name(self.roll, at, face),
                    partial(self._six if is_six else self.pick, at),
                    key=self._keys(ascii_uppercase[at : at + 1]) or None,
                    chosen=at == self.in_hand,
                )
            )
        return buttons

    @property
    def takes_sixes(self) -> bool:
        """Whether a tap on an empty die says that it counts, as only one face does."""
        roll = self.roll
        return bool(roll.owners) and roll.counting_faces == "6" and not self._old

    def counting(self, app: Navigator) -> list[Button]:
        """The short way through a pool, where it only matters which dice count."""
        roll, faces = self.roll, self.roll.counting_faces
        if roll.needs is None or len(roll.dice) < 2:
            return []
        if not roll.owners:
            return [Button("count", _("Only count…"), partial(self._count, app), key="c")]
        if any(face and face >= roll.needs for face in self.faces):
            label = _("No more sixes") if faces == "6" else _("No more {faces}", faces=faces)
        else:
            label = _("No sixes") if faces == "6" else _("No {faces}", faces=faces)
        return [Button("count-none", label, self._rest_misses, key="c")]

    def pick(self, at: int) -> None:
        if self._old:
            typed = [face for face in self.faces if face is not None]
            self._old, self.faces = type(self._old)([*typed, *self._old[len(typed) :]]), []
        self._picked = at

    def _face_button(self, die: Die, face: int) -> Button:
        # A ten is on the key 0, and a misfire on X.
        key = self._keys("x" if face == 0 else str(face % 10))
        name, entered = f"{self._keys.prefix}face-{face}", partial(self._enter, face)
        return Button(name, die.symbol(face), entered, key=key, repeats=True, about=self.roll.key)

    def _six(self, at: int) -> object:
        self._picked = at
        return self._enter(self.roll.die_at(at).faces[-1])

    def _enter(self, face: int) -> object:
        at, is_mending = self.in_hand, bool(self._old) and self._picked is not None
        faces: list[Any] = list(self._old if is_mending else self.faces)
        faces += [None] * (at + 1 - len(faces))
        faces[at], self._picked = face, None
        if self.roll.first_gap(faces) is None:
            whole = self.roll.as_far_as_needed(faces)
            is_counted = is_mending and isinstance(self._old, Counted)
            return self._submit(Counted(whole) if is_counted else whole)
        self._keep(faces)
        self.faces = faces
        return None

    def _rest_misses(self) -> object:
        roll, lowest = self.roll, self.roll.dice[0].faces[0]
        faces = [*self.faces, *[None] * (len(roll.dice) - len(self.faces))]
        return self._submit(Counted(lowest if face is None else face for face in faces))

    async def _count(self, app: Navigator) -> None:
        roll, dice = self.roll, len(self.roll.dice)
        question = _("How many dice show {faces}?", faces=roll.counting_faces)
        if dice > _MOST_TO_TAP:
            hits = await app.ask(NumberPad(app, Number("hits", question, high=dice), 0))
        else:
            hits = await app.ask(_Count(app, question, dice))
        if hits is not None:
            await run_to_end(self._submit(Counted(roll.standing_for(hits, dice))))
