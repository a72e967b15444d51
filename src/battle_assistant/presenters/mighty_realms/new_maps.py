"""New maps and new place names. The rules make them, and the chance comes from here."""

import random

from battle_assistant.rulebooks.seasons import map_recipe
from battle_assistant.season.edits import changed
from battle_assistant.systems.mighty_realms.season.chronicle import RealmsChronicle
from battle_assistant.systems.mighty_realms.season.map_edits import with_map
from battle_assistant.systems.mighty_realms.season.new_map import new_map
from battle_assistant.systems.mighty_realms.season.place_names import Namer
from battle_assistant.text.language import language


def namer_for(chronicle: RealmsChronicle, seed: str) -> Namer:
    """Makes place names in the GM's language. A former one stays taken, for old results."""
    words = map_recipe(chronicle.system)["names"][language()]
    return Namer(words, random.Random(seed), [*chronicle.place_names, *chronicle.former_places])


def with_new_map(chronicle: RealmsChronicle, players: int, seed: str) -> RealmsChronicle:
    """The season on a new map. The same seed gives the same land, in either language."""
    namer = namer_for(changed(chronicle, territories=(), former_places={}), seed)
    drawn, territories = new_map(players, map_recipe(chronicle.system), random.Random(seed), namer)
    return with_map(chronicle, drawn.model_copy(update={"seed": seed}), territories)
