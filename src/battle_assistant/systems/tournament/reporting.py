"""What the GM's report needs to know of a battle."""

from collections.abc import Collection, Mapping

from battle_assistant.systems.tournament.setup import TournamentPlay
from battle_assistant.wording import Phrase, Wording

NAMES: Mapping[str, Wording] = {
    "lists": Phrase("Army limits"),
    "most_points": Phrase("Most points"),
    "factions": Phrase("Factions"),
    "ranks": Phrase("Magic items"),
    "terrain": Phrase("Terrain"),
    "vetoes": Phrase("Vetoed cards"),
    "game": Phrase("Length, break point and winning margin"),
    "scoring": Phrase("Victory points"),
    "stray_shots": Phrase("Shooting into combat"),
    "rank": Phrase("Rank"),
    "items": Phrase("Magic items"),
    "item_points": Phrase("Their total cost"),
    "characters": Phrase("Characters"),
}


def in_play(play: TournamentPlay) -> Mapping[str, Collection[str]]:
    armies = (play.setup.attacker, play.setup.defender)
    return {
        "factions": [army.faction for army in armies if army.faction],
        # Every piece goes on the table, though no answer names it.
        "terrain": list(play.pack.terrain),
    }
