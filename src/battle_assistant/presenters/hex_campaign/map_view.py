"""The map on the campaign's first screen, on which the player whose turn it is moves."""

from collections.abc import Iterator
from functools import partial

from battle_assistant.battle.panels import Line, Notes
from battle_assistant.presenters.desk.figures import items_passage, items_table
from battle_assistant.presenters.desk.map_view import MapView, roster
from battle_assistant.presenters.dialogs import Reading
from battle_assistant.presenters.hex_campaign.fighting import Fight
from battle_assistant.presenters.hex_campaign.moving import Mover
from battle_assistant.presenters.hex_campaign.screen import HexScreen
from battle_assistant.presenters.hex_campaign.telling import points_of
from battle_assistant.presenters.parts import Group, Page, Part
from battle_assistant.presenters.patterns import entry
from battle_assistant.season.grid import cell_named
from battle_assistant.systems.hex_campaign.season.costs import in_figures
from battle_assistant.systems.hex_campaign.season.deployment import costs_in
from battle_assistant.systems.hex_campaign.season.standing import state_of
from battle_assistant.systems.hex_campaign.season.world import Detachment, World
from battle_assistant.text.language import _, language, say
from battle_assistant.text.maps.scene import Scene
from battle_assistant.wording import Joined, Phrase, Plural


class HexMapView(MapView):
    _screen: HexScreen
    # With the campaign and the language that it was made for.
    _planned: tuple[object, Mover] | None = None

    @property
    def mover(self) -> Mover | None:
        """The move being planned. Any change, or a look at an earlier round, ends that."""
        is_valid = self._planned and self._planned[0] == (self._screen.course, language())
        return self._planned[1] if self._planned and is_valid and not self.rounds_back else None

    def movable(self) -> list[Detachment]:
        """The detachments of the player whose turn it is that have yet to move."""
        reckoning = self._screen.course.open_round
        if not reckoning or reckoning.missing or reckoning.after.winner is not None:
            return []
        world, moved = reckoning.after, {o.marching.detachment.name for o in reckoning.marches}
        own = world.of_side(reckoning.turn) if world.is_deployed else []
        return [one for one in own if one.stand and one.name not in moved]

    def pick_up(self, name: str) -> None:
        screen, reckoning = self._screen, self._screen.course.rounds[-1]
        self._back = 0, screen.course
        marching, position = (
            reckoning.ground.marching(reckoning.after, name),
            len(reckoning.entries.moves),
        )
        assert marching
        ground = super().scene(reckoning.number)
        mover = Mover(screen, reckoning, marching, ground, position, None, self._moved)
        self._planned, self.chosen = ((screen.course, language()), mover), mover.chosen

    def put_down(self) -> None:
        self._planned, self.chosen = None, ""

    async def _moved(self) -> None:
        was_held = self._planned
        self.put_down()
        if was_held and (awaited := self._screen.course.rounds[-1].awaited):
            Fight(self._screen.editing, awaited[0]).open()

    def scene(self, number: int | None) -> Scene:
        return mover.scene if (mover := self.mover) else super().scene(number)

    def tapped(self, place: str) -> None:
        cell, mover = cell_named(place), self.mover
        own = [one.name for one in self.movable() if one.stand and one.stand.at == cell]
        if (
            own
            and not self.rounds_back
            and not (mover and own[0] == mover.marching.detachment.name)
        ):
            self.pick_up(own[0])
        elif mover:
            mover.tapped(place)
            self.chosen = mover.chosen
        else:
            super().tapped(place)

    def _world(self, number: int | None) -> World:
        course = self._screen.course
        return course.opening if number is None else course.round(number).after

    def card(self, place: str, number: int | None) -> Notes | None:
        course, world = self._screen.course, self._world(number)
        if self.mover or not place or (cell := cell_named(place)) not in course.chronicle.hexes:
            return None
        costs, terrains = costs_in(course.rules(world.round)), course.chronicle.hexes[cell]
        paid = (
            Joined(
                [army.name, in_figures(costs.of_hex(terrains, costs.armies.get(key, army)))], " "
            )
            for key, army in dict(world.armies).items()
        )
        lines = [Line(Joined(paid), Phrase("Movement points to enter"))] if world.armies else []
        if not costs.is_passable(terrains):
            lines = [Line(Phrase("{cell} cannot be entered.", cell=place))]
        if one := world.on_map.get(cell):
            lines.append(Line(state_of(one), one.name, "strong"))
            items = items_passage(one.name, points_of(course, world, one)).lines
            lines += [Line(item, tone="aside") for item in items if len(items) > 1]
        return Notes(Joined([place, costs.names(terrains)], " · "), lines)

    def overview(self, scene: Scene, number: int | None) -> Iterator[Part]:
        world, rows = self._world(number), []
        for side, (_key, army) in enumerate(world.armies):
            own, banner = [one for one in world.of_side(side) if one.points], scene.banners[side]
            count = Plural("{count} detachment", "{count} detachments", len(own))
            total, show = sum(one.points for one in own), partial(self._show_side, world, side)
            detail = Joined([army.name, count], " · ")
            rows.append(
                entry(f"side-{side}", banner.name, detail, show, value=str(total), banner=banner)
            )
        if rows:
            yield roster(_("The armies"), rows)

    def _show_side(self, world: World, side: int) -> None:
        course = self._screen.course
        tables = [
            items_table(f"points-{one.number}", one.name, points_of(course, world, one))
            for one in world.of_side(side)
        ]
        page = Page(
            say(course.chronicle.player_names[side]), body=[Group("all", tables, "tiles", 36)]
        )
        self._screen.app.open(Reading(self._screen.app, page))
