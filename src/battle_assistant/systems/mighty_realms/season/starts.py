"""Before round 0 on a map: the players roll 2D6, and pick their starts from the highest down."""

from collections.abc import Iterator

from battle_assistant.battle.rolls import Roll
from battle_assistant.dice import D6
from battle_assistant.season.edits import changed
from battle_assistant.season.findings import Fault
from battle_assistant.systems.mighty_realms.season.chronicle import (
    Founding,
    MapTerritory,
    RealmsChronicle,
    Settler,
)
from battle_assistant.systems.mighty_realms.season.founding import with_territories
from battle_assistant.systems.mighty_realms.season.opening import first_owners
from battle_assistant.systems.mighty_realms.season.prices import CAPITAL
from battle_assistant.systems.mighty_realms.season.world import World
from battle_assistant.wording import Phrase


def in_picking_order(chronicle: RealmsChronicle) -> list[Settler]:
    return sorted(chronicle.settlers, key=lambda one: one.rolls, reverse=True)


def yet_to_roll(chronicle: RealmsChronicle) -> list[Settler]:
    """The players without a roll, then those level with another. One alone need not roll."""

    def is_level(one: Settler) -> bool:
        others = (other for other in chronicle.settlers if other is not one)
        return any(other.rolls[: len(one.rolls)] == one.rolls for other in others)

    return sorted(filter(is_level, chronicle.settlers), key=lambda one: len(one.rolls))


def start_roll(settler: Settler) -> Roll:
    label = Phrase("{player}'s roll for the start", player=settler.player)
    return Roll(f"start.{settler.player}.{len(settler.rolls)}", label, [D6, D6])


def with_roll(chronicle: RealmsChronicle, settler: Settler, total: int) -> RealmsChronicle:
    rolled = settler.model_copy(update={"rolls": (*settler.rolls, total)})
    return changed(
        chronicle, settlers=[rolled if one == settler else one for one in chronicle.settlers]
    )


def free_capitals(chronicle: RealmsChronicle) -> list[MapTerritory]:
    owners = first_owners(chronicle)
    return [one for one in chronicle.territories if one.type == CAPITAL and not owners[one.name]]


class Starts:
    """Where the next player may start: on a free capital or, if there is none, on free land.

    For a latecomer, that land must still be free in the world as it is `now`.
    """

    def __init__(self, chronicle: RealmsChronicle, now: World) -> None:
        self._chronicle, self._borders, first = chronicle, now.borders, first_owners(chronicle)
        self._owners = {name: one.owner or first[name] for name, one in now.territories.items()}
        self._capitals = {one.name for one in chronicle.territories if one.type == CAPITAL}
        self._free_capitals = {one for one in self._capitals if self._is_free(one)}

    def _is_free(self, place: str) -> bool:
        return place in self._owners and not self._owners[place]

    def faults(self, place: str) -> Iterator[Fault]:
        if owner := self._owners[place]:
            message = Phrase("{place} belongs to {player}.", place=place, player=owner)
            yield Fault("realm", message, can_allow=False)
        elif self._free_capitals and place not in self._free_capitals:
            yield Fault("realm", Phrase("A realm starts on a free capital."), can_allow=False)

    def with_land_for(self, player: str, capital: str) -> RealmsChronicle:
        """Hands over the capital, and the free land around it that borders no other capital."""
        next_to, rivals = self._borders.next_to, self._capitals - {capital}
        free = filter(self._is_free, next_to(capital) - rivals)
        changes: dict[str, dict[str, object]]
        changes = {one: {"owner": player} for one in free if next_to(one).isdisjoint(rivals)}
        changes[capital] = {"owner": player, "type": CAPITAL, "artefact": None}
        taken = (one for one in self._chronicle.territories if one.name in changes)
        return with_territories(
            self._chronicle, [one.model_copy(update=changes[one.name]) for one in taken]
        )

    def settled(self, settler: Settler, capital: str) -> RealmsChronicle:
        realm = Founding(player=settler.player, faction=settler.faction, capital=capital)
        return changed(
            self.with_land_for(settler.player, capital),
            realms=[*self._chronicle.realms, realm],
            settlers=[one for one in self._chronicle.settlers if one != settler],
        )
