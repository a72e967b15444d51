"""After the battles: losers fall back to a structure, and after a draw both step back."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from battle_assistant.season.findings import MISSING, Fault
from battle_assistant.systems.heider.season.battles import Engagement, Fighting
from battle_assistant.systems.heider.season.books import ORDER, Books
from battle_assistant.systems.heider.season.opening import enemy_there, under_water
from battle_assistant.systems.heider.season.orders import off_the_map
from battle_assistant.systems.heider.season.world import MapArmy, World
from battle_assistant.wording import Joined, Phrase, Wording


class Retreat(NamedTuple):
    """One army's way back. `to` is None while it is open. Without `choices`, the GM names it."""

    player: str
    battle: Engagement
    choices: Sequence[str]
    to: str | None

    @property
    def told(self) -> Wording:
        if self.to:
            return Phrase("{player} goes back to {square}.", player=self.player, square=self.to)
        if not self.choices:
            return Phrase("No square is free for {player}. The GM names one.", player=self.player)
        squares = Joined(self.choices, " / ")
        return Phrase(
            "{player} chooses where to go: {squares}.", player=self.player, squares=squares
        )


def go_back(books: Books, fighting: Fighting) -> list[Retreat]:
    """Sends losers back, and both after a draw. Stops where an open choice could bar a step."""
    books.topic, retreats = "aftermath", list[Retreat]()
    world, fought = books.world, sorted(fighting.battles, key=lambda one: one.position or 0)
    for is_drawn in (False, True):
        for battle, entry in ((one, one.entry) for one in fought if one.entry):
            for player in entry.players if entry.is_drawn == is_drawn else ():
                army = world.armies[player]
                if player == entry.winner or not army.at:
                    continue
                if is_drawn and not all(one.to for one in retreats):
                    return retreats
                choices = _steps_back(world, army) if is_drawn else _refuges(world, army, fighting)
                retreats.append(_send_back(books, Retreat(player, battle, choices, None)))
    return retreats


def _refuges(world: World, army: MapArmy, fighting: Fighting) -> list[str]:
    """The nearest own structures on which no enemy stood when the battles began."""
    began = fighting.began.items()
    taken = {square for player, square in began if world.armies[player].faction != army.faction}
    free = (one for one in world.held_by(army.faction) if one not in taken)
    steps = {one: world.land.steps(army.at or "", one) for one in free}
    return sorted(one for one in steps if steps[one] == min(steps.values()))


def _steps_back(world: World, army: MapArmy) -> list[str]:
    land, here = world.land, army.at or ""
    capital = land.capitals[army.faction]
    return sorted(
        one
        for one in land.neighbours[here]
        if land.steps(one, capital) < land.steps(here, capital) and land[one].can_be_entered
        if not (world.wall_bars(army.faction, here, one) or world.enemies_on(one, army.faction))
    )


def _send_back(books: Books, retreat: Retreat) -> Retreat:
    player, battle, choices, to = retreat
    assert battle.entry
    spot = books.spot("battles", position=battle.position)
    if named := battle.entry.to.get(player):
        faults = faults_of_way_back(books.world, retreat, named)
        to = named if books.findings.passes(spot, player, faults, battle.entry.allowed) else None
    if not (to := to or (choices[0] if len(choices) == 1 else None)):
        books.findings.note(
            spot, "", Fault(MISSING, retreat.told, can_allow=False, is_question=True)
        )
        return retreat
    books.put(player, to)
    books.tell((retreat := retreat._replace(to=to)).told)
    return retreat


def faults_of_way_back(world: World, retreat: Retreat, square: str) -> Iterator[Fault]:
    if square not in world.land.neighbours:
        yield Fault(ORDER, off_the_map(square), can_allow=False)
    elif retreat.choices:
        if square not in retreat.choices:
            squares = Joined(retreat.choices, " / ")
            yield Fault(
                ORDER, Phrase("By the rules the way back leads to {squares}.", squares=squares)
            )
    elif not world.land[square].can_be_entered:
        yield Fault(ORDER, under_water(square))
    elif world.enemies_on(square, world.armies[retreat.player].faction):
        yield Fault(ORDER, enemy_there(square))
