"""Heider campaigns of any length, in which every army gives legal orders at random."""

from battle_assistant.files.documents import Document
from battle_assistant.rulebooks.campaigns import Rulebook
from battle_assistant.season.edits import changed, changed_round, with_next_round
from battle_assistant.systems.heider.season.chronicle import HeiderChronicle
from battle_assistant.systems.heider.season.decisions import Order
from battle_assistant.systems.heider.season.new_map import new_map
from battle_assistant.systems.heider.season.outlook import journeys, recruits

FACTIONS = ("alliance", "wardens", "horde", "legion")


def random_campaign(chance, players, rounds, size=None):
    """They make for the enemies, but enter no capital, so it never ends."""
    armies = [{"player": f"P{at}", "faction": FACTIONS[at % 4]} for at in range(players)]
    drawn = new_map(FACTIONS[:players], players, chance)
    drawn = drawn.model_copy(update={"size": size or drawn.size})
    keys = {"starting_gold": 500, "horde_upkeep": 20, "all_shed_hunger": True}
    chronicle = HeiderChronicle.read({"name": "Heide", "map": drawn, "armies": armies, **keys})
    rulebook = Rulebook(Document("Heide", {}))
    for number in range(1, rounds + 1):
        chronicle = with_next_round(chronicle)
        now = rulebook.work_out(chronicle).rounds[-1]
        orders = {player: _any_order(now, player, chance) for player in now.supplied.players}
        chronicle = changed_round(chronicle, number, orders=orders, secret=False)
        while (now := rulebook.work_out(chronicle).rounds[-1]).missing:
            chronicle = changed_round(chronicle, number, **_what_is_missing(now, chance))
    return changed(chronicle), rulebook


def _any_order(now, player, chance):
    world = now.supplied
    foreign = {at for one, at in world.land.capitals.items() if one != world.armies[player].faction}
    moves = [one for one in journeys(now, player) if one.target not in foreign]
    moves.sort(key=lambda one: sum(world.land.steps(one.target, at) ** 2 for at in foreign))
    recruiting = [Order(recruit=one) for one in recruits(now, player)[-1:]]
    return chance.choice([*moves, *moves[:1] * 6, *recruiting * 3] or [Order()])


def _what_is_missing(now, chance):
    battles = [dict(one) for one in now.entries.battles]
    for crowd in now.fighting.crowds:
        return {"battles": [*battles, {"players": chance.choice(crowd.pairs)}]}
    for one in (one for one in now.fighting.battles if not one.outcome):
        left = {
            o.player: chance.randint(o.points // 3, o.points) for o in (one.attacker, one.defender)
        }
        entry = {"players": [*left], "at": chance.choice(one.squares), "left": left}
        position = len(battles) if one.position is None else one.position
        battles[position : position + 1] = [{**entry, "winner": chance.choice([*left, "draw"])}]
        return {"battles": battles}
    for one in (one for one in now.retreats if not one.to):
        world, entry = now.after, battles[one.battle.position]
        taken = {army.at for army in world.armies.values()} | {*world.land.capitals.values()}
        entry["to"] = {
            **entry["to"],
            one.player: chance.choice(one.choices or sorted(world.land.roads - taken)),
        }
        return {"battles": battles}
    return {
        "loot": {player: [chance.randint(1, 10), chance.randint(1, 3)] for player in now.loot_rolls}
    }
