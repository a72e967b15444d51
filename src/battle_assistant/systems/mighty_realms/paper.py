"""What the printed briefing adds: a checklist of the rounds and a packing list."""

from battle_assistant.battle.model import SIDES
from battle_assistant.battle.panels import Line, Panel, notes
from battle_assistant.systems.mighty_realms.facts import (
    has_vortex,
    scenario_of,
    territory_of,
)
from battle_assistant.systems.mighty_realms.keys import VortexCall
from battle_assistant.systems.mighty_realms.pack.scenario import Hold, Markers, Scenario, Wagons
from battle_assistant.systems.mighty_realms.rounds import schedule
from battle_assistant.systems.mighty_realms.setup import RealmsPlay
from battle_assistant.systems.mighty_realms.siege.fortress import TOWERS, bare_sections
from battle_assistant.systems.mighty_realms.siege.stock import in_service
from battle_assistant.systems.mighty_realms.terrain import pieces_to_place
from battle_assistant.systems.mighty_realms.upgrades_in_play import acting_upgrades
from battle_assistant.wording import Joined, Phrase, Wording


def _checklist(play: RealmsPlay, scenario: Scenario) -> list[Line]:
    lines = []
    if scenario.siege:
        before = Phrase("defender's fire, attacker's fire and miners, the defenders' two volleys")
        lines.append(Line(before, Phrase("Before round 1"), "open"))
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
            Joined([line.label, line.text], ": ") for line in schedule.round_reminders(play, number)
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
    if river := play.finding("river"):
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
        *notes(Phrase("Round by round"), _checklist(play, scenario)),
        *notes(Phrase("Packing list"), _packing_list(play, scenario)),
    ]
