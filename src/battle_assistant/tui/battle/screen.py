"""The open battle. It shows the view for whatever the battle waits for."""

import asyncio
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property, partial
from typing import Any

from textual.widget import Widget

from battle_assistant.battle.engine import Battle
from battle_assistant.battle.events import PREPARATION
from battle_assistant.battle.panels import Panel
from battle_assistant.battle.questions import Briefing, Notice, Question
from battle_assistant.battle.rolls import Roll
from battle_assistant.battle.shop import Purchase
from battle_assistant.session.open_battle import OpenBattle
from battle_assistant.storage.saves import CannotSave, ChangedElsewhere
from battle_assistant.storage.shelf import Listing
from battle_assistant.text.battle_text import status_of, title_of
from battle_assistant.text.language import _
from battle_assistant.tui.battle.offers import offer_buttons, played_before
from battle_assistant.tui.battle.printing import hand_over_sheet
from battle_assistant.tui.battle.recap import recap, so_far
from battle_assistant.tui.dialogs import Confirm
from battle_assistant.tui.page import Body, Page
from battle_assistant.tui.reading import Reading
from battle_assistant.tui.views.base import Asking, View
from battle_assistant.tui.views.choosing import view_for
from battle_assistant.tui.views.decisions import Curtain, NoticeView
from battle_assistant.tui.views.result import ResultView
from battle_assistant.tui.views.rounds import RoundView
from battle_assistant.tui.widgets.buttons import Tap
from battle_assistant.tui.widgets.layout import Shown
from battle_assistant.wording import Joined, Wording


def unsaved_question(fault: CannotSave) -> Confirm:
    advice = _(
        "Everything before it is safe. You can go on without saving: the app then tries again at "
        "each step, and you can still export the result. Do not close it until then."
    )
    return Confirm(
        _("This step could not be saved"), [fault.reason, advice], _("Go on without saving")
    )


