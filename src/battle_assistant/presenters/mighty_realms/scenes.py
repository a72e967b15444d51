"""A season's map as a scene, for the screens, the bulletin and the `map` command."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from battle_assistant.season.grid import Grid, GridCell, Point, cell_named, reachable, stretches
from battle_assistant.systems.mighty_realms.season.attacks import Attack
from battle_assistant.systems.mighty_realms.season.chronicle import MapTerritory, RealmsChronicle
from battle_assistant.systems.mighty_realms.season.map_edits import listed_borders
from battle_assistant.systems.mighty_realms.season.map_moments import Moment, moment_of
from battle_assistant.systems.mighty_realms.season.offers import Offer
from battle_assistant.systems.mighty_realms.season.pins import shape_of
from battle_assistant.systems.mighty_realms.season.prices import CAPITAL, RealmRules
from battle_assistant.systems.mighty_realms.season.reckoning import RealmsCourse
from battle_assistant.systems.mighty_realms.season.sheets import ranking
from battle_assistant.text.language import _, cached_by_language, say
from battle_assistant.text.maps.looks import INK
from battle_assistant.text.maps.scene import (
    SEA,
    Arrow,
    Banner,
    Place,
    Scene,
    banner_colour,
    letters_for,
)
from battle_assistant.wording import Joined, Phrase, Wording

BARRIER_NAMES: Mapping[str, Wording] = {
    SEA: Phrase("Sea"),
    "lake": Phrase("Lake"),
    "mountains": Phrase("Mountains"),
}
_GONE = "wasteland"
# A picture has so many cells' room for each pin, as if it had at least so many pins.
_ROOM_FOR_A_PIN, _FEWEST_PINS = 2.6, 30


def spare_key(*words: object) -> str:
    """The key of a place that is no territory. No name begins with a space."""
    return " ".join(["", *map(str, words)])


class Surveyor:
    """Works out where everything lies at one moment. `scene` gives the result."""

    def __init__(self, course: RealmsCourse, moment: Moment) -> None:
        self._course, self._moment, self._grid = course, moment, course.chronicle.grid
        chronicle, self._territories = course.chronicle, moment.world.territories
        rules = RealmRules.of(course.rules(moment.world.next_round))
        kinds = {key: rules.type_name(key) for key in rules.pack.territories}
        others = {**BARRIER_NAMES, _GONE: Phrase("Out of the game")}
        self._kind_names = {key: say(name) for key, name in (kinds | others).items()}
        self._size = _picture_size(chronicle)
        self.points = {one.name: self._point(one) for one in chronicle.territories if one.is_placed}
        self._banners = _banners(chronicle, moment)

    def _point(self, territory: MapTerritory) -> Point:
        if self._grid and territory.at:
            return self._grid.centre(cell_named(territory.at))
        x, y = territory.pin or (0, 0)
        return x * self._size[0] / 100, y * self._size[1] / 100

    def scene(self, *, with_ground: bool = False) -> Scene:
        """The map's scene. `with_ground`, a cell without a territory takes a tap too."""
        chronicle, points, held = self._course.chronicle, self.points, self._territories
        places = [self._place(one) for one in held.values() if one.is_placed]
        links = (pair for pair in sorted(listed_borders(chronicle)) if {*pair} <= held.keys())
        rivers: list[Sequence[Point]] = []
        if grid := self._grid:
            land = {one.cell: one for one in places if one.cell}
            cells = {o: land.get(o) or self._ground(grid, o, with_ground) for o in grid}
            places, rivers = [*cells.values()], [*_rivers(grid, cells)]
            links = (o for o in links if math.dist(points[o[0]], points[o[1]]) > 1.1)
        return Scene(
            grid=grid,
            size=self._size,
            picture=chronicle.map.picture if chronicle.map else "",
            places=places,
            banners=[*self._banners.values()],
            kind_names=self._kind_names,
            rivers=rivers,
            links=[(points[one], points[other]) for one, other in links],
            arrows=[arrow for one in self._moment.attacks for arrow in self._arrows(one)],
        )

    def _place(self, one: MapTerritory) -> Place:
        moment, owner = self._moment, self._banners.get(one.owner or "")
        attackers = [o.attacker.player for o in moment.attacks if o.territory.name == one.name]
        told = [
            one.name,
            self._kind_names.get(one.type, one.type),
            one.owner or Phrase("Neutral"),
            Phrase("River") if one.river else None,
            Phrase("attacked by {players}", players=Joined(attackers)) if attackers else None,
            Phrase("Battle") if one.name in moment.battles else None,
            Phrase("New owner or new building") if one.name in moment.changed else None,
        ]
        return Place(
            one.name,
            self.points[one.name],
            one.type,
            say(Joined(told)),
            say(one.name),
            cell_named(one.at) if one.at else None,
            owner,
            is_seat=one.type == CAPITAL,
            has_river=one.river,
            has_battle=one.name in moment.battles,
            has_changed=one.name in moment.changed,
        )

    def _ground(self, grid: Grid, cell: GridCell, takes_taps: bool) -> Place:
        chronicle, name, at = self._course.chronicle, cell.name, grid.centre(cell)
        assert chronicle.map
        is_gone = len(self._territories) < len(chronicle.territories) and at in self.points.values()
        kind = _GONE if is_gone else chronicle.map.barrier_at(name)
        told = f"{name}, {self._kind_names[kind]}"
        return Place(spare_key(name), at, kind, told, cell=cell, takes_taps=takes_taps)

    def _arrows(self, attack: Attack) -> Iterator[Arrow]:
        """An attack's arrow, from the attacker's nearest territory. A bordering one wins."""
        player, target = attack.attacker.player, attack.territory.name
        before = self._moment.before or self._moment.world
        own = [one for one in before.names_held_by(player) if one in self.points]
        banner = self._banners.get(player) or Banner("", INK, "")
        if own and (end := self.points.get(target)):
            beside = before.borders.next_to(target)
            start = min(
                own, key=lambda o: (o not in beside, round(math.dist(self.points[o], end), 3))
            )
            yield Arrow(self.points[start], end, banner)


