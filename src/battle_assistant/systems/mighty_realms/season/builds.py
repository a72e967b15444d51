"""The build phase: upgrades in the capital first, then territories, one step at a time."""

from collections.abc import Iterator, Mapping

from battle_assistant.season.findings import Fault
from battle_assistant.season.sums import Item
from battle_assistant.systems.mighty_realms.season.books import Books, spending_faults
from battle_assistant.systems.mighty_realms.season.chronicle import MapTerritory
from battle_assistant.systems.mighty_realms.season.decisions import TerritoryStep, UpgradePurchase
from battle_assistant.systems.mighty_realms.season.faults import (
    no_such_realm,
    no_such_territory,
    not_held,
)
from battle_assistant.systems.mighty_realms.season.prices import Holding, RealmRules
from battle_assistant.systems.mighty_realms.season.world import Realm, has_lost_capital
from battle_assistant.wording import Joined, Phrase


def upgrade_faults(
    rules: RealmRules, realm: Realm, territories: Mapping[str, MapTerritory], upgrade: str
) -> Iterator[Fault]:
    holding, building = rules.upgrade(upgrade), rules.pack.upgrades.get(upgrade)
    if upgrade in realm.upgrades:
        yield Fault("build", Phrase("The realm has this upgrade already."), can_allow=False)
        return
    if building is None or holding.price is None:
        message = Phrase("The season's tables give this upgrade no price.")
        yield Fault("build", message, can_allow=building is not None)
        return
    if building.factions and realm.faction not in building.factions:
        names = Joined(map(rules.faction_name, building.factions))
        yield Fault("build", Phrase("Only these factions build it: {factions}.", factions=names))
    if capital := territories.get(realm.capital):
        yield from site_faults(holding, capital)
    yield from spending_faults("build", realm, has_lost_capital(realm, territories), holding.price)


def step_faults(
    rules: RealmRules, realm: Realm, territories: Mapping[str, MapTerritory], place: str
) -> Iterator[Fault]:
    if place not in territories:
        yield no_such_territory("build", place, territories)
        return
    site = territories[place]
    ground = rules.ground(site.type)
    if site.owner != realm.player:
        yield not_held("build", place, realm.player)
    if not ground.becomes or ground.price is None:
        message = Phrase("{kind} cannot be built up further.", kind=rules.type_name(site.type))
        yield Fault("build", message, can_allow=False)
        return
    yield from site_faults(ground, site)
    if realm.steps_left is not None and realm.steps_left <= 0:
        most = rules.prices.limits.steps_a_round
        yield Fault("build", Phrase("A round allows {most} steps on territories.", most=most))
    yield from spending_faults("build", realm, has_lost_capital(realm, territories), ground.price)


def site_faults(holding: Holding, site: MapTerritory) -> Iterator[Fault]:
    if holding.needs == "water" and not (site.river or site.coast):
        yield Fault("build", Phrase("{place} has neither a river nor a coast.", place=site.name))
    if holding.needs == "no-river" and site.river:
        yield Fault("build", Phrase("A river runs through {place}.", place=site.name))
    if holding.needs == "fully-wooded" and not site.fully_wooded:
        yield Fault("build", Phrase("{place} is not fully wooded.", place=site.name))


def build(books: Books) -> dict[str, int]:
    """Gives what each builder has paid."""
    spent = {}
    for player, builds in books.entries.builds.items():
        if player not in books.realms:
            fault = no_such_realm("build", player, books.realms)
            books.findings.note(books.spot("builds", player), Phrase("Builds"), fault)
            continue
        stock = books.realms[player].resource_points
        for position, purchase in enumerate(builds.upgrades):
            _upgrade(books, player, position, purchase)
        for position, step in enumerate(builds.territories):
            _step(books, player, position, step)
        spent[player] = stock - books.realms[player].resource_points
    return spent


def _upgrade(books: Books, player: str, position: int, purchase: UpgradePurchase) -> None:
    rules, realm, name = books.rules, books.realms[player], books.rules.upgrade_name(purchase.name)
    faults = upgrade_faults(rules, realm, books.territories, purchase.name)
    spot = books.spot("builds", player, position, "upgrades")
    if books.findings.passes(spot, Joined([player, name]), faults, purchase.allowed):
        books.change_realm(player, upgrades=(*realm.upgrades, purchase.name))
        books.book(player, Item(name, -(rules.upgrade(purchase.name).price or 0)))
        books.tell("build", player, Phrase("{player} builds: {what}.", player=player, what=name))


def _step(books: Books, player: str, position: int, step: TerritoryStep) -> None:
    rules, realm, place = books.rules, books.realms[player], step.name
    faults = step_faults(rules, realm, books.territories, place)
    spot = books.spot("builds", player, position, "territories")
    if not books.findings.passes(spot, Joined([player, place]), faults, step.allowed):
        return
    ground = rules.ground(books.territories[place].type)
    what = Phrase("{kind} at {place}", kind=rules.type_name(ground.becomes or ""), place=place)
    books.change_territory(place, type=ground.becomes)
    if realm.steps_left is not None:
        books.change_realm(player, steps_left=realm.steps_left - 1)
    books.book(player, Item(what, -(ground.price or 0)))
    words = Phrase("{player} builds: {what}.", player=player, what=what)
    books.tell("build", player, words, place)
