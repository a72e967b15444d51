"""What comes of two orders. A single encounter and a campaign's are both decided here."""

from collections.abc import Collection, Mapping

from battle_assistant.battle.model import SIDES, Side, opponent
from battle_assistant.systems.army_orders.pack import FIGHT, OrderPair, OrdersPack


def order_that_counts(pack: OrdersPack, given: str | None, *, spares_an_ally: bool) -> str:
    order = given or pack.default_order
    return (spares_an_ally and pack.orders[order].among_allies) or order


def row_for(pack: OrdersPack, orders: Mapping[Side, str]) -> tuple[OrderPair, Side]:
    """The row for the two orders that count, and the side that has its first order."""
    row = pack.pairing(orders["attacker"], orders["defender"])
    return row, "attacker" if row.first == orders["attacker"] else "defender"


def kind_of_encounter(row: OrderPair, *, first_is_faster: bool) -> str:
    return FIGHT if row.pursuit and first_is_faster else row.encounter


def giving_way(row: OrderPair, first: Side) -> list[Side]:
    """Who withdraws where there is no fight."""
    return list(SIDES) if row.both_withdraw else [opponent(first)]


def after_a_fight(encounter: str, winner: Side | None) -> tuple[list[Side], list[Side]]:
    """Who withdraws, and who is wiped out."""
    losers = [opponent(winner)] if winner else []
    return (losers, []) if encounter == FIGHT else ([], losers)


def left_alone(gone: Collection[str]) -> Side | None:
    staying = [side for side in SIDES if side not in gone]
    return staying[0] if len(staying) == 1 else None


def conquers(pack: OrdersPack, order: str, *, is_owned: bool) -> bool:
    """Whether an army that is left alone on a field takes it."""
    reach = pack.orders[order].conquers
    return reach == "any" or (reach == "unowned" and not is_owned)
