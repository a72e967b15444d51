"""A Heider map as a scene, for the screens, the bulletin and the `map` command."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace

from battle_assistant.season.grid import GridCell, Point, cell_named
from battle_assistant.systems.heider.pack import WALL
from battle_assistant.systems.heider.season.chronicle import CAPITAL, CITY
from battle_assistant.systems.heider.season.reckoning import HeiderCourse, HeiderReckoning, rules_in
from battle_assistant.systems.heider.season.world import MapArmy, World
from battle_assistant.text.language import _, cached_by_language, say
from battle_assistant.text.maps.scene import (
    Arrow,
    Banner,
    Piece,
    Place,
    Scene,
    banner_colour,
    letters_for,
)

_COLOURS = {"horde": 0, "alliance": 1, "wardens": 2, "legion": 3}
# Where the map's word for a picture is not the rules' own.
_PICTURES = {"open": "plains", "road": "plains", "water": "lake", CITY: CAPITAL}


class Surveyor:
    """Draws one world."""

    def __init__(self, course: HeiderCourse, world: World) -> None:
        self._world, pack = world, rules_in(course, world.round).pack
        sections = (pack.grounds, pack.features, pack.sites, pack.structures)
        self._names = {key: say(one.name) for listed in sections for key, one in listed.items()}
        self._names["water"] = _("Water")
        names = {key: say(one.name) for key, one in pack.factions.items()}
        letters = letters_for([*names.values()])
        self.banners = {
            key: Banner(letters[name], banner_colour(_COLOURS.get(key, at)), name)
            for at, (key, name) in enumerate(names.items())
        }
        self._letters = letters_for(course.chronicle.player_names)
        self._armies: dict[str | None, list[MapArmy]] = defaultdict(list)
        for army in world.armies.values():
            self._armies[army.at].append(army)

    def centre(self, square: str) -> Point:
        return self._world.land.grid.centre(cell_named(square))

    def _banner(self, faction: str) -> Banner:
        return self.banners.get(faction) or Banner("?", banner_colour(5), faction)

    def banner_of(self, army: MapArmy) -> Banner:
        letter = say(self._letters[army.player])
        return self._banner(army.faction)._replace(letter=letter, name=say(army.player))

    def arrow(self, army: MapArmy, to: str) -> Arrow:
        return Arrow(self.centre(army.at or to), self.centre(to), self.banner_of(army))

    def scene(self, battles: Collection[str] = ()) -> Scene:
        world, land = self._world, self._world.land
        players: dict[str, list[str]] = defaultdict(list)
        for army in world.armies.values():
            players[army.faction].append(f"{say(army.player)} ({self.banner_of(army).letter})")
        walls = ((square, land.capitals.get(owner)) for square, owner in world.walls.items())
        pictured = {key: name for key, name in self._names.items() if key not in ("open", "road")}
        return Scene(
            grid=land.grid,
            is_board=True,
            places=[self._place(cell, cell.name in battles) for cell in land.grid],
            banners=[self._banner(k)._replace(remark=", ".join(own)) for k, own in players.items()],
            kind_names={"road": self._names["road"], "hills": pictured.pop("hill")}
            | {_PICTURES.get(key, key): name for key, name in pictured.items()},
            walls=[(self.centre(square), self.centre(seat)) for square, seat in walls if seat],
        )

    def _place(self, at: GridCell, has_battle: bool) -> Place:
        world, name = self._world, at.name
        cell, built, armies = (
            world.land[name],
            world.structures.get(name),
            self._armies.get(name, ()),
        )
        features = [*["road"] * cell.is_road, *["hills"] * cell.hill, *["bridge"] * cell.bridge]
        if name in world.walls:
            features.append(WALL)
        elif cell.site and cell.site != CAPITAL and not built:
            features.append(cell.site)
        return Place(
            name,
            world.land.grid.centre(at),
            _PICTURES.get(cell.ground, cell.ground),
            ", ".join(self._told(name, has_battle)),
            cell=at,
            owner=self._banner(built.owner) if built and built.owner else None,
            has_battle=has_battle,
            features=tuple(features),
            structure=_PICTURES.get(built.type, built.type) if built else "",
            pieces=tuple(Piece(self.banner_of(one), str(one.points)) for one in armies),
        )

    def _told(self, square: str, has_battle: bool) -> Iterator[str]:
        world, names = self._world, self._names
        cell, built = world.land[square], world.structures.get(square)
        yield square
        yield names["bridge"] if cell.bridge else names.get(cell.ground, cell.ground)
        yield from [names["hill"]] * cell.hill
        if built:
            owner = self._banner(built.owner).name if built.owner else _("Neutral")
            yield f"{names.get(built.type, built.type)} ({owner})"
            yield from [_("supplies {markers}", markers=built.supplies)] if built.supplies else ()
        if square in world.walls:
            yield f"{names[WALL]} ({self._banner(world.walls[square]).name})"
        elif cell.site and cell.site != CAPITAL:
            yield names.get(cell.site, cell.site)
        for army in self._armies.get(square, ()):
            yield _("{player} with {points} points", player=army.player, points=army.points)
        yield from [_("Battle")] if has_battle else ()


def world_in(course: HeiderCourse, number: int | None) -> World:
    """The world in a round as far as the players may know it. None is the opening."""
    return course.opening if number is None else course.round(number).shown


@cached_by_language(8)
def scene_of(course: HeiderCourse, number: int | None) -> Scene:
    surveyor = Surveyor(course, world_in(course, number))
    if number is None or (reckoning := course.round(number)).is_secret:
        return surveyor.scene()
    fighting = reckoning.fighting
    places = [[one.square] if one.outcome else one.squares for one in fighting.battles]
    places += [one.squares for one in fighting.crowds]
    scene = surveyor.scene({square for squares in places for square in squares})
    return replace(scene, arrows=[*_marches(surveyor, reckoning)])


def _marches(surveyor: Surveyor, reckoning: HeiderReckoning) -> Iterator[Arrow]:
    """An arrow for each army that is still where its order took it."""
    for player, order in reckoning.orders.items():
        if order.target and reckoning.after.armies[player].at == order.target:
            yield surveyor.arrow(reckoning.supplied.armies[player], order.target)


def with_choices(scene: Scene, squares: Collection[str]) -> Scene:
    return scene.marked(squares, "open", ". " + _("Can be chosen."))
