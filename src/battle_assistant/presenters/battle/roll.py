"""A roll: the app's dice with one tap, or real dice on a pad of faces."""

from battle_assistant.battle.panels import Line, Notes, Throw
from battle_assistant.battle.rolls import Roll, odds_table
from battle_assistant.presenters.battle.asking import Asking
from battle_assistant.presenters.battle.dice_entry import DiceEntry
from battle_assistant.presenters.parts import Page, Panels
from battle_assistant.presenters.patterns import app_dice
from battle_assistant.text.language import _


class RollView:
    def __init__(self, asking: Asking[Roll]) -> None:
        self._asking, self._roll = asking, asking.question
        self._entry = DiceEntry(self._roll, asking.submit, asking.draft, asking.keep, asking.finish)
        # A remark without a title belongs to the roll.
        context = asking.context
        remarks = [one for one in context if isinstance(one, Notes) and one.title is None]
        self._remarks = [line for panel in remarks for line in panel.lines]
        self._background = [*(one for one in context if one not in remarks), *asking.after]

    def page(self) -> Page:
        # Dice that have fallen lie beside those to come, and a mere note above them.
        before = self._asking.before
        fallen = before if any(isinstance(one, Throw) for one in before) else ()
        note = Panels("note", () if fallen else before, columns=False)
        shown = [*fallen, self._throw(), *self._background]
        panels = Panels("roll-panels", shown, split=len(fallen) or 1, is_large=True)
        by_app = app_dice(self._asking.roll, self._asking.roll_everything)
        pad = self._entry.pad([*self._entry.counting(self._asking.app), *by_app])
        return Page(
            "",
            body=[note, panels, *self._asking.extras],
            bar=[pad],
        )

    def _throw(self) -> Throw:
        roll, faces = self._roll, self._entry.faces
        lines = [Line(roll.help)] if roll.help else []
        if owner := roll.owner_of(self._entry.in_hand):
            lines.insert(0, Line(owner, _("Next die"), "next"))
        elif not faces:
            lines.append(Line(_("Real dice? Tap their faces below."), tone="aside"))
        table = odds_table(roll.table, titled=False) if roll.table else None
        title = _("Now: {roll}", roll=roll.label)
        return self._entry.throw(title, [*lines, *self._remarks], table)
