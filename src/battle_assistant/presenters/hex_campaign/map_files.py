"""What the `map` command needs of a hex campaign."""

import random

from battle_assistant.presenters.desk.map_files import MapFiles, opening_rules
from battle_assistant.presenters.hex_campaign.scenes import scene_of
from battle_assistant.season.edits import changed, with_entry, with_next_round
from battle_assistant.systems.hex_campaign.season.chronicle import HexChronicle, HexMap
from battle_assistant.systems.hex_campaign.season.deployment import (
    PlayersSpot,
    costs_in,
    starting_hexes,
)
from battle_assistant.systems.hex_campaign.season.edits import placed, with_rest_divided
from battle_assistant.systems.hex_campaign.season.new_map import new_map
from battle_assistant.text.language import _
from battle_assistant.wording import Phrase, Refusal

# That of the rules' example, which makes four detachments of the usual points.
USUAL_COLLECTION = 1500


def map_from(seed: str) -> HexMap:
    return new_map(random.Random(seed)).model_copy(update={"seed": seed})


def _new(empty: HexChronicle, players: int, seed: str) -> HexChronicle:
    if players != 2:
        raise Refusal(Phrase("The campaign needs two players."))
    return _in_round_1(changed(empty, map=map_from(seed)))


def _reused(empty: HexChronicle, earlier: HexChronicle, _seed: str) -> HexChronicle:
    if not earlier.map:
        raise Refusal(Phrase("This season has no map."))
    return _in_round_1(changed(empty, map=earlier.map, house_tables=earlier.terms().house_tables))


def _in_round_1(chronicle: HexChronicle) -> HexChronicle:
    """A season in round 1, with placeholder players spread along their edges."""
    usual = {"army": "empire", "collection": USUAL_COLLECTION}
    players = [
        {"player": _("Player {number}", number=number), "edge": edge, **usual}
        for number, edge in ((1, "north"), (2, "south"))
    ]
    chronicle = changed(chronicle, players=players)
    rules = opening_rules(chronicle)
    for side in range(2):
        hexes = starting_hexes(costs_in(rules), chronicle, side)[:: -1 if side else 1]
        if not hexes:
            raise Refusal(Phrase("One edge of this map has no hex that can be entered."))
        own = with_rest_divided(chronicle, side).players[side]
        count = min(len(own.detachments), len(hexes))
        for at, one in enumerate(own.detachments[:count]):
            deployed = placed(one, hexes[(2 * at + 1) * len(hexes) // (2 * count)], own.edge)
            chronicle = with_entry(chronicle, PlayersSpot(side=side, position=at), deployed)
    return with_next_round(chronicle)


MAP_FILES = MapFiles(scene=scene_of, new=_new, reused=_reused)
