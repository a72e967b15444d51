"""What the printed briefing adds: the artillery, the rounds, a packing list and the result."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from battle_assistant.battle.model import SIDES
from battle_assistant.battle.panels import Line, Panel, notes
from battle_assistant.battle.rule_texts import topic
from battle_assistant.systems.mighty_realms.facts import (
    besieged,
    has_vortex,
    scenario_of,
    territory_of,
)
from battle_assistant.systems.mighty_realms.keys import VortexCall
from battle_assistant.systems.mighty_realms.pack.scenario import Hold, Markers, Scenario, Wagons
from battle_assistant.systems.mighty_realms.rounds import schedule
from battle_assistant.systems.mighty_realms.setup import RealmsPlay
from battle_assistant.systems.mighty_realms.siege.batteries import (
    Shot,
    attacker_shots,
    defender_shots,
)
from battle_assistant.systems.mighty_realms.siege.fortress import TOWERS, bare_sections
from battle_assistant.systems.mighty_realms.siege.machines import machines_of
from battle_assistant.systems.mighty_realms.siege.stock import in_service
from battle_assistant.systems.mighty_realms.terrain import pieces_to_place
from battle_assistant.systems.mighty_realms.upgrades_in_play import acting_upgrades
from battle_assistant.wording import Joined, Phrase, Wording


def _dice_of(shots: Sequence[Shot]) -> Wording:
    return Joined(
        Phrase("{count} for {firer}", count=len(list(dice)), firer=firer)
        for firer, dice in groupby(shots, key=lambda shot: shot.firer)
    )


def _attackers_fire(play: RealmsPlay, shots: Sequence[Shot]) -> Wording:
    face = play.pack.siege.hit_on
    method = Phrase("Only a {face} hits. Roll it again for its effect:", face=face)
    if play.setup.switches.attacker_artillery == "every-die":
        method = Phrase("Roll each {face} once more. Then every die has its effect:", face=face)
    effects = Joined(
        Joined([row.roll.replace("-", "–"), row.name], " ")
        for _, row in play.pack.tables["artillery"].in_order()
    )
    limits = [
        Phrase("Bolt throwers cannot breach.")
        if any("section" not in shot.harms for shot in shots)
        else None,
        Phrase("Miners only breach walls and towers, and need no range or sight.")
        if any(shot.underground for shot in shots)
        else None,
    ]
    rolled = Phrase("Dice, without machines just destroyed: {dice}.", dice=_dice_of(shots))
    return Joined([rolled, method, Joined([effects, "."], ""), *limits], " ")


def _artillery(play: RealmsPlay) -> list[Line]:
    """Step by step, with this battle's dice. A side without artillery has no step."""
    rules, setup, steps = play.pack.siege, play.setup, []
    if shots := defender_shots(play, machines_of(play, "defender")):
        effect = Phrase("Each {face} destroys a war machine in range and sight.", face=rules.hit_on)
        label = Phrase("{player}'s artillery fires", player=setup.defender.player)
        rolled = Phrase("Dice: {dice}.", dice=_dice_of(shots))
        steps.append(Line(Joined([rolled, effect], " "), label, "open"))
    if shots := attacker_shots(play, machines_of(play, "attacker"), in_service(play, "attacker")):
        label = Phrase("{player}'s artillery fires", player=setup.attacker.player)
        targets = Phrase(
            "The firer picks each one, in range and sight. A reinforced target takes its save. "
            "On a breached section, each model is hit on {face}+ (S3, AP −1).",
            face=rules.occupants_hit_on,
        )
        steps += [
            Line(_attackers_fire(play, shots), label, "open"),
            Line(targets, Phrase("Targets"), "open"),
        ]
    return [*steps, replace(topic(play.pack, "siege-volleys"), tone="open")]


