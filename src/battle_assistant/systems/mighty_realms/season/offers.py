"""What a realm may order, claim or build now, and why not. The checks themselves answer."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import get_args

from battle_assistant.frozen import frozen
from battle_assistant.season.findings import Fault
from battle_assistant.systems.mighty_realms.season.attacks import Attack
from battle_assistant.systems.mighty_realms.season.builds import step_faults, upgrade_faults
from battle_assistant.systems.mighty_realms.season.chronicle import MapTerritory
from battle_assistant.systems.mighty_realms.season.claims import claim_faults, taken_this_round
from battle_assistant.systems.mighty_realms.season.decisions import Action, Order, Trade
from battle_assistant.systems.mighty_realms.season.faults import not_held
from battle_assistant.systems.mighty_realms.season.orders import Muster
from battle_assistant.systems.mighty_realms.season.prices import DUNGEON, RealmRules
from battle_assistant.systems.mighty_realms.season.reckoning import RealmsReckoning
from battle_assistant.systems.mighty_realms.season.sheets import territory_words
from battle_assistant.systems.mighty_realms.season.trades import gift_faults
from battle_assistant.systems.mighty_realms.season.world import World
from battle_assistant.wording import Joined, Phrase, Wording

ACTION_NAMES: dict[Action, Wording] = {
    "attack": Phrase("Attack a territory"),
    "defend": Phrase("Defend the realm"),
    "support": Phrase("Support an ally"),
    "expedition": Phrase("Explore a dungeon"),
}


@frozen
class Offer:
    """One thing to choose, with what speaks against it. `id` is what the entry stores."""

    id: str
    name: Wording
    faults: Sequence[Fault]
    price: int | None = None

    @property
    def is_open(self) -> bool:
        return all(fault.is_warning for fault in self.faults)

    @property
    def is_possible(self) -> bool:
        """Whether the GM could at least allow it."""
        return all(fault.can_allow for fault in self.faults)

    @property
    def why_not(self) -> Wording:
        return Joined((fault.message for fault in self.faults), " ")


def offered(offers: Iterable[Offer]) -> list[Offer]:
    """The offers, the open ones first. What even the GM could not allow is left out."""
    return sorted((one for one in offers if one.is_possible), key=lambda one: not one.is_open)


def place_offers(
    rules: RealmRules, world: World, faults: Callable[[str], Iterable[Fault]], owner: str = ""
) -> list[Offer]:
    """One for every territory, as a map says of each why it cannot be chosen.

    With an `owner`, those of others are out of the question, and not even the GM is offered them.
    """

    def against(one: MapTerritory) -> list[Fault]:
        if owner and one.owner != owner:
            return [replace(not_held("realm", one.name, owner), can_allow=False)]
        return [*faults(one.name)]

    territories = world.territories.values()
    return [Offer(one.name, territory_words(rules, one), against(one)) for one in territories]


class ArmyOffers:
    """What one army of a realm may do, given the orders of its earlier armies."""

    def __init__(
        self, rules: RealmRules, reckoning: RealmsReckoning, player: str, position: int
    ) -> None:
        earlier = (
            a.order for a in reckoning.armies if a.player == player and a.position < position
        )
        self._muster = Muster(rules, reckoning.before, player, list(earlier))
        self._position = position
        self.is_reserve = self._muster.is_reserve(position)
        self.pool, self.pool_left = self._muster.pool, self._muster.pool_left
        self.least_points = rules.pack.army.least_points
        self.most_points = min(self._muster.limit_of(position), self.pool_left)

    @property
    def faults(self) -> list[Fault]:
        """Why this army cannot be fielded at all."""
        smallest = self._muster.points_faults(self._position, self.least_points)
        return [*self._muster.army_faults(self._position), *smallest]

    def check(self, order: Order) -> list[Fault]:
        """What speaks against an order, before it is stored."""
        return [*self._muster.faults(self._position, self._muster.with_its_dungeon(order))]

    def actions(self) -> list[Offer]:
        offers = []
        for action in get_args(Action):
            faults = [*self._muster.role_faults(self._position, _draft(action))]
            if action == "expedition" and not self._has_a_dungeon:
                faults.append(Fault("army-action", Phrase("The realm holds no dungeon.")))
            offers.append(Offer(action, ACTION_NAMES[action], faults))
        return offered(offers)

    @property
    def _has_a_dungeon(self) -> bool:
        return any(one.type == DUNGEON for one in self._muster.world.held_by(self._muster.player))

    def targets(self, action: Action) -> list[Offer]:
        muster = self._muster
        return place_offers(
            muster.rules, muster.world, lambda place: muster.target_faults(_draft(action, place))
        )

    def allies(self) -> list[Offer]:
        return offered(
            Offer(player, player, [*self._muster.ally_faults(_draft("support", ally=player))])
            for player in self._muster.world.realms
        )

    def artefacts(self) -> list[Offer]:
        muster = self._muster
        return offered(
            Offer(
                one, muster.rules.artefact_name(one), [*muster.artefact_faults(self._position, one)]
            )
            for one in muster.world.realms[muster.player].artefacts
        )


def _draft(action: Action, target: str | None = None, ally: str | None = None) -> Order:
    return Order(points=0, action=action, target=target, ally=ally)


def claim_offers(rules: RealmRules, reckoning: RealmsReckoning, battle: Attack) -> list[Offer]:
    def faults(place: str) -> Iterator[Fault]:
        if place in reckoning.conquered:
            yield replace(taken_this_round(place), can_allow=False)
        else:
            yield from claim_faults(rules, reckoning.before, battle, place)

    return place_offers(rules, reckoning.before, faults, battle.attacker.player)


def gift_offers(rules: RealmRules, reckoning: RealmsReckoning, trade: Trade) -> list[Offer]:
    """The territories that a further trade could hand over."""
    faults = partial(gift_faults, rules, reckoning.after.territories, reckoning.trades, trade)
    return place_offers(rules, reckoning.after, faults, trade.giver)


def upgrade_offers(rules: RealmRules, reckoning: RealmsReckoning, player: str) -> list[Offer]:
    """The upgrades that one of the `builders` could buy next."""
    world = reckoning.after
    return offered(
        Offer(
            key,
            upgrade.name,
            [*upgrade_faults(rules, world.realms[player], world.territories, key)],
            rules.upgrade(key).price,
        )
        for key, upgrade in rules.pack.upgrades.items()
    )


def step_offers(rules: RealmRules, reckoning: RealmsReckoning, player: str) -> list[Offer]:
    world, offers = reckoning.after, []
    for one in world.held_by(player):
        ground = rules.ground(one.type)
        name = Joined([territory_words(rules, one), rules.type_name(ground.becomes or "")], " → ")
        faults = [*step_faults(rules, world.realms[player], world.territories, one.name)]
        offers.append(Offer(one.name, name, faults, ground.price))
    return offered(offers)


def builders(reckoning: RealmsReckoning) -> list[str]:
    """Who may build in this round. A successor builds from the next one on."""
    taking_over = {one.successor for one in reckoning.entries.drop_outs}
    return [one.player for one in reckoning.after.in_play if one.player not in taking_over]
