"""The changes that the screens make. Those in the first round go into the opening."""

from collections.abc import Iterable, Sequence

from battle_assistant.season.edits import changed, changed_round
from battle_assistant.systems.army_orders.season.chronicle import (
    UNLIMITED,
    OrdersChronicle,
    Realm,
)
from battle_assistant.systems.army_orders.season.decisions import Order
from battle_assistant.systems.army_orders.season.muster import Muster, pairs_in
from battle_assistant.systems.army_orders.season.reckoning import OrdersCourse


def muster_in(course: OrdersCourse, number: int) -> Muster:
    return course.round(number).muster if course.rounds else course.opening.muster


def with_realm(chronicle: OrdersChronicle, player: str, **keys: object) -> OrdersChronicle:
    realms = [{**dict(one), **keys} if one.player == player else one for one in chronicle.realms]
    return changed(chronicle, realms=realms)


def with_new_realm(chronicle: OrdersChronicle, player: str) -> OrdersChronicle:
    return changed(chronicle, realms=[*chronicle.realms, Realm.read({"player": player})])


def rounds_with(chronicle: OrdersChronicle, player: str) -> list[int]:
    """The numbers of the rounds that have an entry on the realm."""
    return [
        one.round
        for one in chronicle.rounds
        if player in (*one.orders, *one.armies_added, *one.armies_struck)
        or any(player in group for group in (*one.alliances_made, *one.alliances_ended))
        or any(entry.side_of(player) for entry in one.encounters)
        or any(answer.player == player for answer in one.answers)
    ]


def without_realm(chronicle: OrdersChronicle, player: str) -> OrdersChronicle:
    groups = ([one for one in group if one != player] for group in chronicle.alliances)
    realms = [one for one in chronicle.realms if one.player != player]
    return changed(chronicle, realms=realms, alliances=[one for one in groups if one[1:]])


def with_armies(
    course: OrdersCourse, number: int, player: str, armies: Iterable[int]
) -> OrdersChronicle:
    """Gives a realm just these armies from this round on."""
    chronicle, wanted = course.chronicle, set(armies)
    if number == chronicle.first_round:
        chronicle, had = with_realm(chronicle, player, armies=sorted(wanted)), wanted
    else:
        had = set(course.round(number).before.muster.armies[player])
    if not chronicle.rounds:
        return chronicle
    entries = chronicle.round(number)
    return changed_round(
        chronicle,
        number,
        armies_added={**entries.armies_added, player: sorted(wanted - had) or None},
        armies_struck={**entries.armies_struck, player: sorted(had - wanted) or None},
    )


def with_alliance(
    course: OrdersCourse, number: int, players: Sequence[str], *, holds: bool
) -> OrdersChronicle:
    chronicle, now, pair = (
        course.chronicle,
        muster_in(course, number).alliances,
        pairs_in([players]),
    )
    wanted = now | pair if holds else now - pair
    if number == chronicle.first_round:
        chronicle, had = changed(chronicle, alliances=sorted(map(sorted, wanted))), wanted
    else:
        had = course.round(number).before.muster.alliances
    if not chronicle.rounds:
        return chronicle
    made, ended = (sorted(map(sorted, pairs)) for pairs in (wanted - had, had - wanted))
    return changed_round(chronicle, number, alliances_made=made, alliances_ended=ended)


def with_limit(course: OrdersCourse, number: int, limit: int | None) -> OrdersChronicle:
    chronicle, stated = course.chronicle, UNLIMITED if limit is None else limit
    if number == chronicle.first_round:
        chronicle, had = changed(chronicle, special_order_limit=stated), limit
    else:
        had = course.round(number).before.muster.limit
    if not chronicle.rounds:
        return chronicle
    return changed_round(chronicle, number, special_order_limit=None if limit == had else stated)


def without_armies(sheet: Sequence[Order], armies: Sequence[int]) -> list[Order]:
    """A sheet without these armies. A special order stays, so that its text is not lost."""
    return [
        one.model_copy(update={"armies": tuple(a for a in one.armies if a not in armies)})
        for one in sheet
        if one.army not in armies
    ]


def with_sheet(
    chronicle: OrdersChronicle, number: int, player: str, sheet: Sequence[Order] | None
) -> OrdersChronicle:
    return changed_round(
        chronicle, number, orders={**chronicle.round(number).orders, player: sheet}
    )
