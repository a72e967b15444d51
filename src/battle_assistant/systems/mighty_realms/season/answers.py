"""What a player answers in each phase: orders, then where they defend or support, then builds."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from battle_assistant.battle.model import Model
from battle_assistant.season.chronicle import ENTRIES
from battle_assistant.season.findings import Finding
from battle_assistant.season.names import ONE_OR_MORE
from battle_assistant.season.turns import only_as_allowed
from battle_assistant.systems.mighty_realms.season.attacks import Attack
from battle_assistant.systems.mighty_realms.season.decisions import (
    Builds,
    Order,
    Orders,
    RealmsRound,
    Trade,
)
from battle_assistant.systems.mighty_realms.season.offers import builders
from battle_assistant.systems.mighty_realms.season.orders import OrderedArmy
from battle_assistant.systems.mighty_realms.season.phases import phase_of
from battle_assistant.systems.mighty_realms.season.public_view import VOID
from battle_assistant.systems.mighty_realms.season.reckoning import RealmsReckoning
from battle_assistant.wording import Phrase, Refusal

REACTING = ("defend", "support")


class RealmsAnswer(Model):
    """A player's answer. A reaction is his orders again, with each reacting army's `target`."""

    orders: Orders = ()
    trades: Annotated[tuple[Trade, ...], ENTRIES, ONE_OR_MORE] = ()
    builds: Builds = Builds()


def may_react(reckoning: RealmsReckoning, attacks: Sequence[Attack]) -> list[OrderedArmy]:
    """The armies that could meet or join the attacks on one territory, if its owner defends it."""
    owner = attacks[0].territory.owner
    defenders = [o for o in reckoning.armies if o.order.action == "defend" and o.player == owner]
    fighting = {owner, *(one.attacker.player for one in attacks)} if defenders else set()
    supporting = (one for one in reckoning.armies if one.order.action == "support")
    allies = (
        one for one in supporting if one.order.ally in fighting and one.player not in fighting
    )
    return [*defenders, *allies]


def asked(reckoning: RealmsReckoning) -> list[str]:
    players = [one.player for one in reckoning.before.in_play]
    match phase_of(reckoning):
        case "orders":
            return players
        case "reactions":
            fronts = (one.attacks for one in reckoning.fronts if one.attacks)
            reacting = {army.player for one in fronts for army in may_react(reckoning, one)}
            return [one for one in players if one in reacting]
        case "builds":
            return builders(reckoning)
    return []


def answer_in(entries: RealmsRound, phase: str, player: str) -> RealmsAnswer | None:
    orders = entries.orders.get(player, ())
    if phase == "builds":
        trades = tuple(one for one in entries.trades if one.giver == player and one.by_code)
        answer = RealmsAnswer(trades=trades, builds=entries.builds.get(player, Builds()))
        return answer if answer != RealmsAnswer() else None
    has_reacted = any(one.target for one in orders if one.action in REACTING)
    is_given = bool(orders) if phase == "orders" else phase == "reactions" and has_reacted
    return RealmsAnswer(orders=orders) if is_given else None


def with_answer(
    entries: RealmsRound, phase: str, player: str, answer: RealmsAnswer | None
) -> RealmsRound:
    given = answer or RealmsAnswer()
    if phase not in ("orders", "reactions", "builds"):
        raise Refusal(Phrase("Nothing is to be sent in this phase."))
    if phase == "builds":
        if given.orders:
            raise Refusal(Phrase("The time for orders is over. Builds and trades are due."))
        return _with_builds(entries, player, given)
    if given != RealmsAnswer(orders=given.orders):
        raise Refusal(Phrase("Builds and trades come after the battles."))
    old = entries.orders.get(player, ())
    if phase == "reactions":
        orders = tuple(_reacting(old, given.orders))
    elif answer and not answer.orders:
        raise Refusal(Phrase("A realm fields at least one army."))
    else:
        orders = tuple(_with_reactions(only_as_allowed(given.orders, ()), old))
    everybody = {**entries.orders, player: orders}
    return entries.model_copy(update={"orders": {k: v for k, v in everybody.items() if v}})


def _with_reactions(orders: Sequence[Order], old: Sequence[Order]) -> Iterator[Order]:
    """Late orders that the GM takes, with the reactions that still fit them."""
    placed = [one for one in old if one.target and one.action in REACTING]
    for order in orders:
        same = next((o for o in placed if (o.action, o.ally) == (order.action, order.ally)), None)
        if same and not order.target:
            placed.remove(same)
            order = order.model_copy(update={"target": same.target})
        yield order


def _reacting(revealed: Sequence[Order], given: Sequence[Order]) -> Iterator[Order]:
    def gist(order: Order) -> tuple[object, ...]:
        aim = order.target if order.action == "attack" else None
        return order.points, order.action, order.ally, aim

    for position, one in enumerate(given):
        if one != VOID and [gist(one)] != [*map(gist, revealed[position : position + 1])]:
            reason = Phrase("A revealed order cannot change. Only add where an army reacts.")
            raise Refusal(reason, ("orders", position))
    targets = {position: one.target for position, one in enumerate(given)}
    for position, one in enumerate(revealed):
        is_moved = one.action in REACTING and targets.get(position) != one.target
        # An exception for another place must not cover this one, unless the army has none yet.
        moved = {"target": targets.get(position), "allowed": "" if one.target else one.allowed}
        yield one.model_copy(update=moved) if is_moved else one


def _with_builds(entries: RealmsRound, player: str, answer: RealmsAnswer) -> RealmsRound:
    for position, one in enumerate(answer.trades):
        if one.giver != player:
            raise Refusal(Phrase("Only the giver sends a trade."), ("trades", position))
    old = answer_in(entries, "builds", player) or RealmsAnswer()
    own = Builds(
        upgrades=only_as_allowed(answer.builds.upgrades, old.builds.upgrades),
        territories=only_as_allowed(answer.builds.territories, old.builds.territories),
    )
    builds = {k: v for k, v in {**entries.builds, player: own}.items() if v != Builds()}
    sent = [one.model_copy(update={"by_code": True}) for one in answer.trades]
    trades = [one for one in entries.trades if one not in old.trades]
    for one in only_as_allowed(sent, old.trades):
        # Both the player and the GM may have entered what was agreed.
        if not any(_is_same(one, other) and not other.by_code for other in trades):
            trades.insert(_turn_of(one, trades), one)
    return entries.model_copy(update={"trades": tuple(trades), "builds": builds})


def _is_same(one: Trade, other: Trade) -> bool:
    return dict(one, allowed="", by_code=False) == dict(other, allowed="", by_code=False)


def _turn_of(trade: Trade, trades: Sequence[Trade]) -> int:
    """A trade's position: after what its giver gets, and before what its receiver hands on."""
    after = max((at + 1 for at, one in enumerate(trades) if one.to == trade.giver), default=0)
    onward = (at for at, one in enumerate(trades) if at >= after and one.giver == trade.to)
    return next(onward, len(trades))


def carried_over(
    known: RealmsRound, draft: RealmsRound, entries: RealmsRound, phase: str, player: str
) -> RealmsRound:
    """A new message's entries with the player's draft, and the trades promised to him."""
    trades = [*entries.trades]
    for one in (one for one in draft.trades if one.to == player and one not in known.trades):
        if not any(_is_same(one, other) for other in trades):
            trades.insert(_turn_of(one, trades), one)
    entries = entries.model_copy(update={"trades": tuple(trades)})
    return with_answer(entries, phase, player, answer_in(draft, phase, player))


def findings_on(reckoning: RealmsReckoning, phase: str, player: str) -> list[Finding]:
    entries = reckoning.entries

    def concerns(finding: Finding) -> bool:
        spot, position = finding.spot, finding.spot.position or 0
        if spot.part == "trades":
            return phase == "builds" and entries.trades[position].giver == player
        if (spot.part, spot.name) != ("builds" if phase == "builds" else "orders", player):
            return False
        if phase != "reactions":
            return True
        order = entries.orders[player][position]
        return bool(order.target) and order.action in REACTING

    return [one for one in reckoning.findings if concerns(one)]
