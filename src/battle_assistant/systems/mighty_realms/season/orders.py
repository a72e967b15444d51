"""The strategy phase: each army's order, checked against pool, limit, role, target and artefact."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from battle_assistant.frozen import frozen
from battle_assistant.season.findings import Fault
from battle_assistant.systems.mighty_realms.season.books import Books
from battle_assistant.systems.mighty_realms.season.decisions import Order
from battle_assistant.systems.mighty_realms.season.faults import (
    is_out,
    no_such_realm,
    no_such_territory,
    not_held,
    not_owned,
)
from battle_assistant.systems.mighty_realms.season.prices import DUNGEON, RealmRules
from battle_assistant.systems.mighty_realms.season.sheets import army_limit, army_pool
from battle_assistant.systems.mighty_realms.season.world import World
from battle_assistant.wording import Phrase, Wording


@frozen
class OrderedArmy:
    """An army whose order stands."""

    player: str
    position: int
    order: Order
    is_reserve: bool


def army_name(player: str, position: int) -> Wording:
    return Phrase("{player}, army {number}", player=player, number=position + 1)


@dataclass
class Muster:
    """One realm's armies, checked one after the other. `standing` are those that have passed."""

    rules: RealmRules
    world: World
    player: str
    standing: list[Order] = field(default_factory=list)

    @cached_property
    def pool(self) -> int:
        return army_pool(self.rules, self.world, self.player).total

    @cached_property
    def limit(self) -> int:
        return army_limit(self.rules, self.world, self.player).total

    @property
    def pool_left(self) -> int:
        return self.pool - sum(order.points for order in self.standing)

    def is_reserve(self, position: int) -> bool:
        return position >= self.rules.prices.limits.main_armies

    def limit_of(self, position: int) -> int:
        percent = self.rules.prices.limits.reserve_percent if self.is_reserve(position) else 100
        return -(-self.limit * percent // 100)  # Rounded up.

    def faults(self, position: int, order: Order) -> Iterator[Fault]:
        yield from self.army_faults(position)
        yield from self.points_faults(position, order.points)
        yield from self.role_faults(position, order)
        yield from self.ally_faults(order)
        yield from self.target_faults(order)
        yield from self.artefact_faults(position, order.artefact)

    def army_faults(self, position: int) -> Iterator[Fault]:
        """Whether the realm may field this army at all."""
        if not self.world.next_round:
            message = Phrase("Round 0 is for the opening purchases. No army marches yet.")
            yield Fault("army-action", message, can_allow=False)
        if self.world.is_out(self.player):
            yield is_out("army-action", self.player)
        elif position and self.world.capital_lost(self.player):
            yield Fault("army-action", Phrase("A realm without its capital fields only one army."))
        elif position > (mains := self.rules.prices.limits.main_armies):
            message = Phrase("A realm fields at most {most} armies.", most=mains + 1)
            yield Fault("army-action", message)
        elif self.is_reserve(position) and self.world.realms[self.player].without_reserve:
            message = Phrase("After its last expedition, the reserve army sits this round out.")
            yield Fault("army-action", message)

    def points_faults(self, position: int, points: int) -> Iterator[Fault]:
        if points < (least := self.rules.pack.army.least_points):
            message = Phrase("An army needs at least {least} points.", least=least)
            yield Fault("army-points", message, can_allow=points > 0)
        if points > (most := self.limit_of(position)):
            message = Phrase("This army may have at most {most} points.", most=most)
            yield Fault("army-points", message)
        if points > self.pool_left:
            message = Phrase(
                "Only {left} of the pool's {pool} points are left for this army.",
                left=max(self.pool_left, 0),
                pool=self.pool,
            )
            yield Fault("army-points", message)

    def role_faults(self, position: int, order: Order) -> Iterator[Fault]:
        if self.is_reserve(position) and order.action == "attack":
            yield Fault("army-action", Phrase("A reserve army cannot attack alone."))
        if not self.is_reserve(position) and order.action in ("support", "expedition"):
            message = Phrase("Only the reserve army supports an ally or goes on an expedition.")
            yield Fault("army-action", message)
        if order.action == "expedition" and any(o.action == order.action for o in self.standing):
            yield Fault("army-action", Phrase("A realm sends only one expedition a round."), False)

    def ally_faults(self, order: Order) -> Iterator[Fault]:
        world, ally = self.world, order.ally
        if order.action != "support":
            if ally:
                yield Fault("army-action", Phrase("Only a supporting army names an ally."))
        elif not ally or ally == self.player:
            message = Phrase("A supporting army needs another realm as its ally.")
            yield Fault("army-action", message, can_allow=False)
        elif ally not in world.realms:
            yield no_such_realm("army-action", ally, world.realms)
        elif world.is_out(ally):
            yield is_out("army-action", ally)
        elif self._group_of(ally) != self._group_of(self.player):
            message = Phrase(
                "{player} and {ally} belong to different alliance groups.",
                player=self.player,
                ally=ally,
            )
            yield Fault("alliance", message, is_warning=True)

    def _group_of(self, player: str) -> str | None:
        faction = self.rules.pack.factions.get(self.world.realms[player].faction)
        return faction.alliance if faction else None

    def with_its_dungeon(self, order: Order) -> Order:
        """The order with its target, if it is an expedition to the realm's only dungeon."""
        if order.action != "expedition" or order.target:
            return order
        dungeons = [one.name for one in self.world.held_by(self.player) if one.type == DUNGEON]
        return order.model_copy(update={"target": dungeons[0]}) if len(dungeons) == 1 else order

    def target_faults(self, order: Order) -> Iterator[Fault]:
        if not order.target:
            if order.action in ("attack", "expedition"):
                yield Fault("army-action", Phrase("This order needs a target."), can_allow=False)
            return
        if not (target := self.world.territories.get(order.target)):
            yield no_such_territory("army-action", order.target, self.world.territories)
            return
        is_own = target.owner == self.player
        if order.action in ("defend", "expedition") and not is_own:
            yield not_held("army-action", target.name, self.player)
        if order.action in ("attack", "support") and is_own:
            message = Phrase("{place} is the realm's own territory.", place=target.name)
            yield Fault("army-action", message, can_allow=False)
        elif order.action in ("attack", "support"):
            yield from self._route_faults(order, target.name)
        if order.action == "expedition":
            if target.type != DUNGEON:
                message = Phrase("{place} is no dungeon, or no longer one.", place=target.name)
                yield Fault("army-action", message, can_allow=False)
        elif any(o.target == target.name and o.action != "expedition" for o in self.standing):
            message = Phrase("Another army of this realm goes to {place}.", place=target.name)
            yield Fault("same-target", message, can_allow=False)

    def _route_faults(self, order: Order, place: str) -> Iterator[Fault]:
        world, own = self.world, self.world.names_held_by(self.player)
        if not world.are_apart([place], own):
            return
        if order.action == "attack" and not world.capital_lost(self.player):
            message = Phrase("The realm does not border on {place}.", place=place)
            yield Fault("not-adjacent", message)
        ally = order.ally if order.action == "support" else None
        if ally and world.are_apart(own, world.names_held_by(ally)):
            message = Phrase(
                "The realm borders neither on {place} nor on {ally}'s realm.",
                place=place,
                ally=ally,
            )
            yield Fault("not-adjacent", message)

    def artefact_faults(self, position: int, artefact: str | None) -> Iterator[Fault]:
        if not artefact:
            return
        name = self.rules.artefact_name(artefact)
        if self.is_reserve(position):
            yield Fault("artefact", Phrase("A reserve army carries no artefact."))
        if artefact not in self.world.realms[self.player].artefacts:
            yield not_owned("artefact", name, self.player)
        if any(order.artefact == artefact for order in self.standing):
            yield Fault("artefact", Phrase("Another army carries {artefact}.", artefact=name))


def muster(books: Books) -> Sequence[OrderedArmy]:
    """The armies whose orders stand. An illegal order is void, and takes nothing from the pool."""
    armies = []
    for player, orders in books.entries.orders.items():
        if player not in books.before.realms:
            fault = no_such_realm("army-action", player, books.before.realms)
            books.findings.note(books.spot("orders", player), Phrase("Orders"), fault)
            continue
        realm = Muster(books.rules, books.before, player)
        for position, order in enumerate(map(realm.with_its_dungeon, orders)):
            spot, faults = books.spot("orders", player, position), realm.faults(position, order)
            if books.findings.passes(spot, army_name(player, position), faults, order.allowed):
                realm.standing.append(order)
                armies.append(OrderedArmy(player, position, order, realm.is_reserve(position)))
    return armies