def _checklist(play: RealmsPlay, scenario: Scenario) -> list[Line]:
    lines = list(schedule.artefacts_each_round(play))
    last = play.outcome("rounds", scenario.rounds)
    for number in range(1, last + 1):
        rolls = [
            *schedule.round_rolls(play, number),
            *(roll for side in SIDES for roll in schedule.turn_rolls(play, scenario, number, side)),
        ]
        # The vortex comes up in both turns, and needs only one mention.
        once = {"vortex" if VortexCall.found_in(roll.call) else roll.call: roll for roll in rolls}
        items: list[Wording] = [Joined([roll.label, roll.detail], ": ") for roll in once.values()]
        items += [
            Joined([line.label, line.text], ": ") for line in schedule.lifting_weather(play, number)
        ]
        items += [
            line.text for side in SIDES for line in schedule.reminders(play, scenario, number, side)
        ]
        if number == last:
            items.append(Phrase("last round"))
        lines.append(
            Line(Joined(items, " · ") or "–", Phrase("Round {round}", round=number), "open")
        )
    return lines


def _scenery(play: RealmsPlay, scenario: Scenario) -> list[Wording]:
    if scenario.siege:
        walls = sum(section.kind == "wall" for section in bare_sections(play))
        return [
            Phrase("fortress: 1 gate, {towers} towers, {walls} walls", towers=TOWERS, walls=walls),
            Phrase("markers for breaches"),
            *scenario.packing,
            *play.pack.siege.packing,
        ]
    things: list[Wording] = [*pieces_to_place(play, scenario.terrain)[0], *scenario.packing]
    if river := play.upshot("river"):
        things.append(Joined([river.question.label, river.question.describe(river.value)], ": "))
    match scenario.objective:
        case Hold(name=name):
            centre = scenario.terrain.centre_objective
            piece = centre and (territory_of(play).centre or centre)
            things.append(Joined([name, " (", piece, ")"], "") if piece else name)
        case Wagons(wagons=wagons, tokens_each=each):
            things.append(
                Phrase("{wagons} wagons, {tokens} tokens", wagons=wagons, tokens=wagons * each)
            )
        case Markers(markers=markers):
            things.append(Phrase("{count} markers", count=markers))
    return things


def _packing_list(play: RealmsPlay, scenario: Scenario) -> list[Line]:
    lines = [Line(Joined(_scenery(play, scenario), " · "), Phrase("Terrain"), "open")]
    if has_vortex(play):
        lines.append(Line(Phrase('3" template, scatter die'), Phrase("Vortex"), "open"))
    for side in SIDES:
        army = play.setup.main(side)
        things: list[Wording] = [
            play.pack.equipment[key].counted(count) for key, count in in_service(play, side).items()
        ]
        if side == "defender" and scenario.siege and scenario.siege.contingent:
            things.append(
                Phrase("a contingent of {points} points", points=scenario.siege.contingent)
            )
        things += [
            Joined([upgrade.name, upgrade.words(play.pack)], ": ")
            for upgrade in acting_upgrades(play, army).values()
            if any(effect.needs_models for effect in upgrade.effects)
        ]
        if things:
            lines.append(Line(Joined(things, " · "), army.player, "open"))
    return lines


def paper(play: RealmsPlay) -> list[Panel]:
    scenario = scenario_of(play)
    if scenario is None:
        return []
    return [
        *notes(Phrase("Before round 1"), _artillery(play) if scenario.siege else []),
        *notes(Phrase("Round by round"), _checklist(play, scenario)),
        *notes(Phrase("Packing list"), _packing_list(play, scenario)),
    ]


def blanks(play: RealmsPlay) -> list[Line]:
    points = [
        Line(Phrase("Resource points for {player}", player=play.setup.player(side)))
        for side in SIDES
    ]
    if besieged(play):
        return points
    claim = Phrase("Territory that {player} claims for it", player=play.setup.defender.player)
    return [Line(Phrase("Complete victory"), tone="open"), Line(claim), *points]