class BattleScreen(Page[None]):
    def __init__(self, session: OpenBattle) -> None:
        super().__init__()
        self.session = session
        self.asked_for_place = False
        self._in_view: View
        self._shown: Battle | None = session.battle
        # The player who has the screen for a hidden choice.
        self._unveiled_for: str | None = None
        self._drawing = asyncio.Lock()
        self.heading = self._heading()

    @property
    def battle(self) -> Battle:
        return self.session.battle

    @cached_property
    def other_battles(self) -> list[Listing]:
        return [
            one for one in self.assistant.shelf.listings() if one.path != self.session.save.path
        ]

    def tools(self) -> Iterable[Widget]:
        yield Tap(_("Undo"), self._undo, key="u", id="undo", disabled=not self.session.can_undo)
        yield Tap(_("Briefing"), self._briefing, key="b", id="briefing")
        yield Tap(_("Rules"), self._rules, key="r", id="rules")
        yield Tap(_("Menu"), self._menu, key="m", id="menu")

    def content(self) -> Iterable[Widget]:
        self._in_view = self._view()
        yield self._in_view

    def on_mount(self) -> None:
        self.assistant.platform.keep_awake(True)
        self.session.save.stay_open()

    def on_unmount(self) -> None:
        self.assistant.platform.keep_awake(False)
        self.session.save.close()

    def _heading(self) -> Wording:
        battle = self.battle
        # The other views show their question's label themselves.
        names_itself = battle.board or isinstance(battle.question, Notice | Purchase)
        title = status_of(battle) if names_itself else title_of(battle.setup)
        unsaved = _("NOT SAVED") if self.session.unsaved else None
        return Joined([unsaved, title, battle.rules.system.headline(battle.preparation)], " · ")

    def recap(self, leaving_out: Collection[str] = ()) -> list[Shown]:
        return recap(self.battle, self.session.history.last_tap(), leaving_out)

    def _view(self) -> View:
        battle, question = self.battle, self.battle.question
        if question is None:
            return RoundView(self, battle.board) if battle.board else ResultView(self)
        if not question.sealed_until:
            self._unveiled_for = None
        elif self._unveiled_for != (player := question.by or ""):
            return Curtain(player, partial(self._unveil, player), self.recap())
        asking = self._asking(question)
        if isinstance(question, Briefing):
            return NoticeView(asking, [*played_before(self), *self._briefing_panels()])
        return view_for(asking)

    def _asking(self, question: Question[Any]) -> Asking[Any]:
        session, key, asked_at = self.session, question.key, self.battle

        def once(change: Callable[[], None]) -> None:
            # The second half of a double tap must not answer the next question, or correct this.
            if self.battle is asked_at:
                self.change(change)

        in_turn = self.battle.current.call == PREPARATION and isinstance(question, Roll)
        at_briefing = isinstance(question, Briefing)
        return Asking(
            question,
            lambda value: self._unless_doubted(
                key, value, partial(once, partial(session.answer, key, value))
            ),
            session.draft(key),
            partial(session.keep_draft, key),
            lambda: once(partial(session.roll, key)),
            (lambda: once(session.roll_everything)) if in_turn else None,
            # The briefing lists every roll anyway.
            () if at_briefing else [*self.recap(), *played_before(self)],
            so_far(self.battle, session.history.last_tap()),
            lambda: [*offer_buttons(self), *([self._print_button()] if at_briefing else [])],
        )

    async def _unveil(self, player: str) -> None:
        self._unveiled_for, self._shown = player, None
        await self.show()

    async def show(self) -> None:
        """Bring the screen up to date. Quick taps are all carried out, and drawn together."""
        async with self._drawing:
            if self._shown is self.battle or not self.is_attached or self._follow():
                return
            with self.app.batch_update():
                await self._replace(self._in_view)
            self.call_later(self.paint_now)

    def _follow(self) -> bool:
        """Show the battle in the view that is there, if that can."""
        view, board = self._in_view, self.battle.board
        if not (board and isinstance(view, RoundView) and view.follow(board)):
            return False
        self._show_frame()
        return True

    def _show_frame(self) -> None:
        self._shown = self.battle
        self.retitle(self._heading())
        self.query_one("#undo").disabled = not self.session.can_undo

    async def _replace(self, old: View) -> None:
        self._show_frame()
        self._in_view = new = self._view()
        place = old.place_for(self.battle.board) if isinstance(old, RoundView) else 0
        self.set_focus(None)
        await old.remove()
        await self.mount(new)
        if place:
            new.query_one(Body).scroll_to(y=place, animate=False)
        self.focus_main()

    def change(self, step: Callable[[], None]) -> None:
        """Carry out one of the session's methods, and show the battle after it."""
        try:
            step()
        except CannotSave as fault:
            self.assistant.launch(self._go_on_unsaved(fault, step))
        except ChangedElsewhere:
            self.session = OpenBattle.resume(self.session.save.path)
            self.session.save.stay_open()
            self._unveiled_for = None
            self.complain(
                _(
                    "This battle has gone on in another window, and is now shown as it stands "
                    "there. Your last tap was not applied."
                )
            )
        if self._drawing.locked() or not self._follow():
            self.call_next(self.show)

    async def _go_on_unsaved(self, fault: CannotSave, step: Callable[[], None]) -> None:
        if await self.app.push_screen_wait(unsaved_question(fault)):
            self.session.keep_unsaved = True
            self.change(step)

    def act(self, call: str, *, app_dice: bool = False) -> None:
        self.change(partial(self.session.act, call, app_dice=app_dice))

    def mark(self, key: str, value: object) -> None:
        self._unless_doubted(
            key, value, partial(self.change, partial(self.session.mark, key, value))
        )

    async def is_meant(self, key: str, value: object) -> bool:
        doubt = self.battle.doubt_about(key, value)
        return doubt is None or await self.app.push_screen_wait(
            Confirm(_("Are you sure?"), [doubt], _("Enter it anyway"))
        )

    def _unless_doubted(self, key: str, value: object, then: Callable[[], None]) -> None:
        async def ask_first() -> None:
            if await self.is_meant(key, value):
                then()

        if self.battle.doubt_about(key, value):
            self.assistant.launch(ask_first())
        else:
            then()

    def roll_everything(self) -> None:
        self.change(self.session.roll_everything)

    def change_setup(self, setup: object) -> None:
        self.change(partial(self.session.change_setup, setup))

    async def _undo(self) -> None:
        if self.session.undo_needs_consent:
            note = _(
                "The app's dice will fall the same way again, and the GM sees every undo in "
                "the result."
            )
            if not await self.app.push_screen_wait(
                Confirm(_("Take back this roll or reveal?"), [note], _("Undo"))
            ):
                return
        self._unveiled_for = None
        self.change(self.session.undo)

    async def go_home(self) -> None:
        if self.session.unsaved:
            note = _(
                "The steps since the disk refused would be lost, unless you have exported the "
                "result."
            )
            if not await self.app.push_screen_wait(
                Confirm(_("Leave without saving?"), [note], _("Leave"))
            ):
                return
        self.assistant.go_home()

    def _briefing_panels(self) -> Sequence[Panel]:
        return self.battle.rules.system.briefing(self.battle.preparation)

    def _print_button(self) -> Tap:
        return Tap(
            _("Print"), lambda: hand_over_sheet(self.assistant, self.battle), key="p", id="sheet"
        )

    def _briefing(self) -> None:
        self.open(Reading(_("Briefing"), self._briefing_panels(), [self._print_button()]))

    def _rules(self) -> None:
        from battle_assistant.tui.lookup import LookupPage

        self.open(LookupPage(self.battle.rules, self.battle.preparation))

    def _menu(self) -> None:
        from battle_assistant.tui.battle.menu import Menu

        self.open(Menu(self))
