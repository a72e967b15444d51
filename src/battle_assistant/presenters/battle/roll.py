"""A roll: the app's dice with one tap, or real dice on one keypad."""

from dataclasses import replace
from functools import partial
from string import ascii_uppercase

from battle_assistant.battle.panels import Line, Notes, Throw
from battle_assistant.battle.questions import Number
from battle_assistant.battle.rolls import Counted, Roll, odds_table
from battle_assistant.presenters.battle.asking import Asking
from battle_assistant.presenters.battle.dice_entry import DiceEntry
from battle_assistant.presenters.navigator import run_to_end
from battle_assistant.presenters.parts import Button, Group, Page, Panels, Part, Text
from battle_assistant.presenters.patterns import app_dice, digit_key
from battle_assistant.presenters.pickers import NumberPad
from battle_assistant.text.language import _

_MOST_TO_TAP = 12


class RollView:
    """A roll's page. Where it is all the same which dice count, the keypad asks how many do."""

    def __init__(self, asking: Asking[Roll]) -> None:
        self._asking, self._roll = asking, (roll := asking.question)
        self._entry = DiceEntry(roll, asking.submit, asking.draft, asking.keep, asking.finish)
        self._can_count = roll.needs is not None and len(roll.dice) > 1 and not roll.owners
        has_faces = asking.draft and not isinstance(asking.draft, Counted)
        self._counts = self._can_count and not has_faces
        if asking.picked is not None and not self._counts:
            self._entry.pick(asking.picked)
        # A remark without a title belongs to the roll.
        context = () if self._entry.old else asking.context
        remarks = [one for one in context if isinstance(one, Notes) and one.title is None]
        self._remarks = [line for panel in remarks for line in panel.lines]
        self._background = [*(one for one in context if one not in remarks), *asking.after]

    def page(self) -> Page:
        # What has just happened lies beside the dice to come, and a mere note above them.
        asking, before = self._asking, self._asking.before
        is_note = len(before) == 1 and not isinstance(before[0], Throw)
        note = Panels("note", before if is_note else (), columns=False)
        beside = () if is_note else before
        own = [] if self._counts else self._entry.dice()
        panels = Panels(
            "roll-panels",
            [*beside, self._throw(), *self._background],
            split=len(beside) or 1,
            is_large=True,
            dice={**asking.dice, self._roll.key: own},
        )
        body = [note, panels, *self._dice_by_key(own), *asking.extras, *asking.mending]
        return Page("", body=body, bar=[self._counter() if self._counts else self._pad()])

    def _dice_by_key(self, dice: list[Button]) -> list[Part]:
        """A keyboard's way to pick a die. Two dice need none, as Undo reaches either."""
        if len(self._roll.dice) <= 2 and not self._entry.old:
            return []
        keyed = [
            replace(one, id=f"pick-{one.id}", key=ascii_uppercase[at : at + 1] or None)
            for at, one in enumerate(dice)
        ]
        width = max((len(one.label) for one in dice), default=0) + 6
        return [Group("picking-dice", keyed, "tiles", width, text_only=True)]

    def _throw(self) -> Throw:
        roll, entry = self._roll, self._entry
        lines = [Line(roll.help)] if roll.help and not entry.old else []
        if not entry.old and (owner := roll.owner_of(entry.in_hand)):
            lines.insert(0, Line(owner, _("Next die"), "next"))
        if isinstance(entry.old, Counted):
            lines.append(Line(roll.describe_count(entry.old), _("So far")))
        if hint := self._hint():
            lines.append(Line(hint, tone="aside"))
        table = odds_table(roll.table, titled=False) if roll.table else None
        title = None if entry.old else _("Now: {roll}", roll=roll.label)
        return entry.throw(title, [*lines, *self._remarks], table)

    def _hint(self) -> str:
        if self._counts:
            return ""
        if self._entry.old:
            return _("Tap the right face for the marked die, or pick another die.")
        if self._entry.takes_sixes:
            return _("Real dice? Tap each die that shows a 6, or all faces below.")
        return "" if self._roll.owners else _("Real dice? Tap their faces below.")

    def _other_ways(self) -> list[Button]:
        label = _("Die by die") if self._counts else _("Only count")
        switch = [Button("keypad", label, self._switch, key="d")] if self._can_count else []
        return [*switch, *app_dice(self._asking.roll, self._asking.roll_everything)]

    def _switch(self) -> None:
        self._counts = not self._counts

    def _pad(self) -> Part:
        return self._entry.pad([*self._entry.rest_misses(), *self._other_ways()])

    def _counter(self) -> Part:
        roll, dice = self._roll, len(self._roll.dice)
        question = _("How many dice show {faces}?", faces=roll.counting_faces)
        counts = [
            Button(f"count-{n}", str(n), partial(self._count, n), key=digit_key(n), about=roll.key)
            for n in range(dice + 1)
        ]
        if dice > _MOST_TO_TAP:
            typed = partial(self._count_on_a_pad, Number("hits", question, high=dice))
            counts = [Button("count", _("Enter the number…"), typed, key="c")]
        parts: list[Part] = [
            Text("count-question", question, "label"),
            Group("counts", counts, "row" if dice > _MOST_TO_TAP else "tiles", 7),
            Group("other-ways", self._other_ways(), "row"),
        ]
        return Group("counting", parts)

    def _count(self, hits: int) -> object:
        return self._asking.submit(Counted(self._roll.standing_for(hits, len(self._roll.dice))))

    async def _count_on_a_pad(self, number: Number) -> None:
        app = self._asking.app
        if (hits := await app.ask(NumberPad(app, number, 0))) is not None:
            await run_to_end(self._count(hits))
