"""A realm's figures, each with its items, and the ranking that follows from them."""

from collections.abc import Callable, Iterator, Sequence

from battle_assistant.frozen import frozen
from battle_assistant.season.course import AnyCourse
from battle_assistant.season.reckoning import with_places
from battle_assistant.season.sums import Item, Sum
from battle_assistant.systems.mighty_realms.season.chronicle import MapTerritory
from battle_assistant.systems.mighty_realms.season.prices import Holding, RealmRules
from battle_assistant.systems.mighty_realms.season.world import Realm, World
from battle_assistant.wording import Joined, Phrase, Plural, Wording, signed

# Holdings raise no army before this round.
_HOLDINGS_COUNT_FROM = 2


@frozen
class Sheet:
    """A realm's figures between two rounds. Pool, limit and income are those of the next."""

    realm: Realm
    territories: Sequence[MapTerritory]
    capital_lost: bool
    is_out: bool
    resource_points: Sum
    income: Sum
    army_pool: Sum
    army_limit: Sum
    victory_points: Sum

    def told(self) -> Wording:
        return Phrase(
            "{victory} victory points, {resources} RP, army pool {pool}, army limit {limit}",
            victory=self.victory_points.total,
            resources=self.resource_points.total,
            pool=self.army_pool.total,
            limit=self.army_limit.total,
        )


def _yields(
    rules: RealmRules, world: World, player: str, of: Callable[[Holding], int]
) -> Iterator[Item]:
    for territory in world.held_by(player):
        if amount := of(rules.ground(territory.type)):
            yield Item(territory_words(rules, territory), amount)
    # Upgrades stand in the capital, and sleep while it is lost.
    for upgrade in () if world.capital_lost(player) else world.realms[player].upgrades:
        if amount := of(rules.upgrade(upgrade)):
            yield Item(rules.upgrade_name(upgrade), amount)


def territory_words(rules: RealmRules, territory: MapTerritory) -> Wording:
    return Joined([territory.name, " (", rules.type_name(territory.type), ")"], "")


def yield_words(holding: Holding, before: Holding | None = None) -> Joined:
    """What a holding yields, in words, or what more than the holding `before` it."""

    def gain(figure: str) -> int:
        return int(getattr(holding, figure) - getattr(before, figure, 0))

    income, pool, limit, points = map(gain, ("income", "army_pool", "army_limit", "victory_points"))
    yields = [
        (income, Phrase("{amount} RP a round", amount=signed(income))),
        (pool, Phrase("{amount} pool", amount=signed(pool))),
        (limit, Phrase("{amount} limit", amount=signed(limit))),
        (points, Phrase("{amount} victory points", amount=signed(points))),
    ]
    return Joined(words for amount, words in yields if amount)


def income(rules: RealmRules, world: World, player: str) -> Sum:
    if world.capital_lost(player):
        return Sum([Item(Phrase("Without its capital"), 0)])
    return Sum([*_yields(rules, world, player, lambda one: one.income)])


def _army_figure(
    rules: RealmRules, world: World, player: str, of: Callable[[Holding], int], base: int, cap: int
) -> Sum:
    if world.capital_lost(player):
        return Sum([Item(Phrase("Without its capital"), rules.pack.army.most_without_capital)])
    items = [Item(Phrase("Starting value"), base)]
    if world.next_round >= _HOLDINGS_COUNT_FROM:
        items += _yields(rules, world, player, of)
    if (excess := Sum(items).total - cap) > 0:
        items.append(Item(Phrase("Above the maximum of {most}", most=cap), -excess))
    return Sum(items)


def army_pool(rules: RealmRules, world: World, player: str) -> Sum:
    base, cap = rules.prices.start.army_pool, rules.prices.limits.army_pool
    return _army_figure(rules, world, player, lambda one: one.army_pool, base, cap)


def army_limit(rules: RealmRules, world: World, player: str) -> Sum:
    base, cap = rules.prices.start.army_limit, rules.pack.army.most_points
    return _army_figure(rules, world, player, lambda one: one.army_limit, base, cap)


def victory_points(rules: RealmRules, world: World, player: str) -> Sum:
    scoring, count = rules.prices.victory_points, len(world.held_by(player))
    scored = world.realms[player].artefacts[: rules.prices.limits.artefacts_scored]
    land = Item(
        Plural("{count} territory", "{count} territories", count), count * scoring.territory
    )
    artefacts = (Item(rules.artefact_name(one), scoring.artefact) for one in scored)
    return Sum([land, *_yields(rules, world, player, lambda one: one.victory_points), *artefacts])


def sheet(course: AnyCourse, world: World, player: str) -> Sheet:
    """A realm's figures. Victory points go by the rules of the round that led to this world."""
    played, coming = (
        RealmRules.of(course.rules(one)) for one in (world.round or 0, world.next_round)
    )
    realm = world.realms[player]
    return Sheet(
        realm,
        world.held_by(player),
        world.capital_lost(player),
        world.is_out(player),
        Sum(realm.ledger),
        income(coming, world, player),
        army_pool(coming, world, player),
        army_limit(coming, world, player),
        victory_points(played, world, player),
    )


def ranking(course: AnyCourse, world: World) -> list[tuple[int, Sheet]]:
    """Each realm with its place, the best first. Those that are out come last."""

    def merit(one: Sheet) -> tuple[bool, int]:
        return one.is_out, -one.victory_points.total

    return with_places(
        sorted((sheet(course, world, one) for one in world.realms), key=merit), merit
    )
