"""The supply phase: who is supplied where he stands, and who pays or goes hungry."""

from typing import NamedTuple

from battle_assistant.season.grid import cell_named
from battle_assistant.systems.heider.season.books import Books
from battle_assistant.systems.heider.season.figures import HeiderRules
from battle_assistant.systems.heider.season.world import MapArmy, World
from battle_assistant.wording import Phrase, Plural, Wording


class Supply(NamedTuple):
    """What one army's supply comes to. Its `chain` leads from its square to what feeds it."""

    why: Wording
    chain: tuple[str, ...] = ()
    gold: int = 0
    markers: int = 0
    hunger: int = 0

    @property
    def is_supplied(self) -> bool:
        return bool(self.chain)


class Quartermaster:
    """Judges all armies on one and the same map."""

    def __init__(self, rules: HeiderRules, world: World) -> None:
        self._rules, self._world = rules, world
        self._links: dict[str, dict[str, str | None]] = {}

    def supply_of(self, army: MapArmy) -> Supply:
        rules, ways = self._rules, self._rules.ways(army.faction)
        found = self._source(army, army.at or "")
        if found.is_supplied:
            sheds = army.hunger and (ways.sheds or rules.all_shed_hunger)
            return found._replace(hunger=-bool(sheds))
        markers = min(army.supplies, ways.hunger)
        return found._replace(markers=markers, hunger=ways.hunger - markers)

    def _source(self, army: MapArmy, here: str) -> Supply:
        match self._rules.ways(army.faction).supplied:
            case "by-link":
                chain = self._chain(army.faction, here)
                if not chain:
                    return Supply(Phrase("No road to the capital or a farm"))
                return Supply(self._fed_by(here, chain[-1], Phrase("Road to {place}")), chain)
            case "nearby":
                return self._nearby(army.faction, here)
            case "by-forest":
                built = self._world.structures.get(here)
                if built and built.type in self._rules.ways(army.faction).sources:
                    return Supply(self._named(here), (here,))
                if self._world.land[here].ground == "forest":
                    return Supply(self._rules.name("grounds", "forest"), (here,))
                return Supply(Phrase("Neither forest nor city"))
        upkeep = self._rules.upkeep(army.faction)
        if upkeep and army.supplies:
            return Supply(Phrase("Upkeep"))
        if army.gold < upkeep:
            return Supply(Phrase("Less than {gold} gold for the upkeep", gold=upkeep))
        return Supply(Phrase("Upkeep"), (here,), gold=upkeep)

    def _nearby(self, faction: str, here: str) -> Supply:
        (column, row), chains = cell_named(here), []
        for square in self._sources(faction):
            across, down = cell_named(square)
            is_near = abs(across - column) <= 1 and abs(down - row) <= 1
            # No link is needed on and around the city itself.
            is_city = square == self._world.land.capitals[faction]
            if is_near and (chain := (square,) if is_city else self._chain(faction, square)):
                chains.append(chain)
        if not chains:
            return Supply(Phrase("No monolith or ritual site nearby with a road to the capital"))
        chain = min(chains, key=lambda one: (one[0] != here, len(one)))
        why = self._fed_by(here, chain[0], Phrase("Near {place}"))
        return Supply(why, chain if chain[0] == here else (here, *chain))

    def _sources(self, faction: str) -> list[str]:
        kinds = self._rules.ways(faction).sources
        return [at for at, one in self._world.held_by(faction).items() if one.type in kinds]

    def _chain(self, faction: str, start: str) -> tuple[str, ...]:
        if faction not in self._links:
            is_by_link = self._rules.ways(faction).supplied == "by-link"
            ends = self._sources(faction) if is_by_link else [self._world.land.capitals[faction]]
            self._links[faction] = self._world.links(faction, ends)
        links = self._links[faction]
        chain = [start] if start in links else []
        while chain and (onward := links[chain[-1]]):
            chain.append(onward)
        return tuple(chain)

    def _named(self, square: str) -> Wording:
        kind = self._rules.name("structures", self._world.structures[square].type)
        return Phrase("{structure} {square}", structure=kind, square=square)

    def _fed_by(self, here: str, source: str, from_afar: Phrase) -> Wording:
        place = self._named(source)
        return place if source == here else Phrase(from_afar.template, place=place)


def supply(books: Books) -> dict[str, Supply]:
    world = books.world
    armies = [one for one in world.armies.values() if one.at]
    for army in armies:
        take_stores(books, army)
    quartermaster = Quartermaster(books.rules, world)
    judged = {o.player: quartermaster.supply_of(world.armies[o.player]) for o in armies}
    for player, one in judged.items():
        books.book(player, "gold", -one.gold, one.why)
        books.book(player, "supplies", -one.markers, one.why)
        books.book(player, "hunger", one.hunger, one.why)
        hunger = world.armies[player].hunger
        if hunger > books.rules.pack.army.most_hunger:
            books.remove(player, Phrase("Starved"))
            books.tell(Phrase("{player}'s army has starved.", player=player))
        elif one.hunger > 0:
            hungry = Plural(
                "{player} goes hungry, and has {count} hunger marker.",
                "{player} goes hungry, and has {count} hunger markers.",
                hunger,
                player=player,
            )
            books.tell(hungry)
    return judged


def take_stores(books: Books, army: MapArmy) -> None:
    here = army.at or ""
    built = books.world.structures.get(here)
    if built and built.supplies and built.owner == army.faction:
        books.world.structures[here] = built._replace(supplies=0)
        name = books.rules.name("structures", built.type)
        books.book(army.player, "supplies", built.supplies, name)
