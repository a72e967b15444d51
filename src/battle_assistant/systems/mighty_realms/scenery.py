"""Where we suggest that this battle's terrain stands.

A pack says in words alone what a piece is, so the pictures go by those words. What a house table
words differently gets a plain picture, or none, and never a wrong one.
"""

import re
from collections.abc import Iterator

from battle_assistant.battle.ground import PARTS, PIECE, TABLE, Ground, apart, cells, spots
from battle_assistant.battle.model import Text
from battle_assistant.battle.panels import Box, Feature, Picture
from battle_assistant.systems.mighty_realms.facts import territory_of
from battle_assistant.systems.mighty_realms.pack.scenario import Scenario, Terrain
from battle_assistant.systems.mighty_realms.setup import RealmsPlay
from battle_assistant.systems.mighty_realms.terrain import Lot, lots_to_place
from battle_assistant.wording import Phrase, Plural

# The first that a piece's name matches.
_PICTURES: dict[Picture, str] = {
    "ruin": r"ruin",
    "tower": r"tower\b|turm\b",
    "entrance": r"\bmine\b|entrance|eingang|\bcave|höhle",
    "building": r"building|house|mill\b|village|gebäude|haus\b|mühle|\bdorf",
    "wood": r"\bwoods?\b|forest|wald",
    "hill": r"\bhill|hügel",
    "field": r"\bfield|\bfeld\b|\backer",
}
# By row of the river's table: where it may run, its width and height, and its bridges or fords.
_RIVERS = {"short": ((2, 0, 8, PARTS), (1, PARTS), 1), "long": ((0, 3, PARTS, 6), (PARTS, 1), 2)}
_CENTRE: Box = (5, 5, 2, 2)
_OBJECTIVE = Phrase("Objective in the centre")


def _picture(kind: Text | None) -> Picture:
    if kind is None:
        return "choice"
    name = f"{kind.en} {kind.de}".lower()
    return next((key for key, words in _PICTURES.items() if re.search(words, name)), "other")


def _in_the_centre(play: RealmsPlay, terrain: Terrain, ground: Ground) -> Iterator[Feature]:
    # Within a zone it stands a little higher, which leaves room for the zone's label.
    box = (5, 4, 2, 2) if ground.cost(_CENTRE) else _CENTRE
    if terrain.centre_objective:
        own = territory_of(play).centre
        name = Phrase("{piece} in the centre", piece=own) if own else _OBJECTIVE
        yield Feature(_picture(own) if own else "objective", box, name)
    for lot in lots_to_place(play, terrain)[0]:
        if lot.in_centre:
            yield Feature(_picture(lot.kind), box, lot.counted)


def _in_the_defenders_zones(terrain: Terrain, ground: Ground) -> Iterator[Feature]:
    said = " ".join(text.en for text in terrain.before)
    if not (zones := ground.zones_of("defender")):
        return
    if "A holy place" in said:
        marked = [box for box in ground.zones_of(None) if set(cells(box)) & set(cells(zones[0]))]
        front = min(spots([*marked, *zones][0], 2, 2), key=lambda box: apart(box, TABLE))
        yield Feature("monument", front, Phrase("Holy place"))
    if "zone 1: a building in its centre" in said:
        # An even margin on both sides keeps it in the centre.
        size = (2 - zones[0][2] % 2, 2 + zones[0][3] % 2)
        centre = min(spots(zones[0], *size), key=lambda box: apart(box, zones[0]))
        yield Feature("building", centre, Phrase("Building with a marker"))
        ground = ground.holding(centre)
    if "zone 2: a building anywhere" in said:
        anywhere = ground.best(spots(zones[-1], *PIECE), near=zones[-1])
        yield Feature("building", anywhere, Phrase("Building with a marker"))


def _river(play: RealmsPlay, ground: Ground) -> Iterator[Feature]:
    if not (play.setup.territory.river and play.outcome("river") in _RIVERS):
        return
    lanes, (across, down), crossings = _RIVERS[play.outcome("river")]
    course = ground.best(spots(lanes, across, down))
    yield Feature("river", course, play.pack.tables["river"].name)
    name = Plural("{count} bridge or ford", "{count} bridges or fords", crossings)
    stretches = spots(course, 1, 1)
    length = PARTS // crossings
    for start in range(0, PARTS, length):
        part = stretches[start : start + length]
        yield Feature("crossing", ground.best(part, near=part[length // 2]), name)


def _free_choice(count: int) -> Plural:
    return Plural("{count} piece of your choice", "{count} pieces of your choice", count)


def _loose_lots(play: RealmsPlay, scenario: Scenario) -> list[Lot]:
    if not scenario.siege:
        return [lot for lot in lots_to_place(play, scenario.terrain)[0] if not lot.in_centre]
    said = " ".join(text.en for text in play.pack.siege.terrain)
    counts = map(int, re.findall(r"places ([0-9]{1,2}) pieces", said))
    return [Lot(None, count, _free_choice(count)) for count in counts]


def scenery(play: RealmsPlay, scenario: Scenario, ground: Ground) -> list[Feature]:
    """First what the rules give a place, then the river, and the rest where there is room."""
    features: list[Feature] = []

    def left_free() -> Ground:
        return ground.holding(*(feature.box for feature in features))

    if not scenario.siege:
        features += _in_the_centre(play, scenario.terrain, ground)
        features += _in_the_defenders_zones(scenario.terrain, left_free())
        features += _river(play, left_free())
    pieces = [lot for lot in _loose_lots(play, scenario) for _ in range(lot.number)]
    boxes = left_free().scattered(len(pieces))
    return features + [
        Feature(_picture(lot.kind), box, lot.counted if lot.kind else _free_choice(lot.number))
        for lot, box in zip(pieces, boxes, strict=False)
    ]
