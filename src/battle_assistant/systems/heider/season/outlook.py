"""What a player may order, and what an order would bring if no other army moved."""

from collections.abc import Iterator

from battle_assistant.frozen import frozen
from battle_assistant.systems.heider.season.books import Books
from battle_assistant.systems.heider.season.decisions import Order
from battle_assistant.systems.heider.season.income import harvest, income_of
from battle_assistant.systems.heider.season.orders import faults_of, gates_of, obey, recruitable
from battle_assistant.systems.heider.season.razing import Deed, take_square
from battle_assistant.systems.heider.season.reckoning import HeiderReckoning
from battle_assistant.systems.heider.season.supply import Quartermaster, Supply, take_stores
from battle_assistant.systems.heider.season.world import MapArmy


def journeys(reckoning: HeiderReckoning, player: str) -> Iterator[Order]:
    """Every legal move and teleport."""
    rules, world = reckoning.rules, reckoning.supplied
    army = world.armies[player]
    orders = [Order(move=one) for one in world.land.neighbours.get(army.at or "", ())]
    if army.at in (gates := gates_of(rules, world, army.faction)):
        orders += [Order(teleport=one) for one in gates]
    return (one for one in orders if not faults_of(rules, world, player, one))


def recruits(reckoning: HeiderReckoning, player: str) -> range:
    """The points that he may recruit, which may be none."""
    rules, world = reckoning.rules, reckoning.supplied
    amounts = recruitable(rules, world.armies[player])
    return range(0) if faults_of(rules, world, player, Order(recruit=amounts.start)) else amounts


@frozen
class Outlook:
    """What an order would bring if no other army moved.

    With `enemies` on the square, all the rest is after a win. `income` is the change in it, and
    `supply` is that of the next round.
    """

    square: str
    enemies: list[MapArmy]
    deed: Deed
    income: int
    supply: Supply
    starves: bool


def outlook(reckoning: HeiderReckoning, player: str, order: Order) -> Outlook | None:
    """Works out what an order would bring. None without an army."""
    rules, now = reckoning.rules, reckoning.supplied
    books = Books(rules, now, reckoning.entries)
    world, faction = books.world, now.armies[player].faction
    obey(books, now.armies[player], order)
    if not (square := world.armies[player].at):
        return None
    for enemy in (enemies := world.enemies_on(square, faction)):
        books.put(enemy.player, None)
    can_breach = bool(enemies) or square == now.armies[player].at
    deed = take_square(rules, world, world.armies[player], can_breach=can_breach)
    income = income_of(rules, world, faction).total
    books.book(player, "gold", income, "")
    # Loot brings at least one marker.
    books.book(player, "supplies", bool(deed.loot), "")
    harvest(rules, world)
    take_stores(books, world.armies[player])
    army = world.armies[player]
    supply = Quartermaster(rules, world).supply_of(army)
    starves = army.hunger + supply.hunger > rules.pack.army.most_hunger
    gain = income - income_of(rules, now, faction).total
    return Outlook(square, enemies, deed, gain, supply, starves)
