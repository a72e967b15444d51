"""Deployment, step by step, and the first turn."""

from dataclasses import replace
from functools import partial

from battle_assistant.battle.divisions import DividingNotice, Division, Picks
from battle_assistant.battle.model import SIDES, Side
from battle_assistant.battle.panels import Line, Notes, Panel, Tone
from battle_assistant.battle.questions import Choice, Notice, Number
from battle_assistant.battle.rule_texts import topic
from battle_assistant.battle.sides import roll_off, side_options
from battle_assistant.systems.mighty_realms.army_rules import free_troops, further_spells
from battle_assistant.systems.mighty_realms.facts import named
from battle_assistant.systems.mighty_realms.layout import table_schematic
from battle_assistant.systems.mighty_realms.lists.divisions import (
    DEPLOYMENT,
    picks_so_far,
    share_division,
    share_lines,
)
from battle_assistant.systems.mighty_realms.lists.proposals import share_of
from battle_assistant.systems.mighty_realms.pack.effects import FirstTurn
from battle_assistant.systems.mighty_realms.pack.scenario import DeploymentStep, Scenario, Share
from battle_assistant.systems.mighty_realms.setup import RealmsPlay, RealmsSetup
from battle_assistant.systems.mighty_realms.siege.relief import (
    ally_is_relief,
    own_relief,
    relief_lines,
    relief_units,
)
from battle_assistant.systems.mighty_realms.terrain import terrain_lines
from battle_assistant.systems.mighty_realms.upgrades_in_play import effects_of
from battle_assistant.wording import Joined, Phrase, signed

MOST_ROUNDS = 30
_AT_THE_TABLE = "table"


def _applies(step: DeploymentStep, play: RealmsPlay) -> bool:
    allies = {f"{side}-ally" for side in SIDES if play.setup.main(side).ally}
    if ally_is_relief(play):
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


def deployment_steps(
    play: RealmsPlay, scenario: Scenario, picks: Picks | None = None
) -> list[list[Line]]:
    """Each step's lines, with the remarks on allies that are there."""
    steps: list[list[Line]] = []
    picks = picks or picks_so_far(play)
    for step in scenario.deployment:
        if not _applies(step, play):
            continue
        lines = [Line(named(step.text, play.setup))]
        if step.share:
            lines.append(_share_line(play.setup, step.share))
            lines += share_lines(play.setup, scenario, step.share, picks)
        if step.mans_the_walls:
            lines += [Line(play.pack.siege.manning), *relief_lines(play, scenario)[:1]]
            lines += relief_units(play, scenario, picks)
        if step.only and steps:
            steps[-1] += lines
        else:
            steps.append(lines)
    return steps


def _divisions(play: RealmsPlay, scenario: Scenario, position: int) -> list[Division]:
    """The lists that this step divides."""
    found: list[list[Division | None]] = []
    for step in scenario.deployment:
        if not _applies(step, play):
            continue
        if not (step.only and found):
            found.append([])
        sides = step.share.of if step.share else ()
        found[-1] += [share_division(play.setup, scenario, side) for side in sides]
        found[-1] += [own_relief(play, scenario)] if step.mans_the_walls else []
    return list(filter(None, found[position]))


def _checklist(
    play: RealmsPlay, scenario: Scenario, current: int, picks: Picks | None = None
) -> list[Panel]:
    lines = []
    for position, step in enumerate(deployment_steps(play, scenario, picks)):
        tone: Tone = "done" if position < current else "next" if position == current else "open"
        lines += [replace(step[0], tone=tone), *(step[1:] if position == current else ())]
    is_last = current == len(deployment_steps(play, scenario)) - 1
    # Free troops belong to the step in which the walls are manned, or else to the first.
    steps = [step for step in scenario.deployment if not step.only]
    manning = next((at for at, step in enumerate(steps) if step.mans_the_walls), 0)
    reminders = free_troops(play, scenario) if current == manning else []
    reminders += further_spells(play) if is_last else ()
    if not current:
        reminders.append(replace(topic(play.pack, "reserves"), tone="aside"))
    return [Notes(None, [*lines, *reminders]), *table_schematic(play, scenario)]


def _to_come(play: RealmsPlay, scenario: Scenario) -> list[Line]:
    return [replace(step[0], tone="open") for step in deployment_steps(play, scenario)]


def deploy(play: RealmsPlay, scenario: Scenario) -> None:
    terrain = terrain_lines(play, scenario)
    play.ask(
        Notice(
            "terrain",
            Phrase("Set up the terrain"),
            Phrase("Done"),
            _AT_THE_TABLE,
            context=lambda: [
                Notes(None, [*terrain, *_to_come(play, scenario)]),
                *table_schematic(play, scenario),
            ],
            about=[scenario.name, *([line.label, line.text] for line in terrain)],
        )
    )
    steps = deployment_steps(play, scenario)
    for position, step in enumerate(steps):
        number = position + 1
        play.ask(
            DividingNotice(
                f"{DEPLOYMENT}.{number}",
                Phrase("Deployment, step {number} of {count}", number=number, count=len(steps)),
                Phrase("Done"),
                _AT_THE_TABLE,
                context=partial(_checklist, play, scenario, position),
                about=[scenario.name, step[0].text],
                divisions=partial(_divisions, play, scenario, position),
                earlier=picks_so_far(play, number),
                preview=partial(_checklist, play, scenario, position),
            )
        )


def decide_length(play: RealmsPlay, scenario: Scenario) -> None:
    play.decide(Number("rounds", Phrase("Rounds"), 1, MOST_ROUNDS), scenario.rounds)


def academy_bonus(play: RealmsPlay, side: Side) -> int:
    return sum(effect.bonus for _, effect in effects_of(play, play.setup.main(side), FirstTurn))


def decide_first_turn(play: RealmsPlay, scenario: Scenario) -> None:
    outcome = Choice("first_turn", Phrase("First turn"), side_options(play.setup))
    if scenario.first_turn != "roll-off":
        play.decide(outcome, scenario.first_turn)
        return
    bonus = (academy_bonus(play, "attacker"), academy_bonus(play, "defender"))
    academy = Joined(
        (
            Phrase(
                "{player} rolls with {bonus} ({upgrade}).",
                player=play.setup.player(side),
                bonus=signed(effect.bonus),
                upgrade=upgrade.name,
            )
            for side in SIDES
            for upgrade, effect in effects_of(play, play.setup.main(side), FirstTurn)
            if effect.bonus
        ),
        " ",
    )
    higher = Phrase("The higher die goes first; a tie is rolled again.")
    rule = Joined([higher, academy or None], " ")
    roll = roll_off(play.setup, "first_turn", outcome.label, rule, bonus)
    play.decide(outcome, roll.winner(play.ask(roll)), academy or None, roll=roll)
