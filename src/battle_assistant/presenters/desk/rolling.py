"""A campaign's screen on which dice are rolled, by the app or for real."""

from collections.abc import Callable, Sequence

from battle_assistant.battle.panels import Line, Throw
from battle_assistant.battle.rolls import Roll
from battle_assistant.presenters.battle.dice_entry import DiceEntry
from battle_assistant.presenters.desk.screen import DeskScreen
from battle_assistant.presenters.parts import Button, Part
from battle_assistant.text.language import _


class Rolling(DeskScreen):
    # The real dice of the roll that is due, with its key. They are dropped when another one is.
    _cup: tuple[str, object] = ("", None)

    def dice(
        self,
        roll: Roll,
        lines: Sequence[Line],
        submit: Callable[[list[int]], object],
        by_app: list[Button],
    ) -> tuple[Throw, Part]:
        def keep(faces: object) -> None:
            self._cup = roll.key, faces

        def thrown(faces: list[int]) -> object:
            keep(None)
            return submit(faces)

        key, kept = self._cup
        dice = DiceEntry(roll, thrown, kept if key == roll.key else None, keep)
        hint = Line(_("Real dice? Tap their faces below."), tone="aside")
        throw = dice.throw(_("Now: {roll}", roll=roll.label), [*lines, hint], None)
        return throw, dice.pad(by_app)
