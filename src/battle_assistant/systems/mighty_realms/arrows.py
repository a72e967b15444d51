"""Where troops come onto the table. An arrival without `drawn_at` gets no arrow."""

from collections.abc import Iterator
from typing import get_args

from battle_assistant.battle.ground import PARTS, TABLE, Ground, along, spots
from battle_assistant.battle.model import SIDES, Side
from battle_assistant.battle.panels import Arrow, Box, Edge
from battle_assistant.systems.mighty_realms.keys import ArrivalCall, ReliefCall, arrived_mark
from battle_assistant.systems.mighty_realms.pack.scenario import ArrivingTroops, Scenario
from battle_assistant.systems.mighty_realms.rounds.schedule import arrivals
from battle_assistant.systems.mighty_realms.setup import RealmsPlay
from battle_assistant.systems.mighty_realms.siege.relief import (
    RELIEF_ARRIVED,
    has_relief,
    may_have_relief,
)
from battle_assistant.wording import Joined, Phrase, Wording, listed

# The fortress looks towards the top of every drawing, so its left is the reader's.
RELIEF_EDGES: dict[str, Edge] = {"left": "left", "opposite": "top", "right": "right"}
_SHORT_EDGES: tuple[Edge, ...] = ("left", "right")

# Where troops come on.
_Entry = tuple[Edge, Box]


def _entries_at(ground: Ground, edge: Edge, zone: Box = TABLE) -> list[_Entry]:
    """Where troops enter at an edge. A wide zone has two places, with its label between."""
    left, top, across, down = zone
    if edge in _SHORT_EDGES:
        strip = (0 if edge == "left" else PARTS - 2, top, 2, down)
        return [(edge, ground.best(spots(strip, 2, 2)))]
    boxes = spots((left, 0 if edge == "top" else PARTS - 3, across, 3), 1, 3)
    return [(edge, box) for box in ([boxes[1], boxes[-2]] if across > PARTS // 2 else boxes[:1])]


def _entries(arrival: ArrivingTroops, side: Side, ground: Ground) -> list[_Entry]:
    if arrival.drawn_at == "short-edges":
        return [entry for edge in _SHORT_EDGES for entry in _entries_at(ground, edge)]
    if arrival.drawn_at == "own-zone":
        zones = ground.zones_of(side)
        touching = [(zone, edge) for zone in zones for edge in get_args(Edge) if along(zone, edge)]
        if touching:
            zone, edge = max(touching, key=lambda pair: along(*pair))
            return _entries_at(ground, edge, zone)
    return []


def _relief_entries(ground: Ground) -> list[_Entry]:
    return [_entries_at(ground, edge)[0] for edge in RELIEF_EDGES.values()]


def keep_entries_clear(scenario: Scenario, ground: Ground) -> Ground:
    """The ground with room for all who might arrive, so that no arrow moves the terrain."""
    entries = _relief_entries(ground) if scenario.siege else []
    for arrival in scenario.arrivals:
        for side in [arrival.side] if arrival.side else SIDES:
            entries += _entries(arrival, side, ground)
    return ground.holding(*dict.fromkeys(box for _, box in entries))


def _who(play: RealmsPlay, arrival: ArrivingTroops, side: Side) -> str:
    army = play.setup.main(side)
    return army.ally.player if army.ally and arrival.ally else army.player


def _relief_arrows(play: RealmsPlay, ground: Ground, rounds: range) -> list[Arrow]:
    """The edge that was rolled in one of these rounds, or else all that may still be."""
    name = Phrase("Relief force")
    rolled = [RELIEF_EDGES.get(play.outcome(f"{ReliefCall(one).key}.edge")) for one in rounds]
    if any(rolled) or play.state.marks.get(RELIEF_ARRIVED):
        return [Arrow(edge, box, name) for edge, box in _relief_entries(ground) if edge in rolled]
    if ReliefCall(rounds[-1]).key in play.state.finished:
        return []
    unrolled = Phrase("Relief force, on a rolled edge")
    return [Arrow(edge, box, unrolled, is_open=True) for edge, box in _relief_entries(ground)]


def battle_arrows(play: RealmsPlay, scenario: Scenario, ground: Ground) -> list[Arrow]:
    """One arrow for each place, named for all who come there."""
    rounds = range(1, play.outcome("rounds", scenario.rounds) + 1)
    comers: dict[tuple[_Entry, bool], dict[str, int]] = {}
    for number in rounds:
        for side in SIDES:
            for _position, arrival in arrivals(play, scenario, number, side):
                for entry in _entries(arrival, side, ground):
                    there = comers.setdefault((entry, arrival.drawn_at == "short-edges"), {})
                    there.setdefault(_who(play, arrival, side), number)
    arrows = [
        Arrow(*entry, _named(there, is_open=is_open), is_open)
        for (entry, is_open), there in comers.items()
    ]
    has_one = scenario.siege and may_have_relief(play)
    return arrows + (_relief_arrows(play, ground, rounds) if has_one else [])


def _named(first_rounds: dict[str, int], *, is_open: bool) -> Wording:
    comers = listed(
        Phrase("{player} from round {round}", player=player, round=number)
        for player, number in first_rounds.items()
    )
    return Joined([comers, Phrase("either edge") if is_open else None])


def _arriving(
    play: RealmsPlay, scenario: Scenario, ground: Ground, number: int, side: Side
) -> Iterator[Arrow]:
    for position, arrival in arrivals(play, scenario, number, side):
        call = ArrivalCall(side, position).key
        is_rolled = call in play.state.finished
        has_come = arrival.ally and play.state.marks.get(arrived_mark(side))
        if play.outcome(call) if is_rolled else not has_come:
            is_open = bool(arrival.needs and not is_rolled) or arrival.drawn_at == "short-edges"
            for entry in _entries(arrival, side, ground):
                yield Arrow(*entry, _who(play, arrival, side), is_open)


def turn_arrows(
    play: RealmsPlay, scenario: Scenario, ground: Ground, number: int, side: Side
) -> list[Arrow]:
    arrows = list(_arriving(play, scenario, ground, number, side))
    may_come = side == "defender" and number >= play.pack.siege.relief.from_round
    if scenario.siege and may_come and has_relief(play):
        arrows += _relief_arrows(play, ground, range(number, number + 1))
    return arrows