def _picture_size(chronicle: RealmsChronicle) -> Point:
    """The picture's size in cells, so that its pins are about as large as a grid's places."""
    width, height = shape_of(chronicle.map)
    area = _ROOM_FOR_A_PIN * max(len(chronicle.territories), _FEWEST_PINS)
    scale = math.sqrt(area / (width * height))
    return width * scale, height * scale


def _banners(chronicle: RealmsChronicle, moment: Moment) -> dict[str, Banner]:
    """Each owner's banner, even without a realm. A successor keeps the realm's colour."""
    world, seats = moment.world, {one.capital: at for at, one in enumerate(chronicle.realms)}
    colours = {one.player: at for at, one in enumerate(chronicle.realms)}
    colours |= {player: seats[realm.capital] for player, realm in world.realms.items()}
    owners = dict.fromkeys(filter(None, (one.owner for one in world.territories.values())))
    for owner in owners:
        colours.setdefault(owner, len(colours))
    letters = letters_for([*dict.fromkeys([*chronicle.player_names, *owners])])
    return {
        player: Banner(say(letters[player]), banner_colour(colour), say(player))
        for player, colour in colours.items()
        if player in owners
    }


def _rivers(grid: Grid, cells: Mapping[GridCell, Place]) -> Iterator[Sequence[Point]]:
    """Joins the cells that have a river. Each river ends in the nearest water, if there is any."""
    wet = {cell: None for cell, one in cells.items() if one.has_river}

    def onward(cell: GridCell) -> list[GridCell]:
        return [one for one in grid.around(cell) if one in wet]

    def waters(cell: GridCell) -> list[GridCell]:
        return [one for one in grid.neighbours(cell) if cells[one].kind in (SEA, "lake")]

    for river in stretches(wet, onward):
        mouth = min(river, key=lambda o: (not waters(o), len(onward(o)), cells[o].kind == "hills"))
        downstream = reachable([mouth], onward)
        # Straight on, if the water lies so.
        behind = [*downstream][min(1, len(river) - 1)]
        outlet = max(waters(mouth), key=lambda o: grid.steps_between(o, behind), default=None)
        for source in (one for one in downstream if one not in downstream.values()):
            course = [source]
            while below := downstream[course[-1]]:
                course.append(below)
            points = [*map(grid.centre, course)]
            x, y = points[-1]
            to_x, to_y = grid.centre(outlet) if outlet else (x + 0.4, y + 0.3)
            yield [*points, (x + 0.6 * (to_x - x), y + 0.6 * (to_y - y))]


@cached_by_language(8)
def scene_of(course: RealmsCourse, number: int | None) -> Scene:
    """The map in a round, as far as the players may know it. None is the season's opening."""
    moment = moment_of(course, number)
    scene = Surveyor(course, moment).scene()
    rules, remarks = RealmRules.of(course.rules(moment.world.next_round)), {}
    for _place, sheet in ranking(course, moment.world):
        points = Phrase("{points} VP", points=sheet.victory_points.total)
        faction = rules.faction_name(sheet.realm.faction)
        remarks[say(sheet.realm.player)] = say(Joined([faction, points], " · "))
    return replace(scene, banners=[o._replace(remark=remarks[o.name]) for o in scene.banners])


def with_offers(scene: Scene, offers: Iterable[Offer]) -> Scene:
    """Marks the territories that may be chosen, and has each of the others say why not."""
    by_name, is_open = {one.id: one for one in offers}, _("Can be chosen.")

    def marked(place: Place) -> Place:
        if place.kind in (SEA, "lake"):
            return place
        offer = by_name.get(place.key)
        if offer and offer.is_open:
            return place._replace(mark="open", told=f"{place.told}. {is_open}")
        why = say(offer.why_not) if offer else ""
        return place._replace(mark="closed", told=f"{place.told}. {why}")

    return replace(scene, places=[*map(marked, scene.places)], arrows=())
