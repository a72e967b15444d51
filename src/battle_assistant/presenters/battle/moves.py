"""The players' moves in an open battle: their doubts, and what to do when the save fails."""

from collections.abc import Callable
from functools import partial
from typing import Any

from battle_assistant.battle.engine import Battle
from battle_assistant.battle.events import Move
from battle_assistant.battle.panels import Shown
from battle_assistant.battle.questions import Question
from battle_assistant.battle.rolls import Begun, Roll
from battle_assistant.exchange.results import result_stem
from battle_assistant.presenters.battle.recap import recap, reopened
from battle_assistant.presenters.dialogs import confirm
from battle_assistant.presenters.errands import Parcel
from battle_assistant.presenters.handing import print_button
from battle_assistant.presenters.navigator import Navigator, run_to_end
from battle_assistant.presenters.parts import Button
from battle_assistant.session.open_battle import OpenBattle
from battle_assistant.storage.saves import CannotSave, ChangedElsewhere
from battle_assistant.text.language import _

Step = Callable[[OpenBattle], None]


async def may_go_on_unsaved(app: Navigator, fault: CannotSave) -> bool:
    advice = _(
        "Everything before it is safe. You can go on without saving: the app then tries again at "
        "each step, and you can still export the result. Do not close it until then."
    )
    question, yes = _("This step could not be saved"), _("Go on without saving")
    return await confirm(app, question, [fault.reason, advice], yes)


class Moves:
    """Each move is an intent: it is done at once, or returns a coroutine that asks first."""

    def __init__(self, app: Navigator, session: OpenBattle) -> None:
        self.app = app
        self.session = session
        # The player who has the screen for a hidden choice.
        self.unveiled_for: str | None = None

    @property
    def battle(self) -> Battle:
        return self.session.battle

    def recap(self) -> list[Shown]:
        battle, history = self.battle, self.session.history
        return [*reopened(battle, history), *recap(battle, history.last_tap())]

    def make(self, step: Step) -> object:
        try:
            step(self.session)
        except CannotSave as fault:
            return self._go_on_unsaved(fault, step)
        except ChangedElsewhere:
            self._catch_up()
        return None

    async def _go_on_unsaved(self, fault: CannotSave, step: Step) -> None:
        if await may_go_on_unsaved(self.app, fault):
            self.session.keep_unsaved = True
            self.make(step)

    def _catch_up(self) -> None:
        self.session.save.close()
        self.session = OpenBattle.resume(self.session.save.path)
        self.session.save.stay_open()
        self.unveiled_for = None
        self.app.complain(
            _(
                "This battle has gone on in another window, and is now shown as it stands "
                "there. Your last tap was not applied."
            )
        )

    def answer(self, key: str, value: object) -> object:
        return self._unless_doubted(key, value, lambda session: session.answer(key, value))

    def answer_with_next(self, key: str, value: object, *following: object) -> object:
        return self.make(lambda session: session.answer(key, value, *following))

    def mark(self, key: str, value: object) -> object:
        return self._unless_doubted(key, value, lambda session: session.mark(key, value))

    async def is_meant(self, key: str, value: object) -> bool:
        if doubt := self.battle.doubt_about(key, value):
            return await confirm(self.app, _("Are you sure?"), [doubt], _("Enter it anyway"))
        return True

    def _unless_doubted(self, key: str, value: object, step: Step) -> object:
        async def ask_first() -> None:
            if await self.is_meant(key, value):
                await run_to_end(self.make(step))

        return ask_first() if self.battle.doubt_about(key, value) else self.make(step)

    def roll(self, key: str) -> object:
        return self.make(partial(OpenBattle.roll, key=key))

    def finish(self, roll: Roll, begun: Begun) -> object:
        if not self.session.has_draft:
            # They are the dice that a correction has kept, and stay on record as what they were.
            return self.roll(roll.key)
        return self.answer(roll.key, self.session.finished(roll, begun))

    def pass_series(self, key: str, series: str) -> object:
        return self.make(partial(OpenBattle.pass_series, key=key, series=series))

    def end_as_tracked(self) -> object:
        return self.make(OpenBattle.end_as_tracked)

    def roll_everything(self) -> object:
        return self.make(OpenBattle.roll_everything)

    def act(self, call: str, *, app_dice: bool = False, faces: object = None) -> object:
        return self.make(partial(OpenBattle.act, call=call, app_dice=app_dice, faces=faces))

    async def change_setup(self, setup: object) -> bool:
        step = partial(OpenBattle.change_setup, setup=setup)
        return await self._change(Move(kind="set-up", value=setup), step)

    async def rule(self, key: str, value: object, reason: str) -> bool:
        step = partial(OpenBattle.rule, key=key, value=value, reason=reason)
        return await self._change(Move(kind="rule", key=key, value=value, reason=reason), step)

    async def correct(self, key: str, value: object) -> bool:
        move = Move(kind="answer", key=key, value=value)
        is_meant = await self.is_meant(key, value)
        return is_meant and await self._change(move, lambda session: session.answer(key, value))

    async def _change(self, move: Move, step: Step) -> bool:
        """Makes a change, or gives False if the players will not open a hidden choice for it."""
        hidden = self.session.reopened_by(move)
        if hidden and not await self.may_reopen(hidden):
            return False
        await run_to_end(self.make(step))
        return True

    async def may_reopen(self, hidden: Question[Any]) -> bool:
        question = _("Open {player}'s hidden choice again?", player=hidden.by or "")
        notes = [_("The reveal will say that it was opened again.")]
        if self.session.has_draft:
            notes.append(_("What has been entered since is lost."))
        return await confirm(self.app, question, notes, _("Open it again"))

    async def go_home(self) -> None:
        note = _(
            "The steps since the disk refused would be lost, unless you have exported the result."
        )
        question, yes = _("Leave without saving?"), _("Leave")
        if not self.session.unsaved or await confirm(self.app, question, [note], yes):
            self.app.go_home()

    def print_button(self, label: str) -> Button:
        return print_button(self.app, "sheet", label, self._sheet, key="p")

    def _sheet(self) -> Parcel:
        from battle_assistant.text.sheet import sheet_html

        return Parcel(f"{result_stem(self.battle.setup)}.html", sheet_html(self.battle).encode())
