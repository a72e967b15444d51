"""Movement (section 1.4): what a detachment's steps cost, and the cheapest way to each hex."""

import heapq
import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from battle_assistant.frozen import frozen
from battle_assistant.season.findings import Fault
from battle_assistant.systems.hex_campaign.season.chronicle import Hexes, Step
from battle_assistant.systems.hex_campaign.season.costs import ArmyKind, Costs, in_figures
from battle_assistant.systems.hex_campaign.season.world import Detachment, Stand, World
from battle_assistant.wording import Phrase, Wording

MOVE = "move"
_STEPS: Sequence[Step] = ("ahead", "left", "right")


def illegal(message: Wording, *, can_allow: bool = True) -> Fault:
    return Fault(MOVE, message, can_allow=can_allow)


class Leg(NamedTuple):
    """One step, with where it leads and what it costs."""

    step: Step
    to: Stand
    cost: float


@frozen
class Way:
    start: Stand
    legs: Sequence[Leg]

    @property
    def end(self) -> Stand:
        return self.legs[-1].to if self.legs else self.start

    @property
    def cost(self) -> float:
        return sum(one.cost for one in self.legs)

    @property
    def steps(self) -> tuple[Step, ...]:
        return tuple(one.step for one in self.legs)


@frozen
class Marching:
    """One detachment that is about to move from its `start`, with all that it may meet."""

    costs: Costs
    hexes: Hexes
    world: World
    detachment: Detachment
    start: Stand

    @cached_property
    def army(self) -> ArmyKind:
        """The detachment's army as this round's tables have it, unless they have dropped it."""
        key, at_first = self.world.armies[self.detachment.side]
        return self.costs.armies.get(key, at_first)

    def enemy_at(self, stand: Stand) -> Detachment | None:
        other = self.world.on_map.get(stand.at)
        return other if other and other.side != self.detachment.side else None

    def friend_at(self, stand: Stand) -> Detachment | None:
        other = self.world.on_map.get(stand.at)
        is_own = other and other.side == self.detachment.side
        return other if is_own and other is not self.detachment else None

    def can_enter(self, stand: Stand) -> bool:
        terrains = self.hexes.get(stand.at)
        return terrains is not None and self.costs.is_passable(terrains)

    def _leg(self, here: Stand, step: Step) -> Leg:
        if step != "ahead":
            return Leg(step, here.turned(1 if step == "right" else -1), self.costs.turn)
        there = here.ahead
        return Leg(step, there, self.costs.of_hex(self.hexes.get(there.at, ()), self.army))

    def way_of(self, steps: Sequence[Step]) -> Way:
        legs: list[Leg] = []
        for step in steps:
            legs.append(self._leg(legs[-1].to if legs else self.start, step))
        return Way(self.start, legs)

    def faults(self, way: Way) -> Iterator[Fault]:
        for count, (step, here, _cost) in enumerate(way.legs, start=1):
            if here.at not in self.hexes:
                yield illegal(Phrase("It would leave the map."), can_allow=False)
                return
            if (enemy := self.enemy_at(here)) and count < len(way.legs):
                last = Phrase("Its move ends where it meets {name}.", name=enemy.name)
                yield illegal(last, can_allow=False)
                return
            if step == "ahead" and not self.can_enter(here):
                yield illegal(Phrase("{cell} cannot be entered.", cell=here.at.name))
        if friend := self.friend_at(way.end):
            taken = Phrase("{name} stands on {cell}.", name=friend.name, cell=way.end.at.name)
            yield illegal(taken, can_allow=False)
        if way.cost > self.army.movement:
            cost, most = in_figures(way.cost), in_figures(self.army.movement)
            yield illegal(
                Phrase("The way costs {cost} of its {most} movement points.", cost=cost, most=most)
            )

    def reach(self, *, is_limited: bool = True) -> dict[Stand, Way]:
        """The cheapest way to each hex and facing on which it can end, the cheapest first."""
        limit = self.army.movement if is_limited else math.inf
        found: dict[Stand, Way] = {}
        waiting: list[tuple[float, int, Stand, tuple[Leg, ...]]] = [(0, 0, self.start, ())]
        while waiting:
            spent, count, here, legs = heapq.heappop(waiting)
            if here in found:
                continue
            found[here] = Way(self.start, legs)
            for step in () if self.enemy_at(here) else _STEPS:
                leg = self._leg(here, step)
                is_open = leg.to not in found and (step != "ahead" or self.can_enter(leg.to))
                if is_open and spent + leg.cost <= limit:
                    heapq.heappush(waiting, (spent + leg.cost, count + 1, leg.to, (*legs, leg)))
        return {end: way for end, way in found.items() if way.legs and not self.friend_at(end)}
