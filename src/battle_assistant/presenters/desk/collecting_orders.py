"""The GM's work while the orders are secret: getting them, sealed or typed, and revealing them."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count

from battle_assistant.presenters.desk.by_phone import ByPhone
from battle_assistant.presenters.desk.hub import Work
from battle_assistant.presenters.desk.screen import DeskScreen
from battle_assistant.presenters.desk.taking_codes import with_answers
from battle_assistant.presenters.desk.waiting import Waiting
from battle_assistant.presenters.dialogs import confirm
from battle_assistant.presenters.parts import Button
from battle_assistant.presenters.patterns import as_main, entry, main_button
from battle_assistant.season.edits import changed_round
from battle_assistant.season.findings import Finding
from battle_assistant.season.reckoning import AnyReckoning
from battle_assistant.text.language import _
from battle_assistant.wording import Joined, Plural, Wording


class CollectingOrders:
    """The work of a round that files `orders` by player. Each campaign adds its own words."""

    # One player's orders, by the round's number and his name.
    editor: Callable[..., DeskScreen]

    def __init__(self, screen: DeskScreen, reckoning: AnyReckoning) -> None:
        self._screen, self._reckoning, self._number = screen, reckoning, reckoning.number
        self._waiting = Waiting(screen, reckoning)
        self.by_phone = ByPhone(screen, self._waiting)

    @property
    def players(self) -> Sequence[str]:
        """All who give orders in this round."""
        raise NotImplementedError

    def if_without_orders(self, players: Wording) -> Wording:
        """What becomes of those who have sent none."""
        raise NotImplementedError

    async def revealed(self) -> None:
        """What follows straight on the reveal."""

    def reveal_button(self) -> Button:
        return Button("reveal", _("Reveal the orders"), self._reveal, key="a", icon="shown")

    def orders(self) -> Work:
        waiting = self._without_orders
        items = [*map(self._orders_of, self.players, count())]
        advice = _("They stay out of everything that you share until you reveal them.")
        reveal = self.reveal_button()
        work = Work(_("All orders are in"), advice, items, as_main(reveal))
        if waiting:
            headline = Plural(
                "Orders from {count} player are missing",
                "Orders from {count} players are missing",
                len(waiting),
            )
            label = _("Enter {player}'s orders", player=waiting[0])
            first = main_button(label, self._screen.opener(self.editor, self._number, waiting[0]))
            work = Work(headline, advice, items, first, [reveal])
        if not self._reckoning.is_secret:
            return work
        advice = _(
            "Sealed orders stay secret from you too. To enter a player's yourself, tap the name."
        )
        return self.by_phone.work(work, reveal, _("Ask the players for their orders"), advice)

    @property
    def _without_orders(self) -> list[str]:
        if self._reckoning.is_secret:
            return self._waiting.missing
        return [one for one in self.players if not self._reckoning.entries.orders.get(one)]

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
        screen.app.open(self.editor(screen.editing, self._number, player))

    def _faulty_orders(self) -> list[Finding]:
        return [o for o in self._reckoning.findings if o.is_problem and o.spot.part == "orders"]

    async def _reveal(self) -> None:
        screen, doubts = self._screen, list[Wording]()
        if waiting := self._without_orders:
            doubts.append(self.if_without_orders(Joined(waiting)))
        doubts += [*(one.message for one in self._faulty_orders()), *self._waiting.doubts()]
        label = self.reveal_button().label
        if doubts and not await confirm(screen.app, label, doubts, label):
            return
        entered = with_answers(screen.course, revealing=True)
        opened = changed_round(entered, self._number, secret=False)
        # After an undo, reactions may be here already.
        revealed = with_answers(screen.editing.campaign.course_of(opened))
        await screen.editing.change(revealed, label)
        await self.revealed()
