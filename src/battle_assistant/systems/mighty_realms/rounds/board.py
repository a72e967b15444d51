"""The round screen's content for one player turn."""

from collections.abc import Iterator, Sequence

from battle_assistant.battle.board import Action, Board
from battle_assistant.battle.panels import Line, Section
from battle_assistant.battle.turns import current_turn
from battle_assistant.systems.mighty_realms.facts import conditions, scenario_of
from battle_assistant.systems.mighty_realms.lists.proposals import wave_proposals
from battle_assistant.systems.mighty_realms.magic import magic_lines
from battle_assistant.systems.mighty_realms.objectives import verdict
from battle_assistant.systems.mighty_realms.pack.scenario import Scenario
from battle_assistant.systems.mighty_realms.rounds import schedule
from battle_assistant.systems.mighty_realms.rounds.trackers import (
    standing,
    tracked_facts,
    trackers,
)
from battle_assistant.systems.mighty_realms.setup import Day
from battle_assistant.systems.mighty_realms.siege.machines import sections_now
from battle_assistant.systems.mighty_realms.siege.relief import RELIEF_ARRIVED, relief_units
from battle_assistant.systems.mighty_realms.siege.shop import in_service
from battle_assistant.systems.mighty_realms.weather import SIGHT
from battle_assistant.wording import Phrase, Wording


def sight_line(day: Day, number: int) -> Line | None:
    for row in conditions(day).values():
        sight = row.sight
        if sight is None or (sight.by_round and number > len(sight.by_round)):
            continue
        inches = sight.by_round[number - 1] if sight.by_round else sight.inches
        if sight.plus:
            inches = day.state.outcome(f"{SIGHT}.{number}" if sight.by_round else SIGHT)
        reach: Wording = Phrase("not rolled yet") if inches is None else f'{inches}"'
        return Line(reach, Phrase("Sight"), "strong")
    return None


def _conditions(day: Day, number: int) -> list[Line]:
    sight = sight_line(day, number)
    weather = [
        Line(row.text, row.name)
        for row in conditions(day).values()
        # What is rolled each round shows among the rolls instead.
        if row.text and not (row.each_round or row.vortex or (row.sight and row.sight.by_round))
    ]
    return [*([sight] if sight else []), *magic_lines(day, number), *weather]


def _on_demand(day: Day, scenario: Scenario, sections: Sequence[Section]) -> Iterator[Action]:
    by_weather = filter(None, (row.on_demand for row in conditions(day).values()))
    for table in (*by_weather, *scenario.hazards):
        yield Action(day.state.next_call(f"on-demand.{table}"), day.pack.tables[table].name)
    if not scenario.siege:
        return
    whole = {section.kind for section in sections if not section.breached}
    for key in in_service(day, "attacker"):
        ram = day.pack.equipment[key]
        if whole & ram.breaches_on.keys():
            yield Action(day.state.next_call(f"ram.{key}"), Phrase("{ram} strikes", ram=ram.name))
    yield Action(day.state.next_call("breach"), Phrase("Hits on a breached section"))


def board(day: Day) -> Board:
    scenario = scenario_of(day)
    assert scenario is not None, "the rounds follow the preparation"
    turn = current_turn(day, day.state.outcome("first_turn"), day.state.outcome("rounds"))
    number, side = turn.round, turn.side

    reminders = [
        *(schedule.round_reminders(day, number) if turn.opens_round else ()),
        *schedule.reminders(day, scenario, number, side),
        *wave_proposals(day.setup, scenario, number, side),
    ]
    if f"relief.{number}" in day.state.finished and side == "defender":
        reminders += relief_units(day, scenario) if day.state.marks.get(RELIEF_ARRIVED) else ()
    sections = sections_now(day) if scenario.siege else []
    facts = tracked_facts(day, scenario.objective)
    return Board(
        turn.title,
        _conditions(day, number),
        reminders,
        [*schedule.round_rolls(day, number), *schedule.turn_rolls(day, scenario, number, side)],
        list(_on_demand(day, scenario, sections)),
        trackers(day, scenario, sections, facts),
        standing(day, scenario, facts),
        verdict(scenario.objective, facts).at_once,
        turn.tracker,
        turn.following,
    )
