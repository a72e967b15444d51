"""What the `map` command does for a Heider campaign."""

from itertools import cycle, islice
from random import Random

from battle_assistant.presenters.desk.map_files import MapFiles, refuse_players_outside
from battle_assistant.presenters.heider.scenes import scene_of
from battle_assistant.rulebooks import shipped_rules
from battle_assistant.season.edits import changed, with_next_round
from battle_assistant.systems.heider.pack import HeiderPack
from battle_assistant.systems.heider.season.chronicle import Entrant, HeiderChronicle, HeiderMap
from battle_assistant.systems.heider.season.new_map import new_map
from battle_assistant.systems.heider.season.painting import at_its_start
from battle_assistant.text.language import _
from battle_assistant.wording import Phrase, Refusal

_FEWEST_PLAYERS = 2


def new_map_for(chronicle: HeiderChronicle, seed: str) -> HeiderMap:
    drawn = new_map(chronicle.factions, len(chronicle.armies), Random(seed))
    return drawn.model_copy(update={"seed": seed})


def _new(empty: HeiderChronicle, players: int, seed: str) -> HeiderChronicle:
    """A season on a new map, whose placeholder players go to the factions in turn."""
    pack = shipped_rules(empty.system).pack
    assert isinstance(pack, HeiderPack)
    refuse_players_outside(players, _FEWEST_PLAYERS, len(pack.peoples))
    peoples = {key: iter(one.peoples) for key, one in pack.factions.items()}
    armies = [
        Entrant(player=_("Player {number}", number=at), faction=key, people=next(peoples[key]))
        for at, key in enumerate(islice(cycle(peoples), players), start=1)
    ]
    seated = changed(empty, armies=armies)
    return with_next_round(changed(seated, map=new_map_for(seated, seed)))


def _reused(empty: HeiderChronicle, earlier: HeiderChronicle, _seed: str) -> HeiderChronicle:
    if not earlier.map:
        raise Refusal(Phrase("This season has no map."))
    armies = [
        Entrant(player=_("Player {number}", number=at), faction=one.faction, people=one.people)
        for at, one in enumerate(earlier.armies, start=1)
    ]
    tables, drawn = earlier.terms().house_tables, at_its_start(earlier.map)
    return with_next_round(changed(empty, map=drawn, armies=armies, house_tables=tables))


MAP_FILES = MapFiles(
    scene=lambda course, number: scene_of(course, number) if course.chronicle.map else None,
    new=_new,
    reused=_reused,
)
