"""The pages of the set-up screen."""

from battle_assistant.battle.model import SIDES, Side, side_name
from battle_assistant.battle.questions import Flag, Number, Words
from battle_assistant.battle.setup_pages import Draft, Fields, Memory, Need, SetupPage
from battle_assistant.systems.army_orders.orders import order_fields
from battle_assistant.systems.army_orders.pack import OrdersPack
from battle_assistant.wording import Phrase


def _unseen_by_default(draft: Draft) -> bool:
    """An order that a pairing states is known to all, so the other has nothing to hide from."""
    return not any(f"{side}.order" in draft for side in SIDES)


def _is_unseen(draft: Draft) -> bool:
    return bool(draft.get("secret_orders", _unseen_by_default(draft)))


def _army_page(pack: OrdersPack, draft: Draft, side: Side) -> SetupPage:
    fields: Fields = []
    needs = []
    if not _is_unseen(draft):
        fields += order_fields(pack, f"{side}.", allied=bool(draft.get("allied")))
        needs = [Need.of(fields[0]), *Need.along(*fields[1:])]
    no_unit = Phrase("Any measure will do: all that counts is which army is faster.")
    fields.append(Number(f"{side}.speed", Phrase("Speed (for a pursuit)"), default=3, help=no_unit))
    return SetupPage(
        side_name(side),
        fields,
        force=side,
        needs=needs,
        memory=Memory(usual=["speed"]),
        dispensable=[f"{side}.speed"],
    )


def setup_pages(pack: OrdersPack, draft: Draft) -> list[SetupPage]:
    fields: Fields = [
        Flag("field.owned", Phrase("The field belongs to a realm")),
        Flag("allied", Phrase("The two realms are allies")),
        Flag("attacker.way_back_blocked", Phrase("The attacker's way back is blocked")),
        Flag("defender.way_back_blocked", Phrase("The defender's way back is blocked")),
        Flag(
            "secret_orders",
            Phrase("Enter the orders unseen"),
            default=_unseen_by_default(draft),
            help=Phrase("Each player enters their order at the table, hidden from the other."),
        ),
        Words("territory.name", Phrase("The field's name (can wait)")),
    ]
    needs = Need.along(*fields[:2])
    if _is_unseen(draft):
        needs.append(Need(Phrase("Both orders (entered unseen)"), ["secret_orders"], "later"))
    return [
        SetupPage(Phrase("The encounter"), fields, needs=needs),
        *(_army_page(pack, draft, side) for side in SIDES),
    ]
