"""The GM's work before the battles: getting the orders, revealing them, and the reactions."""

from functools import partial
from itertools import count

from battle_assistant.presenters.desk.by_phone import ByPhone
from battle_assistant.presenters.desk.hub import Work
from battle_assistant.presenters.desk.sending import SendRound
from battle_assistant.presenters.desk.taking_codes import with_answers
from battle_assistant.presenters.desk.waiting import Waiting
from battle_assistant.presenters.dialogs import confirm
from battle_assistant.presenters.mighty_realms.orders import RealmOrders
from battle_assistant.presenters.mighty_realms.reactions import Reactions, end_reactions
from battle_assistant.presenters.mighty_realms.screen import SeasonScreen
from battle_assistant.presenters.parts import Button
from battle_assistant.presenters.patterns import as_main, entry, main_button
from battle_assistant.season.edits import changed_round
from battle_assistant.season.findings import Finding
from battle_assistant.systems.mighty_realms.season.phases import (
    without_orders,
)
from battle_assistant.systems.mighty_realms.season.reckoning import RealmsReckoning
from battle_assistant.text.language import _
from battle_assistant.wording import Joined, Phrase, Plural, Wording


class OrderWork:
    def __init__(self, screen: SeasonScreen, reckoning: RealmsReckoning, waiting: Waiting) -> None:
        self._screen, self._reckoning, self._number = screen, reckoning, reckoning.number
        self._waiting, self._by_phone = waiting, ByPhone(screen, waiting)

    def orders(self) -> Work:
        waiting = self._without_orders
        items = [*map(self._orders_of, self._players, count())]
        advice = _("They stay out of everything that you share until you reveal them.")
        reveal = Button("reveal", _("Reveal the orders"), self._reveal, key="a", icon="shown")
        work = Work(_("All orders are in"), advice, items, as_main(reveal))
        if waiting:
            headline = Plural(
                "Orders from {count} realm are missing",
                "Orders from {count} realms are missing",
                len(waiting),
            )
            label = _("Enter {player}'s orders", player=waiting[0])
            first = main_button(label, self._screen.opener(RealmOrders, self._number, waiting[0]))
            work = Work(headline, advice, items, first, [reveal])
        if not self._reckoning.is_secret:
            return work
        advice = _("Sealed orders stay secret from you too. To enter a realm's yourself, tap it.")
        return self._by_phone.work(work, reveal, _("Ask the players for their orders"), advice)

    @property
    def _players(self) -> list[str]:
        return [one.player for one in self._reckoning.before.in_play]

    @property
    def _without_orders(self) -> list[str]:
        return (
            self._waiting.missing if self._reckoning.is_secret else without_orders(self._reckoning)
        )

    def _orders_of(self, player: str, at: int) -> Button:
        status: tuple[Wording, str] = _("Entered"), "yes"
        if any(one.spot.name == player for one in self._faulty_orders()):
            status = _("Does not fit"), "warning"
        elif player in self._without_orders:
            status = _("No orders yet"), "player"
        sealed = self._waiting.status_of(player) if self._reckoning.is_secret else None
        detail, icon = sealed or status
        return entry(f"orders-{at}", player, detail, partial(self._enter, player), icon=icon)

    async def _enter(self, player: str) -> None:
        screen = self._screen
        if self._reckoning.is_secret and self._waiting.code_of(player):
            question = _("{player}'s orders are sealed", player=player)
            detail = _(
                "You see them at the reveal. Orders that you enter here count in their place."
            )
            if not await confirm(screen.app, question, [detail], _("Replace them")):
                return
        screen.app.open(RealmOrders(screen.editing, self._number, player))

    def _faulty_orders(self) -> list[Finding]:
        return [o for o in self._reckoning.findings if o.is_problem and o.spot.part == "orders"]

    async def _reveal(self) -> None:
        screen, doubts = self._screen, list[Wording]()
        if waiting := self._without_orders:
            doubts.append(_("These realms field no army: {players}.", players=Joined(waiting)))
        doubts += [*(one.message for one in self._faulty_orders()), *self._waiting.doubts()]
        label = _("Reveal the orders")
        if doubts and not await confirm(screen.app, label, doubts, label):
            return
        entered = with_answers(screen.course, revealing=True)
        opened = changed_round(entered, self._number, secret=False)
        # After an undo, reactions may be here already.
        revealed = with_answers(screen.editing.campaign.course_of(opened))
        await screen.editing.change(revealed, Phrase("Reveal the orders"))
        then = Waiting(screen, screen.course.round(self._number))
        if not then.is_by_phone:
            await self._react()
        elif then.asked:
            screen.app.open(SendRound(screen.editing, self._number))

    async def _react(self) -> None:
        screen = self._screen
        if await screen.app.ask(Reactions(screen.editing, self._number)):
            self._send_the_battles()

    async def _end_reactions(self) -> None:
        if await end_reactions(self._screen, self._reckoning):
            self._send_the_battles()

    def _send_the_battles(self) -> None:
        screen, reckoning = self._screen, self._screen.course.round(self._number)
        if reckoning.battles and not reckoning.questions:
            screen.app.open(SendRound(screen.editing, self._number))

    def reactions(self) -> Work:
        headline = Plural(
            "{count} attack is revealed",
            "{count} attacks are revealed",
            len(self._reckoning.attacks),
        )
        waiting, items = self._waiting, []
        finish = Button("finish", _("End the reactions"), self._end_reactions, key="a")
        if waiting.is_by_phone and not waiting.asked:
            advice = _("Nobody has an army that could react.")
            return Work(headline, advice, [], as_main(finish), [self._by_phone.paste_button()])
        for at, player in enumerate(waiting.asked if waiting.is_by_phone else ()):
            typed = (_("Not yet"), "player") if player in waiting.missing else (_("Entered"), "yes")
            detail, icon = waiting.status_of(player) or typed
            items.append(entry(f"reaction-{at}", player, detail, self._react, icon=icon))
        advice = _("Tell the players, and enter where each of them defends or supports.")
        work = Work(headline, advice, items, main_button(_("Defences and support"), self._react))
        return self._by_phone.work(
            work, finish, headline, _("To enter a realm's reaction yourself, tap it.")
        )
