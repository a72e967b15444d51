"""The players' moves in an open battle: their doubts, and what to do when the save fails."""

from collections.abc import Callable, Collection
from functools import partial

from battle_assistant.battle.engine import Battle
from battle_assistant.battle.panels import Shown
from battle_assistant.battle.rolls import Begun, Roll
from battle_assistant.exchange.results import result_stem
from battle_assistant.presenters.battle.recap import recap
from battle_assistant.presenters.dialogs import confirm
from battle_assistant.presenters.errands import Errand, Parcel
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

    def recap(self, leaving_out: Collection[str] = ()) -> list[Shown]:
        return recap(self.battle, self.session.history.last_tap(), leaving_out)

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

    def answer_with_next(self, key: str, value: object, following: object) -> object:
        return self.make(lambda session: session.answer(key, value, following=following))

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
        return self.answer(roll.key, self.session.finished(roll, begun))

    def pass_series(self) -> object:
        return self.make(OpenBattle.pass_series)

    def end_as_tracked(self) -> object:
        return self.make(OpenBattle.end_as_tracked)

    def roll_everything(self) -> object:
        return self.make(OpenBattle.roll_everything)

    def act(self, call: str, *, app_dice: bool = False, faces: object = None) -> object:
        return self.make(partial(OpenBattle.act, call=call, app_dice=app_dice, faces=faces))

    def change_setup(self, setup: object) -> object:
        return self.make(partial(OpenBattle.change_setup, setup=setup))

    def undo(self) -> object:
        return self._undo_if_meant() if self.session.undo_needs_consent else self._undo()

    def _undo(self) -> object:
        self.unveiled_for = None
        return self.make(OpenBattle.undo)

    async def _undo_if_meant(self) -> None:
        note = _(
            "The app's dice will fall the same way again, and the GM sees every undo in the result."
        )
        if await confirm(self.app, _("Take back this roll or reveal?"), [note], _("Undo")):
            await run_to_end(self._undo())

    async def go_home(self) -> None:
        note = _(
            "The steps since the disk refused would be lost, unless you have exported the result."
        )
        question, yes = _("Leave without saving?"), _("Leave")
        if not self.session.unsaved or await confirm(self.app, question, [note], yes):
            self.app.go_home()

    def print_button(self, label: str) -> Button:
        errand = Errand("print", self._sheet)
        return Button("sheet", label, self._print, key="p", icon="print", errand=errand)

    def _sheet(self) -> Parcel:
        from battle_assistant.text.sheet import sheet_html

        return Parcel(f"{result_stem(self.battle.setup)}.html", sheet_html(self.battle).encode())

    async def _print(self) -> None:
        if receipt := await self.app.host.print_page(self.app, self._sheet()):
            self.app.tell(receipt.told)
