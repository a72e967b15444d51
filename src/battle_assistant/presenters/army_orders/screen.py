"""The desk's screens, as they know a campaign with order sheets."""

from collections.abc import Callable
from functools import partial

from battle_assistant.battle.questions import Number
from battle_assistant.presenters.desk.editing import Editing
from battle_assistant.presenters.desk.screen import DeskRoundScreen, DeskScreen
from battle_assistant.presenters.parts import Button, Group
from battle_assistant.presenters.pickers import NumberPad
from battle_assistant.systems.army_orders.pack import OrdersPack
from battle_assistant.systems.army_orders.season.chronicle import OrdersChronicle
from battle_assistant.systems.army_orders.season.edits import muster_in
from battle_assistant.systems.army_orders.season.muster import Muster
from battle_assistant.systems.army_orders.season.reckoning import OrdersCourse, OrdersReckoning
from battle_assistant.wording import Phrase

HIGHEST_ARMY = 100_000


class OrdersScreen(DeskScreen):
    course: OrdersCourse
    chronicle: OrdersChronicle

    async def ask_for_army(self, usual: int) -> int | None:
        field = Number("army", Phrase("The army's number"), 1, HIGHEST_ARMY)
        return await self.app.ask(NumberPad(self.app, field, min(usual, HIGHEST_ARMY)))


class RoundScreen(DeskRoundScreen, OrdersScreen):
    # Orders and armies stay secret for good, so no such page is kept for a restart.
    has_secret = True

    reckoning: OrdersReckoning

    @property
    def muster(self) -> Muster:
        return muster_in(self.course, self.number)

    @property
    def pack(self) -> OrdersPack:
        return self.reckoning.pack

    def order_row(self, name: str, chosen: str | None, choose: Callable[[str], object]) -> Group:
        """The basic orders by their letters. The brackets tell those from a terminal's keys."""
        buttons = [
            Button(f"{name}-{at}", f"({key})", partial(choose, key), chosen=key == chosen)
            for at, key in enumerate(self.pack.orders)
        ]
        return Group(f"{name}-orders", buttons, "row")


class RealmScreen(RoundScreen):
    """A screen about one realm in one round."""

    def __init__(self, editing: Editing, number: int, player: str, *address: int) -> None:
        super().__init__(editing, number, player, *address)
        self.player = player

    @property
    def is_there(self) -> bool:
        return super().is_there and self.player in self.muster.armies
