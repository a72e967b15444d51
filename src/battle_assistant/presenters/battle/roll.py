"""A roll: the app's dice with one tap, or real dice on a pad of faces."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from battle_assistant.battle.panels import Line
from battle_assistant.battle.rolls import Roll, odds_table
from battle_assistant.dice import Die
from battle_assistant.presenters.battle.asking import Asking
from battle_assistant.presenters.parts import Button, DicePad, Page, Panels
from battle_assistant.presenters.throws import Throw
from battle_assistant.text.language import _


class DiceEntry:
    """The real dice that have been entered for a roll so far."""

    def __init__(
        self,
        roll: Roll,
        submit: Callable[[list[int]], object],
        draft: Sequence[int] | None,
        keep: Callable[[list[int]], None],
    ) -> None:
        self.roll, self._submit, self._keep = roll, submit, keep
        self.faces = list(draft or ())

    def pad(self, app_dice: Sequence[Button]) -> DicePad:
        die = self.roll.next_die(self.faces) or self.roll.dice[0]
        faces = [self._face_button(die, face) for face in die.faces]
        take_back = partial(self._show, self.faces[:-1])
        erase = Button(
            "erase", _("Take back a die"), take_back, key="backspace", icon="erase", repeats=True
        )
        return DicePad("pad", die, faces, [erase] if self.faces else app_dice)

    def slots(self) -> list[tuple[Die, int | None]]:
        roll = self.roll
        slots: list[tuple[Die, int | None]] = list(roll.thrown(self.faces))
        # After a tie, a roll-off needs more dice than it began with.
        while len(slots) <= len(self.faces) or len(slots) % len(roll.dice):
            slots.append((roll.dice[len(slots) % len(roll.dice)], None))
        return slots

    def _face_button(self, die: Die, face: int) -> Button:
        # A ten is on the key 0, and a misfire on X.
        key = "x" if face == 0 else str(face % 10)
        entered = partial(self._enter, face)
        return Button(f"face-{face}", die.symbol(face), entered, key=key, repeats=True)

    def _enter(self, face: int) -> object:
        faces = [*self.faces, face]
        if self.roll.next_die(faces) is None:
            return self._submit(faces)
        self._show(faces)
        return None

    def _show(self, faces: list[int]) -> None:
        self._keep(faces)
        self.faces = faces


class RollView:
    def __init__(self, asking: Asking[Roll]) -> None:
        self._asking, self._roll = asking, asking.question
        self._entry = DiceEntry(self._roll, asking.submit, asking.draft, asking.keep)
        self._background = [*asking.context, *asking.after]

    def page(self) -> Page:
        before = self._asking.before
        shown = [*before, self._throw(), *self._background]
        panels = Panels("roll-panels", shown, split=len(before) or 1, is_large=True)
        pad = self._entry.pad(list(self._app_dice()))
        return Page("", body=[panels, *self._asking.extras], bar=[pad])

    def _app_dice(self) -> Iterator[Button]:
        roll, everything = self._asking.roll, self._asking.roll_everything
        if roll:
            label = _("Roll for us")
            yield Button(
                "roll",
                label,
                roll,
                key="w",
                kind="plain" if everything else "main",
                icon="roll",
                rolls=True,
            )
        if everything:
            label = _("Roll everything")
            yield Button(
                "roll-all", label, everything, key="a", kind="main", icon="roll-all", rolls=True
            )

    def _throw(self) -> Throw:
        roll, faces = self._roll, self._entry.faces
        lines = [Line(roll.help)] if roll.help else []
        if owner := roll.owner_of(len(faces)):
            lines.insert(0, Line(owner, _("Next die"), "next"))
        elif not faces:
            lines.append(Line(_("Real dice? Tap their faces below."), tone="aside"))
        table = odds_table(roll.table, titled=False) if roll.table else None
        title = _("Now: {roll}", roll=roll.label)
        return Throw(title, self._entry.slots(), lines, table, roll.owners, roll.needs)
