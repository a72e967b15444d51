"""What the GM's report needs to know of a battle."""

from collections.abc import Collection, Mapping

from battle_assistant.systems.heider.setup import HeiderPlay
from battle_assistant.wording import Phrase, Wording

NAMES: Mapping[str, Wording] = {
    "army": Phrase("Army limits"),
    "most_points": Phrase("Most points"),
    "least_points": Phrase("Fewest points"),
    "scenarios": Phrase("Scenarios"),
    "grounds": Phrase("Ground"),
    "features": Phrase("Scenario by square"),
    "structures": Phrase("Structures"),
    "sites": Phrase("Kinds of square"),
    "factions": Phrase("Factions"),
    "peoples": Phrase("Peoples"),
    "fates": Phrase("What becomes of an army"),
    "units": Phrase("Units that go hungry"),
    "unit_count": Phrase("Number of units"),
    "people": Phrase("People"),
    "owner": Phrase("It belongs to"),
    "other_square": Phrase("The other square"),
    "ground": Phrase("Ground"),
    "structure": Phrase("Structure"),
    "site": Phrase("Kind of square"),
}


def in_play(play: HeiderPlay) -> Mapping[str, Collection[str]]:
    return {"factions": [play.setup.attacker.faction, play.setup.defender.faction]}
