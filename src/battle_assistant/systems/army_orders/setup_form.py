"""The pages of the set-up screen."""

from typing import Any

from battle_assistant.battle.model import SIDES, Side, side_name
from battle_assistant.battle.questions import Flag, Number, Question, Words
from battle_assistant.battle.setup_pages import Draft, SetupPage
from battle_assistant.systems.army_orders.orders import order_fields
from battle_assistant.systems.army_orders.pack import OrdersPack
from battle_assistant.wording import Phrase


def _army_page(pack: OrdersPack, draft: Draft, side: Side) -> SetupPage:
    fields: list[Question[Any]] = []
    if not draft.get("secret_orders", True):
        fields += order_fields(pack, f"{side}.", allied=bool(draft.get("allied")))
    fields.append(Number(f"{side}.speed", Phrase("Speed (for a pursuit)"), default=3))
    return SetupPage(side_name(side), fields, force=side)


def setup_pages(pack: OrdersPack, draft: Draft) -> list[SetupPage]:
    fields: list[Question[Any]] = [
        Flag("field.owned", Phrase("The field belongs to a realm")),
        Flag("allied", Phrase("The two realms are allies")),
        # These are not on the armies' pages, whose values are remembered for the next time.
        Flag("attacker.way_back_blocked", Phrase("The attacker's way back is blocked")),
        Flag("defender.way_back_blocked", Phrase("The defender's way back is blocked")),
        Flag("secret_orders", Phrase("Enter the orders unseen"), default=True),
        Words("territory.name", Phrase("The field's name (can wait)")),
    ]
    return [
        SetupPage(Phrase("The encounter"), fields),
        *(_army_page(pack, draft, side) for side in SIDES),
    ]
