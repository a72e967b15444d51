"""A realm's figures, each with its items, and the ranking that follows from them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from battle_assistant.season.chronicle import Territory
from battle_assistant.systems.mighty_realms.season.prices import Holding, RealmRules
from battle_assistant.systems.mighty_realms.season.world import Item, Realm, World
from battle_assistant.wording import Joined, Phrase, Plural, Wording

# Holdings raise no army before this round.
_HOLDINGS_COUNT_FROM = 2


@dataclass(frozen=True)
class Sum:
    """The items always add up to the total. A cap is an item of its own."""

    items: Sequence[Item]

    @property
    def total(self) -> int:
        return sum(item.amount for item in self.items)


@dataclass(frozen=True)
class Sheet:
    """Pool, limit and income are those of the next round."""

    realm: Realm
    territories: Sequence[Territory]
    capital_lost: bool
    is_out: bool
    resource_points: Sum
    income: Sum
    army_pool: Sum
    army_limit: Sum
    victory_points: Sum


@dataclass(frozen=True)
class Rank:
    """Realms with equal victory points share a place."""

    place: int
    sheet: Sheet


def _yields(
    rules: RealmRules, state: World, player: str, of: Callable[[Holding], int]
) -> Iterator[Item]:
    for territory in state.held_by(player):
        if amount := of(rules.ground(territory.type)):
            yield Item(territory_words(rules, territory), amount)
    # Upgrades stand in the capital, and sleep while it is lost.
    for upgrade in () if state.capital_lost(player) else state.realms[player].upgrades:
        if amount := of(rules.upgrade(upgrade)):
            yield Item(rules.upgrade_name(upgrade), amount)


def territory_words(rules: RealmRules, territory: Territory) -> Wording:
    return Joined([territory.name, " (", rules.type_name(territory.type), ")"], "")


def income(rules: RealmRules, state: World, player: str) -> Sum:
    if state.capital_lost(player):
        return Sum([Item(Phrase("Without its capital"), 0)])
    return Sum([*_yields(rules, state, player, lambda one: one.income)])


def _army_figure(
    rules: RealmRules, state: World, player: str, of: Callable[[Holding], int], base: int, cap: int
) -> Sum:
    if state.capital_lost(player):
        return Sum([Item(Phrase("Without its capital"), rules.pack.army.most_without_capital)])
    items = [Item(Phrase("Starting value"), base)]
    if state.next_round >= _HOLDINGS_COUNT_FROM:
        items += _yields(rules, state, player, of)
    if (excess := Sum(items).total - cap) > 0:
        items.append(Item(Phrase("Above the maximum of {most}", most=cap), -excess))
    return Sum(items)


def army_pool(rules: RealmRules, state: World, player: str) -> Sum:
    base, cap = rules.prices.start.army_pool, rules.prices.limits.army_pool
    return _army_figure(rules, state, player, lambda one: one.army_pool, base, cap)


def army_limit(rules: RealmRules, state: World, player: str) -> Sum:
    base, cap = rules.prices.start.army_limit, rules.pack.army.most_points
    return _army_figure(rules, state, player, lambda one: one.army_limit, base, cap)


def victory_points(rules: RealmRules, state: World, player: str) -> Sum:
    scoring, count = rules.prices.victory_points, len(state.held_by(player))
    scored = state.realms[player].artefacts[: rules.prices.limits.artefacts_scored]
    return Sum(
        [
            Item(
                Plural("{count} territory", "{count} territories", count), count * scoring.territory
            ),
            *_yields(rules, state, player, lambda one: one.victory_points),
            *(Item(rules.artefact_name(one), scoring.artefact) for one in scored),
        ]
    )


def sheet(rules: RealmRules, state: World, player: str) -> Sheet:
    realm = state.realms[player]
    return Sheet(
        realm,
        state.held_by(player),
        state.capital_lost(player),
        state.is_out(player),
        Sum(realm.ledger),
        income(rules, state, player),
        army_pool(rules, state, player),
        army_limit(rules, state, player),
        victory_points(rules, state, player),
    )


def ranking(rules: RealmRules, state: World) -> list[Rank]:
    """The best first. Realms that are out come last, whatever they own."""

    def merit(one: Sheet) -> tuple[bool, int]:
        return one.is_out, -one.victory_points.total

    sheets = sorted((sheet(rules, state, player) for player in state.realms), key=merit)
    places: dict[tuple[bool, int], int] = {}
    return [Rank(places.setdefault(merit(one), at), one) for at, one in enumerate(sheets, start=1)]
