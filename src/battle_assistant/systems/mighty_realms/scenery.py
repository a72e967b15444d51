"""Where we suggest that this battle's terrain stands."""

from collections.abc import Iterator

from battle_assistant.battle.ground import PARTS, PIECE, TABLE, Ground, apart, cells, spots
from battle_assistant.battle.panels import Box, Feature, Picture
from battle_assistant.systems.mighty_realms.facts import territory_of
from battle_assistant.systems.mighty_realms.pack.scenario import Landmark, Scenario, Terrain
from battle_assistant.systems.mighty_realms.setup import RealmsPlay
from battle_assistant.systems.mighty_realms.terrain import lots_to_place
from battle_assistant.wording import Phrase, Plural, Wording

# By row of the river's table: where it may run, its width and height, and its bridges or fords.
_RIVERS = {"short": ((2, 0, 8, PARTS), (1, PARTS), 1), "long": ((0, 3, PARTS, 6), (PARTS, 1), 2)}
_CENTRE: Box = (5, 5, 2, 2)
_OBJECTIVE = Phrase("Objective in the centre")


def _in_the_centre(play: RealmsPlay, terrain: Terrain, ground: Ground) -> Iterator[Feature]:
    # Within a zone it stands a little higher, which leaves room for the zone's label.
    box = (5, 4, 2, 2) if ground.cost(_CENTRE) else _CENTRE
    if terrain.centre_objective:
        territory = territory_of(play)
        own = territory.centre
        name = Phrase("{piece} in the centre", piece=own) if own else _OBJECTIVE
        yield Feature(territory.drawn_centre if own else "objective", box, name)
    for lot in lots_to_place(play, terrain)[0]:
        if lot.in_centre:
            yield Feature(lot.picture, box, lot.counted)


def _place_of(landmark: Landmark, zone: Box, ground: Ground) -> Box:
    match landmark.at:
        case "front":
            marked = [box for box in ground.zones_of(None) if set(cells(box)) & set(cells(zone))]
            return min(spots([*marked, zone][0], 2, 2), key=lambda box: apart(box, TABLE))
        case "centre":
            # An even margin on both sides keeps it in the centre.
            size = (2 - zone[2] % 2, 2 + zone[3] % 2)
            return min(spots(zone, *size), key=lambda box: apart(box, zone))
    return ground.best(spots(zone, *PIECE), near=zone)


def _landmarks(terrain: Terrain, ground: Ground) -> Iterator[Feature]:
    """A group may have set fewer zones than the scenario names."""
    zones = ground.zones_of("defender")
    for landmark in terrain.drawn_landmarks if zones else ():
        box = _place_of(landmark, zones[: landmark.zone][-1], ground)
        yield Feature(landmark.drawn_as, box, landmark.name)
        ground = ground.holding(box)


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


def _loose_pieces(play: RealmsPlay, scenario: Scenario) -> Iterator[tuple[Picture, Wording]]:
    if scenario.siege:
        count = play.pack.siege.drawn_pieces
        yield from (("choice", _free_choice(count)) for _ in range(count))
        return
    for lot in lots_to_place(play, scenario.terrain)[0]:
        if not lot.in_centre:
            name = _free_choice(lot.number) if lot.picture == "choice" else lot.counted
            yield from [(lot.picture, name)] * lot.number


def scenery(play: RealmsPlay, scenario: Scenario, ground: Ground) -> list[Feature]:
    """First what the rules give a place, then the river, and the rest where there is room."""
    features: list[Feature] = []

    def left_free() -> Ground:
        return ground.holding(*(feature.box for feature in features))

    if not scenario.siege:
        features += _in_the_centre(play, scenario.terrain, ground)
        features += _landmarks(scenario.terrain, left_free())
        features += _river(play, left_free())
    pieces = list(_loose_pieces(play, scenario))
    boxes = left_free().scattered(len(pieces))
    return features + [
        Feature(picture, box, name) for (picture, name), box in zip(pieces, boxes, strict=False)
    ]
