"""A roll: the app's dice with one tap, or real dice on a pad of faces."""

from collections.abc import Iterator
from functools import partial

from battle_assistant.battle.panels import Line
from battle_assistant.battle.rolls import Roll, odds_table
from battle_assistant.dice import Die
from battle_assistant.presenters.battle.asking import Asking
from battle_assistant.presenters.parts import Button, DicePad, Page, Panels
from battle_assistant.presenters.throws import Throw
from battle_assistant.text.language import _


class RollView:
    def __init__(self, asking: Asking[Roll]) -> None:
        self._asking, self._roll = asking, asking.question
        self._faces: list[int] = list(asking.draft or ())
        self._background = [*asking.context, *asking.after]

    def page(self) -> Page:
        before = self._asking.before
        panels = Panels(
            "roll-panels", [*before, self._throw(), *self._background], split=len(before) or 1
        )
        die = self._roll.next_die(self._faces) or self._roll.dice[0]
        faces = [self._face_button(die, face) for face in die.faces]
        pad = DicePad("pad", die, faces, list(self._others()))
        return Page("", body=[panels, *self._asking.extras], bar=[pad])

    def _face_button(self, die: Die, face: int) -> Button:
        # A ten is on the key 0, and a misfire on X.
        key = "x" if face == 0 else str(face % 10)
        entered = partial(self._enter, face)
        return Button(f"face-{face}", die.symbol(face), entered, key=key, repeats=True)

    def _others(self) -> Iterator[Button]:
        roll, everything = self._asking.roll, self._asking.roll_everything
        if self._faces:
            erase = partial(self._show, self._faces[:-1])
            yield Button("erase", _("Take back a die"), erase, key="backspace", repeats=True)
            return
        if roll:
            yield Button(
                "roll", _("Roll for us"), roll, key="w", kind="plain" if everything else "main"
            )
        if everything:
            yield Button("roll-all", _("Roll everything"), everything, key="a", kind="main")

    def _throw(self) -> Throw:
        roll, faces = self._roll, self._faces
        slots: list[tuple[Die, int | None]] = list(roll.thrown(faces))
        # After a tie, a roll-off needs more dice than it began with.
        while len(slots) <= len(faces) or len(slots) % len(roll.dice):
            slots.append((roll.dice[len(slots) % len(roll.dice)], None))
        lines = [Line(roll.help)] if roll.help else []
        if owner := roll.owner_of(len(faces)):
            lines.insert(0, Line(owner, _("Next die"), "next"))
        elif not faces:
            lines.append(Line(_("Real dice? Tap their faces below."), tone="aside"))
        table = odds_table(roll.table, titled=False) if roll.table else None
        return Throw(_("Now: {roll}", roll=roll.label), slots, lines, table)

    def _enter(self, face: int) -> object:
        faces = [*self._faces, face]
        if self._roll.next_die(faces) is None:
            return self._asking.submit(faces)
        self._show(faces)
        return None

    def _show(self, faces: list[int]) -> None:
        self._asking.keep(faces)
        self._faces = faces
