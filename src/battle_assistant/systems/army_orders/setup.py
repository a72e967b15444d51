"""Two armies, their orders and the field on which they meet."""

from typing import Annotated, TypeAlias

from pydantic import BeforeValidator

from battle_assistant.battle import system
from battle_assistant.battle.model import Count, Model, Side, YesNo, known
from battle_assistant.battle.play import Play
from battle_assistant.spelling import comparable, read_line
from battle_assistant.systems.army_orders.pack import OrdersPack
from battle_assistant.wording import Phrase, Refusal

LONGEST_SPECIAL_ORDER = 400
_SPECIAL = ("s", "sbefehl", "sonderbefehl", "special", "specialorder")


def _basic(raw: object) -> object:
    if isinstance(raw, str) and comparable(raw) in _SPECIAL:
        raise Refusal(
            Phrase(
                "Write a special order as text under “special”, and give here the basic order "
                "that it comes to in this encounter."
            )
        )
    return raw


class Battlefield(Model):
    # By any realm, not only by one of these two.
    owned: YesNo = False


class Army(system.Force):
    order: Annotated[str, known("orders"), BeforeValidator(_basic)] | None = None
    special: Annotated[str, BeforeValidator(lambda raw: read_line(raw, LONGEST_SPECIAL_ORDER))] = ""
    attacks_allies: YesNo = False
    speed: Count | None = None
    way_back_blocked: YesNo = False


class OrdersSetup(system.Setup):
    attacker: Army
    defender: Army
    field: Battlefield = Battlefield()
    allied: YesNo = False
    # The orders are asked for one by one, unseen, instead of standing in the set-up.
    secret_orders: YesNo = False

    def army(self, side: Side) -> Army:
        return self.attacker if side == "attacker" else self.defender


OrdersPlay: TypeAlias = Play[OrdersPack, OrdersSetup]
