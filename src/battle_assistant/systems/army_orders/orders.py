"""Giving orders, openly or unseen, and the order that counts in this encounter."""

from battle_assistant.battle.model import SIDES, Side
from battle_assistant.battle.questions import Choice, Flag, Form, Notice, Words, options_of
from battle_assistant.battle.rule_texts import reading_text
from battle_assistant.battle.setup_pages import Fields
from battle_assistant.systems.army_orders.meeting import order_that_counts
from battle_assistant.systems.army_orders.pack import OrdersPack
from battle_assistant.systems.army_orders.setup import LONGEST_SPECIAL_ORDER, Army, OrdersPlay
from battle_assistant.wording import Joined, Phrase, Wording

REVEAL = "reveal"


def order_fields(
    pack: OrdersPack, prefix: str, *, allied: bool, given: Army | None = None
) -> Fields:
    usual = (given and given.order) or pack.default_order
    fields: Fields = [
        Choice(f"{prefix}order", Phrase("Order"), options_of(pack.orders, detailed=True), usual),
        Words(
            f"{prefix}special",
            Phrase("Special order (optional)"),
            given.special if given else "",
            LONGEST_SPECIAL_ORDER,
        ),
    ]
    if allied:
        label = Phrase("Expressly attack allies too")
        fields.append(Flag(f"{prefix}attacks_allies", label, bool(given and given.attacks_allies)))
    return fields


def ask_unseen(play: OrdersPlay) -> None:
    # One form holds it all, as a further question would give a special order away.
    given = []
    for side in SIDES:
        army = play.setup.army(side)
        label = Phrase("{player}'s orders", player=army.player)
        fields = order_fields(play.pack, "", allied=play.setup.allied, given=army)
        hint = play.pack.readings["special"]
        form = Form(
            f"{side}_orders",
            label,
            fields,
            help=hint,
            by=army.player,
            side=side,
            sealed_until=REVEAL,
        )
        given.append([army.player, play.ask(form)])
    hidden = Phrase("Both orders are hidden. Gather round the screen, then show them.")
    ready, show = Phrase("Ready to reveal"), Phrase("Show both orders")
    play.ask(Notice(REVEAL, ready, show, help=hidden, about=given))


def orders_of(play: OrdersPlay, side: Side) -> Army | None:
    """The army with the orders that it was given. None while they are hidden."""
    army = play.setup.army(side)
    if not play.setup.secret_orders:
        return army
    given = play.state.answer(f"{side}_orders")
    return army.model_copy(update={"attacks_allies": False, **given}) if given else None


def decide_order(play: OrdersPlay, side: Side) -> str:
    pack, given = play.pack, orders_of(play, side)
    assert given is not None, "the orders are shown before they count"
    spares = play.setup.allied and not given.attacks_allies
    order = order_that_counts(pack, given.order, spares_an_ally=spares)
    why: Wording | None = None if given.order else Phrase("no order was given")
    if order != (written := given.order or pack.default_order):
        ordered = Phrase("The order given was {order}.", order=pack.orders[written].name)
        why = Joined([ordered, reading_text(pack, "allies")], " ")
    label = Phrase("{player}'s order", player=play.setup.player(side))
    return play.decide(Choice(f"order.{side}", label, options_of(pack.orders)), order, why)
