"""Who holds what between two rounds."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property

from battle_assistant.frozen import frozen
from battle_assistant.season.sums import Item
from battle_assistant.systems.mighty_realms.season.borders import Borders
from battle_assistant.systems.mighty_realms.season.chronicle import MapTerritory


@frozen
class Realm:
    """One player's realm. `ledger` lists its old stock, then the round's gains and costs."""

    player: str
    faction: str
    capital: str
    ledger: tuple[Item, ...]
    upgrades: tuple[str, ...] = ()
    artefacts: tuple[str, ...] = ()
    generals: tuple[str, ...] = ()
    # After an expedition that went wrong, for one round.
    without_reserve: bool = False
    # How many more territory steps the round allows. The opening purchases have no limit.
    steps_left: int | None = None
    # Those who led it before, the latest last.
    predecessors: tuple[str, ...] = ()

    @property
    def resource_points(self) -> int:
        return sum(item.amount for item in self.ledger)


def has_lost_capital(realm: Realm, territories: Mapping[str, MapTerritory]) -> bool:
    capital = territories.get(realm.capital)
    return capital is None or capital.owner != realm.player


@frozen
class World:
    """The realms by player and the territories by name, as `next_round` finds them."""

    next_round: int
    realms: Mapping[str, Realm]
    territories: Mapping[str, MapTerritory]
    borders: Borders

    @property
    def round(self) -> int | None:
        """The round that led to it. None before the opening purchases."""
        return self.next_round - 1 if self.next_round else None

    @cached_property
    def _held(self) -> Mapping[str | None, Sequence[MapTerritory]]:
        held = defaultdict(list)
        for territory in self.territories.values():
            held[territory.owner].append(territory)
        return held

    def held_by(self, player: str | None) -> Sequence[MapTerritory]:
        """A realm's territories. None gives the neutral ones."""
        return self._held.get(player, ())

    def names_held_by(self, player: str) -> list[str]:
        return [one.name for one in self.held_by(player)]

    def are_apart(self, these: Collection[str], those: Collection[str]) -> bool:
        return self.borders.are_apart(these, those, self.next_round)

    def capital_lost(self, player: str) -> bool:
        return has_lost_capital(self.realms[player], self.territories)

    def is_out(self, player: str) -> bool:
        return not self.held_by(player)

    @property
    def in_play(self) -> list[Realm]:
        return [realm for player, realm in self.realms.items() if not self.is_out(player)]
