"""Everything that applies to this battle, as far as it is known."""

from collections.abc import Iterator
from dataclasses import replace

from battle_assistant.battle.model import SIDES, Side
from battle_assistant.battle.panels import Figure, Folds, Fortress, Line, Notes, Panel, notes
from battle_assistant.battle.rule_texts import reading
from battle_assistant.battle.sides import force_title
from battle_assistant.battle.tiles import finding_tiles
from battle_assistant.battle.turns import first_turn_lines
from battle_assistant.systems.mighty_realms.deployment import academy_bonus, deployment_steps
from battle_assistant.systems.mighty_realms.facts import (
    conditions,
    named,
    scenario_of,
    territory_of,
)
from battle_assistant.systems.mighty_realms.layout import table_schematic
from battle_assistant.systems.mighty_realms.magic import magic_lines
from battle_assistant.systems.mighty_realms.pack.effects import Reward, Veterans
from battle_assistant.systems.mighty_realms.pack.scenario import Besieged, Scenario
from battle_assistant.systems.mighty_realms.rounds.schedule import arrival_text, arrivals
from battle_assistant.systems.mighty_realms.setup import VILLAGE, Army, MainArmy, RealmsPlay
from battle_assistant.systems.mighty_realms.siege.artillery import damage_lines
from battle_assistant.systems.mighty_realms.siege.machines import machines_of, sections_now
from battle_assistant.systems.mighty_realms.siege.relief import (
    may_have_relief,
    relief_lines,
)
from battle_assistant.systems.mighty_realms.siege.shop import purchase_lines
from battle_assistant.systems.mighty_realms.terrain import terrain_lines
from battle_assistant.systems.mighty_realms.upgrades_in_play import acting_upgrades, effects_of
from battle_assistant.systems.mighty_realms.victory import victory_lines
from battle_assistant.wording import Joined, Phrase, Wording


def _overview(play: RealmsPlay, scenario: Scenario) -> list[Line]:
    territory = play.setup.territory
    lines = [*play.lines_of("scenario"), *([Line(scenario.text)] if scenario.text else [])]
    if territory_of(play).scenario == VILLAGE:
        lines.append(reading(play.pack, "village"))
    label, kind = Phrase("Territory"), territory_of(play).name
    place = Figure(label, kind, territory.name or None, territory.type)
    lines.append(Line(Joined([territory.name, kind]), label, figures=[place]))
    lines += [*finding_tiles(play, "rounds", "rounds"), *first_turn_lines(play, "first_turn")]
    compared = play.finding("scenario_picker") or any(academy_bonus(play, side) for side in SIDES)
    if compared and any(play.setup.main(side).ally for side in SIDES):
        lines.append(reading(play.pack, "side-totals"))
    return lines


def _conditions(play: RealmsPlay) -> list[Line]:
    rows = conditions(play)
    weather = [table for table in rows if table != "winds"]
    lines = []
    for key in (*weather, "sight", "winds", "vortex"):
        lines += finding_tiles(play, key, "" if key in rows else key)
        finding, row = play.finding(key), rows.get(key)
        # A table ruling's reason takes the place of the row's text, which still applies.
        if finding and finding.ruled and row and row.text:
            lines.append(Line(row.text))
    if any(row.sight and row.sight.by_round for row in rows.values()):
        lines.append(reading(play.pack, "fog"))
    if play.outcome("night") == "moonlit":
        lines.append(reading(play.pack, "night"))
    lines += magic_lines(play)
    if territory_of(play).wizard_tower and not play.setup.defender.wizard_tower:
        lines.append(reading(play.pack, "tower-owner"))
    return lines


def _own_lines(play: RealmsPlay, army: MainArmy) -> list[Line]:
    lines = []
    if army.carried:
        artefact = play.pack.artefacts[army.carried]
        bearer = Phrase("Carried by {bearer}.", bearer=army.bearer) if army.bearer else None
        lines.append(Line(Joined([artefact.text, bearer], " "), artefact.name))
    if army.veteran and effects_of(play, army, Veterans):
        skill = army.veteran_skill.upper()
        bonus = Phrase("{unit} has +1 {skill} and +1 Leadership.", unit=army.veteran, skill=skill)
        lines.append(Line(bonus, Phrase("Veterans")))
    if army.reserve:
        lines.append(Line(Phrase("A reserve army: no veteran unit and no artefact.")))
    return lines


