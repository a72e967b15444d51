"""The round's end: income from what stands now, the farms' harvest, and the GM's adjustments."""

from collections import Counter

from battle_assistant.season.findings import Fault
from battle_assistant.season.sums import Item, Sum
from battle_assistant.spelling import unknown
from battle_assistant.systems.heider.pack import WALL
from battle_assistant.systems.heider.season.books import FIGURES, ORDER, Books
from battle_assistant.systems.heider.season.figures import HeiderRules
from battle_assistant.systems.heider.season.world import World
from battle_assistant.wording import Joined, Phrase, signed


def income_of(rules: HeiderRules, world: World, faction: str) -> Sum:
    """The gold for each of a faction's players."""
    kinds = Counter([one.type for one in world.structures.values() if one.owner == faction])
    each = [(rules.name("structures", k), n, rules.yield_of(k).income) for k, n in kinds.items()]
    walls = [*world.walls.values()].count(faction)
    each.append((rules.name("features", WALL), walls, rules.ways(faction).wall_income))
    return Sum([Item(Joined([n, name], " × "), n * gold) for name, n, gold in each if n * gold])


def pay_income(books: Books) -> None:
    rules, world, words = books.rules, books.world, Phrase("Income")
    incomes = {one: income_of(rules, world, one).total for one in world.factions}
    for army in [*world.armies.values()]:
        books.book(army.player, "gold", incomes.get(army.faction, 0), words)
    harvest(rules, world)


def harvest(rules: HeiderRules, world: World) -> None:
    for square, one in world.structures.items():
        if one.owner and one.supplies < rules.yield_of(one.type).stores:
            world.structures[square] = one._replace(supplies=one.supplies + 1)


def adjust(books: Books) -> None:
    """Books the GM's adjustments.

    No figure falls below zero. Points raise an army that is gone, and none left remove one.
    """
    world = books.world
    for position, one in enumerate(books.entries.adjustments):
        if one.player not in world.armies:
            fault = Fault(ORDER, unknown(one.player, world.armies), can_allow=False)
            books.findings.note(books.spot("adjustments", position=position), "", fault)
            continue
        army, words = world.armies[one.player], one.reason or Phrase("Adjustment")
        amounts = {key: max(getattr(one, key), -getattr(army, key)) for key in FIGURES}
        for figure, amount in amounts.items():
            books.book(one.player, figure, amount, words)
        if not (world.armies[one.player].points and world.has_city(army.faction)):
            books.remove(one.player, words)
        elif not army.at:
            books.put(one.player, world.land.capitals[army.faction])
        told = (Joined([FIGURES[key], signed(n)], " ") for key, n in amounts.items() if n)
        books.tell(Joined([one.player, Joined([*told, words])], ": "))
