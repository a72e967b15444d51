"""How the campaign stands: as JSON, as text, and as figures to compare."""

from battle_assistant.battle.panels import Line, Notes, Panel, notes
from battle_assistant.season.course import Facts
from battle_assistant.systems.heider.pack import WALL
from battle_assistant.systems.heider.season.books import FIGURES
from battle_assistant.systems.heider.season.figures import HeiderRules
from battle_assistant.systems.heider.season.income import income_of
from battle_assistant.systems.heider.season.reckoning import HeiderCourse, rules_in
from battle_assistant.systems.heider.season.world import MapArmy, World
from battle_assistant.wording import Joined, Phrase, Wording


def army_fields(army: MapArmy) -> dict[str, object]:
    return {key: getattr(army, key) for key in ("at", *FIGURES, "faction", "people")}


def fields(_course: HeiderCourse, world: World) -> dict[str, object]:
    return {
        "winner": world.winner,
        "armies": {player: army_fields(one) for player, one in world.armies.items()},
        "structures": {
            square: {"type": one.type, "owner": one.owner}
            for square, one in sorted(world.structures.items())
        },
        "walls": sorted(world.walls),
    }


def verdict(rules: HeiderRules, world: World) -> Wording:
    if not world.winner:
        return Phrase("The last cities have fallen together. Nobody wins.")
    players = Joined(one.player for one in world.armies.values() if one.faction == world.winner)
    faction = rules.name("factions", world.winner)
    return Phrase("Victory: {faction} ({players})", faction=faction, players=players)


def army_words(army: MapArmy) -> Wording:
    force = Phrase("{points} points on {square}", points=army.points, square=army.at or "")
    return Joined(
        [
            force if army.at else Phrase("no army"),
            Phrase("{gold} gold", gold=army.gold),
            Phrase("hunger {markers}", markers=army.hunger) if army.hunger else None,
            Phrase("supplies {markers}", markers=army.supplies) if army.supplies else None,
        ]
    )


def holdings_of(rules: HeiderRules, world: World, faction: str) -> Joined:
    built = [(rules.name("structures", o.type), at) for at, o in world.held_by(faction).items()]
    built += [(rules.name("features", WALL), at) for at, o in world.walls.items() if o == faction]
    return Joined(Joined(one, " ") for one in built)


def faction_panel(rules: HeiderRules, world: World, faction: str) -> Notes:
    armies = [one for one in world.armies.values() if one.faction == faction]
    lines = [Line(army_words(one), one.player) for one in armies]
    if world.has_city(faction):
        income = Phrase("{gold} gold a round", gold=income_of(rules, world, faction).total)
        lines.append(Line(Joined([holdings_of(rules, world, faction), income], " · ")))
    else:
        lines.append(Line(Phrase("The faction has lost its city, and is out.")))
    return Notes(rules.name("factions", faction), lines, icon=faction)


def panels(course: HeiderCourse, world: World) -> list[Panel]:
    rules = rules_in(course, world.round)
    ending = notes(None, [Line(verdict(rules, world))] if world.is_over else [])
    return [*ending, *(faction_panel(rules, world, one) for one in course.chronicle.factions)]


def facts(course: HeiderCourse, world: World) -> Facts:
    rules, nothing = rules_in(course, world.round), Phrase("nothing")
    found: dict[tuple[str, str], tuple[Wording, Wording]] = {}
    for player, army in world.armies.items():
        found[player, "at"] = player, army.at or Phrase("no army")
        for key, name in FIGURES.items():
            found[player, key] = Joined([player, name]), getattr(army, key)
    for square in (name for name, one in world.land.cells.items() if one.site or one.structure):
        built = world.structures.get(square)
        standing = [
            built and rules.name("structures", built.type),
            rules.name("factions", built.owner) if built and built.owner else None,
            rules.name("features", WALL) if square in world.walls else None,
        ]
        found[square, "built"] = square, Joined(standing) or nothing
    return found