def _army_lines(play: RealmsPlay, army: Army) -> list[Line]:
    leads = isinstance(army, MainArmy)
    has_veteran = isinstance(army, MainArmy) and bool(army.veteran)
    lines = [
        Line(upgrade.words(play.pack), upgrade.name)
        for upgrade in acting_upgrades(play, army).values()
        # The line on the named unit says all that such an upgrade does.
        if not (has_veteran and upgrade.having(Veterans) and len(upgrade.effects) == 1)
    ]
    if army.capital_lost and (army.upgrades or leads):
        lines.append(reading(play.pack, "capital-lost"))
    return [*lines, *(_own_lines(play, army) if isinstance(army, MainArmy) else ())]


def _size(play: RealmsPlay, army: Army) -> Wording:
    faction = play.pack.factions[army.faction].name
    return Phrase("{faction}, {points} points", faction=faction, points=army.points)


def _force(play: RealmsPlay, scenario: Scenario | None, side: Side) -> Notes:
    army = play.setup.main(side)
    lines = [Line(_size(play, army), tone="strong")]
    siege = scenario.siege if scenario else None
    if siege and side == "defender" and siege.contingent:
        free = Phrase("{points} more points of any units, for free.", points=siege.contingent)
        lines.append(Line(free, Phrase("Contingent")))
    lines += _army_lines(play, army)
    if army.ally:
        lines.append(Line(_size(play, army.ally), Phrase("Ally {player}", player=army.ally.player)))
        lines += [
            replace(line, label=Joined([army.ally.player, line.label]))
            for line in _army_lines(play, army.ally)
        ]
    if siege:
        if machines := machines_of(play, side):
            lines.append(Line(Joined(machine.name for machine in machines), Phrase("War machines")))
        lines += [*play.lines_of(f"siege_points.{side}"), *purchase_lines(play, side)]
        lines += [reading(play.pack, key) for key in _siege_readings(play, siege, side)]
    return Notes(force_title(play.setup, side), lines, folds="lines", icon=side, side=side)


def _siege_readings(play: RealmsPlay, siege: Besieged, side: Side) -> Iterator[str]:
    """The readings that decide something for this side."""
    army = play.setup.main(side)
    if army.ally and any(army.ally.war_machines.values()):
        yield "allied-machines"
    if side == "attacker":
        return
    if army.ally and army.points < play.setup.attacker.points <= army.points + siege.contingent:
        yield f"ally-{play.setup.switches.ally_siege_points}"
    if siege.place == "capital" and effects_of(play, army, Reward):
        yield "butchery-in-capital"


def _special_rules(play: RealmsPlay, scenario: Scenario) -> list[Line]:
    lines = [Line(named(rule.text, play.setup), rule.name) for rule in scenario.rules]
    lines += [
        Line(arrival_text(play, arrival, side), Phrase("Round {round}", round=number))
        for number in range(1, scenario.rounds + 1)
        for side in SIDES
        for _, arrival in arrivals(play, scenario, number, side)
    ]
    return [*lines, *relief_lines(play, scenario)]


def _deployment(play: RealmsPlay, scenario: Scenario) -> list[Line]:
    steps = [
        replace(line, label=f"{number}.") if line is step[0] else line
        for number, step in enumerate(deployment_steps(play, scenario), start=1)
        for line in step
    ]
    reserves = play.pack.topics["reserves"]
    return [*steps, Line(reserves.text, reserves.name, "aside")]


def briefing(play: RealmsPlay) -> list[Panel]:
    scenario = scenario_of(play)
    forces: list[Panel] = [_force(play, scenario, side) for side in SIDES]
    if scenario is None:
        return forces
    relief = may_have_relief(play)
    # A table ruling may have changed the length.
    as_played = scenario.model_copy(update={"rounds": play.outcome("rounds", scenario.rounds)})
    victory = victory_lines(play.pack, as_played, play.setup, relief=relief)
    # Every siege has the same terrain.
    terrain: Folds = "whole" if scenario.siege else "lines"
    return [
        Notes(Phrase("The battle"), _overview(play, scenario), icon=play.outcome("scenario")),
        *notes(Phrase("Weather and magic"), _conditions(play), folds="lines", icon="casting"),
        Notes(Phrase("Victory"), victory, icon="victory"),
        *notes(
            Phrase("Special rules"), _special_rules(play, as_played), folds="lines", icon="rules"
        ),
        *forces,
        *([Fortress(Phrase("Fortress"), sections_now(play))] if scenario.siege else []),
        *notes(Phrase("After the artillery"), damage_lines(play), icon="artillery"),
        *notes(Phrase("Terrain"), terrain_lines(play, scenario), folds=terrain, icon="terrain"),
        *notes(Phrase("Deployment"), _deployment(play, scenario), folds="lines", icon="deployment"),
        *table_schematic(play, scenario),
    ]
