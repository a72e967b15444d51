"""The world before the first round, and what must be right about it."""

from collections.abc import Iterator

from battle_assistant.season.findings import Fault, Finding, Spot
from battle_assistant.season.grid import reachable
from battle_assistant.season.reckoning import RoundRules
from battle_assistant.systems.heider.pack import RUINS, WALL_SITE
from battle_assistant.systems.heider.season.chronicle import (
    CAPITAL,
    CITY,
    Cell,
    Entrant,
    HeiderChronicle,
)
from battle_assistant.systems.heider.season.figures import HeiderRules
from battle_assistant.systems.heider.season.world import Land, MapArmy, Structure, World
from battle_assistant.wording import Phrase, Wording


def first_structure(rules: HeiderRules, cell: Cell) -> Structure | None:
    if cell.empty:
        return None
    if cell.site == CAPITAL:
        return Structure(CITY, cell.faction)
    if cell.structure:
        owner = None if cell.structure == RUINS else cell.owner
        return Structure(cell.structure, owner, cell.supplies)
    for key, one in rules.pack.structures.items() if cell.site else ():
        if one.starts_neutral and one.site == cell.site:
            return Structure(key, cell.owner)
    return None


def first_army(rules: HeiderRules, gold: int, world: World, one: Entrant) -> MapArmy:
    army = MapArmy(
        one.player, one.faction, one.people, None, 0, gold if one.gold is None else one.gold
    )
    points = rules.figures.starting_points if one.points is None else one.points
    if not (points and world.has_city(one.faction)):
        return army
    at = one.at or world.land.capitals[one.faction]
    return army._replace(
        at=at, points=points, hunger=one.hunger, supplies=one.supplies, has_won=one.won
    )


def admit(rules: HeiderRules, chronicle: HeiderChronicle, world: World, number: int) -> None:
    """Adds the players who begin in this round."""
    world.armies = {
        one.player: world.armies.get(one.player)
        or first_army(rules, chronicle.starting_gold, world, one)
        for one in chronicle.armies
        if (one.joins or 0) <= number
    }


def opening_world(played_by: RoundRules, chronicle: HeiderChronicle) -> World:
    """The world before the first round. The capital of a faction without players stays empty."""
    number = chronicle.first_round or 1
    rules, land = HeiderRules.of(played_by, chronicle, number), Land(chronicle.map)
    playing = chronicle.factions or land.capitals
    structures = {
        name: built
        for name, cell in land.cells.items()
        if (built := first_structure(rules, cell))
        and (built.type != CITY or built.owner in playing)
    }
    walls = {name: one.faction for name, one in land.cells.items() if one.wall and one.faction}
    world = World(land, {}, structures, walls, number - 1 or None)
    admit(rules, chronicle, world, number)
    return world


def opening_findings(played_by: RoundRules, chronicle: HeiderChronicle) -> list[Finding]:
    """What is wrong with armies and map. None refuses a file, so half a campaign can be saved."""
    rules, land = HeiderRules.of(played_by, chronicle, 0), Land(chronicle.map)
    flaws = [*_flaws_of_armies(rules, chronicle, land), *_flaws_of_map(rules, chronicle, land)]
    return [
        Finding(spot, spot.listing or "", Fault("opening", why, can_allow=False, is_question=True))
        for spot, why in flaws
    ]


def _flaws_of_armies(
    rules: HeiderRules, chronicle: HeiderChronicle, land: Land
) -> Iterator[tuple[Spot, Wording]]:
    if len(chronicle.factions) < 2:
        yield Spot(None, "armies"), Phrase("The campaign needs at least two factions.")
    limits, factions_on = rules.pack.army, dict[str, str]()
    for position, one in enumerate(chronicle.armies):
        spot = Spot(None, "armies", position=position)
        if one.points and not limits.least_points <= one.points <= limits.most_points:
            yield (
                spot,
                Phrase(
                    "{player} has {points} points; the rules allow {least} to {most}.",
                    player=one.player,
                    points=one.points,
                    least=limits.least_points,
                    most=limits.most_points,
                ),
            )
        if one.hunger > (most := limits.most_hunger):
            yield (
                spot,
                Phrase("An army with more than {most} hunger markers is destroyed.", most=most),
            )
        if one.at and not land[one.at].can_be_entered:
            yield spot, under_water(one.at)
        if one.at and factions_on.setdefault(one.at, one.faction) != one.faction:
            yield spot, enemy_there(one.at)


def under_water(square: str) -> Wording:
    return Phrase("{square} is water without a bridge.", square=square)


def enemy_there(square: str) -> Wording:
    return Phrase("An enemy stands on {square}.", square=square)


def _flaws_of_map(
    rules: HeiderRules, chronicle: HeiderChronicle, land: Land
) -> Iterator[tuple[Spot, Wording]]:
    whole = Spot(None, "map")
    if not chronicle.map:
        yield whole, Phrase("This season has no map.")
        return
    seats = [land.capitals[one] for one in chronicle.factions if one in land.capitals]
    for faction in (one for one in chronicle.factions if one not in land.capitals):
        name = rules.name("factions", faction)
        yield whole, Phrase("The capital of the {faction} is missing.", faction=name)
    beside = land.neighbours
    on_foot = reachable(seats[:1], lambda at: (o for o in beside[at] if land[o].can_be_entered))
    if not on_foot.keys() >= {*seats}:
        yield whole, Phrase("Water parts the capitals. Add a bridge.")
    for name, cell in land.cells.items():
        spot, capital = Spot(None, "map", "cells", listing=name), land.capitals.get(cell.faction)
        if cell.site and not cell.can_be_entered:
            yield spot, under_water(name)
        if cell.site == CAPITAL and capital != name:
            yield spot, Phrase("A faction has only one capital.")
        if cell.site == WALL_SITE and capital not in beside[name]:
            yield spot, Phrase("A wall square borders its faction's capital.")
