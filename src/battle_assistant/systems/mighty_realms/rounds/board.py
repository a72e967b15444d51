"""The round screen's content for one player turn."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from battle_assistant.battle.board import Action, Board, figure_line
from battle_assistant.battle.events import ENDING
from battle_assistant.battle.panels import Figure, Line, Section
from battle_assistant.battle.turns import Turn, current_turn
from battle_assistant.dice import notation, percent
from battle_assistant.systems.mighty_realms.facts import besieged, conditions, scenario_of
from battle_assistant.systems.mighty_realms.keys import (
    BreachCall,
    OnDemandCall,
    RamCall,
    ReliefCall,
    SightCall,
)
from battle_assistant.systems.mighty_realms.layout import turn_schematic
from battle_assistant.systems.mighty_realms.lists.divisions import wave_lines
from battle_assistant.systems.mighty_realms.magic import magic_in_force
from battle_assistant.systems.mighty_realms.objectives import verdict
from battle_assistant.systems.mighty_realms.pack.conditions import Condition, Sight
from battle_assistant.systems.mighty_realms.pack.scenario import Scenario
from battle_assistant.systems.mighty_realms.rounds import schedule
from battle_assistant.systems.mighty_realms.rounds.rules_at_hand import (
    all_rules,
    as_played,
    rules_in_sight,
)
from battle_assistant.systems.mighty_realms.rounds.trackers import (
    is_lost,
    is_marked,
    settled,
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
from battle_assistant.systems.mighty_realms.victory import goal_line
from battle_assistant.systems.mighty_realms.weather import SIGHT, vortex_start
from battle_assistant.wording import Joined, Phrase, Wording

# Figures. More would say less at a glance than a line.
_MOST_FOR_MAGIC = 2


def _sight(play: RealmsPlay, sight: Sight, number: int) -> Wording:
    inches = sight.by_round[number - 1] if sight.by_round else sight.inches
    if sight.plus:
        inches = play.outcome(SightCall(number).key if sight.by_round else SIGHT)
    return "?" if inches is None else f'{inches}"'


def _weather(play: RealmsPlay, number: int) -> Iterator[Figure]:
    """A limit to sight is the figure of the weather that sets it."""
    rows = conditions(play)
    for table, row in rows.items():
        label = Phrase("Sight, {weather}", weather=row.name)
        if row.sight and row.sight.by_round:
            if number <= (last := len(row.sight.by_round)):
                lifts = Phrase("clear from round {round}", round=last + 1)
                yield Figure(label, _sight(play, row.sight, number), lifts, play.outcome(table))
        elif row.sight:
            leading = (one.text for one in rows.values() if one.then == table)
            remark = Joined([row.text, *leading], " ")
            yield Figure(label, _sight(play, row.sight, number), remark, play.outcome(table))
        elif row.vortex and number == 1 and (start := vortex_start(play)):
            yield Figure(start.question.label, start.value, start.remark, play.outcome(table))
        # What is rolled each round shows among the rolls, and a row's sequel speaks for both.
        elif row.text and not (row.each_round or row.vortex or _leads_to_sight(row, rows)):
            yield Figure(play.pack.tables[table].name, row.name, row.text, play.outcome(table))


def _leads_to_sight(row: Condition, rows: Mapping[str, Condition]) -> bool:
    sight = rows[row.then].sight if row.then and row.then in rows else None
    return sight is not None and not sight.by_round


def _in_force(play: RealmsPlay, turn: Turn) -> list[Line]:
    figures = [*_weather(play, turn.round), *_relief_chance(play, turn)]
    # In a siege, the fortress needs the room.
    room = _MOST_FOR_MAGIC - len(figures) if besieged(play) else _MOST_FOR_MAGIC
    return [*map(figure_line, figures), *magic_in_force(play, turn.round, room)]


def _relief_chance(play: RealmsPlay, turn: Turn) -> list[Figure]:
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
    when = Phrase(
        "with {dice} in round {round} ({chance})",
        round=number,
        chance=percent(chance_in_round(play, number)),
        dice=notation(relief.dice),
    )
    return [Figure(Phrase("Relief force"), f"{relief.needs - number}+", when, "relief", "defender")]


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
        if whole & ram.breaches_on.keys() and not is_lost(play, key):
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
        *schedule.reminders(play, scenario, number, side),
        *wave_lines(play, scenario, number, side),
    ]
    if ReliefCall(number).key in play.state.finished and side == "defender":
        reminders += relief_units(play, scenario) if play.state.marks.get(RELIEF_ARRIVED) else ()
    sections = sections_now(play) if scenario.siege else []
    reminders += schedule.artefacts_each_round(play) if turn.opens_round and number > 1 else ()
    reminders += schedule.defences(play, sections, turn)
    facts = tracked_facts(play, scenario.objective)
    goal = goal_line(play.pack, as_played(play, scenario), play.setup, relief=has_relief(play))
    return Board(
        turn.title,
        _in_force(play, turn),
        reminders,
        [*schedule.round_rolls(play, number), *schedule.turn_rolls(play, scenario, number, side)],
        list(_on_demand(play, scenario, sections)),
        trackers(play, scenario, sections, facts),
        standing(play, scenario, facts) if number > 1 or is_marked(play, scenario, facts) else None,
        verdict(scenario.objective, facts).at_once,
        turn.tracker,
        turn.following,
        turn.clock,
        rules_in_sight(play, scenario),
        all_rules=partial(all_rules, play, scenario),
        closing=(ENDING, "facts"),
        goal=goal.text,
        table=[] if scenario.siege else turn_schematic(play, scenario, number, side),
        settled=settled(play, scenario, turn),
    )
