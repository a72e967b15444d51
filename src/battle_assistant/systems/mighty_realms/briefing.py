"""Everything that applies to this battle, as far as it is known."""

from collections.abc import Iterator
from dataclasses import replace

from battle_assistant.battle.findings import force_title, found, ruling
from battle_assistant.battle.model import SIDES, Side
from battle_assistant.battle.panels import Fortress, Line, Notes, Panel, notes
from battle_assistant.systems.mighty_realms.deployment import (
    academy_bonus,
    deployment_steps,
    table_schematic,
)
from battle_assistant.systems.mighty_realms.facts import (
    acting_upgrades,
    conditions,
    named,
    scenario_of,
    territory_of,
)
from battle_assistant.systems.mighty_realms.magic import magic_lines
from battle_assistant.systems.mighty_realms.pack.scenario import Besieged, Scenario
from battle_assistant.systems.mighty_realms.rounds.schedule import arrival_text, arrivals
from battle_assistant.systems.mighty_realms.setup import VILLAGE, Army, Day, MainArmy
from battle_assistant.systems.mighty_realms.siege.artillery import damage_lines
from battle_assistant.systems.mighty_realms.siege.machines import machines_of, sections_now
from battle_assistant.systems.mighty_realms.siege.relief import (
    may_have_relief,
    relief_lines,
)
from battle_assistant.systems.mighty_realms.siege.shop import purchase_lines
from battle_assistant.systems.mighty_realms.terrain import terrain_lines
from battle_assistant.systems.mighty_realms.victory import victory_lines
from battle_assistant.wording import Joined, Phrase, Wording


def _overview(day: Day, scenario: Scenario) -> list[Line]:
    territory = day.setup.territory
    lines = [*found(day, "scenario"), *([Line(scenario.text)] if scenario.text else [])]
    if territory_of(day).scenario == VILLAGE:
        lines.append(ruling(day.pack, "village"))
    lines.append(Line(Joined([territory.name, territory_of(day).name]), Phrase("Territory")))
    undecided = Line(Phrase("roll-off after deployment"), Phrase("First turn"))
    lines += [*found(day, "rounds"), *(found(day, "first_turn") or [undecided])]
    compared = day.finding("scenario_picker") or any(academy_bonus(day, side) for side in SIDES)
    if compared and any(day.setup.main(side).ally for side in SIDES):
        lines.append(ruling(day.pack, "side-totals"))
    return lines


def _conditions(day: Day) -> list[Line]:
    rows = conditions(day)
    weather = [table for table in rows if table != "winds"]
    lines = []
    for key in (*weather, "sight", "winds", "vortex"):
        lines += found(day, key)
        finding, row = day.finding(key), rows.get(key)
        # A table ruling's reason takes the place of the row's text, which still applies.
        if finding and finding.ruled and row and row.text:
            lines.append(Line(row.text))
    if any(row.sight and row.sight.by_round for row in rows.values()):
        lines.append(ruling(day.pack, "fog"))
    if day.state.outcome("night") == "moonlit":
        lines.append(ruling(day.pack, "night"))
    lines += magic_lines(day)
    if territory_of(day).wizard_tower and not day.setup.defender.wizard_tower:
        lines.append(ruling(day.pack, "tower-owner"))
    return lines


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
        lines += [*found(day, f"siege_points.{side}"), *purchase_lines(day, side)]
        lines += [ruling(day.pack, key) for key in _siege_rulings(day, siege, side)]
    return Notes(force_title(day.setup, side), lines)


def _siege_rulings(day: Day, siege: Besieged, side: Side) -> Iterator[str]:
    """The rulings that decide something for this side."""
    army = day.setup.main(side)
    if army.ally and any(army.ally.war_machines.values()):
        yield "allied-machines"
    if side == "attacker":
        return
    if army.ally and army.points < day.setup.attacker.points <= army.points + siege.contingent:
        yield f"ally-{day.setup.rulings.ally_siege_points}"
    if siege.place == "capital" and any(one.reward for one in acting_upgrades(day, army).values()):
        yield "butchery-in-capital"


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
    steps = [
        replace(line, label=f"{number}.") if line is step[0] else line
        for number, step in enumerate(deployment_steps(day, scenario), start=1)
        for line in step
    ]
    reserves = day.pack.topics["reserves"]
    return [*steps, Line(reserves.text, reserves.name, "aside")]


def briefing(day: Day) -> list[Panel]:
    scenario = scenario_of(day)
    forces: list[Panel] = [_force(day, scenario, side) for side in SIDES]
    if scenario is None:
        return forces
    relief = may_have_relief(day)
    # A table ruling may have changed the length.
    as_played = scenario.model_copy(update={"rounds": day.state.outcome("rounds", scenario.rounds)})
    return [
        Notes(Phrase("The battle"), _overview(day, scenario)),
        *notes(Phrase("Weather and magic"), _conditions(day)),
        Notes(Phrase("Victory"), victory_lines(day.pack, as_played, day.setup, relief=relief)),
        *notes(Phrase("Special rules"), _special_rules(day, as_played)),
        *forces,
        *([Fortress(Phrase("Fortress"), sections_now(day))] if scenario.siege else []),
        *notes(Phrase("After the artillery"), damage_lines(day)),
        *notes(Phrase("Terrain"), terrain_lines(day, scenario)),
        *notes(Phrase("Deployment"), _deployment(day, scenario)),
        *table_schematic(day, scenario),
    ]
