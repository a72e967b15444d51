"""Everything that applies to this battle, as far as it is known."""

from dataclasses import replace

from battle_assistant.battle.model import SIDES, Side, side_name
from battle_assistant.battle.panels import Fortress, Line, Notes, Panel, notes
from battle_assistant.systems.mighty_realms.deployment import deployment_steps, schematic
from battle_assistant.systems.mighty_realms.facts import (
    acting_upgrades,
    conditions,
    named,
    ruling,
    scenario_of,
    territory_of,
)
from battle_assistant.systems.mighty_realms.magic import magic_lines
from battle_assistant.systems.mighty_realms.pack.scenario import Scenario
from battle_assistant.systems.mighty_realms.rounds.schedule import arrival_text, arrivals
from battle_assistant.systems.mighty_realms.setup import VILLAGE, Army, Day, MainArmy
from battle_assistant.systems.mighty_realms.siege.artillery import damage_lines
from battle_assistant.systems.mighty_realms.siege.machines import machines_of, sections_now
from battle_assistant.systems.mighty_realms.siege.relief import (
    RELIEF_FORCE,
    relief_lines,
)
from battle_assistant.systems.mighty_realms.siege.shop import purchase_lines
from battle_assistant.systems.mighty_realms.terrain import terrain_lines
from battle_assistant.systems.mighty_realms.victory import victory_lines
from battle_assistant.wording import Joined, Phrase, Wording


def _found(day: Day, *keys: str) -> list[Line]:
    return [finding.line() for finding in map(day.finding, keys) if finding]


def _overview(day: Day, scenario: Scenario) -> list[Line]:
    territory = day.setup.territory
    lines = [*_found(day, "scenario"), *([Line(scenario.text)] if scenario.text else [])]
    if territory_of(day).scenario == VILLAGE:
        lines.append(ruling(day.pack, "village"))
    lines.append(Line(Joined([territory.name, territory_of(day).name]), Phrase("Territory")))
    undecided = Line(Phrase("roll-off after deployment"), Phrase("First turn"))
    return [*lines, *_found(day, "rounds"), *(_found(day, "first_turn") or [undecided])]


def _conditions(day: Day) -> list[Line]:
    rows = conditions(day)
    weather = [table for table in rows if table != "winds"]
    lines = _found(day, *weather, "sight", "winds", "vortex")
    if "cloudy" in (day.state.outcome(table) for table in rows):
        lines.append(ruling(day.pack, "night"))
    return [*lines, *magic_lines(day)]


def _own_lines(day: Day, army: MainArmy) -> list[Line]:
    lines = []
    if army.carried:
        artefact = day.pack.artefacts[army.carried]
        bearer = Phrase("Carried by {bearer}.", bearer=army.bearer) if army.bearer else None
        lines.append(Line(Joined([artefact.text, bearer], " "), artefact.name))
    if army.veteran and any(one.veterans for one in acting_upgrades(day, army).values()):
        skill = army.veteran_skill.upper()
        bonus = Phrase("{unit} has +1 {skill} and +1 Leadership.", unit=army.veteran, skill=skill)
        lines.append(Line(bonus, Phrase("Veterans")))
    if army.reserve:
        lines.append(Line(Phrase("A reserve army: no veteran unit and no artefact.")))
    return lines


def _army_lines(day: Day, army: Army) -> list[Line]:
    leads = isinstance(army, MainArmy)
    has_veteran = isinstance(army, MainArmy) and bool(army.veteran)
    lines = [
        Line(upgrade.text, upgrade.name)
        for upgrade in acting_upgrades(day, army).values()
        if upgrade.text and not upgrade.sieges_only and not (upgrade.veterans and has_veteran)
    ]
    if army.capital_lost and (army.upgrades or leads):
        lines.append(ruling(day.pack, "capital-lost"))
    return [*lines, *(_own_lines(day, army) if isinstance(army, MainArmy) else ())]


def _size(day: Day, army: Army) -> Wording:
    faction = day.pack.factions[army.faction].name
    return Phrase("{faction}, {points} points", faction=faction, points=army.points)


def _force(day: Day, scenario: Scenario | None, side: Side) -> Notes:
    army = day.setup.main(side)
    lines = [Line(_size(day, army), tone="strong")]
    siege = scenario.siege if scenario else None
    if siege and side == "defender" and siege.contingent:
        free = Phrase("{points} more points of any units, for free.", points=siege.contingent)
        lines.append(Line(free, Phrase("Contingent")))
    lines += _army_lines(day, army)
    if army.ally:
        lines.append(Line(_size(day, army.ally), Phrase("Ally {player}", player=army.ally.player)))
        lines += [
            replace(line, label=Joined([army.ally.player, line.label]))
            for line in _army_lines(day, army.ally)
        ]
    if siege:
        if machines := machines_of(day, side):
            lines.append(Line(Joined(machine.name for machine in machines), Phrase("War machines")))
        lines += [*_found(day, f"siege_points.{side}"), *purchase_lines(day, side)]
    return Notes(Joined([side_name(side), army.player], ": "), lines)


def _special_rules(day: Day, scenario: Scenario) -> list[Line]:
    lines = [Line(named(rule.text, day.setup), rule.name) for rule in scenario.rules]
    lines += [
        Line(arrival_text(day, arrival, side), Phrase("Round {round}", round=number))
        for number in range(1, scenario.rounds + 1)
        for side in SIDES
        for _, arrival in arrivals(day, scenario, number, side)
    ]
    return [*lines, *relief_lines(day, scenario)]


def _deployment(day: Day, scenario: Scenario) -> list[Line]:
    return [
        replace(line, label=f"{number}.") if line is step[0] else line
        for number, step in enumerate(deployment_steps(day, scenario), start=1)
        for line in step
    ]


def briefing(day: Day) -> list[Panel]:
    scenario = scenario_of(day)
    forces: list[Panel] = [_force(day, scenario, side) for side in SIDES]
    if scenario is None:
        return forces
    relief = day.state.answer(RELIEF_FORCE) != "none"
    return [
        Notes(Phrase("The battle"), _overview(day, scenario)),
        *notes(Phrase("Weather and magic"), _conditions(day)),
        Notes(Phrase("Victory"), victory_lines(day.pack, scenario, day.setup, relief=relief)),
        *notes(Phrase("Special rules"), _special_rules(day, scenario)),
        *forces,
        *([Fortress(Phrase("Fortress"), sections_now(day))] if scenario.siege else []),
        *notes(Phrase("After the artillery"), damage_lines(day)),
        *notes(Phrase("Terrain"), terrain_lines(day, scenario)),
        *notes(Phrase("Deployment"), _deployment(day, scenario)),
        *schematic(day.pack, scenario, day.setup),
    ]
