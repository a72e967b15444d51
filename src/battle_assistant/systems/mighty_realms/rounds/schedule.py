"""What is due in a player's turn: rolls, and things to remember."""

from collections.abc import Iterator, Sequence

from battle_assistant.battle.board import Action
from battle_assistant.battle.model import Side
from battle_assistant.battle.panels import Line, Section
from battle_assistant.battle.questions import Flag
from battle_assistant.battle.turns import Turn
from battle_assistant.dice import D6, notation, percent
from battle_assistant.systems.mighty_realms.facts import conditions, has_vortex, names
from battle_assistant.systems.mighty_realms.keys import (
    ArrivalCall,
    EachRoundCall,
    MoveCall,
    ReliefCall,
    SightCall,
    VortexCall,
    arrived_mark,
    halted_mark,
    lost_mark,
)
from battle_assistant.systems.mighty_realms.lists.proposals import share_of
from battle_assistant.systems.mighty_realms.magic import changes_casting
from battle_assistant.systems.mighty_realms.pack.scenario import ArrivingTroops, Scenario
from battle_assistant.systems.mighty_realms.rounds.actions import relief_needs
from battle_assistant.systems.mighty_realms.rounds.trackers import moving_engines
from battle_assistant.systems.mighty_realms.setup import RealmsPlay
from battle_assistant.systems.mighty_realms.siege.fortress import section_name
from battle_assistant.systems.mighty_realms.siege.machines import surviving
from battle_assistant.systems.mighty_realms.siege.relief import RELIEF_ARRIVED, has_relief
from battle_assistant.systems.mighty_realms.weather import SIGHT_LABEL
from battle_assistant.wording import Joined, Phrase, Wording


def round_rolls(play: RealmsPlay, number: int) -> Iterator[Action]:
    """The rolls that hold for a whole round."""
    for row in conditions(play).values():
        if row.sight and row.sight.plus and number <= len(row.sight.by_round):
            reach = Joined([row.sight.by_round[number - 1], notation(row.sight.plus)], " + ")
            yield Action(SightCall(number).key, SIGHT_LABEL, reach, sets_a_condition=True)
        if row.each_round:
            call, table = EachRoundCall(row.each_round, number), play.pack.tables[row.each_round]
            yield Action(call.key, table.name, sets_a_condition=changes_casting(table))


def _still_to_roll(play: RealmsPlay, call: str, *done: str) -> bool:
    """A roll stays listed in the turn in which it was made, to show its result."""
    return call in play.state.finished or not any(map(play.state.marks.get, done))


def arrivals(
    play: RealmsPlay, scenario: Scenario, number: int, side: Side
) -> Iterator[tuple[int, ArrivingTroops]]:
    for position, arrival in enumerate(scenario.arrivals):
        is_there = play.setup.main(side).ally or not arrival.ally
        if arrival.round == number and arrival.side in (side, None) and is_there:
            yield position, arrival


def arrival_text(play: RealmsPlay, arrival: ArrivingTroops, side: Side) -> Wording:
    army, players = play.setup.main(side), names(play.setup)
    text = Phrase(arrival.text, player=army.player, ally=players[f"{side}_ally"], **players)
    if arrival.percent:
        return Phrase(
            "{text} ({points} points)", text=text, points=share_of(army.points, arrival.percent)
        )
    return text


def turn_rolls(play: RealmsPlay, scenario: Scenario, number: int, side: Side) -> Iterator[Action]:
    for position, arrival in arrivals(play, scenario, number, side):
        call = ArrivalCall(side, position).key
        if arrival.needs and _still_to_roll(play, call, arrived_mark(side)):
            chance = f"({percent(D6.at_least(arrival.needs))})"
            yield Action(
                call, Phrase("Reserves"), Joined([arrival_text(play, arrival, side), chance], " ")
            )
    call = ReliefCall(number).key
    comes_now = side == "defender" and number >= play.pack.siege.relief.from_round
    if comes_now and has_relief(play) and _still_to_roll(play, call, RELIEF_ARRIVED):
        yield Action(call, Phrase("Relief force"), relief_needs(play, number))
    for engine, name in moving_engines(play).items() if side == "attacker" else ():
        call = MoveCall(engine.kind, engine.number, number).key
        if _still_to_roll(play, call, halted_mark(engine), lost_mark(engine)):
            halted = Flag(halted_mark(engine), Phrase("It is at the wall"))
            yield Action(call, Phrase("{engine} moves", engine=name), spared_by=halted)
    if has_vortex(play):
        when = Phrase("whenever Pillar of Fire would move")
        yield Action(VortexCall(side, number).key, Phrase("The vortex's direction"), when)


def reminders(play: RealmsPlay, scenario: Scenario, number: int, side: Side) -> Iterator[Line]:
    for _, arrival in arrivals(play, scenario, number, side):
        has_come = arrival.ally and play.state.marks.get(arrived_mark(side))
        if not (arrival.needs or has_come):
            yield Line(arrival_text(play, arrival, side), tone="next")
    if scenario.siege and number == 1 and side == "defender" and surviving(play, side):
        yield Line(Phrase("War machines that misfired in the volleys do not shoot."), tone="next")


def lifting_weather(play: RealmsPlay, number: int) -> Iterator[Line]:
    for row in conditions(play).values():
        if row.sight and row.sight.by_round and number == len(row.sight.by_round) + 1:
            yield Line(Phrase("It has lifted: sight is no longer limited."), row.name, "next")


def artefacts_each_round(play: RealmsPlay) -> Iterator[Line]:
    for army in (play.setup.attacker, play.setup.defender):
        artefact = play.pack.artefacts.get(army.carried or "")
        if artefact and artefact.each_round and artefact.text:
            yield Line(artefact.text, Joined([army.player, artefact.name]))


def defences(play: RealmsPlay, sections: Sequence[Section], turn: Turn) -> Iterator[Line]:
    """What the defender has bought, in the turn in which it acts."""
    held = [section for section in sections if section.held_by != "attacker"]
    player = play.setup.defender.player
    if turn.opens_round:
        for tower in (section for section in held if section.wizard):
            spells = Phrase(
                "A wizard in {tower} knows all spells of one lore this round.",
                tower=section_name(tower),
            )
            yield Line(spells)
    oil = Joined(section_name(section) for section in held if section.oil)
    if oil and turn.side == "defender":
        pours = Phrase(
            "{player} may pour oil in the shooting phase ({sections}).", player=player, sections=oil
        )
        yield Line(pours)
