"""The hexes with the detachments on them, as a scene. It imports no screen."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from battle_assistant.season.grid import GridCell
from battle_assistant.systems.hex_campaign.season.chronicle import HexChronicle
from battle_assistant.systems.hex_campaign.season.costs import Terrain
from battle_assistant.systems.hex_campaign.season.deployment import costs_in
from battle_assistant.systems.hex_campaign.season.edits import FEATURES
from battle_assistant.systems.hex_campaign.season.reckoning import HexCourse
from battle_assistant.systems.hex_campaign.season.world import Detachment, Stand, World
from battle_assistant.text.language import cached_by_language, say
from battle_assistant.text.maps.scene import (
    Arrow,
    Banner,
    Piece,
    Place,
    Scene,
    banner_colour,
    letters_for,
)


def banners(chronicle: HexChronicle) -> list[Banner]:
    letters = letters_for(chronicle.player_names).items()
    return [Banner(it, banner_colour(side), say(name)) for side, (name, it) in enumerate(letters)]


def banner_of(chronicle: HexChronicle, one: Detachment) -> Banner:
    side = banners(chronicle)[one.side]
    return Banner(f"{side.letter}{one.number + 1}", side.colour, say(one.name))


def piece_of(chronicle: HexChronicle, one: Detachment, stand: Stand) -> Piece:
    return Piece(banner_of(chronicle, one), str(one.points), stand.facing)


def _kinds(terrains: Sequence[Terrain], impassable: Sequence[Terrain]) -> list[Terrain]:
    """A hex's terrains in the order of drawing: the ground that shows, then its features."""
    grounds = [one for one in terrains if one not in (*FEATURES, "plains")]
    grounds.sort(key=lambda one: one not in impassable)
    return [*(grounds or ["plains"]), *(one for one in terrains if one in FEATURES)]


def world_scene(course: HexCourse, world: World) -> Scene:
    chronicle, costs = course.chronicle, costs_in(course.rules(world.round))
    grid = chronicle.map.as_grid if chronicle.map else None
    assert grid
    names: Mapping[str, str] = {key: say(one.name) for key, one in costs.terrains.items()}
    impassable = [key for key, one in costs.terrains.items() if one.impassable]

    def place(cell: GridCell, terrains: Sequence[Terrain]) -> Place:
        kind, *features = _kinds(terrains, impassable) if terrains else ("plains",)
        told, pieces = [cell.name, ", ".join(names[one] for one in terrains or (kind,))], []
        if (one := world.on_map.get(cell)) and one.stand:
            told += [say(one.name), say(one.told())]
            pieces.append(piece_of(chronicle, one, one.stand))
        drawn = Place(cell.name, grid.centre(cell), kind, " · ".join(told), cell=cell)
        return drawn._replace(features=(*features,), pieces=(*pieces,))

    places = [place(*one) for one in chronicle.hexes.items()]
    sides = banners(chronicle)
    return Scene(grid=grid, is_board=True, places=places, banners=sides, kind_names=names)


@cached_by_language(4)
def scene_of(course: HexCourse, number: int | None) -> Scene | None:
    """The map after a round's moves so far, with the hexes that were fought for."""
    if not course.chronicle.map:
        return None
    if number is None:
        return world_scene(course, course.opening)
    reckoning = course.round(number)
    scene, places, arrows = world_scene(course, reckoning.after), [], []
    for march, clash in reckoning.fought.values():
        target = scene.by_key[clash.arrives.at.name]
        places.append(target._replace(has_battle=True))
        if not march.outcome:
            start, side = scene.by_key[march.way.start.at.name], clash.detachment("attacker").side
            arrows.append(Arrow(start.at, target.at, scene.banners[side]))
    return replace(scene.with_places(places), arrows=arrows)
