"""What is wrong with a map. None of it stops a season, as a club may want it that way."""

from collections.abc import Iterator, Sequence

from battle_assistant.frozen import frozen
from battle_assistant.season.grid import stretches
from battle_assistant.systems.mighty_realms.season.borders import Borders
from battle_assistant.systems.mighty_realms.season.chronicle import RealmsChronicle
from battle_assistant.systems.mighty_realms.season.faults import a_few_of
from battle_assistant.systems.mighty_realms.season.opening import first_owners, unplaced
from battle_assistant.systems.mighty_realms.season.prices import CAPITAL, DUNGEON
from battle_assistant.wording import Phrase, Wording


@frozen
class Flaw:
    message: Wording
    places: Sequence[str] = ()


def flaws_of(chronicle: RealmsChronicle) -> Iterator[Flaw]:
    if waiting := unplaced(chronicle):
        yield Flaw(Phrase("Not on the map yet: {places}.", places=a_few_of(waiting)))
        return
    borders, owners = Borders(chronicle), first_owners(chronicle)
    if cut_off := [one for land in stretches(owners, borders.next_to)[1:] for one in land]:
        message = Phrase("No way leads from the main land to {places}.", places=a_few_of(cut_off))
        yield Flaw(message, cut_off)
    capitals = {one.name: one for one in chronicle.territories if one.type == CAPITAL}
    if crowded := [one for one in capitals if not borders.next_to(one).isdisjoint(capitals)]:
        yield Flaw(Phrase("These capitals border: {places}.", places=a_few_of(crowded)), crowded)
    players = len(chronicle.realms) + len(chronicle.settlers)
    if 0 < len(capitals) < players:
        message = Phrase("There are fewer capitals than players: {count}.", count=len(capitals))
        yield Flaw(message)
    dungeons = sum(one.type == DUNGEON for one in chronicle.territories)
    wanted = players or len(capitals)
    if wanted and dungeons != wanted and not chronicle.rounds:
        message = Phrase(
            "The rules want one dungeon for each player, so {wanted}. The map has {count}.",
            wanted=wanted,
            count=dungeons,
        )
        yield Flaw(message)
