"""The open battle. It shows the view for whatever the battle waits for."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any

from battle_assistant.battle.engine import Battle
from battle_assistant.battle.events import PREPARATION, Move
from battle_assistant.battle.model import SIDES
from battle_assistant.battle.panels import Panel
from battle_assistant.battle.questions import Briefing, Notice, Question
from battle_assistant.battle.rolls import Roll
from battle_assistant.battle.shop import Purchase
from battle_assistant.presenters.battle.asking import Asking, View
from battle_assistant.presenters.battle.decisions import curtain_page
from battle_assistant.presenters.battle.menu import BattleMenu, SetupChange
from battle_assistant.presenters.battle.moves import Moves
from battle_assistant.presenters.battle.offers import offer_buttons, played_before
from battle_assistant.presenters.battle.question_views import view_for
from battle_assistant.presenters.battle.recap import so_far
from battle_assistant.presenters.battle.result import ResultView
from battle_assistant.presenters.battle.rounds import RoundView
from battle_assistant.presenters.dialogs import Reading
from battle_assistant.presenters.lookup import RulesLookup
from battle_assistant.presenters.navigator import Bookmark, Navigator, Presenter
from battle_assistant.presenters.parts import Button, Page, Panels
from battle_assistant.session.open_battle import OpenBattle
from battle_assistant.storage.shelf import Listing
from battle_assistant.text.battle_text import status_of
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, battle_title


def _goes_on(battle: Battle, question: Question[Any]) -> bool:
    """Whether another notice of the same series follows this one."""
    if not (isinstance(question, Notice) and question.series):
        return False
    following = battle.after(Move(kind="answer", key=question.key, value=True))[0].question
    return isinstance(following, Notice) and following.series == question.series


class BattleScreen(Presenter[None]):
    has_back_button = False

    def __init__(self, app: Navigator, session: OpenBattle) -> None:
        super().__init__(app)
        self.moves = Moves(app, session)
        self._result = ResultView(self.moves)
        self._other_battles = cache(self._list_other_battles)
        # With the battle and the unveiled player that it was made for.
        self._view: tuple[View, Battle, str | None] | None = None

    def opened(self) -> None:
        self.app.host.keep_awake(True)
        self.moves.session.save.stay_open()

    def closed(self) -> None:
        self.app.host.keep_awake(False)
        self.moves.session.save.close()

    def page(self) -> Page:
        return self._framed(self._current_page())

    def page_to_keep(self) -> Page | None:
        player = self.moves.unveiled_for
        return None if player is None else self._framed(self._curtain(player))

    def bookmark(self) -> Bookmark:
        return Bookmark("battle", self.moves.session.save.path.name)

    def reopen(self, bookmark: Bookmark) -> None:
        match bookmark.kind:
            case "briefing":
                self._show_briefing()
            case "rules":
                self._show_rules(bookmark.text)
            case SetupChange.kind:
                self.app.open(SetupChange(self.moves).taking_up(bookmark))

    def go_back(self) -> object:
        return self.moves.go_home()

    def _framed(self, page: Page) -> Page:
        moves, battle, question = self.moves, self.moves.battle, self.moves.battle.question
        can_undo = moves.session.can_undo
        tools = [
            Button("undo", _("Undo"), moves.undo, key="u", icon="undo", enabled=can_undo),
            Button("briefing", _("Briefing"), self._show_briefing, key="b", icon="briefing"),
            Button("rules", _("Rules"), self._show_rules, key="r", icon="rules"),
            Button("menu", _("Menu"), self._show_menu, key="m", icon="menu"),
        ]
        # The other views show their question's label themselves.
        names_itself = battle.board or isinstance(question, Notice | Purchase)
        pairing = battle_title(*map(battle.setup.player, SIDES))
        title = status_of(battle) if names_itself else pairing
        unsaved = _("NOT SAVED") if moves.session.unsaved else None
        return replace(
            page,
            title=say(Joined([unsaved, title], " · ")),
            subtitle=self._subtitle(),
            tools=tools,
            view=f"{question.key} {page.view}" if question else page.view,
        )

    def _subtitle(self) -> str:
        battle = self.moves.battle
        place = battle.setup.territory.name
        return say(Joined([battle.rules.system.headline(battle.preparation), place], " · "))

    def _current_page(self) -> Page:
        moves, battle = self.moves, self.moves.battle
        if not (battle.question and battle.question.sealed_until):
            moves.unveiled_for = None
        if not (self._view and self._view[1] is battle and self._view[2] == moves.unveiled_for):
            self._view = (self._new_view(battle), battle, moves.unveiled_for)
        return self._view[0]()

    def _new_view(self, battle: Battle) -> View:
        question = battle.question
        if question is None:
            return RoundView(self.moves, battle.board).page if battle.board else self._result.page
        if question.sealed_until and self.moves.unveiled_for != (player := question.by or ""):
            return partial(self._curtain, player)
        return view_for(self._asking(battle, question))

    def _curtain(self, player: str) -> Page:
        return curtain_page(player, partial(self._unveil, player), self.moves.recap())

    def _unveil(self, player: str) -> None:
        self.moves.unveiled_for = player

    def _asking(self, battle: Battle, question: Question[Any]) -> Asking[Any]:
        moves, session, key = self.moves, self.moves.session, question.key
        in_preparation = battle.current.call == PREPARATION
        before, extras = played_before(battle, self._other_battles), offer_buttons(moves)
        is_briefing = isinstance(question, Briefing)
        return Asking(
            self.app,
            replace(question, context=self._briefing) if is_briefing else question,
            partial(moves.answer, key),
            session.draft(key),
            partial(session.keep_draft, key),
            partial(moves.roll, key),
            moves.roll_everything if in_preparation and isinstance(question, Roll) else None,
            # The briefing lists every roll anyway.
            before if is_briefing else [*moves.recap(), *before],
            so_far(battle, session.history.last_tap()),
            [*extras, moves.print_button(_("Print"))] if is_briefing else extras,
            partial(moves.answer_with_next, key),
            moves.pass_series if _goes_on(battle, question) else None,
            partial(moves.finish, question) if isinstance(question, Roll) else None,
        )

    def _list_other_battles(self) -> Sequence[Listing]:
        own = self.moves.session.save.path
        return [listing for listing in self.app.shelf.listings() if listing.path != own]

    def _briefing(self) -> Sequence[Panel]:
        battle = self.moves.battle
        return battle.rules.system.briefing(battle.preparation)

    def _show_briefing(self) -> None:
        body, bar = [Panels("reading", self._briefing())], [self.moves.print_button(_("Print"))]
        page = Page(_("Briefing"), subtitle=self._subtitle(), body=body, bar=bar)
        self.app.open(Reading(self.app, page, Bookmark("briefing")))

    def _show_rules(self, query: str = "") -> None:
        battle = self.moves.battle
        self.app.open(RulesLookup(self.app, battle.rules, battle.preparation, query))

    def _show_menu(self) -> None:
        self.app.open(BattleMenu(self.moves))
