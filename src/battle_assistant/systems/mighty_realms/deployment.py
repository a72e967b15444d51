"""Deployment, step by step, and the first turn."""

from dataclasses import replace
from functools import partial

from battle_assistant.battle.findings import side_options
from battle_assistant.battle.model import SIDES, Side
from battle_assistant.battle.panels import Area, Line, Notes, Panel, Schematic, Tone
from battle_assistant.battle.questions import Choice, Notice, Number
from battle_assistant.battle.rolls import RollOff
from battle_assistant.dice import D6
from battle_assistant.systems.mighty_realms.facts import acting_upgrades, named
from battle_assistant.systems.mighty_realms.lists.proposals import share_of, share_proposals
from battle_assistant.systems.mighty_realms.pack import RealmsPack
from battle_assistant.systems.mighty_realms.pack.scenario import DeploymentStep, Scenario, Share
from battle_assistant.systems.mighty_realms.setup import Day, RealmsSetup
from battle_assistant.systems.mighty_realms.siege.relief import (
    ally_is_relief,
    may_have_relief,
    relief_lines,
    relief_units,
)
from battle_assistant.systems.mighty_realms.terrain import terrain_lines
from battle_assistant.wording import Joined, Phrase, Wording

MOST_ROUNDS = 30


def _applies(step: DeploymentStep, day: Day) -> bool:
    allies = {f"{side}-ally" for side in SIDES if day.setup.main(side).ally}
    if ally_is_relief(day):
        allies.discard("defender-ally")
    return step.only is None or step.only in allies or (step.only == "any-ally" and bool(allies))


def _share_line(setup: RealmsSetup, share: Share) -> Line:
    amounts = (
        Phrase(
            "{player}: {points} points",
            player=setup.player(side),
            points=share_of(setup.main(side).points, share.percent, at_least=share.at_least),
        )
        for side in share.of
    )
    return Line(Joined(amounts, " · "), f"{share.percent}%")


def deployment_steps(day: Day, scenario: Scenario) -> list[list[Line]]:
    """Each step's lines, with the remarks on allies that are there."""
    steps: list[list[Line]] = []
    for step in scenario.deployment:
        if not _applies(step, day):
            continue
        lines = [Line(named(step.text, day.setup))]
        if step.share:
            lines.append(_share_line(day.setup, step.share))
            lines += share_proposals(day.setup, scenario, step.share)
        if step.mans_the_walls:
            lines += [Line(day.pack.siege.manning), *relief_lines(day, scenario)[:1]]
            lines += relief_units(day, scenario)
        if step.only and steps:
            steps[-1] += lines
        else:
            steps.append(lines)
    return steps


def table_schematic(day: Day, scenario: Scenario) -> list[Panel]:
    return schematic(day.pack, scenario, day.setup, relief=may_have_relief(day))


def schematic(
    pack: RealmsPack, scenario: Scenario, setup: RealmsSetup | None, *, relief: bool = True
) -> list[Panel]:
    # In a siege, the zones of neither side are where a relief force comes.
    siege = [zone for zone in pack.siege.schematic if scenario.siege and (relief or zone.side)]
    zones = (*siege, *scenario.schematic)
    areas = [Area(named(zone.label, setup), zone.box, zone.side) for zone in zones]
    measured = setup.measurements.items() if setup else ()
    remarks: list[Wording] = [
        Phrase("Your group's measurements: {text}", text=text)
        for key, text in measured
        if pack.scenarios[key] is scenario
    ]
    return [Schematic(Phrase("Schematic, not to scale"), areas, remarks)] if areas else []


def _checklist(day: Day, scenario: Scenario, current: int) -> list[Panel]:
    lines = []
    for position, step in enumerate(deployment_steps(day, scenario)):
        tone: Tone = "done" if position < current else "next" if position == current else "open"
        lines += [replace(step[0], tone=tone), *(step[1:] if position == current else ())]
    return [Notes(None, lines), *table_schematic(day, scenario)]


def deploy(day: Day, scenario: Scenario) -> None:
    terrain = terrain_lines(day, scenario)
    day.ask(
        Notice(
            "terrain",
            Phrase("Set up the terrain"),
            Phrase("Done"),
            context=lambda: [Notes(None, terrain), *table_schematic(day, scenario)],
            about=[scenario.name, *([line.label, line.text] for line in terrain)],
        )
    )
    steps = deployment_steps(day, scenario)
    for position, step in enumerate(steps):
        number = position + 1
        day.ask(
            Notice(
                f"deployment.{number}",
                Phrase("Deployment, step {number} of {count}", number=number, count=len(steps)),
                Phrase("Done"),
                context=partial(_checklist, day, scenario, position),
                about=[scenario.name, step[0].text],
            )
        )


def decide_length(day: Day, scenario: Scenario) -> None:
    day.decide(Number("rounds", Phrase("Rounds"), 1, MOST_ROUNDS), scenario.rounds)


def academy_bonus(day: Day, side: Side) -> int:
    upgrades = acting_upgrades(day, day.setup.main(side)).values()
    return sum(upgrade.first_turn_bonus for upgrade in upgrades)


def decide_first_turn(day: Day, scenario: Scenario) -> None:
    outcome = Choice("first_turn", Phrase("First turn"), side_options(day.setup))
    if scenario.first_turn != "roll-off":
        day.decide(outcome, scenario.first_turn)
        return
    bonus = (academy_bonus(day, "attacker"), academy_bonus(day, "defender"))
    academy = Joined(
        Phrase("{player} adds {bonus} for the Academy.", player=day.setup.player(side), bonus=added)
        for side, added in zip(SIDES, bonus, strict=True)
        if added
    )
    roll = RollOff(
        "first_turn",
        outcome.label,
        (D6, D6),
        bonus,
        owners=[day.setup.player(side) for side in SIDES],
        help=Joined(
            [Phrase("The higher die goes first; a tie is rolled again."), academy or None], " "
        ),
    )
    day.decide(outcome, roll.winner(day.ask(roll)), academy or None, roll=roll)
