"""A roll: the app's dice with one tap, or real dice on a pad of faces."""

from collections.abc import Iterable

from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.widget import Widget

from battle_assistant.battle.panels import Line
from battle_assistant.battle.rolls import Roll, odds_table
from battle_assistant.dice import Die
from battle_assistant.text.language import _
from battle_assistant.tui.page import Body
from battle_assistant.tui.views.base import Asking, QuestionView
from battle_assistant.tui.widgets.buttons import Bar, Tap
from battle_assistant.tui.widgets.dice import pad
from battle_assistant.tui.widgets.layout import Shown, Throw
from battle_assistant.tui.widgets.panels import Panels


class RollView(QuestionView[Roll]):
    def __init__(self, asking: Asking[Roll]) -> None:
        super().__init__(asking)
        self._faces: list[int] = list(asking.draft or ())
        self._die = self.question.next_die(self._faces) or self.question.dice[0]

    def compose(self) -> ComposeResult:
        panels, split = self._panels()
        yield Body(Panels(panels, split=split), *self.asking.extras())
        crowded = len(self._die.faces) > 6
        with HorizontalGroup(id="dice-bar", classes="stacked" if crowded else ""):
            yield pad(self._die, self._enter)
            yield Bar(*self.bar())

    def bar(self) -> Iterable[Widget]:
        asking = self.asking
        buttons = [
            Tap(_("Take back a die"), self._take_back, key="backspace", id="erase", repeats=True)
        ]
        if asking.roll:
            alone = asking.roll_everything is None
            buttons.append(Tap(_("Roll for us"), asking.roll, key="w", main=alone, id="roll"))
        if asking.roll_everything:
            buttons.append(
                Tap(_("Roll everything"), asking.roll_everything, key="a", main=True, id="roll-all")
            )
        for button in buttons:
            button.display = (button.id == "erase") == bool(self._faces)
        return buttons

    def _panels(self) -> tuple[list[Shown], int]:
        roll, faces = self.question, self._faces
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
        before = self.asking.before
        throw = Throw(_("Now: {roll}", roll=roll.label), slots, lines, table)
        return [*before, throw, *self.asking.context, *self.asking.after], len(before) or 1

    def _enter(self, face: int) -> object:
        faces = [*self._faces, face]
        if self.question.next_die(faces) is None:
            return self.asking.submit(faces)
        return self._show(faces)

    def _take_back(self) -> object:
        return self._show(self._faces[:-1])

    def _show(self, faces: list[int]) -> object:
        self.asking.keep(faces)
        self._faces = faces
        die = self.question.next_die(faces) or self._die
        if die != self._die:
            self._die = die
            return self.recompose()
        self.query_one(Panels).show(*self._panels())
        for button in self.query_one(Bar).children:
            button.display = (button.id == "erase") == bool(faces)
        return None
