"""The open battle. It shows the view for whatever the battle waits for."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any

from battle_assistant.battle.engine import Battle
from battle_assistant.battle.events import PREPARATION, Move
from battle_assistant.battle.model import SIDES
from battle_assistant.battle.panels import Fortress, Panel
from battle_assistant.battle.questions import Briefing, Notice, Question, Words
from battle_assistant.battle.rolls import Roll
from battle_assistant.battle.shop import Purchase
from battle_assistant.exchange.verification.comparing import battle_id_in
from battle_assistant.presenters.battle.asking import Asking, View
from battle_assistant.presenters.battle.corrections import JustAnswered
from battle_assistant.presenters.battle.decisions import curtain_page
from battle_assistant.presenters.battle.menu import BattleMenu, SetupChange
from battle_assistant.presenters.battle.moves import Moves
from battle_assistant.presenters.battle.offers import offer_buttons, played_before
from battle_assistant.presenters.battle.question_views import view_for
from battle_assistant.presenters.battle.recap import so_far
from battle_assistant.presenters.battle.result import ResultView
from battle_assistant.presenters.battle.rounds import RoundView
from battle_assistant.presenters.battle.taking_back import can_cancel, cancel, undo, with_cancel
from battle_assistant.presenters.dialogs import Reading
from battle_assistant.presenters.lookup import RulesLookup
from battle_assistant.presenters.navigator import Bookmark, Navigator, Presenter
from battle_assistant.presenters.parts import Button, Page, Panels
from battle_assistant.session.open_battle import OpenBattle
from battle_assistant.storage.followed import saves_of
from battle_assistant.storage.shelf import Listing
from battle_assistant.text.battle_text import status_of
from battle_assistant.text.language import _, say
from battle_assistant.wording import Joined, battle_title


def _after_the_usual(battle: Battle, question: Question[Any]) -> Battle:
    return battle.after(Move(kind="answer", key=question.key, value=question.fallback()))[0]


def _series_after(battle: Battle, question: Question[Any]) -> str:
    """The series of notices that goes on after this one, or begins after the briefing."""
    if not (isinstance(question, Notice) and (question.series or isinstance(question, Briefing))):
        return ""
    following = _after_the_usual(battle, question).question
    series = following.series if isinstance(following, Notice) else ""
    return series if question.series in ("", series) else ""


def _reveal_after(battle: Battle, shop: Purchase) -> Notice | None:
    """The reveal, if nobody else has to choose before it."""
    asked: Question[Any] | None = shop
    while asked and asked.sealed_until and asked.by == shop.by:
        battle = _after_the_usual(battle, asked)
        asked = battle.question
    return asked if isinstance(asked, Notice) and asked.key == shop.sealed_until else None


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

    @property
    def depth(self) -> int:
        return 2 if can_cancel(self.moves) else 1

    def go_back(self) -> object:
        return cancel(self.moves) if can_cancel(self.moves) else self.moves.go_home()

    def _undo(self) -> object:
        # A view reads its draft only when it is made.
        self._view = None
        return undo(self.moves)

    def _framed(self, page: Page) -> Page:
        moves, battle, question = self.moves, self.moves.battle, self.moves.battle.question
        # A curtain does not tell whether anything has been entered behind it.
        can_undo = moves.session.can_undo or (moves.session.has_draft and page.view != "curtain")
        tools = [
            Button("undo", _("Undo"), self._undo, key="u", icon="undo", enabled=can_undo),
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
            bar=with_cancel(moves, page.bar),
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
        asked = battle.question
        if not (asked and asked.sealed_until and (asked.by or "") == moves.unveiled_for):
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
        mending = JustAnswered(self.moves)
        before = [Panels("before", self.moves.recap(), dice=mending.dice()), *mending.buttons()]
        return curtain_page(player, partial(self._unveil, player), before)

    def _unveil(self, player: str) -> None:
        self.moves.unveiled_for = player

    def _asking(self, battle: Battle, question: Question[Any]) -> Asking[Any]:
        moves, session, key = self.moves, self.moves.session, question.key
        in_preparation = battle.current.call == PREPARATION
        before, extras = played_before(battle, self._other_battles), offer_buttons(moves)
        series = _series_after(battle, question)
        asking = Asking(
            self.app,
            question,
            partial(moves.answer, key),
            session.draft(key),
            partial(session.keep_draft, key),
            submit_with_next=partial(moves.answer_with_next, key),
            pass_series=partial(moves.pass_series, key, series) if series else None,
        )
        if isinstance(question, Words) and question.is_claim and any(saves_of(self.app.home)):
            # Only now, as a battle needs no campaign.
            from battle_assistant.presenters.turn.claims import claim_on_the_map

            point = claim_on_the_map(self.app, battle_id_in(battle.state.setup))
            asking = replace(asking, point=point)
        if isinstance(question, Briefing):
            # It lists every roll anyway.
            briefing = replace(question, context=self._briefing)
            extras.append(moves.print_button(_("Print")))
            return replace(asking, question=briefing, before=before, extras=extras)
        mending, recap = JustAnswered(moves), moves.recap()
        # A drawing would push the question out of sight.
        drawings = [panel for panel in recap if isinstance(panel, Fortress)]
        return replace(
            asking,
            roll=partial(moves.roll, key),
            roll_everything=moves.roll_everything if in_preparation else None,
            finish=partial(moves.finish, question) if isinstance(question, Roll) else None,
            before=[*(panel for panel in recap if panel not in drawings), *before],
            dice=mending.dice(),
            after=[*drawings, *so_far(battle, session.history.last_tap())],
            mending=mending.buttons(),
            extras=extras,
            reveal=_reveal_after(battle, question) if isinstance(question, Purchase) else None,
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
