"""A realm's order sheet: one order for each army, and no more special orders than the limit."""

from collections.abc import Iterator, Mapping

from battle_assistant.season.findings import Fault, Findings, Spot
from battle_assistant.spelling import unknown
from battle_assistant.systems.army_orders.pack import OrdersPack
from battle_assistant.systems.army_orders.season.chronicle import OrdersRound
from battle_assistant.systems.army_orders.season.decisions import Order
from battle_assistant.systems.army_orders.season.muster import Muster, army_name, no_such_army
from battle_assistant.wording import Phrase, Plural, Wording

ORDER, SPECIAL = "order", "special-order"


def special_name(number: int) -> Wording:
    return Phrase("Special order S{number}", number=number)


def limit_words(limit: int | None) -> Wording:
    if limit is None:
        return Phrase("A realm may give any number of special orders.")
    if not limit:
        return Phrase("No special orders are allowed.")
    return Plural(
        "A realm may give {count} special order a round.",
        "A realm may give {count} special orders a round.",
        limit,
    )


def orders_that_hold(
    pack: OrdersPack, muster: Muster, entries: OrdersRound, findings: Findings
) -> dict[str, dict[int, Order]]:
    """The legal orders by player and army. Of two that clash, the later has no effect."""
    held: dict[str, dict[int, Order]] = {player: {} for player in muster.armies}
    for player, sheet in entries.orders.items():
        strangers = muster.strangers(ORDER, [player])
        if not findings.passes(Spot(entries.round, "orders", player), player, strangers):
            continue
        for position, one in enumerate(sheet):
            faults = [*_faults(pack, muster, player, one, held[player])]
            subject = army_name(one.army or 0, player)
            if one.special:
                faults += _special_faults(muster.limit, one, held[player])
                subject = Phrase("{player}'s S{number}", player=player, number=one.special)
            spot = Spot(entries.round, "orders", player, position)
            if findings.passes(spot, subject, faults, one.allowed):
                held[player] |= {army: one for army in one.concerns if muster.has(player, army)}
    return held


def _faults(
    pack: OrdersPack, muster: Muster, player: str, order: Order, held: Mapping[int, Order]
) -> Iterator[Fault]:
    if order.order and order.order not in pack.orders:
        yield Fault(ORDER, unknown(order.order, pack.orders), can_allow=False)
    has_any = any(muster.has(player, army) for army in order.concerns)
    for army in order.concerns:
        if not muster.has(player, army):
            yield no_such_army(ORDER, player, army, can_allow=has_any)
        elif army in held:
            message = Phrase("Army {army} has an order already.", army=army)
            yield Fault(ORDER, message, can_allow=False)


def _special_faults(limit: int | None, order: Order, held: Mapping[int, Order]) -> Iterator[Fault]:
    numbers = {one.special for one in held.values() if one.special}
    if not order.armies:
        yield Fault(SPECIAL, Phrase("It names no army."), can_allow=False)
    if order.special in numbers:
        yield Fault(SPECIAL, Phrase("Another special order has this number."), can_allow=False)
    if limit is not None and len(numbers) >= limit:
        yield Fault(SPECIAL, limit_words(limit))
