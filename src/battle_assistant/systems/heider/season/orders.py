"""Planning and execution: what an army may be ordered to do, and all of it done together."""

from collections.abc import Iterator

from battle_assistant.season.findings import Fault
from battle_assistant.spelling import unknown
from battle_assistant.systems.heider.season.books import ORDER, Books
from battle_assistant.systems.heider.season.decisions import Order
from battle_assistant.systems.heider.season.figures import HeiderRules
from battle_assistant.systems.heider.season.opening import under_water
from battle_assistant.systems.heider.season.world import MapArmy, World
from battle_assistant.wording import Joined, Phrase, Wording


def order_words(player: str, order: Order) -> Wording:
    if order.move:
        return Phrase("{player} moves to {square}.", player=player, square=order.move)
    if order.teleport:
        return Phrase("{player} teleports to {square}.", player=player, square=order.teleport)
    if order.recruit:
        return Phrase("{player} recruits {points} points.", player=player, points=order.recruit)
    return Phrase("{player} stays.", player=player)


def faults_of(rules: HeiderRules, world: World, player: str, order: Order) -> list[Fault]:
    """What speaks against an order, in the `world` that the supply phase has left."""
    if not (army := world.armies.get(player)):
        return [Fault(ORDER, unknown(player, world.armies), can_allow=False)]
    if not (order.target or order.recruit):
        return []
    if impossible := _why_impossible(world, army, order):
        return [Fault(ORDER, impossible, can_allow=False)]
    if order.recruit:
        reasons = _against_recruiting(rules, world, army, order.recruit)
    elif order.teleport:
        reasons = _against_teleport(rules, world, army, order.teleport)
    else:
        reasons = _against_move(world, army, order.move or "")
    return [Fault(ORDER, one) for one in reasons]


def _why_impossible(world: World, army: MapArmy, order: Order) -> Wording | None:
    if not world.has_city(army.faction):
        return Phrase("The faction has lost its city, and is out.")
    if world.is_over:
        return Phrase("The campaign is over.")
    if order.target and not army.at:
        return Phrase("The army is destroyed. Recruiting raises a new one in the capital.")
    if order.target and order.target not in world.land.neighbours:
        return off_the_map(order.target)
    if order.target and order.target == army.at:
        return Phrase("The army is on {square} already.", square=order.target)
    return None


def off_the_map(square: str) -> Wording:
    return Phrase("{square} is not on the map.", square=square)


def _against_move(world: World, army: MapArmy, target: str) -> Iterator[Wording]:
    here = army.at or ""
    if target not in world.land.neighbours[here]:
        yield Phrase("{square} does not border {here}.", square=target, here=here)
    if not world.land[target].can_be_entered:
        yield under_water(target)
    if world.wall_bars(army.faction, here, target):
        yield Phrase("The city wall bars the way to {square}.", square=target)


def gates_of(rules: HeiderRules, world: World, faction: str) -> list[str]:
    """The squares between which a faction can teleport."""
    ways = rules.ways(faction)
    gates = [at for at, one in world.held_by(faction).items() if one.type in ways.teleports]
    if not (gates and ways.teleports_by_link):
        return gates
    linked = world.links(faction, [world.land.capitals.get(faction, "")])
    return [one for one in gates if one in linked]


def _against_teleport(
    rules: HeiderRules, world: World, army: MapArmy, to: str
) -> Iterator[Wording]:
    ways, gates = rules.ways(army.faction), gates_of(rules, world, army.faction)
    if not ways.teleports:
        yield Phrase("This faction cannot teleport.")
        return
    for end in (one for one in (army.at or "", to) if one not in gates):
        built = world.held_by(army.faction).get(end)
        if built and built.type in ways.teleports:
            yield Phrase("{square} has no link to the capital.", square=end)
        else:
            kinds = Joined((rules.name("structures", one) for one in ways.teleports), " / ")
            yield Phrase("On {square} the faction has no {kinds}.", square=end, kinds=kinds)


def recruitable(rules: HeiderRules, army: MapArmy) -> range:
    """The points that a player can pay for and that his army has room for."""
    limits = rules.pack.army
    most = min(limits.most_points - army.points, army.gold // rules.figures.gold_per_point)
    return range(1 if army.at else max(limits.least_points, 1), most + 1)


def _against_recruiting(
    rules: HeiderRules, world: World, army: MapArmy, points: int
) -> Iterator[Wording]:
    limits, price = rules.pack.army, points * rules.figures.gold_per_point
    if army.at and not _can_recruit_on(rules, world, army, army.at):
        yield Phrase("The faction has nothing on {square} to recruit at.", square=army.at)
    if not army.at and points < limits.least_points:
        yield Phrase("A new army has at least {least} points.", least=limits.least_points)
    if army.points + points > limits.most_points:
        yield Phrase("An army has at most {most} points.", most=limits.most_points)
    if price > army.gold:
        yield Phrase("That costs {price} gold, and there is {gold}.", price=price, gold=army.gold)


def _can_recruit_on(rules: HeiderRules, world: World, army: MapArmy, square: str) -> bool:
    faction, built = rules.pack.factions.get(army.faction), world.held_by(army.faction).get(square)
    if faction and faction.recruits_after_a_win and army.has_won:
        return True
    kind = rules.pack.structures.get(built.type) if built else None
    return bool(faction and kind and faction.recruits_at(kind))


def carry_out(books: Books, supplied: World) -> dict[str, Order]:
    """Gives the orders that have taken effect."""
    books.topic, rules, world = "order", books.rules, books.world
    legal = {
        player: order
        for player, order in books.entries.orders.items()
        if books.findings.passes(
            books.spot("orders", player),
            player,
            faults_of(rules, supplied, player, order),
            order.allowed,
        )
    }
    for player, army in supplied.armies.items():
        if army.has_won:
            world.armies[player] = army._replace(has_won=False)
        if (order := legal.get(player)) and (order.target or order.recruit):
            books.tell(order_words(player, order))
            obey(books, army, order)
    return legal


def obey(books: Books, army: MapArmy, order: Order) -> None:
    player, words = army.player, Phrase("Recruiting")
    capital = books.world.land.capitals[army.faction] if order.recruit else None
    books.put(player, order.target or army.at or capital)
    books.book(player, "points", order.recruit, words)
    books.book(player, "gold", -order.recruit * books.rules.figures.gold_per_point, words)
