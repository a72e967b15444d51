"""Everything that applies to this battle, as far as it is known."""

from collections.abc import Iterator
from dataclasses import replace

from battle_assistant.battle.model import SIDES, Side
from battle_assistant.battle.panels import Figure, Fortress, Line, Notes, Panel, notes
from battle_assistant.battle.rule_texts import reading, text_lines
from battle_assistant.battle.sides import force_title
from battle_assistant.battle.tiles import side_tile, upshot_tiles
from battle_assistant.battle.turns import first_turn_lines
from battle_assistant.systems.mighty_realms.army_rules import contingent_lines, side_lines
from battle_assistant.systems.mighty_realms.deployment import academy_bonus, deployment_steps
from battle_assistant.systems.mighty_realms.facts import (
    conditions,
    scenario_of,
    special_rules,
    territory_of,
)
from battle_assistant.systems.mighty_realms.layout import table_schematic
from battle_assistant.systems.mighty_realms.magic import lore_lines, magic_lines
from battle_assistant.systems.mighty_realms.pack.effects import Reward
from battle_assistant.systems.mighty_realms.pack.scenario import Besieged, Scenario
from battle_assistant.systems.mighty_realms.rounds.rules_at_hand import as_played, victory_panel
from battle_assistant.systems.mighty_realms.rounds.schedule import arrival_text, arrivals
from battle_assistant.systems.mighty_realms.setup import VILLAGE, Army, RealmsPlay
from battle_assistant.systems.mighty_realms.siege.artillery import damage_lines
from battle_assistant.systems.mighty_realms.siege.machines import machines_of, sections_now
from battle_assistant.systems.mighty_realms.siege.relief import may_have_relief, relief_lines
from battle_assistant.systems.mighty_realms.siege.shop import purchase_lines
from battle_assistant.systems.mighty_realms.siege.wall_rules import fighting_lines, moving_lines
from battle_assistant.systems.mighty_realms.terrain import terrain_lines
from battle_assistant.systems.mighty_realms.upgrades_in_play import effects_of
from battle_assistant.systems.mighty_realms.victory import goal_line
from battle_assistant.systems.mighty_realms.weather import SIGHT, VORTEX
from battle_assistant.wording import Joined, Phrase, Wording


def _size(play: RealmsPlay, army: Army) -> Wording:
    faction = play.pack.factions[army.faction].name
    return Phrase("{faction}, {points} points", faction=faction, points=army.points)


def _sides(play: RealmsPlay) -> Iterator[Line]:
    for side in SIDES:
        army = play.setup.main(side)
        yield side_tile(side, army.player, _size(play, army))
        if ally := army.ally:
            yield Line(_size(play, ally), Phrase("With {player}", player=ally.player))


def _skies(play: RealmsPlay) -> Iterator[Line]:
    """Weather and winds, each followed by its further rolls."""
    rows = conditions(play)
    tables = list(rows)
    winds = tables.index("winds") if "winds" in rows else len(tables)
    for key in dict.fromkeys((*tables[:winds], SIGHT, *tables[winds:], VORTEX)):
        yield from upshot_tiles(play, key) if key in ("weather", "winds") else play.lines_of(key)
        upshot, row = play.upshot(key), rows.get(key)
        # A table ruling's reason takes the place of the row's text, which still applies.
        if upshot and upshot.ruled and row and row.text:
            yield Line(row.text)
    yield from lore_lines(play)


def _at_a_glance(play: RealmsPlay, goal: Line) -> Notes:
    scenario = upshot_tiles(play, "scenario", play.outcome("scenario"))
    return Notes(None, [*scenario, goal, *_sides(play), *_skies(play)], lead=True)


def _overview(play: RealmsPlay, scenario: Scenario) -> list[Line]:
    territory, lines = play.setup.territory, text_lines(scenario)
    if territory_of(play).scenario == VILLAGE:
        lines.append(reading(play.pack, "village"))
    label, kind = Phrase("Territory"), territory_of(play).name
    place = Figure(label, kind, territory.name or None, territory.type)
    lines.append(Line(Joined([territory.name, kind]), label, figures=[place]))
    lines += [*upshot_tiles(play, "rounds", "rounds"), *first_turn_lines(play, "first_turn")]
    compared = play.upshot("scenario_picker") or any(academy_bonus(play, side) for side in SIDES)
    if compared and any(play.setup.main(side).ally for side in SIDES):
        lines.append(reading(play.pack, "side-totals"))
    return lines


def _conditions(play: RealmsPlay) -> list[Line]:
    """What follows from weather and winds."""
    lines = []
    if any(row.sight and row.sight.by_round for row in conditions(play).values()):
        lines.append(reading(play.pack, "fog"))
    if play.outcome("night") == "moonlit":
        lines.append(reading(play.pack, "night"))
    with_the_winds = lore_lines(play)
    lines += [line for line in magic_lines(play) if line not in with_the_winds]
    if territory_of(play).wizard_tower and not play.setup.defender.wizard_tower:
        lines.append(reading(play.pack, "tower-owner"))
    return lines


def _force(play: RealmsPlay, scenario: Scenario | None, side: Side) -> list[Panel]:
    lines = contingent_lines(scenario) if scenario and side == "defender" else []
    lines += side_lines(play, side)
    if siege := scenario and scenario.siege:
        if machines := machines_of(play, side):
            lines.append(Line(Joined(machine.name for machine in machines), Phrase("War machines")))
        lines += [*play.lines_of(f"siege_points.{side}"), *purchase_lines(play, side)]
        lines += [reading(play.pack, key) for key in _siege_readings(play, siege, side)]
    title = force_title(play.setup, side)
    return notes(title, lines, folds="if-long", icon=side, side=side)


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
    lines = special_rules(scenario, play.setup)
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


def _at_the_walls(play: RealmsPlay) -> list[Panel]:
    return [
        Notes(Phrase("Storming the walls"), fighting_lines(play), folds="whole", icon="fortress"),
        Notes(Phrase("Moving and shooting"), moving_lines(play), folds="whole", icon="rules"),
    ]


def briefing(play: RealmsPlay) -> list[Panel]:
    scenario = scenario_of(play)
    forces = [panel for side in SIDES for panel in _force(play, scenario, side)]
    if scenario is None:
        return [Notes(None, list(_sides(play)), lead=True), *forces]
    played = as_played(play, scenario)
    goal = goal_line(play.pack, played, play.setup, relief=may_have_relief(play))
    victory = victory_panel(play, scenario)
    special = _special_rules(play, played)
    return [
        _at_a_glance(play, goal),
        Notes(Phrase("The battle"), _overview(play, scenario), folds="if-long", icon="battle"),
        *notes(Phrase("Special rules"), special, folds="if-long", icon="rules"),
        replace(victory, lines=[line for line in victory.lines if line != goal], folds="whole"),
        *notes(Phrase("Weather and magic"), _conditions(play), folds="if-long", icon="casting"),
        *forces,
        *([Fortress(Phrase("Fortress"), sections_now(play))] if scenario.siege else []),
        *(_at_the_walls(play) if scenario.siege else ()),
        *notes(Phrase("After the artillery"), damage_lines(play), icon="artillery"),
        *notes(Phrase("Terrain"), terrain_lines(play, scenario), folds="whole", icon="terrain"),
        *notes(Phrase("Deployment"), _deployment(play, scenario), folds="whole", icon="deployment"),
        *table_schematic(play, scenario),
    ]
