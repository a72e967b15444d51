"""The round screen's content for one player turn."""

from collections.abc import Iterator, Sequence
from functools import partial

from battle_assistant.battle.board import Action, Board
from battle_assistant.battle.events import ENDING
from battle_assistant.battle.panels import Figure, Line, Section
from battle_assistant.battle.tiles import tiled
from battle_assistant.battle.turns import Turn, current_turn
from battle_assistant.dice import notation, percent
from battle_assistant.systems.mighty_realms.facts import conditions, scenario_of
from battle_assistant.systems.mighty_realms.keys import (
    BreachCall,
    OnDemandCall,
    RamCall,
    ReliefCall,
    SightCall,
)
from battle_assistant.systems.mighty_realms.lists.divisions import wave_lines
from battle_assistant.systems.mighty_realms.magic import magic_lines
from battle_assistant.systems.mighty_realms.objectives import verdict
from battle_assistant.systems.mighty_realms.pack.scenario import Scenario
from battle_assistant.systems.mighty_realms.rounds import schedule
from battle_assistant.systems.mighty_realms.rounds.rules_at_hand import all_rules, rules_in_sight
from battle_assistant.systems.mighty_realms.rounds.trackers import (
    is_marked,
    standing,
    tracked_facts,
    trackers,
)
from battle_assistant.systems.mighty_realms.setup import RealmsPlay
from battle_assistant.systems.mighty_realms.siege.machines import sections_now
from battle_assistant.systems.mighty_realms.siege.relief import (
    RELIEF_ARRIVED,
    chance_in_round,
    has_relief,
    relief_units,
)
from battle_assistant.systems.mighty_realms.siege.stock import in_service
from battle_assistant.systems.mighty_realms.weather import SIGHT
from battle_assistant.wording import Joined, Phrase, Wording


def sight_line(play: RealmsPlay, number: int) -> Line | None:
    for row in conditions(play).values():
        sight = row.sight
        if sight is None or (sight.by_round and number > len(sight.by_round)):
            continue
        inches = sight.by_round[number - 1] if sight.by_round else sight.inches
        if sight.plus:
            inches = play.outcome(SightCall(number).key if sight.by_round else SIGHT)
        reach: Wording = Phrase("not rolled yet") if inches is None else f'{inches}"'
        label = Phrase("Sight")
        return Line(reach, label, "strong", figures=[Figure(label, reach, row.name, SIGHT)])
    return None


def _conditions(play: RealmsPlay, number: int) -> list[Line]:
    sight = sight_line(play, number)
    weather = [
        tiled(
            Line(row.text, row.name),
            Figure(play.pack.tables[table].name, row.name, row.text, play.outcome(table)),
        )
        for table, row in conditions(play).items()
        # What is rolled each round shows among the rolls instead.
        if row.text and not (row.each_round or row.vortex or (row.sight and row.sight.by_round))
    ]
    return [*([sight] if sight else []), *magic_lines(play, number), *weather]


def _relief_chance(play: RealmsPlay, turn: Turn) -> list[Line]:
    """The next roll for the relief force, unless it is due now and says so itself."""
    if not has_relief(play) or play.state.marks.get(RELIEF_ARRIVED):
        return []
    relief, now = play.pack.siege.relief, turn.round
    has_rolled = ReliefCall(now).key in play.state.finished
    if turn.side == "defender" and now >= relief.from_round and not has_rolled:
        return []
    is_still_to_come = turn.side == "attacker" and turn.opens_round
    number = max(relief.from_round, now if is_still_to_come else now + 1)
    if number > turn.clock.rounds:
        return []
    label, chance = Phrase("Relief force"), percent(chance_in_round(play, number))
    when = Phrase(
        "in round {round}, on {total}+ with {dice}",
        round=number,
        total=relief.needs - number,
        dice=notation(relief.dice),
    )
    figure = Figure(label, chance, when, "relief", "defender")
    return [Line(Joined([chance, when], " "), label, figures=[figure])]


def _on_demand(
    play: RealmsPlay, scenario: Scenario, sections: Sequence[Section]
) -> Iterator[Action]:
    by_weather = filter(None, (row.on_demand for row in conditions(play).values()))
    for table in (*by_weather, *scenario.hazards):
        yield Action(
            play.state.next_call(partial(OnDemandCall, table)), play.pack.tables[table].name
        )
    if not scenario.siege:
        return
    whole = {section.kind for section in sections if not section.breached}
    for key in in_service(play, "attacker"):
        ram = play.pack.equipment[key]
        if whole & ram.breaches_on.keys():
            yield Action(
                play.state.next_call(partial(RamCall, key)), Phrase("{ram} strikes", ram=ram.name)
            )
    yield Action(play.state.next_call(BreachCall), Phrase("Hits on a breached section"))


def board(play: RealmsPlay) -> Board:
    scenario = scenario_of(play)
    assert scenario is not None, "the rounds follow the preparation"
    turn = current_turn(play, play.outcome("first_turn"), play.outcome("rounds"))
    number, side = turn.round, turn.side

    reminders = [
        *(schedule.lifting_weather(play, number) if turn.opens_round else ()),
        *(schedule.artefacts_each_round(play) if turn.opens_round and number > 1 else ()),
        *schedule.reminders(play, scenario, number, side),
        *wave_lines(play, scenario, number, side),
    ]
    if ReliefCall(number).key in play.state.finished and side == "defender":
        reminders += relief_units(play, scenario) if play.state.marks.get(RELIEF_ARRIVED) else ()
    sections = sections_now(play) if scenario.siege else []
    reminders += schedule.defences(play, sections, turn)
    facts = tracked_facts(play, scenario.objective)
    return Board(
        turn.title,
        [*_conditions(play, number), *_relief_chance(play, turn)],
        reminders,
        [*schedule.round_rolls(play, number), *schedule.turn_rolls(play, scenario, number, side)],
        list(_on_demand(play, scenario, sections)),
        trackers(play, scenario, sections, facts),
        standing(play, scenario, facts) if number > 1 or is_marked(play, scenario, facts) else None,
        verdict(scenario.objective, facts).at_once,
        turn.tracker,
        turn.following,
        turn.clock,
        rules_in_sight(play, scenario, is_last_round=number == turn.clock.rounds),
        all_rules=partial(all_rules, play, scenario),
        closing=(ENDING, "facts"),
    )
