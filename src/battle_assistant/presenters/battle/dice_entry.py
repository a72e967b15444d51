"""Real dice on their way into the app: face by face, or as the number of dice that count."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from typing import Any

from battle_assistant.battle.panels import Line, OddsTable, Throw
from battle_assistant.battle.questions import Number
from battle_assistant.battle.rolls import Counted, Roll, RollOff
from battle_assistant.dice import Die
from battle_assistant.presenters.navigator import Navigator, run_to_end
from battle_assistant.presenters.parts import Button, DicePad, Group, Part, Text
from battle_assistant.presenters.pickers import NumberPad
from battle_assistant.text.language import _
from battle_assistant.wording import Wording

_MOST_TO_TAP = 12


@dataclass(frozen=True)
class Keys:
    """Where a page has several pads, their ids differ by `prefix`, and one has the keyboard."""

    prefix: str = ""
    are_live: bool = True

    def __call__(self, key: str) -> str | None:
        return key if self.are_live else None


def _how_many(roll: Roll, owner: Wording | None) -> str:
    faces = roll.counting_faces
    if faces == "6":
        return _("{owner}: how many sixes?", owner=owner) if owner else _("How many sixes?")
    if owner:
        return _("How many dice of {owner} show {faces}?", owner=owner, faces=faces)
    return _("How many dice show {faces}?", faces=faces)


class DiceEntry:
    """`finish` has the app roll the dice that follow some faces."""

    def __init__(
        self,
        roll: Roll,
        submit: Callable[[list[int]], object],
        draft: Any,
        keep: Callable[[object], None],
        finish: Callable[[list[int]], object] | None = None,
        keys: Keys | None = None,
    ) -> None:
        self.roll, self._submit, self._keep, self._finish = roll, submit, keep, finish
        self._keys = keys or Keys()
        self.faces = Counted(draft["counted"]) if isinstance(draft, dict) else list(draft or ())

    def pad(self, app_dice: list[Button]) -> DicePad:
        die, prefix = self.roll.next_die(self.faces) or self.roll.dice[0], self._keys.prefix
        faces = [self._face_button(die, face) for face in die.faces]
        return DicePad(f"{prefix}pad", die, faces, self._half_way() if self.faces else app_dice)

    def _half_way(self) -> list[Button]:
        keys, is_counted = self._keys, isinstance(self.faces, Counted)
        erase = Button(
            f"{keys.prefix}erase",
            _("Start again") if is_counted else _("Take back a die"),
            partial(self._show, [] if is_counted else self.faces[:-1]),
            key=keys("backspace"),
            icon="erase",
            repeats=True,
        )
        if self._finish is None or is_counted:
            return [erase]
        rest, label = partial(self._finish, self.faces), _("Roll the rest")
        name = f"{keys.prefix}roll-rest"
        return [erase, Button(name, label, rest, key=keys("w"), icon="roll", rolls=True)]

    def throw(self, title: Wording | None, lines: list[Line], table: OddsTable | None) -> Throw:
        roll, done = self.roll, len(self.faces)
        slots: list[tuple[Die, int | None]] = list(roll.thrown(self.faces))
        # After a tie, a roll-off needs more dice than it began with.
        while len(slots) <= done or len(slots) % len(roll.dice):
            slots.append((roll.dice[len(slots) % len(roll.dice)], None))
        if isinstance(roll, RollOff) and done >= len(roll.dice):
            lines = [Line(_("A tie. Both roll again."), tone="warning"), *lines]
        if isinstance(self.faces, Counted):
            lines = [Line(roll.describe_count(self.faces), _("So far")), *lines]
            return Throw(title, slots[done:], lines, table, roll.owners[done:])
        return Throw(title, slots, lines, table, roll.owners, roll.needs)

    def counting(self, app: Navigator) -> list[Part]:
        """For the next owner's dice, or for all of them where it is the same whose they are."""
        roll, done = self.roll, len(self.faces)
        owner, left = roll.owner_of(done), range(done, len(roll.dice))
        hand = len(list(takewhile(lambda at: roll.owner_of(at) == owner, left)))
        if roll.needs is None or len(left) < 2:
            return []
        question = _how_many(roll, owner)
        counts = [
            Button(f"count-{hits}", str(hits), partial(self._count, hits, hand), repeats=True)
            for hits in range(hand + 1)
        ]
        if hand > _MOST_TO_TAP:
            typed = partial(self._count_on_a_pad, app, question, hand)
            counts = [Button("count", _("Enter the number…"), typed)]
        if owner and (done or hand < len(left)):
            label = _("No more") if done else _("None at all")
            counts.append(Button("count-none", label, partial(self._count, 0, len(left))))
        tiles = Group("counts", counts, "row" if owner or hand > _MOST_TO_TAP else "tiles", 7)
        return [Group("counting", [Text("count-question", question, "label"), tiles])]

    def _face_button(self, die: Die, face: int) -> Button:
        # A ten is on the key 0, and a misfire on X.
        key = self._keys("x" if face == 0 else str(face % 10))
        name, entered = f"{self._keys.prefix}face-{face}", partial(self._enter, face)
        return Button(name, die.symbol(face), entered, key=key, repeats=True)

    def _enter(self, face: int) -> object:
        return self._take(type(self.faces)([*self.faces, face]))

    def _count(self, hits: int, dice: int) -> object:
        return self._take(Counted([*self.faces, *self.roll.standing_for(hits, dice)]))

    async def _count_on_a_pad(self, app: Navigator, question: str, dice: int) -> None:
        hits = await app.ask(NumberPad(app, Number("hits", question, high=dice), 0))
        if hits is not None:
            await run_to_end(self._count(hits, dice))

    def _take(self, faces: list[int]) -> object:
        if self.roll.next_die(faces) is None:
            return self._submit(faces)
        self._show(faces)
        return None

    def _show(self, faces: list[int]) -> None:
        self._keep({"counted": faces} if isinstance(faces, Counted) else faces)
        self.faces = faces
